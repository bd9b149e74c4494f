"""Make fair grids of a framed photograph, and choose the size that the page can hold."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice

import numpy as np

from bookmaker.imaging.arrays import Floats
from bookmaker.imaging.candidates import Candidate
from bookmaker.imaging.options import Capacity, PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.black import ENGRAVING, PEN, WOODCUT, BlackLook
from bookmaker.imaging.photo.colour import PAINTING, POSTER, ColourLook
from bookmaker.imaging.photo.framing import Framing
from bookmaker.imaging.photo.judging.appeal import Judge
from bookmaker.imaging.photo.runs import NEVER, priced_cells
from bookmaker.imaging.photo.sketch.look import SketchLook, sketches
from bookmaker.imaging.photo.sketch.study import Sight
from bookmaker.imaging.photo.tones import Tones, tones_of
from bookmaker.solver.explain.measures import is_copying
from bookmaker.solver.repair.fair import Means
from bookmaker.solver.repair.prices import shape_prices

Look = BlackLook | ColourLook | SketchLook

_UNJUDGED = 0.5  # the likeness of a grid that no model has seen
_SIDES, _SIDE_WITH_NO_PAGE = range(5, 56), 40
_BOLDNESS = (0, 0.25, 0.5, 0.75, 1)
_MOST_LOOKS = 4  # Each costs a pass of the model.
_FAITHFUL_DRAFTS = 3  # The bolder ones are a last resort.


@dataclass(frozen=True, kw_only=True)
class Print(Candidate):
    """A photograph's grid."""

    costs: Floats  # how wrong each value would look in each cell
    appeal: float | None = None  # as the judge gave it, which may be a little under 0 or over 1

    def prices(self) -> Floats:
        own = np.take_along_axis(self.costs, self.cells[..., None], 2)
        prices: Floats = 1 + (self.costs - own).clip(0, 100) / 10 + shape_prices(self.cells, len(self.colors))
        return prices


def looks(frame: Framing, options: PictureOptions, sight: Sight | None = None) -> tuple[Look, ...]:
    """Those worth trying, the safest first. A sketch needs the model's `sight`."""
    if options.colors > 1 and len(options.palette) != 1:
        return PAINTING, POSTER
    if options.style not in ("auto", "photo"):
        return (ENGRAVING,)
    drawn = sketches(frame, options, sight) if sight else ()
    wanted: tuple[Look, ...] = (WOODCUT, ENGRAVING, *drawn, PEN)
    return wanted[:_MOST_LOOKS]


