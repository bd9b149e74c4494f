"""Give each of a book's themes its puzzles, in rounds that ask less and less.

The first round gives each kind of thing once, the next each drawing once, and the next lets a drawing come both alone
and in a scene. Only then do more mirror images, smaller cells, plain pictures and a drawing's other sizes come in.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, product
from typing import NamedTuple

from bookmaker.library.catalogue import Artwork
from bookmaker.library.facts import facts_of
from bookmaker.library.scenes.takes import Take
from bookmaker.pipeline.choose.matching import Ranking, share
from bookmaker.pipeline.choose.shelf import ANY_CELL, FINE_CELL, Offer, Request, Shelf, Standard, is_a_mirror_image
from bookmaker.pipeline.make import COMFORTABLE_CELL
from bookmaker.puzzle import LEVELS

_MIRRORS = 4  # that an entry may have before it runs short
_MOST_ALONE = 0.5  # of an entry's puzzles, while there are scenes for the rest
# Two books that each take k of n drawings share k²/n. So k grows as √n: with this, they share about 1 in 10.
_ALONE_BY_ROOT = 1 / 16
_CLEARLY_LARGER = 1.4  # times the side of a drawing's other grid
_OTHERS_TRIED = 4
_WORN = 0.03  # of a book's puzzles: a setting or a prop that is in so many gives way to another


class Use(NamedTuple):
    """A drawing's place in a book."""

    drawing: Artwork
    setting: str  # of a scene
    side: int = 0

    @classmethod
    def of(cls, offer: Offer) -> Use:
        return cls(offer.drawing, offer.take.setting.id if offer.take else "", offer.subject.side)


def _kind(use: Use) -> str:
    return facts_of(use.drawing).kind


def _drawing(use: Use) -> str:
    return use.drawing.id


def _form(use: Use) -> str:
    return f"{use.drawing.id} {bool(use.setting)}"


@dataclass
class _Part:
    """An entry's single drawings, its scenes, or both."""

    entry: int
    offers: list[Offer]
    wanted: int
    given: list[Offer] = field(default_factory=list)


def allot(
    shelf: Shelf,
    requests: Sequence[Request],
    counts: Sequence[int],
    used: Sequence[Use] = (),
    *,
    only_good: bool = False,
) -> list[list[Offer]]:
    """As many of the `counts` as can be had. `used` is what the book has already."""
    allotment, comfortable = _Allotment(shelf, requests, counts, used), Standard(COMFORTABLE_CELL)

    def play(onces: Sequence[Callable[[Use], str]], *standards: Standard, is_mixed: bool = False) -> None:
        for once, standard in product(onces, standards):
            if allotment.lacking:
                allotment.play(once, standard, is_mixed=is_mixed)

    # On a small page, finer cells are better than a subject that comes again.
    usual = [comfortable] if shelf.is_roomy else [comfortable, Standard(FINE_CELL)]
    play([_kind], *usual, is_mixed=True)
    play([_kind], *usual)
    play([_drawing, _form], *usual, is_mixed=True)
    allotment.add_second_scenes(usual[-1], in_one_entry=False)
    play([_drawing, _form], *usual)
    for least_cell in (COMFORTABLE_CELL, FINE_CELL):
        play([_kind, _drawing, _form], Standard(least_cell, is_lenient=True))
    if not only_good:
        allotment.add_second_scenes(usual[-1], in_one_entry=True)
        for least_cell in (FINE_CELL, ANY_CELL):
            play([_kind, _drawing, _form], Standard(least_cell, is_lenient=True, admits_plain=True))
        allotment.add_other_sizes()
    allotment.freshen(usual[-1])
    return allotment.given


