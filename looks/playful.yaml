# Round letters, bunting and stars, for children and the young at heart.
# To change it, save a copy beside your spec under another name, and write `look: that-name.yaml` in the spec.
version: 1
suits: [animals, pets, cats, dogs, farm, sea, bugs, dinosaurs, food, fruit, sweets, toys, school, sports, vehicles, space, summer] # themes whose books start with this look

fonts: {display: LilitaOne-Regular.ttf, aside: Fredoka-Medium.ttf}
cover: {design: bunting, font: LilitaOne-Regular.ttf}

ornaments: stars # none, or a set of ornaments/sets.yaml
follows_subject: true # the set of the book's subject takes its place
colors: [] # deep, bright and a third; [] takes those of the ornaments

frame: bunting # of the title page and the sections' openers: none, double, confetti, border, field
title_page: plate # cells, laurel, plate, ribbon, flush
numeral: burst # of a section: cells, laurel, burst, wreath, large
chapter: wave # rule, centred, wave, garland, light
contents: dotted # ruled, dotted, open
header: bunting # title, centred, bunting, garland, none
heading: bar # of a puzzle: rule, centred, bar, ribbon, number
level_marks: stars # cells, diamonds, stars, sparkles, dots
footer: disc # outer, centred, disc, motifs, line
answers: rounded # none, notched, rounded, beaded, shelf
