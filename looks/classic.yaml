# Centred serif type, double rules and laurel, as in a clothbound book.
# To change it, save a copy beside your spec under another name, and write `look: that-name.yaml` in the spec.
version: 1
suits: [wild, birds, music, travel, buildings, boats, fantasy, tools, kitchen, clothes, people] # themes whose books start with this look

fonts: {display: DMSerifDisplay-Regular.ttf, aside: DMSerifDisplay-Italic.ttf}
cover: {design: laurel, font: DMSerifDisplay-Regular.ttf}

ornaments: leaves # none, or a set of ornaments/sets.yaml
follows_subject: true # the set of the book's subject takes its place
colors: ['#1b2f52', '#a8823a', '#b8964f'] # deep, bright and a third; [] takes those of the ornaments
volumes: # the colours of a series' second volume, its third and so on
  - ['#5a1620', '#a8823a', '#b8964f']
  - ['#17402f', '#a8823a', '#b8964f']
  - ['#3b2148', '#a8823a', '#b8964f']
  - ['#12414b', '#a8823a', '#b8964f']

frame: double # of the title page and the sections' openers: none, double, bunting, border, field
title_page: laurel # cells, laurel, plate, ribbon, flush
numeral: laurel # of a section: cells, laurel, burst, wreath, large
chapter: centred # rule, centred, wave, garland, light
contents: dotted # ruled, dotted, open
header: centred # title, centred, bunting, garland, none
heading: centred # of a puzzle: rule, centred, bar, ribbon, number
level_marks: diamonds # cells, diamonds, stars, sparkles, dots
footer: centred # outer, centred, disc, motifs, line
answers: notched # none, notched, rounded, beaded, shelf
