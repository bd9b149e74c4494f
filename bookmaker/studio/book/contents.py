"""A book's puzzles, one by one, each with an identity that it keeps wherever it is moved and whatever it becomes."""

from __future__ import annotations

import math
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Literal

from bookmaker.errors import BookmakerError
from bookmaker.files import file_state
from bookmaker.formats.reading import load_puzzles
from bookmaker.library import catalogue
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.recipe import Recipe, digest_of, file_digest, picture_recipe, puzzle_recipe
from bookmaker.puzzle import Puzzle
from bookmaker.spec.document import Place
from bookmaker.spec.sources.items import FromLibrary, Item, PuzzleFile
from bookmaker.spec.sources.titles import tidy_title
from bookmaker.spec.sources.words import Word
from bookmaker.studio.book.listing import Listing

# A `plan` is a theme or a counted folder whose puzzles are not chosen yet. A `mistake` is an entry that gives none.
Kind = Literal["picture", "mosaic", "file", "inline", "word", "library", "plan", "mistake"]
Plans = Mapping[str, tuple[Choice, ...]]  # what the last build chose for each entry that leaves the choice to it


class GoneError(BookmakerError):
    """The page speaks of a book that has changed since."""


@dataclass(frozen=True, kw_only=True)
class Slot:
    """One card's place in the book. Those of one folder, glob, set, word list or theme share an entry of the spec."""

    key: str = ""  # its identity
    name: str  # the same for the same source, as when a picture is listed twice
    recipe: str = ""  # a digest of its `Recipe`
    kind: Kind
    place: Place
    source: str
    title: str
    item: Item | None = None
    index: int | None = None  # in a file that holds several, from 1
    alone: Mapping[str, object] = field(default_factory=dict)  # the keys of an entry that would give it alone

    @property
    def path(self) -> Path | None:
        return self.item.path if self.item and self.kind in ("picture", "mosaic", "file") else None

    @property
    def route(self) -> Place:
        return self.place[:-1]


class Identities:
    """The keys of each name's slots, in the order of the spec. An edit that changes that order says so.

    A key is made from the name that its slot first had, so most outlast a restart.
    """

    def __init__(self, slots: Sequence[Slot] = ()) -> None:
        self._keys: dict[str, list[str]] = defaultdict(list)
        self._taken = {slot.key for slot in slots}
        for slot in slots:
            self._keys[slot.name].append(slot.key or self._new_key(slot.name))

    def given_to(self, slots: Iterable[Slot]) -> Iterator[Slot]:
        seen: Counter[str] = Counter()
        for slot in slots:
            keys = self._keys[slot.name]
            if seen[slot.name] == len(keys):
                keys.append(self._new_key(slot.name))
            yield replace(slot, key=keys[seen[slot.name]])
            seen[slot.name] += 1

    def _new_key(self, name: str) -> str:
        key = next(key for number in count() if (key := digest_of((name, number))) not in self._taken)
        self._taken.add(key)
        return key


@dataclass(frozen=True)
class Contents:
    listing: Listing
    slots: tuple[Slot, ...]

    def find(self, key: str) -> Slot:
        for slot in self.slots:
            if slot.key == key:
                return slot
        raise GoneError("that puzzle is no longer in the book.")

    def within(self, place: Place) -> list[Slot]:
        """The slots of an entry, or of a list."""
        return [slot for slot in self.slots if slot.place[: len(place)] == place]

    def as_printed(self, route: Place, numbers: Mapping[str, range]) -> list[Slot]:
        """A list's slots. Where it is sorted by difficulty, those that have no number yet go last."""
        slots = self.within(route)
        if self.listing.is_sorted(route):
            slots.sort(key=lambda slot: numbers[slot.key].start if slot.key in numbers else math.inf)
        return slots


def contents_of(listing: Listing, plans: Plans, identities: Identities) -> Contents:
    items: dict[Place, list[Item]] = defaultdict(list)
    for item in listing.items:
        items[item.place].append(item)
    planned, language = plan_keys(listing), listing.spec.language
    slots: list[Slot] = []
    for route, section in listing.sections.items():
        for number, entry in enumerate(section.puzzles):
            place = (*route, number)
            written = entry.image or entry.file or entry.theme or entry.library or ", ".join(entry.words)
            whole = Slot(name=f"entry:{written}", kind="mistake", place=place, source=written, title=written)
            if place in planned:
                chosen = [_chosen(each, items[place][0], language) for each in plans.get(planned[place], ())]
                slots += chosen or [replace(whole, kind="plan", item=items[place][0])]
            else:
                slots += [slot for item in items[place] for slot in _slots_of(item, language)] or [whole]
    return Contents(listing, tuple(identities.given_to(slots)))


