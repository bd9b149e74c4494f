"""OpenType fonts with CFF outlines, which reportlab cannot embed: their glyphs are redrawn as TrueType's.

Only those that a PDF prints are, as a Japanese font has tens of thousands.
"""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence
from copy import copy

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from reportlab.pdfbase.ttfonts import TTFError, TTFontFile

_TOLERANCE = 0.001  # ems
_RESTRICTED, _NO_SUBSET_OR_OUTLINES = 0x0002, 0x0300  # of the licence, in OS/2's fsType


class CffFont:
    def __init__(self, data: bytes) -> None:
        self._font = TTFont(io.BytesIO(data))
        if (rights := self._font["OS/2"].fsType) == _RESTRICTED or rights & _NO_SUBSET_OR_OUTLINES:
            raise TTFError("Font does not allow subsetting/embedding")  # as reportlab says of a TrueType font
        self._outlines, self._names = self._font.getGlyphSet(), self._font.getBestCmap()
        self._missing = self._font.getGlyphOrder()[0]

    def measures(self) -> bytes:
        """A TrueType file with every character's width, and blank glyphs."""
        return self._truetype(self._names, is_drawn=False)

    def subset(self, characters: Sequence[int]) -> bytes:
        """What reportlab embeds for these characters."""
        subset: bytes = TTFontFile(io.BytesIO(self._truetype([32, *characters], is_drawn=True))).makeSubset(characters)
        return subset

    def bounds(self, character: str) -> tuple[float, ...]:
        self._outlines[self._names.get(ord(character), self._missing)].draw(pen := BoundsPen(self._outlines))
        return pen.bounds or (0, 0, 0, 0)

    def _truetype(self, characters: Iterable[int], *, is_drawn: bool) -> bytes:
        source, em = self._font, self._font["head"].unitsPerEm
        names = {character: self._names[character] for character in characters if character in self._names}
        glyphs = dict.fromkeys([self._missing, *names.values()], TTGlyphPen(None).glyph())
        for name in glyphs if is_drawn else ():
            self._outlines[name].draw(Cu2QuPen(pen := TTGlyphPen(None), _TOLERANCE * em, reverse_direction=True))
            glyphs[name] = pen.glyph()

        builder = FontBuilder(em)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(names, allowFallback=True)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics({name: (source["hmtx"][name][0], glyph.xMin) for name, glyph in glyphs.items()})
        builder.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
        builder.setupPost(keepGlyphNames=False, italicAngle=source["post"].italicAngle)
        for table in ("name", "OS/2", "head"):
            builder.font[table] = copy(source[table])
        builder.font.recalcBBoxes = is_drawn
        builder.save(file := io.BytesIO())
        return file.getvalue()
