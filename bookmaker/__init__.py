"""Turn pictures into a proved, printable nonogram book."""
