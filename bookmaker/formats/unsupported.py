"""What to tell someone whose file is in no format that Bookmaker reads."""

from __future__ import annotations

from bookmaker.errors import BookmakerError

# Cross+A's tasks and solutions. Only the layout of `.jcp` is known, and other programs use the same extensions.
CROSS_A_SUFFIXES = (".jcp", ".jcf")
CROSS_A_COLOUR_SUFFIXES = (".pbn", ".non")
HOW_TO_TYPE = "a text file, under a line 'rows' and a line 'columns'"
_NO_PUZZLE = "this is not a puzzle file. If it is a picture, 'bookmaker convert' makes a puzzle file from it."


def refusal(data: bytes, suffix: str) -> BookmakerError:
    advice = known_advice(data, suffix) or (
        f"this is in no format that Bookmaker knows. Draw the puzzle with #, or type its clues in {HOW_TO_TYPE}."
    )
    return BookmakerError(advice, code="not-a-puzzle" if advice == _NO_PUZZLE else "")


def known_advice(data: bytes, suffix: str) -> str | None:
    """For a kind of file that we know of."""
    if data.lstrip().startswith(b"{\\rtf"):
        return "this is rich text. Save it as plain text (in TextEdit: Format, Make Plain Text)."
    if data.startswith((b"%PDF", b"%!PS", b"8BPS")):
        return "a PDF, EPS or Photoshop file cannot be read. Export its picture as PNG, JPEG or SVG."
    if b"<html" in data[:1000].lower():
        return "this is a web page, not a puzzle file. Download the puzzle again."
    if suffix in CROSS_A_SUFFIXES + CROSS_A_COLOUR_SUFFIXES:
        lacks = {".non": "has no 'rows' line with clues under it, and ", ".pbn": "is not XML, and "}.get(suffix, "")
        return (
            f"this {lacks}looks like a Cross+A file of a kind whose layout is not published. To bring it over, export "
            f"its solution from Cross+A as a picture, which is taken cell for cell, or paste its clues into "
            f"{HOW_TO_TYPE}."
        )
    if suffix in (".xlsx", ".xls", ".ods", ".numbers"):
        return "a workbook cannot be read. Type x in each filled cell, and save the sheet as CSV."
    if suffix == ".cdr":
        return "CorelDRAW's own format is closed. Export the drawing from it as PNG or SVG."
    if b"\0" in data[:2000] and not data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return _NO_PUZZLE
    return None
