"""Mirek and Petr Olšák's `.g`: free text, a palette after `#d`, and two sections of clues between colons."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial

from bookmaker.colours import WHITE, from_rgb, grey, parse_colour, to_rgb
from bookmaker.errors import BookmakerError, quoted
from bookmaker.formats.assembly import TRIANGLES_REFUSED, TRIDDLER_REFUSED, credited, credits_of
from bookmaker.formats.lines import Line, at_line, filled, numbered
from bookmaker.formats.palette import Palette, letters_for
from bookmaker.formats.typed import Syntax, clue_text, from_lines, read_clue
from bookmaker.puzzle import BLACK_AND_WHITE, Puzzle

# Any character but a digit can be a colour's key.
SYNTAX = Syntax(separators=re.compile(r"[\s,]+"), run=re.compile(r"([0-9]{1,6})([^0-9]?)"))
# The character for display may be a space, so it is found by its place.
ENTRY = re.compile(r"\s*+(\S):.\s*+(\S++)(.*)")
CREDIT = re.compile(r"(title|author|copyright): (.*)", re.I)
# Where the X Window System's rgb.txt differs from CSS, and how bright its shades red1 to red4 and the like are.
X11_COLOURS = {"green": "#00ff00", "gray": "#bebebe", "grey": "#bebebe", "purple": "#a020f0", "maroon": "#b03060"}
X11_SHADES = {"1": 1, "2": 0.933, "3": 0.804, "4": 0.545}


def recognises(text: str) -> bool:
    return len(re.findall(r"^:.*+\s++[0-9]", text, re.M)) > 1 or bool(re.search(r"^: ?rows\b", text, re.M))


def read(text: str) -> list[Puzzle]:
    lines = numbered(text, strip=False)
    marks = [place for place, line in enumerate(lines) if line.text.startswith(":")]
    if len(marks) < 2:
        raise BookmakerError("the rows and the columns must each follow a line that starts with a colon. Add those.")
    first, second, end = [*marks, len(lines)][:3]
    palette = _palette(lines[:first])
    rows, columns = lines[first + 1 : second], lines[second + 1 : end]
    puzzle = from_lines(rows, columns, palette, read=partial(read_clue, syntax=SYNTAX))
    credits = (CREDIT.match(line.text) for line in lines[:first])
    return [credited(puzzle, **{match[1].casefold(): match[2] for match in credits if match and match[1].isascii()})]


def _palette(preamble: Sequence[Line]) -> Palette:
    palette, background, declaring = Palette(), WHITE, False
    for line in filled(preamble):
        with at_line(line.number):
            if line.text.startswith(("#t", "#T")):
                raise BookmakerError(TRIDDLER_REFUSED)
            if line.text.startswith("#"):
                declaring = declaring or line.text.startswith(("#d", "#D"))
            elif declaring:
                key, colour = _entry(line.text)
                if key == "0":
                    background = colour
                else:
                    palette.declared["" if key == "1" else key] = colour
    palette.move_to_white_paper(background)
    return palette


def _entry(text: str) -> tuple[str, str]:
    if not (match := ENTRY.match(text)):
        raise BookmakerError(f"{quoted(text.strip())} is not a colour's entry. Write one such as r:r #cc0000.")
    key, name, comment = match.groups()
    if "/" in name or "\\" in name or comment.lstrip().startswith(("<", ">")):
        raise BookmakerError(TRIANGLES_REFUSED)
    return key, _x11_colour(name[:99].lower())


def _x11_colour(name: str) -> str:
    """
    >>> _x11_colour("green"), _x11_colour("red4"), _x11_colour("gray40")
    ('#00ff00', '#8b0000', '#666666')
    """
    if level := re.fullmatch(r"gr[ae]y([0-9]{1,2}|100)", name):
        return grey(1 - int(level[1]) / 100)
    if shade := re.fullmatch(r"([a-z]*[g-z][a-z]*)([1-4])", name):
        return from_rgb(*(round(part * X11_SHADES[shade[2]]) for part in to_rgb(_x11_colour(shade[1]))))
    return X11_COLOURS.get(name) or parse_colour(name)


def write(puzzle: Puzzle) -> str:
    lines = [f"{key.title()}: {text}" for key, text in credits_of(puzzle).items()]
    letters = [""]
    if puzzle.colors != BLACK_AND_WHITE:
        letters = letters_for(puzzle.colors)
        entries = (f"  {letter}:{letter}  {ink}" for letter, ink in zip(letters, puzzle.colors, strict=True))
        lines += ["#d", f"  0:.  {WHITE}", *entries]
    for side, clues in (("rows", puzzle.rows), ("columns", puzzle.columns)):
        lines += [f": {side}", *(clue_text(clue, letters, empty="") for clue in clues)]
    return "\n".join([*lines, ": end", ""])
