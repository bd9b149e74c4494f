"""How large a puzzle's cells, clues and clue bands are. Measure first, place second."""

from __future__ import annotations

from dataclasses import dataclass, field

from bookmaker.drawing.fonts import CLUE_FONT, Font, load_font
from bookmaker.drawing.shapes import Box
from bookmaker.puzzle import Puzzle, Run
from bookmaker.units import MM

# One for each colour on black ink. None of them can be taken for a digit.
LETTERS = "acdefhkmnprstuvwxyzACEFHKMNPRTUW"

_CLUE_TO_CELL = 0.68  # a clue's size in points is about twice the cell's in millimetres
_CLUE_PADDING = 0.3  # the least ems kept clear around the widest number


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
    black_ink: bool = False  # colours are then told by letters

    def label(self, puzzle: Puzzle, run: Run) -> str:
        return f"{run.length}{LETTERS[run.color - 1]}" if self.uses_letters(puzzle) else str(run.length)

    def uses_letters(self, puzzle: Puzzle) -> bool:
        return self.black_ink and puzzle.in_color


@dataclass(frozen=True)
class Measures:
    """One puzzle at one cell size. Its boxes count from the top left of its drawing."""

    cell: float
    clue_size: float
    row_slot: float  # the width of each number of a row's clue
    column_slot: float  # the height of each number of a column's clue
    box: Box  # the cells and the clues
    grid: Box  # the cells alone

    @property
    def width(self) -> float:
        return self.box.right + self.box.left

    @property
    def height(self) -> float:
        return self.box.bottom + self.box.top

    def cell_box(self, row: int, column: int, length: int = 1) -> Box:
        return Box(self.grid.left + column * self.cell, self.grid.top + row * self.cell, length * self.cell, self.cell)

    def row_slot_box(self, row: int, from_grid: int) -> Box:
        left = self.grid.left - self._gap - (from_grid + 1) * self.row_slot
        return Box(left, self.grid.top + row * self.cell, self.row_slot, self.cell)

    def column_slot_box(self, column: int, from_grid: int) -> Box:
        top = self.grid.top - self._gap - (from_grid + 1) * self.column_slot
        return Box(self.grid.left + column * self.cell, top, self.cell, self.column_slot)

    @property
    def _gap(self) -> float:
        return self.box.left


class Ruler:
    """Measures one puzzle in one style, at any cell size."""

    def __init__(self, puzzle: Puzzle, style: PuzzleStyle) -> None:
        self._puzzle, self._style = puzzle, style
        self._row_slots = max(1, *map(len, puzzle.rows))
        self._column_slots = max(1, *map(len, puzzle.columns))
        self._row_ems, self._column_ems = (
            max(style.font.width(label, 1) for label in {"0", *(style.label(puzzle, run) for run in runs)})
            for runs in (set().union(*puzzle.rows), set().union(*puzzle.columns))
        )

    @property
    def least_cell(self) -> float:
        """The smallest cell that is allowed, and that holds the smallest clue allowed."""
        return max(self._style.least_cell, self._style.least_clue * max(self._column_ems + _CLUE_PADDING, 1.25))

    def at(self, cell: float) -> Measures:
        style = self._style
        size = min(cell * _CLUE_TO_CELL, cell / (self._column_ems + 1.8 * _CLUE_PADDING), style.most_clue)
        size = max(round(size, 1), style.least_clue)
        row_slot = size * max(self._row_ems + _CLUE_PADDING * (1.5 if size > style.least_clue else 1.2), 1.1)
        column_slot = size * 1.25
        edge = max(style.heavy_line, style.line) / 2
        left, top = self._row_slots * row_slot + edge, self._column_slots * column_slot + edge
        grid = Box(edge + left, edge + top, self._puzzle.width * cell, self._puzzle.height * cell)
        return Measures(cell, size, row_slot, column_slot, Box(edge, edge, left + grid.width, top + grid.height), grid)

    def largest_within(self, width: float, height: float) -> Measures | None:
        """The largest that fits, up to the style's comfortable cell. None if even the least cell is too large."""
        low, high = self.least_cell, max(self._style.most_cell, self.least_cell)

        def fits(cell: float) -> bool:
            measures = self.at(cell)
            return measures.width <= width and measures.height <= height

        if not fits(low):
            return None
        if fits(high):
            return self.at(high)
        while high - low > 0.02:
            middle = (low + high) / 2
            low, high = (middle, high) if fits(middle) else (low, middle)
        return self.at(low)


def measure_grid(width: int, height: int, style: PuzzleStyle, cell: float) -> Measures:
    """The measures of a grid with no clues, as in the answer key."""
    edge = style.line / 2
    grid = Box(edge, edge, width * cell, height * cell)
    return Measures(cell, max(style.least_clue, round(cell * _CLUE_TO_CELL, 1)), 0, 0, grid, grid)


def measure_with_room(width: int, height: int, style: PuzzleStyle, cell: float, slots: tuple[int, int]) -> Measures:
    """The measures of a grid with this many slots, each a cell large, to its left and above it."""
    edge = max(style.heavy_line, style.line) / 2
    left, top = (count and count * cell + edge for count in slots)
    grid = Box(edge + left, edge + top, width * cell, height * cell)
    size = max(style.least_clue, round(cell * _CLUE_TO_CELL, 1))
    return Measures(cell, size, cell, cell * bool(top), Box(edge, edge, left + grid.width, top + grid.height), grid)
