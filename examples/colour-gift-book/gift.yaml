# A gift book in colour, from colour art, photographs and puzzle files: bookmaker build gift.yaml
version: 1
title: A Box of Colours
subtitle: Twenty-four nonograms for coloured pencils
author: Your Name
year: 2026
printer: lulu
page: 8.5x11in
ink: premium-colour
dedication: |
  For you,
  who always knew which pencil came next
cover:
  color: '#7a1f4b'
  accent: '#ffd166'
  blurb: Sharpen your pencils. Each of these grids turns into a picture in full colour, one cell at a time.
order: difficulty
defaults:
  colors: 5
sections:
  - title: Things
    credit: &fluent Fluent Emoji by Microsoft, MIT License
    puzzles:
      - {file: toadstool.xml, credit: &own 'Drawn for this book, MIT License'}
      - {file: lighthouse.non, credit: *own}
      - ../../input_images/colour/avocado.png
      - ../../input_images/colour/birthday-cake.png
      - {file: drawn/Christmas Tree.non} # touched up in the studio
      - ../../input_images/colour/guitar.svg
      - ../../input_images/colour/helicopter.jpg
      - ../../input_images/colour/robot.png
      - ../../input_images/colour/taxi.png
      - {image: ../../input_images/colour/rocket.png, credit: &twemoji 'Twemoji by Twitter, Inc. and other contributors, CC BY 4.0'}
      - {image: ../../input_images/colour/strawberry.png, credit: *twemoji}
      - {image: ../../input_images/colour/watermelon.png, credit: *twemoji}
  - title: Creatures
    credit: *fluent
    puzzles:
      - ../../input_images/colour/butterfly.png
      - ../../input_images/colour/crab.png
      - ../../input_images/colour/monkey.png
      - ../../input_images/colour/panda.png
      - ../../input_images/colour/parrot.png
      - ../../input_images/colour/penguin.png
      - ../../input_images/colour/whale.png
      - {image: ../../input_images/colour/fox.jpg, credit: *twemoji}
      - {image: ../../input_images/colour/lion.png, credit: *twemoji}
  - title: From photographs
    colors: 6
    credit: Skitterphoto, CC0
    puzzles:
      - ../../input_images/photos/hot-air-balloon.jpg
      - {image: ../../input_images/photos/parrot.jpg, title: Lorikeet, size: 35}
      - {image: ../../input_images/photos/sunflower.jpg, credit: 'Snapwire, CC0'}
