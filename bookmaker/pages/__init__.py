"""Turn proved puzzles into sheets: the book, its key, its cover and its proof sheet."""
