"""The files that puzz.link saves: a table with the clues above and left of the player's cells."""

from __future__ import annotations

from collections.abc import Iterable

from bookmaker.errors import BookmakerError
from bookmaker.formats.lines import Line, filled, numbered, side
from bookmaker.formats.puzzlink import slots
from bookmaker.formats.typed import from_lines, words
from bookmaker.puzzle import Puzzle


def recognises(text: str) -> bool:
    return text.lstrip()[:6].lower() == "pzprv3"


def read(text: str) -> list[Puzzle]:
    lines = filled(numbered(text))
    if lines and "/" in lines[0].text:
        lines = [Line(lines[0].number, part.text) for part in numbered(lines[0].text.replace("/", "\n"))]
    if len(lines) < 4 or lines[1].text.lower() != "nonogram":
        raise BookmakerError("this is another kind of puzzle. Save a nonogram from puzz.link.")
    height, width = (side(line.text, line.number) for line in lines[2:4])
    above, left = slots(height), slots(width)
    table = [(line.number, words(line)) for line in lines[4 : 4 + above + height]]
    if len(table) != above + height or any(len(cells) != left + width for _, cells in table):
        message = f"the table needs {above + height} lines of {left + width} cells. Save the puzzle again."
        raise BookmakerError(message, line=lines[3].number)
    rows = [_clue(number, cells[:left]) for number, cells in table[above:]]
    columns = [_clue(table[0][0], (cells[left + x] for _, cells in table[:above])) for x in range(width)]
    return [from_lines(rows, columns)]


def _clue(line: int, cells: Iterable[str]) -> Line:
    # A c marks a number that the player has ticked off.
    return Line(line, " ".join(cell.removeprefix("c") for cell in cells if cell != "."))
