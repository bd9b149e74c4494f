"""An ISBN as an EAN-13 barcode."""

from __future__ import annotations

import re

from bookmaker.drawing.shapes import Box, Boxes
from bookmaker.drawing.text import TextStyle, shortened
from bookmaker.pages.blocks import MIDDLE, Block, column, compose, label, painted
from bookmaker.units import MM

_MODULE = 0.4 * MM
_BAR_HEIGHT, _GUARD_HEIGHT = 50, 55
_QUIET_MODULES = 9
_ODD = ("0001101", "0011001", "0010011", "0111101", "0100011", "0110001", "0101111", "0111011", "0110111", "0001011")
_EVEN_PLACES = (1, 2, 4)  # this pattern of the left half stands for the first digit, which in an ISBN is 9


def modules(digits: str) -> str:
    """The 95 modules, 1 for dark."""
    right = ["".join("1" if bit == "0" else "0" for bit in code) for code in _ODD]
    left_half = (right[int(d)][::-1] if place in _EVEN_PLACES else _ODD[int(d)] for place, d in enumerate(digits[1:7]))
    return "101" + "".join(left_half) + "01010" + "".join(right[int(digit)] for digit in digits[7:]) + "101"


def barcode(isbn: str, style: TextStyle) -> Block:
    digits = isbn.replace("-", "")
    bars = []
    for bar in re.finditer("1+", modules(digits)):
        guard = bar.start() < 3 or 45 <= bar.start() < 50 or bar.start() >= 92
        left = (_QUIET_MODULES + bar.start()) * _MODULE
        bars.append(Box(left, 0, len(bar[0]) * _MODULE, _GUARD_HEIGHT if guard else _BAR_HEIGHT))
    width, style = (95 + 2 * _QUIET_MODULES) * _MODULE, style.sized(8.5)
    starts = [-8, *range(3, 45, 7), *range(50, 92, 7)]
    numbers = [
        (label(digit, style).within(7 * _MODULE), (_QUIET_MODULES + start) * _MODULE, _BAR_HEIGHT + 0.5)
        for digit, start in zip(digits, starts, strict=True)
    ]
    code = compose(width, _BAR_HEIGHT + 11, [(painted(width, _GUARD_HEIGHT, Boxes(bars)), 0, 0), *numbers])
    return column([label(shortened(f"ISBN {isbn}", style, width), style), code], MIDDLE, gap=1)