def plan_keys(listing: Listing) -> dict[Place, str]:
    """For each entry that leaves the choice to the build, a key that an edit elsewhere does not change."""
    keys: dict[Place, str] = {}
    seen: Counter[str] = Counter()
    for item in listing.items:
        entry, settings = item.entry, item.settings
        if (entry.theme or entry.count) and item.place not in keys:
            source = entry.theme or os.path.basename(entry.image or entry.file)  # noqa: PTH119 (it may be a glob)
            asked = digest_of((source, entry.count, settings.difficulty, settings.size, settings.colors))
            seen[asked] += 1
            keys[item.place] = f"{asked}-{seen[asked]}"
    return keys


def plans_from(listing: Listing, choices: Sequence[Choice]) -> Plans:
    keys = plan_keys(listing)
    return {key: tuple(each for each in choices if each.item.place == place) for place, key in keys.items()}


def _chosen(choice: Choice, entry_item: Item, language: str) -> Slot:
    """The slot that it would have if it were listed alone."""
    origin, settings = choice.item.origin, choice.settings.model_copy(update={"title": entry_item.settings.title})
    if isinstance(choice.source, Puzzle) and isinstance(origin, FromLibrary):
        grid, origin = choice.source, FromLibrary(str(choice.alone["library"]), is_theme=False)
        settings = settings.model_copy(update={"size": (grid.width, grid.height), "colors": len(grid.colors)})
    elif isinstance(origin, PuzzleFile):
        origin = PuzzleFile(origin.path, choice.index)
    item = replace(entry_item, source=choice.name, origin=origin, settings=settings)
    return replace(next(_slots_of(item, language)), alone=choice.alone)


def _slots_of(item: Item, language: str) -> Iterator[Slot]:
    origin, settings = item.origin, item.settings

    def slot(kind: Kind, name: str, title: str, recipe: Recipe, alone: Mapping[str, object]) -> Slot:
        return Slot(
            name=name,
            recipe=digest_of(recipe),
            kind=kind,
            place=item.place,
            source=item.source,
            title=settings.title or title,
            item=item,
            alone=alone,
        )

    if isinstance(origin, FromLibrary):
        title = catalogue.find(origin.name).title(language)
        yield slot("library", item.source, title, picture_recipe(item.source, settings.picture_options()), {})
    elif isinstance(origin, Word):
        yield slot("word", item.source, origin.text, puzzle_recipe(origin.text, settings), {"text": origin.text})
    elif isinstance(origin, Puzzle):
        # Its source is its line, which any edit above it would change.
        yield slot("inline", digest_of((origin.rows, origin.columns)), "", puzzle_recipe(origin, settings), {})
    elif isinstance(origin, PuzzleFile):
        puzzles = _puzzles_in(origin.path, file_state(origin.path))
        for index in [origin.index] if origin.index else range(1, len(puzzles) + 1):
            title, digest = puzzles[min(index, len(puzzles)) - 1]
            number = index if puzzles[1:] else None
            title = title or f"{tidy_title(origin.path.stem)} {number or ''}".strip()
            alone = {"file": item.source, **({"index": number} if number else {})}
            name = f"{os.path.normpath(origin.path)}#{index}"
            yield replace(slot("file", name, title, puzzle_recipe(digest, settings), alone), index=number)
    else:
        digest = _picture_digest(origin.path, file_state(origin.path))
        recipe = picture_recipe(digest, settings.picture_options(), tiles=item.entry.mosaic)
        kind: Kind = "mosaic" if item.entry.mosaic else "picture"
        title = tidy_title(origin.path.stem)
        yield slot(kind, os.path.normpath(origin.path), title, recipe, {"image": item.source})


@lru_cache(maxsize=8192)
def _puzzles_in(path: Path, _state: object) -> tuple[tuple[str, str], ...]:
    """Each one's title, and a digest of all of it."""
    try:
        return tuple((puzzle.title, digest_of(vars(puzzle))) for puzzle in load_puzzles(path))
    except BookmakerError:
        return (("", ""),)  # the build names what is wrong with it


@lru_cache(maxsize=8192)
def _picture_digest(path: Path, _state: object) -> str:
    try:
        return file_digest(path)
    except BookmakerError:
        return str(path)
