"""Put a drawing in a setting, with props, to make a new puzzle. library/drawings/scenes/README.md has the data."""
