"""The book that the studio has open. Each look at the disk makes it anew if anything has changed."""

from __future__ import annotations

import threading
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.files import file_state
from bookmaker.spec.book import Book
from bookmaker.spec.document import parse_document
from bookmaker.spec.loading import book_from
from bookmaker.studio.contents import Contents, contents_of
from bookmaker.studio.editing.spec_file import SpecFile
from bookmaker.studio.making import Making


class Workshop:
    def __init__(self, spec_path: Path) -> None:
        self.spec = SpecFile(spec_path)
        self._looking = threading.Lock()
        self._seen: object = None
        self._making: Making | None = None

    @property
    def latest(self) -> Making:
        """The book as the page last saw it."""
        return self._making or self.look()

    def look(self) -> Making:
        with self._looking:
            text, contents, book, problem = self._load()
            inputs = [(path, file_state(path)) for path in book.inputs] if book else []
            seen = text, problem, inputs, contents and [slot.recipe for slot in contents.slots]
            if self._making is None or seen != self._seen or self._making.lock_was_changed():
                self._seen, self._making = seen, Making(contents, book, problem, self._making)
            return self._making

    def finished(self) -> Making:
        """The book as it is on disk now, made as far as it can be."""
        while not (making := self.look()).wait() and making is not self._making:
            pass
        return making

    def close(self) -> None:
        if self._making:
            self._making.cancel()
            self._making.wait()

    def _load(self) -> tuple[str, Contents | None, Book | None, str]:
        text, contents, path = "", None, self.spec.path
        try:
            text = self.spec.read()
            contents = contents_of(text, path)
            # A book with no puzzles yet is no mistake here.
            is_new = not contents.slots and not contents.document.problems
            return text, contents, None if is_new else book_from(parse_document(text, path.name), path), ""
        except BookmakerError as error:
            return text, contents, None, str(error)
