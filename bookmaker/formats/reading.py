"""Read any puzzle file: by its content first, and by its extension second."""

from __future__ import annotations

import io
import os
import re
from contextlib import suppress
from pathlib import Path, PurePath

from bookmaker.errors import BookmakerError
from bookmaker.files import decode, read_bytes
from bookmaker.formats.registry import CREDITS, FORMATS, PUZZLE_SUFFIXES, Format
from bookmaker.formats.strangers import CROSS_A_COLOUR_SUFFIXES, CROSS_A_SUFFIXES, advice
from bookmaker.limits import MOST_BYTES, MOST_MEGABYTES
from bookmaker.puzzle import Puzzle

# Most files with these extensions are not puzzles, so only their content can speak for them.
EVERYDAY_SUFFIXES = frozenset({".txt", ".csv", ".tsv", ".json", ".xml", ".toml", ".sav", ".url", ".gz"})
TELLING_CHARACTERS = 30_000  # a format shows itself within this much of a file


def load_puzzles(path: str | os.PathLike[str]) -> list[Puzzle]:
    """The puzzles in a file of any format that Bookmaker reads. Most files hold one."""
    return read_puzzles(read_bytes(Path(path)), os.fspath(path))


def read_puzzles(data: bytes, name: str) -> list[Puzzle]:
    """The puzzles in a file's content, at least one. `name` gives its extension, and is put in messages."""
    try:
        return _read(_unpacked(data), PurePath(name.lower().removesuffix(".gz")).suffix)
    except BookmakerError as error:
        raise error.at(name) from None


def is_clearly_a_puzzle(path: Path) -> bool:
    """Whether a file met in a folder is meant as a puzzle, even a damaged one."""
    if path.suffix.lower() not in PUZZLE_SUFFIXES:
        return False
    if PurePath(path.name.lower().removesuffix(".gz")).suffix in PUZZLE_SUFFIXES - EVERYDAY_SUFFIXES:
        return True
    try:
        return bool(_recognising(_text(_unpacked(read_bytes(path)))))
    except BookmakerError:
        return False


def _read(data: bytes, suffix: str) -> list[Puzzle]:
    text = _text(data)
    if not text.strip():
        raise BookmakerError("the file is empty. Save the puzzle again.")
    recognising = sorted(_recognising(text), key=lambda each: suffix not in each.suffixes)
    by_name = [each for each in FORMATS if suffix in each.suffixes]
    errors = []
    # Formats of bare numbers and marks can pass for each other, and only a whole reading tells them apart.
    for each in recognising or by_name:
        try:
            if puzzles := each.reader.read(text):
                return puzzles
        except BookmakerError as error:
            errors.append(error)
    doubtful = suffix in (".txt", *CROSS_A_SUFFIXES, *CROSS_A_COLOUR_SUFFIXES) and not recognising
    if suffix in CROSS_A_SUFFIXES and recognising and CREDITS not in recognising[0].holds:
        doubtful = True
    raise BookmakerError(advice(data, suffix)) if doubtful or not errors else errors[0].at(None, 1)


def _recognising(text: str) -> list[Format]:
    found = []
    for each in FORMATS:
        with suppress(BookmakerError):
            if each.reader.recognises(text[:TELLING_CHARACTERS]):
                found.append(each)
    return found


def _unpacked(data: bytes) -> bytes:
    if data.startswith(b"\x1f\x8b"):
        import gzip
        import zlib

        try:
            with gzip.open(io.BytesIO(data)) as file:
                data = file.read(MOST_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise BookmakerError("the compressed file is damaged. Get it again.") from None
    if len(data) > MOST_BYTES:
        raise BookmakerError(f"the content is over the limit of {MOST_MEGABYTES} MB. Split it up.")
    return data


def _text(data: bytes) -> str:
    if re.match(rb"P4[\s#]", data):
        return data.decode("latin-1")  # a bitmap's bytes, one for one
    if declared := re.match(rb"""<\?xml[^>]{1,40}encoding=["']((?:iso-8859|windows|koi8)-\w{1,4})["']""", data, re.I):
        try:
            data.decode()
        except UnicodeDecodeError:
            with suppress(LookupError):
                data = data.decode(declared[1].decode(), errors="replace").encode()
    # DOS editors end a file with Ctrl-Z.
    return decode(data).removesuffix("\x1a")
