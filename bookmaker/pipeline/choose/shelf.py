"""The library as one book may use it: what each entry could be given, the best first, and whether that will do."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from typing import NamedTuple

from bookmaker.colours import hard_to_tell_apart
from bookmaker.library.artwork import BEST, GOOD, PLAIN, Artwork, LibraryPuzzle
from bookmaker.library.facts import facts_of
from bookmaker.library.scenes.takes import Take, takes
from bookmaker.pages.puzzles.capacity import Capacity
from bookmaker.pipeline.choose.matching import Ranking, shuffled_place
from bookmaker.pipeline.make import COMFORTABLE_CELL
from bookmaker.puzzle import Puzzle
from bookmaker.solver.explain.measures import is_copying, is_mirrored
from bookmaker.spec.models import Settings

PREFIX = "library:"
FINE_CELL, ANY_CELL = 4.2, 0.1  # in millimetres
_LEAST_CLUE_BAND = 0.06  # of a side, beyond what a single number takes
_SIDE_OF_AN_EXPERT = 28
_TAKES, _TAKES_FOR_EASY = 10, 16  # that are planned of each drawing
_CRUDE = 10  # cells a side: so small a picture looks poor beside the others
# The scores of the subjects whose scenes can be at each level, and of those whose scenes mostly are.
_POSSIBLE = {None: (0, 99), "easy": (0, 3.7), "medium": (0, 5.4), "hard": (4.2, 7.2), "expert": (5.5, 99)}
_LIKELY = {None: (0, 99), "easy": (0, 2.9), "medium": (1.5, 4.7), "hard": (4.8, 6.8), "expert": (6.8, 99)}
_TAKES_AT_A_TIME = 4
_ODDS = {BEST: 1, GOOD: 2, PLAIN: 2}  # by rating: a chance to come early is so many times less


class Offer(NamedTuple):
    """One of a drawing's puzzles, or the plan to make a scene of it."""

    drawing: Artwork
    subject: LibraryPuzzle
    take: Take | None = None

    @property
    def puzzle(self) -> LibraryPuzzle | None:
        """None for a scene that does not come off."""
        if self.take is None:
            return self.subject
        return scene.puzzle if (scene := self.take.scene) else None


class Standard(NamedTuple):
    least_cell: float
    is_lenient: bool = False  # it admits tiny grids that were not asked for, and any number of mirror images
    least_rating: int = GOOD  # With the plain come inks that need their letters to be told apart.


@dataclass(frozen=True)
class Request:
    drawings: Sequence[Artwork]
    settings: Settings
    scenes: bool | None = None
    themes: Collection[str] = ()
    favoured: Collection[str] = ()  # the ids of those that the user has worked on


@dataclass(frozen=True)
class Shelf:
    capacity: Capacity
    seed: int = 0
    excluded: Mapping[str, str] = field(default_factory=dict)  # the drawings that other books print, and which

    @property
    def is_roomy(self) -> bool:
        """Whether every level can be had with comfortable cells."""
        return _most_cell(self.capacity, _SIDE_OF_AN_EXPERT, _SIDE_OF_AN_EXPERT) >= COMFORTABLE_CELL

    def ranking(self, drawings: Sequence[Artwork], settings: Settings) -> Ranking[tuple[Artwork, LibraryPuzzle]]:
        """For someone who picks by eye: each subject's best puzzle that fits."""
        offers = sorted(self._singles(Request(drawings, settings)), key=lambda offer: -offer.subject.rating)
        standards = (COMFORTABLE_CELL, GOOD), (FINE_CELL, GOOD), (FINE_CELL, PLAIN), (ANY_CELL, PLAIN)
        return Ranking(
            (drawing.subject, (drawing, puzzle), partial(self.holds, puzzle, settings, least_cell))
            for least_cell, least_rating in standards
            for drawing, puzzle, _ in offers
            if puzzle.rating >= least_rating
        )

    def offers(self, request: Request, *, evenly: bool = False) -> list[Offer]:
        """In the seed's order, which goes round the kinds so that none crowds out the others.

        `evenly` leaves single drawings to luck, or else the only one of a kind would be in every seller's book.
        """
        found = [
            *(self._singles(request) if request.scenes is not True else ()),
            *(self._scenes(request) if request.scenes is not False else ()),
        ]
        seen_before = {facts_of(each).kind for each in request.drawings if PREFIX + each.id in self.excluded}

        place = cache(lambda name: int.from_bytes(shuffled_place(self.seed, name)[:4], "big"))

        def luck(offer: Offer) -> int:
            drawing, puzzle, take = offer
            name = drawing.id if take else f"{drawing.id} {puzzle.width}x{puzzle.height} {len(puzzle.colors)}"
            return place(name) * _ODDS[puzzle.rating]

        delays = _delays(found, *_LIKELY[request.settings.difficulty])
        found.sort(key=luck)
        turns = _turns(offer.drawing for offer in found)

        def turn(offer: Offer) -> float:
            own = 0 if evenly and not offer.take else turns[offer.drawing.id]
            return own + (facts_of(offer.drawing).kind in seen_before)

        return sorted(
            found,
            key=lambda offer: (
                offer.drawing.id not in request.favoured,
                # A seller has to declare what a model drew, which a book with no scenes can often do without.
                request.scenes is False and offer.drawing.model_drawn,
                delays[offer.take] if offer.take else 0,
                turn(offer),
            ),
        )

    def choice_among(self, offers: Iterable[Offer], request: Request, least_rating: int) -> int:
        """About how many subjects are to be had alone."""
        singles = (each for each in offers if not each.take and each.subject.side > _CRUDE)
        good = (each for each in singles if each.subject.rating >= least_rating)
        fitting = (each for each in good if self._is_in_reach(each.subject, request.settings, COMFORTABLE_CELL))
        return len({each.drawing.subject for each in fitting if not is_a_mirror_image(each.subject)})

    def passes(self, offer: Offer, settings: Settings, standard: Standard) -> bool:
        """Whether it is as asked, worth solving, and fits the page."""
        drawn, least_cell = offer.subject, standard.least_cell
        if (offer.take.most_rating if offer.take else drawn.rating) < standard.least_rating:
            return False
        if standard.least_rating > PLAIN and drawn.in_color and hard_to_tell_apart(drawn.colors):
            return False
        if drawn.side <= _CRUDE and not (standard.is_lenient or settings.size):
            return False
        if not self._is_in_reach(drawn, settings, least_cell) or not (puzzle := offer.puzzle):
            return False
        if puzzle.rating < standard.least_rating:
            return False
        return is_as_asked(puzzle, settings) and _is_worth_solving(puzzle) and self.holds(puzzle, settings, least_cell)

    def holds(self, puzzle: LibraryPuzzle, settings: Settings, least_cell: float) -> bool:
        page = self.capacity.varied(spread=bool(settings.spread))
        return self._is_in_reach(puzzle, settings, least_cell) and _cell(page, puzzle) >= least_cell

    def _is_in_reach(self, puzzle: LibraryPuzzle, settings: Settings, least_cell: float) -> bool:
        """Most that fail are plainly too large, and working out their clues would take longer than the whole build."""
        page = self.capacity.varied(spread=bool(settings.spread))
        return least_cell <= ANY_CELL or _most_cell(page, puzzle.width, puzzle.height) >= least_cell

    def _free(self, request: Request) -> Iterator[Artwork]:
        return (each for each in request.drawings if PREFIX + each.id not in self.excluded)

    def _singles(self, request: Request) -> Iterator[Offer]:
        for drawing in self._free(request):
            yield from (Offer(drawing, each) for each in drawing.puzzles if is_as_asked(each, request.settings))

    def _scenes(self, request: Request) -> Iterator[Offer]:
        settings = request.settings
        (least, most), size = _POSSIBLE[settings.difficulty], settings.size
        longest = max(size) if isinstance(size, range | tuple) else size or 99
        is_easy = settings.difficulty == "easy"
        for drawing in self._free(request):
            if not any(least <= each.score <= most for each in drawing.puzzles):
                continue
            count = _TAKES_FOR_EASY if is_easy else _TAKES
            for take in takes(drawing, self.seed, settings.colors, request.themes, count=count):
                if least <= take.subject.score <= most and take.subject.side < longest and take.is_spare >= is_easy:
                    yield Offer(drawing, take.subject, take)


