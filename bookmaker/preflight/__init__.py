"""Inspect a finished PDF: against a printer's rules, and by solving what it prints."""
