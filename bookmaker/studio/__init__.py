"""Serve a book's folder to its own user's browser: make, touch up, solve and play. Every route here is private."""
