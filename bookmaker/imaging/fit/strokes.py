"""Find what is too thin to win a cell by area alone: pen lines, legs, gaps and eyes.

Each is reduced to points along its middle. A point's weight is what it costs, in cells of wrong area, when
no cell of its colour is near it.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from bookmaker.imaging.arrays import (
    Floats,
    Integers,
    Labels,
    areas_and_boxes,
    connected_components,
    distance_to,
    edges_of,
)
from bookmaker.imaging.fit import tuning
from bookmaker.jit import compiled


class _Middles(NamedTuple):
    """The points along the middle of every part of a label map."""

    y: Integers
    x: Integers
    label: Integers
    thickness: Floats
    beside: Integers  # the labels on its two sides
    slant: Integers  # 1 where the part runs up and down, -1 where it runs across, and 0 between
    piece: Integers  # which connected piece each is in
    piece_areas: Integers


class Strokes(NamedTuple):
    y: Floats
    x: Floats
    label: Integers
    slant: Integers
    weight: Floats


def find_strokes(labels: Labels, cell: float, contrasts: Floats) -> Strokes:
    """The strokes that matter at this many pixels a cell. `contrasts` is from 0 to 1 for each pair of labels."""
    middles = _find_middles(labels, widest=tuning.WIDEST_STROKE * cell)
    y, x, label, piece = middles.y, middles.x, middles.label, middles.piece
    contrast = contrasts[label, middles.beside].min(0)
    # A hairline in a solid shape is ornament. Renderings thicken the lines that they mean to keep.
    full = np.where(label == 0, tuning.FULL_GAP, tuning.FULL_LINE)
    presence = np.clip((middles.thickness / cell - tuning.HAIRLINE) / (full - tuning.HAIRLINE), 0, 1)
    weight = tuning.LINE_WORTH / cell * presence

    area = middles.piece_areas[piece] / cell**2
    total = np.bincount(piece, weight + 1e-6)[piece]
    # One or two tiny dots are eyes, but a dozen are grain.
    tiny = (middles.piece_areas[1:] < 0.3 * cell**2).sum()
    least = tuning.LEAST_EYE if tiny <= tuning.FEW_DOTS else tuning.LEAST_GRAIN
    dot = tuning.DOT_WORTH * np.clip(area / least / 2 - 0.5, 0, 1)
    weight = np.where((area < 2) & (total < dot), (weight + 1e-6) * dot / total, weight)
    weight *= contrast / np.maximum(1, _crowding(y, x, presence * contrast, cell) / tuning.CROWDED) ** 2
    kept = weight > 0.01
    return Strokes(y[kept] + 0.5, x[kept] + 0.5, label[kept], middles.slant[kept], weight[kept])


def _find_middles(labels: Labels, widest: float) -> _Middles:
    """Of the parts that are at most so many pixels wide."""
    depth = distance_to(edges_of(labels), widest / 2 + 1)
    found = np.empty((labels.size, 5), np.int32)
    y, x, slant, *beside = found[: _find_ridges(labels, depth, (widest - 1.5) / 2, found)].T.astype(np.int64)
    pieces = connected_components(labels + 1)
    thickness = 2 * depth[y, x] + 1.5
    areas = areas_and_boxes(pieces)[0]
    return _Middles(y, x, labels[y, x].astype(np.int64), thickness, np.array(beside), slant, pieces[y, x], areas)


def _crowding(y: Integers, x: Integers, presence: Floats, cell: float) -> Floats:
    """The length of line for each cell, over the 3×3 cells around each point."""
    if not y.size:
        return presence
    row, column = (y / cell).astype(int) + 1, (x / cell).astype(int) + 1
    height, width = row.max() + 2, column.max() + 2
    lengths = np.bincount(row * width + column, presence / cell, height * width).reshape(height, width)
    lengths = lengths[:-2] + lengths[1:-1] + lengths[2:]
    crowding: Floats = (lengths[:, :-2] + lengths[:, 1:-1] + lengths[:, 2:])[row - 1, column - 1] / 9
    return crowding


@compiled
def _find_ridges(labels: Labels, depth: Floats, deepest: float, found: Integers) -> int:
    """List the pixels that lie halfway between two facing edges, with the labels beyond those edges."""
    height, width = labels.shape
    count = 0
    for y in range(1, height - 1):
        for x in range(1, width - 1):
            own, here = labels[y, x], depth[y, x]
            if here > deepest:
                continue
            for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
                if depth[y - down, x - across] > here and labels[y - down, x - across] == own:
                    continue
                if depth[y + down, x + across] > here and labels[y + down, x + across] == own:
                    continue
                # Both edges must be about as near as the nearest one, which rules out the rim of a round shape.
                reach = int((here + 1.2) * (0.8 if down and across else 1.13) + 0.6) + 1
                if y - reach * down < 0 or y + reach * down >= height:
                    continue
                if x - reach * abs(across) < 0 or x + reach * abs(across) >= width:
                    continue
                back = ahead = 1
                while back <= reach and labels[y - back * down, x - back * across] == own:
                    back += 1
                while ahead <= reach and labels[y + ahead * down, x + ahead * across] == own:
                    ahead += 1
                if back <= reach and ahead <= reach and 0 <= ahead - back <= 1:
                    found[count, 0], found[count, 1], found[count, 2] = y, x, abs(across) - down
                    found[count, 3] = labels[y - back * down, x - back * across]
                    found[count, 4] = labels[y + ahead * down, x + ahead * across]
                    count += 1
                    break
    return count
