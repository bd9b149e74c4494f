"""Read a finished book as its buyer will: solve the printed clues and starters, and compare with the printed answer.

Only where things are is told. What they say comes from the PDF, through a reader that had no part in writing it.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from bookmaker.colours import BLACK
from bookmaker.drawing.shapes import Box
from bookmaker.errors import BookmakerError
from bookmaker.preflight.pdf_page import PdfPage, PrintedWord
from bookmaker.puzzle import CellValue, Clue, Grid, Puzzle, Run, as_grid
from bookmaker.render.pdfium import open_pdf
from bookmaker.solver.verdict import judge

Pixel = tuple[int, ...]
_PIXELS_A_CELL = 5
_PIXELS_A_STARTER = 14  # enough to see the paper between a cross and the lines
_CLEAR_OF_A_CROSS = 0.22  # of a cell, down from the middle of its top edge
_SAME_COLOUR = 3  # the most by which a channel of one ink differs between two renderings
_WHITE: Pixel = (255, 255, 255)
_CLUE = re.compile("([0-9]{1,3})([a-zA-Z]?)")


@dataclass(frozen=True, kw_only=True)
class Whereabouts:
    """Where one puzzle is. Pages count from 1, and boxes from the page's top left."""

    number: int
    height: int
    parts: Sequence[tuple[int, Box, Box, int]]  # from the left: a page, the cells with clues, the cells, how many wide
    answer: tuple[int, Box] | None  # its page and its grid
    on_patches: bool  # its clues stand on patches of their colour
    starters: int  # how many to expect
    by_line_logic: bool  # as its page promises


class _Area(NamedTuple):
    """A grid on a page."""

    printed: Whereabouts
    page: int
    box: Box
    grid: Box
    columns: int

    @property
    def cell(self) -> float:
        return self.grid.width / self.columns


@dataclass
class _Reading:
    """What has been read of one puzzle so far."""

    rows: list[Clue] = field(default_factory=list)
    columns: list[Clue] = field(default_factory=list)
    starters: list[CellValue] = field(default_factory=list)
    inks: list[tuple[Pixel, str]] = field(default_factory=list)  # each colour's patch and letter, if it has them
    fault: str = ""
    solution: Grid | None = None

    @property
    def letters(self) -> list[str]:
        return [letter for _, letter in self.inks]


def read_back(book: bytes, key: bytes, printed: Sequence[Whereabouts], *, effort: int | None = None) -> list[str]:
    """What is wrong with the book, if anything. `key` is the file with the answers, which may be the book."""
    readings: dict[int, _Reading] = defaultdict(_Reading)
    for page, area in _by_page(book, [_Area(each, *part) for each in printed for part in each.parts]):
        reading = readings[area.printed.number]
        try:
            _read_question(page, area, reading)
        except BookmakerError as error:
            reading.fault = f"its printed clues are wrong: {error.problems[0]}"
    answers = []
    for each in printed:
        reading = readings[each.number]
        reading.fault = reading.fault or _misalignment(each) or _solve(reading, each, effort)
        if each.answer and not reading.fault:
            answers.append(_Area(each, each.answer[0], each.answer[1], each.answer[1], len(reading.columns)))
    for page, area in _by_page(key, answers):
        reading = readings[area.printed.number]
        if as_grid(_read_cells(page, area, reading).tolist()) != reading.solution:
            reading.fault = "its printed answer is not the solution of its printed clues."
    return [f"puzzle {number}: {reading.fault}" for number, reading in sorted(readings.items()) if reading.fault]


def _by_page(data: bytes, areas: list[_Area]) -> Iterator[tuple[PdfPage, _Area]]:
    """A page is opened once for all that stand on it."""
    if areas:
        with open_pdf(data) as document:
            for number, group in groupby(sorted(areas, key=lambda area: area.page), lambda area: area.page):
                own = list(group)
                with closing(document[number - 1]) as opened:
                    page = PdfPage(opened, max(map(_scale, own)))
                    if any(area.printed.on_patches and area.box != area.grid for area in own):
                        page.hide_text()
                    yield from ((page, area) for area in own)


def _scale(area: _Area) -> float:
    return (_PIXELS_A_STARTER if area.printed.starters and area.box != area.grid else _PIXELS_A_CELL) / area.cell


def _misalignment(printed: Whereabouts) -> str:
    tops, heights = zip(*((grid.top, grid.height) for _, _, grid, _ in printed.parts), strict=True)
    return "the rows of its two pages do not line up." if max(np.ptp(tops), np.ptp(heights)) > 0.05 else ""


