"""Choose the cells to print, so that line logic solves a grid with its picture untouched.

Each round gives the open cell that lets line logic go furthest. At the end, starters that later ones have made
needless are dropped. Only whole numbers are compared, so every machine chooses alike.
"""

from __future__ import annotations

import numpy as np

from bookmaker.jit import compiled
from bookmaker.puzzle import CellValue, Grid
from bookmaker.solver.board import Board, Integers, clear, count_open, is_open, new_board, read_clue, restrict
from bookmaker.solver.probe import copy_words, suppose, undo
from bookmaker.solver.propagate import propagate
from bookmaker.solver.repair.prices import Cells

_TRIALS = 48  # cells tried for each starter that is only to ease the puzzle: more ease it further, and take longer
_NO_CELLS = np.empty(0, np.int64)


def choose_starters(cells: Grid | Cells, colour_count: int, at_least: int = 0) -> tuple[CellValue, ...]:
    """As few starters as make line logic solve the grid, then those that ease it most until there are `at_least`."""
    chooser = _Chooser(cells, colour_count)
    chooser.complete(chooser.cells.size)
    chooser.drop_needless()
    return chooser.eased(at_least)


def starters_within(cells: Grid | Cells, colour_count: int, most: int) -> tuple[CellValue, ...] | None:
    """What `choose_starters` gives, or None, and sooner, if line logic needs more than `most`."""
    chooser = _Chooser(cells, colour_count)
    if not chooser.complete(most + most // 2 + 1):  # Some will prove needless.
        return None
    chooser.drop_needless()
    return chooser.eased(at_least=0) if len(chooser.places) <= most else None


class _Chooser:
    """Cells go by their *place* in reading order."""

    def __init__(self, cells: Grid | Cells, colour_count: int) -> None:
        self.cells = np.array(cells, np.uint8, order="C")
        self.places: list[int] = []
        self._board = new_board(self.cells.shape[0], self.cells.shape[1], colour_count)
        self._saved = np.empty_like(self._board.can)
        self._filled_first = np.argsort(self.cells.ravel() == 0, kind="stable").astype(np.int64)

    def complete(self, most: int) -> bool:
        """Add starters until line logic solves the grid. False if `most` are not enough."""
        while True:
            still_open, _, best = self._solve(self.places, self._filled_first)
            if not still_open or len(self.places) >= most:
                return not still_open
            self.places.append(best)

    def drop_needless(self) -> None:
        for place in sorted(self.places, key=lambda place: self.cells.flat[place] > 0):
            others = [other for other in self.places if other != place]
            if not self._solve(others)[0]:
                self.places = others

    def eased(self, at_least: int) -> tuple[CellValue, ...]:
        """Add starters, each in one of the widest gaps left, where it spares line logic most work."""
        height, width = self.cells.shape
        rows, columns = np.divmod(np.arange(self.cells.size), width)
        # The square of each cell's distance from a starter. An edge counts as a mirror, or the corners would go first.
        apart = (2 * np.min([rows, columns, height - 1 - rows, width - 1 - columns], axis=0) + 2) ** 2

        def keep_away_from(place: int) -> None:
            np.minimum(apart, (rows - rows[place]) ** 2 + (columns - columns[place]) ** 2, out=apart)

        def work_with(place: int) -> tuple[int, int, bool]:
            return self._solve([*self.places, place])[1], -apart[place], not self.cells.flat[place]

        for place in self.places:
            keep_away_from(place)
        while len(self.places) < min(at_least, self.cells.size):
            far = np.flatnonzero(3 * apart >= 2 * apart.max())
            self.places.append(min(far[:: -(-len(far) // _TRIALS)].tolist(), key=work_with))
            keep_away_from(self.places[-1])
        return tuple((int(rows[at]), int(columns[at]), int(self.cells.flat[at])) for at in sorted(self.places))

    def _solve(self, places: list[int], candidates: Integers = _NO_CELLS) -> tuple[int, int, int]:
        return _best_next(self._board, self.cells, np.array(places, np.int64), candidates, self._saved)


@compiled
def _best_next(
    board: Board, cells: Cells, starters: Integers, candidates: Integers, saved: Integers
) -> tuple[int, int, int]:
    """The cells that stay open with these starters, the lines solved, and the first candidate that leaves fewest."""
    for line in range(len(board.dirty)):
        read_clue(board, cells, line)
    clear(board)
    for index in range(len(starters)):
        row, column = starters[index] // board.width, starters[index] % board.width
        restrict(board, row, column, 1 << int(cells[row, column]))
    _, _, solved = propagate(board)
    copy_words(board.can, saved)
    best = fewest = still_open = count_open(board)
    for index in range(len(candidates)):
        row, column = candidates[index] // board.width, candidates[index] % board.width
        if fewest and is_open(board, row, column):
            suppose(board, row, column, 1 << int(cells[row, column]))
            left = count_open(board)
            if left < fewest:
                best, fewest = candidates[index], left
            undo(board, saved)
    return still_open, solved, best
