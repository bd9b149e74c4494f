"""How large a puzzle's cells, clues and clue bands are. Measure first, place second."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations

from bookmaker.colours import hard_to_tell_apart
from bookmaker.drawing.fonts import CLUE_FONT, Font, load_font
from bookmaker.drawing.shapes import Box
from bookmaker.puzzle import Puzzle, Run
from bookmaker.units import MM

# One for each colour that needs one. None of them can be taken for a digit.
LETTERS = "acdefhkmnprstuvwxyzACEFHKMNPRTUW"
HEAVY_EVERY = 5
EMPTY_LINE = Run(0, 0)  # printed as a 0

# In ems of the clues, but for the first. Less of any gives larger cells, and numbers that are harder to cross off.
_CLUE_TO_CELL = 0.68  # a clue's size in points is about twice the cell's in millimetres
_CLUE_PADDING = 0.3  # the least that is kept clear around the widest number
_PACKED_PADDING = 0.52  # between two packed numbers, so that 1 1 is never read as 11
_LEAST_PACKED_SLOT = 0.92
_COLUMN_SLOT = 1.25
STACKED_LETTER = 0.85  # what a letter under its number adds to a column's slot
NUMBER_GAP = 0.3  # between the grid and its row and column numbers

CUTTING_ROOM = (26.0, 9.0)  # points, right of and below a grid that is cut out


@dataclass(frozen=True, kw_only=True)
class PuzzleStyle:
    """Lengths are points. A shade is a share of black ink, from 0 to 1."""

    font: Font = field(default_factory=lambda: load_font(CLUE_FONT))
    least_cell: float = 3.2 * MM
    most_cell: float = 9 * MM
    least_clue: float = 7
    most_clue: float = 14
    line: float = 0.75
    heavy_line: float = 1.5
    line_shade: float = 1
    guide_shade: float = 0.35  # of the lines between clues
    clue_shade: float = 0  # behind every other clue
    answer_shade: float = 1
    black_ink: bool = False  # colours are then told by letters alone
    shade_letters: bool = False  # colours that are hard to tell apart get letters on their patches
    packed: bool = False  # each number takes only the room that it needs, and not that of the widest
    numbered: bool = False  # every fifth row and column
    cut_out: bool = False  # the border is a cutting line

    def uses_letters(self, puzzle: Puzzle) -> bool:
        """In place of colour."""
        return self.black_ink and puzzle.in_color

    def letters(self, colours: tuple[str, ...]) -> tuple[str, ...]:
        """What follows the numbers of each colour: its letter, or nothing."""
        if self.black_ink and len(colours) > 1:
            return tuple(LETTERS[: len(colours)])
        return _shade_letters(colours) if self.shade_letters else ("",) * len(colours)

    def labels(self, puzzle: Puzzle) -> dict[Run, str]:
        """What is printed for each run that occurs."""
        letters = self.letters(puzzle.colors)
        runs: set[Run] = set().union(*puzzle.rows, *puzzle.columns)
        return {EMPTY_LINE: "0"} | {run: f"{run.length}{letters[run.color - 1]}" for run in runs}

    def is_stacked(self, label: str) -> bool:
        """Whether its letter goes under its number in a column's clue, which keeps the columns narrow."""
        return self.packed and not self.black_ink and len(label) > 2 and label[-1].isalpha()


@lru_cache(maxsize=1024)
def _shade_letters(colours: tuple[str, ...]) -> tuple[str, ...]:
    """Only the shades that can be confused get one."""
    alike = {colour for pair in combinations(colours, 2) if hard_to_tell_apart(pair) for colour in pair}
    letters = iter(LETTERS)
    return tuple(next(letters) if colour in alike else "" for colour in colours)


