"""`.mk`: the height and the width, the rows, a lone `#`, and the columns."""

from __future__ import annotations

import re

from bookmaker.errors import BookmakerError
from bookmaker.formats.lines import counted, numbered
from bookmaker.formats.sizes import opening_numbers, take_sizes
from bookmaker.formats.typed import clue_text, from_lines
from bookmaker.puzzle import Puzzle


def recognises(text: str) -> bool:
    return opening_numbers(text)[:1] == [2] and bool(re.search(r"[0-9]\s++#[^\S\n]*+\n", text))


def read(text: str) -> list[Puzzle]:
    (height, width), body = take_sizes(numbered(text), "the height and the width")
    divider = next((place for place, line in enumerate(body) if line.text == "#"), None)
    if divider is None:
        raise BookmakerError("nothing divides the rows from the columns. Put a line with only # between them.")
    return [from_lines(counted(body[:divider], height, "row"), counted(body[divider + 1 :], width, "column"))]


def write(puzzle: Puzzle) -> str:
    size = f"{puzzle.height} {puzzle.width}"
    return "\n".join([size, *map(clue_text, puzzle.rows), "#", *map(clue_text, puzzle.columns), ""])
