"""The web application: its static files, its routes, and how a refusal is told."""

from __future__ import annotations

import secrets
from dataclasses import replace
from pathlib import Path
from typing import get_args

from flask import Flask, Response, request, send_from_directory
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from bookmaker.decoding import NOT_UNICODE
from bookmaker.errors import BookmakerError
from bookmaker.imaging.options import Style
from bookmaker.limits import MOST_CELLS_A_SIDE, MOST_COLOURS
from bookmaker.picture_files.suffixes import PICTURE_SUFFIXES
from bookmaker.playable import page
from bookmaker.playable.data import Json
from bookmaker.resources import FONTS
from bookmaker.studio.book.contents import GoneError
from bookmaker.studio.book.remedies import doubt_of, in_plain_words
from bookmaker.studio.guards import add_safety_headers, refuse_strangers, this_run
from bookmaker.studio.payloads import MOST_UPLOAD_MEGABYTES, OUR_FAULT
from bookmaker.studio.routes import book, draw, edits, library, lists, solve
from bookmaker.studio.session import Session

_STATIC = Path(__file__).with_name("static")
# The addresses mirror the folders, so that one relative import serves both the browser and the type check.
_FOLDERS = {"/studio/static": _STATIC, "/playable/static": page.STATIC, "/fonts": FONTS}
# Windows' own table can call a script plain text, which a browser then refuses to run.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_MEGABYTE = 2**20


def create_app(session: Session, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_UPLOAD_MEGABYTES * _MEGABYTE + 10_000  # and the form around the file
    app.config["TOKEN"], app.config["RUN"] = token, secrets.token_hex(16)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["session"] = session
    app.before_request(refuse_strangers)
    app.after_request(add_safety_headers)
    app.register_error_handler(BookmakerError, _mistaken)
    app.register_error_handler(GoneError, lambda error: ({"error": str(error)}, 409))
    app.register_error_handler(ValidationError, _malformed)
    app.register_error_handler(HTTPException, _refused)

    app.add_url_rule("/", "page", lambda: _static(_STATIC, "index.html"))
    for address, folder in _FOLDERS.items():
        app.add_url_rule(f"{address}/<path:name>", "static", _static, defaults={"folder": folder})
    app.add_url_rule("/api/run", "run", this_run)
    app.add_url_rule("/api/setup", "setup", _setup)
    app.add_url_rule("/api/ping", "ping", dict)  # a bare round trip, to measure others against
    for module in (book, draw, edits, library, lists, solve):
        app.register_blueprint(module.routes, url_prefix="/api")
    return app


def _static(folder: Path, name: str) -> Response:
    return send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix, "text/plain"))


def _setup() -> Json:
    """A `Setup` of start.js."""
    return {
        **book.setup(),
        **draw.setup(),
        "pictureSuffixes": sorted(PICTURE_SUFFIXES),
        "styles": get_args(Style),
        "most": {"side": MOST_CELLS_A_SIDE, "colours": MOST_COLOURS, "megabytes": MOST_UPLOAD_MEGABYTES},
    }


def _mistaken(error: BookmakerError) -> tuple[Json, int]:
    if error.problems[0].code == NOT_UNICODE:
        question, readings = doubt_of(error.problems[0])
        return {"error": question, "readings": readings}, 422
    return {"error": "\n".join(str(replace(each, message=in_plain_words(each))) for each in error.problems)}, 422


def _malformed(error: ValidationError) -> tuple[Json, int]:
    first = error.errors()[0]
    return {"error": f"the request is not understood ({'.'.join(map(str, first['loc']))}: {first['msg']})."}, 400


def _refused(error: HTTPException) -> tuple[Json | Response, int]:
    message = error.description
    if isinstance(error, RequestEntityTooLarge):
        message = f"this is over the limit of {(request.max_content_length or 0) // _MEGABYTE} MB. Use a smaller copy."
    elif error.code == 500:
        message = OUR_FAULT
    return Response(message, mimetype="text/plain") if request.path == "/" else {"error": message}, error.code or 500
