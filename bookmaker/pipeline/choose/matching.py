"""Share subjects among several demands, so that no subject is used twice and as many places as can be are filled."""

from __future__ import annotations

import hashlib
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Generic, TypeVar

Candidate = TypeVar("Candidate")


class Ranking(Generic[Candidate]):
    """Subjects, the best first, each with its best candidate that passes its trial.

    Trials are slow, so none is made before a demand would take the subject.
    """

    def __init__(self, ranked: Iterable[tuple[str, Candidate, Callable[[], bool]]]) -> None:
        self._ranked = ranked
        self._passes: dict[int, bool] = {}
        self.best: dict[str, Candidate] = {}

    def __iter__(self) -> Iterator[str]:
        return self.among(lambda _: True)

    def among(self, is_wanted: Callable[[str], bool]) -> Iterator[str]:
        found = set()
        for place, (subject, candidate, trial) in enumerate(self._listed):
            if subject not in found and is_wanted(subject):
                if place not in self._passes:
                    self._passes[place] = trial()
                if self._passes[place]:
                    found.add(subject)
                    self.best[subject] = candidate
                    yield subject

    @cached_property
    def _listed(self) -> list[tuple[str, Candidate, Callable[[], bool]]]:
        return list(self._ranked)


def share(
    rankings: Sequence[Iterable[str]],
    counts: Sequence[int],
    taken: Collection[str] = (),
    held: Mapping[str, int] | None = None,
) -> list[list[str]]:
    """The demands take turns. One that finds nothing free takes from another that can find something else.

    They get no subject that is `taken`. `held` has those that a demand was given before. They are in the result,
    and may change hands.

    >>> share(["ab", "a"], [1, 1]), share(["abc", "a"], [1, 2])
    ([['b'], ['a']], [['b'], ['a']])
    >>> share(["ab", "a"], [0, 1], held={"a": 0})
    [['b'], ['a']]
    """
    owners = dict(held or {})

    def take(demand: int, asked: set[int]) -> bool:
        asked.add(demand)
        free = next(_among(rankings[demand], lambda each: each not in owners and each not in taken), None)
        if free is None:
            others = _among(rankings[demand], lambda each: each in owners and owners[each] not in asked)
            free = next((subject for subject in others if take(owners[subject], asked)), None)
        if free is not None:
            owners[free] = demand
        return free is not None

    wanted, hungry = list(counts), deque(range(len(counts)))
    while hungry:
        demand = hungry.popleft()
        if wanted[demand] > 0 and take(demand, set()):
            wanted[demand] -= 1
            hungry.append(demand)
    return [[subject for subject, owner in owners.items() if owner == demand] for demand in range(len(counts))]


def _among(ranking: Iterable[str], is_wanted: Callable[[str], bool]) -> Iterator[str]:
    return ranking.among(is_wanted) if isinstance(ranking, Ranking) else filter(is_wanted, ranking)


def shuffled_place(seed: int, name: str) -> bytes:
    """A place in a random order that is the same on every machine, whatever else is in it."""
    return hashlib.sha256(f"{seed} {name}".encode()).digest()
