"""Decide which puzzles share a page, how large each is, and in what order spreads fall on facing pages."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bookmaker.manuscript import Mosaic, Proved
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.capacity import Fit, capacity_of
from bookmaker.pages.puzzles.rooms import ALONE, Room
from bookmaker.puzzle import Logic, Puzzle

WRITING_ROOM = 3.5  # ems under a word, for the line on which a pupil writes it


@dataclass(frozen=True)
class Group:
    """The puzzles of one page, or the one of a spread."""

    puzzles: tuple[Proved, ...]
    fits: tuple[Fit, ...]
    room: Room

    @property
    def pages(self) -> int:
        return len(self.fits[0].parts)


class Arranger:
    """For all the puzzles of one book."""

    def __init__(self, puzzles: Sequence[Proved], design: Design) -> None:
        self._capacity, self._geometry = capacity_of(design), design.geometry
        self._writing_room = (WRITING_ROOM * design.em + 0.01) * design.is_handout
        tiles: dict[Mosaic, list[tuple[Puzzle, Logic]]] = defaultdict(list)
        for proved in puzzles:
            if proved.tile:
                tiles[proved.tile.mosaic].append((proved.puzzle, proved.logic))
        self.tile_cells = {mosaic: self._capacity.tile_cell(own) for mosaic, own in tiles.items()}

    def groups(self, puzzles: Sequence[Proved]) -> list[Group]:
        """As many of the next puzzles as can share a page, in the shape that gives them the largest cells."""
        groups: list[Group] = []
        while puzzles:
            most = min(self._geometry.most_per_page, len(puzzles))
            rooms = (room for room in self._capacity.shares if most > 1 and room.shape.suits(most))
            shared = filter(None, (self._group(puzzles[: min(most, room.shape.places)], room) for room in rooms))
            best = max(shared, key=_merit, default=None) or self._group(puzzles[:1], self._capacity.page)
            assert best, "a puzzle that does not fit is rejected before the pages are made"
            groups.append(best)
            puzzles = puzzles[len(best.puzzles) :]
        return groups

    def above(self, group: Group, foot: float) -> Group:
        """With this much of its page's foot left free, if its puzzles still fit."""
        return self._group(group.puzzles, group.room.above(foot)) or group

    def _group(self, puzzles: Sequence[Proved], room: Room) -> Group | None:
        fits = []
        for proved in puzzles:
            if not (fit := self._fit(proved, room)):
                return None
            fits.append(fit)
        return Group(tuple(puzzles), tuple(fits), room)

    def _fit(self, proved: Proved, room: Room) -> Fit | None:
        capacity, is_alone = self._capacity, room.shape == ALONE
        if proved.is_spread:
            return capacity.on_spread(proved.puzzle, proved.logic, room) if is_alone else None
        if proved.tile:
            return capacity.as_tile(proved.puzzle, proved.logic, room, self.tile_cells[proved.tile.mosaic])
        least = 0 if is_alone or self._geometry.must_share else self._geometry.shared_cell
        if proved.is_word:
            fit = capacity.in_room(proved.puzzle, proved.logic, room.above(self._writing_room * room.shape.down))
            if not fit and is_alone:  # It gives up its line to write on only where no page has room for both.
                fit = capacity.in_room(proved.puzzle, proved.logic, room)
        else:
            fit = capacity.in_room(proved.puzzle, proved.logic, room)
        return fit if fit and fit.cell >= least else None


def _merit(group: Group) -> tuple[int, int]:
    return len(group.puzzles), round(min(fit.cell for fit in group.fits))


def facing(groups: Sequence[Group], first_page: int) -> list[Group]:
    """The same groups, with as few moved as lets each spread open on a left-hand page with no page left over."""
    placed: list[Group] = []
    waiting, page = list(groups), first_page
    while waiting:
        place = 0
        if waiting[0].pages == 2 and page % 2:
            place = next((place for place, group in enumerate(waiting) if group.pages == 1), 0)
            if not place:
                # Only spreads are left. The page before them can follow them, if it is this section's.
                return [*placed[:-1], *waiting, *placed[-1:]]
        placed.append(waiting.pop(place))
        page += placed[-1].pages
    return placed
