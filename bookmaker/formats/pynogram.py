"""pynogram's text and nonogrid's TOML. Here a comma or a line break ends a clue, and a space ends a run."""

from __future__ import annotations

import re
from functools import partial

from bookmaker.colours import from_rgb, parse_colour
from bookmaker.errors import BookmakerError
from bookmaker.formats.lines import Line, at_line, numbered
from bookmaker.formats.palette import Palette
from bookmaker.formats.typed import TYPED, from_lines, read_clue
from bookmaker.limits import MOST_CELLS_A_SIDE
from bookmaker.puzzle import Puzzle

SYNTAX = TYPED._replace(run=re.compile(r"([0-9]{1,6})((?:[^\W\d]\w*)?)"))
COLOUR = re.compile(r"""(?:^|["'])(\w++)\s*+=\s*+\(([^()]{1,99})\)""")
SIDE = re.compile(r"(rows|columns)\s*+[=:](.*)", re.I)


def recognises(text: str) -> bool:
    return bool(re.search(r"^[^\S\n]*+\[clues\]", text, re.I | re.M))


def read(text: str) -> list[Puzzle]:
    palette, section = Palette(), ""
    sides: dict[str, list[Line]] = {}
    clues: list[Line] = []
    for number, line in numbered(text):
        content = re.split(r"[#;]", line, maxsplit=1)[0].strip()
        if heading := re.fullmatch(r"\[(\w+)\]", content):
            section = heading[1].lower()
        elif section == "colors" and content:
            with at_line(number):
                palette.declared |= {name: _colour(code) for name, code in COLOUR.findall(line)}
        elif section == "clues":
            if side := SIDE.match(content):
                clues = sides[side[1].lower()] = []
                content = side[2]
            parts = content.split(",", MOST_CELLS_A_SIDE + 1)
            clues += [Line(number, part) for part in parts if part.strip("\"' \t")]
    if {*sides} != {"rows", "columns"}:
        raise BookmakerError("[clues] needs both 'rows =' and 'columns ='. Add the one that is missing.")
    return [from_lines(sides["rows"], sides["columns"], palette, read=partial(read_clue, syntax=SYNTAX))]


def _colour(code: str) -> str:
    parts = [part.strip() for part in code.split(",")]
    if len(parts) == 3 and all(part.isdecimal() and int(part) < 256 for part in parts):
        return from_rgb(*map(int, parts))
    return parse_colour(code)
