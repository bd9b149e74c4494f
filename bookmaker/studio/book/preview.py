"""Build one state of the book in the background, and hold each result as soon as it is ready."""

from __future__ import annotations

import logging
import secrets
import threading
from collections import defaultdict
from collections.abc import Iterable, Mapping
from concurrent.futures import CancelledError
from dataclasses import replace

from bookmaker.errors import BookmakerError, Problem
from bookmaker.files import file_state
from bookmaker.imaging.models import Models
from bookmaker.notices import Notice
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.capacity import Capacity, capacity_of
from bookmaker.pipeline.build import Edition, build, check
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.draft import Draft
from bookmaker.pipeline.events import Chosen, Event, Made, Paginated, Progress
from bookmaker.pipeline.lock.lock import Lock
from bookmaker.pipeline.lock_file import read_lock
from bookmaker.pipeline.maker import Memory
from bookmaker.puzzle import LEVELS, Level
from bookmaker.spec.book import Book
from bookmaker.spec.document import Document, Place
from bookmaker.spec.loading import book_from
from bookmaker.spec.models import Spec
from bookmaker.studio.book.contents import Contents, Identities, Plans, Slot, contents_of, place_and_member, plans_from
from bookmaker.studio.book.listing import Listing
from bookmaker.studio.book.outline import outline
from bookmaker.studio.book.pdfs import Pdf
from bookmaker.studio.payloads import OUR_FAULT
from bookmaker.studio.warm_up import WarmUp

_SETTLING_SECONDS = 0.1  # edits often come several at a time


