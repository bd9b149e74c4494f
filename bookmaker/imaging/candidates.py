"""What all kinds of picture share. Each proposes candidates, and here they are made fair and scored."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from bookmaker.colours import hard_to_tell_apart
from bookmaker.errors import BookmakerError
from bookmaker.imaging.arrays import Floats, Integers, Labels
from bookmaker.imaging.options import Conversion
from bookmaker.notices import Notice
from bookmaker.puzzle import LEVELS, Cell, CellValue, Level, Logic, Puzzle, as_grid
from bookmaker.solver.explain.grade import grade
from bookmaker.solver.explain.measures import MOST_COPIED, copied, is_copying, is_mirrored
from bookmaker.solver.repair.changes import PROOF_EFFORT
from bookmaker.solver.repair.fair import Means, make_fair
from bookmaker.solver.verdict import judge

UNFAIR = "no fair puzzle could be made of this picture without spoiling it."
_STARTER_LOSS = 1.5  # of score, times their share of the cells
_COPYING_LOSS = 2.0  # more than any look can make up for
_COPIED_LOSS, _FREELY_COPIED = 0.1, 0.5  # for each share of the cells that is copied, beyond this one
_MIRROR_LOSS = 0.01  # Any more would prefer a lopsided grid of a symmetric picture.
_CLOSE_INKS_LOSS = 0.05
_NOTICED_SHARE = 0.015  # of the cells, beyond which a repair is mentioned


class Miss(NamedTuple):
    """How far a puzzle is from a level. The less, the nearer."""

    levels: int
    lean: float  # its difficulty, below 0 where it is too easy


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """A grid that is proposed for a picture. It need not be fair yet."""

    cells: Labels
    colors: tuple[str, ...]
    likeness: float = 1  # as a `Conversion` has it
    bonus: float = 0  # for how it looks, in ways that only its proposer can judge
    is_ours: bool = True  # else the user chose how it is to be, whatever that is like to solve
    changed: tuple[Cell, ...] = ()
    starters: tuple[CellValue, ...] = ()

    def made_fair(
        self, means: Means, prices: Callable[[], Floats] | None = None, mirrors: Integers | None = None
    ) -> Self | None:
        if (fair := make_fair(self.cells, len(self.colors), means, prices, mirrors)) is None:
            return None
        return replace(self, cells=fair.cells, changed=(*self.changed, *fair.changed), starters=fair.starters)

    @property
    def looks(self) -> float:
        return self.likeness + self.bonus - _STARTER_LOSS * len(self.starters) / self.cells.size

    @cached_property
    def copied(self) -> float:
        return copied(self.cells)

    @cached_property
    def is_copying(self) -> bool:
        return self.is_ours and self.copied > MOST_COPIED and is_copying(self.cells)

    @cached_property
    def score(self) -> float:
        """Its looks, less whatever spoils the solving. Of two candidates for one picture, the higher is kept."""
        if not self.is_ours:
            return self.looks
        return (
            self.looks
            - _COPYING_LOSS * self.is_copying
            - _COPIED_LOSS * max(0, self.copied - _FREELY_COPIED)
            - _MIRROR_LOSS * is_mirrored(self.cells)
            - _CLOSE_INKS_LOSS * hard_to_tell_apart(self.colors)
        )

    def miss(self, level: Level, logic: Logic) -> Miss:
        """An unfair grid is further off than any other."""
        puzzle = self.puzzle()
        verdict = judge(puzzle, logic=logic, effort=PROOF_EFFORT)
        if verdict.verdict != "unique":
            return Miss(len(LEVELS), 0)
        difficulty = grade(puzzle, verdict)
        levels = LEVELS.index(difficulty.level) - LEVELS.index(level)
        return Miss(abs(levels), np.sign(levels) * difficulty.score)

    def puzzle(self) -> Puzzle:
        return Puzzle.from_grid(self.cells.tolist(), colors=self.colors, starters=self.starters)

    def conversion(self, *notices: Notice, model: str = "") -> Conversion:
        """Without any colour that was too scarce to win a cell."""
        used = np.flatnonzero(np.bincount(self.cells.ravel())[1:]) + 1
        if not used.size:
            raise BookmakerError(
                "these settings leave no cell filled. Change 'threshold' or 'invert'.", code="nothing-filled"
            )
        cells = as_grid(np.searchsorted(used, self.cells, side="right").tolist())
        if len(self.changed) > max(2, _NOTICED_SHARE * self.cells.size):
            notices += (Notice("repaired", {"changed": len(self.changed)}),)
        return Conversion(
            cells=cells,
            colors=tuple(self.colors[place - 1] for place in used),
            changed=self.changed,
            likeness=round(self.likeness, 3),
            starters=tuple((row, column, cells[row][column]) for row, column, _ in self.starters),
            notices=notices,
            model=model,
        )
