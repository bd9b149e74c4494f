# A bound book with nothing under 16 pt, clues included.
extends: book

fonts:
  size: 16pt
  least_size: 16pt

grid:
  least_cell: 7mm
  most_cell: 13mm
  shared_cell: 7.5mm
  least_clue: 16pt
  most_clue: 22pt
  line: 1pt
  heavy_line: 2.25pt
  guide_shade: 50%

key:
  width: 70mm
