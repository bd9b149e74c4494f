blurred-artwork:
  says: "{name} prints at {dpi} dpi, and may look blurred. {least} dpi takes {needed} pixels."
bare-spine:
  says: "the spine is bare, as it is too thin or short for the title at {least} pt."
no-first-page:
  says: "the front is not the book's first page, as {printer} takes the cover as a file of its own."
  fix: "Remove 'first_page', or build the download with 'printer: none'."
cover-font-lacks:
  says: "the cover's font, {name}, has no {letters}, so the title is set in another."
  fix: "Choose a font that has every letter of the title."
