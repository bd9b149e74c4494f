"""The route for pixel art: its own cells, with starters or else changed only as far as fairness needs."""

from __future__ import annotations

from dataclasses import replace

from PIL import Image

from bookmaker.errors import BookmakerError
from bookmaker.imaging.candidates import UNFAIR, Candidate
from bookmaker.imaging.options import Conversion, PictureOptions
from bookmaker.imaging.pixel_art.cells import find_pixels, pixel_rendering
from bookmaker.solver.repair.fair import Means

_MOST_STARTERS = 100  # A picture that needs more is noise, and choosing them would take minutes.


def propose_pixel_art(picture: Image.Image, options: PictureOptions) -> Candidate | None:
    """Pixel art as it is, unless another size or style is asked for."""
    size, insist = options.size, options.style == "pixels"
    pixels = find_pixels(picture, insist=insist) if insist or options.style == "auto" else None
    if pixels is None:
        return None
    height, width = pixels.shape[:2]
    if size not in (None, max(width, height), (width, height)):
        if insist:
            raise BookmakerError(f"'style: pixels' gives {width}x{height} cells. Remove 'size' or 'style'.")
        return None
    rendering = pixel_rendering(pixels, options)
    drawn = 1 - rendering.labels if options.invert and len(rendering.colors) == 1 else rendering.labels
    return Candidate(cells=drawn, colors=rendering.colors)


def convert_pixel_art(drawn: Candidate, options: PictureOptions) -> Conversion:
    """Without repair it may be unfair, for the caller to reject."""
    means = Means.as_asked(drawn.cells.size, options.logic, starters=options.starters, repair=options.repair)
    fair = drawn.made_fair(replace(means, most_starters=min(means.most_starters, _MOST_STARTERS)))
    if fair is None and options.repair:
        raise BookmakerError(f"{UNFAIR} It was taken one pixel to a cell. Give it a 'size' to have it redrawn.")
    return (fair or drawn).conversion()
