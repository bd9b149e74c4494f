# How the studio words each setting, in the order of its form. A setting that is not here still gets a field, under
# "More", with its model's description. Those with an empty `group` are shown first, and those
# "Beside the pages" have a panel of their own.

book:
  title: {label: Title, group: ""}
  subtitle: {label: Subtitle, group: ""}
  author: {label: Author, group: ""}
  layout:
    label: Layout
    group: ""
    files: specs
    options: {book: Book, compact: "Compact: several a page", large-print: Large print, worksheet: Worksheets, kids: For children}
  page:
    label: Page size
    group: ""
    control: menu
    unset: As the layout has it
    options: {letter: "Letter, 8.5 × 11 in", 8x10in: 8 × 10 in, 7x10in: 7 × 10 in, 6x9in: 6 × 9 in, a4: A4, a5: A5}
  printer: {label: Printer, group: "", options: {none: "None: at home or on screen"}}
  cover: {label: Make a cover, group: "", control: switch}
  hints: {label: Add a chapter of hints, group: ""}

  look: {label: Look, group: Beside the pages, control: looks, files: specs}
  front_pages: {label: Your own pages at the front, group: Beside the pages, control: pages, files: pages}
  back_pages:
    label: Your own pages at the back
    group: Beside the pages
    control: pages
    files: pages
    help: Pictures or PDFs, as Canva and Word export them, such as “This book belongs to”.

  language: {label: Language, group: Pages, options: {en: English, de: Deutsch, es: Español, fr: Français}}
  answers: {label: Answers, group: Pages, options: {back: At the back, separate: In a file of their own, none: None}}
  order: {label: Order of the puzzles, group: Pages, options: &orders {listed: As I put them, difficulty: Easiest first}}
  split_by_level: {label: Make a section for each level, group: Pages, help: For a book that has no sections of its own.}
  per_page: {label: Puzzles on a page, group: Pages, unset: As the layout has it}
  one_sided: {label: Leave the back of each puzzle empty, group: Pages, help: Felt pens show through the paper.}
  leave_out: {label: Leave out, group: Pages}

  ink: {label: Ink, group: Printing, unset: Automatic, help: "On black ink, letters stand for the colours."}
  paper: {label: Paper, group: Printing}
  font: {label: Extra font, group: Printing, files: fonts, help: "For letters that the book's own fonts lack, such as Japanese."}
  encoding: {label: Alphabet of old text files, unset: Unicode, help: "Such as windows-1250. You are asked when it matters."}

  dedication: {label: Dedication, group: Your own words, help: A page of its own at the front.}
  introduction: {label: Introduction, group: Your own words, help: An empty line starts a paragraph.}
  about_author: {label: About the author, group: Your own words}
  extra_pages:
    label: More pages at the back
    group: Your own words
    fields: {title: {label: Heading}, text: {label: Text}}
  phrases: {label: Change a printed phrase, group: Your own words, control: phrases}

  publisher: {label: Publisher, group: Publishing}
  year: {label: Copyright year, group: Publishing, unset: This year}
  isbn: {label: ISBN, group: Publishing, help: It is also printed as a barcode on the cover.}
  rights: {label: Rights, group: Publishing, help: In place of “All rights reserved.”}
  play_url:
    label: Web address of the playable file
    group: Publishing
    help: If you put that file on a web site, each puzzle gets a QR code that opens it.

  series: {label: Name of the series, group: Series}
  volume: {label: Volume, group: Series}
  seed: {label: Shuffle number, group: Series, help: Another number chooses other puzzles from the same themes and folders.}
  exclude: {label: Repeat no picture of, group: Series, files: specs, help: Other books in this folder.}
  extends: {label: Take the settings of, group: Series, files: specs, help: Another book in this folder. What you set here wins.}

cover:
  design: {label: Design, group: "", control: designs}
  color: {label: Background, group: "", unset: Automatic}
  accent: {label: Second colour, group: "", unset: Automatic}
  blurb: {label: Text on the back, group: "", control: prose}
  puzzle: {label: Number of the puzzle on the front, unset: The best for it}
  puzzles: {label: Numbers of all the puzzles on the front, control: text, unset: The best for it, help: "The main one first, as in 12, 40, 7."}
  font: {label: Font of the title, files: fonts, unset: As the design has it}
  artwork: {label: Your own picture, files: pictures, help: "For the front or, if it has that shape, the whole cover."}
  lettering: {label: Print the title and the text, help: Turn this off if your picture holds them.}
  first_page: {label: Open the PDF with the front, help: For a book that you print yourself or hand on as a file.}
  spine: {label: Width of the spine, unset: Worked out, help: "As in 0.31in or 8mm. IngramSpark's cover calculator gives it."}