def _solve(reading: _Reading, printed: Whereabouts, effort: int | None) -> str:
    """Note the solution, or else say what is wrong."""
    if len(reading.starters) != printed.starters:
        return f"{len(reading.starters)} of its starter cells are printed, and it has {printed.starters}."
    try:
        colours = (BLACK,) * max(1, len(reading.inks))
        puzzle = Puzzle(tuple(reading.rows), tuple(reading.columns), colors=colours, starters=tuple(reading.starters))
    except BookmakerError as error:
        return f"its printed clues are wrong: {error.problems[0]}"
    verdict = judge(puzzle, effort=effort)
    if verdict.verdict != "unique":
        return "its printed clues do not have just one solution."
    if printed.by_line_logic and verdict.logic != "line":
        return "its printed clues cannot be solved one line at a time."
    reading.solution = verdict.solution
    return ""


def _read_question(page: PdfPage, area: _Area, reading: _Reading) -> None:
    box, grid, cell = area.box, area.grid, area.cell
    rows: dict[int, list[PrintedWord]] = defaultdict(list)
    columns: dict[int, list[PrintedWord]] = defaultdict(list)
    left, top, right, bottom = grid.left, grid.top, grid.right, grid.bottom
    for word in page.words:
        if box.left < word.x < left and top < word.y < bottom:
            rows[int((word.y - top) / cell)].append(word)
        elif box.top < word.y < top and left < word.x < right:
            columns[int((word.x - left) / cell)].append(word)

    def clue(words: list[PrintedWord]) -> Clue:
        if [word.text for word in words] == ["0"]:
            return ()
        if not words:
            raise BookmakerError("a line has no clue.")
        runs = []
        for word in _with_letters(words):
            if not (number := _CLUE.fullmatch(word.text)):
                raise BookmakerError(f"'{word.text}' is not a number.")
            ink = tuple(page.pixels(word.x, word.y).tolist()) if area.printed.on_patches else (), number[2]
            if ink not in reading.inks:
                reading.inks.append(ink)
            runs.append(Run(int(number[1]), reading.inks.index(ink) + 1))
        return tuple(runs)

    first = len(reading.columns)
    if not first:
        reading.rows = [clue(sorted(rows[line], key=lambda word: word.x)) for line in range(area.printed.height)]
    reading.columns += [clue(sorted(columns[line], key=lambda word: word.y)) for line in range(area.columns)]
    if area.printed.starters:
        cells = _read_cells(page, area, reading, _CLEAR_OF_A_CROSS)
        inked = _is_inked(_sample(page, area, 0.5))
        reading.starters += [(y, first + x, cells[y, x]) for y, x in np.argwhere((cells != 0) | inked)]


def _with_letters(words: list[PrintedWord]) -> list[PrintedWord]:
    """In a narrow column, a letter stands under its number."""
    joined: list[PrintedWord] = []
    for word in words:
        if joined and word.text.isalpha():
            joined[-1] = joined[-1]._replace(text=joined[-1].text + word.text)
        else:
            joined.append(word)
    return joined


def _read_cells(page: PdfPage, area: _Area, reading: _Reading, down: float = 0.5) -> Any:
    """The value of each filled cell. One of an ink that no clue has is -1."""
    grid, cell, letters = area.grid, area.cell, reading.letters
    cells = np.zeros((area.printed.height, area.columns), int)
    if any(letters) and not area.printed.on_patches:
        for text, x, y in page.words:
            if grid.left < x < grid.right and grid.top < y < grid.bottom:
                value = letters.index(text) + 1 if text in letters else -1
                cells[int((y - grid.top) / cell), int((x - grid.left) / cell)] = value
        return cells
    seen = _sample(page, area, down)
    cells[_is_inked(seen)] = -1 if area.printed.on_patches else 1
    if area.printed.on_patches and reading.inks:
        distances = np.abs(seen[:, :, None] - np.array([patch for patch, _ in reading.inks])).max(axis=3)
        cells = np.where((cells != 0) & (distances.min(axis=2) <= _SAME_COLOUR), distances.argmin(axis=2) + 1, cells)
    return cells


def _sample(page: PdfPage, area: _Area, down: float) -> Any:
    """One pixel of each cell, halfway across it and this far down."""
    xs = area.grid.left + area.cell * (np.arange(area.columns) + 0.5)
    ys = area.grid.top + area.cell * (np.arange(area.printed.height) + down)
    return page.pixels(*np.meshgrid(xs, ys))


def _is_inked(pixels: Any) -> Any:
    return np.abs(pixels - _WHITE).max(axis=2) > _SAME_COLOUR
