"""Find a sheet of paper that was photographed on a table, or a white page inside a dark frame."""

from __future__ import annotations

import numpy as np
from PIL import Image

from bookmaker.imaging.arrays import (
    BoundingBox,
    Mask,
    border_of,
    bounding_box,
    connected_components,
    fill_holes,
    largest_channel,
)
from bookmaker.imaging.subject.tuning import LEAST_SHEET, LEAST_SQUARENESS

_SIDE = 100


def within_sheet(picture: Image.Image) -> Image.Image:
    """The inside of the sheet, or the whole picture if it shows none with something drawn on it."""
    rgb = np.asarray(picture.resize((_SIDE, _SIDE), Image.Resampling.NEAREST))[..., :3]
    whiteness = 255 - largest_channel(255 - rgb)
    around, palest = float(np.median(border_of(whiteness))), float(np.percentile(whiteness, 85))
    if palest < max(120, around + 50):
        return picture
    pieces = connected_components(whiteness > around + 0.35 * (palest - around), diagonal=False)
    sheet = fill_holes(pieces == 1 + np.bincount(pieces.ravel())[1:].argmax())
    if sheet.mean() < LEAST_SHEET or not _has_four_corners(sheet) or (box := _inner_box(sheet)) is None:
        return picture
    left, top, right, bottom = (edge * side // _SIDE for edge, side in zip(box, picture.size * 2, strict=True))
    inside = picture.crop((left, top, right, bottom))
    darkest, lightest = inside.convert("L").getextrema()
    return inside if lightest - darkest > 40 else picture  # type: ignore[operator]


def _has_four_corners(shape: Mask) -> bool:
    y, x = np.nonzero(shape)
    corners = [np.argmax(across * x + down * y) for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    xs, ys = x[corners] + (0, 1, 1, 0), y[corners] + (0, 0, 1, 1)
    area = abs(np.sum(xs * np.roll(ys, 1) - ys * np.roll(xs, 1))) / 2
    return bool(LEAST_SQUARENESS < area / y.size < 1 / LEAST_SQUARENESS)


def _inner_box(shape: Mask) -> BoundingBox | None:
    """A box inside the shape, found by drawing in the side that is most outside it. None if little is left."""
    left, top, right, bottom = bounding_box(shape) or (0, 0, 0, 0)
    least_area = 0.72 * shape.sum()
    while (right - left) * (bottom - top) > least_area:
        inside = shape[top:bottom, left:right]
        shares = [inside[:, 0].mean(), inside[0].mean(), inside[:, -1].mean(), inside[-1].mean()]
        if min(shares) == 1:
            return left + 2, top + 2, right - 2, bottom - 2
        side = int(np.argmin(shares))
        left, top, right, bottom = left + (side == 0), top + (side == 1), right - (side == 2), bottom - (side == 3)
    return None
