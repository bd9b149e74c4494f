"""Guess how well a photograph's puzzle will please, by linear rules on what the model sees in it."""
