version: 1
title: Stored Book
subtitle: Every key of the first release
author: Your Name
language: fr
layout: layout.yaml
page: 8.5x11in
printer: kdp
paper: white
ink: premium-colour
answers: separate
hints: true
one_sided: true
per_page: 1
leave_out: [levels]
year: 2026
isbn: 978-0-306-40615-7
publisher: Your Imprint
rights: Copy freely.
dedication: For you
introduction: Welcome.
about_author: Likes grids.
extra_pages: [{title: More, text: Soon.}]
phrases: {key.title: Corrigés, puzzle.name: 'N° {number}'}
play_url: https://example.com/play.html
cover: {blurb: Words., color: navy, accent: '#ffc233', puzzle: 1, artwork: tree.png, lettering: true, spine: 0.1in}
order: listed
split_by_level: false
defaults: {logic: line, credit: Your Name}
puzzles:
  - house.png
sections:
  - title: Pictures
    intro: From files.
    order: listed
    size: 15
    puzzles:
      - {image: house.png, size: 12x10, threshold: 55, brightness: -5, contrast: 10.5, invert: true, crop: [0, 5, 0, 0], style: lines}
      - {image: tree.png, title: Tree, colors: 3, difficulty: easy}
      - {image: tree.png, size: 10, palette: [red, green, '#7a4a21'], repair: true}
  - title: Puzzles
    puzzles:
      - {file: flag.non, index: 1}
      - flag.json
      - flag.xml
      - {grid: 'rr./.bb', palette: {r: red, b: blue}}
      - {rows: ['1', '2', '2', '2'], columns: ['1', '2', '1 1', '2'], logic: probe}
