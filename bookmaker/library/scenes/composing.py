"""Furnish a setting around a subject, one part at a time.

What stands beside the subject is brought up to it along the floor. The stage is then made to hold both. What is above
goes into the emptier corner, and small things are strewn where there is most room. A part stays only if line logic
still solves the picture and the subject still fills most of it. None changes a cell of the subject.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby, islice, takewhile
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from bookmaker.library.facts import Facts
from bookmaker.library.scenes.canvas import Area, Canvas, Stamp, cropped
from bookmaker.library.scenes.props import Niche, Prop, Setting
from bookmaker.solver.repair.prices import Cells

Thing = TypeVar("Thing")

WIDEST, TALLEST = 31, 37  # as much as a page of letter size holds, with cells of 5 mm
LEFT, RIGHT = -1, 1
_MOST_GROWTH = 1.6  # a scene's longer side, over its subject's
# Judged blind, a scene pleases as its subject does alone only if it is nearly square, and mostly its subject.
_MOST_OBLONG = 1.25  # its longer side over its shorter
_LEAST_SUBJECT = 0.68  # of its ink
_LIFTS = {"flies": 3, "swims": 2, "floats": 1}  # the rows of paper between a subject and the floor
_MOST_ON_THE_FLOOR = 0.45  # of a subject's width. A broader base would run into a thick floor, so a line parts them
_MOST_ABOVE = 0.5  # the width of a thing in the sky, over the subject's longer side
_NARROWEST_SEAT = 17  # cells
_MOST_HIDDEN = 0.12  # of a prop that stands behind the subject
_LEAST_SCATTERED, _CELLS_FOR_ONE_MORE, _TRIES_TO_SCATTER = 3, 300, 10
_SHORTEST_GARLAND = 17  # cells
_APART = 4  # cells between two things that are strewn
_WHIM = 8  # cells that a thing in the sky may stray from its best place
_TRIES = 6  # places for one prop


class _Way(NamedTuple):
    """To fill a slot."""

    prop: Prop
    side: int
    canvas: Canvas


def shuffled(things: Iterable[Thing], dice: Random) -> list[Thing]:
    """Only `random()` is promised to give the same in every version of Python."""
    return sorted(things, key=lambda _: dice.random())


def largest_scene(side: int) -> tuple[int, int]:
    """The width and height, for a subject whose longer side is this."""
    longest = int(_MOST_GROWTH * side)
    return min(WIDEST, longest), min(TALLEST, longest)


class Composer:
    def __init__(self, subject: Canvas, facts: Facts, dice: Random, *, is_spare: bool) -> None:
        """A spare scene has only what its title names."""
        self.canvas, self.used = subject, list[str]()
        self._subject, self._dice, self._is_spare = subject.frame, dice, is_spare
        self._alone = subject.cells
        self._ahead = {"left": LEFT, "right": RIGHT}.get(facts.facing) or shuffled((LEFT, RIGHT), dice)[0]
        self._floor = subject.frame.bottom + _LIFTS.get(facts.pose, 0)
        self._widest, self._tallest = largest_scene(max(subject.frame.width, subject.frame.height))
        self._ground: Prop | None = None  # It is laid last, when the picture's width is known.
        self._shift = self._up_to(7)  # of the ground's pattern
        self._closed: set[int] = set()  # the sides where a prop is cut off by the picture's edge
        self._has_ceiling = False

    def compose(self, setting: Setting) -> bool:
        """Whether all that is needed found a place."""
        stage = next(iter(shuffled(setting.stages, self._dice)), None)
        self._ground = stage if stage and "ground" in stage.traits else None
        if stage and stage.is_thick and self._floor == self._subject.bottom:
            base = max(len(list(run)) for is_ink, run in groupby(self.canvas.picture[-1] > 0) if is_ink)
            self._floor += base > _MOST_ON_THE_FLOOR * self._subject.width
        sides = [self._ahead, -self._ahead]
        if not all(self._fill(slot, self._beside(slot, sides)) for slot in setting.beside):
            return False
        if stage and not self._ground:
            ways = self._framed(stage) if "frame" in stage.traits else self._seated(stage)
            if not self._fill(Niche((stage,), is_needed=True), islice(ways, _TRIES)):
                return False
        if not all(self._fill(slot, self._above(slot)) for slot in setting.above):
            return False
        if self._ground:
            if not (canvas := self._finished(self._with_margins()) or self._finished(self.canvas)):
                return False
            self.canvas, self._ground = canvas, None
        return all(self._scatter(slot) for slot in setting.scattered)

    @property
    def is_balanced(self) -> bool:
        shorter, longer = sorted(cropped(self.canvas.picture).shape)
        return longer <= _MOST_OBLONG * shorter and not self._is_crowded(self.canvas)

    def _is_crowded(self, canvas: Canvas) -> bool:
        return bool(np.count_nonzero(self._alone) < _LEAST_SUBJECT * np.count_nonzero(canvas.picture))

    def _fill(self, slot: Niche, ways: Iterator[_Way]) -> bool:
        for prop, side, canvas in ways if slot.is_needed or not self._is_spare else ():
            if (finished := self._finished(canvas)) and (slot.is_needed or not self._is_crowded(finished)):
                self.canvas = canvas
                self.used.append(prop.id)
                self._closed |= {side} if "edge" in prop.traits else set()
                self._has_ceiling |= "hangs" in prop.traits
                return True
        return not slot.is_needed

    def _finished(self, canvas: Canvas) -> Canvas | None:
        """With its ground, if that makes a fair puzzle that is not too large. Grass grows only where nothing stands."""
        if self._ground:
            rows = [row[self._shift :] for row in self._ground.sized(canvas.frame.width + self._shift)]
            blades = self._ground.floor
            if not (stamp := canvas.stamp(rows, self._ground.ink, flipped=self._ahead == RIGHT)):
                return None
            cells, left, top = stamp.cells.copy(), canvas.frame.left, self._floor - blades
            if blades:
                cells[:blades] *= canvas.clearance[top : self._floor, left : left + cells.shape[1]].min(axis=0) > 1
            canvas = canvas.painted(stamp._replace(cells=cells), left, top)
        fits = canvas.frame.width <= self._widest and canvas.frame.height <= self._tallest
        return canvas if fits and canvas.is_fair else None

    def _up_to(self, most: int) -> int:
        """A little more or less room, so that two books seldom have the same grid."""
        return int(self._dice.random() * (most + 1))

    def _stamp(self, prop: Prop, side: int, width: int = 0, taller: int = 0) -> Stamp | None:
        flipped = side == RIGHT and "unflipped" not in prop.traits
        return self.canvas.stamp(prop.sized(width, taller), prop.ink, flipped=flipped)

    def _with_margins(self) -> Canvas:
        """A subject that is alone has more."""
        frame = self.canvas.frame
        least, widest = 2 * (frame == self._subject), min(self._widest, int(_MOST_OBLONG * frame.height))
        for side in (each for each in (self._ahead, -self._ahead) if each not in self._closed):
            margin = min(least + self._up_to(2), max(0, widest - frame.width + 1) // 2)
            frame = frame._replace(left=frame.left - margin * (side == LEFT), right=frame.right + margin * (side > 0))
        return replace(self.canvas, frame=frame)

    def _beside(self, slot: Niche, sides: list[int]) -> Iterator[_Way]:
        """It takes the side that it is given from `sides`. One that can grow overtops the subject."""
        for prop in shuffled(slot.props, self._dice):
            least = max(0, self._floor - self._subject.top + 2 + self._up_to(2) - len(prop.rows))
            for side in list(sides):
                for taller in [0] if prop.repeated is None else range(least, least + 10, 3):
                    stamp = self._stamp(prop, side, taller=taller)
                    for canvas in self._brought_up(stamp, side, may_hide="behind" in prop.traits) if stamp else ():
                        sides.remove(side)
                        yield _Way(prop, side, canvas)
                        sides.append(side)

    def _brought_up(self, stamp: Stamp, side: int, *, may_hide: bool) -> Iterator[Canvas]:
        """Close to the subject, or where the picture has no room for that, a little behind it."""
        (height, width), canvas = stamp.cells.shape, self.canvas
        top, start = self._floor - height, self._subject.left - width if side == LEFT else self._subject.right
        # One that is tucked in further would look like a part of the subject.
        lefts = [start - side * step for step in range(-2, width - 2)]
        clear = list(takewhile(lambda left: canvas.is_clear(stamp.cells, left, top, gap=1), lefts))
        fitting = [left for left in lefts if canvas.frame.around(Area.of(stamp.cells, left, top)).width <= self._widest]
        yield from (canvas.painted(stamp, left, top) for left in clear[-2 - self._up_to(1) :] if left in fitting)
        if may_hide and fitting and (left := fitting[0]) not in clear:
            near = canvas.clearance[top : top + height, left : left + width] <= 1
            hidden = np.logical_or.accumulate(near[:, ::-side], axis=1)[:, ::-side]
            if np.count_nonzero(stamp.cells[hidden]) <= _MOST_HIDDEN * np.count_nonzero(stamp.cells):
                yield canvas.painted(stamp._replace(cells=stamp.cells * ~hidden), left, top)

    def _framed(self, prop: Prop) -> Iterator[_Way]:
        """From the smallest frame that leaves a margin."""
        inner = self.canvas.frame
        least = max(0, self._floor - inner.top + 2 - prop.floor)
        for width in range(inner.width + 4 + self._up_to(2), self._widest + 1):
            for taller in range(least, least + inner.height // 3):
                if not (stamp := self._stamp(prop, self._ahead, width, taller)):
                    return
                walls = stamp.cells[: prop.floor + taller]
                left, top = inner.left - (walls.shape[1] - inner.width) // 2, self._floor - len(walls)
                if self.canvas.is_clear(walls, left, top, gap=1):
                    yield _Way(prop, 0, self.canvas.painted(stamp, left, top))
                    break

    def _seated(self, prop: Prop) -> Iterator[_Way]:
        """On furniture or in a vessel, which is as wide as the subject and lies under all its feet."""
        frame = self.canvas.frame
        feet = frame.left + np.flatnonzero(self.canvas.picture[-1 - frame.height // 8 :].any(axis=0))
        middle = int(feet[0] + feet[-1] + frame.left + frame.right) // 4 + self._up_to(1)
        balanced = math.ceil((frame.height + len(prop.rows) - prop.floor) / _MOST_OBLONG)
        least, deeper = max(frame.width + 1, _NARROWEST_SEAT, balanced) + self._up_to(3), self._up_to(1)
        for width in range(min(least, self._widest), self._widest + 1):
            if not (stamp := self._stamp(prop, self._ahead, width, taller=max(0, width // 5 - 4) + deeper)):
                return
            left, top = middle - (stamp.cells.shape[1] - 1) // 2, self._floor - prop.floor
            seat = left + np.flatnonzero(stamp.cells[prop.floor])
            is_under = seat[0] <= feet[0] and feet[-1] <= seat[-1]
            if is_under and self.canvas.is_clear(stamp.cells[: prop.floor], left, top, gap=1):
                yield _Way(prop, 0, self.canvas.painted(stamp, left, top))

    def _above(self, slot: Niche) -> Iterator[_Way]:
        """A prop that would rival the subject gives way to a smaller one."""
        most = _MOST_ABOVE * max(self._subject.width, self._subject.height)
        for prop in sorted(shuffled(slot.props, self._dice), key=lambda each: max(most, len(each.rows[0]))):
            if prop.is_elastic:
                yield from self._strung(prop)
                continue
            stamps = {side: stamp for side in (LEFT, RIGHT) if (stamp := self._stamp(prop, side))}
            spots = (each for side in stamps for each in self._corner(prop, stamps[side].cells, side, slot.is_needed))
            for _, side, left, top in sorted(spots)[:_TRIES]:
                yield _Way(prop, side, self.canvas.painted(stamps[side], left, top))

    def _strung(self, prop: Prop) -> Iterator[_Way]:
        """A garland, across the whole picture."""
        frame = self.canvas.frame
        width = min(self._widest, frame.width + 2 + self._up_to(3))
        if frame.width >= _SHORTEST_GARLAND and (stamp := self._stamp(prop, self._ahead, width)):
            left, top = frame.left - (stamp.cells.shape[1] - frame.width) // 2, frame.top - len(stamp.cells) - 2
            while top < frame.top and self.canvas.is_clear(stamp.cells, left, top + 1, gap=2):
                top += 1
            yield _Way(prop, 0, self.canvas.painted(stamp, left, top))

    def _corner(self, prop: Prop, cells: Cells, side: int, is_needed: bool) -> Iterator[tuple[int, int, int, int]]:
        """Places off the subject's shoulder: each one's cost, side, left and top. On its head, it would seem worn."""
        frame, subject, (height, width) = self.canvas.frame, self._subject, cells.shape
        out = 0 if side in self._closed else min(self._widest - frame.width, width + 2 if is_needed else 2)
        reach = max(width, subject.width * 2 // 5) if subject.width > 2 * width else subject.width // 3
        first = frame.left - out if side == LEFT else subject.right - reach
        last = subject.left + reach if side == LEFT else frame.right + out
        rise = 0 if self._has_ceiling else height - 1 if is_needed else 2
        bottom = self._floor + len(self._ground.rows) - self._ground.floor if self._ground else frame.bottom
        highest = max(min(frame.top, subject.top - rise), bottom - self._tallest)
        lowest = frame.top if "hangs" in prop.traits else subject.top + max(0, subject.height // 2 - height)
        aim = subject.top + subject.height // 8 - height // 2 - 1
        for top, left in self.canvas.places(cells, Area(first, highest, last, lowest + height), gap=2):
            inset = left - frame.left if side == LEFT else frame.right - left - width
            if inset <= 0 or "edge" not in prop.traits:
                growth = max(0, -inset) + max(0, frame.top - top)
                cost = growth + abs(inset) + abs(top - aim) + (side != self._ahead)
                yield cost + self._up_to(_WHIM), side, left, top

    def _scatter(self, slot: Niche) -> bool:
        if self._is_spare and not slot.is_needed:
            return True
        before = self.canvas
        frame = (self._with_margins() if before.frame.bottom == self._subject.bottom else before).frame
        if slot.is_needed and not self._has_ceiling:
            frame = frame._replace(top=min(frame.top, max(self._subject.top - 4, frame.bottom - self._tallest)))
        sky = np.s_[frame.top : self._floor - (self._floor - frame.top) // 3, frame.left : frame.right]
        room = (before.clearance * ~_enclosed(self._alone))[sky]
        stamps = [self._stamp(prop, LEFT) for prop in shuffled(slot.props, self._dice)]
        count, colours, most = 0, before.colours, _LEAST_SCATTERED + frame.width * frame.height // _CELLS_FOR_ONE_MORE
        for attempt in range(_TRIES_TO_SCATTER):
            stamp = stamps[attempt % len(stamps)]
            if not stamp or count == most or not (place := self._roomiest(stamp, room)):
                continue
            if stamp.colours != colours and count:
                continue
            (left, top), (height, width) = place, stamp.cells.shape
            canvas = self.canvas.painted(stamp, frame.left + left, frame.top + top)
            room[top, left] = 0
            if canvas.is_fair:
                self.canvas, count, colours = canvas, count + 1, stamp.colours
                room[max(0, top - _APART) : top + height + _APART, max(0, left - _APART) : left + width + _APART] = 0
        if count == 1:
            self.canvas = before
        return count >= _LEAST_SCATTERED or not slot.is_needed

    def _roomiest(self, stamp: Stamp, room: NDArray[np.uint8]) -> Sequence[int]:
        """The left and top of one of the places furthest from all ink, if any leaves two cells of paper."""
        height, width = stamp.cells.shape
        if len(room) < height:
            return ()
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
