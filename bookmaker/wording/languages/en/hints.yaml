hints.title: Hints
hints.lead: >-
  Each map shows a puzzle at a tight point. Grey cells are settled by then, whether filled or crossed, and the marked
  line gives the next move. When stuck, try the marked lines in turn. Nothing new? Find the first map that is grey where
  your grid is still open, and search there. What each line gives is listed apart, under “{cells}”.
hints.cells: The cells
hints.cells-lead: Count from the left along a row, and from the top down a column.
hints.row-short: Row {number}
hints.column-short: Col. {number}
hints.try: try {number}
hints.to-fill: fill {cells}
hints.to-cross: cross {cells}
hints.to-colour: "{colour} {cells}"
hints.start: Start with {line}.
hints.row: row {number}
hints.column: column {number}
hints.probe: Try the opposite, and see a clue break.
hints.start-after-empty: "Cross out each line whose clue is 0, then look at {line}."
hints.given: "By the crossing clues, {facts}."
hints.not-colour: "cell {cells} is not {colour}"
hints.not-colour-many: "cells {cells} are not {colour}"
hints.not-empty: "cell {cells} is not empty"
hints.not-empty-many: "cells {cells} are not empty"
hints.search: "Only a long trial shows this."
