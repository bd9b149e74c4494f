# Light type at the left, pale ornament and much paper, for a calm hour.
# To change it, save a copy beside your spec under another name, and write `look: that-name.yaml` in the spec.
version: 1
suits: [nature, plants, garden, weather, home] # themes whose books start with this look

fonts: {display: Jost-Light.ttf, aside: Jost-Regular.ttf}
cover: {design: field, font: Jost-Light.ttf}

ornaments: leaves # none, or a set of ornaments/sets.yaml
follows_subject: true # the set of the book's subject takes its place
colors: ['#34494a', '#7f9f95', '#cdb48f'] # deep, bright and a third; [] takes those of the ornaments
volumes: # the colours of a series' second volume, its third and so on
  - ['#52363a', '#c08a80', '#d2b88f']
  - ['#2d3f57', '#809fbd', '#d0b797']
  - ['#4a4028', '#c2a253', '#a9b7a0']
  - ['#433854', '#a090b8', '#cdb8a0']

frame: field # of the title page and the sections' openers: none, double, bunting, border, field
title_page: flush # cells, laurel, plate, ribbon, flush
numeral: large # of a section: cells, laurel, burst, wreath, large
chapter: light # rule, centred, wave, garland, light
contents: open # ruled, dotted, open
header: none # title, centred, bunting, garland, none
heading: number # of a puzzle: rule, centred, bar, ribbon, number
level_marks: dots # cells, diamonds, stars, sparkles, dots
footer: line # outer, centred, disc, motifs, line
answers: shelf # none, notched, rounded, beaded, shelf
