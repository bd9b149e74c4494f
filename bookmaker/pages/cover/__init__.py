"""Turn a book into its cover: back, spine and front on one sheet, with bleed."""
