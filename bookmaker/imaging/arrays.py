"""Array types, and small operations on masks and label maps that several stages share."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bookmaker.imaging.pixel_loops import measure_pieces, number_pieces, square_distances

Mask = NDArray[np.bool_]
Labels = NDArray[np.uint8]  # 0 for the paper, else a colour or a region
Floats = NDArray[np.floating[Any]]
Integers = NDArray[Any]  # of whichever width numpy gives
BoundingBox = tuple[int, int, int, int]  # left, top, right, bottom


def bounding_box(mask: Mask) -> BoundingBox | None:
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    return (int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1) if rows.size else None


def surroundings(box: BoundingBox, reach: int) -> tuple[slice, slice]:
    """The rows and columns of a box, with so many more on each side."""
    left, top, right, bottom = box
    return slice(max(0, top - reach), bottom + reach), slice(max(0, left - reach), right + reach)


def cells_of(mask: Mask) -> tuple[tuple[int, int], ...]:
    return tuple((row, column) for row, column in np.argwhere(mask).tolist())


def pad(values: NDArray[Any]) -> NDArray[Any]:
    """With one more row or column of zeros on every side: `np.pad(values, 1)` in a tenth of the time."""
    larger = np.zeros((values.shape[0] + 2, values.shape[1] + 2), values.dtype)
    larger[1:-1, 1:-1] = values
    return larger


def border_of(values: NDArray[Any]) -> NDArray[Any]:
    return np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]])


def largest_channel(values: NDArray[Any]) -> NDArray[Any]:
    """As `values.max(-1)` for three channels, and many times faster."""
    largest: NDArray[Any] = np.maximum(np.maximum(values[..., 0], values[..., 1]), values[..., 2])
    return largest


def local_max(values: NDArray[Any], size: int = 3) -> NDArray[Any]:
    """The largest value in the square of this odd size around each pixel."""
    largest = values.copy()
    for _ in range(size // 2):
        for lines in (largest, largest.T):
            pairs = np.maximum(lines[1:], lines[:-1])
            lines[1:] = pairs
            np.maximum(lines[:-1], pairs, out=lines[:-1])
    return largest


def edges_of(labels: NDArray[Any]) -> Mask:
    """The pixels that have a different one beside them."""
    across, down = labels[:, 1:] != labels[:, :-1], labels[1:] != labels[:-1]
    edges = np.zeros(labels.shape, bool)
    edges[:, 1:] = across
    edges[:, :-1] |= across
    edges[1:] |= down
    edges[:-1] |= down
    return edges


def connected_components(labels: Labels | Mask, *, diagonal: bool = True) -> Integers:
    """Number from 1 the connected pieces of equal value. Zero stays zero."""
    pieces, runs = np.empty(labels.shape, np.int32), np.empty((labels.size, 4), np.int32)
    number_pieces(np.array(labels, np.uint8, order="C"), int(diagonal), runs, pieces)
    return pieces


def areas_and_boxes(pieces: Integers) -> tuple[Integers, Integers]:
    """Of each numbered piece, and of the zeros: how many pixels it has, and its `BoundingBox`."""
    table = np.zeros((pieces.max() + 1, 5), np.int64)
    measure_pieces(pieces, table)
    return table[:, 0], table[:, 1:]


def main_pieces(mask: Mask, share: float) -> Mask:
    """Without the pieces that are smaller than this share of the largest."""
    pieces = connected_components(mask)
    areas = np.bincount(pieces.ravel())
    areas[0] = 0
    main: Mask = (areas > share * areas.max())[pieces]
    return main


def fill_holes(mask: Mask) -> Mask:
    """The mask and all that it encloses."""
    filled: Mask = connected_components(~pad(mask), diagonal=False)[1:-1, 1:-1] != 1
    return filled


def dilate(mask: Mask, reach: float) -> Mask:
    """The mask and the pixels within reach of it. Under about half a pixel, that is the mask itself."""
    if reach < 0.6 or (box := bounding_box(mask)) is None:
        return mask
    reach = max(reach, 1)
    near = surroundings(box, int(reach))
    dilated = np.zeros_like(mask)
    dilated[near] = distance_to(mask[near], reach) <= reach
    return dilated


def distance_to(mask: Mask, far: float | None = None) -> Floats:
    """How many pixels away the mask is. An empty one is far from everywhere. It is quicker to stop at `far`."""
    upright, squares = np.empty((2, *mask.shape), np.int32)
    square_distances(np.array(mask, order="C"), 2 * sum(mask.shape) if far is None else int(far) + 1, upright, squares)
    distance: Floats = np.sqrt(squares, dtype=np.float32)
    return distance