class _Allotment:
    def __init__(self, shelf: Shelf, requests: Sequence[Request], counts: Sequence[int], used: Sequence[Use]) -> None:
        self._shelf, self._requests, self._counts, self._used = shelf, requests, counts, used
        self._offers = [shelf.offers(each) if count else [] for each, count in zip(requests, counts, strict=True)]
        self._choice = [shelf.choice_among(*each) for each in zip(self._offers, requests, strict=True)]
        self._mirrors: dict[int, set[Offer]] = {}
        self.given: list[list[Offer]] = [[] for _ in requests]

    @property
    def lacking(self) -> int:
        return sum(self._counts) - sum(map(len, self.given))

    @property
    def _uses(self) -> list[Use]:
        return [*self._used, *(Use.of(offer) for own in self.given for offer in own)]

    def play(self, once: Callable[[Use], str], standard: Standard, *, is_mixed: bool) -> None:
        """No two puzzles may have what `once` gives in common. A mixed round keeps to each entry's share of scenes."""
        parts = [part for entry in range(len(self.given)) for part in self._parts(entry, is_mixed=is_mixed)]
        uses = self._uses
        seen, times = Counter(map(once, uses)), Counter(map(_drawing, uses))
        # Only what is there once can change hands.
        held = {
            key: place
            for place, part in enumerate(parts)
            for offer in part.given
            if seen[key := once(Use.of(offer))] == 1
        }

        def ranked(part: _Part) -> Iterator[tuple[str, Offer, Callable[[], bool]]]:
            for offer in part.offers:
                if (key := once(Use.of(offer))) in held or times[offer.drawing.id] < 2:
                    yield key, offer, partial(self._passes, offer, part.entry, standard)

        rankings = [Ranking(ranked(part)) for part in parts]
        shares = share(rankings, [part.wanted for part in parts], seen.keys() - held, held)
        self.given = [[] for _ in self.given]
        for place, (part, ranking, keys) in enumerate(zip(parts, rankings, shares, strict=True)):
            had = ((once(Use.of(offer)), offer) for offer in part.given)
            self.given[part.entry] += [offer for key, offer in had if key not in held or key in keys]
            self.given[part.entry] += [ranking.best[key] for key in keys if held.get(key) != place]

    def add_second_scenes(self, standard: Standard, *, in_one_entry: bool) -> None:
        """Where a drawing is to come twice anyway, another scene of it is in no other seller's book."""
        had = [set() if in_one_entry else {each.drawing for each in own} for own in self.given]

        def is_another_scene(first: Use, offer: Offer, entry: int) -> bool:
            return Use.of(offer).setting not in ("", first.setting) and offer.drawing not in had[entry]

        self._add_seconds(is_another_scene, standard)

    def add_other_sizes(self) -> None:
        def is_clearly_another(first: Use, offer: Offer, _entry: int) -> bool:
            smaller, larger = sorted((first.side, offer.subject.side))
            return not offer.take and larger >= _CLEARLY_LARGER * smaller

        self._add_seconds(is_clearly_another, Standard(FINE_CELL, is_lenient=True))

    def _add_seconds(self, may_follow: Callable[[Use, Offer, int], bool], standard: Standard) -> None:
        """The entries take turns."""
        uses = self._uses
        times = Counter(map(_drawing, uses))
        firsts = {use.drawing.id: use for use in uses if times[use.drawing.id] == 1}
        queues = dict(enumerate(map(iter, self._offers)))
        while queues:
            for entry, queue in list(queues.items()):
                again = ((firsts.get(each.drawing.id), each) for each in queue)
                free = (each for first, each in again if first and may_follow(first, each, entry))
                is_short = len(self.given[entry]) < self._counts[entry]
                if offer := is_short and next((each for each in free if self._passes(each, entry, standard)), None):
                    self.given[entry].append(offer)
                    del firsts[offer.drawing.id]
                else:
                    del queues[entry]

    def freshen(self, standard: Standard) -> None:
        """Where a scene's setting or props have been seen often, take another scene of that drawing."""
        seen, often = Counter[str](), max(1, round(_WORN * sum(self._counts)))

        def wear(offer: Offer) -> int:
            return max(often - 1, *(seen[each] for each in _furnishings(offer.take))) if offer.take else 0

        def staleness(offer: Offer) -> tuple[int, int]:
            """A setting that comes again shows more than a prop does."""
            return max(often - 1, seen[f"setting {Use.of(offer).setting}"]), wear(offer)

        for entry, own in enumerate(self.given):
            for place, offer in enumerate(own):
                if wear(offer) >= often:
                    had = {use.setting for use in self._uses if use.drawing is offer.drawing} | {""}
                    alike = (each for each in self._offers[entry] if each.drawing is offer.drawing)
                    takes = (each for each in alike if Use.of(each).setting not in had)
                    others = (each for each in takes if self._passes(each, entry, standard))
                    own[place] = min((offer, *islice(others, _OTHERS_TRIED)), key=staleness)
                seen.update(_furnishings(own[place].take))

    def _parts(self, entry: int, *, is_mixed: bool) -> list[_Part]:
        request, offers, given = self._requests[entry], self._offers[entry], self.given[entry]
        wanted = self._counts[entry] - len(given)
        if not is_mixed or request.scenes is not None:
            return [_Part(entry, sorted(offers, key=lambda each: not each.take), wanted, given)]
        singles, scenes = ([each for each in offers if bool(each.take) == is_scene] for is_scene in (False, True))
        alone, staged = ([each for each in given if bool(each.take) == is_scene] for is_scene in (False, True))
        at_a_level = self._choice[entry] / (1 if request.settings.difficulty else len(LEVELS))
        quota = round(self._counts[entry] * min(_MOST_ALONE, _ALONE_BY_ROOT * math.sqrt(at_a_level)))
        more = min(wanted, max(0, quota - len(alone)))
        return [_Part(entry, singles, more, alone), _Part(entry, scenes, wanted - more, staged)]

    def _passes(self, offer: Offer, entry: int, standard: Standard) -> bool:
        if not self._shelf.passes(offer, self._requests[entry].settings, standard):
            return False
        is_mirror = (puzzle := offer.puzzle) and is_a_mirror_image(puzzle)
        return standard.is_lenient or not is_mirror or offer in self._few_mirrors(entry)

    def _few_mirrors(self, entry: int) -> set[Offer]:
        if entry not in self._mirrors:
            singles = (each for each in self._offers[entry] if not each.take and each.subject.rating > 1)
            self._mirrors[entry] = set(islice((each for each in singles if is_a_mirror_image(each.subject)), _MIRRORS))
        return self._mirrors[entry]


def _furnishings(take: Take | None) -> set[str]:
    return {f"setting {take.setting.id}", *take.scene.props} if take and take.scene else set()
