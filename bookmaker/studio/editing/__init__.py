"""Turn a wish of the user's into a change to the spec, leaving the rest of its text as it was."""
