"""Read any puzzle file: by its content first, and by its extension second."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePath

from bookmaker.decoding import decode
from bookmaker.errors import BookmakerError
from bookmaker.files import read_bytes
from bookmaker.formats import jcp
from bookmaker.formats.registry import FORMATS, PUZZLE_SUFFIXES, Format
from bookmaker.formats.unsupported import CROSS_A_COLOUR_SUFFIXES, CROSS_A_SUFFIXES, known_advice, refusal
from bookmaker.limits import MOST_BYTES, MOST_MEGABYTES
from bookmaker.puzzle import Puzzle

# Most files with these extensions are not puzzles, so only their content can speak for them.
EVERYDAY_SUFFIXES = frozenset({".txt", ".csv", ".tsv", ".json", ".xml", ".toml", ".sav", ".url", ".gz"})
TELLING_CHARACTERS = 200_000  # a format shows itself within this much of a file
CREDIT_FIELDS = ("title", "author", "copyright")


def load_puzzles(path: str | os.PathLike[str], encoding: str = "") -> list[Puzzle]:
    """The puzzles in a file of any format that Bookmaker reads. Most files hold one.

    `encoding` is that of a file that is not Unicode, such as "windows-1252".
    """
    return read_puzzles(read_bytes(Path(path)), os.fspath(path), encoding)


def read_puzzles(data: bytes, name: str, encoding: str = "", *, unneeded: Collection[str] = ()) -> list[Puzzle]:
    """The puzzles in a file's content, at least one. `name` gives its extension, and is put in messages.

    Bytes that are in doubt may stand in a comment, or in an `unneeded` one of `CREDIT_FIELDS`, which is left empty.
    """
    try:
        return _decoded(_unpacked(data), PurePath(name.lower().removesuffix(".gz")).suffix, encoding, unneeded)
    except BookmakerError as error:
        raise error.at(name) from None


def is_clearly_a_puzzle(path: Path) -> bool:
    """Whether a file met in a folder is meant as a puzzle, even a damaged one."""
    if path.suffix.lower() not in PUZZLE_SUFFIXES:
        return False
    if PurePath(path.name.lower().removesuffix(".gz")).suffix in PUZZLE_SUFFIXES - EVERYDAY_SUFFIXES:
        return True
    try:
        text = _text(_unpacked(read_bytes(path)), errors="replace")
    except BookmakerError:
        return False
    return any(_recognises(each, text) for each in FORMATS)


def _decoded(data: bytes, suffix: str, encoding: str, unneeded: Collection[str]) -> list[Puzzle]:
    try:
        text = _text(data, encoding)
    except BookmakerError as error:
        undecoded = error
    else:
        return _read(text, data, suffix)
    if known_advice(data, suffix if b"\0" in data else ""):
        raise refusal(data, suffix)
    # The doubtful bytes are no part of the puzzles if these come out the same with a mark for each, and with nothing.
    with suppress(BookmakerError):
        marked, dropped = (_read(_text(data, encoding, errors=way), data, suffix) for way in ("replace", "ignore"))
        if [_without(one, unneeded) for one in marked] == [_without(one, unneeded) for one in dropped]:
            return [_without(one, [key for key in unneeded if "\ufffd" in getattr(one, key)]) for one in marked]
    raise undecoded


def _without(puzzle: Puzzle, credits: Collection[str]) -> Puzzle:
    kept = {key: "" if key in credits else getattr(puzzle, key) for key in CREDIT_FIELDS}
    return replace(puzzle, title=kept["title"], author=kept["author"], copyright=kept["copyright"])


def _read(text: str, data: bytes, suffix: str) -> list[Puzzle]:
    if not text.strip():
        raise BookmakerError("the file is empty. Save the puzzle again.")
    failures = []
    # Formats of bare numbers and marks can pass for each other, and only a whole reading tells them apart.
    for each in _candidates(text, suffix):
        try:
            if puzzles := each.reader.read(text):
                return puzzles
        except BookmakerError as error:
            failures.append((each, error))
    if not failures or _is_doubtful(failures[0][0], text, suffix):
        raise refusal(data, suffix)
    raise failures[0][1].at(None, 1)


def _candidates(text: str, suffix: str) -> Iterator[Format]:
    """The formats that recognise the text, with the extension's first. If none does, the extension's alone."""
    found = False
    for each in sorted(FORMATS, key=lambda each: suffix not in each.suffixes):
        if _recognises(each, text):
            found = True
            yield each
    if not found:
        yield from (each for each in FORMATS if suffix in each.suffixes)


def _is_doubtful(failed: Format, text: str, suffix: str) -> bool:
    """Whether the file may never have been in the format that failed, whose complaint would then mislead."""
    if suffix in CROSS_A_SUFFIXES:
        is_a_task = failed.name == "jcp" and len(text.partition("\n")[0].strip()) == 2
        return not is_a_task and failed.name not in ("non", "xml")
    return suffix in (".txt", *CROSS_A_COLOUR_SUFFIXES) and not _recognises(failed, text)


def _recognises(one: Format, text: str) -> bool:
    try:
        return one.reader.recognises(text[:TELLING_CHARACTERS])
    except BookmakerError:
        return False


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


def _text(data: bytes, encoding: str = "", *, errors: str = "strict") -> str:
    if re.match(rb"P4[\s#]", data):
        return data.decode("latin-1")  # a bitmap's bytes, one for one
    if jcp.recognises(as_bytes := data[:TELLING_CHARACTERS].decode("latin-1")):
        data = as_bytes.encode()
    declared = re.match(rb"""<\?xml[^>]{1,40}encoding=["']((?:iso-8859|windows|koi8)-\w{1,4})["']""", data, re.I)
    # DOS editors end a file with Ctrl-Z, and text copied from a chat or a forum may bring its code fence.
    text = decode(data, declared[1].decode() if declared else encoding, errors=errors).removesuffix("\x1a")
    return text[text.index("\n") :].rstrip().removesuffix("```") if re.match(r"```\w*\n", text) else text
