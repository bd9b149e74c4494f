"""The books that share a folder, and what the volumes of a series leave for the next."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.files import read_bytes
from bookmaker.imaging.models import Models
from bookmaker.pages.design import Design
from bookmaker.pipeline.choose.book import choose
from bookmaker.pipeline.lock.lock import Lock
from bookmaker.pipeline.lock_file import read_lock
from bookmaker.pipeline.maker import Maker, workshop_of
from bookmaker.pipeline.series import Series
from bookmaker.spec.book import Book
from bookmaker.spec.document import document_text
from bookmaker.spec.loading import is_spec_name
from bookmaker.spec.sources.paths import visible_children
from bookmaker.studio.book.listing import Listing, load


def specs_in(folder: Path) -> list[Path]:
    return [path for path in visible_children(folder) if is_spec_name(path.name) and not path.is_symlink()]


def other_books(spec_path: Path) -> dict[str, Listing]:
    """Those beside it, by their files' names. A layout, or another program's YAML, is none."""
    found = {}
    for path in specs_in(spec_path.parent):
        with suppress(BookmakerError):
            if path != spec_path and (
                (listing := load(document_text(read_bytes(path), path.name), path)).book or listing.items
            ):
                found[path.name] = listing
    return found


def volume_after(spec_path: Path) -> str | None:
    """The first book beside it that leaves out its pictures."""
    later = (
        (listing.spec.volume or 0, name)
        for name, listing in other_books(spec_path).items()
        if listing.book and any(each.spec_path == spec_path for each in listing.book.excluded)
    )
    return min(later, default=(0, None))[1]


def printed_earlier(book: Book | None, models: Models) -> Mapping[str, str]:
    """The pictures that the books it excludes print, and which prints each."""
    if book is None or not book.excluded:
        return {}
    with workshop_of(models) as workshop:
        return Series(read_lock(book, models).others, workshop).start(book, Lock()).excluded


def has_enough_left(book: Book, models: Models) -> bool:
    """Whether its themes can give all that it asks of them."""
    try:
        with workshop_of(models) as workshop:
            choose(Maker(Design(book), Lock(), workshop), printed_earlier(book, models))
    except BookmakerError:
        return False
    return True
