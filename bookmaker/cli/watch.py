"""`build --watch`: build again whenever something that the book is made from changes."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import NoReturn, Protocol

from bookmaker.cli.console import tell
from bookmaker.errors import BookmakerError
from bookmaker.files import file_state
from bookmaker.spec.book import Book

_LEAST_PAUSE = 0.4


class Builder(Protocol):
    def __call__(self, book: Book, *, first: bool) -> object: ...


def keep_building(load: Callable[[], Book], run: Builder) -> NoReturn:
    """Loading the book anew is the test for a change: it sees new files in a folder, and a missing one that appears."""
    built: object = None
    seen: object = None
    first = True
    while True:
        started = time.monotonic()
        book, state = _look(load)
        pause = max(_LEAST_PAUSE, 4 * (time.monotonic() - started))
        # Two looks must agree, so that a file is not read while it is being saved.
        if state != built and (state == seen or built is None):
            built = state
            try:
                if isinstance(book, BookmakerError):
                    raise book
                run(book, first=first)
                first = False
            except BookmakerError as error:
                tell(str(error))
            tell("Watching for changes. Press Ctrl-C to stop.")
        seen = state
        time.sleep(pause)


def _look(load: Callable[[], Book]) -> tuple[Book | BookmakerError, object]:
    try:
        book = load()
    except BookmakerError as error:
        return error, str(error)
    return book, (book.spec, [(path, file_state(path)) for path in book.inputs])
