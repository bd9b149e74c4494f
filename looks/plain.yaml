# Black type and rules, and no ornament. It is the look of a spec that names none.
# To change it, save a copy beside your spec under another name, and write `look: that-name.yaml` in the spec.
version: 1

fonts: {display: '', aside: ''} # '' takes the layout's
cover: {design: classic}

ornaments: none # none, or a set of ornaments/sets.yaml
follows_subject: false # the set of the book's subject takes its place
colors: [] # deep, bright and a third; [] takes those of the ornaments

frame: none # of the title page and the sections' openers: none, double, bunting, border, field
title_page: cells # cells, laurel, plate, ribbon, flush
numeral: cells # of a section: cells, laurel, burst, wreath, large
chapter: rule # rule, centred, wave, garland, light
contents: ruled # ruled, dotted, open
header: title # title, centred, bunting, garland, none
heading: rule # of a puzzle: rule, centred, bar, ribbon, number
level_marks: cells # cells, diamonds, stars, sparkles, dots
footer: outer # outer, centred, disc, motifs, line
answers: none # none, notched, rounded, beaded, shelf
