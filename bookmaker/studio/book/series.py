"""The books that share a folder, and what the volumes of a series leave for the next."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.files import read_bytes
from bookmaker.imaging.models import Models
from bookmaker.pages.design import Design
from bookmaker.pipeline.choice import Selection
from bookmaker.pipeline.choose.book import choose
from bookmaker.pipeline.lock.lock import Lock
from bookmaker.pipeline.lock_file import locked_encoding, read_lock
from bookmaker.pipeline.maker import Maker, workshop_of
from bookmaker.pipeline.series import Series
from bookmaker.spec.book import Book
from bookmaker.spec.document import document_text
from bookmaker.spec.loading import is_spec_name
from bookmaker.spec.paths import visible_children
from bookmaker.studio.book.listing import Listing, load


def specs_in(folder: Path) -> list[Path]:
    return [path for path in visible_children(folder) if is_spec_name(path.name) and not path.is_symlink()]


def other_books(spec_path: Path) -> dict[str, Listing]:
    """Those beside it, by their files' names. A layout, or another program's YAML, is none."""
    found = {}
    for path in specs_in(spec_path.parent):
        with suppress(BookmakerError):
            if path != spec_path and (
                (listing := load(document_text(read_bytes(path), path.name, locked_encoding(path)), path)).book
                or listing.items
            ):
                found[path.name] = listing
    return found


def later_volumes(spec_path: Path) -> list[Book]:
    """The books beside it that leave out its pictures, the next one first."""
    books = (listing.book for listing in other_books(spec_path).values() if listing.book)
    later = (book for book in books if any(each.spec_path == spec_path for each in book.excluded))
    return sorted(later, key=lambda book: book.spec.volume or 0)


def printed_elsewhere(book: Book | None, models: Models) -> Mapping[str, str]:
    """The pictures that the other volumes print, earlier or later, and which prints each."""
    if book is None or book.spec_path is None:
        return {}
    made = (each for each in later_volumes(book.spec_path) if each.lock_path and each.lock_path.exists())
    book = replace(book, excluded=(*book.excluded, *made), base=None)
    with workshop_of(models) as workshop:
        return Series(read_lock(book, models).others, workshop).start(book, Lock()).excluded if book.excluded else {}


def would_choose(book: Book, models: Models) -> Selection:
    """What a build would choose, if it left out later volumes' pictures too. Raises if there are too few."""
    with workshop_of(models) as workshop:
        return choose(Maker(Design(book), read_lock(book, models).stored, workshop), printed_elsewhere(book, models))