@dataclass(frozen=True)
class Measures:
    """One puzzle, or some of its columns, at one cell size. Its boxes count from the top left of its drawing."""

    cell: float
    clue_size: float
    box: Box  # the cells and the clues
    grid: Box  # the cells alone
    width: float
    height: float
    columns: range
    row_slots: Mapping[Run, float] = field(default_factory=dict)  # the width of each number, if rows have clues
    column_slots: Mapping[Run, float] = field(default_factory=dict)  # likewise the height
    number_size: float = 0  # of the row and column numbers, if there are any

    def cell_box(self, row: int, column: int, length: int = 1) -> Box:
        left = self.grid.left + (column - self.columns.start) * self.cell
        return Box(left, self.grid.top + row * self.cell, length * self.cell, self.cell)


class Ruler:
    """Measures one puzzle in one style, at any cell size."""

    def __init__(self, puzzle: Puzzle, style: PuzzleStyle) -> None:
        self._puzzle, self._style = puzzle, style
        self._edge = max(style.heavy_line, style.line) / 2
        labels = style.labels(puzzle)
        ems = {run: _ems(style.font, label) for run, label in labels.items()}
        stacked = {run for run, label in labels.items() if style.is_stacked(label)}
        self._row_ems = max(ems[run] for run in {EMPTY_LINE}.union(*puzzle.rows))
        self._column_ems = max(
            _ems(style.font, labels[run][:-1]) if run in stacked else ems[run]
            for run in {EMPTY_LINE}.union(*puzzle.columns)
        )
        # Patches show where a number ends, so they need less paper between them.
        padding = _CLUE_PADDING if puzzle.in_color and not style.black_ink else _PACKED_PADDING
        self._packed_slots = {run: max(each + padding, _LEAST_PACKED_SLOT) for run, each in ems.items()}
        self._column_slots = {run: _COLUMN_SLOT + STACKED_LETTER * (run in stacked) for run in ems}
        self._most_runs = max(1, *map(len, puzzle.rows))
        self._packed_band = _longest(puzzle.rows, self._packed_slots) if style.packed else 0
        self._column_band = (
            _longest(puzzle.columns, self._column_slots)
            if stacked
            else _COLUMN_SLOT * max(1, *map(len, puzzle.columns))
        )
        self._number_ems = _ems(style.font, "0" * len(str(max(puzzle.width, puzzle.height)))) + NUMBER_GAP + 0.1

    @property
    def least_cell(self) -> float:
        """The smallest cell that is allowed, and that holds the smallest clue allowed."""
        return max(self._style.least_cell, self._style.least_clue * max(self._column_ems + _CLUE_PADDING, _COLUMN_SLOT))

    def at(self, cell: float, columns: range | None = None) -> Measures:
        """Columns that do not start at the first have no row clues, and row numbers on both sides."""
        columns = columns or range(self._puzzle.width)
        size, edge = self._clue_size(cell), self._edge
        left, top, right, bottom = self._margins(size, columns.start)
        grid = Box(left, top, len(columns) * cell, self._puzzle.height * cell)
        start = left if columns.start else edge
        slot = self._row_slot(size)
        row_slots = {run: size * ems if self._style.packed else slot for run, ems in self._packed_slots.items()}
        return Measures(
            cell,
            size,
            Box(start, edge, grid.right - start, grid.bottom - edge),
            grid,
            grid.right + right,
            grid.bottom + bottom,
            columns,
            {} if columns.start else row_slots,
            {run: size * ems for run, ems in self._column_slots.items()},
            self._number_size(size),
        )

    def largest_within(self, width: float, height: float) -> Measures | None:
        """The largest that fits, up to the style's comfortable cell. None if even the least cell is too large."""
        whole = range(self._puzzle.width)
        cell = self._largest(lambda cell: self._fits(cell, whole, width, height))
        return self.at(cell) if cell else None

    def exactly(self, cell: float, width: float, height: float) -> Measures | None:
        """With cells of just this size, if they hold the clues and fit."""
        is_possible = cell >= self.least_cell and self._fits(cell, range(self._puzzle.width), width, height)
        return self.at(cell) if is_possible else None

    def largest_in_two(self, width: float, height: float) -> tuple[Measures, Measures] | None:
        """Likewise in two such rooms, split at the heavy line that gives the largest cells and the most even halves."""
        end = self._puzzle.width
        splits = [(range(split), range(split, end)) for split in range(HEAVY_EVERY, end, HEAVY_EVERY)]

        def fitting(cell: float) -> list[tuple[range, range]]:
            return [halves for halves in splits if all(self._fits(cell, half, width, height) for half in halves)]

        if not (cell := self._largest(fitting)):
            return None
        options = [(self.at(cell, left), self.at(cell, right)) for left, right in fitting(cell)]
        return min(options, key=lambda halves: abs(halves[0].width - halves[1].width))

    def _largest(self, fits: Callable[[float], object]) -> float:
        low, high = self.least_cell, max(self._style.most_cell, self.least_cell)
        if not fits(low):
            return 0
        if fits(high):
            return high
        while high - low > 0.02:
            middle = (low + high) / 2
            low, high = (middle, high) if fits(middle) else (low, middle)
        return low

    def _fits(self, cell: float, columns: range, width: float, height: float) -> bool:
        left, top, right, bottom = self._margins(self._clue_size(cell), columns.start)
        return left + len(columns) * cell + right <= width and top + self._puzzle.height * cell + bottom <= height

    def _clue_size(self, cell: float) -> float:
        size = min(cell * _CLUE_TO_CELL, cell / (self._column_ems + 1.8 * _CLUE_PADDING), self._style.most_clue)
        return max(round(size, 1), self._style.least_clue)

    def _row_slot(self, size: float) -> float:
        return size * max(self._row_ems + _CLUE_PADDING * (1.5 if size > self._style.least_clue else 1.2), 1.1)

    def _number_size(self, size: float) -> float:
        """Smaller than the clues, so that no one takes them for clues."""
        return max(self._style.least_clue, min(round(0.75 * size, 1), 10)) if self._style.numbered else 0

    def _margins(self, size: float, first_column: int) -> tuple[float, float, float, float]:
        """The room around the cells: left, top, right and bottom."""
        style, edge, number = self._style, self._edge, self._number_size(size)
        right, bottom = edge + number * self._number_ems, edge + number * (NUMBER_GAP + 1)
        band = size * self._packed_band if style.packed else self._most_runs * self._row_slot(size)
        left = right if first_column else band + 2 * edge
        if style.cut_out:
            right, bottom = max(right, CUTTING_ROOM[0]), max(bottom, CUTTING_ROOM[1])
        return left, size * self._column_band + 2 * edge, right, bottom


