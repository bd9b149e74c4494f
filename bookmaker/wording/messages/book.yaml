text:
  says: "{text}"

# Why a puzzle is rejected
empty-grid:
  says: the grid is empty. Fill some cells.
no-solution:
  says: it has no solution. Look for a typo in its clues.
several-solutions:
  says: "it has more than one solution: {cells} can go either way."
  fix: &mend "'starters: true' prints a few cells to make it fair, and 'repair: true' changes a few."
unproved:
  says: line logic does not solve it, and a long search did not prove that it has one solution.
  fix: *mend
needs-probe:
  says: "it has one solution, but needs more than line logic: trying a cell both ways."
  fix: "'logic: probe' admits it, or 'starters: true' or 'repair: true' makes it fair."
needs-search:
  says: "it has one solution, but needs more than line logic: trial and error."
  fix: "'logic: search' admits it, or 'starters: true' or 'repair: true' makes it fair."
beyond-repair:
  says: changing a few cells does not make it fair.
  fix: "Redraw its thin or scattered parts, or try 'starters: true'."
pale-colour:
  says: its colour {colour} cannot be told from the paper.
  fix: &letters "Change it, or set 'ink: black' to print letters for colours."
colour-twice:
  says: two of its colours are both {colour}.
  fix: *letters
credit-owed:
  says: its credit must be printed with it, but {why}
  fix: Or give it a 'credit' in other letters.
word-too-long:
  says: its {letters} letters are too long for the page, even on several lines. About {most} would fit.
  fix: Shorten it, or choose a larger page.

# Why one is left out
not-needed:
  says: enough others were as good or better.
excluded:
  says: "{book} prints it already."
kept-out:
  says: it was not in the book that an earlier Bookmaker locked.
  fix: "'keep: true' under 'changes' lets it in, and '--follow' all such pictures."
listed-twice:
  says: the book lists it a second time, and prints it once.
copy:
  says: it is a copy of {other}.
near-copy:
  says: it is nearly the same shot as {other}.
edited:
  says: "{other} is another version of it, and is printed in its place."

# One puzzle
small-cells:
  says: it has {cell} mm cells, and under 5 mm is hard to fill.
  fix: "Try a smaller 'size', 'spread: true' or a larger page."
small-cells-of-a-grid:
  says: it has {cell} mm cells, and under 5 mm is hard to fill.
  fix: "Try 'spread: true' or a larger page."
needs-a-larger-page:
  says: the picture needs more cells, but it has {cell} mm cells already.
  fix: "Try 'spread: true', a larger page or a simpler picture."
small-cells-spread-or-not:
  says: it has {cell} mm cells, and under 5 mm is hard to fill.
  fix: "Try a smaller 'size' or a larger page."
small-cells-of-a-grid-spread-or-not:
  says: it has {cell} mm cells, and under 5 mm is hard to fill.
  fix: Try a larger page.
needs-a-larger-page-spread-or-not:
  says: the picture needs more cells, but it has {cell} mm cells already.
  fix: Try a larger page or a simpler picture.
small-cells-on-a-shared-page:
  says: it has {cell} mm cells, and under 5 mm is hard to fill.
  fix: "Try a lower 'per_page'."
other-level:
  says: it came out {level}, not {asked} as asked.
unprintable:
  says: its {what} is left out, as {why}
repeat:
  says: it repeats puzzle {other}.
near-repeat:
  says: it nearly repeats puzzle {other}.
mostly-given:
  says: more than half of its cells are printed as starters, which gives the picture away.
  fix: "Give 'starters' a smaller number."
crop-in-fractions:
  says: its crop cuts off less than 1%.
  fix: "'crop' is in percent, so write 25 for a quarter."

# The book
palette-unused:
  says: a palette is given, but every puzzle is in one colour.
  fix: "Set 'colors' to more than 1."
fine-grids:
  says: "to keep their detail, these puzzles have cells of {cell} mm to 5 mm, which is small to fill: {numbers}."
  fix: "A larger page gives larger cells. So does a smaller 'size', at the cost of the likeness."
letters-for-colours:
  says: the ink is black, so letters stand for the colours.
  fix: "To print in colour, set 'ink: premium-colour'."
no-colour:
  says: no puzzle is in colour, and black ink costs less to print.
  fix: "Set 'ink: black'."
wrong-spine:
  says: "{pages} pages make a spine of {due} in, not {given}."
  fix: Remove 'spine' to use that.
shorter-edition:
  says: "this edition has {found} of the {wanted} {kind} from '{theme}', as no more fit its page."
  fix: To make up the number, give it 'sections' of its own, with more themes.
follows-base:
  says: the puzzles of {base} have changed, and this edition has changed with them. Proofread it again.
unused-change:
  says: "there is a change to '{name}', which its entry does not give.{hint}"
  fix: Remove it from 'changes' if it is no longer needed.
older-lock:
  says: an earlier Bookmaker made this book, and its puzzles stay as they were proofread.
  fix: "'--refresh' would give better puzzles."
stays-out:
  says: "These were not in the book that an earlier Bookmaker locked, so they stay out: {names}."
  fix: "'--follow' lets them in, which may give other puzzles new numbers."
pages-differ:
  says: "the book had {was} pages and now has {pages}, so its old cover no longer fits."
  fix: Send the printer a new cover with the new interior.
pages-may-differ:
  says: "the book is laid out anew, on {pages} pages. If it had another number, its old cover and any 'spine' no longer fit."
  fix: Send the printer a new cover with the new interior.

# Notes
printing-cost:
  says: "{printer}'s US printing cost is ${cost}, and the least list price ${price} (rates of {checked})."
example-author:
  says: The author is still the example's “Your Name”, so none is printed.
  fix: Give your own as 'author'.
padding:
  says: "{printer} needs {least} pages, so {pages} near the end are empty grids and notes. About {more} more puzzles would fill them."
cover-stays:
  says: "The cover keeps the pictures that its numbers first meant, which are now: {numbers}."
cover-size:
  says: The cover is {width} x {height} in, with a spine of {spine} in for {pages} pages.
mosaic-pupils:
  says: The mosaic {title} has work for {pupils}.
mosaic-pupils-and-ready-tiles:
  says: "The mosaic {title} has work for {pupils}. Ready made: {ready} of its {tiles} tiles."
left-out:
  says: "Left out ({count}): {names}."
  fix: "'--report' gives each one's reason."
photograph-cells:
  says: "A photograph needs many cells, so these puzzles have cells of {cell} mm to 5 mm, for a sharp pencil: {numbers}."
untitled:
  says: "These puzzles have no title, as their files have a camera's names: {numbers}."
  fix: Rename the files, or give each a 'title'.
model-drawn:
  says: "An AI model drew the pictures of these puzzles: {numbers}. {policy}"
