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
from typing import Any, Literal

from bookmaker.errors import BookmakerError
from bookmaker.files import file_state
from bookmaker.formats.reading import load_puzzles
from bookmaker.library import catalogue
from bookmaker.notices import Notice
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.recipe import Recipe, digest_of, file_digest, picture_recipe, puzzle_recipe
from bookmaker.puzzle import Puzzle
from bookmaker.spec.document import Place
from bookmaker.spec.models import Change, changed
from bookmaker.spec.sources.items import FromLibrary, Item, PuzzleFile
from bookmaker.spec.sources.titles import tidy_title
from bookmaker.spec.sources.words import Word
from bookmaker.studio.book.listing import Listing

# A `plan` is a theme or a counted folder whose puzzles are not chosen yet. A `mistake` is an entry that gives none.
Kind = Literal["picture", "mosaic", "file", "inline", "word", "library", "plan", "mistake"]
SOURCE_KEYS = (
    "file",
    "image",
    "grid",
    "rows",
    "columns",
    "index",
    "theme",
    "library",
    "count",
    "text",
    "words",
    "column",
    "scenes",
)


@dataclass(frozen=True)
class Plans:
    """What the last build made of the entries, by their `entry_keys`."""

    chosen: Mapping[str, Sequence[Choice]] = field(default_factory=dict)
    left_out: Mapping[tuple[str, str], Notice] = field(default_factory=dict)  # and by member
    scene_titles: Mapping[tuple[str, Any], str] = field(default_factory=dict)  # by drawing and number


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
    member: str = ""  # what its entry's `changes` call it
    is_grouped: bool = False  # its entry gives others too, or may come to
    left_out: Notice | None = None  # why it was not chosen
    alone: Mapping[str, object] = field(default_factory=dict)  # the keys of an entry that would give it alone

    @property
    def path(self) -> Path | None:
        return self.item.path if self.item and self.kind in ("picture", "mosaic", "file") else None

    @property
    def scene(self) -> object:
        """The number that it has, or asks for."""
        return self.alone.get("scene", self.item and self.item.entry.scene)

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
    aside: tuple[Slot, ...] = ()  # those that their entries leave out, while they give others

    def find(self, key: str) -> Slot:
        for slot in self.slots:
            if slot.key == key:
                return slot
        raise GoneError("that puzzle is no longer in the book.")

    def within(self, place: Place) -> list[Slot]:
        """The slots of an entry, or of a list."""
        return [slot for slot in self.slots if slot.place[: len(place)] == place]

    def own(self, slot: Slot) -> dict[str, Any]:
        """What is written for this puzzle alone."""
        return self.listing.written((*slot.place, "changes", slot.member) if slot.is_grouped else slot.place)

    def shared(self, slot: Slot) -> dict[str, Any]:
        """The settings that it has from its entry. With a count, the level and the size only said which to choose."""
        written = self.listing.written(slot.place) if slot.is_grouped else {}
        choosing = ("difficulty", "size") if written.keys() & {"count", "theme"} else ()
        shared = {name: written[name] for name in written if name not in (*SOURCE_KEYS, "changes", *choosing)}
        return shared | {name: value for name, value in slot.alone.items() if name not in SOURCE_KEYS}

    def as_printed(self, route: Place, numbers: Mapping[str, range]) -> list[Slot]:
        """A list's slots. Where it is sorted by difficulty, those that have no number yet go last."""
        slots = self.within(route)
        if self.listing.is_sorted(route):
            slots.sort(key=lambda slot: numbers[slot.key].start if slot.key in numbers else math.inf)
        return slots


def contents_of(listing: Listing, plans: Plans, identities: Identities) -> Contents:
    items: dict[Place, list[Item]] = defaultdict(list)
    for item in listing.items:
        items[_entry_place(item)].append(item)
    keys = entry_keys(listing)
    slots: list[Slot] = []
    aside: list[Slot] = []
    for route, section in listing.sections.items():
        for number, entry in enumerate(section.puzzles):
            place = (*route, number)
            written = entry.image or entry.file or entry.library or ", ".join(entry.theme or entry.words)
            whole = Slot(name=f"entry:{written}", kind="mistake", place=place, source=written, title=written)
            own = _of_entry(items[place], keys[place], plans, listing.spec.language) if place in keys else []
            if place in keys and (entry.theme or entry.count):
                whole = replace(whole, kind="plan", item=items[place][0])
            printed = [slot for slot in own if not slot.left_out]
            aside += [slot for slot in own if slot.left_out and printed]
            slots += printed or own or [whole]
    known = tuple(identities.given_to([*slots, *aside]))
    return Contents(listing, known[: len(slots)], known[len(slots) :])


def place_and_member(choice: Choice) -> tuple[Place, str]:
    """What a choice has in common with its slot. A mosaic's tiles share one."""
    return _entry_place(choice.item), choice.member


def _entry_place(item: Item) -> Place:
    return item.place[:-2] if item.is_stand_in else item.place


