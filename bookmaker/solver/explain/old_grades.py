"""The levels that earlier releases printed. Their locks do not hold them, so the upgrade of a lock works them out."""

from __future__ import annotations

import numpy as np

from bookmaker.puzzle import Puzzle
from bookmaker.solver.explain.grade import TIGHTEST, Bounds, difficulty_of, efforts, log_of, score_of
from bookmaker.solver.results import Difficulty, Verdict

_BOUNDS = {1: Bounds(3.3, 4.3, 5.6), 2: Bounds(4.4, 5.9, 7.3)}


def old_grade(puzzle: Puzzle, verdict: Verdict, scale: int) -> Difficulty:
    """Scale 1, of release 1.0, weighed tightness alone. Scale 2, of release 1.1, took all work for thought."""
    log, bounds = log_of(puzzle, verdict), _BOUNDS[scale]
    if scale == 1:
        score = 1 + float(np.log2(np.sort(efforts(log))[-TIGHTEST:].mean())) if len(log) else 1.0
    else:
        score = score_of(puzzle, log, bounds, thought=1)
    return difficulty_of(score, verdict, log, bounds)
