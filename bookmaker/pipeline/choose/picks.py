"""What an entry has picked, from one build to the next.

The lock keeps every pick that was ever made for an entry, in the order of printing and with its rank. A book takes the
first by rank that it can use. So going back to an earlier count, or to a picture that was away, restores the book.
"""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from bookmaker.notices import Notice
from bookmaker.pipeline.choice import Selection
from bookmaker.pipeline.lock.lock import FilePick, GridPick, Lock
from bookmaker.pipeline.recipe import canonical

AnyPick = TypeVar("AnyPick", FilePick, GridPick)


class Picks(Generic[AnyPick]):
    def __init__(self, asked: str, stored: Iterable[AnyPick]) -> None:
        self.asked = asked
        self.stored: list[AnyPick] = list(stored)
        self.replaced: list[AnyPick] = []  # those that could not be used, when others had to be chosen
        self._used: set[int] = set()  # ranks

    def __len__(self) -> int:
        return len(self._used)

    @property
    def printed(self) -> list[AnyPick]:
        return [pick for pick in self.stored if pick.rank in self._used]

    def by_rank(self) -> list[AnyPick]:
        return sorted(self.stored, key=lambda pick: pick.rank)

    def use(self, pick: AnyPick) -> None:
        """Print a stored pick. It may come with a new name."""
        self.stored = [pick if each.rank == pick.rank else each for each in self.stored]
        self._used.add(pick.rank)

    def add(self, new: Iterable[AnyPick], rising: Callable[[AnyPick], tuple[Any, ...]]) -> None:
        """Print these too, given the best first. They go between the others, which keep their order."""
        first = max((pick.rank for pick in self.stored), default=0) + 1
        ranked = [replace(pick, rank=rank) for rank, pick in enumerate(new, first)]
        self.replaced = [pick for pick in self.stored if ranked and pick.rank not in self._used]
        self._used |= {pick.rank for pick in ranked}
        merged = heapq.merge(
            self.stored, sorted(ranked, key=rising), key=lambda pick: rising(pick) if pick.rank in self._used else ()
        )
        self.stored = list(merged)

    def rearrange(self, printed: Iterable[AnyPick]) -> None:
        """Print the same picks in this order."""
        order = iter(printed)
        self.stored = [next(order) if pick.rank in self._used else pick for pick in self.stored]


def for_the_lock(entries: Sequence[Picks[Any]], lock: Lock, page: str) -> Selection:
    """The entries' picks, and word of each that was printed and has had to give way."""
    printed = {mark.name for mark in lock.printing(page).puzzles}
    replaced = (pick.source.rpartition("/")[2] for picks in entries for pick in picks.replaced)
    notices = tuple(Notice("pick-replaced", {"name": name}) for name in replaced if name in printed)
    return Selection(notices=notices, picks={(picks.asked, page): tuple(picks.stored) for picks in entries})


def told_apart(requests: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    """What each entry asks for, as the key of its picks. Entries that ask for the same are counted."""
    seen: Counter[str] = Counter()
    for request in requests:
        asked = {name: value for name, value in request.items() if value}
        again = seen[canonical(asked)]
        seen[canonical(asked)] += 1
        yield canonical(asked | ({"again": again} if again else {}))
