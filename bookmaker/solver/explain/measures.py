"""What a picture is like to solve: how much is copied from the clues, and whether one half gives the other.

Both are quick enough to ask of every candidate grid, and neither loads the compiler.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

MOST_COPIED = 0.7  # Of puzzles that people draw, 1 in 25 is over this, and the median is 0.16.
_LEAST_SIDE_TO_JUDGE = 15  # A smaller picture has to be bold to be seen at all.
_LEAST_TWINNED = 0.95


def copied(cells: ArrayLike) -> float:
    """The share of cells that one line's clue settles on an empty grid. Empty lines are left out.

    >>> copied([[1, 1], [1, 0]]), copied([[1, 0], [0, 1]])
    (0.75, 0.0)
    """
    grid = np.asarray(cells, np.int8)
    grid = grid[grid.any(axis=1)][:, grid.any(axis=0)]
    return int(np.count_nonzero(_settled(grid) | _settled(grid.T).T)) / grid.size if grid.size else 1.0


def is_copying(cells: ArrayLike) -> bool:
    """Whether a picture that is not small can mostly be copied from its clues."""
    grid = np.asarray(cells, np.int8)
    return min(grid.shape) >= _LEAST_SIDE_TO_JUDGE and copied(grid) > MOST_COPIED


def is_mirrored(cells: ArrayLike) -> bool:
    """Whether nearly every filled cell has a twin across the middle, from left to right.

    >>> is_mirrored([[1, 0, 1], [0, 2, 0]]), is_mirrored([[1, 0, 2], [0, 1, 0]])
    (True, False)
    """
    grid = np.asarray(cells, np.int8)
    filled = grid > 0
    return bool(np.count_nonzero(filled & (grid == grid[:, ::-1])) >= _LEAST_TWINNED * np.count_nonzero(filled))


def _settled(lines: NDArray[np.int8]) -> NDArray[np.bool_]:
    """With no marks to go by, a clue settles all of a line that it fits exactly, and else only its runs' overlaps."""
    count, size = lines.shape
    padded = np.zeros((count, size + 1), np.int8)
    padded[:, 1:] = lines
    cells = np.append(padded, 0)
    edges = np.flatnonzero(cells[1:] != cells[:-1]) + 1
    is_run = cells[edges[:-1]] > 0
    starts, lengths = edges[:-1][is_run], np.diff(edges)[is_run]
    line, colours = starts // (size + 1), cells[starts]

    needs = lengths.copy()
    needs[1:] += (line[1:] == line[:-1]) & (colours[1:] == colours[:-1])
    needed = np.bincount(line, needs, count).astype(np.int64)
    slack = size - needed
    # Each run ends here when all are pushed to the left, counted through the lines laid end to end.
    ends = np.cumsum(needs) + (np.cumsum(slack) - slack)[line]
    overlaps = lengths - slack[line]
    has_overlap = overlaps > 0
    marks = np.zeros(count * size + 1, np.int8)
    marks[(ends - overlaps)[has_overlap]] = 1
    marks[ends[has_overlap]] -= 1
    settled: NDArray[np.bool_] = np.cumsum(marks[:-1]).reshape(count, size) > 0
    settled[slack == 0] = True
    return settled
