"""Put the library's drawings into a book. None is printed twice, and none takes another's place unasked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bookmaker.errors import BookmakerError
from bookmaker.library import catalogue
from bookmaker.library.catalogue import Artwork, LibraryPuzzle
from bookmaker.library.scenes.takes import takes
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.choose.from_library import PREFIX
from bookmaker.spec.document import Place
from bookmaker.studio.book.contents import Slot, place_and_member
from bookmaker.studio.book.listing import load
from bookmaker.studio.book.series import later_volumes, printed_elsewhere, would_choose
from bookmaker.studio.editing import puzzles
from bookmaker.studio.editing.changes import change
from bookmaker.studio.editing.draft import SpecDraft
from bookmaker.studio.editing.sections import route_of

_SCENES_TRIED = 8


def drawing_of(slot: Slot) -> Artwork | None:
    return catalogue.find(slot.source.removeprefix(PREFIX)) if slot.kind == "library" else None


def put(draft: SpecDraft, drawing: Artwork, puzzle: LibraryPuzzle, key: str | None, section: int | None) -> None:
    """In the place of the puzzle with this key, or else at the end of the section."""
    contents = draft.contents
    old = contents.find(key) if key else None
    others = [drawing_of(slot) for slot in contents.slots if slot is not old]
    if old and old.kind == "mosaic":
        raise BookmakerError(
            "a mosaic is many puzzles, and cannot be swapped for one. Take it out, and add the drawing."
        )
    if drawing in others and not (old and drawing_of(old) is drawing):
        draft.tell(f"“{drawing.title()}” is in the book already.")
        return
    if volume := printed_elsewhere(draft.before.listing.book, draft.preview.models).get(PREFIX + drawing.id):
        raise BookmakerError(f"{volume} prints “{drawing.title()}” already.")
    listing = contents.listing
    around = listing.written(("defaults",)) | listing.written((old.route if old else route_of(draft, section))[:-1])
    most = int((around | (contents.shared(replace(old, alone={})) if old else {})).get("colors") or 1)
    entry = {"library": drawing.id, **_version(puzzle)}
    if puzzle.in_color != (most > 1) or len(puzzle.colors) > most:
        entry["colors"] = len(puzzle.colors)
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
    return [each for each in _chosen(draft) if each.item.place == place]


def _chosen(draft: SpecDraft) -> Sequence[Choice]:
    listing = load(draft.text, draft.spec_path)
    if listing.book is None:
        raise BookmakerError(listing.problems[:1])
    return would_choose(listing.book, draft.preview.models).choices


def may_have_scenes(slot: Slot) -> bool:
    drawing = drawing_of(slot)
    return bool(drawing and slot.item and takes(drawing, 0, slot.item.settings.colors, count=1))


def restage(draft: SpecDraft, key: str) -> None:
    """Set a drawing in its next scene that the book does not show. After the last comes the first."""
    slot, text, made = draft.contents.find(key), draft.text, draft.preview.made
    shown = [each.choice.source for each in made.values() if each.choice.name == slot.source]
    scene = made[slot.recipe].choice.scene if slot.recipe in made else None
    number = scene.number if scene else int(draft.contents.own(slot).get("scene", 0))
    for _ in range(_SCENES_TRIED):
        draft.text = text
        change(draft, slot, {"scene": number + 1, "size": None})
        try:
            new = next(each for each in _chosen(draft) if place_and_member(each) == (slot.place, slot.member))
        except BookmakerError as error:
            if error.problems[0].code != "no-scene":
                raise
            number = 0
            continue
        if new.source not in shown:
            return
        number = new.scene.number if new.scene else number + 1
    raise BookmakerError(f"“{slot.title}” has no other scene that fits this book's page.")


def recolour(draft: SpecDraft, place: Place) -> None:
    """After a change of colours, each drawing that is named takes its nearest version. Its level may be another."""
    for slot in (contents := draft.contents).within(place):
        drawing, own = drawing_of(slot), contents.own(slot)
        if (
            drawing
            and slot.item
            and isinstance(size := slot.item.settings.size, tuple)
            and own.keys() & {"size", "colors"} == {"size"}
        ):
            change(draft, slot, _version(_nearest(drawing, max(size), slot.item.settings.colors)))


def nearest_values(slot: Slot, values: Mapping[str, object]) -> Mapping[str, object]:
    """The library has each drawing in a few sizes and colourings only."""
    size, colors, drawing = str(values.get("size")), str(values.get("colors")), drawing_of(slot)
    if not (drawing and slot.item and (size.isdecimal() or colors.isdecimal())):
        return values
    settings = slot.item.settings
    if not size.isdecimal() and slot.scene:
        return {**values, "scene": slot.scene}
    before = max(settings.size) if isinstance(settings.size, tuple | range) else settings.size or 20
    side = int(size) if size.isdecimal() else before
    puzzle = _nearest(drawing, side, int(colors) if colors.isdecimal() else settings.colors)
    return {**values, **_version(puzzle), "colors": len(puzzle.colors), "scene": None}


def _nearest(drawing: Artwork, side: int, most_colours: int) -> LibraryPuzzle:
    def distance(each: LibraryPuzzle) -> tuple[bool, bool, bool, int]:
        own = max(each.width, each.height)
        return len(each.colors) > most_colours, each.in_color != (most_colours > 1), own > side, abs(own - side)

    return min(drawing.puzzles, key=distance)


def _version(puzzle: LibraryPuzzle) -> dict[str, object]:
    """A size or a level that is set for all puzzles would be binding, so it has its own."""
    return {"size": f"{puzzle.width}x{puzzle.height}", "difficulty": puzzle.level}
