"""Lay a grid over a rendering in many slightly different places, and rank the results."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product

import numpy as np

from bookmaker.colours import WHITE
from bookmaker.imaging.arrays import Floats, Integers, Labels, bounding_box, dilate, edges_of, pad
from bookmaker.imaging.fit import tuning
from bookmaker.imaging.fit.dots import lift_dots, mirrored
from bookmaker.imaging.fit.fitting import Tables, corner_costs, cost_of_changes, fit, tabulate
from bookmaker.imaging.fit.joining import Joiner
from bookmaker.imaging.fit.strokes import find_strokes
from bookmaker.imaging.lab import differences, lab_of_codes
from bookmaker.imaging.rendering import Rendering
from bookmaker.solver.repair.prices import shape_prices

Bounds = int | tuple[int, int]  # the long side, or the width and height to fit within


@dataclass(frozen=True)
class Overlay:
    """One grid of a rendering."""

    cells: Labels  # the puzzle, with any frame
    cost: float
    mirrors: Integers
    picture: Labels  # the part within the frame, and never a negative
    ys: Floats  # that part's lines, in pixels
    xs: Floats


class Fitter:
    """Fits grids of one size to one rendering. A `bias` above 0 fills more cells."""

    def __init__(self, rendering: Rendering, bounds: Bounds, *, bias: float = 0.0) -> None:
        self.rendering, self._bounds = rendering, bounds
        labels = rendering.labels
        self._box = left, top, right, bottom = bounding_box(labels > 0) or (0, 0, labels.shape[1], labels.shape[0])
        most = (bounds, bounds) if isinstance(bounds, int) else bounds[::-1]
        # Without a black frame, a white subject would run out into the page.
        self._frame = int(rendering.is_negative and min(most) >= 10)
        self._most = [side - 2 * self._frame for side in most]
        self.cell = max((bottom - top) / self._most[0], (right - left) / self._most[1])
        self._mirror = _mirror_axis(labels[top:bottom, left:right], self.cell)
        labels, self._dots = lift_dots(labels, self.cell)
        if self._mirror is not None:
            self._dots = mirrored(
                self._dots, self._mirror, (left + right if self._mirror else top + bottom) / 2, self.cell
            )
        self._sums = np.zeros((labels.shape[0] + 1, labels.shape[1] + 1, len(rendering.colors)), np.int32)
        for plane in range(len(rendering.colors)):
            self._sums[1:, 1:, plane] = (labels == plane + 1).cumsum(1, np.int32).cumsum(0, np.int32)
        lab = lab_of_codes((WHITE, *rendering.colors))
        contrasts = np.clip((differences(lab, lab) - 10) / 30, 0.1, 1)
        contrasts[1:, 0] = 1  # However pale a leg or a stalk is, it belongs to the outline.
        self._strokes = find_strokes(labels, self.cell, contrasts)
        self._joiner = Joiner(rendering.labels)
        self._ink_before = [np.append(0.0, np.count_nonzero(labels, axis).cumsum()) for axis in (1, 0)]
        self._corners = corner_costs(tuning.CORNER, tuning.BOLD_TOUCH if rendering.boldness else tuning.TOUCH)
        self._bias = bias + rendering.boldness
        self._lines = self._lines_along(0), self._lines_along(1)
        self._overlays: dict[tuple[int, int], Overlay] = {}

    def best(self, breadth: int) -> list[Overlay]:
        """The grids from the `breadth` most promising sets of lines each way, the cheapest first."""
        downs, acrosses = (range(min(breadth, len(lines))) for lines in self._lines)
        pairs = list(product(downs, acrosses))
        for down, across in pairs:
            if (down, across) not in self._overlays:
                self._overlays[down, across] = self._place(self._lines[0][down], self._lines[1][across])
        ranked = sorted((self._overlays[pair] for pair in pairs), key=lambda overlay: overlay.cost)
        distinct = {(overlay.cells.shape, overlay.cells.tobytes()): overlay for overlay in reversed(ranked)}
        return sorted(distinct.values(), key=lambda overlay: overlay.cost)

    def prices(self, overlay: Overlay) -> Floats:
        """What repair pays to give each cell each value."""
        costs = cost_of_changes(self._tables(overlay.ys, overlay.xs), overlay.picture)
        prices = (
            tuning.CHANGE
            + np.maximum(costs, 0)
            + tuning.SHAPE * shape_prices(overlay.picture, len(self.rendering.colors))
        )
        prices = np.pad(prices, (*self._margins(overlay.picture), (0, 0)), constant_values=np.inf)
        return prices[..., ::-1] if self.rendering.is_negative else prices

    def picture_in(self, overlay: Overlay, cells: Labels) -> Labels:
        """What `overlay.picture` has become, now that repair has made these cells of `overlay.cells`."""
        (top, _), (left, _) = self._margins(overlay.picture)
        picture = cells[top : top + len(overlay.ys) - 1, left : left + len(overlay.xs) - 1]
        return 1 - picture if self.rendering.is_negative else picture

    def _margins(self, picture: Labels) -> list[tuple[int, int]]:
        if isinstance(self._bounds, int):
            return [(self._frame, self._frame)] * 2
        spare = np.subtract(self._bounds[::-1], picture.shape)
        return [(lines // 2, lines - lines // 2) for lines in spare]

    def _framed(self, picture: Labels, cost: float, mirrors: Integers, ys: Floats, xs: Floats) -> Overlay:
        margins = self._margins(picture)
        if margins == [(0, 0), (0, 0)] and not self.rendering.is_negative:
            return Overlay(picture, cost, mirrors, picture, ys, xs)
        cells = np.pad(picture, margins)
        inside = np.flatnonzero(np.pad(np.ones_like(picture), margins))
        all_mirrors = np.arange(cells.size)
        all_mirrors[inside] = inside[mirrors]
        return Overlay(1 - cells if self.rendering.is_negative else cells, cost, all_mirrors, picture, ys, xs)

    def _tables(self, ys: Floats, xs: Floats) -> Tables:
        return tabulate(self._sums, self._strokes, self._dots, ys, xs, self._corners, self._mirror, self._bias)

    def _place(self, ys: Floats, xs: Floats) -> Overlay:
        tables = self._tables(ys, xs)
        cells, cost, mirrors = fit(tables)
        tall, wide = (ys[1] - ys[0]) / self.cell, (xs[1] - xs[0]) / self.cell
        cut_off = self._ink_beyond(ys, xs) / self.cell**2
        cost = cost * np.sqrt(tall * wide) + tuning.CUT_OFF * cut_off
        cost += tuning.STRETCH * max(cells.shape) * abs(np.log(tall / wide))
        for edge in (np.s_[0, :], np.s_[-1, :], np.s_[:, 0], np.s_[:, -1]):
            if not cells[edge].any():  # The picture must reach every edge, so its fullest cell there is filled.
                inks = tables.shares[1:-1, 1:-1, 1:][edge]
                place, colour = np.unravel_index(inks.argmax(), inks.shape)
                first = np.arange(cells.size).reshape(cells.shape)[edge][place]
                cells.flat[[first, mirrors[first]]] = colour + 1
                cost += tuning.EMPTY_EDGE
        shares = tables.shares[1:-1, 1:-1]
        cost += tuning.BREAK * self._joiner.join(cells, shares, mirrors, ys, xs)
        return self._framed(cells, float(cost), mirrors, ys, xs)

    def _ink_beyond(self, ys: Floats, xs: Floats) -> float:
        """How many pixels of the picture lie outside a grid."""
        beyond = 0.0
        for lines, before in zip((ys, xs), self._ink_before, strict=True):
            first, last = np.interp((lines[0], lines[-1]), np.arange(len(before), dtype=float), before)
            beyond += first + before[-1] - last
        return beyond

    def _lines_along(self, axis: int) -> list[Floats]:
        """The sets of grid lines across one axis, those that lie best on the rendering's edges first."""
        start, end = self._box[1 - axis], self._box[3 - axis]
        exact = (end - start) / self.cell
        counts = {max(1, int(exact + 0.15)), max(1, int(exact + 0.85))}
        if self._mirror == axis:  # Only an odd count has a middle cell, and only an even one a middle line.
            counts |= {count for count in (min(counts) - 1, max(counts) + 1) if abs(count - exact) < 1.01 and count}
        counts = {self._most[axis]} if exact > self._most[axis] - 1e-6 else {min(n, self._most[axis]) for n in counts}
        moves = tuning.BOLD_SHIFTS if self.rendering.boldness else tuning.SHIFTS
        shifts = [(move, move) for move in moves] if self._mirror == axis else list(product(moves, moves))
        count, before, after = np.array([(n, *shift) for n in sorted(counts) for shift in shifts]).T
        reach = min(self.cell, (end - start) / 4)
        first = start - before * reach
        step = (end + after * reach - first) / count

        labels = self.rendering.labels if axis == 0 else self.rendering.labels.T
        # A long straight edge gains far more from a grid line than the scattered steps of a curve do.
        edges = (labels[1:] != labels[:-1]).sum(1) ** 1.5
        phase = (np.arange(1, len(labels)) - first[:, None]) / step[:, None]
        blur = (np.abs(phase - phase.round()) * edges).sum(1) / max(edges.sum(), 1)
        stretch = np.abs(np.log(step / self.cell))
        order = np.argsort(blur + 0.3 * stretch + 9 * np.maximum(0, stretch - tuning.MOST_STRETCH), kind="stable")
        return [first[n] + step[n] * np.arange(count[n] + 1) for n in order[:12]]


def _mirror_axis(labels: Labels, cell: float) -> int | None:
    """1 if the left mirrors the right, 0 if the top mirrors the bottom. A highlight or a wink may differ."""
    near_edge = dilate(edges_of(pad(labels))[1:-1, 1:-1], cell / 8)
    for axis in (1, 0):
        unlike = labels != np.flip(labels, axis)
        if unlike.sum() < 0.35 * near_edge.sum() and (unlike & ~near_edge).sum() < 0.025 * labels.size:
            return axis
    return None
