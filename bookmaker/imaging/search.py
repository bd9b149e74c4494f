"""Find the best fair grid of one size, among a picture's renderings and their placements."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bookmaker.imaging.arrays import Labels
from bookmaker.imaging.likeness import Likeness
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.placement import Bounds, Placed, Placer
from bookmaker.imaging.rendering import Rendering
from bookmaker.imaging.study import Study
from bookmaker.solver.board import new_board
from bookmaker.solver.propagate import solve_picture
from bookmaker.solver.repair import is_fair, repair_at_prices

QUIET_SHARE = 0.01  # of the cells: what repair may change unnoticed
_LAST_RESORT_SHARE = 0.08
_BREADTH = 4
_REPAIRS_TRIED = 3


@dataclass(frozen=True)
class Candidate:
    placer: Placer
    placed: Placed
    cells: Labels  # after repair
    likeness: Likeness
    score: float


class Search:
    def __init__(self, study: Study, bounds: Bounds, options: PictureOptions) -> None:
        self._study, self._bounds, self._options = study, bounds, options
        height, width = (side - 16 for side in study.subject.solid.shape)
        across, down = (bounds, bounds) if isinstance(bounds, int) else bounds
        self._cell = max(width / across, height / down)
        drafts = [self._draft(rendering) for rendering in study.renderings(self._cell)]
        self.drafts = sorted(drafts, key=lambda draft: -draft.score)

    def best(self) -> Candidate | None:
        """None if no grid can be made fair."""
        if not self._options.repair:
            return self._fair(self.drafts[0], 0) or self.drafts[0]
        best: Candidate | None = None
        tried = []
        for draft in self._drafts_in_turn():
            tried.append(draft)
            if best is None or draft.score > best.score + 0.01:
                found = self._fair(draft, QUIET_SHARE)
                best = found if found and (best is None or found.score > best.score) else best
            if best and best.score > self.drafts[0].score - 0.04:
                break
        for draft in sorted(tried, key=lambda draft: -draft.score)[:2]:
            best = best or self._fair(draft, _LAST_RESORT_SHARE)
        return best

    def _drafts_in_turn(self) -> Iterator[Candidate]:
        yield from self.drafts
        yield self._draft(self.drafts[0].placer.rendering, bold=True)
        yield from map(self._draft, self._study.second_choices(self._cell))

    def _draft(self, rendering: Rendering, *, bold: bool = False) -> Candidate:
        """A rendering's grid from a quick search, fair or not."""
        threshold = self._options.threshold
        placer = Placer(rendering, self._bounds, bias=0 if threshold is None else (threshold - 50) / 60, bold=bold)
        placed = placer.best(2)[0]
        return self._scored(placer, placed, placed.cells)

    def _scored(self, placer: Placer, placed: Placed, cells: Labels) -> Candidate:
        likeness = self._study.original.likeness(cells, placed.ys, placed.xs)
        score = likeness.shape + placer.rendering.merit - _clutter(cells)
        return Candidate(placer, placed, cells, likeness, score)

    def _fair(self, draft: Candidate, share: float) -> Candidate | None:
        """The least harmful fair grid of a draft's rendering, with at most this share of its cells repaired."""
        placer, logic = draft.placer, self._options.logic
        count = len(placer.rendering.colors)
        best: tuple[float, Placed, Labels] | None = None
        unfair = []
        for placed in placer.best(_BREADTH if draft.cells.size < 4000 else 2):
            open_cells = solve_picture(new_board(*placed.cells.shape, count), placed.cells)[0]
            if not open_cells or (logic != "line" and len(unfair) < 3 and is_fair(placed.cells, count, logic)):
                best = placed.harm, placed, placed.cells
                break
            unfair.append((placed.harm + 0.3 * open_cells**0.5, placed))
        for guess, placed in sorted(unfair, key=lambda each: each[0])[: _REPAIRS_TRIED if share else 0]:
            if best and best[0] < guess:
                break
            most = max(int(share * placed.cells.size), 1 if share <= QUIET_SHARE else 4)
            mended = repair_at_prices(placed.cells, placer.prices(placed), most=most, twins=placed.twins, logic=logic)
            if mended and (best is None or placed.harm + mended.price < best[0]):
                best = placed.harm + mended.price, placed, mended.cells
        return best and self._scored(placer, *best[1:])


def _clutter(cells: Labels) -> float:
    """A price for cells that stand alone, which are hard to read as anything."""
    around = np.pad(cells, 1)
    alone = (cells != around[:-2, 1:-1]) & (cells != around[2:, 1:-1])
    alone &= (cells != around[1:-1, :-2]) & (cells != around[1:-1, 2:])
    return 1.5 * float(alone.mean())
