"""A file's lines with their numbers, and the counting that tells an empty clue from a blank spacer."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bookmaker.errors import BookmakerError, quoted
from bookmaker.limits import MOST_CELLS_A_SIDE, MOST_PUZZLES

# Both are several times what the largest puzzle needs.
MOST_LINES, MOST_CHARACTERS = 50_000, 2_000_000


class Line(NamedTuple):
    number: int
    text: str


def numbered(text: str, first: int = 1, *, strip: bool = True) -> list[Line]:
    """The lines of one puzzle's text."""
    if len(text) > MOST_CHARACTERS or text.count("\n") > MOST_LINES:
        raise BookmakerError(
            f"the text is over the limit of {MOST_LINES:,} lines or {MOST_CHARACTERS:,} characters. Split it up."
        )
    parts = text.removesuffix("\n").split("\n")
    return [Line(number, part.strip() if strip else part) for number, part in enumerate(parts, first)]


def filled(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.text.strip()]


def trimmed(lines: Sequence[Line]) -> list[Line]:
    """Without the blank lines at either end."""
    kept = [place for place, line in enumerate(lines) if line.text.strip()]
    return list(lines[kept[0] : kept[-1] + 1]) if kept else []


def single_spaced(lines: Sequence[Line]) -> list[Line]:
    """Undo the blank line that mail and word processors put after every line."""
    body = trimmed(lines)
    return body[::2] if len(body) > 3 and not filled(body[1::2]) else list(lines)


def counted(lines: Sequence[Line], count: int, what: str) -> list[Line]:
    """Exactly `count` clue lines. Some programs skip blank lines, and others mean an empty clue by one.

    >>> [line.text for line in counted(numbered("2\\n\\n3\\n\\n"), 3, "row")]
    ['2', '', '3']
    """
    written = filled(lines)
    if len(written) == count:
        return written
    if len(lines) >= count and not filled(lines[count:]):
        return list(lines[:count])
    if len(trimmed(lines)) == count:
        return trimmed(lines)
    raise BookmakerError(
        f"the size calls for {count} {what} clues, but there are {len(written)}. "
        "Give each its own line, with 0 for an empty one.",
        line=lines[0].number if lines else None,
        code="clue-count",
    )


def side(text: str, line: int | None = None) -> int:
    """A width or a height."""
    if not re.fullmatch(r"[0-9]{1,12}", text) or not int(text):
        raise BookmakerError(f"{quoted(text)} is not a size. Write a number of cells, such as 20.", line=line)
    if int(text) > MOST_CELLS_A_SIDE:
        raise BookmakerError(f"{text} is over the limit of {MOST_CELLS_A_SIDE} cells a side.", line=line)
    return int(text)


def check_run_count(count: int, line: int | None = None) -> None:
    if count > MOST_CELLS_A_SIDE:
        raise BookmakerError(f"the clue is over the limit of {MOST_CELLS_A_SIDE} cells a side.", line=line)


def check_puzzle_count(count: int) -> None:
    if count > MOST_PUZZLES:
        raise BookmakerError(f"the file holds more than the limit of {MOST_PUZZLES:,} puzzles. Split it up.")


@contextmanager
def at_line(number: int | None) -> Iterator[None]:
    """Give this line to the problems raised inside that have none."""
    try:
        yield
    except BookmakerError as error:
        raise error.at(None, number) from None
