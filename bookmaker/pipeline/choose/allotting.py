"""Give each of a book's themes its puzzles, in rounds that ask less and less.

The first rounds give each kind of thing, subject and drawing once, and the next lets a drawing come both alone
and in a scene. A long book plays these with the best drawings before it takes any other. Only then do more mirror
images, smaller cells, plain pictures and a drawing's other sizes come in.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice, product
from typing import NamedTuple

from bookmaker.library.artwork import BEST, PLAIN, Artwork
from bookmaker.library.facts import facts_of
from bookmaker.library.scenes.takes import Take
from bookmaker.pipeline.choose.matching import Ranking, share
from bookmaker.pipeline.choose.shelf import (
    ANY_CELL,
    FINE_CELL,
    Offer,
    Request,
    Shelf,
    Standard,
    is_a_mirror_image,
)
from bookmaker.pipeline.make import COMFORTABLE_CELL
from bookmaker.puzzle import LEVELS

_MIRRORS = 4  # that an entry may have before it runs short
# Two books that each take k of n drawings alone share k²/n of them, so the share that an entry prints alone grows with
# the choice. It is larger where the best scenes run out, as they do at the easy level.
_CHOICE_FOR_ALL_ALONE, _LEAST_CHOICE_FOR_ALL_ALONE = 130, 58  # drawings at a level
_LEAST_ALONE = 0.25
_MOST_ALONE, _MOST_ALONE_BY_KIND = 0.8, 0.4  # A kind has few best drawings, so books that take each once share more.
_LONG = 60  # puzzles. In so many, a subject can come again without being noticed
_MOST_AGAIN = 0.25  # of an entry's puzzles, which repeat one of the best drawings sooner than take a lesser one
_CLEARLY_LARGER = 1.4  # times the side of a drawing's other grid
_OTHERS_TRIED = 4
_WORN = 0.03  # of a book's puzzles: a setting or a prop that is in so many gives way to another
_WORN_OUT, _LEAST_WORN_OUT = 0.06, 3  # A setting that is in so many is not offered again.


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


def _subject(use: Use) -> str:
    return use.drawing.subject


def _drawing(use: Use) -> str:
    return use.drawing.id


def _form(use: Use) -> str:
    return f"{use.drawing.id} {bool(use.setting)}"


def _is_long(requests: Sequence[Request], count: int) -> bool:
    """Whether kinds of thing must come again anyway, and can do so in scenes and far apart."""
    if count < _LONG or any(each.scenes is False for each in requests):
        return False
    drawings = {drawing for each in requests for drawing in each.drawings}
    return count >= len({facts_of(each).kind for each in drawings if any(own.rating == BEST for own in each.puzzles)})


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
    best = usual[0]._replace(least_rating=BEST)
    has_scenes = any(each.scenes is not False for each in requests)  # With none, art that no model drew goes first.
    allotment.add_favoured(best)
    allotment.add_favoured(usual[0])
    if allotment.is_long:
        allotment.deal(_subject, best)
        allotment.deal(_drawing, best)
        allotment.repeat(best)
        allotment.add_singles(best)
        allotment.deal(_drawing, usual[0])
        allotment.repeat(usual[0])
    elif has_scenes:
        allotment.deal(_kind, best)
    play([_kind], *usual, is_mixed=True)
    play([_kind], *usual)
    if has_scenes and not allotment.is_long:
        allotment.deal(_subject, best)
        allotment.deal(_drawing, best)
        allotment.add_singles(best)
    play([_drawing, _form], *usual, is_mixed=True)
    allotment.add_second_scenes(usual[-1], in_one_entry=False)
    play([_drawing, _form], *usual)
    for least_cell in (COMFORTABLE_CELL, FINE_CELL):
        play([_kind, _drawing, _form], Standard(least_cell, is_lenient=True))
    if not only_good:
        allotment.add_second_scenes(usual[-1], in_one_entry=True)
        for least_cell in (FINE_CELL, ANY_CELL):
            play([_kind, _drawing, _form], Standard(least_cell, is_lenient=True, least_rating=PLAIN))
        allotment.add_other_sizes()
    allotment.freshen(usual[-1])
    return allotment.given


class _Allotment:
    def __init__(self, shelf: Shelf, requests: Sequence[Request], counts: Sequence[int], used: Sequence[Use]) -> None:
        self._shelf, self._requests, self._counts, self._used = shelf, requests, counts, used
        self.is_long = _is_long(requests, sum(counts))
        asked = zip(requests, counts, strict=True)
        self._offers = [shelf.offers(each, evenly=self.is_long) if count else [] for each, count in asked]
        self._most_alike = max(_LEAST_WORN_OUT, _WORN_OUT * sum(counts))
        self._mirrors: dict[int, set[Offer]] = {}
        self._choices: dict[tuple[int, int], int] = {}
        self.given: list[list[Offer]] = [[] for _ in requests]

    @property
    def lacking(self) -> int:
        return sum(self._counts) - sum(map(len, self.given))

    @property
    def _uses(self) -> list[Use]:
        return [*self._used, *(Use.of(offer) for own in self.given for offer in own)]

    def deal(self, once: Callable[[Use], str], standard: Standard) -> None:
        """A mixed round in which nothing changes hands: that leaves every book the same drawings to print alone."""
        self._add_firsts(once, standard, self._parts(standard))

    def add_favoured(self, standard: Standard) -> None:
        """The drawings that the user has worked on come in whatever their stars, alone if they can."""
        parts = []
        for entry, request in enumerate(self._requests):
            offers = (each for each in self._offers[entry] if each.drawing.id in request.favoured)
            parts.append(_Part(entry, sorted(offers, key=lambda each: bool(each.take)), self._lacks(entry)))
        self._add_firsts(_drawing, standard, parts)

    def add_singles(self, standard: Standard) -> None:
        """Sooner than take lesser scenes, print as many drawings alone as still keeps two books apart."""
        mixed = [entry for entry, request in enumerate(self._requests) if request.scenes is None]
        shares = {entry: self._choice(entry, standard) / _LEAST_CHOICE_FOR_ALL_ALONE for entry in mixed}
        for once in (_subject, _drawing):
            self._add_firsts(once, standard, [self._alone(entry, most) for entry, most in shares.items()])

    def _add_firsts(self, once: Callable[[Use], str], standard: Standard, parts: Sequence[_Part]) -> None:
        seen = set(map(once, self._uses))
        for offer in self._in_turns(parts, lambda each, _: once(Use.of(each)) not in seen, standard):
            seen.add(once(Use.of(offer)))

    def repeat(self, standard: Standard) -> None:
        """Let some drawings come again in another setting, where that can be far from the first."""
        had = [
            {each.drawing for each in own if count < _LONG} for own, count in zip(self.given, self._counts, strict=True)
        ]
        parts = [
            replace(each, wanted=min(each.wanted, round(_MOST_AGAIN * self._counts[each.entry])))
            for each in self._parts(standard)
        ]

        def is_elsewhere(first: Use, offer: Offer, entry: int) -> bool:
            return Use.of(offer).setting != first.setting and offer.drawing not in had[entry]

        self._add_seconds(is_elsewhere, standard, parts)

    def play(self, once: Callable[[Use], str], standard: Standard, *, is_mixed: bool) -> None:
        """No two puzzles may have what `once` gives in common. A mixed round keeps to each entry's share of scenes."""
        parts = self._parts(standard, is_mixed=is_mixed)
        uses = self._uses
        seen, times = Counter(map(once, uses)), Counter(map(_drawing, uses))
        settings = Counter(use.setting for use in uses)
        # Only what is there once can change hands.
        held = {
            key: place
            for place, part in enumerate(parts)
            for offer in part.given
            if seen[key := once(Use.of(offer))] == 1
        }

        def ranked(part: _Part) -> Iterator[tuple[str, Offer, Callable[[], bool]]]:
            for offer in (each for each in part.offers if not self._is_worn_out(each, settings, standard)):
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

    def _add_seconds(
        self, may_follow: Callable[[Use, Offer, int], bool], standard: Standard, parts: Sequence[_Part] = ()
    ) -> None:
        uses = self._uses
        times = Counter(map(_drawing, uses))
        firsts = {use.drawing.id: use for use in uses if times[use.drawing.id] == 1}
        parts = parts or [_Part(entry, offers, self._lacks(entry)) for entry, offers in enumerate(self._offers)]

        def is_free(offer: Offer, entry: int) -> bool:
            return offer.drawing.id in firsts and may_follow(firsts[offer.drawing.id], offer, entry)

        for offer in self._in_turns(parts, is_free, standard):
            del firsts[offer.drawing.id]

    def _in_turns(
        self, parts: Sequence[_Part], is_free: Callable[[Offer, int], bool], standard: Standard
    ) -> Iterator[Offer]:
        """Give each part its next offer that is free and passes, until it has enough or there is none."""
        turns = deque((part.entry, iter(part.offers), part.wanted) for part in parts)
        settings = Counter(use.setting for use in self._uses)
        while turns:
            entry, offers, wanted = turns.popleft()
            free = (each for each in offers if is_free(each, entry) and not self._is_worn_out(each, settings, standard))
            good = (each for each in free if self._passes(each, entry, standard))
            if wanted > 0 and (offer := next(good, None)):
                self.given[entry].append(offer)
                settings[Use.of(offer).setting] += 1
                turns.append((entry, offers, wanted - 1))
                yield offer

    def freshen(self, standard: Standard) -> None:
        """Where a scene's setting or props have been seen often, take another scene of that drawing."""
        settings, props, often = Counter[str](), Counter[str](), max(1, round(_WORN * sum(self._counts)))

        def wear(take: Take) -> tuple[int, int]:
            """It goes by the plan, as composing is slow. A setting that comes again shows more than a prop does."""
            needed = (min(props[each.id] for each in slot.props) for slot in take.setting.needed)
            return max(often - 1, settings[take.setting.id]), max(often - 1, 0, *needed)

        for entry, own in enumerate(self.given):
            for place, offer in enumerate(own):
                if offer.take and max(now := wear(offer.take)) >= often:
                    had = {use.setting for use in self._uses if use.drawing is offer.drawing}
                    alike = (each for each in self._offers[entry] if each.drawing is offer.drawing)
                    wears = {each: wear(each.take) for each in alike if each.take and each.take.setting.id not in had}
                    fresher = sorted((each for each in wears if wears[each] < now), key=wears.__getitem__)
                    as_good = standard._replace(least_rating=(offer.puzzle or offer.subject).rating)
                    others = (each for each in fresher[:_OTHERS_TRIED] if self._passes(each, entry, as_good))
                    own[place] = next(others, offer)
                if (take := own[place].take) and take.scene:
                    settings[take.setting.id] += 1
                    props.update(take.scene.props)

    def _is_worn_out(self, offer: Offer, settings: Counter[str], standard: Standard) -> bool:
        return bool(offer.take and not standard.is_lenient and settings[offer.take.setting.id] >= self._most_alike)

    def _lacks(self, entry: int) -> int:
        return self._counts[entry] - len(self.given[entry])

    def _parts(self, standard: Standard, *, is_mixed: bool = True) -> list[_Part]:
        parts, most = [], _MOST_ALONE if self.is_long else _MOST_ALONE_BY_KIND
        for entry, (request, offers, given) in enumerate(zip(self._requests, self._offers, self.given, strict=True)):
            if not is_mixed or request.scenes is not None:
                parts.append(_Part(entry, sorted(offers, key=lambda each: not each.take), self._lacks(entry), given))
                continue
            by_choice = self._choice(entry, standard) / _CHOICE_FOR_ALL_ALONE
            alone = self._alone(entry, min(most, max(_LEAST_ALONE, by_choice)))
            scenes, staged = ([each for each in own if each.take] for own in (offers, given))
            parts += [alone, _Part(entry, scenes, self._lacks(entry) - alone.wanted, staged)]
        return parts

    def _alone(self, entry: int, most_share: float) -> _Part:
        singles, given = ([each for each in own[entry] if not each.take] for own in (self._offers, self.given))
        room = max(0, round(most_share * self._counts[entry]) - len(given))
        return _Part(entry, singles, min(self._lacks(entry), room), given)

    def _choice(self, entry: int, standard: Standard) -> float:
        """How many drawings it could print alone at one level."""
        request, key = self._requests[entry], (entry, standard.least_rating)
        if key not in self._choices:
            self._choices[key] = self._shelf.choice_among(self._offers[entry], request, standard.least_rating)
        return self._choices[key] / (1 if request.settings.difficulty else len(LEVELS))

    def _passes(self, offer: Offer, entry: int, standard: Standard) -> bool:
        if not self._shelf.passes(offer, self._requests[entry].settings, standard):
            return False
        is_mirror = (puzzle := offer.puzzle) and is_a_mirror_image(puzzle)
        return standard.is_lenient or not is_mirror or offer in self._few_mirrors(entry)

    def _few_mirrors(self, entry: int) -> set[Offer]:
        if entry not in self._mirrors:
            singles = (each for each in self._offers[entry] if not each.take and each.subject.rating > PLAIN)
            self._mirrors[entry] = set(islice((each for each in singles if is_a_mirror_image(each.subject)), _MIRRORS))
        return self._mirrors[entry]
