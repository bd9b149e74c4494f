"""Trace a photograph's edges and creases as long strokes, and draw them one cell wide.

A stroke starts where the contrast is highest and follows its crest both ways, until it fades, turns sharply or meets
another. Contrast counts for more where the model sees one part end and another begin, and for less within a part, so
the edge of an ear beats that of a shadow.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from bookmaker.imaging.arrays import Floats, Integers, Mask
from bookmaker.imaging.photo.sketch import tuning
from bookmaker.imaging.photo.sketch.planes import blurred, resized

_FINE = 0.55  # cells: the blur through which edges are seen
_STRAIGHT = 0.75  # the cosine of the sharpest turn in one step


class Stroke(NamedTuple):
    points: Floats  # down and across, as shares of the height and the width
    contrast: float
    is_light: bool = False  # a highlight, which can only be drawn on black

    def cells(self, shape: tuple[int, ...]) -> Integers:
        """Rows and columns, in order. The corner of each step is left out, as it would thicken the line."""
        path: list[list[int]] = []
        for cell in np.floor(self.points * shape).astype(int).clip(0, np.subtract(shape, 1)).tolist():
            if cell in path[-1:]:
                continue
            if len(path) > 1 and max(abs(cell[0] - path[-2][0]), abs(cell[1] - path[-2][1])) <= 1:
                path.pop()
            if cell not in path[-1:]:
                path.append(cell)
        return np.array(path)


class Crests(NamedTuple):
    contrast: Floats
    across: Floats  # the angle at right angles to each


def find_strokes(light: Floats, flat: Floats, features: Floats, wanted: Floats) -> list[Stroke]:
    """The best first. `flat` is Lab without texture, and `features` has one vector for each of the model's patches."""
    patch = light.shape[0] / features.shape[0] / tuning.CELL
    planes = [resized(plane, light.shape) for plane in np.moveaxis(features, 2, 0)]
    xx, xy, yy = _tensor(planes, 0.3) * (patch / 0.3) ** 2
    found = []
    for (contrast, across), weight, is_light in (
        (steps(flat), 0.6, False),
        (_creases(light), 1, False),
        (_creases(-light), 0.5, True),
    ):
        cos, sin = np.cos(across), np.sin(across)
        change = np.sqrt((xx * cos**2 + 2 * xy * cos * sin + yy * sin**2).clip(0))
        contrast = contrast * weight * wanted * (change / tuning.NEW_PART).clip(0.3, 2)
        for path in _traced(Crests(contrast, across)):
            along = contrast[tuple(path.round().astype(int).T)].clip(0, tuning.SURE_STROKE)
            points = ndimage.gaussian_filter1d(path, tuning.CELL, axis=0, mode="nearest") + 0.5
            found.append(Stroke(points / light.shape, float(along.mean()), is_light))
    return sorted(found, key=lambda stroke: -stroke.contrast * len(stroke.points))


def steps(lab: Floats) -> Crests:
    """Where one colour gives way to another."""
    xx, xy, yy = (blurred(each, 0.3) for each in _tensor(list(np.moveaxis(lab, 2, 0)), _FINE))
    return Crests(2.5 * np.sqrt(np.hypot(xx - yy, 2 * xy)), np.arctan2(2 * xy, xx - yy) / 2)


def _tensor(planes: list[Floats], cells: float) -> Floats:
    down, across = (np.array([blurred(plane, cells, order) for plane in planes]) for order in ((1, 0), (0, 1)))
    return np.asarray(np.sum([across * across, across * down, down * down], axis=1))


def _creases(light: Floats) -> Crests:
    """Thin dark lines. A spot curves both ways, and is none."""
    xx, xy, yy = (2.6 * blurred(light, _FINE, order) for order in ((0, 2), (1, 1), (2, 0)))
    uneven = np.hypot(xx - yy, 2 * xy)
    return Crests(np.minimum((xx + yy + uneven) / 2, uneven).clip(0), np.arctan2(2 * xy, xx - yy) / 2)


def _traced(crests: Crests) -> Iterator[Floats]:
    """Each path is of rows and columns, a pixel apart."""
    contrast, normal = crests.contrast, np.array([np.sin(crests.across), np.cos(crests.across)])
    ahead, behind = (
        ndimage.map_coordinates(contrast, np.indices(contrast.shape) + side * normal, order=1, mode="nearest")
        for side in (1, -1)
    )
    to_crest = ((ahead - behind) / (2 * np.maximum(2 * contrast - ahead - behind, 0.01))).clip(-0.6, 0.6)
    field = np.dstack([*normal, 0.6 * to_crest])
    starts = np.argwhere((contrast >= np.maximum(ahead, behind)) & (contrast > 1.5 * tuning.FAINTEST))
    is_open = contrast >= tuning.FAINTEST
    for y, x in starts[np.argsort(-contrast[tuple(starts.T)], kind="stable")].tolist():
        if is_open[y, x]:
            back, forth = (list(_followed(field, is_open, y, x, way)) for way in (-1, 1))
            path = np.array([*back[::-1], (y, x), *forth], float)
            for row, column in path.round().astype(int).tolist():
                is_open[max(0, row - 1) : row + 2, max(0, column - 1) : column + 2] = False
            if len(path) >= 3 * tuning.CELL:
                yield path


def _followed(field: Floats, is_open: Mask, y: float, x: float, way: int) -> Iterator[tuple[float, float]]:
    (rows, columns), start = is_open.shape, (y, x)
    sin, cos, _ = field[round(y), round(x)].tolist()
    down, across = way * cos, -way * sin
    for step in range(rows + columns):
        y, x = y + down, x + across
        if not (0.5 <= y <= rows - 1.5 and 0.5 <= x <= columns - 1.5 and is_open[round(y), round(x)]):
            return
        sin, cos, to_crest = field[round(y), round(x)].tolist()
        turn = cos * down - sin * across
        if abs(turn) < _STRAIGHT:
            return
        down, across = (cos, -sin) if turn > 0 else (-cos, sin)
        y, x = y + sin * to_crest, x + cos * to_crest
        yield y, x
        if step > 4 * tuning.CELL and abs(y - start[0]) + abs(x - start[1]) < 1.5:
            return
