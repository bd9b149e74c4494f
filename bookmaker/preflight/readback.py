"""Read a finished book as its buyer will: solve the printed clues, and compare with the printed answer.

Only where things are is told. What they say comes from the PDF, through a reader that had no part in writing it.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
import pypdfium2.raw as raw

from bookmaker.colours import BLACK
from bookmaker.drawing.shapes import Box
from bookmaker.errors import BookmakerError
from bookmaker.puzzle import Grid, Puzzle, Run, as_grid
from bookmaker.render.pdfium import open_pdf
from bookmaker.solver.verdict import judge

Pixel = tuple[int, ...]
_PIXELS_A_CELL = 5
_SAME_COLOUR = 3  # the most by which a channel of one ink differs between two renderings
_WHITE: Pixel = (255, 255, 255)


@dataclass(frozen=True, kw_only=True)
class Printed:
    """Where one puzzle is. Pages count from 1, and boxes from the page's top left."""

    number: int
    width: int
    height: int
    page: int
    box: Box
    grid: Box
    answer: tuple[int, Box] | None  # its page and its grid
    on_patches: bool  # its clues stand on patches of their colour
    lettered: bool  # letters stand for its colours


class _Word(NamedTuple):
    text: str
    x: float
    y: float


class _Clues(NamedTuple):
    puzzle: Puzzle
    inks: list[Pixel | str]  # the patch colour or the letter of each of its colours


def read_back(book: bytes, key: bytes, printed: Sequence[Printed], *, effort: int | None = None) -> list[str]:
    """What is wrong with the book, if anything. `key` is the file with the answers, which may be the book."""
    faults: dict[int, str] = {}
    solved: dict[int, tuple[Grid, list[Pixel | str]]] = {}
    for page, _, each in _by_page(book, [(each.page, each.grid, each) for each in printed]):
        try:
            clues = _read_clues(page, each)
        except BookmakerError as error:
            faults[each.number] = f"its printed clues are wrong: {error.problems[0]}"
            continue
        verdict = judge(clues.puzzle, effort=effort)
        if verdict.verdict == "unique" and verdict.solution:
            solved[each.number] = verdict.solution, clues.inks
        else:
            faults[each.number] = "its printed clues do not have just one solution."
    answered = [(*each.answer, each) for each in printed if each.answer and each.number in solved]
    for page, grid, each in _by_page(key, answered):
        solution, inks = solved[each.number]
        if _read_answer(page, grid, each, inks) != solution:
            faults[each.number] = "its printed answer is not the solution of its printed clues."
    return [f"puzzle {number}: {fault}" for number, fault in sorted(faults.items())]


class _Page:
    def __init__(self, page: Any, least_cell: float) -> None:
        self._page, self._scale = page, max(1, _PIXELS_A_CELL / least_cell)
        self._pixels: Any = None
        self._words: list[_Word] | None = None

    @property
    def words(self) -> list[_Word]:
        if self._words is None:
            self._words = list(self._read_words())
        return self._words

    def pixels(self, xs: Any, ys: Any) -> Any:
        if self._pixels is None:
            self._pixels = (
                self._page.render(scale=self._scale, rev_byteorder=True, draw_annots=False).to_numpy()[..., :3].copy()
            )
        height, width = self._pixels.shape[:2]
        across, down = width / self._page.get_width(), height / self._page.get_height()
        return self._pixels[(np.asarray(ys) * down).astype(int), (np.asarray(xs) * across).astype(int)].astype(int)

    def hide_text(self) -> None:
        """So that the colour under a number can be seen."""
        for place in range(raw.FPDFPage_CountObjects(self._page)):
            raw.FPDFTextObj_SetTextRenderMode(
                raw.FPDFPage_GetObject(self._page, place), raw.FPDF_TEXTRENDERMODE_INVISIBLE
            )

    def _read_words(self) -> Iterator[_Word]:
        text, height, box = self._page.get_textpage(), self._page.get_height(), raw.FS_RECTF()
        word, left, right, top, bottom = "", 0.0, 0.0, 0.0, 0.0
        for place in range(text.count_chars()):
            character = chr(raw.FPDFText_GetUnicode(text.raw, place))
            if character.isspace() or not raw.FPDFText_GetLooseCharBox(text.raw, place, box):
                continue
            if not (
                word and abs(box.left - right) < 0.1 * (top - bottom) and abs(box.top - top) < 0.3 * (top - bottom)
            ):
                if word:
                    yield _Word(word, (left + right) / 2, height - (top + bottom) / 2)
                word, left, top, bottom = "", box.left, box.top, box.bottom
            word, right = word + character, box.right
        if word:
            yield _Word(word, (left + right) / 2, height - (top + bottom) / 2)
        text.close()