def _of_entry(items: Sequence[Item], key: str, plans: Plans, language: str) -> list[Slot]:
    first, entry = items[0], items[0].entry
    listed = (slot for item in items if item.is_stand_in or not entry.theme for slot in _slots_of(item, language))
    slots = [replace(slot, left_out=plans.left_out.get((key, slot.member))) for slot in listed]
    if entry.theme or entry.count:
        if not (chosen := plans.chosen.get(key)):
            return []
        stand_ins = {slot.member: slot for slot in slots if slot.item and slot.item.is_stand_in}
        own = [
            stand_ins.get(each.member) or _chosen(each, first, language)
            for each in chosen
            if each.member in stand_ins or not each.item.is_stand_in
        ]
        slots = [*(slot for slot in slots if slot.left_out), *own, *stand_ins.values()]
    is_grouped = bool(slots[1:] or entry.changes or entry.theme or entry.count or (first.path and not first.is_named))
    slots = [replace(slot, is_grouped=is_grouped, title=_title(slot, plans)) for slot in slots]
    return _arranged(slots, entry.changes)


def _title(slot: Slot, plans: Plans) -> str:
    """A scene's is known only once it is composed."""
    is_own = slot.item and slot.item.settings.title
    return slot.title if is_own else plans.scene_titles.get((slot.source, slot.scene), slot.title)


def _arranged(slots: Sequence[Slot], changes: Mapping[str, Change]) -> list[Slot]:
    """As a build will have them. The page shows an edit before that is done."""
    latest = {slot.member: slot for slot in slots}  # a stand-in comes last, and takes the other's place
    kept = [slot for member, slot in latest.items() if not (member in changes and changes[member].skip)]
    places = {member: change.place for member, change in changes.items() if change.place}
    result = [slot for slot in kept if slot.member not in places and not slot.left_out]
    for slot in sorted((slot for slot in kept if slot.member in places), key=lambda slot: places[slot.member]):
        result.insert(places[slot.member] - 1, slot)
    return result + [slot for slot in kept if slot.member not in places and slot.left_out]


def entry_keys(listing: Listing) -> dict[Place, str]:
    """For each entry that gives any puzzles, a key that an edit elsewhere does not change."""
    keys: dict[Place, str] = {}
    seen: Counter[str] = Counter()
    for item in listing.items:
        entry, settings = item.entry, item.settings
        if item.place not in keys and not item.is_stand_in:
            source = entry.theme or entry.library or os.path.basename(entry.image or entry.file)  # noqa: PTH119 (it may be a glob)
            choosing = (entry.theme or entry.count) and (
                entry.count,
                entry.scenes,
                settings.difficulty,
                settings.size,
                settings.colors,
            )
            seen[asked := digest_of((source, choosing))] += 1
            keys[item.place] = f"{asked}-{seen[asked]}"
    return keys


def plans_from(listing: Listing, choices: Sequence[Choice], left_out: Iterable[tuple[Choice, Notice]]) -> Plans:
    keys, chosen = entry_keys(listing), defaultdict(list)
    for choice in choices:
        chosen[keys[_entry_place(choice.item)]].append(choice)
    reasons = {(keys[_entry_place(each.item)], each.member): reason for each, reason in left_out}
    scenes = ((each, each.scene) for each in choices if each.scene and not each.settings.title)
    titles = {(each.name, each.item.entry.scene or scene.number): each.title for each, scene in scenes}
    return Plans(chosen, reasons, titles)


def _chosen(choice: Choice, entry_item: Item, language: str) -> Slot:
    """The slot that it would have if it were listed alone."""
    origin, settings = choice.item.origin, choice.settings.model_copy(update={"title": entry_item.settings.title})
    settings = changed(settings, entry_item.entry.changes.get(choice.member, Change()))
    item = replace(entry_item, source=choice.name, origin=origin, settings=settings, member=choice.member)
    if isinstance(choice.source, Puzzle) and isinstance(origin, FromLibrary):
        origin = FromLibrary(str(choice.alone["library"]), is_theme=False)
        sized = settings.model_copy(update={"size": (choice.source.width, choice.source.height)})
        slot = next(_slots_of(replace(item, origin=origin, settings=sized), language))
        return replace(slot, recipe=digest_of(puzzle_recipe(choice.source, settings)), alone=choice.alone)
    if isinstance(origin, PuzzleFile):
        item = replace(item, origin=PuzzleFile(origin.path, choice.index))
    return replace(next(_slots_of(item, language)), alone=choice.alone)


def _slots_of(item: Item, language: str) -> Iterator[Slot]:
    origin, settings = item.origin, item.settings

    def slot(kind: Kind, name: str, title: str, recipe: Recipe, alone: Mapping[str, object]) -> Slot:
        return Slot(
            name=name,
            recipe=digest_of(recipe),
            kind=kind,
            place=_entry_place(item),
            member=item.member,
            source=item.source,
            title=settings.title or title,
            item=item,
            alone=alone,
        )

    if isinstance(origin, FromLibrary):
        title = catalogue.find(origin.name).title(language)
        recipe = picture_recipe(f"{item.source} {item.entry.scene}", settings.picture_options())
        yield slot("library", item.source, title, recipe, {"library": origin.name})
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
            own = slot("file", name, title, puzzle_recipe(digest, settings), alone)
            if number and not origin.index and not item.is_stand_in:  # Each of a set has its own `changes`.
                member = f"{item.member} {number}"
                own_settings = changed(settings, item.entry.changes.get(member, Change()))
                (own,) = _slots_of(
                    replace(item, origin=replace(origin, index=index), settings=own_settings, member=member), language
                )
            yield own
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
