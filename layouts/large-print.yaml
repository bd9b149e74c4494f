# A bound book with nothing under 16 pt, clues included.
extends: book

margins:
  inside: 0.76in
  outside: 0.4in
  top: 0.45in
  bottom: 0.45in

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
