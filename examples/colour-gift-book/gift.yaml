# A gift book from photographs, for a box of coloured pencils: bookmaker build gift.yaml
# Put your own photographs in place of these. The first build fetches a model of 88 MB.
version: 1
title: A Few of Your Favourite Things
subtitle: Picture puzzles, made for you
# author:   # your name, for the title page and the cover
year: 2026
printer: lulu
page: 8.5x11in
ink: premium-colour
dedication: |
  For you,
  who always knew which pencil came next
look: quiet
cover:
  # puzzle: 13 # the number of the one to show on the front
  blurb: Sharpen your pencils. Each of these grids turns into something that you love, one cell at a time.
sections:
  - title: To warm up
    puzzles:
      - {file: toadstool.xml, credit: 'Drawn by an AI model for this book, MIT License', model_drawn: true}
      - {file: lighthouse.non, credit: 'Drawn by an AI model for this book, MIT License', model_drawn: true}
      - {theme: animals, count: 9, colors: 6}
      - {file: drawn/Christmas Tree.non, credit: 'Fluent Emoji by Microsoft, MIT License'} # touched up in the studio
  - title: From the album
    puzzles:
      - {image: ../../input_images/photos/dog.jpg, title: Best friend, caption: Waiting for the ball, credit: 'Snapwire, CC0'}
      - {image: ../../input_images/photos/sunflower.jpg, caption: The tallest in the garden, credit: 'Snapwire, CC0'}
      - {image: ../../input_images/photos/hot-air-balloon.jpg, caption: Up before breakfast, credit: 'Skitterphoto, CC0'}
      - image: ../../input_images/photos/parrot.jpg
        title: Lorikeet
        caption: The one that stole the toast
        crop: [0, 5, 25, 35] # closer, and without the branch
        credit: Skitterphoto, CC0
      - image: ../../input_images/photos/coffee-cup.jpg
        caption: Sunday morning
        credit: Rachel Michetti, CC0
      - {image: ../../input_images/photos/astronaut.jpg, caption: What you wanted to be, credit: 'NASA, public domain'}
