"""Pages of some use, for where a book needs a page and has nothing to put on it."""

from __future__ import annotations

from bookmaker.drawing.measures import measure_with_room
from bookmaker.drawing.puzzle import draw_blank
from bookmaker.drawing.text import shortened
from bookmaker.pages.blocks import MIDDLE, Block, column, drawn, label, paragraph, rule
from bookmaker.pages.design import FAINT, QUIET, Design, Page
from bookmaker.pages.looks.chapter_headings import chapter_heading
from bookmaker.puzzle import Puzzle
from bookmaker.units import MM

_CLUE_SLOTS = 4
_LINE_SPACING = 9 * MM


def notes_page(design: Design) -> Page:
    top = _heading("book.notes", design)
    count = int((design.height - top.height) / (_LINE_SPACING + 1))
    lines = [rule(design.width, colour=FAINT).spaced(_LINE_SPACING)] * count
    return Page(column([top, *lines]), _head("book.notes", design), is_filler=True)


def blank_grid_page(design: Design) -> Page:
    words = paragraph(design.say("book.draw-text"), design.body.coloured(QUIET), design.width)
    top = column([_heading("book.draw", design), words], gap=0.6 * design.em)
    room = design.width - 5, design.height - top.height - design.em - 5
    cell = max(6 * MM, design.puzzle_style.least_cell)
    width, height = (min(30, int(side / cell - _CLUE_SLOTS) // 5 * 5) for side in room)
    if min(width, height) < 5:
        return notes_page(design)
    cell = min(room[0] / (width + _CLUE_SLOTS), room[1] / (height + _CLUE_SLOTS))
    measures = measure_with_room(
        Puzzle(((),) * height, ((),) * width), design.puzzle_style, cell, (_CLUE_SLOTS, _CLUE_SLOTS)
    )
    grid = drawn(draw_blank(height, design.puzzle_style, measures))
    content = column([top, grid.within(design.width, MIDDLE, room[1] + 5, 0.4)], gap=design.em)
    return Page(content, _head("book.draw", design), is_filler=True)


def _head(key: str, design: Design) -> str:
    """Under a chapter's own heading, a running one would be one too many."""
    return design.say(key) * (design.look.chapter == "rule")


def _heading(key: str, design: Design) -> Block:
    if design.look.chapter != "rule":
        return chapter_heading(design.say(key), design, design.width)
    style = design.display.sized(design.em + 9)
    return column([label(shortened(design.say(key), style, design.width), style), rule(design.width).spaced(3)])
