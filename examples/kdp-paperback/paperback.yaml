# A paperback for KDP, with its cover: bookmaker build paperback.yaml
# For a full-size book, list your own folder of about 120 pictures under `puzzles`.
version: 1
title: Picture Logic
subtitle: Nonograms from first steps to expert
author: Your Name
year: 2026
printer: kdp
page: 8.5x11in
hints: true
split_by_level: true
introduction: |
  Every grid in this book hides a picture, and the numbers around it tell you exactly where. You need no arithmetic
  beyond counting, and you never need to guess.

  The puzzles come in four levels. A level tells you how hard the hardest moments are, not how long the puzzle takes:
  a large grid can be easy, and a small one can hold out for an evening.

  If you are stuck, turn to the hints before the answers. They tell you where to look, and give nothing else away.
cover:
  blurb: |
    A cat, a castle, a camel on the move: all of them are hiding in these pages.
    Follow the numbers, fill in the cells, and watch each picture appear.
defaults:
  credit: >-
    Pictogrammers (Apache License 2.0), Microsoft and Phosphor Icons (MIT License), Lucide (ISC License),
    Delapouite of game-icons.net (CC BY 3.0), Twitter, Inc. and other contributors (CC BY 4.0),
    and Gerald G. (public domain)
puzzles:
  - ../../input_images/silhouettes
  - ../../input_images/drawings
  - ../../input_images/colour/b*
  - ../../input_images/colour/crab.png
  - ../../input_images/colour/fox.jpg
  - ../../input_images/colour/helicopter.jpg
  - ../../input_images/colour/lion.png
  - ../../input_images/colour/panda.png
  - ../../input_images/colour/taxi.png
  - ../../input_images/colour/watermelon.png
