"""Put a drawing in a setting, with props, to make a new puzzle. library/README.md describes the data."""
