"""The hints chapter: maps that say where to look, and then, set apart, the cells that are to be found there.

A map shows which cells are settled and not what they hold, so a solver can match it and still not see the picture.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from bookmaker.colours import grey
from bookmaker.drawing.shapes import Box, Boxes, Lines, outline
from bookmaker.drawing.text import longest_word
from bookmaker.manuscript import Manuscript, Proved
from bookmaker.pages.blocks import END, MIDDLE, RULE, START, Block, column, label, lines, painted, paragraph, row, rows
from bookmaker.pages.design import QUIET, Design, Page
from bookmaker.pages.flow import chapter, column_width, continued
from bookmaker.puzzle import CellValue, Puzzle
from bookmaker.solver.explain.hints import TIGHT_POINTS, hints
from bookmaker.solver.results import Hint
from bookmaker.wording.colours import colour_names
from bookmaker.wording.phrases import Phrases
from bookmaker.wording.ranges import as_ranges

_LEAST_MAP, _MOST_MAP = 35, 54  # points a side
_MAP_GAP = 5
_SETTLED = grey(0.3)
_POINTER, _OVERHANG = 1.2, 2.5  # the pen that marks a line, and how far that reaches past the map
_TRIALS = ("probe", "search")
_BEFORE_NUMBER = re.compile(r"(?<=[^\W\d]) (?=\d)")  # no line ends between "row" and "7"


def hint_pages(manuscript: Manuscript, design: Design) -> list[Page]:
    setter, say = _Setter(manuscript, design), design.say
    found = [(proved, own) for proved in manuscript.puzzles if (own := hints(proved.puzzle, proved.verdict))]
    maps = [setter.where_to_look(*each) for each in found]
    cells = [block for each in found for block in setter.cells(*each)]
    lead = paragraph(say("hints.lead", cells=say("hints.cells")), design.small, design.width)
    pour = partial(chapter, say("hints.title"), design=design, columns=setter.columns, lead=lead)

    def opening(width: float, above: float = 2 * design.em) -> list[Block]:
        return [
            paragraph(say("hints.cells"), design.heading, width).spaced(above, keep=True),
            paragraph(say("hints.cells-lead"), design.small, width).spaced(0.4 * design.em, keep=True),
        ]

    in_one_flow = pour([*maps, *opening(setter.width), *cells])
    if setter.columns == 1 or not found:
        return in_one_flow
    # The cells give answers away, so they stand below all maps, or else head a column, unless that costs a page.
    across = column([*opening(design.width), Block(0, 0.6 * design.em)])
    apart = continued(pour(maps, nearly_empty=0), across, cells, design, setter.columns)
    in_a_new_column = pour([*maps, *opening(setter.width, design.height), *cells])
    return min(apart, in_a_new_column, in_one_flow, key=len)


class _Setter:
    """Sets each puzzle's two entries, in as many columns as have room for its maps side by side."""

    def __init__(self, manuscript: Manuscript, design: Design) -> None:
        self._say, self._style = design.say, design.small
        self._bold = design.strong.sized(design.small.size)
        self._indent = self._bold.width(self._bold.widest_number(len(str(len(manuscript.puzzles)))))
        longest = max(max(proved.puzzle.width, proved.puzzle.height) for proved in manuscript.puzzles)
        widest = self._style.widest_number(len(str(longest)))
        self._name = max(self._style.width(self._say(f"hints.{way}-short", number=widest)) for way in ("row", "column"))

        def slot(columns: int) -> float:
            return (column_width(design, columns) + _MAP_GAP) / TIGHT_POINTS - _MAP_GAP

        self.columns = max(each for each in (1, 2, 3) if each == 1 or slot(each) >= max(_LEAST_MAP, self._name))
        self.width = column_width(design, self.columns)
        self._slot = max(self._name, min(slot(self.columns), max(_MOST_MAP, 4.5 * self._style.size)))

    def where_to_look(self, proved: Proved, found: Sequence[Hint]) -> Block:
        puzzle, size, (first, *later) = proved.puzzle, self._style.size, found
        start = "hints.start" if all(puzzle.rows + puzzle.columns) else "hints.start-after-empty"
        number = label(str(proved.number), self._bold).linked(proved.mark("heading"))
        words = column(self._lines(self._say(start, line=_line(first, self._say)), number.width + 0.6 * size))
        maps = rows([self._captioned(hint) for hint in later], self.width, gap=_MAP_GAP, down=START)
        entry = column([row([number, words], gap=0.6 * size), *maps], gap=1)
        return entry.marked(proved.mark("hint")).spaced(size)

    def cells(self, proved: Proved, found: Sequence[Hint]) -> list[Block]:
        """Line by line, as a large puzzle's may be longer than a column."""
        gap, blocks = 0.5 * self._style.size, list[Block]()
        number = label(str(proved.number), self._bold).linked(proved.mark("heading")).within(self._indent, END)
        margin = self._indent + self._name + 2 * gap
        for hint in found:
            name = label(_line(hint, self._say, "-short"), self._style.coloured(QUIET)).within(self._name, START)
            first, *rest = self._lines(_gives(hint, proved.puzzle, self._say), margin)
            blocks.append(row([Block(self._indent, 0) if blocks else number, name, first], gap=gap))
            blocks += [row([Block(margin, 0), line]) for line in rest]
        return [block.spaced(0 if at else gap, keep=at < len(blocks) - 1) for at, block in enumerate(blocks)]

    def _lines(self, text: str, margin: float) -> list[Block]:
        width, joined = self.width - margin, _BEFORE_NUMBER.sub("\xa0", text)
        return lines(joined if longest_word(joined, self._style) <= width else text, self._style, width, leading=0)

    def _captioned(self, hint: Hint) -> Block:
        parts = [_map(hint, self._slot), label(_line(hint, self._say, "-short"), self._style)]
        if hint.technique in _TRIALS:
            cell = self._say("hints.try", number=hint.cells[0][1] + 1)
            parts.append(paragraph(cell, self._style, self._slot, MIDDLE, leading=0))
        return column(parts, MIDDLE, width=self._slot)


