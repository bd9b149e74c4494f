"""Jakub Wilk's `.nin`: the width and the height, then the rows and the columns with nothing between them."""

from __future__ import annotations

from bookmaker.formats.lines import counted, numbered
from bookmaker.formats.sizes import opening_numbers, take_sizes
from bookmaker.formats.typed import clue_text, from_lines
from bookmaker.puzzle import Puzzle


def recognises(text: str) -> bool:
    return opening_numbers(text)[:1] == [2]


def read(text: str) -> list[Puzzle]:
    (width, height), body = take_sizes(numbered(text), "the width and the height")
    clues = counted([line for line in body if not line.text.startswith("#")], height + width, "row and column")
    return [from_lines(clues[:height], clues[height:])]


def write(puzzle: Puzzle) -> str:
    return "\n".join([f"{puzzle.width} {puzzle.height}", *map(clue_text, puzzle.rows + puzzle.columns), ""])
