own-page-shape:
  says: "this page is {size}, another shape than the book's {page}, so it is scaled to fit, with paper left over."
  fix: "Make it at {page} to fill the page."
own-picture-shape:
  says: "this picture has another shape than the book's {page}, so it stands in the middle of its page, as a logo would."
  fix: "To fill the page, export it at {pixels} pixels."
own-page-shrunk:
  says: "this page has ink nearer the edge than {printer} takes, so it is printed at {share}, within the margins."
  fix: "For its full size, keep 0.75 in of white paper all round."
