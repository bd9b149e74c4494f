# A bound book with one puzzle to a page. Every other layout starts from this one.
# To change it, save a copy beside your spec under another name, and write `layout: that-name.yaml` in the spec.
version: 1
page: letter
bound: true
per_page: 1
parts: [title-page, copyright, contents, how-to-solve, section-openers, running-heads, page-numbers, levels]

margins:
  inside: 0.8in # under 0.75in, the last column is lost in the binding
  outside: 0.55in
  top: 0.55in
  bottom: 0.55in

fonts:
  text: FiraSans-Regular.ttf
  bold: FiraSans-Bold.ttf
  clues: FiraSansCondensed-Medium.ttf
  size: 11pt
  least_size: 8.5pt

grid:
  least_cell: 3.2mm
  most_cell: 11mm
  shared_cell: 5mm
  least_clue: 7pt
  most_clue: 15pt
  line: 0.75pt
  heavy_line: 1.5pt
  line_shade: 100%
  guide_shade: 35%
  clue_shade: 0%

key:
  width: 40mm
  shade: 100%
