# What is read
inner-folders:
  says: folders inside {folder}, such as {example}, were left out.
  fix: "'{glob}' takes them too."
in-icloud:
  says: "Skipped {files}: still in iCloud. In the Finder, right-click the folder and choose Download Now."
skipped-pdf:
  says: "Skipped {files}: a PDF is not read. Save its picture as PNG or JPEG."
skipped-spreadsheet:
  says: "Skipped {files}: a workbook is no picture. Save a grid as CSV."
  fix: For a list of names, give it as 'words'.
skipped-archive:
  says: "Skipped {files}: an archive is not opened. Unpack it into the folder."
skipped-text:
  says: "Skipped {files}: no puzzle was recognised there."
  fix: To see why, list such a file by name.
skipped-file:
  says: "Skipped {files}: not a kind of picture or puzzle file that Bookmaker reads. Save a picture as PNG or JPEG."

# The lock file
damaged-lock:
  says: "{file} is damaged, and is set aside as {aside}."
stray-lock:
  says: "{stray} has no spec. If this book was its own, put it in the place of {file} to keep what was proofread."
lock-not-written:
  says: "{file} could not be written, so the next build converts the pictures again."
locked-grid-unfair:
  says: its grid in the lock file is not fair, so it was converted again.
locked-grid-too-large:
  says: its grid in the lock file no longer fits the page, so it was converted again.
new-page-size:
  says: the puzzles were made anew to suit this page, so proofread them. Going back restores the earlier ones.
pick-replaced:
  says: "{name} is gone, or no longer suits its place, so another was chosen. Going back restores it."
renumbered-by-adding:
  says: "what was added has given other puzzles new numbers and pages: {numbers}."
renumbered-by-removing:
  says: "what was taken out has given other puzzles new numbers and pages: {numbers}."

# What is written
name-taken:
  says: "{taken} was not made by Bookmaker, so it was left alone, and the book is {name}."
old-files-removed:
  says: "Removed {files}, which no longer matched the book."
old-files-left:
  says: "{files} may be left from an earlier export, and no longer match the book."
