"""The route for pixel art: its own cells, with starters where fairness needs them."""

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
            raise BookmakerError(
                f"'style: pixels' gives {width}x{height} cells. Remove 'size' or 'style'.",
                code="pixels-have-a-size",
                values={"width": width, "height": height},
            )
        return None
    rendering = pixel_rendering(pixels, options)
    drawn = 1 - rendering.labels if options.invert and len(rendering.colors) == 1 else rendering.labels
    return Candidate(cells=drawn, colors=rendering.colors)


def convert_pixel_art(drawn: Candidate, options: PictureOptions) -> Conversion:
    """Where nothing may be done to it, it may be unfair, for the caller to reject."""
    means = _means(drawn.cells.size, options)
    fair = drawn.made_fair(means)
    if fair is None and (means.most_starters or means.most_changes):
        raise BookmakerError(
            f"{UNFAIR} It was taken one pixel to a cell. Give it a 'size' to have it redrawn.",
            code="pixels-too-many",
            values={"why": UNFAIR},
        )
    return (fair or drawn).conversion()


def _means(cell_count: int, options: PictureOptions) -> Means:
    may_change = options.repair and "changes" in options.last_resorts
    may_start = options.starters is not None or "starters" in options.last_resorts
    means = Means.as_asked(cell_count, options.logic, starters=options.starters, repair=may_change)
    return replace(means, most_starters=_MOST_STARTERS * may_start)
