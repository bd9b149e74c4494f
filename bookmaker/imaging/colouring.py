"""The rendering of a picture in a few colours."""

from __future__ import annotations

import numpy as np

from bookmaker.imaging.arrays import Integers, distance_to
from bookmaker.imaging.ink import line_width, thickened
from bookmaker.imaging.lab import lab_of_codes
from bookmaker.imaging.regions import Regions
from bookmaker.imaging.rendering import Rendering


def coloured(regions: Regions, colours: tuple[str, ...], places: Integers, cell: float) -> Rendering:
    """`places` gives each region's colour. Dark outlines are made wide enough to stay lines."""
    labels = places.astype(np.uint8)[regions.labels]
    lightness = lab_of_codes(colours)[:, 0]
    darkest = int(lightness.argmin()) + 1
    dark = labels == darkest
    is_outlined = regions.borders[0, places == darkest].sum() > 0.4 * regions.borders[0].sum()
    if is_outlined and lightness.min() < 45 and line_width(dark) < 0.7 * cell:
        labels[thickened(dark, cell)] = darkest
    unpainted = places == 0
    unpainted[0] = False
    if regions.borders[0, unpainted].sum() > 0.04 * regions.borders[0].sum():
        # White parts with no pale colour to take would run into the paper.
        labels[unpainted[regions.labels] & (distance_to(regions.labels == 0) <= 0.85 * cell)] = darkest
    return Rendering("tones", labels, colours)
