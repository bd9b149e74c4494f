own-page-shape:
  says: "this page is {size}, another shape than the book's {page}, so it is scaled to fit, with paper left over."
  fix: "Make it at {page} to fill the page."
own-picture-shape:
  says: "this picture has another shape than the book's {page}, so it stands in the middle of its page, as a logo would."
  fix: "To fill the page, export it at {pixels} pixels."
own-page-shrunk:
  says: "this page has ink nearer the edge than {printer} takes in a book with no bleed, so all of it is printed at {share}, in a white border."
  fix: "For its full size, keep {border} in of white paper all round, with no background colour there."
own-page-soft:
  says: "a picture on this page prints at {dpi} dpi, and {printer} asks for {least}, so it may look a little soft."
  fix: "Use a larger picture, or place it smaller. In Canva, export as 'PDF Print'; in Word, turn off compression."
