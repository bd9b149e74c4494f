"""Say how hard a puzzle is, from the thought it takes and how hard the next move is to find at its tightest points.

Tightness follows Pelánek's model for Sudoku: a moment is hard when its moves need hard techniques, and are few.
"""

from __future__ import annotations

from bisect import bisect_right
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bookmaker.puzzle import LEVELS, Logic, Puzzle
from bookmaker.solver.board import Integers
from bookmaker.solver.explain.measures import MOST_COPIED, copied, is_mirrored
from bookmaker.solver.explain.walk import OPEN_LINES, SUPPLY, SUPPLY_UNIT, stretches
from bookmaker.solver.results import Difficulty, Verdict


class Bounds(NamedTuple):
    """The least score of each level."""

    medium: float
    hard: float
    expert: float


_BOUNDS = Bounds(4.0, 5.6, 7.1)
TIGHTEST = 10  # the moves whose mean effort is the puzzle's tightness
_COLOURS_THAT_DOUBLE_WORK = 6  # Each further colour is one more thing to ask of every cell.
_LEAST_TIGHTNESS_OF_HARD, _LEAST_TIGHTNESS_OF_EXPERT = 5, 10  # so that size alone makes no puzzle either
_MOST_CELLS_OF_SMALL = 100  # Line logic on so few is at most medium.
_MOST_CELLS_OF_EASY = 625
_FIXED_POINT = 10  # bits


def grade(puzzle: Puzzle, verdict: Verdict) -> Difficulty:
    """The difficulty of a unique puzzle. What is copied from the clues, or from its other half, is length alone."""
    log, picture = log_of(puzzle, verdict), np.array(verdict.solution or puzzle.answer)
    share = copied(picture)
    score = score_of(puzzle, log, _BOUNDS, thought=(1 - share) / (2 if is_mirrored(picture) else 1))
    if share > MOST_COPIED:
        score = min(score, _BOUNDS.hard - 0.1)
    return difficulty_of(score, verdict, log, _BOUNDS)


def log_of(puzzle: Puzzle, verdict: Verdict) -> Integers:
    return np.concatenate([stretch.log for stretch in stretches(puzzle, verdict)])


def efforts(log: Integers) -> NDArray[np.float64]:
    """For each move, the lines to be looked at before one is found, weighted by how hard the moves are to see."""
    return log[:, OPEN_LINES] * SUPPLY_UNIT / log[:, SUPPLY]


def score_of(puzzle: Puzzle, log: Integers, bounds: Bounds, thought: float) -> float:
    """`log2(work × thought × √tightness) - 4.5`, in tenths. Whole numbers make it the same on every machine."""
    tightest = np.sort((log[:, OPEN_LINES] * SUPPLY_UNIT << _FIXED_POINT) // log[:, SUPPLY])[-TIGHTEST:]
    tightness = int(tightest.sum()) // max(1, len(tightest))
    work = len(log) + sum(map(len, puzzle.rows + puzzle.columns))
    work += work * (len({run.color for clue in puzzle.rows for run in clue} or {1}) - 1) // _COLOURS_THAT_DOUBLE_WORK
    score = max(10, (round(work * thought) ** 10 * tightness**5 >> 5 * _FIXED_POINT).bit_length() - 1 - 45) / 10

    cells = puzzle.width * puzzle.height
    if tightness >> _FIXED_POINT < _LEAST_TIGHTNESS_OF_HARD or cells <= _MOST_CELLS_OF_SMALL:
        score = min(score, bounds.hard - 0.1)
    elif tightness >> _FIXED_POINT < _LEAST_TIGHTNESS_OF_EXPERT:
        score = min(score, bounds.expert - 0.1)
    return max(score, bounds.medium) if cells > _MOST_CELLS_OF_EASY else score


def difficulty_of(score: float, verdict: Verdict, log: Integers, bounds: Bounds) -> Difficulty:
    """A puzzle that needs a probe is at least hard, and one that needs a search is expert."""
    least: dict[Logic | None, float] = {"line": score, "probe": bounds.hard}
    score = round(max(score, least.get(verdict.logic, bounds.expert)), 1)
    return Difficulty(LEVELS[bisect_right(bounds, score)], score, len(log))
