"""The rows of a text file, a CSV or each sheet of a workbook, with their cells as a person sees them."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from bookmaker.errors import BookmakerError
from bookmaker.limits import MOST_PUZZLES

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods, and .xls
_MOST_LINES = 4 * MOST_PUZZLES
_MOST_CELLS = 2_000_000
_MOST_UNPACKED = 100 * 1024 * 1024
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})([0-9]{1,7})"[^<>/]*>')
_BULLET = re.compile(r"^(\d{1,3}[.)]|[-–•*·])(\s+(?=\S)|$)")
_NO_ROW = re.compile(r"(sep=|```|# ).*|:?-{3,}:?")  # Excel's hint, and Markdown's fences, titles and rules
_END = "\uffff"


class Row(NamedTuple):
    line: int
    cells: list[str]
    follows_a_gap: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def visible(text: str) -> str:
    """Without what web pages and chats put unseen between letters, such as zero-width spaces and direction marks."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", "".join(sign for sign in text if unicodedata.category(sign) != "Cf"))


def rows_of_text(text: str, delimiter: str) -> list[Row]:
    _check_size(text.count("\n"), text.count(delimiter))
    # The reader lets an open quotation run to the end of the file, so a last line is added to see whether one does.
    reader = csv.reader(io.StringIO(f"{visible(text)}\n{_END}"), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise BookmakerError("this is no word or name. Put one on each line.", line=line) from None
    line, last = rows.pop()
    if last != [_END]:
        raise BookmakerError('a quotation mark (") is opened here and never closed. Close or remove it.', line=line)
    return _tidied(rows)


def sheets_of(data: bytes) -> dict[str, list[Row]]:
    """The sheets that are shown and hold anything, by name."""
    import python_calamine as calamine

    sheets = {}
    try:
        _check_workbook(data)
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        for each in workbook.sheets_metadata:
            if each.visible == calamine.SheetVisibleEnum.Visible and each.typ == calamine.SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(each.name, load_merged_cells=False)
                _check_size(sheet.total_height, sheet.total_height * sheet.total_width)
                rows = enumerate(sheet.to_python(skip_empty_area=False), 1)
                sheets[each.name] = _tidied((line, map(_as_shown, cells)) for line, cells in rows)
    except calamine.PasswordError:
        raise BookmakerError("the workbook has a password. Save a copy without it.") from None
    except (calamine.CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise BookmakerError(
            "this is no workbook that can be read. Save or export the list as Excel (.xlsx), CSV or plain text."
        ) from None
    return {name: rows for name, rows in sheets.items() if rows}


def _check_workbook(data: bytes) -> None:
    """A sheet is loaded as a full rectangle, so one stray cell far away could take all the memory there is."""
    if not data.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
            raise _too_large()
        for name in archive.namelist():
            if name.startswith("xl/worksheets/") and (cells := _FILLED_CELL.findall(archive.read(name))):
                height = max(int(row) for _, row in cells)
                letters = max((letters for letters, _ in cells), key=lambda letters: (len(letters), letters))
                _check_size(height, height * sum((code - 64) * 26**at for at, code in enumerate(letters[::-1])))


def _check_size(lines: int, cells: int) -> None:
    if lines > _MOST_LINES or cells > _MOST_CELLS:
        raise _too_large()


def _too_large() -> BookmakerError:
    limit = f"{_MOST_LINES:,} lines or {_MOST_CELLS:,} cells"
    return BookmakerError(f"the list is over the limit of {limit}. Copy the column of names to a file of its own.")


def _as_shown(value: object) -> str:
    return visible(str(int(value) if isinstance(value, float) and value.is_integer() else value))


def _tidied(rows: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    """Without empty rows, remarks, bullets and spare spaces. A cell keeps its line breaks."""
    kept: list[Row] = []
    gap = False
    for line, cells in rows:
        texts = ["\n".join(" ".join(part.split()) for part in cell.strip().splitlines()) for cell in cells]
        row = Row(line, [_BULLET.sub("", text) for text in texts], gap and bool(kept))
        gap = not row.filled
        if not gap and not _NO_ROW.fullmatch(row.filled[0]):
            kept.append(row)
    return kept
