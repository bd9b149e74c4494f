"""The one build, which the command line, the public function and the studio all call. It writes no file."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bookmaker.errors import BookmakerError, Problem
from bookmaker.imaging.models import Models
from bookmaker.manuscript import Manuscript
from bookmaker.notices import Notice
from bookmaker.pages.design import Design
from bookmaker.pages.geometry import geometry_of
from bookmaker.pages.interior import Interior, arrange, lay_out
from bookmaker.pipeline.advice import notes_on, notices_about
from bookmaker.pipeline.choose.book import choose
from bookmaker.pipeline.cover import cover_pictures, for_the_lock
from bookmaker.pipeline.draft import Draft, drafted
from bookmaker.pipeline.events import Chosen, Listener, Paginated, Progress, ignore
from bookmaker.pipeline.lock.lock import Lock, Printing, page_of
from bookmaker.pipeline.make import Accepted
from bookmaker.pipeline.maker import Maker, Memory, workshop_of
from bookmaker.pipeline.mosaic import cut_mosaics
from bookmaker.pipeline.order import last_numbers, order
from bookmaker.pipeline.proofreading import faults_in
from bookmaker.pipeline.publish import publish
from bookmaker.pipeline.series import Locks, Series, check_unchanged
from bookmaker.pipeline.spine import checked_spine
from bookmaker.spec.book import Book

_NO_PAGES = Interior(Manuscript(()), [], [])


class NoBookError(BookmakerError):
    """The input was good, but the answer is no."""


@dataclass(frozen=True)
class Edition:
    draft: Draft
    files: Mapping[str, bytes]  # none if no puzzle was left, or if the build was strict and one was rejected
    notices: tuple[Notice, ...]  # the draft's among them
    notes: tuple[Notice, ...] = ()


def build(
    book: Book,
    lock: Lock,
    models: Models,
    *,
    others: Locks | None = None,
    memory: Memory | None = None,
    jobs: int | None = None,
    strict: bool = False,
    read_back: bool = True,
    listen: Listener = ignore,
    stop: threading.Event | None = None,
) -> tuple[Edition, Lock]:
    """The edition, and the next lock. Setting `stop` raises `CancelledError`, and so may the listener.

    A preview may go without the `read_back`, but must pass `check` before anyone has its files.
    """
    with workshop_of(models, memory, jobs, listen, stop) as workshop:
        start = Series(others or {}, workshop).start(book, lock)
        design, held, last = Design(book), start.lock, lock.printing(page_of(book))
        # The gutter depends on the page count, and the count on the gutter: so widen it until it settles.
        while True:
            maker = Maker(design, held, workshop)
            selection, records = cut_mosaics(choose(maker, start.excluded), maker)
            listen(Chosen(selection.choices, held.holding(picks=selection.picks)))
            made = maker.made(selection.choices)
            kept = [(choice, result) for choice, result in made if isinstance(result, Accepted)]
            records += maker.records(made)
            held = held.holding(records, selection.picks, {each.fingerprint: each.difficulty for _, each in kept})
            listen(Progress("Laying out pages"))
            numbers = last_numbers(kept, last)
            interior = lay_out(arrange(order(kept, book, design), design, numbers), design) if kept else _NO_PAGES
            if geometry_of(book, len(interior.pages), design.small.size).inside <= design.inside:
                break
            design = Design(book, len(interior.pages))

    draft = drafted(design, selection, made, interior)
    printing = Printing(tuple(each.mark for each in draft.printed), start.basis)
    check_unchanged(book, start, last, printing)
    draft = replace(draft, notices=(*start.notices, *notices_about(draft, lock, records)))
    draft = replace(draft, shown=cover_pictures(draft, held.cover))
    listen(Paginated(draft))
    if not draft.printed or (strict and draft.rejected):
        return Edition(draft, {}, draft.notices), lock

    spine = checked_spine(book, len(interior.pages), lock.spine)
    listen(Progress("Writing the PDF"))
    published = publish(draft)
    edition = Edition(draft, published.files, draft.notices + published.notices, (*notes_on(draft), *published.notes))
    if read_back:
        listen(Progress("Reading the PDF back"))
        check(edition)
    if book.spec.cover and not (book.is_trial and held.cover.main):
        held = replace(held, cover=for_the_lock(draft, draft.shown))
    if book.is_trial:  # It adds to the lock, and leaves the rest as the spec alone had it.
        return edition, held
    held = held.pruned(records, selection.picks, {each.fingerprint for _, each in kept})
    return edition, replace(held, printings={**held.printings, page_of(book): printing}, spine=spine)


def check(edition: Edition) -> None:
    draft = edition.draft
    if faults := faults_in(edition.files, draft.manuscript, draft.locations, draft.design):
        raise NoBookError(map(Problem, [*faults, "The PDF failed its own check, so no book was written."]))
