"""Hints for a book: where to start, and what to do at the points where a solver is most likely to be stuck."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from bookmaker.puzzle import Puzzle
from bookmaker.solver.explain.grade import efforts
from bookmaker.solver.explain.rules import Rule
from bookmaker.solver.explain.techniques import RULE
from bookmaker.solver.explain.visible import View
from bookmaker.solver.explain.walk import LINE, OPEN_CELLS, SETTLED, walk
from bookmaker.solver.results import Hint, Step, Verdict

TIGHT_POINTS = 3
_LEAST_APART = 0.1  # in shares of the grid, so that a reader can tell their maps apart
_LATEST = 0.9
_MOST_SHOWN = 0.4  # the share of the picture that is known, less that of its background


def hints(puzzle: Puzzle, verdict: Verdict) -> list[Hint]:
    """The first move of a unique puzzle, and those at up to three of its tightest points, in order."""
    if verdict.verdict != "unique":
        return []
    moves = walk(puzzle, verdict)
    log, view = moves.log, View(puzzle, moves)
    known = (1 - log[:, OPEN_CELLS] / (puzzle.width * puzzle.height)).tolist()
    # Nobody needs to be told that a line with no clue is empty.
    useful = np.flatnonzero((log[:, SETTLED] > 0) & (log[:, RULE] != Rule.EMPTY_LINE))
    filled = np.array(verdict.solution) > 0
    chosen: dict[int, Hint] = {}
    # One who knows only the first moves stops exactly where the walk first needs more.
    wall = useful[log[useful, RULE] > Rule.COMPLETE][:1]
    for move in np.concatenate([useful[:1], wall, useful[np.argsort(-efforts(log)[useful], kind="stable")]]).tolist():
        is_near = (abs(known[move] - known[at]) < _LEAST_APART or log[move, LINE] == log[at, LINE] for at in chosen)
        if chosen and (known[move] > _LATEST or any(is_near)):
            continue
        view.go_to(move)
        if chosen and log[move, RULE] < Rule.PROBE and _shows_the_picture(view.known(), filled):
            continue
        step = view.whole_step(move)
        # A long chain of premises has no room in print, but every puzzle must have its start.
        if step and (not chosen or not step.premises or step.rests_on_crossing_lines):
            chosen[move] = _hint(step, Rule(log[move, RULE]), view.known())
        if len(chosen) > TIGHT_POINTS:
            break
    return [chosen[move] for move in sorted(chosen)]


def _shows_the_picture(known: NDArray[np.bool_], filled: NDArray[np.bool_]) -> bool:
    """Whether a map of the known cells would: they are much of the picture and little else, or the other way round."""
    inside, outside = (known[part].mean() if part.any() else 0 for part in (filled, ~filled))
    return bool(abs(inside - outside) > _MOST_SHOWN)


def _hint(step: Step, rule: Rule, known: NDArray[np.bool_]) -> Hint:
    row, column = (step.cells[0][0], None) if rule >= Rule.PROBE else (step.row, step.column)
    given = {each for premise in step.premises for each in premise.ruled_out if each[0] == row or each[1] == column}
    return Hint(rule.technique, row, column, step.cells, tuple(map(tuple, known.tolist())), tuple(sorted(given)))
