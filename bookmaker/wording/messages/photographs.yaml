no-subject:
  says: no one subject stands out from the background of this photograph, so all of it was used.
  fix: Try 'crop' to close in on the subject, or a picture with a plain background.
doubtful-subject:
  says: the subject of this photograph was hard to tell from its background, so check its answer.
  fix: "Try 'crop' to close in on the subject, or 'style: photo' to keep the background."
poor-photograph:
  says: this photograph makes a puzzle that few would recognise.
  fix: Try 'crop' or 'focus' to close in on one subject, or another shot of it.
small-photograph:
  says: a photograph is hard to recognise in {size} cells.
  fix: "Try 'size: {better}', even if its cells are then small."
photograph-on-small-page:
  says: a photograph is hard to recognise in the {size} cells that this page holds.
  fix: "Try a larger page, fewer colours, or 'layout: book' with one puzzle to a page."
no-model:
  says: the model that finds a photograph's subject could not be fetched, because {cause}. A plainer method was used.
  fix: Build again once that is mended. The model is fetched once, and is 88 MB.