def _map(hint: Hint, side: float) -> Block:
    down, across = len(hint.known), len(hint.known[0])
    cell = (side - 2 * _OVERHANG) / max(across, down)
    grid = Box(_OVERHANG, _OVERHANG, across * cell, down * cell)
    settled = []
    for y, line in enumerate(hint.known):
        left = grid.left
        for is_known, run in groupby(line):
            width = len(list(run)) * cell
            settled += [Box(left, grid.top + y * cell, width, cell)] * is_known
            left += width
    reach = grid.inset(_POINTER / 2 - _OVERHANG)
    top, left = (_OVERHANG + (place + 0.5) * cell for place in hint.cells[0][:2])
    pointer = (left, reach.top, left, reach.bottom) if hint.row is None else (reach.left, top, reach.right, top)
    shapes = Boxes(settled, _SETTLED), Lines(outline(grid), RULE, QUIET), Lines([pointer], _POINTER)
    return painted(grid.right + _OVERHANG, grid.bottom + _OVERHANG, *shapes)


def _line(hint: Hint, say: Phrases, form: str = "") -> str:
    row, column, _ = hint.cells[0]
    way, place = ("column", column) if hint.row is None else ("row", row)
    return say(f"hints.{way}{form}", number=place + 1)


def _gives(hint: Hint, puzzle: Puzzle, say: Phrases) -> str:
    names = colour_names(puzzle.colors, say)

    def phrases(cells: Sequence[CellValue], empty: str, filled: str, many: str = "") -> str:
        """One for the cells of each value, with the background last."""
        said = []
        for value in sorted({cell[2] for cell in cells}, key=lambda value: (not value, value)):
            numbers = [1 + (row if hint.row is None else column) for row, column, own in cells if own == value]
            key = f"hints.{filled if value else empty}{many * (len(numbers) > 1)}"
            said.append(say(key, cells=as_ranges(numbers), colour=names[value - 1]))
        return "; ".join(said)

    reasons = [say("hints.given", facts=phrases(hint.given, "not-empty", "not-colour", "-many"))] * bool(hint.given)
    reasons += [say(f"hints.{hint.technique}")] if hint.technique in _TRIALS else []
    cells = phrases(hint.cells, "to-cross", "to-colour" if puzzle.in_color else "to-fill")
    return f"{cells}. {' '.join(reasons)}" if reasons else cells
