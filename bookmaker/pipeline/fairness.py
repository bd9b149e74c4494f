"""The filter: nothing unproved is printed."""

from __future__ import annotations

import threading

from bookmaker.notices import Notice
from bookmaker.puzzle import LOGICS, Cell, Logic, Puzzle
from bookmaker.solver.results import Verdict
from bookmaker.solver.verdict import judge

# Counted in the SAT solver's conflicts, not in seconds, so that a spec gives the same book on every machine.
EFFORT = 300_000
# A puzzle that is rejected either way is searched only to give the reason.
_EFFORT_FOR_A_REASON = 20_000
_CELLS_NAMED = 4
_MENDS = ({"starters": True}, {"repair": True})


def prove(puzzle: Puzzle, logic: Logic, stop: threading.Event | None = None) -> Verdict:
    return judge(puzzle, effort=_EFFORT_FOR_A_REASON if logic == "line" else EFFORT, stop=stop)


def is_fair(verdict: Verdict, logic: Logic) -> bool:
    """Whether the puzzle has one solution, within reach of this logic."""
    return verdict.logic is not None and LOGICS.index(verdict.logic) <= LOGICS.index(logic)


def why_unfair(verdict: Verdict) -> Notice:
    if verdict.verdict == "none":
        return Notice("no-solution")
    if verdict.verdict == "multiple":
        return Notice("several-solutions", {"cells": _named(verdict.differing_cells)}, _MENDS)
    if verdict.verdict == "unknown":
        return Notice("unproved", remedies=_MENDS)
    return Notice(f"needs-{verdict.logic}", remedies=(*_MENDS, {"logic": verdict.logic}))


def _named(cells: tuple[Cell, ...]) -> str:
    named = ", ".join(f"row {row + 1} column {column + 1}" for row, column in cells[:_CELLS_NAMED])
    return f"{named} and {len(cells) - _CELLS_NAMED} more cells" if len(cells) > _CELLS_NAMED else named