@lru_cache(maxsize=4096)
def _ems(font: Font, label: str) -> float:
    return font.width(label, 1)


def _longest(clues: tuple[tuple[Run, ...], ...], slots: Mapping[Run, float]) -> float:
    return max([sum(map(slots.__getitem__, clue or (EMPTY_LINE,))) for clue in clues])


def measure_grid(width: int, height: int, style: PuzzleStyle, cell: float) -> Measures:
    """The measures of a grid with no clues, as in the answer key."""
    edge = style.line / 2
    grid = Box(edge, edge, width * cell, height * cell)
    return Measures(cell, _plain_size(style, cell), grid, grid, grid.right + edge, grid.bottom + edge, range(width))


def measure_with_room(puzzle: Puzzle, style: PuzzleStyle, cell: float, slots: tuple[int, int]) -> Measures:
    """The measures of a puzzle with this many slots, each a cell large, to its left and above it."""
    edge = max(style.heavy_line, style.line) / 2
    left, top = (count and count * cell + edge for count in slots)
    grid = Box(edge + left, edge + top, puzzle.width * cell, puzzle.height * cell)
    box = Box(edge, edge, left + grid.width, top + grid.height)
    rows, columns = (dict.fromkeys(style.labels(puzzle) if count else (), cell) for count in slots)
    size = _plain_size(style, cell)
    return Measures(cell, size, box, grid, grid.right + edge, grid.bottom + edge, range(puzzle.width), rows, columns)


def _plain_size(style: PuzzleStyle, cell: float) -> float:
    return max(style.least_clue, round(cell * _CLUE_TO_CELL, 1))
