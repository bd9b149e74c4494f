# A bound book with fewer pages: small puzzles share one.
extends: book
per_page: 6

margins:
  inside: 0.76in
  outside: 0.45in
  top: 0.45in
  bottom: 0.45in

fonts:
  size: 10pt
  least_size: 8pt

grid:
  most_cell: 8mm

key:
  width: 30mm
