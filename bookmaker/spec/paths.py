"""Find the files that a path, a folder or a glob names, in the same way on every system."""

from __future__ import annotations

import fnmatch
import os
import re
import stat
import sys
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from bookmaker.errors import BookmakerError, did_you_mean, quoted

_SYSTEM_NAMES = {"thumbs.db", "desktop.ini", "icon\r", "__macosx", "@eadir", "$recycle.bin", "node_modules"}


def natural_key(path: Path) -> list[list[int | str]]:
    """
    >>> [path.name for path in sorted(map(Path, ["cat 10.png", "Dog.png", "cat 2.png", "cat.png"]), key=natural_key)]
    ['cat.png', 'cat 2.png', 'cat 10.png', 'Dog.png']
    """
    names = (*path.parent.parts, path.stem)
    letters = (re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name.casefold())) for name in names)
    split = (enumerate(re.split("([0-9]+)", name)) for name in letters)
    return [[int(piece) if place % 2 else piece for place, piece in pieces] for pieces in split]


def visible_children(folder: Path) -> list[Path]:
    """In natural order, without hidden and system files."""
    return sorted((path for path in _children(folder) if not _is_hidden(path)), key=natural_key)


def in_icloud(folder: Path) -> list[Path]:
    """The files that a Mac shows in this folder, though it keeps only a hidden note of each."""
    notes = (re.fullmatch(r"\.([^.].*)\.icloud", path.name) for path in _children(folder))
    return [folder / note[1] for note in notes if note and not _exists(folder / note[1])]


def locate(written: str, folder: Path) -> Path | None:
    """The file or folder, whichever slashes, letter case and form of accents its path was typed with."""
    if "\0" in written:
        return None
    if sys.platform == "win32":  # It finds a folder in spite of a space after its name, but not the files in it.
        written = re.sub(r" +(?=[\\/]|$)", "", written)
    if _exists(as_written := _joined(folder, written)):
        return as_written
    found, parts = _start(written, folder)
    for part in parts:
        if not _exists(found / part):
            same = [path for path in _children(found) if _folded(path.name) == _folded(part)]
            if not same:
                return None
            part = same[0].name
        found /= part
    return found


def own_yaml(name: str, folder: Path, kind: str, bundled: list[str]) -> Path:
    """The user's own look or layout, whose ending may be left off."""
    found = locate(name, folder) or locate(name + ".yaml", folder)
    if found is None or not found.is_file():
        known = f" Choose {', '.join(bundled)}, or give the path of your own."
        raise BookmakerError(f"there is no {kind} {quoted(name, 200)}.{did_you_mean(name, bundled) or known}")
    return found


def existing(written: str, folder: Path) -> Path:
    if found := locate(written, folder):
        return found
    hint = nearest_name(written, folder) or " Paths are relative to the spec."
    raise BookmakerError(f"there is no file {quoted(written, 200)}.{hint}")


@lru_cache(maxsize=4096)
def shown(path: Path, folder: Path) -> str:
    """What messages and the report call a file."""
    return printable((path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix())


def printable(name: str) -> str:
    """A name that is not valid Unicode could not be written to the report."""
    return os.fsencode(name).decode(errors="replace")


def is_glob(written: str) -> bool:
    return bool(re.search(r"[*?\[]", written))


def glob(pattern: str, folder: Path) -> list[Path]:
    """What matches, in natural order and in any letter case. `**` stands for any depth of folders."""
    start, parts = _start(pattern, folder)
    return sorted(dict.fromkeys(_matches(start, parts)), key=natural_key)


def glob_in_icloud(pattern: str, folder: Path) -> list[Path]:
    """What would match too, if it were downloaded."""
    start, (*above, name) = _start(pattern, folder)
    above, name = ([*above, name], "*") if name == "**" else (above, name)
    files = (path for parent in dict.fromkeys(_matches(start, (*above, "."))) for path in in_icloud(parent))
    return [path for path in files if fnmatch.fnmatchcase(_folded(path.name), _folded(name))]


def nearest_name(written: str, folder: Path) -> str:
    """A did-you-mean for a path that names nothing, or else why its file is not there."""
    parent, _, name = written.replace("\\", "/").rstrip("/").rpartition("/")
    found = locate(parent, folder) if parent else folder
    if found and _folded(name) in (_folded(path.name) for path in in_icloud(found)):
        return " It is still in iCloud: in the Finder, right-click it and choose Download Now."
    return did_you_mean(name, [path.name for path in _children(found)][:2000]) if found else ""


@lru_cache(maxsize=4096)
def _joined(folder: Path, written: str) -> Path:
    """The studio loads a spec at each edit, and a path that is used again has its text and its hash ready."""
    return folder / written


def _start(written: str, folder: Path) -> tuple[Path, tuple[str, ...]]:
    path = Path(os.path.expanduser(written.strip().replace("\\", "/").replace("\0", "")))  # noqa: PTH111 (never raises)
    return (Path(path.anchor), path.parts[1:]) if path.anchor else (folder, path.parts)


def _matches(start: Path, parts: tuple[str, ...]) -> Iterator[Path]:
    if not parts:
        yield start
    elif parts[0] == "**":
        yield from _matches(start, parts[1:] or ("*",))
        for child in visible_children(start):
            if child.is_dir() and not child.is_symlink():
                yield from _matches(child, parts)
    elif found := locate(parts[0], start):
        yield from _matches(found, parts[1:])
    else:
        for child in visible_children(start):
            if fnmatch.fnmatchcase(_folded(child.name), _folded(parts[0])):
                yield from _matches(child, parts[1:])


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (Path.exists raises for a name that is too long)


def _folded(name: str) -> str:
    # Nobody sees a space at the end of a name, and PowerShell turns a folder's closing \\" into a quotation mark.
    return unicodedata.normalize("NFC", name).casefold().strip(' "')


def _is_hidden(path: Path) -> bool:
    if path.name.startswith((".", "~$")) or path.name.lower() in _SYSTEM_NAMES:
        return True
    try:
        windows_flags = getattr(path.lstat(), "st_file_attributes", 0)
    except OSError:  # gone since it was listed, as an editor's temporary file soon is
        return True
    return bool(windows_flags & (stat.FILE_ATTRIBUTE_HIDDEN | stat.FILE_ATTRIBUTE_SYSTEM))
