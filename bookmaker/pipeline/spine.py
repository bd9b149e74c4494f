"""A spine's width that the spec gives is right for one thickness only."""

from __future__ import annotations

from collections.abc import Iterator

from bookmaker.errors import BookmakerError
from bookmaker.notices import Notice
from bookmaker.pipeline.lock.lock import Spine
from bookmaker.spec.book import Book
from bookmaker.units import INCH

_TOLERANCE = 0.02 * INCH
_PAGES_OF_TOLERANCE = 8  # as thick as that on the printers' heaviest paper


def given_spine(book: Book, pages: int) -> Spine | None:
    width = book.spec.cover and book.spec.cover.spine
    return Spine(round(width / INCH, 4), pages, book.spec.paper) if width else None


def checked_spine(book: Book, pages: int, last: Spine | None) -> Spine | None:
    """For the next lock. Stops if the width was first given for a book of another thickness."""
    now = given_spine(book, pages)
    if now is None or last is None or now.inches != last.inches:
        return now or last
    if now.paper == last.paper and abs(pages - last.pages) <= _PAGES_OF_TOLERANCE:
        return last
    if (due := _due(book, pages)) and abs(now.inches * INCH - due) <= _TOLERANCE:
        return now
    was, has = (f"{each.pages} pages" + f" of {each.paper} paper" * (now.paper != last.paper) for each in (last, now))
    ask = f"Give the printer's new width. If that is the same, write it as {now.inches + 0.0001:.4f}in."
    fix = "Remove 'spine', and it is worked out." if due else ask
    raise BookmakerError(
        f"the spine of {now.inches:g} in was given for {was}, and the book now has {has}, so its cover would not fit. "
        + fix,
        source=book.spec_path,
        code="stale-spine",
        values={"given": f"{now.inches:g}", "was": was, "has": has},
    )


def spine_notices(book: Book, pages: int) -> Iterator[Notice]:
    given, due = given_spine(book, pages), _due(book, pages)
    if given and due and abs(given.inches * INCH - due) > _TOLERANCE:
        yield Notice("wrong-spine", {"pages": pages, "due": f"{due / INCH:.3f}", "given": f"{given.inches:.3f}"})


def _due(book: Book, pages: int) -> float | None:
    return book.printer.spine(pages, book.spec.paper, book.ink) if book.printer else None