class Preview:
    """Until its own results are in, it shows those of the preview before it that still apply."""

    def __init__(
        self,
        listing: Listing | None,
        identities: Identities,
        before: Preview | None,
        memory: Memory,
        warm_up: WarmUp,
        models: Models,
    ) -> None:
        self.listing = listing or Listing("", Document(""), Spec.model_construct())
        self.book = self.listing.book if self.listing.items else None
        self._memory, self._warm_up, self.models = memory, warm_up, models
        self._lock: Lock | None = None  # as far as the build has come
        self.plans: Plans = before.plans if before else Plans()
        self.contents: Contents = contents_of(self.listing, self.plans, identities)
        self.problems = self.listing.problems
        self.progress = Progress("Making puzzles") if self.book else None
        self.name = secrets.token_hex(6)
        self.changes = 0  # counts whatever the page would show
        self.draft: Draft | None = None
        self.edition: Edition | None = None
        recipes = {slot.recipe for slot in self.contents.slots}
        self.made: dict[str, Made] = {key: before.made[key] for key in recipes & before.made.keys()} if before else {}
        self.numbers: Mapping[str, range] = before.numbers if before else {}  # by a slot's key
        self.levels: Mapping[str, Level] = before.levels if before else {}  # a mosaic goes by its hardest tile
        self.notices: Mapping[str, list[Notice]] = before.notices if before and self.book else {}  # by key and recipe
        self.notes: tuple[Notice, ...] = before.notes if before and self.book else ()
        self.pdfs: Mapping[str, Pdf] = before.pdfs if before and self.book else {}
        self._inputs, self._lock_state = _states(self.listing), self._state_of_lock()
        self._identities, self._before = identities, before
        self._slots: dict[tuple[Place, str], Slot] = {}
        self._cancelled, self._checking, self._is_checked = threading.Event(), threading.Lock(), False
        self._stop = threading.Event()  # a build that fails sets this too, which must not pass for a newer preview
        if before:
            before.cancel()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def capacity(self) -> Capacity:
        """What the book's pages hold or, while it does not load, the usual ones."""
        if self.draft:
            return capacity_of(self.draft.design)
        return capacity_of(Design(self.listing.book or book_from(Document("", {"puzzles": [{"grid": "#"}]}), None)))

    def cancel(self) -> None:
        self._cancelled.set()
        self._stop.set()

    def wait(self) -> bool:
        """Wait for the end, and say whether it was reached or a newer preview took over."""
        self._thread.join()
        return not self._cancelled.is_set()

    def is_of(self, listing: Listing) -> bool:
        """Whether nothing has changed, not even the lock file, which `build --refresh` rewrites."""
        own = self.listing
        is_same = listing is own or (own.text, own.problems, self._inputs) == (
            listing.text,
            listing.problems,
            _states(listing),
        )
        return is_same and (self.progress is not None or self._lock_state == self._state_of_lock())

    def checked(self) -> Edition:
        """The book, once its PDF has been read back and solved. That is left until someone wants the files."""
        with self._checking:
            if self.edition and not self._is_checked:
                try:
                    check(self.edition)
                except BookmakerError as error:
                    self.problems, self.changes = error.problems, self.changes + 1
                self._is_checked = True
        if self.edition is None or self.problems:
            raise BookmakerError("the book cannot be made yet. The top of the page says why, and how to mend it.")
        return self.edition

    def _state_of_lock(self) -> object:
        return self.book and self.book.lock_path and file_state(self.book.lock_path)

    def _run(self) -> None:
        if self._before:
            self._before.wait()
            self._before = None
        try:
            if self.book and not self._cancelled.wait(_SETTLING_SECONDS):
                self._build(self.book)
                outline(self.listing.text)  # kept for the next edit, which then answers sooner
        except CancelledError:
            return
        except BookmakerError as error:
            self.problems, self.pdfs = error.problems, {}
        except Exception:
            logging.getLogger(__name__).exception("The book could not be made.")
            self.problems, self.pdfs = (Problem(OUR_FAULT),), {}
        self._lock_state, self.progress = self._state_of_lock(), None
        self.changes += 1

    def _build(self, book: Book) -> None:
        while not self._warm_up.wait(_SETTLING_SECONDS):
            self._hear(self._warm_up.progress or Progress("Starting"))
        stored = read_lock(book, self.models)
        lock = stored.to_build_from()
        try:
            edition, self._lock = build(
                book,
                lock,
                self.models,
                others=stored.others,
                memory=self._memory,
                read_back=False,
                listen=self._hear,
                stop=self._stop,
            )
        finally:
            unsaved = stored.save(self._lock) if self._lock else []
        self.pdfs = {part: Pdf(data) for part, data in edition.files.items()}
        self._sort_notices(edition.draft, (*stored.notices, *edition.notices, *unsaved))
        self.edition, self.notes = edition if edition.files else None, edition.notes
        self.problems = () if edition.files else (Problem("no puzzle is left to print. Each card says why."),)

    def _hear(self, event: Event) -> None:
        if self._cancelled.is_set():
            raise CancelledError
        if isinstance(event, Progress):
            self.progress = event
        elif isinstance(event, Chosen):
            self._lock = event.lock
            self._plan(replace(plans_from(self.listing, event.choices, ()), left_out=self.plans.left_out))
        elif isinstance(event, Made) and (slot := self._slot_of(event.choice)):
            self.made[slot.recipe] = event
        elif isinstance(event, Paginated):
            self._plan(plans_from(self.listing, event.draft.selection.choices, event.draft.selection.left_out))
            self._number(event.draft)
            self._sort_notices(event.draft, event.draft.notices)
        self.changes += 1

    def _plan(self, plans: Plans) -> None:
        self.plans, self.contents = plans, contents_of(self.listing, plans, self._identities)
        self._slots = {(slot.place, slot.member): slot for slot in self.contents.slots}

    def _slot_of(self, choice: Choice) -> Slot | None:
        return self._slots.get(place_and_member(choice))

    def _number(self, draft: Draft) -> None:
        numbers: dict[str, range] = {}
        levels: dict[str, Level] = {}
        for choice, _, proved in draft.printed:
            if slot := self._slot_of(choice):
                first = numbers[slot.key].start if slot.key in numbers else proved.number
                numbers[slot.key] = range(first, proved.number + 1)
                levels[slot.key] = max(levels.get(slot.key, LEVELS[0]), proved.difficulty.level, key=LEVELS.index)
        self.draft, self.numbers, self.levels = draft, numbers, levels

    def _sort_notices(self, draft: Draft, notices: Iterable[Notice]) -> None:
        """Each goes to its card. Those about the whole book go under the empty key."""
        unnumbered = {slot.source: slot for slot in self.contents.slots if slot.kind in ("mosaic", "library")}
        by_card: dict[str, list[Notice]] = defaultdict(list)
        for notice in notices:
            number = notice.puzzle
            slot = self._slot_of(draft.printed[number - 1].choice) if number else unnumbered.get(notice.source)
            own = by_card[slot.key + slot.recipe if slot else ""]
            notice = replace(notice, puzzle=None) if slot else notice
            own += [notice] if slot is None or all(each.code != notice.code for each in own) else []
        self.notices = dict(by_card)


def _states(listing: Listing) -> list[object]:
    paths = listing.book.inputs if listing.book else filter(None, (item.path for item in listing.items))
    return [(path, file_state(path)) for path in paths]
