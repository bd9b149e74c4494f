"""Put the library's drawings into a book. None is printed twice, and none takes another's place unasked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from bookmaker.errors import BookmakerError
from bookmaker.library import catalogue
from bookmaker.library.catalogue import Artwork, LibraryPuzzle
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.choose.from_library import PREFIX
from bookmaker.spec.document import Place
from bookmaker.studio.book.contents import Slot
from bookmaker.studio.book.listing import load
from bookmaker.studio.book.series import later_volumes, printed_elsewhere, would_choose
from bookmaker.studio.editing import puzzles
from bookmaker.studio.editing.draft import SpecDraft
from bookmaker.studio.editing.sections import route_of


def drawing_of(slot: Slot) -> Artwork | None:
    return catalogue.find(slot.source.removeprefix(PREFIX)) if slot.kind == "library" else None


def put(draft: SpecDraft, drawing: Artwork, puzzle: LibraryPuzzle, key: str | None, section: int | None) -> None:
    """In the place of the puzzle with this key, or else at the end of the section."""
    contents = draft.contents
    old = contents.find(key) if key else None
    others = [(slot, other) for slot in contents.slots if slot is not old and (other := drawing_of(slot))]
    if old and old.kind == "mosaic":
        raise BookmakerError(
            "a mosaic is many puzzles, and cannot be swapped for one. Take it out, and add the drawing."
        )
    if any(other is drawing for _, other in others) and not (old and drawing_of(old) is drawing):
        draft.tell(f"“{drawing.title()}” is in the book already.")
        return
    if volume := printed_elsewhere(draft.before.listing.book, draft.preview.models).get(PREFIX + drawing.id):
        raise BookmakerError(f"{volume} prints “{drawing.title()}” already.")
    for slot, other in others:
        # A theme would give up its own drawing of this subject.
        if other.subject == drawing.subject and slot.is_grouped and not contents.own(slot):
            draft.change(slot.place, slot.member, {"keep": True})
    listing = contents.listing
    around = listing.written(("defaults",)) | listing.written((old.route if old else route_of(draft, section))[:-1])
    if old and old.is_grouped:
        around |= {name: value for name, value in listing.written(old.place).items() if name in ("colors", "size")}
    entry = _entry(drawing, puzzle, around)
    if old:
        puzzles.replace(
            draft, old.key, entry, ("title", "caption", "starters", "spread") if drawing_of(old) is drawing else ()
        )
    else:
        puzzles.add(draft, [entry], section)


def add_best(draft: SpecDraft, entry: Mapping[str, object], most: int, section: int | None) -> None:
    """As many from a theme as it has left, up to so many."""
    text, route = draft.text, route_of(draft, section)
    place = (*route, len(draft.contents.listing.sections[route].puzzles))
    try:
        chosen = _try_adding(draft, {**entry, "count": most}, section, place)
    except BookmakerError as error:
        if error.problems[0].code != "too-few":
            raise
        if not (left := error.problems[0].values["has"]):
            raise BookmakerError("the book has all of these already. Try another theme or level.") from None
        draft.text = text
        chosen = _try_adding(draft, {**entry, "count": left}, section, place)
        draft.tell(f"There {'was' if left == 1 else 'were'} only {left} left to add.")
    if later_volumes(draft.spec_path):  # A theme would choose what those print, so these are named.
        draft.text = text
        puzzles.add(draft, [choice.alone for choice in chosen], section)


def _try_adding(draft: SpecDraft, entry: Mapping[str, object], section: int | None, place: Place) -> Sequence[Choice]:
    puzzles.add(draft, [entry], section)
    listing = load(draft.text, draft.spec_path)
    if listing.book is None:
        raise BookmakerError(listing.problems[:1])
    return [each for each in would_choose(listing.book, draft.preview.models).choices if each.item.place == place]


def _entry(drawing: Artwork, puzzle: LibraryPuzzle, around: Mapping[str, str]) -> dict[str, object]:
    """It says no more than tells this version from the others, so that a later setting for all puzzles reaches it."""
    entry: dict[str, object] = {"library": drawing.id, "difficulty": puzzle.level}
    alike = [each for each in drawing.puzzles if (each.level, each.in_color) == (puzzle.level, puzzle.in_color)]
    if alike[1:] or "size" in around:
        entry["size"] = f"{puzzle.width}x{puzzle.height}"
    most = int(around.get("colors") or 1)
    if puzzle.in_color != (most > 1) or len(puzzle.colors) > most:
        entry["colors"] = len(puzzle.colors)
    return entry
