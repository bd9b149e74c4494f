name: IngramSpark
checked: 2026-12
sources:
  - https://www.ingramspark.com/hubfs/downloads/file-creation-guide.pdf
  - https://www.ingramspark.com/content-guidelines
trims:
  - sizes: [5x8in, 5.5x8.5in, 6x9in, 7x10in, 8x10in, 8.25x11in, 8.5x8.5in, 8.5x11in, a5, a4]
    pages: {white: [18, 1200], cream: [18, 1200], colour: [18, 1200], premium-colour: [18, 1200]}
custom_trims: [4x6in, 8.5x11in]
gutters: {1200: 0.5in}
margin: 0.5in
least_line: 0.125pt
last_page_blank: true
most_blank_share: 10% # pages for notes included. Its guidelines say "no large share", and this is the only one it has named
colour_space: cmyk
pdf_x: true
ai_policy: IngramSpark may refuse what was made by automated means, so read its content guidelines.
cover: # there is no published formula for the spine, so the spec gives its width
  colour_space: cmyk
  spine_text_from: 48
  spine_clearance: 0.0625in
  safe_zone: 0.25in
  barcode: [1.75in, 1in]
