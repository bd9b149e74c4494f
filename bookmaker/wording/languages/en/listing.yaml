# A shop's description of the book, and its keywords.
listing.sizes: "Grids from {least} to {most} cells"
listing.size: "Grids of {least} cells"
listing.pages: "{pages} pages"
listing.keywords: nonogram puzzle book, picture logic puzzles, japanese crosswords, paint by logic, pixel puzzles
listing.keyword-colour: colour nonograms
listing.keyword-easy: nonograms for beginners
listing.keyword-hard: hard nonograms
listing.keyword-answers: nonograms with solutions
listing.inside: "Inside:"
listing.keyword-large-print: large print puzzle book
listing.lead: "{subject}: {puzzles} {audience}."
listing.lead-plain: "{puzzles} {audience}."
listing.count: "{count} nonograms"
listing.count-one: "One nonogram"
listing.for-children: "for children aged 6 to 9"
listing.for-pupils: "as worksheets for the classroom or for home"
listing.for-seniors: "in large print, for adults and seniors"
listing.for-beginners: "for beginners"
listing.for-experts: "for experienced solvers"
listing.for-adults: "for adults and teenagers"
listing.among: "Among the pictures: {titles}."
listing.words: "Each puzzle hides a word."
listing.mosaic: "Each pupil solves one tile, and together the tiles make one large picture."
listing.paperback: "Paperback, {size}."
listing.download: "This is a digital download: a PDF to print on {size} paper. Nothing is sent by post."
listing.separate: "Answers in a file of their own"
listing.keyword-subject: "{subject} nonograms"
listing.keyword-subject-book: "{subject} puzzle book"
listing.keyword-subject-printable: "{subject} printable puzzles"
listing.keyword-download: "printable nonograms pdf download"
listing.keyword-children: "logic puzzles for kids"
listing.keyword-pupils: "logic worksheets for the classroom"
listing.keyword-seniors: "logic puzzles for seniors"
listing.keyword-experts: "challenging logic puzzles"
listing.keyword-beginners: "easy logic puzzles"
listing.keyword-adults: "logic puzzles for adults"
# As shoppers would search for them, where a theme's title is not that.
listing.subject-words: "Words"
listing.subject-mosaic: "Class mosaic"
listing.subject-farm: "Farm"
listing.subject-sea: "Sea life"
listing.subject-garden: "Garden"
listing.subject-kitchen: "Kitchen"
listing.subject-home: "Home"
listing.subject-food: "Food"
# Subjects that lose their s in a keyword: shoppers look for a "cat puzzle book".
listing.singular: "animal, wild animal, pet, cat, dog, bird, bug, dinosaur, tool, vehicle, building, fairy tale, celebration, word"
# Words of a title that name no subject.
listing.generic: "my, the, of, and, a, book, books, puzzle, puzzles, nonogram, nonograms, picture, pictures, logic, volume"
# Shown in place of a book's own words, which may be children's names.
listing.sample-words: "OK, CAT, OWL, FROG, BOAT, TIGER, APPLE, ROCKET, PENCIL, DOLPHIN, ELEPHANT, BUTTERFLY"
