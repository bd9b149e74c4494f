"""Draw a photograph as a pixel artist would: flat blacks, a few long lines, and a face that is put in on purpose."""
