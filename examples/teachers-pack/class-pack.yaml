# Sheets for a class, with the teacher's key in a file of its own:
#   bookmaker build class-pack.yaml --play play.html
version: 1
title: Picture Puzzles
layout: worksheet       # or kids, for ages six to nine
page: a4
answers: separate
sections:
  - title: Warm-up
    puzzles:
      - title: Heart
        grid: |
          .#.#.
          #####
          #####
          .###.
          ..#..
      - {theme: animals, count: 4, size: 8-12, difficulty: easy}
  - title: Whose name is it?
    puzzles:
      - {words: class.txt}      # put your own pupils in that file
  - title: One picture, three ways
    size: 15
    puzzles:
      - {library: owl, starters: 40, caption: With much help}
      - {library: owl, starters: 15, caption: With some help}
      - {library: owl, caption: With no help}
  - title: Class mosaic
    puzzles:
      - {image: ../../input_images/colour/lion.png, mosaic: 5x5, size: 10, colors: 4,
         credit: 'Twemoji by Twitter, Inc. and other contributors, CC BY 4.0'}
