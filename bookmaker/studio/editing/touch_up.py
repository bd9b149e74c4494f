"""Save a drawing as a puzzle of the book, and go back to what it was drawn over."""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from bookmaker.errors import BookmakerError
from bookmaker.files import read_bytes
from bookmaker.formats.registry import write_puzzle
from bookmaker.library import catalogue
from bookmaker.library.credits import owes_credit
from bookmaker.puzzle import Puzzle
from bookmaker.spec.sources.items import FromLibrary
from bookmaker.studio.book.contents import Contents, GoneError, Slot
from bookmaker.studio.editing import puzzles
from bookmaker.studio.editing.changes import STANDING, alone, change
from bookmaker.studio.editing.draft import SpecDraft
from bookmaker.studio.payloads import file_stem

DRAWN = "drawn"  # the folder for what is drawn or touched up
_ORIGINALS = Path(DRAWN, ".originals.json")  # for each file there, the entry that it replaced
_KEPT = ("title", "credit", "caption", "logic", "spread")


def revision_of(slot: Slot) -> str:
    """What Draw was given, so that a later save can tell what has changed in the book meanwhile."""
    return f"{slot.recipe}:{slot.title}"


def save_drawing(draft: SpecDraft, puzzle: Puzzle, key: str | None = None, revision: str | None = None) -> Slot:
    """Save a puzzle as a file of the book: in the place of the one that it was made from, or else last."""
    if key is None:
        path = _store(draft, puzzle)
        puzzles.add(draft, [{"file": draft.relative(path)}])
        slot = puzzles.slots_at(draft.contents, path)[0]
    else:
        slot = _as_it_was_opened(draft, key, revision)
        if revision and puzzle.title == revision.partition(":")[2]:
            puzzle = replace(puzzle, title=slot.title)
        slot = _save_over(draft, slot, puzzle)
    if slot.item and slot.item.settings.title not in ("", puzzle.title):
        change(draft, slot, {"title": puzzle.title or None})
    if slot.item and slot.item.settings.repair:
        change(draft, slot, {"repair": False})
    return draft.contents.find(slot.key)


def back_to_original(draft: SpecDraft, key: str) -> None:
    """The puzzle keeps its present title. The drawing's file stays in the folder."""
    slot = draft.contents.find(key)
    if (entry := originals(draft.folder).get(slot.source)) is None:
        raise BookmakerError("this puzzle was not made from another.")
    own = {name: value for name, value in draft.contents.own(slot).items() if name in _KEPT}
    # While it is still one of the same entry, it need not be named.
    entry = entry.pop("changes", {}).get(slot.member if slot.is_grouped else None, entry)
    restored = puzzles.replace(draft, key, entry | own)
    if restored.kind == "mistake":
        raise BookmakerError(f"the original, {restored.source}, is no longer there.")
    if slot.title and restored.title != slot.title:
        change(draft, restored, {"title": slot.title})
    draft.tell("The puzzle is as it was before it was touched up.")


def originals(folder: Path) -> dict[str, dict[str, Any]]:
    try:
        found = json.loads(read_bytes(folder / _ORIGINALS))
        return {name: dict(entry) for name, entry in found.items() if entry}
    except (BookmakerError, ValueError, TypeError, AttributeError):
        return {}


def _as_it_was_opened(draft: SpecDraft, key: str, revision: str | None) -> Slot:
    slots = draft.reread().slots
    # A studio that was started again knows the puzzle under another key.
    alike = [slot for slot in slots if revision and slot.recipe == revision.partition(":")[0]]
    slot = next((slot for slot in slots if slot.key == key), alike[0] if len(alike) == 1 else None)
    if slot is None:
        raise GoneError("the puzzle that you opened is no longer in the book.")
    if revision and slot not in alike:
        raise GoneError("this puzzle has been changed since you opened it, in the Book view or in another tab.")
    return slot


def _save_over(draft: SpecDraft, slot: Slot, puzzle: Puzzle) -> Slot:
    """Only a file that the studio saved, and that nothing else uses, is ever overwritten."""
    is_ours = slot.source == f"{DRAWN}/{Path(slot.source).stem}.non" and "index" not in slot.alone
    if slot.path and is_ours and len(puzzles.slots_at(draft.contents, slot.path)) == 1:
        draft.overwrite(slot.path, write_puzzle(puzzle, "non"))
        return draft.contents.find(slot.key)
    known = originals(draft.folder)
    original = known.get(slot.source) or _original(draft.contents, slot)
    entry: dict[str, object] = {"file": (file := draft.relative(_store(draft, puzzle)))}
    if slot.kind == "word" or (slot.item and slot.item.settings.spells_title):
        entry["spells_title"] = True
    if slot.item and isinstance(slot.item.origin, FromLibrary):
        drawing = catalogue.find(slot.item.origin.name)
        entry |= {"credit": drawing.credit} if owes_credit(drawing.licence) else {}
        entry |= {"model_drawn": True} if drawing.model_drawn or slot.scene else {}
    draft.overwrite(draft.folder / _ORIGINALS, json.dumps(known | {file: original}, indent=1).encode())
    return puzzles.replace(draft, slot.key, entry, _KEPT)


def _original(contents: Contents, slot: Slot) -> dict[str, object]:
    own = contents.own(slot) if slot.is_grouped else {}
    unplaced = {name: own[name] for name in own if name not in STANDING}
    return alone(contents, slot) | ({"changes": {slot.member: unplaced}} if slot.is_grouped else {})


def _store(draft: SpecDraft, puzzle: Puzzle) -> Path:
    return puzzles.store_unlisted(draft, DRAWN, file_stem(puzzle.title, "puzzle"), ".non", write_puzzle(puzzle, "non"))
