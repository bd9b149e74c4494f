"""Netpbm's bitmaps, P1 in text and P4 in bits. One pixel is one cell, and 1 is black."""

from __future__ import annotations

import re

from bookmaker.colours import BLACK
from bookmaker.errors import BookmakerError
from bookmaker.formats.assembly import Picture, from_picture
from bookmaker.formats.lines import side
from bookmaker.puzzle import Puzzle

HEADER = re.compile(r"\s*+P([14])(?:\s|#.*+)++([0-9]++)(?:\s|#.*+)++([0-9]++)(?:#.*+)?\s", re.ASCII)


def recognises(text: str) -> bool:
    return bool(re.match(r"\s*+P[14][\s#]", text))


def read(text: str) -> list[Puzzle]:
    """For P4, each character of the text stands for one byte."""
    if not (header := HEADER.match(text)):
        raise BookmakerError("a PBM file starts with P1 or P4, its width and its height. Export it again.")
    width, height, data = side(header[2]), side(header[3]), text[header.end() :]
    if header[1] == "4":
        stride = -(-width // 8) * 8
        bits = "".join(f"{ord(byte):08b}" for byte in data[: stride // 8 * height])
    else:
        stride, bits = width, re.sub(r"\s+|#.*", "", data)
    if len(bits) != stride * height or bits.strip("01"):
        raise BookmakerError(f"the file does not hold {width}x{height} zeros and ones. Export it again.")
    rows = (bits[start : start + width] for start in range(0, len(bits), stride))
    return [from_picture(Picture(None, [[BLACK if bit == "1" else None for bit in row] for row in rows]))]
