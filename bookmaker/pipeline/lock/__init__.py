"""The lock, which keeps a proofread book as it is: the value, and its text."""
