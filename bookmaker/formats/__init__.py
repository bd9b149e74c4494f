"""Turn the bytes of a puzzle file into Puzzles, and a Puzzle into the bytes of a file."""
