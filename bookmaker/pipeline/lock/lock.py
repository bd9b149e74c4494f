"""A book's lock: the grids and choices that it was last printed with.

It proves nothing, as its grids are proved again on every build. It also keeps what one build does not use, so that
going back to another page size or setting, or to a picture that could not be read, restores the book.
"""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from functools import lru_cache
from pathlib import Path

from bookmaker.decoding import decode
from bookmaker.errors import BookmakerError
from bookmaker.files import write_file
from bookmaker.imaging.options import Conversion, PictureOptions
from bookmaker.notices import Notice
from bookmaker.ownership import is_our_file
from bookmaker.pipeline.lock.storage import Contents, FilePick, NewerLockError, Pick, Record, as_text, canonical, parse
from bookmaker.solver.results import SCALE
from bookmaker.spec.book import Book
from bookmaker.spec.loading import is_spec_name, spec_name

_PAGE_OPTIONS = ("page", "layout", "printer")
_DEFAULTS = asdict(PictureOptions())
# How much that is not in use is kept: so many times what is, and so much more. The oldest goes first.
_SPARE_TIMES, _SPARE_RECORDS, _SPARE_CHOICES = 4, 200, 20


@lru_cache(maxsize=256)
def settings_key(options: PictureOptions, tiles: tuple[int, int] | None = None) -> str:
    """Those that differ from the defaults, so that a setting added later leaves old records valid."""
    own = {name: value for name, value in asdict(options).items() if value != _DEFAULTS[name]}
    return canonical(own | ({"mosaic": tiles} if tiles else {}))


def _without_source(asked: str) -> dict[str, object]:
    return {name: value for name, value in json.loads(asked).items() if name not in ("source", "again")}


def _without_a_spec(folder: Path) -> list[Path]:
    """The lock files whose specs are gone, as after a rename."""
    specs = {spec_name(path) for path in folder.glob("*") if is_spec_name(path.name)}
    return [path for path in sorted(folder.glob("*.lock")) if path.stem not in specs and is_our_file(path)]


