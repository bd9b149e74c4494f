"""A lock on disk: read before a build, and written after it."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bookmaker.decoding import decode
from bookmaker.errors import BookmakerError
from bookmaker.files import read_bytes, same_file, write_file
from bookmaker.imaging.models import Models
from bookmaker.notices import Notice
from bookmaker.pipeline.lock.lock import Lock, page_of
from bookmaker.pipeline.lock.text import LOCK_VERSION, as_text, from_json
from bookmaker.pipeline.upgrade.form import in_todays_form
from bookmaker.spec.book import Book, earlier_volumes, lock_path_of, spec_name
from bookmaker.spec.loading import is_spec_name, load_book

if TYPE_CHECKING:
    from bookmaker.pipeline.series import Locks

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError, BookmakerError)


@dataclass(frozen=True)
class LockFile:
    book: Book
    stored: Lock
    others: Locks  # which are only read
    notices: tuple[Notice, ...] = ()
    is_outdated: bool = False  # it is to be written even if the build changes nothing
    aside: Path | None = None  # where a damaged one goes
    obstacle: BookmakerError | None = None  # why an earlier release's book cannot be printed as it was

    def to_build_from(self, *, refresh: bool = False, follow: bool = False) -> Lock:
        """With `follow`, a book may change with those that it takes its plan from, and with this release."""
        if refresh:
            return Lock(spine=self.stored.spine, reserved=self.stored.reserved)
        if not follow:
            if self.obstacle:
                raise self.obstacle
            return self.stored
        printings = {page: replace(each, basis={}) for page, each in self.stored.printings.items()}
        lock = replace(self.stored, kept_out=())
        return lock if self.book.base else replace(lock, printings=printings)

    def save(self, lock: Lock, *, refresh: bool = False) -> list[Notice]:
        """A failure is only a notice: the book matters more."""
        path = self.book.lock_path
        if refresh and self.book.is_trial:  # A trial replaces only its own grids.
            renewed = {each.recipe for each in lock.records}
            others = tuple(each for each in self.stored.records if each.recipe not in renewed)
            lock = replace(self.stored, records=others).holding(lock.records, lock.picks, lock.levels)
        lock = replace(lock, encoding=self.stored.encoding)
        if path is None or (lock == self.stored and not self.is_outdated):
            return []
        strays = [] if os.path.lexists(path) else list(_without_a_spec(path.parent))
        try:
            if self.aside:
                path.replace(self.aside)
            write_file(path, as_text(lock))
        except (OSError, BookmakerError):
            return [Notice("lock-not-written", {"file": path.name})]
        return [Notice("stray-lock", {"stray": stray.name, "file": path.name}) for stray in strays]


def read_lock(book: Book, models: Models, *, refresh: bool = False) -> LockFile:
    """The book's lock, with those of the books that it extends or excludes. An old one is upgraded."""
    return _read(book, models, {}, refresh=refresh)


def locked_encoding(spec_path: Path | None) -> str:
    """It is needed before the spec can be read. What is wrong with the lock is said later."""
    with suppress(*_DAMAGE):
        if spec_path and (whole := _json_in(lock_path_of(spec_path))):
            return str(in_todays_form(whole).get("encoding", ""))
    return ""


def _read(book: Book, models: Models, known: dict[Path | None, Lock], *, refresh: bool = False) -> LockFile:
    for other in filter(None, (book.base, *book.excluded)):
        if other.lock_path not in known:
            known[other.lock_path] = _read(other, models, known).stored
    if (path := book.lock_path) is None or (data := _bytes_in(path)) is None:
        return LockFile(book, Lock(), known)
    try:
        whole = json.loads(decode(data))
        lock = from_json(in_todays_form(whole)) if whole["version"] <= LOCK_VERSION else None
    except _DAMAGE:
        if not refresh:
            why = "this lock file is damaged, and without it the book would change."
            fix = "Put back a good copy. Or build with --refresh, and proofread the book again."
            raise BookmakerError(f"{why} {fix}", source=path, code="damaged-lock") from None
        aside = next(name for name in _names_aside(path) if not os.path.lexists(name))
        notice = Notice("damaged-lock", {"file": path.name, "aside": aside.name})
        return LockFile(book, Lock(), known, (notice,), is_outdated=True, aside=aside)
    if lock is None:
        why = "a newer Bookmaker wrote this lock file, and without it the book would change. Upgrade Bookmaker."
        raise BookmakerError(why, source=path, code="newer-lock")
    reserved = _printed_later(book)
    if whole["version"] == LOCK_VERSION:
        return LockFile(book, replace(lock, reserved=reserved), known)
    from bookmaker.pipeline.upgrade.remaking import upgraded

    lock, notices, obstacle = upgraded(lock, whole, book, models, known)
    lock = replace(lock, reserved=reserved)
    return LockFile(book, lock, known, () if refresh else notices, is_outdated=True, obstacle=obstacle)


def _printed_later(book: Book) -> dict[str, str]:
    """The pictures in the locks of the books beside it that leave out its own. One that cannot be read has none."""
    found: dict[str, str] = {}
    if (own := book.spec_path) is None:
        return found
    for path in sorted(own.parent.glob("*")):
        with suppress(OSError, *_DAMAGE):
            is_locked = is_spec_name(path.name) and path != own and lock_path_of(path).exists()
            if is_locked and b"exclude" in read_bytes(path).replace(b"\0", b"").lower():
                other = load_book([path], encoding=locked_encoding(path))
                if any(each.spec_path and same_file(each.spec_path, own) for each in earlier_volumes(other)):
                    marks = from_json(in_todays_form(_json_in(lock_path_of(path)))).printing(page_of(other)).puzzles
                    found |= {mark.picture or mark.name: other.name for mark in marks}
    return found


def _json_in(path: Path) -> Any:
    return (data := _bytes_in(path)) and json.loads(decode(data))


def _bytes_in(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if os.path.lexists(path) else None
    except OSError as error:
        why = f"the lock file cannot be read ({error.strerror}), so the book would change. Try again, or remove it."
        raise BookmakerError(why, source=path) from None


def _names_aside(path: Path) -> Iterator[Path]:
    return (Path(f"{path}.damaged{number or ''}") for number in range(1000))


def _without_a_spec(folder: Path) -> Iterator[Path]:
    """The lock files whose specs are gone, as after a rename."""
    specs = {spec_name(path) for path in folder.glob("*") if is_spec_name(path.name)}
    for path in sorted(folder.glob("*.lock")):
        with suppress(*_DAMAGE):
            if path.stem not in specs and "grids" in _json_in(path):
                yield path
