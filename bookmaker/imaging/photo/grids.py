"""Make fair grids of a framed photograph, and choose the size that the page can hold."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

import numpy as np

from bookmaker.colours import BLACK
from bookmaker.imaging.arrays import Floats
from bookmaker.imaging.candidates import Candidate
from bookmaker.imaging.options import Capacity, PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.black import black_costs
from bookmaker.imaging.photo.colour import choose_inks, colour_costs
from bookmaker.imaging.photo.framing import Frame
from bookmaker.imaging.photo.runs import NEVER, priced_cells
from bookmaker.imaging.photo.tones import Tones, tones_of
from bookmaker.solver.repair.fair import Means
from bookmaker.solver.repair.prices import shape_prices

_SIDES, _SIDE_WITH_NO_PAGE = range(5, 56), 40
_BOLDNESS = (0, 0.25, 0.5, 0.75, 1)
_FAITHFUL_DRAFTS = 3  # The bolder ones are a last resort.


@dataclass(frozen=True, kw_only=True)
class Print(Candidate):
    """A photograph's grid."""

    costs: Floats  # how wrong each value would look in each cell

    @property
    def inks(self) -> tuple[str, ...]:
        return self.colors

    def prices(self) -> Floats:
        own = np.take_along_axis(self.costs, self.cells[..., None], 2)
        prices: Floats = 1 + (self.costs - own).clip(0, 100) / 10 + shape_prices(self.cells, len(self.colors))
        return prices


class Grids:
    def __init__(self, frame: Frame, options: PictureOptions, capacity: Capacity | None) -> None:
        self._frame, self._options, self._capacity = frame, options, capacity
        self._tones: dict[int | tuple[int, int], Tones] = {}
        self._inks = choose_inks(self._toned(_SIDE_WITH_NO_PAGE), options) if options.in_colour else (BLACK,)

    def best(self) -> Print | None:
        """None only if no grid can be made fair. One that is too large is left for the page to refuse."""
        if (size := self._options.size) is not None:
            tries = (self._fair(size, room) for room in (1, 0.8, 0.6))
            first = next(tries)
            if first is None or self._cell(first):
                return first
            return next((made for made in tries if made and self._cell(made)), first)
        if self._capacity is None:
            return self._fair(_SIDE_WITH_NO_PAGE)
        fitting = bisect_left(_SIDES, True, key=lambda side: not self._prints_well(next(self._drafts(side))))
        made = None
        for side in reversed(_SIDES[: max(1, fitting)]):
            if (made := self._fair(side)) and self._prints_well(made):
                break
        return made

    def unproved(self, size: tuple[int, int]) -> Print:
        """The most faithful grid, fair or not."""
        return next(self._drafts(size))

    def _cell(self, made: Print) -> float:
        return self._capacity.cell(made.puzzle()) if self._capacity else tuning.LEAST_CELL

    def _prints_well(self, made: Print) -> bool:
        cell, rows, columns = self._cell(made), *made.cells.shape
        least = tuning.LEAST_CELL_WHEN_WIDE if columns > tuning.WIDE * rows else tuning.LEAST_CELL
        return cell >= least or (cell > 0 and max(rows, columns) <= tuning.NEEDED_SIDE)

    def _toned(self, size: int | tuple[int, int]) -> Tones:
        if size not in self._tones:
            width, height = self._frame.picture.size
            across, down = (size, size) if isinstance(size, int) else size
            scale = min(across / width, down / height)
            columns, rows = max(1, round(width * scale)), max(1, round(height * scale))
            self._tones[size] = tones_of(self._frame, columns, rows, self._options)
        return self._tones[size]

    def _drafts(self, size: int | tuple[int, int], room: float = 1) -> Iterator[Print]:
        """The most faithful first, and then ever bolder ones, which are more often fair."""
        tones, options = self._toned(size), self._options
        in_colour = len(self._inks) > 1
        most_runs = round(room * np.interp(max(tones.solid.shape), tuning.SIDES, tuning.MOST_RUNS[in_colour]))
        steps = [(options, boldness) for boldness in _BOLDNESS] + [(replace(options, style="silhouette"), 1)]
        for settings, boldness in steps:
            costs = colour_costs(tones, self._inks, settings) if in_colour else black_costs(tones, settings, boldness)
            if not isinstance(size, int):
                costs = _centred(costs, *size, value=int(options.invert and not in_colour))
            cells = priced_cells(costs, tuning.EDGE_PRICE[in_colour] * (1 + 2 * boldness), most_runs)
            yield Print(cells=cells, colors=self._inks, costs=costs, likeness=0.5)

    def _fair(self, size: int | tuple[int, int], room: float = 1) -> Print | None:
        found = self._fair_ones(size, room)
        if (level := self._options.difficulty) is None:
            return next(found, None)
        return min(
            islice(found, _FAITHFUL_DRAFTS), key=lambda made: made.miss(level, self._options.logic).levels, default=None
        )

    def _fair_ones(self, size: int | tuple[int, int], room: float) -> Iterator[Print]:
        """Without repair or starters, the last may be unfair, for the caller to reject."""
        unfair = []
        drafts = self._drafts(size, room)
        for draft in islice(drafts, _FAITHFUL_DRAFTS):
            if made := self._made_fair(draft, tuning.QUIET_SHARE):
                yield made
            else:
                unfair.append(draft)
        if len(unfair) < _FAITHFUL_DRAFTS:
            return
        for draft in chain(unfair[-1:], drafts):
            if made := self._made_fair(draft, tuning.LAST_RESORT_SHARE):
                yield made
                return
        if not self._options.repair:
            yield unfair[0]

    def _made_fair(self, draft: Print, share: float) -> Print | None:
        options = self._options
        changes, starters = (max(4, round(each * draft.cells.size)) for each in (share, tuning.STARTER_SHARE))
        means = Means(
            options.logic, changes * options.repair, starters * (options.starters is not None), options.starters or 0
        )
        return draft.made_fair(means, draft.prices)


def _centred(costs: Floats, columns: int, rows: int, *, value: int) -> Floats:
    """In a grid of just this size, whose other cells have this value."""
    whole = np.tile(np.where(np.arange(costs.shape[2]) == value, 0, NEVER), (rows, columns, 1))
    top, left = (rows - costs.shape[0]) // 2, (columns - costs.shape[1]) // 2
    whole[top : top + costs.shape[0], left : left + costs.shape[1]] = costs
    return whole
