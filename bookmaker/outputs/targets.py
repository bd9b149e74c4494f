"""Where a build's files go. None replaces an input, and none a file of the user's unless that is forced."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from bookmaker.errors import BookmakerError, listed
from bookmaker.files import read_bytes
from bookmaker.notices import Notice
from bookmaker.outputs.puzzle_file import choose_format
from bookmaker.outputs.record import Standing, check_replaceable, standing
from bookmaker.ownership import is_book, is_our_file
from bookmaker.spec.book import Book, spec_name
from bookmaker.spec.loading import Source, is_spec_name
from bookmaker.spec.paths import visible_children
from bookmaker.spec.sources.items import Item

_SUFFIXES = {"book": (".pdf",), "proof": (".pdf", ".png"), "play": (".html", ".htm")}
_COMPANIONS = ("answers", "cover")  # named after the book
LISTING_TEXT, CREDITS = "listing.txt", "credits.txt"
SLIDES_FORMAT, SLIDES = "pptx", "puzzles.pptx"
# The names that we give in the folders that the user names.
_OUR_NAMES = {
    "export": re.compile(r"(?P<number>\d{3,4})-(puzzle|answer)\.\w+|puzzles\.pptx|credits\.txt"),
    "listing": re.compile(r"preview-\d\.png|(front|mockup)\.jpg|(listing|credits)\.txt"),
}


@dataclass(frozen=True)
class Targets:
    paths: Mapping[str, Path]  # by role
    export_as: tuple[str, ...] = ()
    force: bool = False
    notices: tuple[Notice, ...] = ()


def plan_targets(
    book: Book,
    output: Source | None = None,
    *,
    export_as: Sequence[str] = (),
    force: bool = False,
    **asked: Source | None,
) -> Targets:
    """`output` is the book's path. `proof`, `play`, `export`, `listing` and `report` give their own."""
    wanted = {"answers": book.spec.answers == "separate", "cover": book.spec.cover}

    def named_after(path: Path) -> dict[str, Path]:
        return {"book": path} | {role: _companion(path, role) for role in _COMPANIONS if wanted[role]}

    def is_taken(path: Path) -> bool:
        """The user never named this file, so even force takes only one that we once wrote."""
        found = standing(path)
        if found is Standing.OURS:
            return not is_book(path)
        return found is Standing.FOREIGN or (found is Standing.CHANGED and not force)

    notices = []
    if output is None or os.path.isdir(output) or os.fspath(output).endswith(("/", "\\")):  # noqa: PTH112 (never raises)
        folder = Path(output or (book.spec_path.parent if book.spec_path and not book.is_sample else ""))
        names = (named_after(folder / f"{book.name}{f'-{number}' if number > 1 else ''}.pdf") for number in count(1))
        own = first = next(names)
        while any(map(is_taken, own.values())):
            own = next(names)
        if taken := next(filter(is_taken, first.values()), None):
            code = "name-changed" if standing(taken) is Standing.CHANGED else "name-taken"
            notices.append(Notice(code, {"taken": taken.name, "name": own["book"].name}))
    else:
        own = named_after(_named("book", Path(output)))
    paths = own | {role: _named(role, Path(path)) for role, path in asked.items() if path is not None}
    check_targets(paths.values(), book)
    for role, suffixes in _SUFFIXES.items():
        if role in paths and paths[role].suffix.lower() not in suffixes:
            raise BookmakerError(
                f"the name of the {role} file must end in {' or '.join(suffixes)}.", source=paths[role]
            )
    targets = Targets(paths, tuple(export_as), force, tuple(notices))
    check_nothing_is_lost(targets, _foreseen(targets, book))
    return targets


def check_nothing_is_lost(targets: Targets, paths: Iterable[Path]) -> None:
    if not targets.force:
        saved = _unrecorded_listing(targets)
        check_replaceable(path for path in paths if path != saved)


