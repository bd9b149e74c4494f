"""Where each puzzle and its answer were printed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from bookmaker.drawing.shapes import Box
from bookmaker.manuscript import Proved
from bookmaker.pages.design import Design
from bookmaker.pages.interior import Interior
from bookmaker.pages.sheets import Spot, find_marks
from bookmaker.units import MM


class Half(NamedTuple):
    """What one page shows of a puzzle: all of it, unless it is a spread. Boxes count from the page's top left."""

    page: int
    box: Box  # the cells with their clues
    grid: Box
    columns: int


@dataclass(frozen=True)
class Location:
    parts: tuple[Half, ...]  # the left page first
    answer: Spot | None

    @property
    def cell(self) -> float:
        """In millimetres."""
        return self.parts[0].grid.width / self.parts[0].columns / MM


def locations(interior: Interior, design: Design) -> dict[int, Location]:
    """By the puzzles' numbers."""
    marks = find_marks(interior.pages, design) | find_marks(interior.answers, design)

    def location(proved: Proved) -> Location:
        parts = []
        for half in ("", "right-"):
            if grid := marks.get(proved.mark(f"{half}grid")):
                columns = round(grid.box.width / grid.box.height * proved.puzzle.height)
                parts.append(Half(grid.page, marks[proved.mark(f"{half}box")].box, grid.box, columns))
        return Location(tuple(parts), marks.get(proved.mark("answer")))

    return {proved.number: location(proved) for proved in interior.manuscript.puzzles}
