"""The book's own pictures, as the cover shows them: always whole, and dark on light, so that they can be recognised."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass, replace

from bookmaker.colours import BLACK, WHITE, mixed
from bookmaker.drawing.curves import rectangle
from bookmaker.drawing.fonts import Font
from bookmaker.drawing.measures import PuzzleStyle, Ruler
from bookmaker.drawing.puzzle import draw_puzzle
from bookmaker.drawing.shapes import Box, Boxes, Curve
from bookmaker.manuscript import Proved
from bookmaker.pages.blocks import Block, compose, drawn, painted
from bookmaker.puzzle import Grid, Puzzle, clue_of

_LEAST_RUNS = 1.8  # in a line, on average, of a picture with some detail
_PICTURE = "picture"  # the mark of each, in a block


@dataclass(frozen=True)
class Showpiece:
    cells: Grid
    colours: tuple[str, ...]
    puzzle: Puzzle | None  # a whole mosaic has no clues

    @property
    def in_colour(self) -> bool:
        return self.colours != (BLACK,)

    @property
    def is_lump(self) -> bool:
        """A bare silhouette, which has little charm when it is drawn large."""
        lines = [*self.cells, *zip(*self.cells, strict=True)]
        return sum(len(clue_of(line)) for line in lines) < _LEAST_RUNS * len(lines)

    def picture(self, width: float, height: float, ink: str, *, joint: float = 0) -> Block:
        """`ink` stands for black. `joint` is the share of a cell that is left open between two."""
        across, down = len(self.cells[0]), len(self.cells)
        side = min(width / across, height / down)
        return painted(across * side, down * side, *self._boxes(side, ink, joint)).marked(_PICTURE)

    def curves(self, size: float, ink: str) -> list[Curve]:
        """Around the origin, so that they can be turned."""
        across, down = len(self.cells[0]), len(self.cells)
        side = size / max(across, down)
        return [
            Curve([rectangle(box.moved(-across * side / 2, -down * side / 2)) for box in each.boxes], each.colour)
            for each in self._boxes(side, ink, 0)
        ]

    def _boxes(self, side: float, ink: str, joint: float) -> list[Boxes]:
        boxes = defaultdict(list)
        for y, line in enumerate(self.cells):
            for x, value in enumerate(line):
                if value:
                    boxes[value].append(Box(x * side, y * side, side, side).inset(joint * side / 2))
        colours = self._inked(ink)
        return [Boxes(own, colours[value - 1]) for value, own in boxes.items()]

    def in_circle(self, size: float, ink: str) -> Block:
        """As large as keeps its farthest cell inside a circle of this width."""
        across, down = len(self.cells[0]), len(self.cells)
        filled = [(x, y) for y, line in enumerate(self.cells) for x, value in enumerate(line) if value]
        reaches = (math.hypot(abs(x + 0.5 - across / 2) + 0.5, abs(y + 0.5 - down / 2) + 0.5) for x, y in filled)
        cell = size / max(2 * max(reaches, default=0), across, down)
        return self.picture(across * cell, down * cell, ink, joint=0.07 * (cell > 7))

    def solved(self, width: float, height: float, ink: str, font: Font) -> Block | None:
        """With its grid and clues, which tell a buyer what kind of puzzle this is. None if they would be too small."""
        if not self.puzzle:
            return None
        # Clues in full colour would run together with the picture, and dark lines would hide it in a thumbnail.
        tints = tuple(mixed(colour, WHITE, 0.8) for colour in self.colours) if self.in_colour else (ink,)
        puzzle = replace(self.puzzle, colors=tints, starters=())
        plain = PuzzleStyle(font=font, least_cell=1, most_cell=60, most_clue=36, heavy_line=1, line_shade=0.4)
        for style in (plain, replace(plain, packed=True)):
            if measures := Ruler(puzzle, style).largest_within(width, height):
                grid, empty = measures.grid, drawn(draw_puzzle(puzzle, style, measures))
                picture = self.picture(grid.width, grid.height, ink)
                return compose(empty.width, empty.height, [(picture, grid.left, grid.top), (empty, 0, 0)])
        return None

    def _inked(self, ink: str) -> tuple[str, ...]:
        return self.colours if self.in_colour else (ink,)


def count_pictures(block: Block) -> int:
    return sum(name == _PICTURE for name, _ in block.marks)


def showpiece(proved: Proved) -> Showpiece:
    """A tile alone shows nothing, so its mosaic stands for it."""
    if proved.tile:
        return Showpiece(proved.tile.mosaic.cells, proved.tile.mosaic.colors, None)
    return Showpiece(proved.solution, proved.puzzle.colors, proved.puzzle)
