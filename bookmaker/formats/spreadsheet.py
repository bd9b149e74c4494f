"""A picture kept in a spreadsheet, a cell for a cell, and saved as CSV or pasted with tabs."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from bookmaker.colours import WHITE, parse_colour
from bookmaker.errors import BookmakerError
from bookmaker.formats.assembly import credited
from bookmaker.formats.grid import from_symbols, is_cell
from bookmaker.formats.lines import numbered
from bookmaker.limits import MOST_CELLS_A_SIDE, MOST_COLOURS
from bookmaker.puzzle import Puzzle

Row = tuple[int, list[str]]
MOST_SYMBOLS = 3 * MOST_COLOURS  # a colour may be spelt in several ways
SPELLINGS = {"true": "1", "false": "0", "white": ".", WHITE: ".", "#fff": "."}


def recognises(text: str) -> bool:
    _, rows = _sheet(text.rpartition("\n")[0] if text.count("\n") > 2 else text)  # the last line may be cut short
    counts = Counter(cell for _, row in rows for cell in row if cell)
    known = sum(count for cell, count in counts.most_common(MOST_SYMBOLS) if is_cell(cell) or _colour(cell))
    return sum(len(row) > 2 for _, row in rows) > 1 and known > 0.9 * counts.total()


def read(text: str) -> list[Puzzle]:
    title, rows = _sheet(text)
    symbols = dict.fromkeys(cell for _, row in rows for cell in row)
    if not any(symbols):
        raise BookmakerError("the sheet has no filled cells, and CSV keeps no shading. Type x in each filled cell.")
    # Where an empty cell is the background, programs may leave out those at the end of a row.
    width = max(len(row) for _, row in rows) if "" in symbols and not _spells_background(rows) else 0
    padded = [(number, [cell or "." for cell in row] + ["."] * (width - len(row))) for number, row in rows]
    # A word that is no colour is reported with its line when the cells are read.
    palette = {symbol: colour for symbol in [*symbols][:MOST_SYMBOLS] if (colour := _colour(symbol))}
    return [credited(from_symbols(padded, palette), title=title)]


def _sheet(text: str) -> tuple[str, list[Row]]:
    """The title above the picture, and the picture's rows."""
    rows, titles = _rows(text), []
    while rows and _is_title(rows[0][1]):
        titles.append(rows.pop(0)[1][0])
    if titles and rows and not any(rows[0][1]):
        del rows[0]
    rows = _without_labels(rows)
    if _spells_background(rows):
        # Then cells with nothing in them lie around the picture, and are no part of it.
        rows = [(number, row) for number, row in rows if any(row)]
        used = [place for _, row in rows for place, cell in enumerate(row) if cell]
        left, right = min(used), max(used) + 1
        rows = [(number, row[left:right]) for number, row in rows]
    return "".join(titles[:1]), rows


def _spells_background(rows: Sequence[Row]) -> bool:
    return any("0" in row or "." in row for _, row in rows)


def _rows(text: str) -> list[Row]:
    delimiter = max(",;\t|", key=text.count)
    rows: list[Row] = []
    for number, line in numbered(text, strip=False):
        if line.strip(" ") and not line.lower().startswith("sep="):
            if line.count(delimiter) > 2 * MOST_CELLS_A_SIDE or len(rows) > 2 * MOST_CELLS_A_SIDE:
                raise BookmakerError(f"the sheet is over the limit of {MOST_CELLS_A_SIDE} cells a side.", line=number)
            try:
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            except csv.Error as error:
                raise BookmakerError(f"the CSV is damaged ({error}). Save it again.", line=number) from None
            rows.append((number, [_symbol(cell.strip()) for cell in cells]))
    return rows


def _symbol(cell: str) -> str:
    if number := re.fullmatch(r"([01])([.,]0++)?(E\+00)?", cell):
        return number[1]
    return SPELLINGS.get(cell.lower(), cell.lower() if cell.startswith("#") else cell)


def _colour(symbol: str) -> str | None:
    with suppress(BookmakerError):
        return parse_colour(symbol[:99]) if len(symbol) > 2 and not symbol.isdecimal() else None
    return None


def _is_title(row: Sequence[str]) -> bool:
    return len(row[0]) > 2 and not any(row[1:]) and not row[0].isdecimal() and not _colour(row[0])


def _without_labels(rows: list[Row]) -> list[Row]:
    """Without a first row or column that counts 1, 2, 3 or A, B, C."""
    if rows and _counts(rows[0][1]):
        rows = rows[1:]
    if _counts([row[0] for _, row in rows]):
        rows = [(number, row[1:]) for number, row in rows]
    return rows


def _counts(cells: Sequence[str]) -> bool:
    labels = cells[1:27] if cells and not cells[0] else cells[:26]
    short = [label for label in labels if re.fullmatch(r"\w|[0-9]{2}", label)]
    places = [ord(label) if len(label) == 1 else ord("0") + int(label) for label in short]
    if len(labels) < 5 and "".join(labels).islower():
        return False  # a to d are colours too
    return len(places) == len(labels) > 2 and all(one + 1 == other for one, other in pairwise(places))
