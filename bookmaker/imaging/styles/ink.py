"""What the styles do to ink: thicken its lines, fill it in, and turn lines white on black."""

from __future__ import annotations

import numpy as np

from bookmaker.imaging.arrays import (
    Mask,
    areas_and_boxes,
    connected_components,
    dilate,
    distance_to,
    edges_of,
    fill_holes,
    surroundings,
)
from bookmaker.imaging.rendering import Rendering
from bookmaker.imaging.styles import tuning
from bookmaker.imaging.subject.find import MARGIN


def line_width(ink: Mask) -> float:
    """The usual width of the ink's lines, in pixels: the area within reach of their edges, over their length."""
    return float(2 * ink.sum() / max(0.85 * (edges_of(ink).sum() / 2), 1))


def thickened(ink: Mask, cell: float, width: float = tuning.LINE) -> Mask:
    """The ink with its lines at least so many cells wide, if it is mostly lines. Solid parts stay as they are.

    Ink that needs no thickening is itself returned.
    """
    reach = width * cell / 2 + 0.5
    solid = dilate(distance_to(~ink, reach) > reach, reach + 1)
    lines = ink & ~solid
    if edges_of(lines).sum() < 0.3 * edges_of(ink).sum():
        return ink
    lacking = (width * cell - line_width(lines)) / 2 + 0.3
    return ink | dilate(lines, lacking) if lacking > 0 else ink


def with_bold_contour(ink: Mask, cell: float) -> Mask:
    """With its outermost line heavier than the rest, as an illustrator draws it, wherever there is room inside."""
    if max(ink.shape) < tuning.CONTOUR_FROM * cell + 2 * MARGIN:
        return ink
    body = fill_holes(ink)
    white, room = body & ~ink, tuning.CONTOUR_ROOM * cell
    if white.sum() < 4 * room**2:
        return ink
    roomy = white & dilate(distance_to(~white) > room, 1.25 * room)
    outside, inside = distance_to(~body), distance_to(roomy)
    width = outside + inside - 1
    is_thin = ink & (width < (tuning.CONTOUR - 0.3) * cell)
    if is_thin.sum() < 4 * cell**2:
        return ink
    return ink | dilate(is_thin, (tuning.CONTOUR * cell - float(np.median(width[is_thin]))) / 2)


def with_narrow_parts_filled(ink: Mask, cell: float) -> Mask:
    """A pen drawing's narrow parts in black, but for those that black surrounds. Tone reads better than close lines."""
    body = fill_holes(ink)
    depth = distance_to(ink | ~body)
    parts = connected_components(dilate(depth > tuning.SLIVER * cell, tuning.SLIVER * cell + 1) & ~ink & body)
    deepest = np.zeros(parts.max() + 1)
    np.maximum.at(deepest, parts.ravel(), (depth.ravel() / cell).astype(float))
    white = (deepest > tuning.BROAD_PART)[parts] & (parts > 0)
    boxes, reach = areas_and_boxes(parts)[1], int(cell) + 1
    for part in np.argsort(-deepest, kind="stable"):
        if part and tuning.NARROW_PART < deepest[part] <= tuning.BROAD_PART:
            near = surroundings(boxes[part], reach)
            own = parts[near] == part
            beside = dilate(own, reach) & ~own & ~ink[near]
            if (beside & (white[near] | ~body[near])).sum() < tuning.BESIDE_WHITE * beside.sum():
                white[near] |= own
    return body & ~white


def without_slivers(ink: Mask, among: Mask, cell: float) -> Mask:
    """With these white pixels black wherever there is no room for a white cell, as in a leg or a spike."""
    reach = tuning.SLIVER * cell
    return ink | (among & ~dilate(distance_to(ink | ~fill_holes(ink), reach) > reach, reach + 2))


def filled(ink: Mask, cell: float) -> Rendering | None:
    """A line drawing as a solid shape, with its inner lines in white. None if it encloses too little."""
    bold = thickened(ink, cell)
    body = fill_holes(bold)
    if (body & ~bold).sum() < 0.3 * body.sum():
        return None
    return Rendering.of_ink(reversed_out(bold, body, cell), tuning.FILLED_BONUS)


def reversed_out(lines: Mask, black: Mask, cell: float) -> Mask:
    """Black areas and lines together, with the lines turned white wherever black lies all round them."""
    ink = black | lines
    rim = min(max(line_width(lines), 0.5 * cell), 1.5 * cell) + 0.45 * cell
    return ink & ~(lines & (distance_to(~ink) > rim))


def outlined(ink: Mask, cell: float) -> Rendering:
    return Rendering.of_ink(ink & (distance_to(~ink) <= cell))


def with_heavy_rim(ink: Mask, cell: float) -> Mask:
    body = fill_holes(ink)
    return ink | (body & (distance_to(~body) <= tuning.HEAVY_RIM * cell))
