"""Put each entry's choices in their place in the book, with the entry's `changes` to single ones."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bookmaker.errors import did_you_mean
from bookmaker.notices import Notice
from bookmaker.pipeline.choice import Choice, Selection
from bookmaker.spec.book import Book
from bookmaker.spec.document import Place
from bookmaker.spec.models import Change, changed
from bookmaker.spec.sources.items import Item
from bookmaker.spec.sources.members import stand_in


def with_changes(book: Book, chosen: Sequence[Choice], candidates: Sequence[Choice]) -> Selection:
    """`candidates` are all that a folder's `count` chose from."""
    by_place: dict[Place, list[Choice]] = defaultdict(list)
    for choice in chosen:
        by_place[choice.item.place].append(choice)
    selection = Selection()
    for place, item in {item.place: item for item in book.items if not item.is_stand_in}.items():
        own, changes = by_place[place], item.entry.changes
        there = {choice.member for choice in own}
        spare = (
            [each for each in candidates if each.item.place == place and each.member not in there] if changes else []
        )
        stand_ins = {member: by_place[(*place, "changes", member)] for member in changes}
        kept = [choice for choice in spare if choice.member in changes and changes[choice.member].keep]
        selection += _changed([*own, *kept], stand_ins, item)
    return selection


def vacated(item: Item, chosen: Collection[str]) -> int:
    """How many of a count's places its `changes` empty or fill, of members that are not among the `chosen`."""
    entry = item.entry
    absent = {member: change for member, change in entry.changes.items() if entry.count and member not in chosen}
    return sum(change.skip or bool(stand_in(entry, member) and not change.add) for member, change in absent.items())


def _changed(choices: Sequence[Choice], stand_ins: Mapping[str, Sequence[Choice]], item: Item) -> Selection:
    changes, members = item.entry.changes, [choice.member for choice in choices]
    absent = [member for member in changes if member not in members]
    result: list[Choice] = []
    for choice in choices:
        if (change := changes.get(choice.member)) is None:
            result.append(choice)
        elif not change.skip:
            result += stand_ins[choice.member] or [_with_settings(choice, change)]
    # Other settings may have had the entry choose others. What was put in stays, and so does the number of puzzles.
    unfilled = 0 if item.entry.theme else max(0, (item.entry.count or 0) - len(choices))
    for _ in range(vacated(item, members) - unfilled):
        if spare := [choice for choice in result if choice.member not in changes]:
            result.remove(spare[-1])
    result += (choice for member in absent if not changes[member].skip for choice in stand_ins[member])
    places = {member: change.place for member, change in changes.items() if change.place}
    moved = sorted((choice for choice in result if choice.member in places), key=lambda choice: places[choice.member])
    result = [choice for choice in result if choice.member not in places]
    for choice in moved:
        result.insert(places[choice.member] - 1, choice)
    unused = (member for member in absent if not (stand_ins[member] or changes[member].skip))
    notices = (Notice("unused-change", {"name": each, "hint": did_you_mean(each, members)}) for each in unused)
    return Selection(tuple(result), notices=tuple(notices))


def _with_settings(choice: Choice, change: Change) -> Choice:
    settings = changed(choice.settings, change)
    return replace(choice, settings=settings, title=change.title or choice.title, credit=change.credit or choice.credit)