defaults:
  size:
    label: Size
    group: ""
    control: menu
    default: auto
    help: The cells on the long side.
    options: {auto: Automatic, 10: 10 cells, 15: 15 cells, 20: 20 cells, 25: 25 cells, 30: 30 cells, 35: 35 cells, 40: 40 cells, 50: 50 cells}
    only: [picture, mosaic, library, plan]
  colors:
    label: Colours
    group: ""
    control: menu
    default: ""
    unset: Automatic
    help: Left to itself, a photo is in colour and all else is black.
    options: {1: Black only, 2: Up to 2, 3: Up to 3, 4: Up to 4, 5: Up to 5, 6: Up to 6, 7: Up to 7, 8: Up to 8, 12: Up to 12}
    only: [picture, mosaic, library, plan]
  difficulty: {label: Level, group: "", unset: Any, only: [picture, plan]}
  style: {label: Style, group: Picture, options: {auto: Best for the picture}, only: &pictures [picture, mosaic]}
  brightness: {label: Brightness, group: Picture, control: slider, only: *pictures}
  contrast: {label: Contrast, group: Picture, control: slider, only: *pictures}
  threshold: {label: How much is filled, group: Picture, control: slider, unset: Automatic, only: *pictures}
  invert: {label: Swap filled and empty cells, group: Picture, only: *pictures}
  starters:
    label: Printed starter cells
    group: Fairness
    control: menu
    unset: Where they are needed
    options: {"false": Never, "true": As few as make it fair, 5: At least 5, 10: At least 10, 20: At least 20}
  repair: {label: Change a few cells to make it fair, group: Fairness, unset: Only in pictures}
  logic:
    label: Solving may need
    group: Fairness
    options: {line: One line at a time, probe: Trying a cell both ways, search: Trial and error}
  spread: {label: Print across two pages, unset: Only if it must be}
  palette:
    label: Use only these colours
    control: menu
    unset: Any
    options: {pencils-12: A box of 12 pencils, pencils-24: A box of 24 pencils}
    help: "Or name your own, as in: red, navy, #ffc233"
    only: [picture, mosaic, inline]
  crop: {label: Cut off the edges, help: "Percent from the left, top, right and bottom, as in 10, 0, 10, 25.", only: *pictures}
  focus: {label: Where the subject is, help: "Percent from the left and the top, as in 40, 55.", only: *pictures}
  title: {label: Puzzle’s title, help: Shown with the answer.}
  caption: {label: Line under the answer}
  credit: {label: Who made the picture, help: Printed on the copyright page.}
  spells_title: {label: It spells its title, help: It is then handed out like a name from a list.}
  model_drawn: {label: Drawn by an AI model, help: KDP asks sellers to declare such pictures.}

section:
  title: {label: Name, group: ""}
  intro: {label: A few words for its opening page, group: "", control: prose}
  order: {label: Order, group: "", unset: As in the whole book, options: *orders}

entry:
  theme: {label: Subject, group: "", control: menu, only: [theme]}
  scenes:
    label: Scenes
    group: ""
    control: choice
    unset: Scenes and single drawings
    options: {"true": Only scenes, "false": Only single drawings}
    help: An AI model drew parts of every scene.
    only: [theme]
  count: {label: How many, group: "", unset: All, only: [theme, folder]}
  mosaic:
    label: Tiles, across and down
    group: ""
    control: menu
    unset: No mosaic
    options: {2x2: 2 × 2, 3x3: 3 × 3, 4x4: 4 × 4, 4x5: 4 × 5, 5x4: 5 × 4, 5x5: 5 × 5, 5x6: 5 × 6, 6x5: 6 × 5, 6x6: 6 × 6}
    only: [picture, mosaic]
  text: {label: Words, group: "", control: lines, help: One on each line., only: [text]}
  words: {label: Word list, group: "", files: lists, only: [words]}
  column: {label: Column of the list, group: "", unset: Automatic, help: "Its heading, or its number.", only: [words]}
  title: {label: Title, group: "", help: Shown with the answer.}
  caption: {label: Line under the answer, group: ""}
  image: {label: Picture or folder, files: pictures, only: [image]}
  file: {label: File or folder, files: puzzles, only: [file]}
  index: {label: Which puzzle of the file, unset: All, only: [file]}
  library: {label: Name in the library, only: [library]}
  scene: {label: Number of the scene, unset: The drawing alone, only: [scene]}
  grid: {label: The grid, control: prose, help: "# is filled, a dot is empty, and a letter is a colour.", only: [grid]}
  rows: {label: Clues of the rows, control: lines, only: [rows]}
  columns: {label: Clues of the columns, control: lines, only: [rows]}

