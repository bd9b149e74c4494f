"""Turn proved puzzles into one web page on which they can be played. The studio borrows its board and player."""