class Lock:
    def __init__(self, book: Book, *, refresh: bool = False) -> None:
        self.notices: list[Notice] = []
        self.doubts: dict[str, Notice] = {}  # about a grid that could not be used, by its choice's key
        self._path, self._is_damaged = book.lock_path, False
        self._is_trial, self._refresh = bool(book.overrides), refresh
        shares = f", {book.spec.per_page} a page" if book.spec.per_page else ""
        self._page = f"{book.page} {Path(book.spec.layout).stem.lower()}{shares}"
        self._trial = " ".join(
            f"{name}={Path(str(book.overrides[name])).name}" for name in _PAGE_OPTIONS if name in book.overrides
        )
        self._stored = self._read()
        known = Contents() if refresh else self._stored
        self.scale, self.has_grids = known.scale, bool(known.records)
        self._picks, self._order = dict(known.picks), dict(known.order)
        self._records: dict[tuple[str, str], list[Record]] = defaultdict(list)
        for record in known.records:
            self._records[record.sha256, record.settings].append(record)
        self._used: dict[int, Record] = {}  # by the identity of the record that each was found as
        self._asked: set[tuple[str, str]] = set()

    def find(self, sha256: str, options: PictureOptions, tiles: tuple[int, int] | None = None) -> list[Record]:
        """A picture's grids for this page, the one to try first at the front."""
        found = self._records.get((sha256, settings_key(options, tiles)), ())
        suited = (each for each in found if each.page in ("", self._page) and each.trial in ("", self._trial))
        return sorted(suited, key=lambda record: not record.trial)

    def is_stored(self, record: Record) -> bool:
        return record in self._stored.records

    def keep(
        self, name: str, sha256: str, options: PictureOptions, made: Conversion, tiles: tuple[int, int] | None = None
    ) -> None:
        """Note a grid that the book prints."""
        page = self._page if options.size is None else ""
        record = next((each for each in self.find(sha256, options, tiles) if each.conversion == made), None)
        if record is None:
            record = Record(name.rpartition("/")[2], sha256, settings_key(options, tiles), made, page)
            others = self._records[sha256, record.settings]
            if page and others and all(other.page not in ("", page) for other in others):
                self._tell(Notice("new-page-size"))
            others.append(record)
        # Version 1 named no page, and its grids were for the spec's own.
        self._used[id(record)] = record if self._trial else replace(record, page=page)

    def picks(self, asked: str) -> tuple[Pick, ...]:
        return self._picks.get((asked, self._page), ())

    def picks_from_any_source(self, asked: str) -> dict[str, tuple[Pick, ...]]:
        """By their keys, those of the entries that asked for the same of whatever source."""
        return {
            key: picks
            for (key, page), picks in self._picks.items()
            if page == self._page and _without_source(key) == _without_source(asked)
        }

    def keep_picks(self, asked: str, picks: Iterable[Pick], replaced: Iterable[Pick]) -> None:
        for name in (pick.source.rpartition("/")[2] for pick in replaced):
            if name in self.last_order:
                self._tell(Notice("pick-replaced", {"name": name}))
        if (asked, self._page) not in self._picks and any(key == asked for key, _ in self._picks):
            self._tell(Notice("new-page-size"))
        self._picks[asked, self._page] = tuple(picks)
        self._asked.add((asked, self._page))

    def last_picked(self) -> set[str]:
        """The digests of the picks that were last printed, by the entries that are still there."""
        picks = (pick for key in self._asked for pick in self._picks[key])
        return {
            pick.sha256 if isinstance(pick, FilePick) else pick.source
            for pick in picks
            if pick.source.rpartition("/")[2] in self.last_order
        }

    @property
    def last_order(self) -> tuple[str, ...]:
        return () if self._is_trial else self._stored.order.get(self._page, ())

    def keep_order(self, names: Sequence[str]) -> None:
        if not self._is_trial:
            self._order[self._page] = tuple(names)

    def save(self) -> list[Notice]:
        """A failure is only a notice: the book matters more."""
        contents = self._contents()
        has_nothing = not (contents.records or contents.picks or self._stored.records or self._stored.picks)
        if self._path is None or ((has_nothing or contents == self._stored) and not self._is_damaged):
            return []
        strays = [] if os.path.lexists(self._path) else _without_a_spec(self._path.parent)
        try:
            if self._is_damaged:
                self._path.replace(self._aside)
            write_file(self._path, as_text(contents))
        except (OSError, BookmakerError):
            return [Notice("lock-not-written", {"file": self._path.name})]
        self._stored, self._is_damaged = contents, False
        return [Notice("stray-lock", {"stray": stray.name, "file": self._path.name}) for stray in strays]

    def _contents(self) -> Contents:
        # A refresh starts afresh, unless it is a trial, which replaces only its own grids.
        base = Contents() if self._refresh and not self._is_trial else self._stored
        used = list(self._used.values())
        renewed = {(each.sha256, each.settings, each.page) for each in used} if self._refresh else set()
        kept = [
            self._used.get(id(each), each)
            for each in base.records
            if (each.sha256, each.settings, each.page) not in renewed
        ]
        records, in_use = list(dict.fromkeys([*kept, *used])), set(used)
        spare = [each for each in records if each not in in_use]
        picks = {**base.picks, **{key: self._picks[key] for key in self._picks if key in self._asked}}
        if not self._is_trial:
            dropped = set(spare[: -_SPARE_RECORDS - _SPARE_TIMES * len(used)])
            records = [each for each in records if each not in dropped]
            for key in [key for key in picks if key not in self._asked][
                : -_SPARE_CHOICES - _SPARE_TIMES * len(self._asked)
            ]:
                del picks[key]
        scale = base.scale if base.records or base.picks else SCALE
        return Contents(scale, {**base.order, **self._order}, picks, tuple(records))

    def _tell(self, notice: Notice) -> None:
        self.notices += [] if notice in self.notices else [notice]

    @property
    def _aside(self) -> Path:
        names = (Path(f"{self._path}.damaged{number or ''}") for number in range(1000))
        return next(name for name in names if not os.path.lexists(name))

    def _read(self) -> Contents:
        if self._path is None or not os.path.lexists(self._path):
            return Contents()
        try:
            data = self._path.read_bytes()
        except OSError as error:
            why = f"the lock file cannot be read ({error.strerror}), so the book would change. Try again, or remove it."
            raise BookmakerError(why, source=self._path) from None
        try:
            return parse(decode(data))
        except NewerLockError:
            self._tell(Notice("newer-lock", {"file": self._path.name}))
            self._path = None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError, BookmakerError):
            self._is_damaged = True
            self._tell(Notice("damaged-lock", {"file": self._path.name, "aside": self._aside.name}))
        return Contents()
