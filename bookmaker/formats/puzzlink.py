"""puzz.link addresses. Each line has a slot for every two cells, filled from the grid outwards, columns first."""

from __future__ import annotations

import re
from itertools import groupby

from bookmaker.errors import BookmakerError, quoted
from bookmaker.formats.assembly import each
from bookmaker.formats.lines import Line, at_line, check_puzzle_count, filled, numbered, side
from bookmaker.formats.typed import from_lines
from bookmaker.puzzle import Puzzle

ADDRESS = re.compile(r"\?nonogram(?:_edit|_play)?/(?:[a-z][^/\s]*+/)?([0-9]++)/([0-9]++)(?:/([^/\s&]*+))?", re.I)
SLOT = re.compile(r"-[0-9a-f]{2}|.")
SKIPS = "ghijklmnopqrstuvwxyz"  # 1 to 20 unused slots
SHORTCUT = "[internetshortcut]"  # what Windows makes of an address that is dragged to a folder


def recognises(text: str) -> bool:
    return all("?nonogram" in line.text.lower() and " " not in line.text for line in _addresses(text) or [Line(1, "")])


def _addresses(text: str) -> list[Line]:
    lines = filled(numbered(text))
    if lines and lines[0].text.lower() == SHORTCUT:
        return [line for line in lines if line.text.upper().startswith("URL=")]
    return lines


def read(text: str) -> list[Puzzle]:
    lines = _addresses(text) or [Line(1, "")]
    check_puzzle_count(len(lines))
    return each(_puzzle, lines)


def _puzzle(line: Line) -> Puzzle:
    with at_line(line.number):
        if not (match := ADDRESS.search(line.text)):
            raise BookmakerError(f"{quoted(line.text)} is not the address of a nonogram. Copy it again from puzz.link.")
        width, height = side(match[1]), side(match[2])
        clues = [Line(line.number, " ".join(map(str, clue))) for clue in _clues(match[3] or "", width, height)]
        return from_lines(clues[width:], clues[:width])


def slots(cells: int) -> int:
    """The most runs that a line can hold."""
    return (cells + 1) // 2


def _clues(data: str, width: int, height: int) -> list[list[int]]:
    clues: list[list[int]] = [[] for _ in range(width + height)]
    first_row_slot = width * slots(height)
    slot, end = 0, first_row_slot + height * slots(width)
    for code in (match[0] for match in SLOT.finditer(data.lower())):
        if slot >= end:
            break
        if code in SKIPS:
            slot += SKIPS.index(code) + 1
        elif re.fullmatch(r"-?[0-9a-f]+", code):
            line = slot // slots(height) if slot < first_row_slot else width + (slot - first_row_slot) // slots(width)
            clues[line].insert(0, int(code.removeprefix("-"), 16))
            slot += 1
        elif code == ".":
            raise BookmakerError("this puzzle has hidden numbers, which Bookmaker cannot print. Fill them in.")
        else:
            raise BookmakerError(f"{quoted(code)} does not belong in the address. Copy it again from puzz.link.")
    return clues


def write(puzzle: Puzzle) -> str:
    lengths: list[int] = []
    for clues, cells in ((puzzle.columns, puzzle.height), (puzzle.rows, puzzle.width)):
        for clue in clues:
            lengths += [run.length for run in reversed(clue)] + [0] * (slots(cells) - len(clue))
    codes = []
    for length, group in groupby(lengths):
        count = len([*group])
        if length:
            codes.append((f"{length:x}" if length < 16 else f"-{length:x}") * count)
        else:
            codes.append(SKIPS[-1] * ((count - 1) // len(SKIPS)) + SKIPS[(count - 1) % len(SKIPS)])
    return f"https://puzz.link/p?nonogram/{puzzle.width}/{puzzle.height}/{''.join(codes)}\n"
