"""Furnish a setting around a subject, one part at a time.

What stands beside the subject is brought up to it along the floor. The stage is then made to hold both. What is above
is lowered into the emptier corner, and small things are strewn where there is most room. A part stays only if line
logic still solves the picture, and none ever touches another or changes a cell of the subject.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from random import Random
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from bookmaker.library.facts import Facts
from bookmaker.library.scenes.canvas import Area, Canvas, Stamp
from bookmaker.library.scenes.props import Niche, Prop, Setting
from bookmaker.solver.repair.prices import Cells

Thing = TypeVar("Thing")

WIDEST, TALLEST = 31, 37  # as much as a page of letter size holds, with cells of 5 mm
LEFT, RIGHT = -1, 1
_LIFTS = {"flies": 4, "swims": 3, "floats": 1}  # the rows of paper between a subject and the floor
_MOST_ON_THE_FLOOR = 0.55  # of a subject's width. A broader base would run into the floor, so a line parts them
_MOST_SCATTERED, _LEAST_SCATTERED, _TRIES_TO_SCATTER = 7, 3, 14
_SHORTEST_GARLAND = 19  # cells
_APART = 3  # cells between two things that are strewn


def shuffled(things: Iterable[Thing], dice: Random) -> list[Thing]:
    """Only `random()` is promised to give the same in every version of Python."""
    return sorted(things, key=lambda _: dice.random())


class Composer:
    def __init__(self, subject: Canvas, facts: Facts, dice: Random, *, is_spare: bool) -> None:
        """A spare scene has only what its title names."""
        self.canvas, self.used = subject, list[str]()
        self._subject, self._dice, self._is_spare = subject.frame, dice, is_spare
        self._alone = subject.cells
        self._ahead = {"left": LEFT, "right": RIGHT}.get(facts.facing) or shuffled((LEFT, RIGHT), dice)[0]
        is_broad = np.count_nonzero(subject.picture[-1]) > _MOST_ON_THE_FLOOR * subject.frame.width
        self._floor = subject.frame.bottom + _LIFTS.get(facts.pose, int(is_broad))
        self._closed: set[int] = set()  # the sides where a prop is cut off by the picture's edge
        self._has_ceiling = False

    def compose(self, setting: Setting) -> bool:
        """Whether all that is needed found a place."""
        bare = self.canvas
        sides = [self._ahead, -self._ahead]
        if not all(self._fill(slot, self._beside(slot, sides), checked=False) for slot in setting.beside):
            return False
        if setting.stages and not self._fill(stages := Niche(setting.stages, is_needed=True), self._staged(stages)):
            return False
        if not setting.stages:
            self.canvas = replace(self.canvas, frame=self._with_margins(self.canvas is bare))
        return (
            all(self._fill(slot, self._above(slot)) for slot in setting.above)
            and all(self._scatter(slot) for slot in setting.scattered)
            and self.canvas.is_fair
        )

    def _fill(self, slot: Niche, ways: Iterator[tuple[Prop, int, Canvas]], *, checked: bool = True) -> bool:
        for prop, side, canvas in ways if slot.is_needed or not self._is_spare else ():
            if canvas.frame.width <= WIDEST and canvas.frame.height <= TALLEST and (not checked or canvas.is_fair):
                self.canvas = canvas
                self.used += [] if "ground" in prop.traits else [prop.id]
                self._closed |= {side} if "edge" in prop.traits else set()
                self._has_ceiling |= "hangs" in prop.traits
                return True
        return not slot.is_needed

    def _up_to(self, most: int) -> int:
        """A little more or less room, so that two books seldom have the same grid."""
        return int(self._dice.random() * (most + 1))

    def _stamp(self, prop: Prop, side: int, width: int = 0, taller: int = 0) -> Stamp | None:
        flipped = side == RIGHT and "unflipped" not in prop.traits
        return self.canvas.stamp(prop.sized(width, taller), prop.ink, flipped=flipped)

    def _beside(self, slot: Niche, sides: list[int]) -> Iterator[tuple[Prop, int, Canvas]]:
        """It takes the side that it is given from `sides`. One that can grow overtops the subject."""
        for prop in shuffled(slot.props, self._dice):
            least = max(0, self._floor - self._subject.top + 2 + self._up_to(2) - len(prop.rows))
            for side in list(sides):
                for taller in [0] if prop.repeated is None else range(least, TALLEST - len(prop.rows)):
                    if (stamp := self._stamp(prop, side, taller=taller)) and (canvas := self._brought_up(stamp, side)):
                        sides.remove(side)
                        yield prop, side, canvas
                        sides.append(side)

    def _brought_up(self, stamp: Stamp, side: int) -> Canvas | None:
        (height, width), frame = stamp.cells.shape, self._subject
        top = self._floor - height
        start, flush = (frame.left - width - 3, frame.left) if side == LEFT else (frame.right + 3, frame.right - width)
        places = []
        for left in range(start, flush - side, -side):
            if not self.canvas.is_clear(stamp.cells, left, top, gap=2):
                break
            places.append(left)
        # One that is tucked in under the subject would look like a part of it.
        apart = [left for left in places if abs(left - flush) >= min(4, width // 2)]
        for left in apart[-1 - self._up_to(1) :]:
            if self.canvas.frame.around(Area.of(stamp.cells, left, top)).width <= WIDEST:
                return self.canvas.painted(stamp, left, top)
        return None

    def _with_margins(self, is_alone: bool) -> Area:
        """A subject that is alone has room to look into."""
        frame = self.canvas.frame
        spare = min(WIDEST - frame.width, 2 + self._up_to(2) if self._is_spare else WIDEST)
        behind = min(1 + self._up_to(1), spare // 2)
        ahead = (1 + frame.width // 6 if is_alone else 0) + self._up_to(2)
        margins = {self._ahead: min(ahead, spare - behind), -self._ahead: behind}
        left, right = (0 if side in self._closed else margins[side] for side in (LEFT, RIGHT))
        return frame._replace(left=frame.left - left, right=frame.right + right)

    def _staged(self, slot: Niche) -> Iterator[tuple[Prop, int, Canvas]]:
        frame = self.canvas.frame
        for prop in shuffled(slot.props, self._dice):
            if "ground" in prop.traits:
                wide = self._with_margins(frame == self._subject)
                if stamp := self._stamp(prop, self._ahead, wide.width):
                    yield prop, 0, self.canvas.painted(stamp, wide.left, self._floor)
            else:
                yield from ((prop, 0, canvas) for canvas in self._centred(prop))

    def _centred(self, prop: Prop) -> Iterator[Canvas]:
        """Furniture to stand on, or a frame to stand in, from the smallest that leaves a margin."""
        frame = self.canvas.frame
        has_walls = prop.repeated is not None and prop.repeated < prop.floor
        least = max(0, self._floor - frame.top + 2 - prop.floor) + self._up_to(1) if has_walls else 0
        narrowest = min(frame.width + (2 if self._is_spare else 4) + self._up_to(3), WIDEST)
        for width in range(narrowest, WIDEST + 1) if prop.is_elastic else [0]:
            for taller in range(least, least + 7 * has_walls + 1):
                if not (stamp := self._stamp(prop, self._ahead, width, taller)):
                    return
                above = stamp.cells[: prop.floor + taller]
                left, top = frame.left - (stamp.cells.shape[1] - frame.width) // 2, self._floor - len(above)
                is_snug = "frame" not in prop.traits or 0 < frame.top - top < frame.height * 2 // 3
                if left <= frame.left and is_snug and self.canvas.is_clear(above, left, top, gap=1):
                    yield self.canvas.painted(stamp, left, top)
                    break

    def _above(self, slot: Niche) -> Iterator[tuple[Prop, int, Canvas]]:
        frame = self.canvas.frame
        for prop in shuffled(slot.props, self._dice):
            if prop.is_elastic and frame.width < _SHORTEST_GARLAND:
                continue
            ways = []
            for side in (self._ahead, -self._ahead):
                if not (stamp := self._stamp(prop, side, frame.width)) or stamp.cells.shape[1] > frame.width:
                    continue
                spare = frame.width - stamp.cells.shape[1]
                insets = (
                    [spare // 2]
                    if prop.is_elastic
                    else [0]
                    if "edge" in prop.traits
                    else shuffled(range(5), self._dice)
                )
                for rank, inset in enumerate(each for each in insets if each <= spare):
                    left = frame.left + (inset if side == LEFT else spare - inset)
                    if (top := self._lowered(stamp, left, hangs="hangs" in prop.traits)) is not None:
                        ways.append((rank + max(3, frame.top - top), side, stamp, left, top))
            for _, side, stamp, left, top in sorted(ways, key=lambda way: way[0]):
                yield prop, side, self.canvas.painted(stamp, left, top)

    def _lowered(self, stamp: Stamp, left: int, *, hangs: bool) -> int | None:
        """The top row that it comes to rest at. Nothing goes higher than what hangs from the picture's edge."""
        frame, height = self.canvas.frame, len(stamp.cells)
        if self._has_ceiling:
            tops = [frame.top] if hangs else range(frame.top + 1, frame.top + frame.height // 4)
            return next((top for top in tops if self.canvas.is_clear(stamp.cells, left, top, gap=2)), None)
        rest = None
        for top in range(frame.top - height - 2, min(frame.top, self._subject.top - height // 3) + self._up_to(1)):
            if not self.canvas.is_clear(stamp.cells, left, top, gap=2):
                break
            rest = top
        return rest and rest - (self._up_to(1) if rest + height > frame.top else 0)

    def _scatter(self, slot: Niche) -> bool:
        if self._is_spare and not slot.is_needed:
            return True
        before, frame = self.canvas, self.canvas.frame
        if slot.is_needed and not self._has_ceiling:
            frame = frame._replace(top=min(frame.top, max(self._subject.top - 4, frame.bottom - TALLEST)))
        sky = np.s_[frame.top : self._floor - (self._floor - frame.top) // 5, frame.left : frame.right]
        room = (before.clearance * ~_enclosed(self._alone))[sky]
        stamps = [self._stamp(prop, LEFT) for prop in shuffled(slot.props, self._dice)]
        count, colours = 0, before.colours
        for attempt in range(_TRIES_TO_SCATTER):
            stamp = stamps[attempt % len(stamps)]
            if not stamp or count == _MOST_SCATTERED or not (place := self._roomiest(stamp, room)):
                continue
            if stamp.colours != colours and count:
                continue
            (left, top), (height, width) = place, stamp.cells.shape
            canvas = self.canvas.painted(stamp, frame.left + left, frame.top + top)
            room[top, left] = 0
            if canvas.is_fair:
                self.canvas, count, colours = canvas, count + 1, stamp.colours
                room[max(0, top - _APART) : top + height + _APART, max(0, left - _APART) : left + width + _APART] = 0
        if count < _LEAST_SCATTERED:
            self.canvas = before
        return count >= _LEAST_SCATTERED or not slot.is_needed

    def _roomiest(self, stamp: Stamp, room: NDArray[np.uint8]) -> Sequence[int]:
        """The left and top of one of the places furthest from all ink, if any leaves two cells of paper."""
        height, width = stamp.cells.shape
        least = reduce(np.minimum, (room[y : len(room) - height + 1 + y] for y in range(height)))
        least = reduce(np.minimum, (least[:, x : room.shape[1] - width + 1 + x] for x in range(width)))
        if (most := least.max(initial=0)) < 3:
            return ()
        places = np.argwhere(least == most)
        top, left = places[self._up_to(len(places) - 1)].tolist()
        return left, top


def _enclosed(cells: Cells) -> NDArray[np.bool_]:
    """The cells that have ink both to their left and to their right, or both above and below."""
    ink = cells > 0
    between = [
        np.logical_or.accumulate(ink, axis) & np.flip(np.logical_or.accumulate(np.flip(ink, axis), axis), axis)
        for axis in (0, 1)
    ]
    return np.asarray(between[0] | between[1])
