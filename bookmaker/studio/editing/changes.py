"""Change one puzzle. That of a theme, a folder or a list goes under the entry's `changes`, so the entry stays whole."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from bookmaker.studio.book.contents import SOURCE_KEYS, Contents, Slot
from bookmaker.studio.editing import text as edits
from bookmaker.studio.editing.draft import SpecDraft

STANDING = ("add", "keep", "place")  # these say whether and where it is printed, whatever it is


def change(draft: SpecDraft, slot: Slot, values: Mapping[str, object]) -> None:
    """None takes a setting out."""
    if slot.is_grouped:
        draft.change(slot.place, slot.member, values)
    else:
        draft.update(slot.place, values)


def alone(contents: Contents, slot: Slot) -> dict[str, object]:
    """An entry that gives the puzzle by itself, with all the settings that it has."""
    own = {name: value for name, value in contents.own(slot).items() if name not in STANDING}
    source = slot.alone or {name: own[name] for name in SOURCE_KEYS if name in own}
    return {**source, **contents.shared(slot), **{name: own[name] for name in own if name not in SOURCE_KEYS}}


def take_out(draft: SpecDraft, contents: Contents, slots: Sequence[Slot]) -> None:
    """Of the `contents` as they were. An entry goes only with its last puzzle."""
    keys = {slot.key for slot in slots}
    for place in dict.fromkeys(slot.place for slot in reversed(contents.slots) if slot.key in keys):
        left = [slot for slot in contents.within(place) if slot.key not in keys]
        if not left:
            draft.make_list(place[:-1])
            draft.text = edits.without_item(draft.text, place[:-1], int(place[-1]))
            continue
        for slot in (slot for slot in contents.within(place) if slot.key in keys):
            own = contents.own(slot)
            draft.change(place, slot.member, dict.fromkeys(own) | ({} if "add" in own else {"skip": True}))
        put_in_order(draft, left)


def put_in_order(draft: SpecDraft, slots: Sequence[Slot]) -> None:
    """Have the entry of these print them so, with a `place` for as few more as will do."""
    contents, place, wanted = draft.contents, slots[0].place, [slot.member for slot in slots]
    placed = {slot.member: contents.own(slot).get("place") for slot in contents.within(place)}
    free = [member for member in placed if not placed[member]]
    runs = SequenceMatcher(None, free, wanted, autojunk=False).get_matching_blocks()
    in_order = {member for start, _, length in runs for member in free[start : start + length]}
    for number, member in enumerate(wanted, 1):
        if member not in in_order and placed.get(member) != str(number):
            draft.change(place, member, {"place": number})
