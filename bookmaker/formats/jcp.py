"""Cross+A's `.jcp`: the two sizes, then a line for each row and each column. A number is one byte, 48 more than it.

Each character of the text stands for one byte.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import dropwhile

from bookmaker.errors import BookmakerError, quoted
from bookmaker.formats.lines import Line, counted, numbered
from bookmaker.formats.typed import from_lines
from bookmaker.puzzle import Puzzle

_ZERO = ord("0")
_MOST = 255 - _ZERO
_SIZES = re.compile(r"[1-\xff]{2}")
_CLUE = re.compile(r"0?|[1-\xff]+")


def recognises(text: str) -> bool:
    lines = (line.strip(" \t\x1a") for line in re.split(r"[\r\n]", _before_the_comment(text)))
    sizes, *clues = [*filter(None, lines)] or [""]
    is_whole = bool(_SIZES.fullmatch(sizes)) and len(clues) == sum(_numbers(sizes))
    return is_whole and all(map(_CLUE.fullmatch, clues))


def read(text: str) -> list[Puzzle]:
    # Some of these bytes count as white space in Unicode, so only plain spaces are stripped.
    plain = (Line(at, part.strip(" \t")) for at, part in numbered(_before_the_comment(text), strip=False))
    sizes, *lines = [*dropwhile(lambda line: not line.text, plain)] or [Line(1, "")]
    if not _SIZES.fullmatch(sizes.text):
        raise BookmakerError("a Cross+A task starts with a line of two characters, its sizes.")
    first, second = _numbers(sizes.text)
    clues = counted([*map(_as_typed, lines)], first + second, "row and column")
    # One program puts the width first and another the height. Only the right one makes the totals agree.
    refusals = []
    for height in (second, first):
        try:
            return [from_lines(clues[:height], clues[height:])]
        except BookmakerError as error:
            refusals.append(error)
    raise min(refusals, key=lambda error: len(error.problems))


def write(puzzle: Puzzle) -> str:
    if max(puzzle.width, puzzle.height) > _MOST:
        raise BookmakerError(f"the jcp format holds at most {_MOST} cells a side. Use another, such as non.")
    clues = ([run.length for run in clue] or [0] for clue in (*puzzle.rows, *puzzle.columns))
    return "".join(f"{_characters(numbers)}\r\n" for numbers in ((puzzle.width, puzzle.height), *clues))


def _before_the_comment(text: str) -> str:
    return re.split(r"[\r\n]//", text, maxsplit=1)[0]


def _as_typed(line: Line) -> Line:
    if not _CLUE.fullmatch(line.text):
        raise BookmakerError(f"{quoted(line.text)} is not a clue as Cross+A writes one.", line=line.number)
    return Line(line.number, " ".join(map(str, _numbers(line.text))))


def _numbers(text: str) -> list[int]:
    return [ord(character) - _ZERO for character in text]


def _characters(numbers: Iterable[int]) -> str:
    return "".join(chr(_ZERO + number) for number in numbers)
