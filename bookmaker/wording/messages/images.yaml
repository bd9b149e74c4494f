later-pages:
  says: this TIFF has {pages} pages, and only the first was used.
  fix: Save each page that you want as a file of its own.
