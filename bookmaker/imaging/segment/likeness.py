"""How like its picture a grid is, judged by edges, which are what people recognise a shape by."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from bookmaker.imaging.arrays import Floats, Labels, Mask, distance_to, edges_of, pad
from bookmaker.imaging.segment.regions import Regions, visibility
from bookmaker.imaging.segment.tuning import DETAIL_REACH, SHAPE_REACH
from bookmaker.jit import compiled

_STRIDE = 7  # pixels between the points that tell how near an edge is by chance


class Likeness(NamedTuple):
    """Each from 0 to 1."""

    shape: float  # as like as cells of this size allow
    detail: float  # at one fixed scale, so it grows with the size of the grid


class Original:
    """The edges of a picture, each with how much it shows."""

    def __init__(self, strengths: Floats, side: int) -> None:
        self._side = side
        y, x = (places[::2] for places in np.nonzero(strengths))
        self._weights = strengths[y, x]
        anywhere = np.mgrid[: len(strengths) : _STRIDE, : strengths.shape[1] : _STRIDE].reshape(2, -1)
        self._points = np.ascontiguousarray(np.hstack([[y, x], anywhere]) + 0.5)
        self._distance = distance_to(strengths > 0.4)

    @classmethod
    def of_ink(cls, ink: Mask, side: int) -> Original:
        return cls(edges_of(ink).astype(np.float32), side)

    @classmethod
    def of_regions(cls, regions: Regions, side: int) -> Original:
        table = visibility(regions.steps)
        table[0, 1:] = table[1:, 0] = 1
        labels = regions.labels
        y, x = np.nonzero(edges_of(labels)[1:-1, 1:-1])
        strengths = np.zeros(labels.shape, np.float32)
        beside = [table[labels[y + 1, x + 1], labels[y + dy, x + dx]] for dy, dx in ((0, 1), (2, 1), (1, 0), (1, 2))]
        strengths[y + 1, x + 1] = np.max(beside, axis=0)
        return cls(strengths, side)

    def likeness(self, cells: Labels, ys: Floats, xs: Floats) -> Likeness:
        """For the grid whose lines lie at these pixels."""
        if not cells.any() or not self._weights.size:
            return Likeness(0, 0)
        around = pad(cells)
        upright, level = around[1:-1, 1:] != around[1:-1, :-1], around[1:, 1:-1] != around[:-1, 1:-1]
        distance = np.empty(self._points.shape[1])
        _to_grid_edges(pad(around), ys, xs, self._points, distance)
        missed, anywhere = distance[: self._weights.size], distance[self._weights.size :]
        (row, line), (rule, column) = np.nonzero(upright), np.nonzero(level)
        # Two points on each side of a cell that is an edge.
        y = np.concatenate([row + 0.25, row + 0.75, rule, rule]) * (ys[1] - ys[0]) + ys[0]
        x = np.concatenate([line, line, column + 0.25, column + 0.75]) * (xs[1] - xs[0]) + xs[0]
        height, width = self._distance.shape
        added = self._distance[y.astype(int).clip(0, height - 1), x.astype(int).clip(0, width - 1)]

        def within(reach: float) -> float:
            # Edges that are everywhere are near everything, so only what beats chance counts.
            found = _beyond((_near(missed, reach) * self._weights).sum() / self._weights.sum(), _near(anywhere, reach))
            true = _beyond(_near(added, reach).mean(), _near(self._distance[::_STRIDE, ::_STRIDE], reach))
            return 2 * found * true / max(found + true, 1e-9)

        return Likeness(within(SHAPE_REACH * (xs[1] - xs[0])), within(DETAIL_REACH * self._side))


@compiled
def _to_grid_edges(wide: Labels, ys: Floats, xs: Floats, points: Floats, distance: Floats) -> None:
    """In pixels, from each point to the nearest side or corner of its own cell that is on an edge, or else far.

    `wide` has two rings of paper around the grid.
    """
    tall, broad = ys[1] - ys[0], xs[1] - xs[0]
    for point in range(len(distance)):
        down = min(max((points[0, point] - ys[0]) / tall, -1.0), len(ys) - 0.001) + 2
        across = min(max((points[1, point] - xs[0]) / broad, -1.0), len(xs) - 0.001) + 2
        row, column, squared = int(down), int(across), np.inf
        for dy, gap_y in ((-1, (down - row) * tall), (0, 0.0), (1, (1 - (down - row)) * tall)):
            for dx, gap_x in ((-1, (across - column) * broad), (0, 0.0), (1, (1 - (across - column)) * broad)):
                if wide[row + dy, column + dx] != wide[row, column]:
                    squared = min(squared, gap_y * gap_y + gap_x * gap_x)
        distance[point] = np.sqrt(squared) - 0.5  # The picture's edge pixels lie this far beside its edges.


def _near(distance: Floats, reach: float) -> Floats:
    near: Floats = np.clip(2.5 - 2 * distance / reach, 0, 1)
    return near


def _beyond(share: np.floating[Any], anywhere: Floats) -> float:
    chance = min(float(anywhere.mean()), 0.95)
    return max(0.0, (float(share) - chance) / (1 - chance))
