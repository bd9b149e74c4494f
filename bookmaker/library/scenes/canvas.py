"""A picture that is being put together. Painting gives a new one, so that a part that spoils it is simply not kept."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from bookmaker.colours import hard_to_tell_apart
from bookmaker.solver.repair.fair import Means, make_fair
from bookmaker.solver.repair.prices import Cells

SIDE = 112  # room for the largest subject, and for props to be brought up to it from any side
FAR = 4  # cells
INKS = {
    "k": "#000000",
    "r": "#d8242a",
    "a": "#f58220",
    "y": "#fbd91e",
    "g": "#2e9e45",
    "b": "#2f8fdd",
    "v": "#7b3fa0",
    "p": "#f48fb8",
    "n": "#7a4a26",
}


class Stamp(NamedTuple):
    cells: Cells
    colours: tuple[str, ...]  # the canvas's, and any that it adds


class Area(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def around(self, other: Area) -> Area:
        return Area(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    @classmethod
    def of(cls, cells: Cells, left: int, top: int) -> Area:
        return cls(left, top, left + cells.shape[1], top + cells.shape[0])


@dataclass(frozen=True)
class Canvas:
    cells: Cells
    frame: Area
    colours: tuple[str, ...]
    most_colours: int

    @classmethod
    def of(cls, cells: Cells, colours: tuple[str, ...], most_colours: int) -> Canvas:
        left, top = (SIDE - cells.shape[1]) // 2, (SIDE - cells.shape[0]) // 2
        blank = cls(np.zeros((SIDE, SIDE), np.uint8), Area.of(cells, left, top), colours, most_colours)
        return blank.painted(Stamp(cells, colours), left, top)

    @property
    def picture(self) -> Cells:
        return self.cells[self.frame.top : self.frame.bottom, self.frame.left : self.frame.right]

    @property
    def is_fair(self) -> bool:
        return make_fair(self.picture, len(self.colours), Means()) is not None

    @cached_property
    def clearance(self) -> NDArray[np.uint8]:
        """For each cell, how many steps it is from any ink, up to `FAR`. A step may go across a corner."""
        left, top, right, bottom = self.frame
        around = np.s_[max(0, top - FAR) : bottom + FAR, max(0, left - FAR) : right + FAR]
        near, steps = self.cells[around] > 0, np.full(self.cells.shape, FAR, np.uint8)
        for _ in range(FAR):
            steps[around] -= near
            for lines in (near, near.T):
                lines[1:] |= lines[:-1]
                lines[:-1] |= lines[1:]
        return steps

    def is_clear(self, cells: Cells, left: int, top: int, gap: int) -> bool:
        """Whether so much paper would stay between these cells and all that is painted."""
        under = self.clearance[top : top + cells.shape[0], left : left + cells.shape[1]]
        return under.shape == cells.shape and not (under[cells > 0] <= gap).any()

    def places(self, cells: Cells, within: Area, gap: int) -> list[list[int]]:
        """Each top and left at which they would lie within the area, and be clear."""
        blocked = self.clearance[within.top : within.bottom, within.left : within.right] <= gap
        if within.height < cells.shape[0] or within.width < cells.shape[1]:
            return []
        is_free = ~sliding_window_view(blocked, cells.shape)[..., cells > 0].any(axis=-1)
        places: list[list[int]] = np.add(np.argwhere(is_free), (within.top, within.left)).tolist()
        return places

    def painted(self, stamp: Stamp, left: int, top: int) -> Canvas:
        cells, own = self.cells.copy(), Area.of(stamp.cells, left, top)
        np.copyto(cells[own.top : own.bottom, own.left : own.right], stamp.cells, where=stamp.cells > 0)
        return replace(self, cells=cells, frame=self.frame.around(own), colours=stamp.colours)

    def stamp(self, rows: Sequence[str], ink: str, *, flipped: bool = False) -> Stamp | None:
        """In its own inks, or else as a silhouette in one. None if the puzzle has no room for even that."""
        found = _stamp(tuple(rows), ink, self.colours, self.most_colours)
        return found._replace(cells=found.cells[:, ::-1]) if found and flipped else found


def cropped(cells: Cells) -> Cells:
    rows, columns = np.nonzero(cells)
    return cells[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


@lru_cache(maxsize=4096)
def _stamp(rows: tuple[str, ...], ink: str, colours: tuple[str, ...], most: int) -> Stamp | None:
    """A capital is a colour that a picture in one ink leaves as paper."""
    marks = sorted(set().union(*rows) - {"."})
    in_colour = {mark: INKS[ink if mark == "#" else mark.lower()] for mark in marks}
    silhouette = {mark: INKS[ink] if most > 1 else colours[0] for mark in marks if not mark.isupper()}
    for inks in (in_colour, silhouette)[most == 1 :]:
        palette, values = list(colours), {}
        for mark, colour in inks.items():
            alike = next((each for each in palette if hard_to_tell_apart([each, colour])), None)
            palette += [] if alike else [colour]
            values[mark] = palette.index(alike or colour) + 1
        if len(palette) <= most:
            return Stamp(np.array([[values.get(mark, 0) for mark in row] for row in rows], np.uint8), tuple(palette))
    return None
