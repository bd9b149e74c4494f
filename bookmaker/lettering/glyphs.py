"""The shape of each letter. One with an accent is put together from its parts."""

from __future__ import annotations

import unicodedata
from functools import cache
from pathlib import Path

from bookmaker.errors import BookmakerError

Glyph = frozenset[tuple[int, int]]  # the row and column of each filled cell; row 0 is the top of a capital

_BASELINE = 7  # the first row below the line
_SAME = str.maketrans("’‘ʼ`´–—−‐‑*Ð❤", "'''''-----×Đ♥")
# Each accent as it is drawn over a letter of an odd width, and of an even one.
_ABOVE = {
    "\u0300": ("#.. .#.", ".#.. ..#."),  # grave
    "\u0301": ("..# .#.", "..#. .#.."),  # acute
    "\u0302": (".#. #.#", ".##. #..#"),  # circumflex
    "\u0303": (".##.# #..#.", ".#.# #.#."),  # tilde
    "\u0304": ("###", "####"),  # macron
    "\u0306": ("#...# .###.", "#..# ####"),  # breve
    "\u0307": ("#", "##"),  # dot
    "\u0308": ("#.#", "#..#"),  # diaeresis
    "\u0309": ("##. ..# .#.", ".##. ...# ..#."),  # hook
    "\u030a": (".#. #.# .#.", ".##. #..# .##."),  # ring
    "\u030b": (".#..# #..#.", ".#..# #..#."),  # double acute
    "\u030c": ("#.# .#.", "#..# .##."),  # caron
}
_HORN = "\u031b"
_BELOW = {
    "\u0323": ("... .#.", ".... .##."),  # dot
    "\u0326": (".#. #..", "..#. .#.."),  # comma
    "\u0327": (".#. ##.", "..#. .##."),  # cedilla
    "\u0328": ("...#. ...##", "..#. ..##"),  # ogonek
}


def glyph_of(letter: str) -> Glyph:
    """Its leftmost cell is in column 0."""
    base, *accents = list(unicodedata.normalize("NFD", letter.translate(_SAME)))
    if _HORN in accents:
        base = unicodedata.normalize("NFC", base + accents.pop(accents.index(_HORN)))
    if base not in _glyphs() or any(accent not in _ABOVE | _BELOW for accent in accents):
        raise BookmakerError(
            f"the letter {letter} (U+{ord(letter):04X}) cannot be drawn. A word may hold the Latin alphabet with its "
            "accents, digits, and - ' . , ! ? + = × ÷ : / & ( ) % ♥. For others, save the word as a picture."
        )
    cells = set(_glyphs()[base])
    if base in "ij" and any(accent in _ABOVE for accent in accents):
        cells = {(row, column) for row, column in cells if row}
    width = 1 + max(column for row, column in cells if base not in "ƠơƯư" or row > 3)  # a horn stands aside
    for accent in accents:
        rows = (_ABOVE | _BELOW)[accent][width % 2 == 0].split()
        top = _BASELINE + 2 * (base == "y")  # under its tail
        if accent in _ABOVE:
            top = min(row for row, column in cells if column < width) - 1 - len(rows)
        cells |= {(top + row, (width - len(rows[0])) // 2 + column) for row, column in _filled(rows)}
    left = min(column for _, column in cells)
    return frozenset((row, column - left) for row, column in cells)


def _filled(rows: list[str]) -> Glyph:
    return frozenset((y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#")


@cache
def _glyphs() -> dict[str, Glyph]:
    glyphs = {}
    for block in Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8").split("\n\n")[1:]:
        for letter, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            glyphs[letter] = _filled(rows)
    return glyphs
