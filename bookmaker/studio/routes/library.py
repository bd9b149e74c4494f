"""Book: what there is to start from, and the library's drawings to add or to swap in."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, islice

from flask import Blueprint, Response, jsonify
from pydantic import BaseModel, Field, JsonValue

from bookmaker.errors import BookmakerError
from bookmaker.library import catalogue
from bookmaker.library.catalogue import Artwork, LibraryPuzzle
from bookmaker.limits import MOST_COLOURS, MOST_PUZZLES
from bookmaker.outputs.examples import examples
from bookmaker.pipeline.choose.from_library import Shelf
from bookmaker.playable.data import Json
from bookmaker.puzzle import Level
from bookmaker.spec.models import Settings
from bookmaker.studio.book.folder import own_sources
from bookmaker.studio.book.series import later_volumes, other_books, printed_elsewhere
from bookmaker.studio.editing import library, starting
from bookmaker.studio.editing.library import drawing_of
from bookmaker.studio.overview import miniature
from bookmaker.studio.payloads import Text, sent
from bookmaker.studio.routes.book import session
from bookmaker.studio.routes.edits import Index, Named, One, done

routes = Blueprint("library", __name__)

_AT_A_TIME = 48
_AND = re.compile(r"[&+]| (?:and|und|et|y) ", re.IGNORECASE)


class Query(BaseModel):
    words: Text = ""
    theme: Text = ""
    level: Level | None = None
    colour: bool = False
    fresh: bool = False  # only drawings that the book lacks
    skip: Index = 0


class Pick(BaseModel):
    id: Text
    version: Index
    section: Index | None = None
    entry: str | None = None  # the puzzle that it replaces


class FromTheme(BaseModel):
    theme: Text
    count: int | None = Field(None, ge=1, le=MOST_PUZZLES)
    section: Index | None = None
    values: dict[str, JsonValue] = {}


@routes.get("/library/themes")
def themes() -> Response:
    return jsonify(_themes())


@routes.post("/library/subject")
def subject() -> Json:
    """What was typed, as a theme."""
    typed = sent(Named).name
    try:
        topic = catalogue.topic(typed)
    except BookmakerError:
        topic = catalogue.topic(_AND.split(typed))
    return {"id": topic.name, "title": topic.title() or "The whole library"}


@routes.get("/book/starts")
def starts() -> Json:
    offered = [{"name": name, "about": starting.about(path)} for name, path in examples().items()]
    books = [name for name, listing in other_books(session().path).items() if listing.book and listing.items]
    return {"examples": offered, "books": books, "pictures": sum(own_sources(session().path.parent).values())}


@routes.get("/book/others")
def others() -> Response:
    books = other_books(session().path).items()
    return jsonify([{"name": name, "title": each.spec.title, "volume": each.spec.volume} for name, each in books])


@routes.post("/book/next-volume")
def next_volume() -> Json:
    """The name of its spec, which is begun unless there is one."""
    path = session().path
    if later := later_volumes(path):
        return {"name": (later[0].spec_path or path).name}
    # Once it is made, its lock file says which pictures it prints.
    names = (f"volume-{number}.yaml" for number in count((session().finished().listing.spec.volume or 1) + 1))
    name = next(each for each in names if not path.with_name(each).exists())
    with session(name).changing("starting the book") as draft:
        starting.next_volume(draft, path.name)
    return {"name": name}


@routes.post("/library/search")
def search() -> Json:
    """Only puzzles that fit the book's page are offered."""
    asked, preview = sent(Query), session().latest
    used = {drawing for slot in preview.contents.slots if (drawing := drawing_of(slot))}
    found: Sequence[Artwork] = catalogue.search(asked.words) if asked.words.strip() else catalogue.drawings()
    of_theme = set(catalogue.topic(asked.theme).drawings if asked.theme else found)
    found = [each for each in found if each in of_theme and not (asked.fresh and each in used)]
    settings = Settings.model_construct(difficulty=asked.level, colors=MOST_COLOURS if asked.colour else 1)
    shelf = Shelf(preview.capacity, excluded=printed_elsewhere(preview.listing.book, preview.models))
    # Words rank their own matches, and show every drawing of a subject.
    groups = [[each] for each in found] if asked.words.strip() else [found]
    fitting = (pair for group in groups for pair in _best(shelf, group, settings))
    page = list(islice(fitting, asked.skip, asked.skip + _AT_A_TIME + 1))
    language = preview.listing.spec.language
    return {
        "drawings": [_offer(*pair, language) | {"used": pair[0] in used} for pair in page[:_AT_A_TIME]],
        "more": len(page) > _AT_A_TIME,
        "hint": "" if found else catalogue.close_word(asked.words).strip(),
    }


