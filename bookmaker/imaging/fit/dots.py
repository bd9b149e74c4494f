"""Find the small, plain spots that stand clear, such as eyes, seeds and windows, and give each a regular shape.

Fitted by area, a row of equal spots comes out as a row of different blots. So they are lifted off the rendering, and
stamped on each grid as whole cells.
"""

from __future__ import annotations

import numpy as np

from bookmaker.imaging.arrays import (
    BoundingBox,
    Floats,
    Labels,
    areas_and_boxes,
    connected_components,
    dilate,
    surroundings,
)
from bookmaker.imaging.fit import tuning
from bookmaker.jit import inner

# The columns of a table of dots. Places and sizes are in pixels.
_Y, _X, _HEIGHT, _WIDTH, _LABEL, _IS_ROUND = range(6)


def lift_dots(labels: Labels, cell: float) -> tuple[Labels, Floats]:
    """The labels without their dots, and a table with a row for each."""
    pieces = connected_components(labels + 1)
    pixels, boxes = areas_and_boxes(pieces)
    areas = pixels / cell**2
    dots, lifted = [], labels.copy()
    for piece in np.flatnonzero((areas > tuning.LEAST_DOT) & (areas < tuning.WIDEST_DOT**2)):
        left, top, right, bottom = box = tuple(boxes[piece].tolist())
        height, width = bottom - top, right - left
        fill = areas[piece] * cell**2 / (height * width)
        if fill < tuning.LEAST_DOT_FILL or max(height, width) > tuning.WIDEST_DOT * cell:
            continue
        reach = (
            int(tuning.DOT_CLEARANCE * cell + tuning.LARGE_DOT_CLEARANCE * max(0, max(height, width) - 2 * cell)) + 1
        )
        near = surroundings(box, reach)
        dot = pieces[near] == piece
        around = labels[near][dilate(dot, reach - 0.5) & ~dot]
        label = labels[near][dot][0]
        # A spot on the bare paper may be what sets the edge of the picture.
        if around.size and around.min() == around.max() and (around[0] or _is_enclosed(labels, box)):
            lifted[near][dot] = around[0]
            y, x = (top + bottom) / 2, (left + right) / 2
            dots.append((y, x, height, width, label, fill < tuning.SQUARE_FILL))
    return lifted, _evened(np.array(dots, float).reshape(-1, 6), cell)


def mirrored(dots: Floats, axis: int, middle: float, cell: float) -> Floats:
    """With each dot exactly opposite its partner across this middle line, if it has one."""
    opposite = dots.copy()
    opposite[:, axis] = 2 * middle - dots[:, axis]
    apart = np.abs(dots[:, None, :_LABEL] - opposite[:, :_LABEL]).max(2, initial=0)
    paired = dots.copy()
    for dot, partner in np.argwhere(apart < cell / 2):
        paired[dot, :_LABEL] = (dots[dot, :_LABEL] + opposite[partner, :_LABEL]) / 2
    return paired


def _is_enclosed(labels: Labels, box: BoundingBox) -> bool:
    left, top, right, bottom = box
    return all(side.any() for side in (labels[:top], labels[bottom:], labels[:, :left], labels[:, right:]))


def _evened(dots: Floats, cell: float) -> Floats:
    """Dots of nearly one size get exactly one, and a nearly round one is made round."""
    sizes = dots[:, _HEIGHT:_LABEL]
    is_round = np.ptp(sizes, axis=1) < 0.15 * sizes.max(1)
    sizes[is_round] = sizes[is_round].mean(1, keepdims=True)
    alike = np.abs(sizes[:, None] - sizes).max(2, initial=0) < cell / 3
    sizes[:] = (alike[..., None] * sizes).sum(1) / alike.sum(1, keepdims=True)
    return dots


@inner
def stamp_dots(dots: Floats, ys: Floats, xs: Floats, mirror: int, shares: Floats) -> None:
    """Give each dot's cells wholly to it. `shares` has a ring of cells around the grid."""
    for dot in range(len(dots)):
        is_round = dots[dot, _IS_ROUND] > 0
        top, height = _span(dots[dot, _Y], dots[dot, _HEIGHT], is_round, ys, mirror == 0)
        left, width = _span(dots[dot, _X], dots[dot, _WIDTH], is_round, xs, mirror == 1)
        has_corners = not is_round or min(height, width) < 4  # Anything narrower would become a cross without them.
        for row in range(max(0, top), min(top + height, len(ys) - 1)):
            for column in range(max(0, left), min(left + width, len(xs) - 1)):
                is_corner = (row - top) % max(1, height - 1) == 0 and (column - left) % max(1, width - 1) == 0
                if has_corners or not is_corner:
                    for value in range(shares.shape[2]):
                        shares[row + 1, column + 1, value] = 1.0 if value == dots[dot, _LABEL] else 0.0


@inner
def _span(middle: float, length: float, is_round: bool, lines: Floats, is_mirrored: bool) -> tuple[int, int]:
    """The first cell of a dot along one axis, and how many it takes."""
    step, count = lines[1] - lines[0], len(lines) - 1
    exact, place = length / step, (middle - lines[0]) / step
    if is_round and exact < 3.9:
        exact *= 0.89  # The side of a square as large as the circle.
    cells = max(1, int(exact + 0.5))
    if is_mirrored and abs(place - count / 2) < 0.3 and (count - cells) % 2:
        cells += 1 if exact > cells or cells == 1 else -1
    nudge = 1e-4 if place < count / 2 else -1e-4  # Mirrored dots round alike.
    return int(np.floor(place - cells / 2 + 0.5 + nudge)), cells
