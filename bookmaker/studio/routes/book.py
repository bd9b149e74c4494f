"""Book: what the spec holds, pictures of it, and the files that it gives."""

from __future__ import annotations

from dataclasses import asdict, replace

from flask import Blueprint, Response, abort, current_app, jsonify, request

from bookmaker.errors import BookmakerError
from bookmaker.files import read_large
from bookmaker.formats.registry import WRITABLE
from bookmaker.outputs.play import playable_book
from bookmaker.outputs.targets import SLIDES_FORMAT
from bookmaker.pages.specimen import specimen
from bookmaker.pipeline.publish import front_png
from bookmaker.playable.data import Json, playable_data
from bookmaker.render.pdf import PdfOptions, write_pdf
from bookmaker.render.registry import IMAGE_FORMATS
from bookmaker.spec.cover import DESIGNS
from bookmaker.spec.look import look_names
from bookmaker.studio.book.downloads import download
from bookmaker.studio.book.folder import files_for
from bookmaker.studio.book.forms import MODELS, field_named, form
from bookmaker.studio.book.pdfs import Pdf
from bookmaker.studio.drawn import DrawnPuzzle
from bookmaker.studio.editing.touch_up import revision_of
from bookmaker.studio.overview import grid_of, miniature, overview
from bookmaker.studio.payloads import attachment, thumbnail_png
from bookmaker.studio.session import Session
from bookmaker.wording.phrases import phrases_for

routes = Blueprint("book", __name__)

_LARGE_PIXELS = 900
# An address that has a stamp always gives the same picture.
_KEEP = {"Cache-Control": "private, max-age=86400"}


def session(name: str = "") -> Session:
    """That of the book which the page's address names, or else of the one that the studio was started on."""
    first: Session = current_app.extensions["session"]
    return first.beside(name or request.args.get("book") or first.path.name)


def setup() -> Json:
    """What Book adds to the page's `Setup`."""
    formats = {name: each.title for table in (IMAGE_FORMATS, WRITABLE) for name, each in table.items()}
    formats |= {SLIDES_FORMAT: "PowerPoint slides"}
    return {"forms": {name: list(map(asdict, form(name).values())) for name in MODELS}, "bookExports": formats}


@routes.get("/book")
def book() -> Response:
    """The book, or null if it is as it was when it had the stamp given."""
    preview, fetched = session().look(), session().fetching.progress
    stamp = f"{preview.name}-{preview.changes}-{fetched and fetched.done}"
    return jsonify(None if request.args.get("stamp") == stamp else overview(session(), preview) | {"stamp": stamp})


@routes.get("/fetching")
def fetching() -> Response:
    return jsonify(session().fetching.progress)


@routes.get("/book/files/<name>")
def files(name: str) -> Response:
    field = field_named(name) or abort(404)
    return jsonify(files_for(field, session().path))


@routes.get("/book/phrases")
def phrases() -> Json:
    return dict(phrases_for(session().latest.listing.spec.language).texts)


@routes.get("/book/picture/<entry>")
def picture(entry: str) -> Response:
    contents = session().latest.contents
    slot = next((slot for slot in (*contents.slots, *contents.aside) if slot.key == entry), None)
    if slot is None or slot.path is None or slot.kind == "file":
        abort(404, "the book has no such picture.")
    data = read_large(slot.path)
    png = thumbnail_png(data, _LARGE_PIXELS) if "large" in request.args else thumbnail_png(data)
    return Response(png, mimetype="image/png", headers=_KEEP)


@routes.get("/book/drawing/<entry>")
def drawing(entry: str) -> Json:
    """A puzzle for Draw to touch up."""
    preview = session().look(fresh=True)
    if preview.contents.find(entry).recipe not in preview.made:
        preview = session().finished()
    slot = preview.contents.find(entry)
    if slot.kind == "mosaic" or (found := grid_of(preview.made.get(slot.recipe))) is None:
        raise BookmakerError("this has no grid to touch up.")
    drawn = DrawnPuzzle.of(replace(found[0], title=slot.title), found[1])
    return {"drawing": drawn.model_dump(), "place": {"entry": entry, "revision": revision_of(slot)}}


@routes.get("/book/alternatives/<entry>")
def alternatives_of(entry: str) -> Response:
    """Other grids of a picture, each with the settings that make it."""
    from bookmaker.imaging.alternatives import alternatives

    preview = session().latest
    slot = preview.contents.find(entry)
    if slot.kind != "picture" or slot.path is None or slot.item is None or preview.book is None:
        return jsonify([])
    settings = slot.item.settings
    capacity = preview.capacity.varied(spread=bool(settings.spread))
    found = alternatives(
        read_large(slot.path), preview.book.picture_options(settings), capacity, session().fetching.models()
    )
    return jsonify([{"values": values, "grid": miniature(made.cells, made.colors)} for values, made in found])


@routes.get("/book/page/<part>/<int:number>")
def page(part: str, number: int) -> Response:
    pdf = session().latest.pdfs.get(part)
    if pdf is None or not 1 <= number <= pdf.pages:
        abort(404, "the book has no such page.")
    is_current = request.args.get("stamp") == pdf.stamp
    return Response(pdf.page_png(number), mimetype="image/png", headers=_KEEP if is_current else {})


@routes.get("/book/design/<name>")
def design(name: str) -> Response:
    """The book's front in one of the designs."""
    draft = session().finished().draft
    if draft is None or not draft.printed or name not in DESIGNS:
        abort(404, "the book has no such cover.")
    return Response(front_png(draft, name), mimetype="image/png")


@routes.get("/book/look/<name>")
def look(name: str) -> Response:
    """The book's title page and first puzzle in one of the looks."""
    draft = session().finished().draft
    if draft is None or not draft.printed or name not in look_names():
        abort(404, "the book has no such look.")
    pdf = Pdf(write_pdf([specimen(draft.manuscript, draft.book, name)], PdfOptions()))
    return Response(pdf.page_png(1, reduced=3), mimetype="image/png")


@routes.get("/book/file/<part>")
def file(part: str) -> Response:
    return attachment(*download(session().finished(), part, request.args.get("format", "png")))


@routes.get("/book/play")
def play() -> Json:
    preview = session().finished()
    if preview.draft:
        return playable_book(preview.draft)
    if preview.problems:
        raise BookmakerError(preview.problems)
    return playable_data("", [], phrases_for())
