"""Turn data, such as a solver's step, into words in the book's language."""
