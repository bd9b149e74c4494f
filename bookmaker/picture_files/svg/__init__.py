"""Turn an SVG into pixels, as a browser would, from its own bytes alone.

resvg draws it. What resvg lacks is done first, on the document: modern CSS, embedded pictures, and limits on size.
"""
