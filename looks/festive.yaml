# Garlands, ribbons and wreaths, for a holiday or a gift.
# To change it, save a copy beside your spec under another name, and write `look: that-name.yaml` in the spec.
version: 1
suits: [christmas, halloween, easter, valentine, party, winter, autumn] # themes whose books start with this look

fonts: {display: BerkshireSwash-Regular.ttf, aside: DMSerifDisplay-Italic.ttf}
cover: {design: festive, font: BerkshireSwash-Regular.ttf}

ornaments: stars # none, or a set of ornaments/sets.yaml
follows_subject: true # the set of the book's subject takes its place
colors: [] # deep, bright and a third; [] takes those of the ornaments

frame: border # of the title page and the sections' openers: none, double, bunting, border, field
title_page: ribbon # cells, laurel, plate, ribbon, flush
numeral: wreath # of a section: cells, laurel, burst, wreath, large
chapter: garland # rule, centred, wave, garland, light
contents: dotted # ruled, dotted, open
header: garland # title, centred, bunting, garland, none
heading: ribbon # of a puzzle: rule, centred, bar, ribbon, number
level_marks: sparkles # cells, diamonds, stars, sparkles, dots
footer: motifs # outer, centred, disc, motifs, line
answers: beaded # none, notched, rounded, beaded, shelf
