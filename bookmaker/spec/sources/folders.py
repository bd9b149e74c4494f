"""Which files of a folder become puzzles, and what is said of the rest."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from bookmaker.errors import listed
from bookmaker.formats.reading import EVERYDAY_SUFFIXES, is_clearly_a_puzzle
from bookmaker.formats.registry import PUZZLE_SUFFIXES
from bookmaker.limits import MOST_PUZZLES
from bookmaker.notices import Notice
from bookmaker.ownership import is_our_file
from bookmaker.picture_files.suffixes import PICTURE_SUFFIXES
from bookmaker.spec import paths

# Specs, fonts, and what systems and photo programs leave beside pictures.
_NEVER_PICTURES = re.compile(
    r"(?i).*\.(ya?ml(\.txt)?|lock(\.damaged\d*)?|md|ttf|otf|ini|db|lnk|url|webloc|xmp|aae|tmp|bak|log|bat|cmd|command|py)"
    r"|.*~|.*\b(licen[cs]es?|credits?|copying|copyright|attributions?|notice|readme|ofl)\b.*"
)
_KINDS = {
    "skipped-pdf": (".pdf",),
    "skipped-spreadsheet": (".xlsx", ".xls", ".ods", ".numbers"),
    "skipped-archive": (".zip", ".7z", ".rar"),
    "skipped-text": (".csv", ".tsv", ".txt", ".json", ".xml"),
}


def is_picture(path: Path) -> bool:
    return path.suffix.lower().strip() in PICTURE_SUFFIXES


def is_usable(path: Path) -> bool:
    return path.is_file() and (not is_our_file(path) if is_picture(path) else is_clearly_a_puzzle(path))


def _is_of_puzzles(path: Path) -> bool:
    return path.suffix.lower() in PUZZLE_SUFFIXES - EVERYDAY_SUFFIXES


def usable_files(folder: Path) -> list[Path]:
    """The pictures and puzzle files in a folder or, if it has none of its own, in the folders inside it."""
    children = paths.visible_children(folder)
    if own := [path for path in children if is_usable(path)]:
        return own
    found: list[Path] = []
    for child in children:
        if child.is_dir() and not child.is_symlink() and len(found) <= MOST_PUZZLES:
            found += usable_files(child)
    return found


def left_out(entries: Iterable[tuple[str, Path]], used: Collection[Path]) -> Iterator[Notice]:
    """What the listed folders and globs hold that the book does not use. Each is given with where it starts from."""
    if not (entries := list(entries)):
        return
    parents = {parent for folder in {path.parent for path in used} for parent in (folder, *folder.parents)}
    seen: list[Path] = []
    absent: list[Path] = []
    for written, start in entries:
        found = paths.locate(written, start)
        if found is None:
            seen += paths.glob(written, start)
            absent += paths.glob_in_icloud(written, start) if paths.is_glob(written) else []
        elif found.is_dir():
            folders = [found, *sorted(parent for parent in parents if found in parent.parents)]
            seen += (child for folder in folders for child in paths.visible_children(folder))
            # A folder with no pictures of its own takes those of the folders inside it.
            has_own = any(path.parent == found for path in used)
            absent += paths.in_icloud(found) if has_own else paths.glob_in_icloud("**", found)
            inner = (child for child in paths.visible_children(found) if child.is_dir() and child not in parents)
            unused = (child for child in inner if any(map(is_picture, usable_files(child))))
            if written != "." and (example := next(unused, None)):
                values = {"folder": written, "example": example.name, "glob": (Path(written) / "**").as_posix()}
                yield Notice("inner-folders", values)
    if names := [paths.printable(path.name) for path in absent if is_picture(path) or _is_of_puzzles(path)]:
        yield Notice("in-icloud", {"files": listed(names)})
    yield from skipped(path for path in dict.fromkeys(seen) if path not in used)


def skipped(files: Iterable[Path]) -> Iterator[Notice]:
    """One notice for each kind of file that someone may have meant as a picture or a puzzle."""
    names: dict[str, list[str]] = defaultdict(list)
    for path in files:
        is_quiet = is_picture(path) or _NEVER_PICTURES.fullmatch(path.name.replace("_", "-"))
        if not is_quiet and path.is_file() and not is_our_file(path):
            kind = next((code for code, suffixes in _KINDS.items() if path.suffix.lower() in suffixes), "skipped-file")
            names[kind].append(paths.printable(path.name))
    for code, own in names.items():
        yield Notice(code, {"files": listed(own)})
