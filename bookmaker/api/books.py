"""`bookmaker.build`, for programs."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence

from bookmaker.errors import BookmakerError
from bookmaker.limits import MOST_PUZZLES
from bookmaker.outputs.report import Report
from bookmaker.outputs.targets import export_formats, plan_targets
from bookmaker.puzzle import Level
from bookmaker.spec.book import Book
from bookmaker.spec.document import Document
from bookmaker.spec.loading import Source, book_from, find_spec, load_book


def build(
    *sources: Source | Sequence[Source],
    output: Source | None = None,
    report: Source | None = None,
    strict: bool = False,
    jobs: int | None = None,
    refresh: bool = False,
    force: bool = False,
    follow: bool = False,
    proof: Source | None = None,
    play: Source | None = None,
    export: Source | None = None,
    export_as: str | Sequence[str] = "png",
    listing: Source | None = None,
    theme: str | None = None,
    count: int | None = None,
    title: str | None = None,
    layout: Source | None = None,
    page: str | None = None,
    printer: str | None = None,
    size: int | tuple[int, int] | str | None = None,
    colors: int | None = None,
    difficulty: Level | None = None,
    encoding: str | None = None,
) -> Report:
    """Make a book, as `bookmaker build` does with the options of the same names.

    Raises `BookmakerError` on a mistake in the input, and when no book could be written.
    """
    if jobs is not None and jobs < 1:
        raise BookmakerError("jobs must be 1 or more.")
    flat = [each for source in sources for each in ([source] if isinstance(source, str | os.PathLike) else source)]
    overrides = {"title": title, "layout": layout, "page": page, "printer": printer, "encoding": encoding}
    book = book_to_build(flat, overrides | {"size": size, "colors": colors, "difficulty": difficulty}, theme, count)
    formats = export_formats([export_as] if isinstance(export_as, str) else export_as)
    asked = {"report": report, "proof": proof, "play": play, "export": export, "listing": listing}
    targets = plan_targets(book, output, export_as=formats, force=force, **asked)

    from bookmaker.imaging.models import Models
    from bookmaker.outputs.writing import write_book

    return write_book(
        book, targets, Models.from_environment(), strict=strict, refresh=refresh, follow=follow, jobs=jobs
    ).report


def book_to_build(
    sources: Sequence[Source], overrides: Mapping[str, object], theme: str | None, count: int | None
) -> Book:
    """From a theme, from the best so many of some pictures, or from the sources as they are."""
    if count is not None and not 1 <= count <= MOST_PUZZLES:
        raise BookmakerError(f"the count must be from 1 to {MOST_PUZZLES:,}.")
    if theme is not None:
        if sources:
            raise BookmakerError("give a theme, or else pictures or a spec. A spec can hold both: 'bookmaker init'.")
        from bookmaker.pipeline.themed import themed_spec

        return book_from(Document("", themed_spec(theme, count, overrides)), None, overrides)
    if count is None:
        from bookmaker.pipeline.lock_file import locked_encoding

        return load_book(sources, overrides, locked_encoding(find_spec(sources)))
    if len(sources) != 1 or find_spec(sources):
        raise BookmakerError("a count chooses from a theme, or from one folder or glob. A spec gives its own 'count'.")
    return book_from(Document("", {"puzzles": [{"file": os.fspath(sources[0]), "count": count}]}), None, overrides)
