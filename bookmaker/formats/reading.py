"""Read any puzzle file: by its content first, and by its extension second."""

from __future__ import annotations

import os
from pathlib import Path, PurePath

from bookmaker.errors import BookmakerError
from bookmaker.files import decode, read_bytes
from bookmaker.formats.registry import FORMATS
from bookmaker.puzzle import Puzzle


def load_puzzles(path: str | os.PathLike[str]) -> list[Puzzle]:
    """The puzzles in a file of any format that Bookmaker reads. Most files hold one."""
    return read_puzzles(read_bytes(Path(path)), os.fspath(path))


def read_puzzles(data: bytes, name: str) -> list[Puzzle]:
    """The puzzles in a file's content. `name` is for its extension and for messages."""
    text, suffix = decode(data), PurePath(name).suffix.lower()
    try:
        for each in [
            *(one for one in FORMATS if one.recognises(text)),
            *(one for one in FORMATS if suffix in one.suffixes),
        ]:
            return each.read(text)
        raise BookmakerError("this is not a puzzle file that Bookmaker knows.")
    except BookmakerError as error:
        raise error.at(name) from None


def is_clearly_a_puzzle(path: Path) -> bool:
    """Whether a file met in a folder is meant as a puzzle, even a damaged one."""
    return path.suffix.lower() == ".non" or any(each.recognises(decode(read_bytes(path))) for each in FORMATS)
