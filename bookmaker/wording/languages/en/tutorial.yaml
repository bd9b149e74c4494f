tutorial.moves: Moves for harder puzzles
tutorial.moves-text: When the large numbers are used up, work from the marks that you have. After each move, look at the lines that cross the new cells.
tutorial.before: Before
tutorial.after: After
tutorial.slack: Count the cells to spare
tutorial.slack-text: "4, a gap and 3 need 8 cells, so 2 are spare. Push the runs left, then right: all but 2 cells of each run are certain."
tutorial.edge: Start from an edge
tutorial.edge-text: A mark this near the edge belongs to the first run. The 4 starts in cell 1 or 2, so it covers cell 4.
tutorial.reach: Cross what is out of reach
tutorial.reach-text: The 3 must cover the mark, so it reaches at most two cells to either side. The rest is empty.
tutorial.gap: Close small gaps
tutorial.gap-text: The 3 fits in neither of the two small gaps on the left, so they are empty.
tutorial.split: Keep two marks apart
tutorial.split-text: Filling the cell between them would make a run of 3, and the clue has none. So each mark grows the other way.
tutorial.whole: Close a whole run
tutorial.whole-text: "No run is longer than 3, so this one is whole: cross both ends. It is the last run, so nothing follows it."
tutorial.whose: Ask which run it is
tutorial.whose-text: Two cells are too many for the 1, so they belong to the 4. That cannot reach the last two cells.
tutorial.either: When either run will do
tutorial.either-text: The mark may be the first 2 or the second. Either way it starts at the cross, and ends after two cells.
tutorial.crossing-colours: Compare the colours
tutorial.crossing-colours-text: A cell can only take a colour that both its row and its column could put there. If they share none, it is empty.
tutorial.trial: Try a cell
tutorial.trial-text: "Where no line helps, mark a cell lightly, best near a corner, and follow what comes of it. If a clue breaks, rub it all out: the opposite is true."