@routes.get("/library/versions/<entry>")
def versions(entry: str) -> Json:
    """A drawing of the book in its other sizes and colourings."""
    preview = session().latest
    drawing = drawing_of(preview.contents.find(entry))
    if drawing is None:
        return {"theme": "", "versions": []}
    capacity = preview.capacity
    fitting = [_offer(drawing, each, "en") for each in drawing.puzzles if capacity.cell(each.puzzle())]
    return {"theme": drawing.themes[0], "versions": fitting}


@routes.post("/book/library")
def pick() -> Json:
    asked = sent(Pick)
    drawing = catalogue.find(asked.id)
    puzzle = drawing.puzzles[min(asked.version, len(drawing.puzzles) - 1)]
    with session().changing("the swap" if asked.entry else f"adding “{drawing.title()}”") as draft:
        library.put(draft, drawing, puzzle, asked.entry, asked.section)
    return done(draft)


@routes.post("/book/scene")
def another_scene() -> Json:
    key = sent(One).entry
    with session().changing("the new scene") as draft:
        library.restage(draft, key)
    return done(draft)


@routes.post("/book/theme")
def add_theme() -> Json:
    asked = sent(FromTheme)
    narrowing = {name: asked.values[name] for name in ("difficulty", "colors") if asked.values.get(name)}
    with session().changing("adding from a theme") as draft:
        library.add_best(draft, {"theme": asked.theme, **narrowing}, asked.count or 1, asked.section)
    return done(draft)


@routes.post("/book/start/<any(theme, folder, example, volume, afresh):source>")
def start(source: str) -> Json:
    with session().changing("starting the book") as draft:
        if source == "theme":
            asked = sent(FromTheme)
            starting.from_theme(draft, asked.theme, asked.count, asked.values)
        elif source == "example":
            starting.from_example(draft, sent(Named).name)
        elif source == "volume":
            starting.next_volume(draft, sent(Named).name)
        elif source == "folder":
            starting.from_the_folder(draft)
        else:
            starting.afresh(draft)
    return done(draft)


@cache
def _themes() -> list[Json]:
    found, shown = [], set()
    for theme in catalogue.themes().values():
        drawings = catalogue.in_theme(theme.id)
        emblems = catalogue.emblems().get(theme.id, ())
        drawing, best = max(
            ((drawing, puzzle) for drawing in drawings for puzzle in drawing.puzzles),
            key=lambda pair: (
                pair[0].subject not in shown,
                pair[1].in_color,
                [pair[0].subject == each for each in emblems],
                pair[1].rating,
            ),
        )
        shown.add(drawing.subject)
        found.append(
            {
                "id": theme.id,
                "title": theme.title(),
                "count": len(drawings),
                "grid": miniature(best.solution, best.colors),
            }
        )
    return found


def _best(shelf: Shelf, drawings: Sequence[Artwork], settings: Settings) -> Iterator[tuple[Artwork, LibraryPuzzle]]:
    ranking = shelf.ranking(drawings, settings)
    return (ranking.best[subject] for subject in ranking)


def _offer(drawing: Artwork, puzzle: LibraryPuzzle, language: str) -> Json:
    """An `Offer` of book/adding/library.js."""
    return {
        "id": drawing.id,
        "version": drawing.puzzles.index(puzzle),
        "title": drawing.title(language),
        "level": puzzle.level,
        "grid": miniature(puzzle.solution, puzzle.colors),
    }