class Grids:
    """Of one frame in one look."""

    def __init__(
        self, frame: Framing, look: Look, options: PictureOptions, capacity: Capacity | None, judge: Judge | None
    ) -> None:
        self.frame, self._look, self._options, self._capacity = frame, look, options, capacity
        self._tones: dict[int | tuple[int, int], Tones] = {}
        self._judge = judge
        self._appeals: dict[bytes, float] = {}

    def in_look(self, look: Look) -> Grids:
        other = Grids(self.frame, look, self._options, self._capacity, self._judge)
        other._tones = self._tones
        return other

    @cached_property
    def draft(self) -> Print:
        """As the best is likely to be, but not proved."""
        return self._judged(next(self._drafts(self._options.size or self._side)))

    def best(self) -> Print | None:
        """None only if no grid can be made fair. One that is too large is left for the page to refuse."""
        return (made := self._largest_fair()) and self._judged(made)

    def _judged(self, made: Print) -> Print:
        if self._judge is None:
            return made
        if (key := made.cells.tobytes()) not in self._appeals:
            self._appeals[key] = self._judge.appeal(made.cells, made.colors)
        appeal = self._appeals[key]
        return replace(made, appeal=appeal, likeness=float(np.interp(appeal, tuning.APPEAL, tuning.LIKENESS)))

    def _largest_fair(self) -> Print | None:
        if (size := self._options.size) is not None:
            tries = (self._fair(size, room) for room in (1, 0.8, 0.6))
            first = next(tries)
            if first is None or self._cell(first):
                return first
            return next((made for made in tries if made and self._cell(made)), first)
        made = None
        for side in range(self._side, _SIDES.start - 1, -1):
            if (made := self._fair(side)) and self._prints_well(made):
                break
        return made

    def unproved(self, size: tuple[int, int]) -> Print:
        """The most faithful grid, fair or not."""
        return self._draft(size, self._options)

    @cached_property
    def _inks(self) -> tuple[str, ...]:
        return self._look.inks(self._toned(_SIDE_WITH_NO_PAGE), self._options)

    @cached_property
    def _side(self) -> int:
        """The most cells that the page holds well."""
        if self._capacity is None:
            return _SIDE_WITH_NO_PAGE
        fitting = bisect_left(_SIDES, True, key=lambda side: not self._prints_well(self._draft(side, self._options)))
        return _SIDES[max(0, fitting - 1)]

    def _cell(self, made: Print) -> float:
        return self._capacity.cell(made.puzzle()) if self._capacity else tuning.LEAST_CELL

    def _prints_well(self, made: Print) -> bool:
        cell, rows, columns = self._cell(made), *made.cells.shape
        least = tuning.LEAST_CELL_WHEN_WIDE if columns > tuning.WIDE * rows else tuning.LEAST_CELL
        return cell >= least or (cell > 0 and max(rows, columns) <= tuning.NEEDED_SIDE)

    def _toned(self, size: int | tuple[int, int]) -> Tones:
        if size not in self._tones:
            width, height = self.frame.picture.size
            across, down = (size, size) if isinstance(size, int) else size
            scale = min(across / width, down / height)
            columns, rows = max(1, round(width * scale)), max(1, round(height * scale))
            self._tones[size] = tones_of(self.frame, columns, rows)
        return self._tones[size]

    def _draft(
        self,
        size: int | tuple[int, int],
        options: PictureOptions,
        room: float = 1,
        boldness: float = 0,
        bleach: float = 0,
    ) -> Print:
        tones, in_colour = self._toned(size), isinstance(self._look, ColourLook)
        most_runs = round(room * np.interp(max(tones.solid.shape), tuning.SIDES, tuning.MOST_RUNS[in_colour]))
        costs = self._look.costs(tones, self._inks, options, boldness, bleach)
        if not isinstance(size, int):
            costs = _centred(costs, *size, value=int(options.invert and not in_colour))
        cells = priced_cells(costs, self._look.edge_price * (1 + 2 * boldness), most_runs)
        return Print(
            cells=cells,
            colors=self._inks,
            costs=costs,
            likeness=_UNJUDGED,
            bonus=self.frame.bonus + self._look.bonus,
            is_ours=not options.invert,
        )

    def _drafts(self, size: int | tuple[int, int], room: float = 1) -> Iterator[Print]:
        """The most faithful first, and then ever bolder ones, which are more often fair.

        A line that is filled from end to end can be copied from its clue, so each has paper let into it until few can.
        """
        options = self._options
        for settings, boldness in [(options, each) for each in _BOLDNESS] + [(replace(options, style="silhouette"), 1)]:
            for bleach in tuning.BLEACHING:
                draft = self._draft(size, settings, room, boldness, bleach)
                if not is_copying(draft.cells):
                    break
            yield draft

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
        if "starters" in self._options.last_resorts:
            means = Means(self._options.logic, most_starters=_share(tuning.STARTER_SHARE, unfair[0]))
            if made := next(filter(None, (draft.made_fair(means) for draft in unfair)), None):
                yield made
                return
        for draft in chain(unfair[-1:], drafts):
            if made := self._made_fair(draft, tuning.LAST_RESORT_SHARE):
                yield made
                return
        if not self._options.repair:
            yield unfair[0]

    def _made_fair(self, draft: Print, share: float) -> Print | None:
        options = self._options
        changes, starters = _share(share, draft), _share(tuning.STARTER_SHARE, draft)
        means = Means(
            options.logic, changes * options.repair, starters * (options.starters is not None), options.starters or 0
        )
        return draft.made_fair(means, draft.prices)


def _share(share: float, draft: Print) -> int:
    return max(4, round(share * draft.cells.size))


def _centred(costs: Floats, columns: int, rows: int, *, value: int) -> Floats:
    """In a grid of just this size, whose other cells have this value."""
    whole = np.tile(np.where(np.arange(costs.shape[2]) == value, 0, NEVER), (rows, columns, 1))
    top, left = (rows - costs.shape[0]) // 2, (columns - costs.shape[1]) // 2
    whole[top : top + costs.shape[0], left : left + costs.shape[1]] = costs
    return whole
