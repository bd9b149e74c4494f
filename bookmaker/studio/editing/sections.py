"""Add, name, order and dissolve sections. The page numbers them from 0, with any loose puzzles as the first."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, groupby

from bookmaker.errors import BookmakerError
from bookmaker.spec.document import Place
from bookmaker.studio.book.contents import GoneError, Slot
from bookmaker.studio.book.listing import LOOSE
from bookmaker.studio.editing import text as edits
from bookmaker.studio.editing.changes import alone, put_in_order, take_out
from bookmaker.studio.editing.draft import SpecDraft
from bookmaker.wording.phrases import phrases_for

SECTIONS: Place = ("sections",)
_SECTION_KEYS = ("title", "intro", "order", "puzzles")


def route_of(draft: SpecDraft, section: int | None) -> Place:
    """Where a section's puzzles are listed. None is the last section."""
    routes = list(draft.contents.listing.sections)
    if section is None or draft.contents.listing.spec.split_by_level:
        return routes[-1]
    if section >= len(routes):
        raise GoneError("that section is no longer in the book.")
    return routes[section]


def find_section(draft: SpecDraft, section: int, title: str | None, keys: Sequence[str]) -> int:
    """The number that a section has now, since another program may have added, moved or renamed some.

    The page gives its number, its title and its first puzzle as it last saw them. The puzzle is the surest sign.
    """
    contents, scores = draft.contents, []
    if title is None or contents.listing.spec.split_by_level:
        return section
    for at, (route, own) in enumerate(contents.listing.sections.items()):
        slots = contents.within(route)
        signs = any(slot.key in keys for slot in slots), own.title == title
        scores.append((*signs, at == section and (any(signs) or not (slots or keys))))
    if not any(max(scores)):
        raise GoneError("that section is no longer in the book.")
    return scores.index(max(scores))


def place_of(draft: SpecDraft, section: int) -> Place:
    """A section's own place. Loose puzzles become a section, so that they can have a name and settings."""
    _make_sections(draft)
    return route_of(draft, section)[:-1]


def add_section(draft: SpecDraft, title: str, **more: object) -> None:
    if draft.contents.listing.spec.split_by_level:
        _make_sections(draft)
    _insert(draft, len(draft.contents.listing.spec.sections), {"title": title, **more})
    _drop_loose_list(draft)


def move_section(draft: SpecDraft, section: int, to: int) -> None:
    place_of(draft, section)
    contents = draft.contents
    lists = [contents.within(route) for route in contents.listing.sections]
    lists.insert(to, lists.pop(section))
    draft.text = edits.with_item_moved(draft.text, SECTIONS, section, SECTIONS, min(to, len(lists) - 1))
    draft.identify([slot.key for own in lists for slot in own])


def dissolve_section(draft: SpecDraft, section: int) -> None:
    """Its puzzles join the section before it or, from the first, the one after. Each takes its settings along."""
    place = place_of(draft, section)
    listing = draft.contents.listing
    sections, route = listing.spec.sections, (*place, "puzzles")
    own = {key: value for key, value in listing.written(place).items() if key not in _SECTION_KEYS}
    if count := len(sections[section].puzzles):
        for index in range(count):
            written = listing.written((*route, index))
            if inherited := {key: value for key, value in own.items() if key not in written}:
                draft.update((*route, index), inherited)
        heir = LOOSE if len(sections) == 1 else (*SECTIONS, section - 1 if section else 1, "puzzles")
        draft.make_list(route)
        draft.make_list(heir)
        end = len(sections[section - 1].puzzles) if section else 0
        draft.text = edits.with_item_moved(draft.text, route, 0, heir, end, count)
    draft.text = edits.without_item(draft.text, SECTIONS, section)


def keep_printed_order(draft: SpecDraft, section: int) -> None:
    """Where a section is sorted by difficulty, list it as it is printed, so that the user can take over from there."""
    if draft.contents.listing.spec.split_by_level:
        _make_sections(draft)
    route = route_of(draft, section)
    if draft.contents.listing.is_sorted(route):
        _list_as_printed(draft, route)
        if route == LOOSE:
            for other, own in draft.contents.listing.sections.items():
                if other != LOOSE and own.order is None:
                    draft.set(other[:-1], "order", "difficulty")
        draft.set(route[:-1], "order", "listed")
        draft.tell("These puzzles now stand in your order, and are no longer sorted by difficulty.")


def _list_as_printed(draft: SpecDraft, route: Place) -> None:
    """An entry stays where its first puzzles are. Any that are printed apart from those get entries of their own."""
    draft.make_list(route)
    contents, numbers = draft.contents, draft.preview.numbers
    levels = draft.preview.levels if contents.listing.spec.split_by_level else {}
    runs = [
        list(run)
        for _, run in groupby(contents.as_printed(route, numbers), lambda slot: (slot.place, levels.get(slot.key)))
    ]
    entries: dict[int, list[Slot]] = {}  # by their index, in their new order
    strays, count = list[Slot](), len(contents.listing.sections[route].puzzles)
    for run in runs:
        if (index := int(run[0].place[-1])) in entries and run[0].key in numbers:
            entries |= {count + len(strays) + at: [slot] for at, slot in enumerate(run)}
            strays += run
        else:
            entries.setdefault(index, []).extend(run)
    take_out(draft, contents, strays)
    for slots in entries.values():
        if slots[1:]:
            put_in_order(draft, slots)
    if entries:
        draft.insert(route, count, [alone(contents, slot) for slot in strays])
        draft.text = edits.with_items_ordered(draft.text, route, list(entries))
        lists = (
            chain(*entries.values()) if own == route else contents.within(own) for own in contents.listing.sections
        )
        draft.identify([slot.key for own in lists for slot in own])


def _make_sections(draft: SpecDraft) -> None:
    """Write out the sections that the page shows and the spec only implies."""
    draft.own_the_puzzles()
    listing = draft.contents.listing
    if LOOSE not in listing.sections:
        return
    runs: Sequence[tuple[str, int]] = [("", len(listing.spec.puzzles))]
    if listing.spec.split_by_level:
        if listing.spec.puzzles and not draft.preview.levels:
            raise BookmakerError("the levels are not known yet. Try again once the puzzles are made.")
        _list_as_printed(draft, LOOSE)
        say = phrases_for(listing.spec.language, listing.spec.phrases)
        firsts = (next(slots) for _, slots in groupby(draft.contents.slots, lambda slot: slot.place))
        levels = groupby(draft.preview.levels.get(slot.key) for slot in firsts)
        runs = [(say(f"level.{level}") if level else "", len(list(own))) for level, own in levels]
        draft.set((), "split_by_level", False)
        draft.tell("The levels are now sections of your own.")
    draft.make_list(LOOSE)
    for index, (title, count) in enumerate(runs):
        _insert(draft, index, {"title": title} if title else {})
        if count:
            draft.text = edits.with_item_moved(draft.text, LOOSE, 0, (*SECTIONS, index, "puzzles"), 0, count)
    _drop_loose_list(draft)


def _insert(draft: SpecDraft, index: int, values: dict[str, object]) -> None:
    draft.make_list(SECTIONS)
    draft.text = edits.with_items(draft.text, SECTIONS, index, [{**values, "puzzles": []}], unfolded=True)


def _drop_loose_list(draft: SpecDraft) -> None:
    if not draft.contents.listing.spec.puzzles:
        draft.set((), "puzzles", None)
