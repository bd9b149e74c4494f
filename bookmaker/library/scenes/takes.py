"""A drawing's scenes. A seed gives it an endless row of them, numbered from 1, of which some fail."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import islice
from random import Random

import numpy as np

from bookmaker.library.artwork import GOOD, PLAIN, Artwork, LibraryPuzzle
from bookmaker.library.facts import Facts, facts_of
from bookmaker.library.scenes.canvas import Canvas, cropped
from bookmaker.library.scenes.composing import TALLEST, WIDEST, Composer, largest_scene, shuffled
from bookmaker.library.scenes.props import Setting, settings
from bookmaker.library.storage import as_rows
from bookmaker.solver.explain.grade import grade
from bookmaker.solver.verdict import judge

_SEASONS = ("christmas", "halloween")
_LEAST_SIDE = 12  # a smaller subject would be outdone by its props
_LEAST_SIDE_OF_THE_BEST = 24  # a smaller subject looks coarser in a scene than it does alone
_LEAST_UPRIGHT = 0.85  # a height, as a share of the width
_SUNK = 0.16  # of a subject's height, in what holds it


@dataclass(frozen=True)
class Scene:
    puzzle: LibraryPuzzle
    props: tuple[str, ...]


@dataclass(frozen=True)
class Take:
    """The plan of a scene. Carrying it out is slow enough to be put off until the scene is wanted."""

    drawing: Artwork
    number: int
    seed: int
    most_colours: int

    @cached_property
    def setting(self) -> Setting:
        suited = _settings_for(self.drawing, self.seed)
        return suited[(self.number - 1) % len(suited)]

    @cached_property
    def subject(self) -> LibraryPuzzle:
        sizes = _subjects(self.drawing, self.most_colours)
        return sizes[(self.seed + self.number) % len(sizes)]

    @property
    def most_rating(self) -> int:
        """That its scene can have, which is known without composing it."""
        return self.subject.rating if self.subject.side >= _LEAST_SIDE_OF_THE_BEST else GOOD

    @property
    def is_spare(self) -> bool:
        """Most scenes of an easy drawing have only what their title names, so that some stay easy."""
        return self.subject.level == "easy" and (self.seed + self.number) % 5 < 4

    @property
    def has_room(self) -> bool:
        """Of a subject that lies flat, a basket would hide the face."""
        is_upright = self.subject.height >= _LEAST_UPRIGHT * self.subject.width
        widest, _ = largest_scene(self.subject.side)
        return self.subject.width + self.setting.least_width <= widest and (is_upright or not self.setting.holds)

    @property
    def scene(self) -> Scene | None:
        return _composed(self)


def takes(
    drawing: Artwork, seed: int, most_colours: int, themes: Collection[str] | None = (), first: int = 1, count: int = 60
) -> list[Take]:
    """So many of those that suit a book of these themes, from the `first` on. With None, they are of any season."""
    if not (_subjects(drawing, most_colours) and (suited := _settings_for(drawing, seed))):
        return []
    homes = _homes_in_season(facts_of(drawing), themes)
    numbers = range(first, first + 2 * max(count, len(suited)))
    in_season = (each for each in numbers if not suited[(each - 1) % len(suited)].homes.isdisjoint(homes))
    planned = (Take(drawing, number, seed, most_colours) for number in in_season)
    return list(islice((each for each in planned if each.has_room), count))


def _homes_in_season(facts: Facts, themes: Collection[str] | None) -> list[str]:
    """A deer stands by the presents in a Christmas book alone, and there it does not graze among summer flowers."""
    if themes is None:
        return [*facts.homes, facts.kind]
    asked = [home for home in facts.homes if home.startswith(tuple(each for each in _SEASONS if each in themes))]
    usual = [home for home in facts.homes if not home.startswith(_SEASONS)]
    return asked or ([*usual, facts.kind] if usual else list(facts.homes))


@lru_cache(maxsize=4096)
def _settings_for(drawing: Artwork, seed: int) -> list[Setting]:
    facts = facts_of(drawing)
    suited = [each for each in _settings_by(facts._replace(facing="")) if each.adds_to(drawing.title())]
    return shuffled(suited, Random(f"{seed} {drawing.id}"))


@cache
def _settings_by(facts: Facts) -> list[Setting]:
    return [each for each in settings().values() if each.suits(facts)] if facts.pose else []


@cache
def _subjects(drawing: Artwork, most_colours: int) -> list[LibraryPuzzle]:
    return [
        each
        for each in drawing.puzzles
        if each.rating > PLAIN and each.has_colours(most_colours)
        if each.side >= _LEAST_SIDE and each.width <= WIDEST and each.height <= TALLEST
    ]


@lru_cache(maxsize=8192)
def _composed(take: Take) -> Scene | None:
    subject, dice = take.subject, Random(f"{take.seed} {take.drawing.id} {take.number}")
    cells = cropped(np.array(subject.solution, np.uint8))
    cells = cropped(cells[: -round(_SUNK * len(cells))]) if take.setting.holds else cells
    canvas = Canvas.of(cells, subject.colors, take.most_colours)
    composer = Composer(canvas, facts_of(take.drawing), dice, is_spare=take.is_spare)
    if not composer.compose(take.setting):
        return None
    picture, colours = cropped(composer.canvas.picture), composer.canvas.colours
    rating = take.most_rating if composer.is_balanced else GOOD
    ungraded = LibraryPuzzle(
        picture.shape[1], picture.shape[0], colours, "easy", 0, rating, as_rows(picture.tolist(), len(colours))
    )
    if len(np.unique(picture)) <= len(colours):  # an ink was all in what is hidden
        return None
    puzzle = ungraded.puzzle()
    difficulty = grade(puzzle, judge(puzzle, logic="line"))
    return Scene(replace(ungraded, level=difficulty.level, score=difficulty.score), tuple(composer.used))
