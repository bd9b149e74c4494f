"""Turn a Puzzle into a Verdict, and a unique one into its Difficulty, its Steps and its Hints."""
