"""Find the best fair grid of one size, among a picture's renderings and their placements."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from bookmaker.imaging.arrays import Labels
from bookmaker.imaging.likeness import Likeness
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.placement import Bounds, Placed, Placer
from bookmaker.imaging.rendering import Rendering
from bookmaker.imaging.study import Study
from bookmaker.imaging.subject import MARGIN
from bookmaker.puzzle import Cell, Puzzle
from bookmaker.solver.board import new_board
from bookmaker.solver.propagate import solve_picture
from bookmaker.solver.repair import Repair, is_fair, repair_at_prices

QUIET_SHARE = 0.01  # of the cells: what repair may change unnoticed
_LAST_RESORT_SHARE = 0.08
_BREADTH, _WIDE_BREADTH = 4, 7
_REPAIRS_TRIED = 3
_NEGATIVE_MERIT = -0.13
_GOOD_ENOUGH = 0.04  # of score below the best draft


@dataclass(frozen=True)
class Candidate:
    placer: Placer
    placed: Placed
    cells: Labels  # after repair
    likeness: Likeness
    score: float

    @property
    def is_makeshift(self) -> bool:
        """Whether fairness was bought with a negative that nobody asked for, or with changes that may show."""
        return self.placer.rendering.merit <= _NEGATIVE_MERIT or len(self.changed()) > QUIET_SHARE * self.cells.size

    def changed(self) -> tuple[Cell, ...]:
        return tuple(map(tuple, np.argwhere(self.cells != self.placed.cells).tolist()))

    def puzzle(self) -> Puzzle:
        return Puzzle.from_grid(self.cells.tolist(), colors=self.placer.rendering.colors)


class Search:
    """`drafts` holds a quickly found grid of each rendering, the best first, whether fair or not."""

    def __init__(self, study: Study, bounds: Bounds, options: PictureOptions) -> None:
        self._study, self._bounds, self._options = study, bounds, options
        height, width = (side - 2 * MARGIN for side in study.subject.solid.shape)
        across, down = (bounds, bounds) if isinstance(bounds, int) else bounds
        self._cell = max(width / across, height / down)
        self.drafts = sorted(map(self._draft, study.renderings(self._cell)), key=lambda draft: -draft.score)

    def best(self) -> Candidate | None:
        """The best fair grid, or None. Without repair, an unfair one is returned for the caller to reject."""
        if not self._options.repair:
            return next(filter(None, (self._fair(draft, 0) for draft in self.drafts)), self.drafts[0])
        best: Candidate | None = None
        tried = []
        for draft in self.drafts_in_turn():
            tried.append(draft)
            if best is None or draft.score > best.score + 0.01:
                found = self._fair(draft, QUIET_SHARE)
                best = found if found and (best is None or found.score > best.score) else best
            if best and best.score > self.drafts[0].score - _GOOD_ENOUGH:
                return best
        if self._options.style == "auto" and not self._options.invert and self.drafts[0].cells.max() == 1:
            first = self.drafts[0].placer.rendering
            if best is None or best.score < self.drafts[0].score + _NEGATIVE_MERIT:
                negative = self._draft(replace(first, is_negative=True, merit=first.merit + _NEGATIVE_MERIT))
                found = self._fair(negative, QUIET_SHARE)
                best = found if found and (best is None or found.score > best.score) else best
                tried.append(negative)
        for draft in sorted(tried, key=lambda draft: -draft.score)[:2] + tried[-1:]:
            best = best or self._fair(draft, _LAST_RESORT_SHARE)
        return best

    def drafts_in_turn(self) -> Iterator[Candidate]:
        """The drafts, then some that are made only when asked for: a little less like, and more often fair."""
        yield from self.drafts
        yield self._draft(self.drafts[0].placer.rendering, bold=True)
        yield from map(self._draft, self._study.second_choices(self._cell))

    def rivals(self, best: Candidate) -> Iterator[Candidate]:
        """Other fair grids of the same rendering, with little more harm, the least harmful first."""
        placer = best.placer
        for placed in placer.best(_WIDE_BREADTH if best.cells.size <= 2500 else 2):
            if placed is best.placed or placed.harm > 1.2 * best.placed.harm + 2:
                continue
            if is_fair(placed.cells, len(placer.rendering.colors), self._options.logic):
                yield self.scored(placer, placed, placed.cells)
            elif self._options.repair and (mended := self.repaired(placer, placed, QUIET_SHARE)):
                yield self.scored(placer, placed, mended.cells)

    def scored(self, placer: Placer, placed: Placed, cells: Labels) -> Candidate:
        picture = placer.picture_in(placed, cells)
        likeness = self._study.original.likeness(picture, placed.ys, placed.xs)
        return Candidate(placer, placed, cells, likeness, likeness.shape + placer.rendering.merit - _clutter(picture))

    def repaired(self, placer: Placer, placed: Placed, share: float) -> Repair | None:
        most = max(int(share * placed.cells.size), 1 if share <= QUIET_SHARE else 4)
        prices = placer.prices(placed)
        return repair_at_prices(placed.cells, prices, most=most, twins=placed.twins, logic=self._options.logic)

    def _draft(self, rendering: Rendering, *, bold: bool = False) -> Candidate:
        threshold = self._options.threshold
        if self._options.invert and len(rendering.colors) == 1:
            rendering = replace(rendering, is_negative=True)
        placer = Placer(rendering, self._bounds, bias=0 if threshold is None else (threshold - 50) / 60, bold=bold)
        placed = placer.best(2)[0]
        return self.scored(placer, placed, placed.cells)

    def _fair(self, draft: Candidate, share: float) -> Candidate | None:
        """The least harmful fair grid of a draft's rendering, with at most this share of its cells repaired."""
        breadths = (_BREADTH, _WIDE_BREADTH) if draft.cells.size <= 2500 else (2,)
        seen: set[int] = set()
        for breadth in breadths:
            placements = [placed for placed in draft.placer.best(breadth) if id(placed) not in seen]
            seen.update(map(id, placements))
            found, fewest_open = self._fairest(draft.placer, placements, share)
            # More placements cannot help where line logic hardly gets started.
            if found or fewest_open > 0.5 * draft.cells.size:
                return found
        return None

    def _fairest(self, placer: Placer, placements: list[Placed], share: float) -> tuple[Candidate | None, float]:
        logic, count = self._options.logic, len(placer.rendering.colors)
        best: tuple[float, Placed, Labels] | None = None
        unfair: list[tuple[float, int, Placed]] = []
        for placed in placements:
            open_cells = solve_picture(new_board(*placed.cells.shape, count), placed.cells)[0]
            if not open_cells or (logic != "line" and len(unfair) < 3 and is_fair(placed.cells, count, logic)):
                best = placed.harm, placed, placed.cells
                break
            unfair.append((placed.harm + 0.3 * open_cells**0.5, open_cells, placed))
        for guess, _, placed in sorted(unfair, key=lambda each: each[0])[: _REPAIRS_TRIED if share else 0]:
            if best and best[0] < guess:
                break
            mended = self.repaired(placer, placed, share)
            if mended and (best is None or placed.harm + mended.price < best[0]):
                best = placed.harm + mended.price, placed, mended.cells
        return best and self.scored(placer, *best[1:]), min((each[1] for each in unfair), default=0)


def _clutter(cells: Labels) -> float:
    """A price for cells that stand alone, which are hard to read as anything."""
    around = np.pad(cells, 1)
    alone = (cells != around[:-2, 1:-1]) & (cells != around[2:, 1:-1])
    alone &= (cells != around[1:-1, :-2]) & (cells != around[1:-1, 2:])
    return 1.5 * float(alone.mean())
