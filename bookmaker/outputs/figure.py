"""One puzzle as a drawing that stands alone, with the shade letters and the colour key that a book prints."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from bookmaker.drawing.measures import Measures, PuzzleStyle
from bookmaker.drawing.puzzle import draw_puzzle
from bookmaker.drawing.shapes import Drawing, Placed
from bookmaker.manuscript import Proved
from bookmaker.pages.blocks import MIDDLE, column, drawn
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.capacity import Capacity, capacity_of
from bookmaker.pages.puzzles.notes import Notes
from bookmaker.puzzle import Grid, Puzzle
from bookmaker.render.margin import merged
from bookmaker.spec.document import Document
from bookmaker.spec.loading import book_from

_LEAST_NOTES_WIDTH = 16  # ems


def capacity_for(proved: Proved, design: Design) -> Capacity:
    return capacity_of(design).varied(spread=False, is_tile=proved.tile is not None)


def book_figure(proved: Proved, design: Design, cells: Grid | None = None) -> Drawing:
    style, notes = capacity_for(proved, design).best_way(proved.puzzle, proved.logic)
    notes = notes._replace(remarks=()) if cells else notes
    return with_notes(proved.puzzle, replace(style, numbered=False, cut_out=False), None, notes, design, cells)


def lone_figure(puzzle: Puzzle, cells: Grid | None) -> Drawing:
    """Of a puzzle that is in no book."""
    _, notes = capacity_of(_plain_design()).best_way(puzzle, "line")
    style = PuzzleStyle(shade_letters=True)
    return with_notes(puzzle, style, None, notes._replace(remarks=()), _plain_design(), cells)


def with_notes(
    puzzle: Puzzle, style: PuzzleStyle, measures: Measures | None, notes: Notes, design: Design, cells: Grid | None
) -> Drawing:
    figure = draw_puzzle(puzzle, style, measures, cells=cells)
    width = max(figure.width, min(design.width, _LEAST_NOTES_WIDTH * design.em))
    whole = column([drawn(figure), capacity_of(design).note_type.set(notes, width)], MIDDLE)
    return merged(whole.width, whole.height, [item for item in whole.items if isinstance(item, Placed)])


@cache
def _plain_design() -> Design:
    return Design(book_from(Document("", {"puzzles": [{"grid": "#"}]}), None))
