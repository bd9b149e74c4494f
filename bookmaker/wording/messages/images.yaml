later-pages:
  says: this TIFF has {pages} pages, and only the first was used.
  fix: Save each page that you want as a file of its own.
svg-unknown-style:
  says: the SVG's style {styles} cannot be drawn, and was ignored, so check the answer.
  fix: Export the drawing as PNG if it looks wrong.
