"""A picture drawn in characters: a line of text for each row, and a character for each cell."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from bookmaker.colours import BLACK
from bookmaker.errors import BookmakerError, quoted
from bookmaker.formats.assembly import TRIANGLES_REFUSED, Picture, from_picture
from bookmaker.formats.lines import Line, at_line, filled, numbered, single_spaced
from bookmaker.formats.palette import STANDARD_LETTERS, Palette
from bookmaker.puzzle import Puzzle, check_size

BACKGROUNDS = " ._0-·⬜□◻▫░○⚪"
INKS = "#Xx*1@%■█◼▪⬛▓●⚫"
TRIANGLES = "◢◣◤◥"
SQUARES = {
    "🟥": "#dd2e44",
    "🟧": "#f4900c",
    "🟨": "#fdcb58",
    "🟩": "#78b159",
    "🟦": "#55acee",
    "🟪": "#aa8ed6",
    "🟫": "#8b5a2b",
}
# Variation selectors are dropped; word processors turn three dots into an ellipsis, and spaces into hard ones.
AS_TYPED = str.maketrans({"\ufe0e": None, "\ufe0f": None, "…": "...", "\u00a0": " ", "\u3000": " "})


def puzzle_from_drawing(text: str, palette: Mapping[str, str] | None = None) -> Puzzle:
    """The puzzle whose answer is drawn in the text. Its problems count their lines from 1.

    >>> puzzle_from_drawing("#.#\\n###").answer
    ((1, 0, 1), (1, 1, 1))
    """
    if "\n" not in text.strip():
        text = text.replace("/", "\n")
    lines = numbered(text.translate(AS_TYPED), strip=False)
    if not filled(lines):
        raise BookmakerError("the grid is empty. Draw it with # for a filled cell and . for an empty one.")
    if set(BACKGROUNDS[1:]).isdisjoint(text) and "…" not in text:
        lines = _with_spaces_as_cells(lines)
    else:
        lines = [Line(number, "".join(row.split())) for number, row in filled(lines)]
    return from_symbols([(number, row) for number, row in lines], palette)


def _with_spaces_as_cells(lines: Sequence[Line]) -> list[Line]:
    """Editors trim trailing spaces, so short rows are padded. A row of spaces is a row, even at the border."""
    drawn = [place for place, line in enumerate(lines) if line.text]
    rows = single_spaced(lines[drawn[0] : drawn[-1] + 1])
    width = max(len(row.text) for row in rows)
    check_size(width, len(rows))
    if not any(" " in row.text for row in rows) and len(filled(rows)) == len(rows) and len(_marks(rows)) > 1:
        return rows  # a colour picture with no background, whose ragged rows are mistakes
    return [Line(number, row.ljust(width)) for number, row in rows]


def _marks(lines: Sequence[Line]) -> set[str]:
    return {symbol for line in lines for symbol in line.text}


def from_symbols(rows: Sequence[tuple[int, Sequence[str]]], palette: Mapping[str, str] | None = None) -> Puzzle:
    """The puzzle drawn by these rows, each a line number and a symbol for each cell."""
    first_line, first = rows[0]
    for place, (number, row) in enumerate(rows, 1):
        with at_line(number):
            check_size(len(row) or 1, len(rows))
            if len(row) != len(first):
                raise BookmakerError(
                    f"row {place} has {len(row)} cells, but the first has {len(first)}. Make them all the same length."
                )
    first_met = {symbol: number for number, row in reversed(rows) for symbol in row}
    colours = _colours(first_met, Palette(palette))
    cells = [[colours[symbol] for symbol in row] for _, row in rows]
    return from_picture(Picture(first_line, cells), order=(palette or {}).values())


def _colours(first_met: Mapping[str, int], palette: Palette) -> dict[str, str | None]:
    marks = [symbol for symbol in first_met if symbol in palette.declared or symbol not in [*BACKGROUNDS]]
    marks.sort(key=first_met.__getitem__)
    if not palette.declared and len(marks) == len(first_met) and sorted(map(str.lower, marks)) == ["o", "x"]:
        raise BookmakerError("either x or o could be the background. Write . for an empty cell.", line=1)
    colours: dict[str, str | None] = dict.fromkeys(first_met)
    for mark in marks:
        if mark in [*TRIANGLES]:
            raise BookmakerError(TRIANGLES_REFUSED, line=first_met[mark])
        alone = len(marks) == 1 < len(first_met) and not palette.declared and mark != "?"
        colours[mark] = SQUARES.get(mark) or (BLACK if alone else palette.find(mark))
        if colours[mark] is None and mark in [*INKS]:
            colours[mark] = BLACK
        if colours[mark] is None:
            raise BookmakerError(
                f"{quoted(mark)} is not a cell. Use # for a filled cell, . for an empty one, or a colour's letter.",
                line=first_met[mark],
            )
    return colours


def is_cell(symbol: str) -> bool:
    return _is_mark(symbol) or symbol.lower() in STANDARD_LETTERS


def _is_mark(symbol: str) -> bool:
    return len(symbol) == 1 and (symbol in BACKGROUNDS + INKS + TRIANGLES or symbol in SQUARES)


def recognises(text: str) -> bool:
    """Whether the text is plainly a drawing, even a ragged one, and not prose."""
    rows = ["".join(row.split()) for _, row in filled(numbered(text.translate(AS_TYPED)))]
    counts = Counter("".join(rows))
    marks = sum(count for symbol, count in counts.items() if _is_mark(symbol))
    cells = sum(count for symbol, count in counts.items() if is_cell(symbol))
    return len(rows) > 1 and cells > 0.9 * counts.total() and marks > 0.1 * counts.total()


def read(text: str) -> list[Puzzle]:
    return [puzzle_from_drawing(text)]


def write(puzzle: Puzzle) -> str:
    return "".join("".join(".#"[cell] for cell in row) + "\n" for row in puzzle.answer or ())
