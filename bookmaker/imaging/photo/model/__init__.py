"""The learned model: its weights, its forward pass, and a store of what it has seen."""
