"""The files in the book's folder that the page may choose from."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from bookmaker.spec.paths import visible_children
from bookmaker.spec.sources.folders import is_usable, usable_files
from bookmaker.studio.book.forms import FormField

# The folder may be someone's whole home.
_DEPTH, _MOST_LOOKED_AT = 3, 5_000


def files_for(field: FormField, spec_path: Path) -> list[str]:
    folder = spec_path.parent
    found = (path for path in islice(_walk(folder, _DEPTH), _MOST_LOOKED_AT) if path != spec_path)
    return [
        path.relative_to(folder).as_posix()
        for path in found
        if (field.takes_folders if path.is_dir() else not field.suffixes or path.suffix.lower() in field.suffixes)
    ]


def own_sources(folder: Path) -> dict[str, int]:
    """The entries that would list all the pictures and puzzles that are there already, and how many each gives."""
    children = visible_children(folder)
    inner = {child.name: len(usable_files(child)) for child in children if child.is_dir() and not child.is_symlink()}
    return {name: count for name, count in ({".": sum(map(is_usable, children))} | inner).items() if count}


def _walk(folder: Path, depth: int) -> Iterator[Path]:
    children = [child for child in visible_children(folder) if not child.is_symlink()]
    yield from children
    for child in children if depth > 1 else ():
        if child.is_dir():
            yield from _walk(child, depth - 1)
