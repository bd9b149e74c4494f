"""The parts that a look is made of. Each module holds the ways to set one kind of thing, by their names in a look."""
