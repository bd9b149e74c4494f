"""Give each cell a value, trading likeness against the number of runs.

A line's best values, when each change of value has a price, are a shortest path. Rows and columns are solved by turns,
each beside its neighbours as they stand. A line with too many runs has its price raised until its clue is short enough.
"""

from __future__ import annotations

import numpy as np

from bookmaker.imaging.arrays import Floats, Integers, Labels

NEVER = 1000.0  # a cost that no saving of runs outweighs
_LEAST_ROUNDS, _MOST_ROUNDS = 2, 24
_RISE = 1.4


def count_runs(cells: Labels) -> Integers:
    """In each row."""
    counts: Integers = ((cells != np.pad(cells, ((0, 0), (1, 0)))[:, :-1]) & (cells > 0)).sum(1)
    return counts


def priced_cells(costs: Floats, price: float, most_runs: int) -> Labels:
    """`costs[row, column, value]` is how wrong that value would look, and `price` that of an edge between two cells."""
    cells: Labels = costs.argmin(2).astype(np.uint8)
    across, down = (np.full(count, price, float) for count in cells.shape)
    for turn in range(_MOST_ROUNDS):
        for first in (0, 1):
            _solve_rows(cells, costs, across, down, first)
            _solve_rows(cells.T, costs.transpose(1, 0, 2), down, across, first)
        long_rows, long_columns = count_runs(cells) > most_runs, count_runs(cells.T) > most_runs
        if turn + 1 >= _LEAST_ROUNDS and not long_rows.any() and not long_columns.any():
            break
        across[long_rows] *= _RISE
        down[long_columns] *= _RISE
    return cells


def _solve_rows(cells: Labels, costs: Floats, along: Floats, between: Floats, first: int) -> None:
    """Every other row at once, in place, since those do not touch."""
    rows, values = np.arange(first, len(cells), 2), np.arange(costs.shape[2])
    totals = costs[rows].copy()
    for beside in (rows - 1, rows + 1):
        is_there = (beside >= 0) & (beside < len(cells))
        totals[is_there] += (cells[beside[is_there], :, None] != values) * between[:, None]
    price = along[rows, None]
    for column in range(1, cells.shape[1]):
        before = totals[:, column - 1]
        totals[:, column] += np.minimum(before, before.min(1, keepdims=True) + price)
    value = totals[:, -1].argmin(1)
    for column in reversed(range(cells.shape[1])):
        cells[rows, column] = value = (totals[:, column] + price * (values != value[:, None])).argmin(1)
