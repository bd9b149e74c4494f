"""Change a few cells of a grid so that its clues lead to it and to nothing else.

Each round tries the cheapest changes on or beside the cells that line logic leaves open, solves the grid again for
each, and keeps the one that settles most for its price. At the end, changes that are no longer needed are undone.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bookmaker.jit import compiled
from bookmaker.puzzle import Logic, Puzzle
from bookmaker.solver.board import Board, Integers, clear, count_open, new_board, open_cells, read_clue
from bookmaker.solver.propagate import propagate
from bookmaker.solver.repair.prices import Cells, Prices
from bookmaker.solver.verdict import judge

_TRIALS = 40  # changes tried in a round, and five times as many when none of those helps
_MOST_WORK = 15_000_000  # cells of trial grids, which bounds the repair of a large and hopeless grid
PROOF_EFFORT = 2_000
_FIRST_CELL = np.zeros(1, np.int64)


class Repair(NamedTuple):
    cells: Cells
    price: float


def is_solvable(cells: Cells, colour_count: int, logic: Logic) -> bool:
    if count_unsolved(cells, colour_count) == 0:
        return True
    if logic == "line":
        return False
    return judge(puzzle_of(cells, colour_count), logic=logic, effort=PROOF_EFFORT).verdict == "unique"


def count_unsolved(cells: Cells, colour_count: int) -> int:
    """How many cells line logic leaves open."""
    return _solve_picture(board_for(cells, colour_count), cells)


def board_for(cells: Cells, colour_count: int) -> Board:
    return new_board(cells.shape[0], cells.shape[1], colour_count)


def puzzle_of(cells: Cells, colour_count: int) -> Puzzle:
    """The puzzle of a grid, for a solver, to which the colours are only numbers."""
    return Puzzle.from_grid(cells.tolist(), colors=[f"#{number:06x}" for number in range(colour_count)])


def repair_at_prices(
    cells: Cells, prices: Prices, *, most: int, mirrors: Integers | None = None, logic: Logic = "line"
) -> Repair | None:
    """Make the grid fair with at most `most` changed cells, where they cost least.

    `prices[row, column, value]` is the cost, above 0, of giving a cell that value. `mirrors` gives, for each cell in
    reading order, the one that must change with it, which is itself unless the picture is symmetric.
    """
    colour_count = prices.shape[2] - 1
    mirrors = np.arange(cells.size) if mirrors is None else mirrors
    board = board_for(cells, colour_count)
    values, costs = cheapest_changes(cells, prices, mirrors)
    mended, untried = cells.copy(), costs.copy()
    changes: list[int] = []
    work = at_first = 0
    while left := _solve_picture(board, mended):
        if logic != "line" and is_solvable(mended, colour_count, logic):
            break
        spent = int((mended != cells).sum())
        at_first = max(at_first, left)
        # Gains often come late and all at once, so the pace so far is given the benefit of the doubt.
        is_hopeless = len(changes) >= 3 and left > 40 and 5 * (at_first - left) * (most - spent) < left * spent
        if spent >= most or is_hopeless or work > _MOST_WORK:
            return None
        place, trials = _best_change(board, mended, open_cells(board), values, untried, mirrors)
        if place is None:
            return None
        work += trials * cells.size
        mended.flat[[place, mirrors[place]]] = values[place]
        untried[[place, mirrors[place]]] = np.inf
        changes.append(place)

    for place in sorted(changes[:-1], key=lambda place: -costs[place]):
        without = mended.copy()
        without.flat[[place, mirrors[place]]] = cells.flat[place]
        if is_solvable(without, colour_count, logic):
            mended = without
            changes.remove(place)
    return Repair(mended, float(costs[changes].sum())) if (mended != cells).sum() <= most else None


def cheapest_changes(cells: Cells, prices: Prices, mirrors: Integers) -> tuple[Cells, Prices]:
    """For each cell in reading order, its cheapest other value and the price. A mirrored pair is priced once."""
    places = np.arange(cells.size)
    table = prices.reshape(cells.size, -1).astype(float)
    table[places, cells.ravel()] = np.inf
    table += np.where((mirrors != places)[:, None], table[mirrors], 0)
    return table.argmin(1).astype(np.uint8), np.where(mirrors < places, np.inf, table.min(1))


def _best_change(
    board: Board, cells: Cells, is_open: NDArray[np.bool_], values: Cells, costs: Prices, mirrors: Integers
) -> tuple[int | None, int]:
    """The place of the change that settles most for its price, and how many were tried."""
    near = is_open.copy()
    for spread, source in ((near, is_open), (near.T, is_open.T)):
        spread[1:] |= source[:-1]
        spread[:-1] |= source[1:]
    places = np.flatnonzero((near.ravel() | near.flat[mirrors]) & np.isfinite(costs))
    if not places.size:
        return None, 0
    places = places[np.argsort(costs[places], kind="stable")]
    for count in (_TRIALS, 5 * _TRIALS):
        tried = places[:count]
        left_open = try_changes(board, cells, tried, values, mirrors)[:, 0]
        # Finishing is worth more than its cells, as it saves the price of another change.
        gains = is_open.sum() * np.where(left_open == 0, 1.5, 1) - left_open
        if gains.max() > 0 or count >= places.size:
            break
    return int(tried[np.argmax((gains + 0.01) / costs[tried])]), tried.size


def try_changes(board: Board, cells: Cells, places: Integers, values: Cells, mirrors: Integers) -> Integers:
    """For each change on its own, the cells that line logic leaves open and the sweeps that it makes."""
    results = np.empty((places.size, 2), np.int64)
    _solve_each(board, cells, cells.reshape(-1), places, values, mirrors, results)
    return results


def _solve_picture(board: Board, cells: Cells) -> int:
    """Solve a picture's own clues, and count the cells that stay open. A change of nothing spares a second kernel."""
    cells = np.array(cells, np.uint8, order="C")
    return int(try_changes(board, cells, _FIRST_CELL, cells.reshape(-1), _FIRST_CELL)[0, 0])


@compiled
def _solve_each(
    board: Board, cells: Cells, flat: Cells, places: Integers, values: Cells, mirrors: Integers, results: Integers
) -> None:
    for trial in range(len(places)):
        place = places[trial]
        before = flat[place]
        flat[place] = flat[mirrors[place]] = values[place]
        for line in range(len(board.dirty)):
            read_clue(board, cells, line)
        clear(board)
        _, sweeps, _ = propagate(board)
        results[trial, 0], results[trial, 1] = count_open(board), sweeps
        flat[place] = flat[mirrors[place]] = before
