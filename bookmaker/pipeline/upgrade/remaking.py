"""What an old lock did not hold, found by making its book as it was."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from bookmaker.decoding import is_unicode
from bookmaker.errors import BookmakerError
from bookmaker.files import read_bytes, read_large
from bookmaker.imaging.models import Models
from bookmaker.notices import Notice
from bookmaker.ownership import is_our_file
from bookmaker.pipeline.build import build
from bookmaker.pipeline.draft import Draft
from bookmaker.pipeline.fairness import prove
from bookmaker.pipeline.lock.lock import GridPick, Lock, Mark, Printing, Record, page_of
from bookmaker.pipeline.maker import Memory
from bookmaker.pipeline.recipe import file_digest, fingerprint, picture_recipe
from bookmaker.pipeline.series import Locks
from bookmaker.pipeline.spine import given_spine
from bookmaker.pipeline.upgrade import differences
from bookmaker.pipeline.upgrade.covers import old_cover
from bookmaker.puzzle import Puzzle
from bookmaker.render.pdfium import open_pdf
from bookmaker.solver.results import Difficulty
from bookmaker.spec.book import Book
from bookmaker.spec.loading import load_book
from bookmaker.spec.sources.items import tile_side


class Upgraded(NamedTuple):
    lock: Lock
    notices: tuple[Notice, ...]
    obstacle: BookmakerError | None


def upgraded(lock: Lock, old: Mapping[str, Any], book: Book, models: Models, others: Locks) -> Upgraded:
    """`lock` is the `old` JSON in today's form. The rest is found by making the book as it was."""
    book, scale = _loaded(book, {}, lock.encoding) if book.is_trial else book, int(old.get("scale", 1))
    records = tuple(_with_todays_recipes(lock.records, book, lock.encoding))
    picked = (pick.grid for picks in lock.picks.values() for pick in picks if isinstance(pick, GridPick))
    pictures = (each.conversion.puzzle() for each in records if "mosaic" not in each.recipe.settings)
    # What 1.1 chose for a book of 1.0 had the levels of 1.1.
    levels = _levels(picked, 2) | _levels(pictures, scale)
    printings = lock.printings or {page_of(book): Printing(tuple(_files_printed(book, records)))}
    if book.excluded:  # What it took from the other books is not known, so any loss is taken for their doing.
        printings = {page: replace(each, basis={"unknown": ""}) for page, each in printings.items()}
    encoding = lock.encoding if _has_old_text(book) else ""
    lock = replace(lock, encoding=encoding, records=records, levels=levels, printings=printings)

    memory = Memory()
    if any(notice.code == "example-author" for notice in book.notices):  # It was printed, and took room on the cover.
        book = replace(book, spec=book.spec.model_copy(update={"author": "Your Name"}))

    def draft_from(lock: Lock) -> Draft:
        return build(book, lock, models, others=others, memory=memory, read_back=False)[0].draft

    notices, obstacle, pages = [Notice("older-lock")], None, _pages_printed(book)
    with suppress(BookmakerError):  # The build itself says why.
        draft, has_order = draft_from(lock), bool(old.get("order"))
        if kept_out := tuple(dict.fromkeys(differences.newcomers(draft, lock, has_order=has_order))):
            draft = draft_from(lock := replace(lock, kept_out=kept_out))
        obstacle = differences.obstacle(draft, lock, has_order=has_order)
        had = {mark.name for mark in lock.printing(page_of(book)).puzzles}
        made = (each for each in draft.printed if each.mark.name in had or "order" not in old)
        lock = lock.holding(levels=_levels((each.accepted.puzzle for each in made), scale))
        if book.spec.cover or book.printer:
            draft = draft_from(lock)
            lock = replace(lock, cover=old_cover(draft, old["version"])) if book.spec.cover else lock
            if (now := len(draft.interior.pages)) != pages:
                notices.append(Notice("pages-differ" if pages else "pages-may-differ", {"was": pages, "pages": now}))
    return Upgraded(replace(lock, spine=given_spine(book, pages) if pages else None), tuple(notices), obstacle)


def _pages_printed(book: Book) -> int | None:
    """The lock held no count, but the last PDF may still be beside it."""
    with suppress(BookmakerError, RuntimeError):
        if book.spec_path and is_our_file(path := book.spec_path.with_name(f"{book.name}.pdf")):
            with open_pdf(read_large(path)) as document:
                return len(document)
    return None


def _loaded(book: Book, overrides: Mapping[str, object], encoding: str) -> Book:
    with suppress(BookmakerError):
        return load_book([str(book.spec_path)], overrides, encoding)
    return book


def _with_todays_recipes(records: Iterable[Record], book: Book, encoding: str) -> Iterator[Record]:
    """A grid that was sized for no named page was for the spec's own, or for the options of a trial."""
    todays: dict[tuple[str, str], None] = {}
    for item in book.items:
        options, tiles = item.settings.picture_options(), item.entry.mosaic
        options = replace(options, size=tile_side(item.settings)) if tiles else options
        before, now = (
            picture_recipe("", each, tiles=tiles) for each in (replace(options, last_resorts=("starters",)), options)
        )
        todays[before.settings, now.settings] = None
    for record in records:
        recipe = record.recipe
        if '"size"' not in recipe.settings and (not recipe.page or "=" in recipe.page):
            trial = dict(each.split("=", 1) for each in recipe.page.split() if "=" in each)
            recipe = replace(recipe, page=page_of(_loaded(book, trial, encoding) if trial else book))
        settings = [now for before, now in todays if before == recipe.settings] or [recipe.settings]
        yield from (replace(record, recipe=replace(recipe, settings=each)) for each in settings)


def _files_printed(book: Book, records: Iterable[Record]) -> Iterator[Mark]:
    digests = {each.recipe.content for each in records}
    for item in book.items:
        with suppress(BookmakerError):
            if item.path and (not item.is_picture or file_digest(item.path) in digests):
                yield Mark(item.source.rpartition("/")[2])


def _has_old_text(book: Book) -> bool:
    """Only then is the encoding kept, so that a file added later is not read by it unasked."""
    pictures = {book.artwork, *(item.path for item in book.items if item.is_picture)}
    for path in set(book.inputs) - pictures:
        with suppress(BookmakerError):
            if b"\0" not in (data := read_bytes(path)) and not is_unicode(data):  # A font has zeros.
                return True
    return False


def _levels(puzzles: Iterable[Puzzle], scale: int) -> dict[str, Difficulty]:
    from bookmaker.solver.explain.old_grades import old_grade

    verdicts = ((puzzle, prove(puzzle, "search")) for puzzle in dict.fromkeys(puzzles))
    return {fingerprint(each): old_grade(each, verdict, scale) for each, verdict in verdicts if verdict.logic}
