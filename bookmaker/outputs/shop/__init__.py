"""What a shop's page says and shows of a book."""
