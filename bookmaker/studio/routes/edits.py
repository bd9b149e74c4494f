"""Book: each change that the page can ask for. Every one is a step that can be undone."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from flask import Blueprint, request
from pydantic import BaseModel, Field, JsonValue

from bookmaker.decoding import checked_encoding
from bookmaker.errors import BookmakerError
from bookmaker.files import read_large
from bookmaker.pipeline.fairness import is_fair
from bookmaker.pipeline.lock.text import as_text
from bookmaker.pipeline.lock_file import read_lock
from bookmaker.pipeline.make import why_colours_fail
from bookmaker.playable.data import Json
from bookmaker.solver.verdict import judge
from bookmaker.studio.book.contents import GoneError
from bookmaker.studio.drawn import DrawnPuzzle
from bookmaker.studio.editing import puzzles, sections, touch_up, uploads
from bookmaker.studio.editing import text as edits
from bookmaker.studio.editing.draft import SpecDraft
from bookmaker.studio.editing.settings import Scope, change_settings, drop, named_already
from bookmaker.studio.editing.spec_file import read_as
from bookmaker.studio.payloads import Text, sent, settings, uploaded
from bookmaker.studio.routes.book import session
from bookmaker.wording.notices import statement

routes = Blueprint("edits", __name__)

_PROOF_SECONDS = 2

Index = Annotated[int, Field(ge=0)]


class NewValues(BaseModel):
    scope: Scope
    values: dict[str, JsonValue]
    batch: str = ""


class FileSetting(BaseModel):
    scope: Scope
    name: str


class One(BaseModel):
    entry: str


class Named(BaseModel):
    name: Text


class Several(BaseModel):
    entries: list[str] = Field(min_length=1)


class Move(Several):
    section: Index
    position: Index | None = None


class Adding(BaseModel):
    section: Index | None = None
    batch: str = ""
    mosaic: Text | None = None
    folder: Text | None = None  # the name of the one that it is to share with the rest of its batch


class NewSection(BaseModel):
    title: Text


class OldSection(BaseModel):
    scope: Scope
    to: Index = 0


class Undoing(BaseModel):
    step: str = ""  # the only one that it may take


class Mistake(BaseModel):
    place: tuple[str | int, ...] = Field(min_length=1)


class Reading(BaseModel):
    encoding: Text


class FaultyLine(BaseModel):
    line: int


class Saving(BaseModel):
    drawing: DrawnPuzzle
    entry: str | None = None
    revision: str | None = None


@routes.before_app_request
def catch_up() -> None:
    """An edit that has waited for a restart may be of a puzzle that is not chosen yet."""
    if request.headers.get("X-Bookmaker") == "waited" and request.path.startswith("/api/book/"):
        session().finished()


def done(draft: SpecDraft) -> Json:
    return {"remark": draft.remark, "step": session().history.last}


@routes.post("/book/settings")
def change() -> Json:
    asked = sent(NewValues)
    labels = [f"“{field.label}”" for name, field in asked.scope.fields.items() if name in asked.values]
    with session().changing(f"the change to {labels[0] if len(labels) == 1 else 'the settings'}", asked.batch) as draft:
        change_settings(draft, asked.scope, asked.values)
    titles = {slot.key: slot.title for slot in draft.contents.slots if slot.key in asked.scope.entries}
    return done(draft) | {"titles": titles}


@routes.post("/book/setting-file")
def upload_for_setting() -> Json:
    upload, asked = uploaded(), settings(FileSetting)
    if (field := asked.scope.fields.get(asked.name)) is None or not field.uploads:
        raise BookmakerError("this setting takes a file only from the book's folder.")
    with session().changing(f"the change to “{field.label}”") as draft:
        path = uploads.store_for_setting(draft, upload, field.suffixes)
        value = [*named_already(draft, field), path] if field.control == "pages" else path
        change_settings(draft, asked.scope, {asked.name: value})
    return done(draft)


@routes.post("/book/add")
def add() -> Json:
    upload, asked = uploaded(), settings(Adding)
    suffix = uploads.checked_suffix(upload)
    with session().changing("adding pictures", asked.batch) as draft:
        if asked.folder:
            uploads.add_to_folder(draft, upload, suffix, asked.folder)
        else:
            uploads.add_file(draft, upload, suffix, asked.section, {"mosaic": asked.mosaic} if asked.mosaic else {})
    return done(draft)


@routes.post("/book/replace")
def replace_file() -> Json:
    upload, asked = uploaded(), settings(One)
    suffix = uploads.checked_suffix(upload)
    with session().changing("replacing a picture") as draft:
        uploads.replace_file(draft, asked.entry, upload, suffix)
    return done(draft)


@routes.post("/book/move")
def move() -> Json:
    asked = sent(Move)
    with session().changing("the move") as draft:
        puzzles.move(draft, asked.entries, asked.section, asked.position)
    return done(draft)


@routes.post("/book/remove")
def remove() -> Json:
    entries = sent(Several).entries
    with session().changing("taking out puzzles" if entries[1:] else "taking out a puzzle") as draft:
        puzzles.remove(draft, entries)
    return done(draft)


@routes.post("/book/keep")
def keep() -> Json:
    key = sent(One).entry
    with session().changing("keeping a picture") as draft:
        slot = next((each for each in draft.contents.aside if each.key == key), None) or draft.contents.find(key)
        draft.change(slot.place, slot.member, {"keep": True})
    return done(draft)


@routes.post("/book/forget")
def forget_change() -> Json:
    """One to a puzzle that its entry no longer gives."""
    member = sent(Named).name
    with session().changing("forgetting a change") as draft:
        contents = draft.contents
        for place in {slot.place for slot in contents.slots} - {
            slot.place for slot in contents.slots if slot.member == member
        }:
            if own := contents.listing.written((*place, "changes", member)):
                draft.change(place, member, {name: None for name in own if name != "skip"})
    return done(draft)


@routes.post("/book/lock/<any(refresh, follow):how>")
def loosen_lock(how: str) -> Json:
    with session().changing("making the puzzles afresh") as draft:
        if (book := draft.before.listing.book) and book.lock_path:
            file = read_lock(book, draft.preview.models, refresh=how == "refresh")
            lock = replace(file.to_build_from(refresh=how == "refresh", follow=True), encoding=file.stored.encoding)
            if file.aside:
                draft.overwrite(file.aside, read_large(book.lock_path))
            draft.overwrite(book.lock_path, as_text(lock).encode())
    return done(draft)


@routes.post("/book/section/add")
def add_section() -> Json:
    title = sent(NewSection).title
    with session().changing("adding a section") as draft:
        sections.add_section(draft, title)
    return done(draft)


@routes.post("/book/section/<any(move, remove):what>")
def change_section(what: str) -> Json:
    asked = sent(OldSection)
    with session().changing("moving a section" if what == "move" else "removing a section") as draft:
        section = asked.scope.section_in(draft)
        if what == "move":
            sections.move_section(draft, section, max(0, section + asked.to - asked.scope.section))
        else:
            sections.dissolve_section(draft, section)
    return done(draft)


@routes.post("/book/drop")
def drop_mistake() -> Json:
    place = sent(Mistake).place
    if not session().look().problems:
        raise GoneError("that mistake has been mended already.")
    with session().changing("the removal") as draft:
        drop(draft, place)
    return done(draft)


@routes.post("/book/line")
def set_line_aside() -> Json:
    line = sent(FaultyLine).line
    with session().changing(f"setting line {line} aside") as draft:
        if all(problem.line != line for problem in draft.before.listing.problems):
            raise GoneError("that mistake has been mended already.")
        draft.text, draft.may_uncover_mistakes = edits.with_line_commented(draft.text, line), True
        draft.tell(f"Line {line} is now a comment.")
    return done(draft)


@routes.post("/book/encoding")
def choose_encoding() -> Json:
    encoding = checked_encoding(sent(Reading).encoding)
    with session().changing("the choice of alphabet") as draft:
        read_as(draft, encoding)
    return done(draft)


@routes.post("/book/save")
def save() -> Json:
    asked = sent(Saving)
    puzzle = asked.drawing.finished()
    with session().changing("saving a drawing") as draft:
        book = draft.before.listing.book
        if not (book and book.ink == "black") and (why := why_colours_fail(puzzle)):
            raise BookmakerError(f"this is not saved, as {statement(why)} Choose a darker one.")
        slot = touch_up.save_drawing(draft, puzzle, asked.entry, asked.revision)
    logic = slot.item.settings.logic if slot.item else "line"
    may_have_starters = bool(slot.item and slot.item.settings.starters is not None)
    is_proved = is_fair(judge(puzzle, logic=logic, timeout=_PROOF_SECONDS), logic)
    if may_have_starters and not is_proved:
        draft.tell("A few of its cells will be printed, to make it fair.")
    place = {"entry": slot.key, "revision": touch_up.revision_of(slot), "title": slot.title, "file": slot.source}
    return place | {"fair": is_proved or may_have_starters, "remark": draft.remark}


@routes.post("/book/original")
def back_to_original() -> Json:
    entry = sent(One).entry
    with session().changing("going back to the original") as draft:
        touch_up.back_to_original(draft, entry)
    return done(draft)


@routes.post("/book/<any(undo, redo):way>")
def step(way: str) -> Json:
    taken = session().step(way, sent(Undoing).step)
    remark = f"{'Undid' if way == 'undo' else 'Redid'} {taken.label}."
    return {
        "remark": remark,
        "step": session().history.last,
        "undone": [path.name for path in taken.files if way == "undo"],
    }
