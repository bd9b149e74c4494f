"""Why clues have no solution, as data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from bookmaker.puzzle import Clue
from bookmaker.solver.results import Step

Slip = Literal["typo", "missing", "repeated", "extra", "starter"]


@dataclass(frozen=True)
class Suspect:
    """A slip that may have been made, in a row or a column.

    - "typo": its clue is wrong, and `clue` gives a solution, if one was found.
    - "missing": a line was skipped, and `clue` belongs before the one that is now at this place.
    - "repeated", "extra": the line is one too many, as a copy of the one before it or not.
    - "starter": the starter cell at this row and column is wrong.
    """

    row: int | None
    column: int | None
    clue: Clue | None
    code: Slip = "typo"


@dataclass(frozen=True)
class Failure:
    """Why clues have no solution: after these `steps`, the broken line cannot be completed.

    No line is named if line logic stalls first, or if `no_clue_is_wrong`. Correcting any one suspect is enough, unless
    it `needs_all`.
    """

    steps: tuple[Step, ...] = ()
    broken_row: int | None = None
    broken_column: int | None = None
    suspects: tuple[Suspect, ...] = ()  # likeliest first
    needs_all: bool = False

    @property
    def no_clue_is_wrong(self) -> bool:
        """Whether the likeliest slip is no typo. A clue that seems too long, or totals that differ, follow from it."""
        return bool(self.suspects) and self.suspects[0].code != "typo"
