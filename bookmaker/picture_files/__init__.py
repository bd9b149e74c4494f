"""Turn a picture file's bytes into pixels."""