def set_aside(targets: Targets) -> tuple[dict[Path, bytes], list[Notice]]:
    """A copy of a listing's text from an earlier release, as nothing tells whether it was edited."""
    if targets.force or not (path := _unrecorded_listing(targets)):
        return {}, []
    names = (path.with_stem(f"{path.stem}-old{f'-{number}' if number > 1 else ''}") for number in count(1))
    copy = next(name for name in names if not os.path.lexists(name))
    return {copy: read_bytes(path)}, [Notice("old-listing-kept", {"name": copy.name})]


def _unrecorded_listing(targets: Targets) -> Path | None:
    path = targets.paths["listing"] / LISTING_TEXT if "listing" in targets.paths else None
    return path if path and standing(path) is Standing.FOREIGN and is_our_file(path) else None


def _foreseen(targets: Targets, book: Book) -> Iterator[Path]:
    """The files that the build will write, as far as can be told before it."""
    yield from (path for role, path in targets.paths.items() if role not in _OUR_NAMES)
    puzzles = sum(item.entry.count or 1 for item in {_counted(item): item for item in book.items}.values())
    for path, name in _named_as_ours(targets):
        number = name.groupdict().get("number")
        is_asked_for = path.suffix[1:] in targets.export_as or not (number or path.name == SLIDES)
        if is_asked_for and int(number or 0) <= puzzles:
            yield path


def _counted(item: Item) -> object:
    """The files of a folder share their entry's `count`."""
    return item.place if item.entry.count else id(item)


def _named_as_ours(targets: Targets) -> Iterator[tuple[Path, re.Match[str]]]:
    for role, pattern in _OUR_NAMES.items():
        for path in visible_children(targets.paths[role]) if role in targets.paths else ():
            if name := pattern.fullmatch(path.name):
                yield path, name


def outdated(targets: Targets, written: Collection[Path], book: Book) -> tuple[list[Path], list[Notice]]:
    """The files of an earlier build that this one leaves behind. Only those that are surely ours are to be removed."""
    kept = {_identity(path) for path in (*written, *book.inputs)}
    companions = [_companion(targets.paths["book"], role) for role in _COMPANIONS]
    specs = {spec_name(path) for path in visible_children(targets.paths["book"].parent) if is_spec_name(path.name)}
    companions = [path for path in companions if path.stem not in specs]  # Such a one is another spec's book.
    left = [*filter(is_book, companions), *dict(_named_as_ours(targets))]
    left = [path for path in left if _identity(path) not in kept]
    old = [path for path in left if standing(path) is Standing.OURS]
    doubtful = [path for path in left if path not in old]
    found = {"old-files-removed": old, "old-files-left": doubtful}
    return old, [Notice(code, {"files": listed(path.name for path in paths)}) for code, paths in found.items() if paths]


def export_formats(names: Iterable[str]) -> list[str]:
    """
    >>> export_formats(["PNG, svg", "jpeg", ".pptx"])
    ['png', 'svg', 'jpg', 'pptx']
    """
    words = (word.strip().lower().removeprefix(".") for name in names for word in name.split(","))
    slides = (SLIDES_FORMAT, "ppt", "powerpoint")
    return list(dict.fromkeys(SLIDES_FORMAT if word in slides else choose_format(Path(), word) for word in words))


def check_targets(targets: Iterable[Path], book: Book) -> None:
    inputs = {_identity(path) for path in (*book.inputs, book.lock_path) if path}
    outputs = set()
    for target in targets:
        identity = _identity(target)
        if identity in inputs:
            raise BookmakerError(
                "the book is made from this file, so it cannot be written. Choose another name.", source=target
            )
        if identity in outputs:
            raise BookmakerError("two outputs have this name. Give each its own.", source=target)
        outputs.add(identity)


def _companion(book: Path, role: str) -> Path:
    return book.with_name(f"{book.stem}-{role}.pdf")


def _named(role: str, path: Path) -> Path:
    bare = role in _SUFFIXES and path.name and not path.suffix
    return path.with_suffix(_SUFFIXES[role][0]) if bare else path


def _identity(path: Path) -> object:
    """The same for every name of one file, through links and on disks that ignore letter case."""
    try:
        status = path.stat()
    except OSError:
        return os.path.realpath(path).casefold()
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path).casefold()
