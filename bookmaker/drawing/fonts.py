"""Fonts and their measurements."""

from __future__ import annotations

import hashlib
import io
import struct
from functools import lru_cache
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from bookmaker.errors import BookmakerError
from bookmaker.files import why_unreadable
from bookmaker.resources import FONTS

CLUE_FONT = FONTS / "FiraSansCondensed-Medium.ttf"


class Reach(NamedTuple):
    """How far a glyph's ink reaches, in ems: left of its start, right of its advance, and from the baseline."""

    before: float
    after: float
    above: float
    below: float


class Font:
    """A font file, registered with reportlab under `name`."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        self.path = path
        self.name = hashlib.sha256(data).hexdigest()[:12]
        self._cff = None
        if data.startswith(b"OTTO"):
            from bookmaker.drawing.opentype import CffFont

            self._cff = CffFont(data)
        font = TTFont(self.name, io.BytesIO(self._cff.measures() if self._cff else data))
        if self._cff:
            font.face.makeSubset = self._cff.subset
        self._face = font.face
        self._data = data
        self._reaches: dict[str, Reach] = {}
        pdfmetrics.registerFont(font)
        if pdfmetrics.getFont(self.name).face.charToGlyph != self._face.charToGlyph:
            # reportlab keeps the first of two fonts that call themselves the same.
            self.name += "-own"
            font.fontName = self.name
            self._face.name += self.name.encode()
            pdfmetrics.registerFont(font)

    def __reduce__(self) -> tuple[object, ...]:
        return load_font, (self.path,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Font) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"Font({self.name})"

    @property
    def is_light(self) -> bool:
        """Finer than a regular weight, whose stems reportlab reckons from the weight class as 87."""
        return bool(self._face.stemV < 87)

    def has(self, character: str) -> bool:
        return bool(self._face.charToGlyph.get(ord(character)))

    def width(self, text: str, size: float) -> float:
        widths: dict[int, float] = self._face.charWidths
        return sum(map(widths.get, map(ord, text), repeat(0))) * size / 1000

    def reach(self, character: str) -> Reach:
        if character not in self._reaches:
            left, bottom, right, top = (side / self._face.unitsPerEm for side in self._bounds(character))
            self._reaches[character] = Reach(max(0, -left), max(0, right - self.width(character, 1)), top, -bottom)
        return self._reaches[character]

    def _bounds(self, character: str) -> tuple[float, ...]:
        """As the glyph's own heading states them, after its count of contours. A blank glyph takes no bytes."""
        if self._cff:
            return self._cff.bounds(character)
        glyph = self._face.charToGlyph.get(ord(character), 0)
        start, end = self._face.glyphPos[glyph : glyph + 2]
        if start == end:
            return 0, 0, 0, 0
        return struct.unpack_from(">4h", self._data, self._face.get_table_pos("glyf")[0] + start + 2)


def load_font(path: Path) -> Font:
    try:
        return _load(path, path.stat().st_mtime_ns)
    except OSError as error:
        raise BookmakerError(why_unreadable(path, error), source=path) from None
    except Exception as error:  # the parsers fail in many ways on a file that is no font
        if "subsetting/embedding" in str(error):
            raise BookmakerError(
                "this font's licence does not let a PDF hold it. Choose another.", source=path
            ) from None
        message = "this is not a TrueType font, nor an OpenType one. Use a .ttf or .otf file, and no web font."
        raise BookmakerError(message, source=path) from None


@lru_cache(maxsize=16)
def _load(path: Path, _changed: int) -> Font:
    return Font(path)
