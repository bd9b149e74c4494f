"""The loops over pixels that conversion runs most. SciPy's took two fifths of its time, and these take a tenth."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bookmaker.jit import compiled, inner

Integers = NDArray[np.int32]


@compiled
def square_distances(mask: NDArray[np.bool_], far: int, upright: Integers, squares: Integers) -> None:
    """The square of each pixel's distance to the mask. It is exact under `far`, and else at least the square of that.

    `upright` gets the distances within each column. Each row then looks along itself, as far as could bring it nearer.
    """
    height, width = mask.shape
    for y in range(height):
        for x in range(width):
            upright[y, x] = 0 if mask[y, x] else far if y == 0 else min(upright[y - 1, x] + 1, far)
    for y in range(height - 2, -1, -1):
        for x in range(width):
            upright[y, x] = min(upright[y, x], upright[y + 1, x] + 1)
    for y in range(height):
        own, nearest, most = upright[y], squares[y], 0
        for x in range(width):
            own[x] = nearest[x] = own[x] * own[x]
            most = max(most, own[x])
        step = 1
        while step < width and step * step < most:
            most = max(_lower(nearest[step:], own, step * step), _lower(nearest[:-step], own[step:], step * step))
            most = most if 2 * step <= width else far * far  # The two no longer cover the middle of the row.
            step += 1


@inner
def _lower(values: Integers, others: Integers, extra: int) -> int:
    """Lower each value to the other plus so much, and return the largest. In 32 bits, many are done at once."""
    most = np.int32(0)
    for place in range(len(values)):
        values[place] = min(values[place], np.int32(others[place] + extra))
        most = max(most, values[place])
    return int(most)


@compiled
def number_pieces(labels: NDArray[Any], reach: int, runs: Integers, pieces: Integers) -> None:
    """Number the connected pieces of each label but 0, in reading order. With a `reach` of 1, corners connect.

    Each run of a row is joined to those that it touches in the row above. `runs` has room for them: in each row its
    start, its end, its label, and an earlier run of the same piece or else itself.
    """
    height, width = labels.shape
    count = above = 0
    for y in range(height):
        first, x = count, 0
        while x < width:
            start, label = x, labels[y, x]
            while x < width and labels[y, x] == label:
                x += 1
            runs[count, 0], runs[count, 1], runs[count, 2], runs[count, 3] = start, x, label, count
            while above < first and runs[above, 1] + reach <= start:
                above += 1
            other = above
            while label and other < first and runs[other, 0] < x + reach:
                if runs[other, 2] == label:
                    one, two = _first_of_piece(runs, other), _first_of_piece(runs, count)
                    runs[max(one, two), 3] = min(one, two)
                other += 1
            count += 1
        above = first
    number = y = 0
    for run in range(count):
        if runs[run, 2]:  # Its label gives way to its number.
            number += runs[run, 3] == run
            runs[run, 2] = number if runs[run, 3] == run else runs[runs[run, 3], 2]
        part = pieces[y, runs[run, 0] : runs[run, 1]]
        for x in range(len(part)):
            part[x] = runs[run, 2]
        y += runs[run, 1] == width


@inner
def _first_of_piece(runs: Integers, run: int) -> int:
    while runs[run, 3] != run:
        runs[run, 3] = runs[runs[run, 3], 3]
        run = runs[run, 3]
    return run


@compiled
def measure_pieces(pieces: Integers, table: Integers) -> None:
    """For each number, its pixels, and their left, top, right and bottom. The table starts as zeros."""
    for y in range(pieces.shape[0]):
        start = 0
        for end in range(1, pieces.shape[1] + 1):
            if end == pieces.shape[1] or pieces[y, end] != pieces[y, start]:
                row = table[pieces[y, start]]
                row[1], row[2] = (min(row[1], start), row[2]) if row[0] else (start, y)
                row[0], row[3], row[4] = row[0] + end - start, max(row[3], end), y + 1
                start = end
