"""Add puzzles, take them out, move them, and put one in another's place."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from bookmaker.files import same_file
from bookmaker.spec.document import Place
from bookmaker.studio.book.contents import Contents, GoneError, Slot
from bookmaker.studio.editing import text as edits
from bookmaker.studio.editing.changes import STANDING, alone, put_in_order, take_out
from bookmaker.studio.editing.draft import SpecDraft
from bookmaker.studio.editing.sections import keep_printed_order, route_of


def add(draft: SpecDraft, entries: Sequence[Mapping[str, object]], section: int | None = None) -> None:
    """Add entries at the end of a section, by default the last."""
    route = route_of(draft, section)
    before, count = draft.contents, len(draft.contents.listing.sections[route].puzzles)
    draft.insert(route, count, entries)
    old = iter(before.slots)
    is_new = [slot.route == route and int(slot.place[-1]) >= count for slot in draft.contents.slots]
    if is_new.count(False) == len(before.slots):
        draft.identify([None if new else next(old).key for new in is_new])


def remove(draft: SpecDraft, keys: Sequence[str]) -> None:
    """Take puzzles out of the book. Their files stay."""
    titles = [draft.contents.find(key).title for key in keys]
    before = draft.contents
    _skip_twins(draft, slots := [before.find(key) for key in keys])
    take_out(draft, before, slots)
    draft.identify([slot.key for slot in before.slots if slot.key not in keys])
    what = f"{len(keys)} puzzles are" if keys[1:] else f"“{titles[0]}” is" if titles[0] else "The puzzle is"
    draft.remark = f"{what} out of the book. {draft.remark}".strip()


def move(draft: SpecDraft, keys: Sequence[str], section: int, position: int | None) -> None:
    """Move puzzles so that `position` others stand before them in the section. With none they go last."""
    if draft.contents.listing.spec.split_by_level or position is not None:
        keep_printed_order(draft, section)
    route = route_of(draft, section)
    for done, key in enumerate(keys):
        _move_one(draft, key, route, None if position is None else position + done)


def _move_one(draft: SpecDraft, key: str, route: Place, position: int | None) -> None:
    contents = draft.contents
    slot = contents.find(key)
    lists = {own: [each for each in contents.within(own) if each.key != key] for own in contents.listing.sections}
    position = len(lists[route]) if position is None else position
    ahead, behind = ([each.place for each in part] for part in (lists[route][:position], lists[route][position:]))
    lists[route].insert(position, slot)
    if slot.place in (*ahead[-1:], *behind[:1]):
        put_in_order(draft, [each for each in lists[route] if each.place == slot.place])
    elif ahead and ahead[-1:] == behind[:1]:
        added = _add_to(draft, ahead[-1], slot)
        put_in_order(
            draft,
            [added if each is slot else each for each in lists[route] if each is slot or each.place == added.place],
        )
        take_out(draft, contents, [slot])
    elif contents.within(slot.place)[1:]:
        take_out(draft, contents, [slot])
        draft.insert(route, len(set(ahead)), [alone(contents, slot)])
    else:
        draft.make_list(slot.route)
        draft.make_list(route)
        draft.text = edits.with_item_moved(draft.text, slot.route, int(slot.place[-1]), route, len(set(ahead)))
    draft.identify([each.key for own in lists.values() for each in own])


def _add_to(draft: SpecDraft, place: Place, slot: Slot) -> Slot:
    """Make a puzzle one of another entry's."""
    if slot.kind in ("plan", "mistake"):
        raise GoneError("this has no puzzles yet, so it cannot stand among those of another entry.")
    taken = {each.member for each in draft.contents.within(place)} | {
        *draft.contents.listing.written((*place, "changes"))
    }
    member = next(name for number in count(1) if (name := f"added {number}") not in taken)
    draft.change(place, member, {"add": True, **alone(draft.contents, slot)})
    return dataclasses.replace(slot, place=place, member=member)


def replace(draft: SpecDraft, key: str, entry: Mapping[str, object], kept: Sequence[str] = ()) -> Slot:
    """Put another puzzle in one's place, with its identity, and with those of its settings that are to be `kept`."""
    before = draft.contents
    slot = before.find(key)
    _skip_twins(draft, [slot])
    dropped = [name for name in before.own(slot) if name not in (*kept, *STANDING)]
    if slot.is_grouped:
        draft.change(slot.place, slot.member, {**dict.fromkeys(dropped), **entry})
    else:
        draft.replace_source(slot.place, entry, dropped)
    draft.identify([each.key for each in before.slots])
    return draft.contents.find(key)


def _skip_twins(draft: SpecDraft, slots: Sequence[Slot]) -> None:
    """A folder's copy of a picture that goes must not come in its place."""
    sources = {slot.source for slot in slots if not slot.is_grouped}
    for twin in draft.contents.aside:
        if twin.left_out and twin.left_out.values.get("other") in sources:
            draft.change(twin.place, twin.member, {"skip": True})


def store_unlisted(draft: SpecDraft, folder: str, stem: str, suffix: str, data: bytes, *, reuse: bool = False) -> Path:
    """Store a file, and see that no folder or glob of the book takes it in by itself."""
    path = draft.store(folder, stem, suffix, data, reuse=reuse)
    if path in draft.overwritten:
        for slot in slots_at(draft.contents, path):
            draft.change(slot.place, slot.member, {"skip": True})
    return path


def slots_at(contents: Contents, path: Path) -> list[Slot]:
    return [slot for slot in contents.slots if slot.path and same_file(slot.path, path)]
