"""Turn a picture into a fair grid that still looks like it."""
