# A paperback for KDP, from the library: bookmaker build paperback.yaml --listing shop
# volume-2.yaml and large-print.yaml start from this spec.
version: 1
title: Animal Nonograms
subtitle: From first steps to expert
series: Hidden Zoo
volume: 1
# author:   # your name, for the title page and the cover
year: 2026
printer: kdp
page: 8.5x11in
look: playful
hints: true
introduction: >
  Every grid in this book hides an animal, and the numbers around it tell you exactly where. You need no arithmetic
  beyond counting, and you never need to guess.

  The puzzles come in four levels, and grow as you go. If you are stuck, turn to the hints before the answers. They
  tell you where to look, and give nothing else away.
cover:
  blurb: >
    Creatures that swim, fly, creep and gallop are hiding in these pages. Follow the numbers, fill in the cells, and
    watch each one appear.
sections:
  - title: Easy
    intro: Small grids, with a next move always in sight.
    puzzles:
      - {theme: animals, count: 25, difficulty: easy}
  - title: Medium
    intro: Cross out each cell that you know is empty, and the rest will follow.
    puzzles:
      - {theme: animals, count: 25, difficulty: medium}
  - title: Hard
    intro: After each move, look along the lines that cross it.
    puzzles:
      - {theme: animals, count: 25, difficulty: hard}
  - title: Expert
    intro: The finest pictures, and the longest hunts.
    puzzles:
      - {theme: animals, count: 25, difficulty: expert}
