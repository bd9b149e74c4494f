"""Turn a drawing into the bytes of one file format."""
