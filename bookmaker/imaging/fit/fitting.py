"""Choose the cells of one grid laid over a rendering.

The cost of a grid is the area that it colours wrongly, plus the weight of each stroke that it misses, plus a little
for every corner. All of it is a sum over cells and over 2×2 blocks of cells, so the effect of changing one cell is
a few table look-ups. Starting from the colour that covers most of each cell, cells are changed or swapped with a
neighbour while that lessens the cost. A thin line thus comes out unbroken and one cell wide, and an eye gets a cell.
Last, *jags* are smoothed away: single cells that stand out of an edge, or into it.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from bookmaker.imaging.arrays import Floats, Integers, Labels, pad
from bookmaker.imaging.fit.dots import stamp_dots
from bookmaker.imaging.fit.strokes import Strokes
from bookmaker.imaging.fit.tuning import EAR, NUB
from bookmaker.jit import compiled, inner

_ALONG = 5.0
_MISSED_AT = 0.55  # cells from a stroke, beyond which a cell does nothing for it


class Tables(NamedTuple):
    """What the cost is made of. Grids here have a ring of paper cells around them."""

    shares: Floats  # [row, column, value]: how much of the cell the value covers
    blocks: Floats  # [row, column, value, pattern]: for the 2×2 block from this cell, by which cells have the value
    corners: Floats  # [pattern]
    mirrors: Integers  # [row, column]: the row and column of the cell that must match this one


def corner_costs(corner: float, touch: float) -> Floats:
    """The cost of each pattern of a 2×2 block: `touch` is for two cells that meet only at a corner."""
    costs = np.where(np.bitwise_count(np.arange(16)) % 2 == 1, corner, 0)
    costs[[0b0110, 0b1001]] = touch
    return (costs / 2).astype(np.float32)  # Each is counted from both of its sides.


def _jag_costs() -> Floats:
    """For each 3×3 block, by which of its cells are like the middle one: the cost of that cell as a bump or a notch."""
    costs = np.zeros(512, np.float32)
    for base, cost in (([1, 1, 1], NUB), ([1, 1, 0], EAR), ([0, 1, 1], EAR)):
        for turns in range(4):
            costs[np.rot90([[0, 0, 0], [0, 1, 0], base], turns).ravel() @ (1 << np.arange(9))] = cost
    return costs


_JAG_COSTS = _jag_costs()


def tabulate(
    sums: Integers,
    strokes: Strokes,
    dots: Floats,
    ys: Floats,
    xs: Floats,
    corners: Floats,
    mirror: int | None,
    bias: float,
) -> Tables:
    """For the grid with these lines. `mirror` is the axis that the picture is symmetric along, if any."""
    shape = len(ys) + 1, len(xs) + 1
    count = sums.shape[2] + 1
    tables = Tables(
        np.zeros((*shape, count), np.float32),
        np.zeros((*shape, count, 16), np.float32),
        corners,
        np.empty((*shape, 2), np.int64),
    )
    _tabulate(sums, strokes, dots, ys, xs, -1 if mirror is None else mirror, bias, tables)
    return tables


def fit(tables: Tables) -> tuple[Labels, float, Integers]:
    """The cells, their cost, and for each cell in reading order the one that mirrors it."""
    cells = np.zeros(tables.shares.shape[:2], np.uint8)
    cost = _descend(tables, _JAG_COSTS, cells)
    mirrors = tables.mirrors[1:-1, 1:-1] - 1
    return cells[1:-1, 1:-1].copy(), cost, (mirrors[..., 0] * mirrors.shape[1] + mirrors[..., 1]).ravel()


def cost_of_changes(tables: Tables, cells: Labels) -> Floats:
    """`[row, column, value]`: how much more cost there would be if that one cell had that value."""
    costs = np.zeros(tables.shares.shape, np.float32)
    _price(tables, pad(cells), costs)
    return costs[1:-1, 1:-1]


@compiled
def _tabulate(
    sums: Integers, strokes: Strokes, dots: Floats, ys: Floats, xs: Floats, mirror: int, bias: float, tables: Tables
) -> None:
    shares, mirrors = tables.shares, tables.mirrors
    height, width = len(ys) - 1, len(xs) - 1
    tall, wide = ys[1] - ys[0], xs[1] - xs[0]
    for row in range(height):
        for value in range(1, shares.shape[2]):
            before = _sum_to(sums, ys[row + 1], xs[0], value) - _sum_to(sums, ys[row], xs[0], value)
            for column in range(1, width + 1):
                after = _sum_to(sums, ys[row + 1], xs[column], value) - _sum_to(sums, ys[row], xs[column], value)
                shares[row + 1, column, value] = (after - before) / (tall * wide)
                before = after
    for row in range(1, height + 1):
        for column in range(1, width + 1):
            paper = 1.0
            for value in range(1, shares.shape[2]):
                paper -= shares[row, column, value]
            shares[row, column, 0] = paper - bias
    stamp_dots(dots, ys, xs, mirror, shares)
    for row in range(1, height + 1):
        for column in range(1, width + 1):
            y, x = height + 1 - row if mirror == 0 else row, width + 1 - column if mirror == 1 else column
            unlike = 0.0
            for value in range(shares.shape[2]):
                unlike += abs(shares[row, column, value] - shares[y, x, value])
            mirrors[row, column, 0], mirrors[row, column, 1] = (y, x) if unlike < 0.7 else (row, column)
    for point in range(len(strokes.y)):
        down = min(max((strokes.y[point] - ys[0]) / tall + 0.5, 0.0), height + 0.999)
        across = min(max((strokes.x[point] - xs[0]) / wide + 0.5, 0.0), width + 0.999)
        costs = tables.blocks[int(down), int(across), strokes.label[point]]
        _add_point(costs, down % 1 - 0.5, across % 1 - 0.5, strokes.slant[point], strokes.weight[point])


@inner
def _sum_to(sums: Integers, y: float, x: float, value: int) -> float:
    """The area of a value above and left of a point, which may lie between pixels."""
    y, x = min(max(y, 0.0), sums.shape[0] - 1.001), min(max(x, 0.0), sums.shape[1] - 1.001)
    row, column, plane = int(y), int(x), value - 1
    down, across = y - row, x - column
    upper = sums[row, column, plane] * (1 - across) + sums[row, column + 1, plane] * across
    lower = sums[row + 1, column, plane] * (1 - across) + sums[row + 1, column + 1, plane] * across
    return float(upper * (1 - down) + lower * down)


@inner
def _add_point(costs: Floats, down: float, across: float, slant: int, weight: float) -> None:
    """Add, for each pattern, how far a point near the middle of a block is from the nearest cell in the pattern."""
    # A cell beside a line stands in for it. One further along does not, or two close lines would come out dashed.
    down, across = down * (_ALONG if slant > 0 else 1.0), across * (_ALONG if slant < 0 else 1.0)
    above, below, left, right = max(down, 0.0), max(-down, 0.0), max(across, 0.0), max(-across, 0.0)
    gaps = (above + left, above + right, below + left, below + right)
    for pattern in range(16):
        gap = _MISSED_AT
        for cell in range(4):
            if pattern >> cell & 1:
                gap = min(gap, gaps[cell])
        costs[pattern] += weight * gap / _MISSED_AT


@inner
def _pattern(cells: Labels, row: int, column: int, value: int) -> int:
    upper = (cells[row, column] == value) + 2 * (cells[row, column + 1] == value)
    return int(upper + 4 * (cells[row + 1, column] == value) + 8 * (cells[row + 1, column + 1] == value))


@inner
def _cost_of_flips(blocks: Floats, corners: Floats, cells: Labels, row: int, column: int, value: int) -> float:
    """What the four blocks around a cell add if it takes this value, or loses it."""
    cost = 0.0
    for corner in range(4):
        y, x = row - (corner >> 1), column - (corner & 1)
        before = _pattern(cells, y, x, value)
        after = before ^ (1 << corner)
        cost += float(blocks[y, x, value, after] + corners[after]) - float(
            blocks[y, x, value, before] + corners[before]
        )
    return cost


@inner
def _set(tables: Tables, cells: Labels, row: int, column: int, value: int) -> float:
    """Give one cell a value, and return the cost that this adds."""
    old = int(cells[row, column])
    if old == value:
        return 0.0
    cost = float(tables.shares[row, column, old]) - float(tables.shares[row, column, value])
    for each in (np.int64(old), np.int64(value)):
        cost += _cost_of_flips(tables.blocks, tables.corners, cells, row, column, int(each))
    cells[row, column] = value
    return cost


@inner
def _set_both(tables: Tables, cells: Labels, row: int, column: int, value: int) -> float:
    cost = _set(tables, cells, row, column, value)
    return cost + _set(tables, cells, tables.mirrors[row, column, 0], tables.mirrors[row, column, 1], value)


@inner
def _put_back(tables: Tables, cells: Labels, row: int, column: int, value: int) -> None:
    cells[row, column] = cells[tables.mirrors[row, column, 0], tables.mirrors[row, column, 1]] = value


@inner
def _improve(tables: Tables, cells: Labels, row: int, column: int, least_gain: float, may_swap: bool) -> None:
    height, width, count = tables.shares.shape
    for value in range(count):
        old = np.int64(cells[row, column])
        if value == old or tables.shares[row, column, old] - tables.shares[row, column, value] > 0.96:
            continue
        cost = _set_both(tables, cells, row, column, int(value))
        if cost < -least_gain:
            continue
        swapped = False
        for y, x in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if may_swap and not swapped and 0 < y < height - 1 and 0 < x < width - 1 and cells[y, x] == value:
                swapped = cost + _set_both(tables, cells, y, x, int(old)) < -least_gain
                if not swapped:
                    _put_back(tables, cells, y, x, int(value))
        if not swapped:
            _put_back(tables, cells, row, column, int(old))


@inner
def _jag(jags: Floats, cells: Labels, row: int, column: int) -> float:
    if not (0 < row < cells.shape[0] - 1 and 0 < column < cells.shape[1] - 1):
        return 0.0
    alike = 0
    for place in range(9):
        alike |= (cells[row + place // 3 - 1, column + place % 3 - 1] == cells[row, column]) << place
    return float(jags[alike])


@inner
def _jags_around(jags: Floats, cells: Labels, row: int, column: int) -> float:
    cost = 0.0
    for place in range(9):
        cost += _jag(jags, cells, row + place // 3 - 1, column + place % 3 - 1)
    return cost


@inner
def _smooth(tables: Tables, jags: Floats, cells: Labels, row: int, column: int) -> None:
    """Shave a jag off, or widen it by a cell, whichever costs least, if that costs less than the jag."""
    height, width = cells.shape
    own, least, best = np.int64(cells[row, column]), -0.001, (row, column, np.int64(cells[row, column]))
    for near_y, near_x in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
        other = np.int64(cells[near_y, near_x])
        for y, x, old, new in ((row, column, own, other), (near_y, near_x, other, own)):
            if old == new or not (0 < y < height - 1 and 0 < x < width - 1):
                continue
            times = 1 if tables.mirrors[y, x, 0] == y and tables.mirrors[y, x, 1] == x else 2
            cost = -times * _jags_around(jags, cells, y, x)
            cost += _set_both(tables, cells, y, x, int(new))
            cost += times * _jags_around(jags, cells, y, x)
            _put_back(tables, cells, y, x, int(old))
            if cost < least:
                least, best = cost, (y, x, new)
    _set_both(tables, cells, best[0], best[1], int(best[2]))


@compiled
def _descend(tables: Tables, jags: Floats, cells: Labels) -> float:
    shares = tables.shares
    height, width, count = shares.shape
    for row in range(1, height - 1):
        for column in range(1, width - 1):
            y, x = tables.mirrors[row, column, 0], tables.mirrors[row, column, 1]
            most = -9.0
            for value in range(count):
                if shares[row, column, value] + shares[y, x, value] > most:
                    most, cells[row, column] = shares[row, column, value] + shares[y, x, value], value
    # The large gains go first, so that a line takes the cells that it runs through, not those that it grazes.
    for least_gain, may_swap in ((0.9, False), (0.3, False), (0.001, True), (0.001, False)):
        for row in range(1, height - 1):
            for column in range(1, width - 1):
                if shares[row, column, cells[row, column]] < 0.98:
                    _improve(tables, cells, row, column, least_gain, may_swap)
    cost = 0.0
    for last in (False, True):
        for row in range(1, height - 1):
            for column in range(1, width - 1):
                if _jag(jags, cells, row, column):
                    _smooth(tables, jags, cells, row, column)
                    cost += last * _jag(jags, cells, row, column)
    for row in range(height - 1):
        for column in range(width - 1):
            for value in range(count):
                pattern = _pattern(cells, row, column, value)
                cost += tables.blocks[row, column, value, pattern] + tables.corners[pattern]
                if value != cells[row, column]:
                    cost += shares[row, column, value]
    return cost


@compiled
def _price(tables: Tables, cells: Labels, costs: Floats) -> None:
    for row in range(1, len(cells) - 1):
        for column in range(1, cells.shape[1] - 1):
            old = cells[row, column]
            for value in range(costs.shape[2]):
                costs[row, column, value] = _set(tables, cells, row, column, value)
                cells[row, column] = old
