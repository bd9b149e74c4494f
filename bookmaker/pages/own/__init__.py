"""The pages that a user brings, as pictures or PDFs, made to fit the trim, the ink and the printer."""
