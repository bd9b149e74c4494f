"""`.cwd`: the height and the width on a line each, the rows, a blank line, and the columns."""

from __future__ import annotations

from bookmaker.formats.lines import counted, filled, numbered
from bookmaker.formats.sizes import opening_numbers, take_sizes
from bookmaker.formats.typed import clue_text, from_lines
from bookmaker.puzzle import Puzzle


def recognises(text: str) -> bool:
    return opening_numbers(text) == [1, 1]


def read(text: str) -> list[Puzzle]:
    (height, width), body = take_sizes(numbered(text), "the height and the width")
    if len(filled(body)) != height + width and not filled(body[height : height + 1]):
        del body[height : height + 1]  # the divider, found by its place, as other blank lines are empty clues
    clues = counted(body, height + width, "row and column")
    return [from_lines(clues[:height], clues[height:])]


def write(puzzle: Puzzle) -> str:
    size = str(puzzle.height), str(puzzle.width)
    return "\n".join([*size, *map(clue_text, puzzle.rows), "", *map(clue_text, puzzle.columns), ""])
