"""Change settings: of the book, its cover, all its puzzles, a section, some puzzles, or an entry that gives many."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel, Field

from bookmaker.errors import BookmakerError, quoted
from bookmaker.spec.document import Place
from bookmaker.spec.layout import find_layout, load_layout
from bookmaker.spec.printer import load_printer, printer_names
from bookmaker.studio.book.contents import SOURCE_KEYS, Slot
from bookmaker.studio.book.folder import files_for
from bookmaker.studio.book.forms import FormField, form, names_a_word_list
from bookmaker.studio.editing import library
from bookmaker.studio.editing import text as edits
from bookmaker.studio.editing.changes import change
from bookmaker.studio.editing.cover import switch_cover
from bookmaker.studio.editing.draft import SpecDraft
from bookmaker.studio.editing.language import translate
from bookmaker.studio.editing.sections import find_section, place_of

_PLACES: dict[str, Place] = {"book": (), "cover": ("cover",), "defaults": ("defaults",)}


class Scope(BaseModel):
    """A `group` is the whole entry that a puzzle comes from, such as its theme."""

    kind: Literal["book", "cover", "defaults", "section", "puzzles", "group"]
    section: int = Field(default=0, ge=0)
    title: str | None = None  # the section's
    entries: list[str] = []

    def section_in(self, draft: SpecDraft) -> int:
        return find_section(draft, self.section, self.title, self.entries)

    @property
    def fields(self) -> Mapping[str, FormField]:
        return form("entry" if self.kind in ("puzzles", "group") else self.kind)


def change_settings(draft: SpecDraft, scope: Scope, values: Mapping[str, object]) -> None:
    """None takes a setting out. One that is not the scope's goes where it belongs, as a notice's remedy may ask."""
    values = {name: None if value in ("", [], {}) else value for name, value in values.items()}
    own = {name: value for name, value in values.items() if name in scope.fields}
    for name, value in own.items():
        _check(draft, scope.fields[name], value)
    if own:
        _apply(draft, scope, own)
    for name in values.keys() - own.keys():
        homes = (Scope(kind=kind) for kind in ("book", "defaults", "cover"))
        if (home := next((each for each in homes if name in each.fields), None)) is None:
            raise BookmakerError(f"there is no setting {quoted(name)}.")
        change_settings(draft, home, {name: values[name]})


def drop(draft: SpecDraft, place: Place) -> None:
    """Take out whatever stands at a place that has a mistake."""
    draft.may_uncover_mistakes = True
    if place[0] in ("puzzles", "sections") and place[1:]:
        draft.own_the_puzzles()
    if place == ("cover",):
        switch_cover(draft, on=False)
    elif isinstance(place[-1], int):
        draft.make_list(place[:-1])
        draft.text = edits.without_item(draft.text, place[:-1], place[-1])
    else:
        draft.set(place[:-1], place[-1], None)
        _clear_inherited(draft, place)


def _check(draft: SpecDraft, field: FormField, value: object) -> None:
    """The page can name no file but those that it was offered, and so cannot make the server read another."""
    given = value if isinstance(value, list) else [] if value is None else [value]
    if field.suffixes or field.control in ("file", "files"):
        offered = {*field.options, *files_for(field, draft.spec_path), *named_already(draft, field)}
        if stray := [each for each in given if not isinstance(each, str) or each not in offered]:
            raise BookmakerError(f"{quoted(str(stray[0]))} is not among the files of the book's folder.")
    elif field.name == "text" and any(names_a_word_list(line) for each in given for line in str(each).splitlines()):
        raise BookmakerError("a word cannot end like a file's name. To use a file of words, add it as a word list.")


def named_already(draft: SpecDraft, field: FormField) -> list[str]:
    """A list may keep the files that the spec names, wherever they are."""
    return list(getattr(draft.contents.listing.spec, field.name, ())) if field.control in ("files", "pages") else []


def _apply(draft: SpecDraft, scope: Scope, values: Mapping[str, object]) -> None:
    if scope.kind in ("puzzles", "group"):
        for key in scope.entries:
            slot, keys = draft.contents.find(key), [each.key for each in draft.contents.slots]
            if "text" in values and slot.kind == "word" and values["text"] is None:
                raise BookmakerError("type a name or a word for the puzzle to spell.")
            if scope.kind == "puzzles":
                _change_one(draft, slot, values)
            else:
                draft.update(slot.place, values)
                if "colors" in values:
                    library.recolour(draft, slot.place)
            if values.keys() & {"text", "grid", "rows", "columns", "image", "file", "index"}:
                draft.identify(keys)
        return
    place = place_of(draft, scope.section_in(draft)) if scope.kind == "section" else _PLACES[scope.kind]
    if scope.kind == "cover":
        switch_cover(draft, on=True)
    for name, value in values.items():
        if scope.kind == "book" and name == "cover" and isinstance(value, dict):
            change_settings(draft, Scope(kind="cover"), value)
        elif scope.kind == "book" and name == "cover":
            switch_cover(draft, on=value is True)
        elif scope.fields[name].control == "phrases" and isinstance(value, dict):
            for phrase, text in value.items():
                draft.set((name,), phrase, text or None)
        else:
            if name == "layout" and "cover" not in values:
                _suit_the_cover(draft, str(value or "book"))
            if name == "printer" and "cover" not in values:
                _wait_for_the_spine(draft, str(value))
                _bring_back_the_cover(draft, str(value))
                _forget_the_spine(draft, str(value))
            if name == "language":
                translate(draft, str(value or "en"))
            draft.set(place, name, value)
            if value is None and scope.kind != "section":
                _clear_inherited(draft, (*place, name))
    if scope.kind in ("defaults", "section"):
        within = place if scope.kind == "section" else ()
        if "colors" in values:
            library.recolour(draft, within)
        _tell_who_differs(draft, within, scope, values)


def _change_one(draft: SpecDraft, slot: Slot, values: Mapping[str, object]) -> None:
    own, typed = draft.contents.own(slot), list(draft.contents.listing.written(slot.place).get("text", ()))
    if values.keys() == {"text"} and slot.is_grouped and not own and typed.count(slot.member) == 1:
        draft.update(slot.place, {"text": [values["text"] if each == slot.member else each for each in typed]})
    elif "text" in values and not slot.is_grouped:
        draft.replace_source(slot.place, values)  # it may have stood under `words`
    else:
        # A mosaic is cut from a picture that is named.
        source = slot.alone if slot.is_grouped and values.get("mosaic") and not own.keys() & SOURCE_KEYS else {}
        change(draft, slot, {**source, **library.nearest_values(slot, values)})


def _tell_who_differs(draft: SpecDraft, place: Place, scope: Scope, values: Mapping[str, object]) -> None:
    """A setting for many passes over those that have their own, which must not come as a surprise."""
    contents = draft.contents
    for name in values.keys() & form("defaults").keys() - {"title"}:
        own = (
            contents.own(slot) | (contents.listing.written(slot.place) if slot.is_grouped else {})
            for slot in contents.within(place)
        )
        if count := sum(name in written and str(written[name]).lower() != str(values[name]).lower() for written in own):
            who = "One puzzle keeps its" if count == 1 else f"{count} puzzles keep their"
            draft.tell(f"{who} own “{scope.fields[name].label}”.")


def _suit_the_cover(draft: SpecDraft, layout: str) -> None:
    """Loose sheets have no use for a cover. Its settings are kept, for whoever turns it on again."""
    book = draft.before.listing.book
    if book and book.spec.cover and book.layout.bound and not load_layout(find_layout(layout, draft.folder)).bound:
        switch_cover(draft, on=False)
        draft.tell("Loose sheets need no cover, so it is turned off.")


def _wait_for_the_spine(draft: SpecDraft, name: str) -> None:
    """A printer with no formula for the spine works it out from the page count, which a book without a cover gives."""
    cover = draft.contents.listing.spec.cover
    if cover and not cover.spine and _asks_for_the_spine(name):
        switch_cover(draft, on=False)
        draft.tell(
            f"The cover is off for now. Give the number of pages to {load_printer(name).name}'s cover calculator, "
            "and enter the width of the spine under Cover."
        )


def _bring_back_the_cover(draft: SpecDraft, name: str) -> None:
    """Whoever only passes such a printer in the menu must not be left without a cover."""
    book = draft.before.listing.book
    is_waiting = book and book.layout.bound and not book.spec.cover and _asks_for_the_spine(book.spec.printer)
    if is_waiting and not _asks_for_the_spine(name):
        switch_cover(draft, on=True)
        draft.tell("The cover is on, as it no longer needs the width of the spine.")


def _forget_the_spine(draft: SpecDraft, name: str) -> None:
    """One printer's width is wrong for another's paper."""
    cover, was_asked = draft.contents.listing.spec.cover, _asks_for_the_spine(draft.before.listing.spec.printer)
    if cover and cover.spine and was_asked and name in printer_names() and not _asks_for_the_spine(name):
        draft.set(("cover",), "spine", None)
        draft.tell(f"The width of the spine is now worked out for {load_printer(name).name}.")


def _asks_for_the_spine(name: str) -> bool:
    return name in printer_names() and load_printer(name).cover.spine_per_page is None


def _clear_inherited(draft: SpecDraft, place: Place) -> None:
    """The first reset goes back to the other book's value, and a second has none at all."""
    if draft.before.listing.document.base_of(place) and place[0] not in ("puzzles", "sections"):
        draft.set(place[:-1], str(place[-1]), edits.CLEARED)
