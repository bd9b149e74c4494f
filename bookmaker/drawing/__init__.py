"""Turn a puzzle, or text, into plain shapes that know nothing of file formats."""
