"""Turn a spec into proved puzzles, and those into files."""
