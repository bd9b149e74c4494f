"""What the solver returns. Nothing here loads the compiler."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from bookmaker.puzzle import Cell, CellValue, Grid, Level, Logic, Run

Outcome = Literal["unique", "multiple", "none", "unknown"]
Technique = Literal[
    "empty-line",
    "finished-line",
    "exact-fit",
    "overlap",
    "anchor",
    "unreachable",
    "colour",
    "placements",
    "probe",
    "search",
]
Span = tuple[int, int]  # the first and last place along a line, from 0


@dataclass(frozen=True)
class Verdict:
    """How many solutions a puzzle has.

    `logic` is the least that solves it, and None unless it is unique. `open_cells` are those that line logic
    leaves open. `seconds` is the time taken to reach the verdict.
    """

    verdict: Outcome
    logic: Logic | None = None
    solution: Grid | None = None
    other_solution: Grid | None = None
    open_cells: tuple[Cell, ...] = ()
    seconds: float = 0.0

    @property
    def differing_cells(self) -> tuple[Cell, ...]:
        """Where the two solutions differ, if there are two."""
        one, other = self.solution, self.other_solution
        if one is None or other is None:
            return ()
        return tuple((row, column) for row, column in self.open_cells if one[row][column] != other[row][column])


@dataclass(frozen=True)
class Difficulty:
    """`level` and `score` weigh its work with its tightest moments; `length` is the number of steps."""

    level: Level
    score: float
    length: int


@dataclass(frozen=True)
class Step:
    """One move. A move on one line has a `row` or a `column`; a probe or a search has neither.

    `cells` are those that it settles, and `ruled_out` the values that it takes from cells that stay open.
    The other fields are the numbers of its reason, and `rule` says which of the technique's arguments it is.
    """

    technique: Technique
    row: int | None = None
    column: int | None = None
    cells: tuple[CellValue, ...] = ()
    ruled_out: tuple[CellValue, ...] = ()
    rule: str = ""
    runs: tuple[Run, ...] = ()  # the runs that the argument is about
    run_index: int = 0  # the place of the first of them in the clue
    span: Span | None = None  # where they must lie
    block: Span | None = None  # the filled cells that the argument starts from
    number: int = 0  # a slack or a length, as the rule has it
    backwards: bool = False  # whether the argument starts from the line's far end
    colors: tuple[int, ...] = ()  # those that a `colour` step rules out
    tried: CellValue | None = None  # what a probe supposes
    broken_row: int | None = None  # the line that then cannot be completed
    broken_column: int | None = None
    premises: tuple[Step, ...] = ()  # of a visible step: those that rule out the values that it needs gone, in order

    @property
    def rests_on_crossing_lines(self) -> bool:
        """Whether it has premises, and each can be read straight off a line that crosses its own."""
        if self.row is not None:
            return bool(self.premises) and all(premise.column is not None for premise in self.premises)
        return self.column is not None and bool(self.premises) and all(each.row is not None for each in self.premises)


@dataclass(frozen=True)
class Hint:
    """A nudge: a line to look at, all the cells that it settles, and which cells are `known` by then, row by row.

    Exactly one of `row` and `column` is set. `given` holds the values that the lines crossing it must first rule out.
    """

    technique: Technique
    row: int | None
    column: int | None
    cells: tuple[CellValue, ...]
    known: tuple[tuple[bool, ...], ...]
    given: tuple[CellValue, ...] = ()
