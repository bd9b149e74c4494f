"""Move a puzzle towards a level of difficulty, among grids that all look as good as the best."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from bookmaker.imaging.arrays import Labels, cells_of
from bookmaker.imaging.select import tuning
from bookmaker.imaging.select.search import Fitted, Search
from bookmaker.puzzle import Level, Logic
from bookmaker.solver.repair.changes import board_for, cheapest_changes, try_changes
from bookmaker.solver.repair.fair import FairGrid


def towards_level(search: Search, best: Fitted, level: Level, logic: Logic, *, may_change: bool) -> Fitted:
    """The candidate of that level, or the nearest to it: first by overlay, then by a few quiet changes."""
    nearest = best.miss(level, logic)
    floor = best.score - tuning.SCORE_TO_SPARE
    for rival in search.rivals(best) if nearest.levels else ():
        if rival.score >= floor and (miss := rival.miss(level, logic)) < nearest:
            best, nearest = rival, miss
            if not nearest.levels:
                return best

    while nearest.levels and may_change and not best.starters:
        changes = _quiet_changes(best, harder=nearest.lean < 0, may_stall=logic != "line" and level == "expert")
        misses = [replace(best, cells=cells).miss(level, logic) for cells in changes]
        if not misses or min(misses) >= nearest:
            break
        nearest = min(misses)
        cells = changes[misses.index(nearest)]
        best = search.measured(best.fitter, best.overlay, FairGrid(cells, cells_of(cells != best.overlay.cells)))
    return best


def _quiet_changes(best: Fitted, *, harder: bool, may_stall: bool) -> list[Labels]:
    """The grids one cheap change away that take line logic the most sweeps, or the fewest."""
    mirrors, cells = best.overlay.mirrors, best.cells
    values, costs = cheapest_changes(best.overlay.cells, best.fitter.prices(best.overlay), mirrors)
    room = int(tuning.QUIET_SHARE * cells.size) - len(best.changed)
    costs[(cells != best.overlay.cells).ravel() | (1 + (mirrors != np.arange(cells.size)) > room)] = np.inf
    places = np.argsort(costs, kind="stable")[: tuning.CHANGES_TRIED]
    places = places[costs[places] < tuning.QUIET_PRICE]
    board = board_for(cells, len(best.colors))
    left_open, sweeps = try_changes(board, cells, places, values, mirrors).T
    order = np.argsort((-sweeps if harder else sweeps) - 99 * (left_open > 8), kind="stable")
    grids = []
    for place in places[order][(left_open[order] == 0) | may_stall][: tuning.CHANGES_GRADED]:
        grids.append(cells.copy())
        grids[-1].flat[[place, mirrors[place]]] = values[place]
    return grids
