"""The record of what Bookmaker wrote, by digest. Any other file, and one that was changed since, is the user's.

The record is a file beside the outputs, so it moves with them. One in a folder also speaks for the folders inside it.
"""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from pathlib import Path

from bookmaker.errors import BookmakerError, Problem, listed
from bookmaker.files import file_state, write_file, write_files
from bookmaker.ownership import looks_untouched

RECORD = ".written-by-bookmaker"
_MOST_ENTRIES = 10_000  # beyond this, those that no file matches any longer are dropped
_MOST_NAMED = 5


class Standing(Enum):
    FREE = "free"  # there is nothing to lose
    OURS = "ours"
    CHANGED = "changed-since"
    FOREIGN = "not-ours"


_REFUSALS = {
    Standing.CHANGED: "this file was changed since Bookmaker wrote it, so it was left alone.",
    Standing.FOREIGN: "Bookmaker has no record of making this file, so it was left alone.",
}


def standing(path: Path) -> Standing:
    if not os.path.isfile(path) or path.stat().st_size == 0:  # noqa: PTH113 (never raises)
        return Standing.FREE
    place, digest, is_named = _place(path), _digest_of(path), False
    for folder in place.parents:
        entries = _entries(folder / RECORD, file_state(folder / RECORD))
        if digest in entries.digests:
            return Standing.OURS
        is_named |= place.relative_to(folder).as_posix() in entries.latest
    if is_named:
        return Standing.CHANGED
    # Earlier releases kept no record, and a copy of a folder may leave a hidden file behind.
    return Standing.OURS if looks_untouched(path) else Standing.FOREIGN


def check_replaceable(paths: Iterable[Path]) -> None:
    """Raises, and names the files, if to write these would destroy something."""
    taken = [(path, found) for path in paths if (found := standing(path)) in _REFUSALS]
    fix = "Move it, choose another name, or replace it with --force."
    problems = [
        Problem(f"{_REFUSALS[found]} {fix}", str(path), code=found.value, values={"path": path})
        for path, found in taken[:_MOST_NAMED]
    ]
    if more := taken[_MOST_NAMED:]:
        problems.append(Problem(f"The same holds for {listed(path.name for path, _ in more)}."))
    if problems:
        raise BookmakerError(problems)


def write_recorded(contents: Mapping[Path, bytes], *, remove: Collection[Path] = (), home: Path | None = None) -> None:
    """Files that lie anywhere inside `home` go into its record, which keeps a folder that is to be handed on clean."""
    write_files(contents, remove=remove)
    home = home and home.resolve()
    records: dict[Path, dict[str, str]] = {}
    for path, data in contents.items():
        place = _place(path)
        folder = home if home and place.is_relative_to(home) else place.parent
        records.setdefault(folder / RECORD, {})[place.relative_to(folder).as_posix()] = hashlib.sha256(data).hexdigest()
    for record, digests in records.items():
        with suppress(OSError, BookmakerError):  # The worst that follows is a refusal to replace these files.
            _add(record, digests)


class _Entries:
    """A record's lines. Each is a JSON list of a digest and a path from the record's folder."""

    def __init__(self, text: str) -> None:
        self.latest: dict[str, str] = {}
        self.digests: set[str] = set()
        for line in text.splitlines():
            with suppress(ValueError, TypeError, RecursionError):  # A damaged line costs only its own file.
                digest, name = map(str, json.loads(line))
                self.latest[name] = digest
                self.digests.add(digest)


@lru_cache(maxsize=32)
def _entries(record: Path, _state: object) -> _Entries:
    with suppress(OSError):
        if record.is_file():
            return _Entries(record.read_text(encoding="ascii", errors="replace"))
    return _Entries("")


def _add(record: Path, digests: Mapping[str, str]) -> None:
    entries = _entries(record, file_state(record))
    if record.is_symlink() or digests.items() <= entries.latest.items():
        return
    if len(entries.digests) > _MOST_ENTRIES:
        live = {name: digest for name, digest in entries.latest.items() if os.path.lexists(record.parent / name)}
        write_file(record, _lines(live | dict(digests)))
        return
    # One write to the end, so that commands which run side by side in a folder lose none of each other's lines.
    with record.open("ab", buffering=0) as file:
        file.write(_lines(dict(digests.items() - entries.latest.items())))


def _lines(digests: Mapping[str, str]) -> bytes:
    return "".join(f"{json.dumps([digest, name])}\n" for name, digest in sorted(digests.items())).encode()


def _place(path: Path) -> Path:
    """A link to a file is known by its own name."""
    return path.parent.resolve() / path.name


def _digest_of(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
