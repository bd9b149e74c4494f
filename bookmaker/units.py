"""Lengths. Everything is held in points, 72 to the inch."""

from __future__ import annotations

import re
from typing import NamedTuple

from bookmaker.errors import BookmakerError, did_you_mean, quoted

INCH = 72.0
MM = INCH / 25.4

_UNITS = {"pt": 1.0, "mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "″": INCH, "”": INCH}
_NUMBER = r"(\d{1,5}(?:[.,]\d{1,8})?|[.,]\d{1,8})"
_UNIT = "(" + "|".join(_UNITS) + ")"
_NAMED_PAGES = {
    "letter": "8.5x11in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
}
_LEAST_PAGE, _MOST_PAGE = 3 * INCH, 48 * INCH


class PageSize(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        """
        >>> str(parse_page("letter")), str(parse_page("A4"))
        ('8.5x11in', '210x297mm')
        """
        metric = all(abs(side / MM - round(side / MM)) < 0.01 for side in self)
        unit = "mm" if metric else "in"
        return "x".join(f"{round(side / _UNITS[unit], 3):g}" for side in self) + unit

    def is_close_to(self, other: PageSize) -> bool:
        """Near enough to be one trim, as A4 in millimetres is to 8.27x11.69in."""
        return abs(self.width - other.width) < 0.5 and abs(self.height - other.height) < 0.5


def parse_length(text: str) -> float:
    """
    >>> parse_length("0,5 in"), parse_length("0")
    (36.0, 0.0)
    """
    match = re.fullmatch(f"{_NUMBER}{_UNIT}?", _squeezed(text))
    if not match or (not match[2] and _number(match[1])):
        raise BookmakerError(f"{quoted(text)} is not a length. Give a number and a unit, as in 0.75in, 12mm or 9pt.")
    return _number(match[1]) * _UNITS.get(match[2], 0)


def parse_page(text: str) -> PageSize:
    """
    >>> parse_page("8,5 × 11 in")
    PageSize(width=612.0, height=792.0)
    """
    word = _squeezed(text).removeprefix("din").removeprefix("us").lstrip("-")
    if word.endswith("landscape"):
        return PageSize(*sorted(parse_page(word.removesuffix("landscape").rstrip("-,")), reverse=True))
    match = re.fullmatch(f"{_NUMBER}{_UNIT}?[x×*]{_NUMBER}{_UNIT}?", _NAMED_PAGES.get(word, word))
    if not match:
        hint = did_you_mean(word, _NAMED_PAGES) or " Write letter, a4 or a5, or a size such as 6x9in or 148x210mm."
        raise BookmakerError(f"{quoted(text)} is not a page size.{hint}")
    if not match[4]:
        unit = "in" if _number(match[1]) < 15 else "mm"
        raise BookmakerError(f"the page size {quoted(text)} needs a unit, as in {match[1]}x{match[3]}{unit}.")
    page = PageSize(_number(match[1]) * _UNITS[match[2] or match[4]], _number(match[3]) * _UNITS[match[4]])
    if min(page) < _LEAST_PAGE or max(page) > _MOST_PAGE:
        raise BookmakerError(f"a page of {quoted(text)} is not between 3 and 48 inches a side. Check its unit.")
    return page


def _squeezed(text: str) -> str:
    return "".join(text[:80].lower().split())


def _number(text: str) -> float:
    return float(text.replace(",", "."))
