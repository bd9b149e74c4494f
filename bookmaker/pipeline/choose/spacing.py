"""Keep puzzles that are alike apart in a book."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

_REACH = 14  # how far a puzzle may move, and how far off its like still matters
_STEP = 0.12  # the cost of moving one place, since puzzles should still grow harder


class Traits(NamedTuple):
    name: int
    level: str
    drawing: str
    subject: str
    setting: str
    may_move: bool


def spaced(entries: Sequence[Sequence[Traits]]) -> list[list[Traits]]:
    """Each stays in its own entry and among its own level, and those that may not move keep their order."""
    book = [(entry, each) for entry, own in enumerate(entries) for each in own]
    for one in [each for each in book if each[1].may_move] * 3:
        now = book.index(one)
        del book[now]
        first = max(0, now - 2 * _REACH)
        near = [each for _, each in book[first : now + 2 * _REACH]]
        alike = [(at, each) for at, each in enumerate(near, first) if _clash(one[1], each, 1)]
        fellows = [at for at in range(max(0, now - _REACH), min(len(book), now + _REACH)) if _is_fellow(one, book[at])]
        places = sorted({now, *fellows, *(at + 1 for at in fellows)})
        costs = [
            _STEP * abs(place - now)
            - _gain_from_parting([each for _, each in book[max(0, place - 1) : place + 1]])
            + sum(_clash(one[1], other, at - place + 1 if at >= place else place - at) for at, other in alike)
            for place in places
        ]
        book.insert(places[costs.index(min(costs))], one)
    return [[each for own, each in book if own == entry] for entry in range(len(entries))]


def _is_fellow(one: tuple[int, Traits], other: tuple[int, Traits]) -> bool:
    return one[0] == other[0] and one[1].level == other[1].level


def _gain_from_parting(neighbours: Sequence[Traits]) -> float:
    """Or a puzzle that moves away could leave two of a setting side by side."""
    return sum(_clash(one, other, 1) - _clash(one, other, 2) for one, other in pairwise(neighbours))


def _clash(one: Traits, other: Traits, apart: int) -> float:
    nearness = max(0, 1 - (apart - 1) / _REACH)
    cost = (8 * (one.drawing == other.drawing) + (one.subject == other.subject)) * nearness**2
    return cost + (one.setting == other.setting != "") * (20 if apart == 1 else nearness**4 / 2)
