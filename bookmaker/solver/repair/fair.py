"""The one step that makes a grid fair, whatever drew it: by printing a few of its cells, or by changing a few."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from bookmaker.limits import MOST_CELLS_A_SIDE
from bookmaker.puzzle import Cell, CellValue, Grid, Logic, as_grid
from bookmaker.solver.board import Integers
from bookmaker.solver.repair.changes import is_solvable, repair_at_prices
from bookmaker.solver.repair.prices import Cells, Prices, shape_prices
from bookmaker.solver.repair.starters import choose_starters, starters_within

ANY_NUMBER = MOST_CELLS_A_SIDE**2
_MOST_SHARE_CHANGED = 0.1


@dataclass(frozen=True)
class Means:
    """What may be done to a grid. By default nothing, so that only a grid that is fair already passes."""

    logic: Logic = "line"
    most_changes: int = 0
    most_starters: int = 0  # for fairness
    least_starters: int = 0  # to ease the puzzle, fair or not
    starter_prices: tuple[float, float] = (0, 0)  # for having any, and for each. Free ones always beat a change

    @classmethod
    def as_asked(cls, cell_count: int, logic: Logic, *, starters: int | None, repair: bool) -> Means:
        """What the settings of these names allow, for a grid that has no rival to give way to."""
        most_changes = max(4, round(_MOST_SHARE_CHANGED * cell_count)) if repair else 0
        return cls(logic, most_changes, 0 if starters is None else ANY_NUMBER, starters or 0)


@dataclass(frozen=True)
class FairGrid:
    cells: Cells
    changed: tuple[Cell, ...] = ()
    starters: tuple[CellValue, ...] = ()
    price: float = 0

    @property
    def grid(self) -> Grid:
        return as_grid(self.cells.tolist())


def make_fair(
    grid: Grid | Cells,
    colour_count: int,
    means: Means,
    prices: Callable[[], Prices] | None = None,
    mirrors: Integers | None = None,
) -> FairGrid | None:
    """The cheapest fair grid that these means reach, or None.

    `prices` is called only if cells must change. Without it, they are priced by the grid's own shapes.
    `repair_at_prices` says what it gives, and what `mirrors` are.
    """
    cells = np.asarray(grid, np.uint8)
    if is_solvable(cells, colour_count, means.logic):
        fair: FairGrid | None = FairGrid(cells)
    else:
        fair = min(_mended(cells, colour_count, means, prices, mirrors), key=lambda each: each.price, default=None)
    if fair is None or len(fair.starters) >= means.least_starters:
        return fair
    return replace(fair, starters=choose_starters(fair.cells, colour_count, means.least_starters))


def _mended(
    cells: Cells, colour_count: int, means: Means, prices: Callable[[], Prices] | None, mirrors: Integers | None
) -> Iterator[FairGrid]:
    if means.most_starters and (starters := starters_within(cells, colour_count, means.most_starters)):
        first, each = means.starter_prices
        price = first + each * len(starters)
        yield FairGrid(cells, starters=starters, price=price)
        if not price or len(starters) > means.most_changes:  # Repair needs about as many changes as there are starters.
            return
    if means.most_changes:
        table = prices() if prices else 1 + shape_prices(cells, colour_count)
        if mended := repair_at_prices(cells, table, most=means.most_changes, mirrors=mirrors, logic=means.logic):
            changed = tuple((row, column) for row, column in np.argwhere(mended.cells != cells).tolist())
            yield FairGrid(mended.cells, changed, price=mended.price)
