"""The four marks of a level: one is filled for easy, and all for expert."""

from __future__ import annotations

from collections.abc import Callable

from bookmaker.drawing.curves import disc, moved, polygon, star
from bookmaker.drawing.shapes import Box, Boxes, Contour, Curve, Lines, outline
from bookmaker.pages.blocks import RULE, Block, painted
from bookmaker.pages.design import Design
from bookmaker.pages.looks.trimmings import art
from bookmaker.puzzle import LEVELS, Level

# Each in a square of 2 around the origin, with how large it must be to look as large as a cell.
_MARKS: dict[str, Callable[[], tuple[Contour, float]]] = {
    "diamonds": lambda: (polygon([(0, -1), (0.78, 0), (0, 1), (-0.78, 0)]), 1.25),
    "stars": lambda: (star(0, 0.08, 1.04, 0.52, 5), 1.6),
    "sparkles": lambda: (star(0, 0, 1, 0.42, 4), 1.42),
    "dots": lambda: (disc(0, 0, 1), 0.9),
}


def level_meter(level: Level, side: float, design: Design, *, tight: bool = False) -> Block:
    """`side` is that of a cell. Other marks are larger, unless they must be `tight` and take just the cells' room."""
    if design.look.level_marks == "cells":
        filled = LEVELS.index(level) + 1
        boxes = [Box(place * side * 1.3, 0, side, side).inset(RULE / 2) for place in range(len(LEVELS))]
        frames = Lines([segment for box in boxes for segment in outline(box)], RULE)
        return painted(boxes[-1].right + RULE / 2, side, Boxes(boxes[:filled]), frames)
    ink = design.inks.deep if design.puzzle_style.black_ink else design.inks.bright
    return shaped_marks(design.look.level_marks, level, side, ink, tight=tight)


def shaped_marks(kind: str, level: Level, side: float, ink: str, *, tight: bool = False) -> Block:
    shape, scale = _MARKS[kind]()
    size, filled = side if tight else scale * side, LEVELS.index(level) + 1
    step = max(1.3 * side, 1.04 * size)
    marks = [moved(shape, size / 2 + n * step, size / 2, 0, (size - RULE) / 2.04) for n in range(len(LEVELS))]
    return art(size + (len(LEVELS) - 1) * step, size, Curve(marks[:filled], ink), Curve(marks, ink, RULE))
