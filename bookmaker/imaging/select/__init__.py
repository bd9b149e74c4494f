"""Choose the best fair grid among renderings, overlays and sizes."""