# The button for a remedy, by its setting and value, or by its setting alone.
remedies:
  size: Use {value} cells
  colors: Use {value} colours
  colors 1: Use black only
  style: Try the {value} style
  starters true: Print a few starter cells
  repair true: Change a few cells
  invert true: Keep it white on black
  spread true: Print it across two pages
  logic: Keep it as a harder puzzle
  ink: Print in colour
  ink black: Print in black
  printer none: Print it myself
  cover false: Go without a cover
  puzzle none: &best Choose the cover’s puzzle for me
  puzzles none: *best
  column: Take the column “{value}”
  first_page none: Open with the title page
  spine none: Work the spine out
  count none: Take all that there are

# What mends a notice that brings no remedy: settings, the name of a field to open, or a label and its edit.
notices:
  fine-grids: page
  too-large-at-any-size: page
  word-too-long: page
  loses-detail-on-this-page: page
  small-cells-of-a-grid-spread-or-not: page
  needs-a-larger-page-spread-or-not: page
  small-cells-on-a-shared-page: per_page
  shorter-edition: page
  too-fine: crop
  crop-in-fractions: crop
  mostly-given: starters
  no-subject: crop
  doubtful-subject: crop
  blurred-artwork: artwork
  no-first-page: {first_page: ""}
  stays-out: [Let them in, lock/follow]
  older-lock: [Make the puzzles afresh, lock/refresh]
  unused-change: [Forget that change, forget]
  unprintable: font
  credit-owed: font
  pale-colour: {ink: black}
  colour-twice: {ink: black}
  wrong-spine: {spine: ""}

# Each problem that a click can cause, and whose own words name a spec key or a command, by its code.
problems:
  bad-value: "{setting}: {why}"
  no-glyph: the font has no {letters}. Change the text, or choose an “Extra font” that has it, under Printing.
  own-sections: this makes the sections itself, and the book has its own. Remove those first.
  colour-on-cream: colour is printed on white paper only. Choose white paper, or black ink.
  ink-not-offered: "{printer} does not print {page} in this ink. Choose another ink or page size."
  one-sided-refused: "{printer} may refuse a book with so many blank pages. Print on both sides, or choose another printer."
  no-spine: "{printer} needs the width of the spine. Give its cover calculator the number of pages, and enter the width under Cover."
  too-many-pages: the book has {pages} pages, and {printer} takes at most {most} at this size. Take out about {remove} puzzles, or choose the compact layout.
  too-few-pages: the book has {pages} pages, and {printer} needs at least {least}. Add about {add} puzzles, or print it yourself.
  too-many-blank-pages: "{blank} of the book's {pages} pages would be blank, which {printer} may refuse. Add about {add} puzzles, or choose another printer."
  no-such-cover-puzzle: the cover asks for puzzle {number}, but the book has {count}.
  too-few: with these settings there are only {has} of the {asked} puzzles asked for. Ask for fewer, or try another level or a larger page.
  too-few-pictures: only {has} of the {asked} pictures asked for make good puzzles. Ask for fewer, or add pictures.
  unknown-theme: the library has nothing on “{word}”.{hint}
  stale-spine: "The spine of {given} in was entered for {was}, and the book now has {has}, so its cover would not fit."
  upgrade-changes-book: "An earlier Bookmaker made this book, and {why}"
  series-changed: "{others} has changed since this book was made, and this book's puzzles would change with it. Undo that there, or proofread this one again."
  no-scene: this drawing has no scene with these settings.
  damaged-lock: the file that holds this book's grids is damaged, and without it the book would change. Put back a good copy, or make the puzzles afresh and proofread them again.
  unprintable: its {what} is left out, as the book's fonts cannot print it.
  credit-owed: its credit must be printed with it, and the book's fonts cannot print that.
  size-range: a picture has one size. Choose one, or Automatic.
  mosaic-too-large: "{tiles} tiles of {side} cells are too many. Choose at most {most_tiles} tiles each way, or {most_side} cells."
  unclear-list: "it is not clear where the names are: {what} Choose their column, or mend the list."
  not-a-puzzle: this is neither a picture nor a puzzle file.
  nothing-filled: no cell is filled. Lower the brightness, or raise “How much is filled”.
  no-fair-grid: "{why} Try another size or style, or starter cells."
  focus-cropped: the subject that was clicked is cropped off. Click it again, or keep the whole picture.
  crop-leaves-nothing: the crop leaves nothing of the picture. Cut less off its sides.
  not-pixel-art: this picture has no grid of squares. Choose another style.
  pixels-have-a-size: its pixels make a grid of {width} × {height}. Set the size to Automatic, or choose another style.
  pixels-too-many: "{why} Choose a size, to have it redrawn."
  white-palette: white is the paper. Add a darker colour.
