"""Book: class lists and other lists of words, from a preview of their columns to their puzzles."""

from __future__ import annotations

import re
from pathlib import PurePath

from flask import Blueprint, Response, jsonify
from pydantic import BaseModel, Field

from bookmaker.errors import BookmakerError
from bookmaker.formats.registry import PUZZLE_SUFFIXES
from bookmaker.limits import MOST_PUZZLES
from bookmaker.playable.data import Json
from bookmaker.spec.sources.word_lists import columns_of, read_words, words_in
from bookmaker.studio.book.forms import form, names_a_word_list
from bookmaker.studio.book.remedies import in_plain_words
from bookmaker.studio.editing import puzzles, uploads
from bookmaker.studio.payloads import Text, Upload, sent, settings, uploaded
from bookmaker.studio.routes.book import session
from bookmaker.studio.routes.edits import Adding, done

routes = Blueprint("lists", __name__)

_ROWS_SHOWN = 5
_WORDS = re.compile(r"(\d+\W+)?[^\W\d_]{2}[^\d#.]*\.?")


class Sure(BaseModel):
    is_list: bool = False


class FromList(Adding):
    column: Text = ""


class Words(FromList):
    words: list[Text] = Field(min_length=1, max_length=MOST_PUZZLES)


@routes.post("/list/preview")
def preview() -> Response:
    """A `ListPreview` of lists.js, or null for a file that is more likely a puzzle's."""
    upload = uploaded()
    may_be_a_puzzle = not settings(Sure).is_list and PurePath(upload.name).suffix.lower() in PUZZLE_SUFFIXES
    if may_be_a_puzzle and not _holds_words(upload):
        return jsonify(None)
    columns = [
        {"key": key, "heading": heading, "cells": cells[:_ROWS_SHOWN], **_reading(upload, key)}
        for key, heading, cells in columns_of(upload.data, upload.name)
    ]
    return jsonify({"usual": _reading(upload, ""), "columns": columns})


@routes.post("/book/words")
def add_words() -> Json:
    asked = sent(Words)
    words = words_in("\n".join(asked.words), asked.column)
    if not words or any(map(names_a_word_list, words)):
        raise BookmakerError("type one name or word on each line. None may end like a file's name.")
    with session().changing("adding words", asked.batch) as draft:
        puzzles.add(draft, [{"text": words}], asked.section)
    return done(draft)


@routes.post("/book/word-list")
def add_word_list() -> Json:
    upload, asked = uploaded(), settings(FromList)
    with session().changing("adding words", asked.batch) as draft:
        path = uploads.store_for_setting(draft, upload, form("entry")["words"].suffixes)
        puzzles.add(draft, [{"words": path, **({"column": asked.column} if asked.column else {})}], asked.section)
    return done(draft)


def _reading(upload: Upload, column: str) -> Json:
    try:
        words, headings = read_words(upload.data, upload.name, column)
    except BookmakerError as error:
        return {"words": [], "headings": [], "doubt": in_plain_words(error.problems[0])}
    return {"words": words, "headings": headings, "doubt": ""}


def _holds_words(upload: Upload) -> bool:
    """Text and CSV files hold puzzles too, whole or with a mistake. Those are mostly numbers and signs."""
    columns = (column.cells for column in columns_of(upload.data, upload.name))
    return any(2 * sum(bool(_WORDS.fullmatch(cell)) for cell in cells) > len(cells) for cells in columns)
