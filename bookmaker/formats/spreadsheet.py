"""A picture kept in a spreadsheet, a cell for a cell, and saved as CSV or pasted with tabs."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from bookmaker.colours import WHITE, parse_colour
from bookmaker.errors import BookmakerError
from bookmaker.formats.assembly import credited
from bookmaker.formats.grid import from_symbols, is_cell
from bookmaker.formats.lines import numbered
from bookmaker.limits import MOST_CELLS_A_SIDE
from bookmaker.puzzle import Puzzle

Row = tuple[int, list[str]]
SPELLINGS = {"true": "1", "false": "0", "white": ".", WHITE: ".", "#fff": "."}


def recognises(text: str) -> bool:
    rows = _rows(text.rpartition("\n")[0] if text.count("\n") > 2 else text)
    cells = [cell for _, row in _without_labels(rows) for cell in row if cell]
    known = sum(is_cell(cell) or bool(re.fullmatch(r"#[0-9a-f]{6}", cell)) for cell in cells)
    return sum(len(row) > 1 for _, row in rows) > 1 and known > 0.9 * len(cells)


def read(text: str) -> list[Puzzle]:
    rows, title = _rows(text), ""
    if rows and _is_title(rows[0][1]):
        title = rows.pop(0)[1][0]
    rows = _without_labels(rows)
    symbols = dict.fromkeys(cell for _, row in rows for cell in row)
    if not any(symbols):
        raise BookmakerError("the sheet's cells are empty: CSV keeps no shading. Type x in each filled cell.")
    # Where an empty cell is the background, programs may leave out those at the end of a row.
    width = max(len(row) for _, row in rows) if "" in symbols and not {"0", "."} & {*symbols} else 0
    padded = [(number, [cell or "." for cell in row] + ["."] * (width - len(row))) for number, row in rows]
    palette = {}
    for symbol in [*symbols][:MOST_CELLS_A_SIDE]:
        if len(symbol) > 1 and not symbol.isdecimal():
            with suppress(BookmakerError):  # named later, with its line
                palette[symbol] = parse_colour(symbol[:99])
    return [credited(from_symbols(padded, palette), title=title)]


def _rows(text: str) -> list[Row]:
    delimiter = max(",;\t|", key=text.count)
    rows: list[Row] = []
    for number, line in numbered(text, strip=False):
        if line and not line.lower().startswith("sep="):
            if line.count(delimiter) > 2 * MOST_CELLS_A_SIDE or len(rows) > 2 * MOST_CELLS_A_SIDE:
                raise BookmakerError(f"the sheet is over the limit of {MOST_CELLS_A_SIDE} cells a side.", line=number)
            try:
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            except csv.Error as error:
                raise BookmakerError(f"the CSV is damaged ({error}). Save it again.", line=number) from None
            rows.append((number, [_symbol(cell.strip()) for cell in cells]))
    return rows


def _symbol(cell: str) -> str:
    if number := re.fullmatch(r"([01])[.,]0+", cell):
        return number[1]
    return SPELLINGS.get(cell.lower(), cell.lower() if cell.startswith("#") else cell)


def _is_title(row: Sequence[str]) -> bool:
    if len(row[0]) < 2 or any(row[1:]):
        return False
    try:
        parse_colour(row[0][:99])
    except BookmakerError:
        return True
    return False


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
    return len(places) == len(labels) > 2 and all(one + 1 == other for one, other in pairwise(places))
