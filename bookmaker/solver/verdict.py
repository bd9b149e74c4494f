"""Say how many solutions a puzzle has, by the weakest means that settle it."""

from __future__ import annotations

import threading
import time

import numpy as np

from bookmaker.puzzle import Logic, Puzzle
from bookmaker.solver.board import board_of
from bookmaker.solver.propagate import solve_clues
from bookmaker.solver.results import Verdict


def judge(
    puzzle: Puzzle,
    *,
    logic: Logic = "search",
    timeout: float | None = None,
    effort: int | None = None,
    stop: threading.Event | None = None,
) -> Verdict:
    start = time.perf_counter()
    options = np.empty((puzzle.height, puzzle.width), np.int64)
    if not solve_clues(board_of(puzzle), options):
        return Verdict("none")
    open_cells = tuple(map(tuple, np.argwhere(options & (options - 1)).tolist()))
    if open_cells:
        return Verdict("unknown", open_cells=open_cells)
    solution = tuple(map(tuple, np.bitwise_count(options - 1).tolist()))
    return Verdict("unique", "line", solution, seconds=time.perf_counter() - start)