def _by_page(data: bytes, places: list[tuple[int, Box, Printed]]) -> Iterator[tuple[_Page, Box, Printed]]:
    """Each puzzle with the page and the grid given for it. A page is opened once for all that stand on it."""
    if places:
        with open_pdf(data) as document:
            for number, group in groupby(places, lambda place: place[0]):
                grids = [(grid, each) for _, grid, each in group]
                with closing(document[number - 1]) as opened:
                    page = _Page(opened, min(grid.width / each.width for grid, each in grids))
                    yield from ((page, grid, each) for grid, each in grids)


def _read_clues(page: _Page, printed: Printed) -> _Clues:
    box, grid, cell = printed.box, printed.grid, printed.grid.width / printed.width
    rows: dict[int, list[_Word]] = defaultdict(list)
    columns: dict[int, list[_Word]] = defaultdict(list)
    for word in page.words:
        if box.left < word.x < grid.left and grid.top < word.y < grid.bottom:
            rows[int((word.y - grid.top) / cell)].append(word)
        elif box.top < word.y < grid.top and grid.left < word.x < grid.right:
            columns[int((word.x - grid.left) / cell)].append(word)
    if printed.on_patches:
        page.hide_text()
    inks: list[Pixel | str] = []

    def clue(words: list[_Word]) -> tuple[Run, ...]:
        if [word.text for word in words] == ["0"]:
            return ()
        runs = []
        for word in words:
            if not (number := re.fullmatch("([0-9]{1,3})([a-zA-Z]?)", word.text)):
                raise BookmakerError(f"'{word.text}' is not a number.")
            ink = tuple(page.pixels(word.x, word.y).tolist()) if printed.on_patches else number[2]
            if ink not in inks:
                inks.append(ink)
            runs.append(Run(int(number[1]), inks.index(ink) + 1))
        if not runs:
            raise BookmakerError("a line has no clue.")
        return tuple(runs)

    across = tuple(clue(sorted(rows[line], key=lambda word: word.x)) for line in range(printed.height))
    down = tuple(clue(sorted(columns[line], key=lambda word: word.y)) for line in range(printed.width))
    return _Clues(Puzzle(across, down, colors=(BLACK,) * max(1, len(inks))), inks)


def _read_answer(page: _Page, grid: Box, printed: Printed, inks: list[Pixel | str]) -> Grid:
    """A cell of an ink that no clue has is -1."""
    cell = grid.width / printed.width
    cells = np.zeros((printed.height, printed.width), int)
    if printed.lettered:
        for text, x, y in page.words:
            if grid.left < x < grid.right and grid.top < y < grid.bottom:
                known = text in inks
                cells[int((y - grid.top) / cell), int((x - grid.left) / cell)] = inks.index(text) + 1 if known else -1
        return as_grid(cells.tolist())
    xs, ys = np.meshgrid(
        grid.left + cell * (np.arange(printed.width) + 0.5), grid.top + cell * (np.arange(printed.height) + 0.5)
    )
    seen = page.pixels(xs, ys)
    cells[np.abs(seen - _WHITE).max(axis=2) > _SAME_COLOUR] = -1 if printed.on_patches else 1
    if printed.on_patches:
        distances = np.abs(seen[:, :, None] - np.array(inks)).max(axis=3)
        cells = np.where((cells != 0) & (distances.min(axis=2) <= _SAME_COLOUR), distances.argmin(axis=2) + 1, cells)
    return as_grid(cells.tolist())