def is_as_asked(puzzle: LibraryPuzzle, settings: Settings) -> bool:
    size, side = settings.size, puzzle.side
    is_sized = side in size if isinstance(size, range) else size in (None, side, (puzzle.width, puzzle.height))
    return is_sized and settings.difficulty in (None, puzzle.level) and puzzle.has_colours(settings.colors)


@lru_cache(maxsize=8192)
def is_a_mirror_image(puzzle: LibraryPuzzle) -> bool:
    return is_mirrored(puzzle.solution)


@lru_cache(maxsize=1024)
def clues_of(puzzle: LibraryPuzzle) -> Puzzle:
    return puzzle.puzzle()


def _delays(offers: Iterable[Offer], least: float, most: float) -> dict[Take, int]:
    """Composing is slow, so a few likely takes of every drawing are tried before the rest of any.

    A setting that is only a sky, with or without a floor, waits for those that are furnished.
    """
    tried, delays = Counter[str](), {}
    for drawing, subject, take in offers:
        if take:
            is_unlikely = not least <= subject.score <= most
            delays[take] = tried[drawing.id] // _TAKES_AT_A_TIME + is_unlikely + (not take.setting.is_furnished)
            tried[drawing.id] += 1
    return delays


def _turns(drawings: Iterable[Artwork]) -> dict[str, float]:
    """For each drawing, how many of its kind come before it. Those whose title has been seen wait for the others.

    A kind that was drawn often is one that buyers expect, so its turn comes round sooner.
    """
    subjects, kinds = Counter[str](), Counter[str]()
    again, turns = {}, {}
    for drawing in dict.fromkeys(drawings):
        again[drawing] = subjects[drawing.subject]
        subjects[drawing.subject] += 1
    for drawing in sorted(again, key=again.__getitem__):
        turns[drawing.id] = kinds[kind := facts_of(drawing).kind]
        kinds[kind] += 1
    return {each.id: turns[each.id] / math.sqrt(kinds[facts_of(each).kind]) for each in again}


@lru_cache(maxsize=8192)
def _is_worth_solving(puzzle: LibraryPuzzle) -> bool:
    return not (is_copying(puzzle.solution) or (puzzle.level in ("hard", "expert") and is_a_mirror_image(puzzle)))


@lru_cache(maxsize=4096)
def _most_cell(capacity: Capacity, width: int, height: int) -> float:
    width, height = (round(side * (1 + _LEAST_CLUE_BAND)) for side in (width, height))
    return capacity.cell(Puzzle(((),) * height, ((),) * width))


@lru_cache(maxsize=8192)
def _cell(capacity: Capacity, puzzle: LibraryPuzzle) -> float:
    return capacity.cell(clues_of(puzzle))
