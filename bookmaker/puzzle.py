"""The core types.

A *run* is one block of cells of one colour, a *clue* is a line's runs, and a *line* is a row or a column.
A cell is 0 for the background, else its colour's place in the palette, from 1. Black and white is a palette of one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from itertools import chain, groupby, pairwise
from typing import Any, Literal, NamedTuple, get_args

from bookmaker.colours import BLACK, parse_colour
from bookmaker.errors import BookmakerError, Problem
from bookmaker.limits import MOST_CELLS_A_SIDE, MOST_COLOURS

Logic = Literal["line", "probe", "search"]
Level = Literal["easy", "medium", "hard", "expert"]
LOGICS: tuple[Logic, ...] = get_args(Logic)
LEVELS: tuple[Level, ...] = get_args(Level)
BLACK_AND_WHITE = (BLACK,)
_LINES_REMEMBERED = 8192  # A puzzle is checked again each time that it is made or read back.


class Run(NamedTuple):
    length: int
    color: int = 1


Clue = tuple[Run, ...]
Grid = tuple[tuple[int, ...], ...]
Cell = tuple[int, int]  # row and column, from 0
CellValue = tuple[int, int, int]  # row, column and value
_run = lru_cache(maxsize=_LINES_REMEMBERED)(Run)  # Finding one is quicker than making one.


def clue_of(line: Iterable[int]) -> Clue:
    """
    >>> [tuple(run) for run in clue_of([1, 1, 0, 1, 2])]
    [(2, 1), (1, 1), (1, 2)]
    """
    return _clue_of(tuple(line))


@lru_cache(maxsize=_LINES_REMEMBERED)
def _clue_of(line: tuple[int, ...]) -> Clue:
    return tuple([_run(len(list(run)), int(colour)) for colour, run in groupby(line) if colour])


@lru_cache(maxsize=_LINES_REMEMBERED)
def cells_needed(clue: Clue) -> int:
    """The length of the shortest line that holds the clue."""
    # Runs of different colours may touch, so only a repeated colour costs a gap.
    return sum(run.length for run in clue) + sum(one.color == other.color for one, other in pairwise(clue))


def as_grid(cells: Iterable[Iterable[int]]) -> Grid:
    return tuple(map(_as_line, map(tuple, cells)))


@lru_cache(maxsize=_LINES_REMEMBERED)
def _as_line(cells: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(int, cells))


def check_size(width: int, height: int) -> None:
    if min(width, height) < 1:
        raise BookmakerError("a puzzle needs at least one row and one column.")
    if max(width, height) > MOST_CELLS_A_SIDE:
        raise BookmakerError(f"{width}x{height} is over the limit of {MOST_CELLS_A_SIDE} cells a side.")


class Clues(NamedTuple):
    """Clues as they were typed, which may not make a puzzle."""

    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]
    colors: tuple[str, ...] = BLACK_AND_WHITE
    starters: tuple[CellValue, ...] = ()


class ClueError(BookmakerError):
    """Clues that cannot belong together: their totals differ, or one is too long for its line."""

    clues: Clues

    def holding(self, clues: Clues) -> ClueError:
        self.clues = clues
        return self

    def at(self, source: object, line: int | None = None) -> ClueError:
        return ClueError(self.problems, source=source, line=line).holding(self.clues)


@dataclass(frozen=True)
class Puzzle:
    """A puzzle is its clues. Making one checks that they could belong together, not that they have a solution.

    A clue may be given as plain lists: `[2, 1]`, or `[[2, 1], [1, 2]]` with colours.
    `answer` is the picture that its author had in mind, if known. It fits the clues, and proves nothing more.
    `starters` are cells that are printed to begin with: each a row, a column and its value.
    """

    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]
    _: KW_ONLY
    colors: tuple[str, ...] = BLACK_AND_WHITE
    title: str = ""
    author: str = ""
    copyright: str = ""
    answer: Grid | None = None
    starters: tuple[CellValue, ...] = ()

    def __post_init__(self) -> None:
        plain = {
            "rows": tuple(map(_as_clue, self.rows)),
            "columns": tuple(map(_as_clue, self.columns)),
            "colors": tuple(map(parse_colour, self.colors)),
            "answer": None if self.answer is None else as_grid(self.answer),
            "starters": tuple(sorted({(int(row), int(column), int(value)) for row, column, value in self.starters})),
        }
        for name, value in plain.items():
            object.__setattr__(self, name, value)
        check_size(self.width, self.height)
        if len(self.colors) > MOST_COLOURS:
            raise BookmakerError(f"{len(self.colors)} colours are over the limit of {MOST_COLOURS}.")
        if problems := [*self._unknown_runs()]:
            raise BookmakerError(problems)
        if problems := [*self._unequal_totals(), *self._long_clues()]:
            starters = () if any(self._wrong_starters(None)) else self.starters
            raise ClueError(problems).holding(Clues(self.rows, self.columns, self.colors, starters))
        if self.answer is not None and not self.is_solved_by(self.answer):
            raise BookmakerError("the stored answer does not fit the clues. Correct one of them, or remove the answer.")
        if problems := [*self._wrong_starters(self.answer)]:
            raise BookmakerError(problems)

    @classmethod
    def from_grid(
        cls,
        cells: Iterable[Iterable[int]],
        *,
        colors: Sequence[str] = BLACK_AND_WHITE,
        title: str = "",
        author: str = "",
        copyright: str = "",
        starters: Iterable[CellValue] = (),
    ) -> Puzzle:
        """The puzzle whose answer is this picture."""
        grid = as_grid(cells)
        for number, row in enumerate(grid, 1):
            if len(row) != len(grid[0]):
                raise BookmakerError(f"row {number} has {len(row)} cells, but row 1 has {len(grid[0])}.")
        rows, columns = tuple(map(clue_of, grid)), tuple(map(clue_of, zip(*grid, strict=True)))
        credits = {"title": title, "author": author, "copyright": copyright}
        return cls(rows, columns, colors=tuple(colors), answer=grid, starters=tuple(starters), **credits)

    def titled(self, title: str) -> Puzzle:
        """The same puzzle, which need not be checked again."""
        object.__setattr__(puzzle := copy(self), "title", title)
        return puzzle

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def in_color(self) -> bool:
        return len(self.colors) > 1

    def is_solved_by(self, cells: Grid) -> bool:
        return (
            all(len(row) == self.width for row in cells)
            and tuple(map(clue_of, cells)) == self.rows
            and tuple(map(_clue_of, zip(*cells, strict=True))) == self.columns
        )

    def _unknown_runs(self) -> Iterable[Problem]:
        for length, colour in sorted(set().union(*self.rows, *self.columns)):
            if length < 1:
                yield Problem(f"a run cannot be {length} cells long.")
            elif not 1 <= colour <= len(self.colors):
                yield Problem(f"a run has colour {colour}, but the palette's are numbered 1 to {len(self.colors)}.")

    def _wrong_starters(self, answer: Grid | None) -> Iterable[Problem]:
        values = {(row, column): value for row, column, value in self.starters}
        for row, column, value in self.starters:
            name = f"the starter cell at row {row + 1}, column {column + 1}"
            if not (0 <= row < self.height and 0 <= column < self.width):
                yield Problem(f"{name} lies outside the grid.")
            elif not 0 <= value <= len(self.colors):
                yield Problem(f"{name} has colour {value}, but the palette's are numbered 1 to {len(self.colors)}.")
            elif value != values[row, column]:
                yield Problem(f"{name} is given two values.")
            elif answer is not None and answer[row][column] != value:
                yield Problem(f"{name} does not agree with the stored answer.")

    def _unequal_totals(self) -> Iterable[Problem]:
        across, down = totals(self.rows), totals(self.columns)
        for number, colour in enumerate(self.colors, 1):
            if across[number] != down[number]:
                which = f"for colour {colour}, " if self.in_color else ""
                yield Problem(
                    f"{which}the row clues add up to {across[number]} but the column clues to {down[number]}. "
                    "They must be equal, so look for a typo.",
                    code="unequal-totals",
                    values={"colour": colour if self.in_color else "", "across": across[number], "down": down[number]},
                )

    def _long_clues(self) -> Iterable[Problem]:
        for side, clues, size in (("row", self.rows, self.width), ("column", self.columns, self.height)):
            for number, clue in enumerate(clues, 1):
                if (needed := cells_needed(clue)) > size:
                    yield Problem(
                        f"the clue of {side} {number} needs {needed} cells, but the {side} has {size}.",
                        code="long-clue",
                        values={"side": side, "number": number, "needed": needed, "size": size},
                    )


def _as_clue(runs: Iterable[Any]) -> Clue:
    clue = tuple([run if type(run) is Run else Run(*run) if isinstance(run, Iterable) else Run(run) for run in runs])
    return () if clue == ((0, 1),) else clue


def totals(clues: Iterable[Clue]) -> Counter[int]:
    """How many cells of each colour the clues ask for."""
    cells: Counter[int] = Counter()
    for (length, colour), times in Counter(chain.from_iterable(clues)).items():
        cells[colour] += length * times
    return cells
