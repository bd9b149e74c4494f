"""Gnonograms' `.gno`: sections under headings in brackets, known by their first three letters."""

from __future__ import annotations

import re
from collections.abc import Sequence

from bookmaker.colours import BLACK
from bookmaker.errors import BookmakerError
from bookmaker.formats.assembly import Picture, credited, from_picture
from bookmaker.formats.lines import Line, counted, filled, numbered, single_spaced
from bookmaker.formats.sizes import take_sizes
from bookmaker.formats.typed import from_lines, words
from bookmaker.puzzle import Puzzle

CELLS = {"1": None, "2": BLACK}


def recognises(text: str) -> bool:
    return bool(re.search(r"^[^\S\n]*+\[dimensions\]", text, re.I | re.M))


def read(text: str) -> list[Puzzle]:
    sections: dict[str, list[Line]] = {}
    body: list[Line] = []
    for line in single_spaced(numbered(text)):
        if line.text.startswith("["):
            body = sections[line.text[1:].strip()[:3].lower()] = []
        else:
            body.append(line)
    (height, width), _ = take_sizes(sections.get("dim", []), "[Dimensions], the height and the width")
    picture = _picture(filled(sections.get("sol", [])))
    if "row" in sections and "col" in sections:
        rows, columns = counted(sections["row"], height, "row"), counted(sections["col"], width, "column")
        puzzle = from_lines(rows, columns, picture=picture)
    elif picture:
        puzzle = from_picture(picture)
    else:
        raise BookmakerError("the file has neither both sets of clues nor a whole solution. Save it again with them.")
    title, author, *_ = [*(line.text for line in sections.get("des", [])), "", ""]
    licence = " ".join(line.text for line in sections.get("lic", []))
    return [credited(puzzle, title=title, author=author, licence=licence)]


def _picture(lines: Sequence[Line]) -> Picture | None:
    """None for a solution with cells that are not settled."""
    rows = [words(line) for line in lines]
    if not rows or not all(cell in CELLS for row in rows for cell in row):
        return None
    return Picture(lines[0].number, [[CELLS[cell] for cell in row] for row in rows])
