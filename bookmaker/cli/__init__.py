"""Turn arguments into calls, and results into printed lines and exit codes."""
