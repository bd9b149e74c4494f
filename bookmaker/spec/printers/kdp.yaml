name: KDP
checked: 2026-12
sources:
  - https://kdp.amazon.com/en_US/help/topic/G201857950
  - https://kdp.amazon.com/en_US/help/topic/GVBQ3CMEQW3W2VL6
  - https://kdp.amazon.com/en_US/help/topic/G201953020
  - https://kdp.amazon.com/en_US/help/topic/G201834340
trims:
  - sizes: [5x8in, 5.06x7.81in, 5.25x8in, 5.5x8.5in, 6x9in, 6.14x9.21in, 6.69x9.61in, 7x10in, 7.44x9.69in, 7.5x9.25in, 8x10in]
    pages: {white: [24, 828], cream: [24, 776], colour: [72, 600], premium-colour: [24, 828]}
  - sizes: [8.25x6in, 8.25x8.25in]
    pages: {white: [24, 800], cream: [24, 750], colour: [72, 600], premium-colour: [24, 800]}
  - sizes: [8.5x8.5in, 8.5x11in]
    pages: {white: [24, 590], cream: [24, 550], colour: [72, 600], premium-colour: [24, 590]}
  - sizes: [a4]
    pages: {white: [24, 780], cream: [24, 730], premium-colour: [24, 590]}
custom_trims: [4x6in, 8.5x11.69in]
gutters: {150: 0.375in, 300: 0.5in, 500: 0.625in, 700: 0.75in, 828: 0.875in} # up to this many pages
margin: 0.25in
margin_with_bleed: 0.375in
least_text: 7pt
least_line: 0.75pt
least_tint: 10%
most_blanks_in_a_row: 4
most_blanks_at_the_end: 10
ai_policy: KDP asks sellers to declare them.
cover:
  colour_space: cmyk
  spine_per_page: {white: 0.002252in, cream: 0.0025in, colour: 0.002252in, premium-colour: 0.002347in}
  spine_text_from: 80
  spine_clearance: 0.0625in
  safe_zone: 0.125in
  barcode: [2in, 1.2in]
costs: # US dollars, for trims up to `regular_trim` and for larger ones
  regular_trim: 6.12x9in
  inks:
    black: {flat_to: 110, flat: [2.30, 2.84], fixed: 1, per_page: [0.012, 0.017]}
    colour: {fixed: 1, per_page: [0.0255, 0.0402]}
    premium-colour: {flat_to: 40, flat: [3.60, 4.20], fixed: 1, per_page: [0.065, 0.08]}
  royalties: {0: 50%, 9.99: 60%} # from this list price
