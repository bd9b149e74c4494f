version: 1
extends: compact
page: a4
bound: true
per_page: 2
parts: [title-page, copyright, contents, how-to-solve, section-openers, running-heads, page-numbers, levels, name-line, rules]
margins: {inside: 22mm, outside: 0.6in, top: 1.5cm, bottom: 40pt}
fonts: {text: FiraSans-Regular.ttf, bold: FiraSans-Bold.ttf, clues: FiraSansCondensed-Medium.ttf, size: 11pt, least_size: 9pt}
grid:
  least_cell: 4mm
  most_cell: 9mm
  shared_cell: 5mm
  least_clue: 8pt
  most_clue: 13pt
  line: 0.8pt
  heavy_line: 2pt
  line_shade: 70%
  guide_shade: 30%
  clue_shade: 20%
key: {width: 45mm, shade: 80%}
