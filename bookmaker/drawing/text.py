"""Set plain text in lines. No ink leaves the drawing that holds it, and no character is printed as a box."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from bookmaker.colours import BLACK
from bookmaker.drawing.fonts import Font
from bookmaker.drawing.shapes import Drawing, Text

_ASCENT, _DESCENT = 0.92, 0.28  # ems, and more where a glyph needs it
_NO_BREAK_SPACE = "\xa0"
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
# These scripts join or reorder their letters, which reportlab does not do.
_SHAPED = re.compile("[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]")
# Chinese and Japanese break between any two characters, but not before a closing mark.
_IDEOGRAPHS = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_WORD = re.compile(f"[{_IDEOGRAPHS}][、。，！？」』）ー]* ?|[^ {_IDEOGRAPHS}]+ ?")


def tidy(text: str) -> str:
    """One line, with single spaces and composed accents."""
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).replace("\u202f", _NO_BREAK_SPACE)
    return re.sub(r"[^\S\xa0]+", " ", visible).strip()


@dataclass(frozen=True)
class TextStyle:
    fonts: tuple[Font, ...]  # a character comes from the first that has it
    size: float
    colour: str = BLACK
    tracking: float = 0  # ems between letters

    def sized(self, size: float) -> TextStyle:
        return replace(self, size=size)

    def coloured(self, colour: str) -> TextStyle:
        return replace(self, colour=colour)

    def suiting(self, text: str) -> TextStyle:
        """Without its first font, if that lacks a character which the second has: two faces in a word look wrong."""
        first, *others = self.fonts
        lacks = others and any(others[0].has(each) and not first.has(each) for each in tidy(text) if each.strip())
        return replace(self, fonts=tuple(others)) if lacks else self

    def font_for(self, character: str) -> Font:
        first = self.fonts[0]
        if len(self.fonts) == 1 or first.has(character):
            return first
        return next((font for font in self.fonts if font.has(character)), first)

    def cannot_print(self, character: str) -> bool:
        lacking = character != _NO_BREAK_SPACE and not self.font_for(character).has(character)
        return lacking or bool(_SHAPED.match(character))

    def why_unprintable(self, text: str) -> str | None:
        lacking = [character for character in dict.fromkeys(tidy(text)) if self.cannot_print(character)]
        if not lacking:
            return None
        named = ", ".join(
            f"{each} (U+{ord(each):04X})" if each.isprintable() else f"U+{ord(each):04X}" for each in lacking[:5]
        )
        if any(map(_SHAPED.match, lacking)):
            return f"{named} cannot be printed: right-to-left and joined scripts would come out wrong. Use other text."
        return f"the font has no {named}. Change the text, or name a font file that has it in the spec's 'font'."

    def width(self, line: str) -> float:
        """Of the line's ink, overhanging glyphs included."""
        return _width(line, self) if line else 0

    def widest_number(self, digits: int) -> str:
        return max("0123456789", key=self.width) * digits

    def pieces(self, line: str) -> Iterator[tuple[Font, str]]:
        line = line.replace(_NO_BREAK_SPACE, " ")
        if self.tracking:
            yield from ((self.font_for(character), character) for character in line)
        elif len(self.fonts) == 1:
            yield self.fonts[0], line
        else:
            yield from ((font, "".join(run)) for font, run in groupby(line, self.font_for))


@lru_cache(maxsize=4096)
def _width(line: str, style: TextStyle) -> float:
    overhang = style.font_for(line[0]).reach(line[0]).before + style.font_for(line[-1]).reach(line[-1]).after
    between = overhang + style.tracking * (len(line) - 1)
    return sum(font.width(piece, style.size) for font, piece in style.pieces(line)) + between * style.size


def set_line(line: str, style: TextStyle) -> Drawing:
    reaches = [style.font_for(character).reach(character) for character in set(line)]
    above = max([_ASCENT, *(each.above for each in reaches)]) * style.size
    below = max([_DESCENT, *(each.below for each in reaches)]) * style.size
    x = style.font_for(line[0]).reach(line[0]).before * style.size if line else 0
    shapes = []
    for font, piece in style.pieces(line) if line else ():
        shapes.append(Text([(x, above, piece)], font, style.size, style.colour))
        x += font.width(piece, style.size) + style.tracking * style.size
    return Drawing(style.width(line), above + below, shapes)


def baseline(line: Drawing) -> float:
    return next((text.pieces[0][1] for text in texts_of(line)), 0)


def texts_of(drawing: Drawing) -> list[Text]:
    return [shape for shape in drawing.shapes if isinstance(shape, Text)]


def wrap(text: str, style: TextStyle, width: float) -> list[str]:
    """Lines no wider than `width`. A word that is longer than a line is cut."""
    if style.width(text := tidy(text)) <= width:
        return [text] if text else []
    lines: list[str] = []
    line = ""
    for word in _WORD.findall(text):
        if line and style.width((line + word).rstrip(" ")) > width:
            lines.append(line.rstrip(" "))
            line = ""
        if not line and style.width(word.rstrip(" ")) > width:
            for character in word:
                if line and character != " " and style.width(line + character) > width:
                    lines.append(line)
                    line = ""
                line += character
        else:
            line += word
    return [*lines, line.rstrip(" ")] if line else lines


def wrap_evenly(text: str, style: TextStyle, width: float) -> list[str]:
    """As few lines as `wrap` gives, of about one length, as a title's should be."""
    lines = wrap(text, style, width)
    longest = longest_word(text, style)
    while len(lines) > 1 and (width := width * 0.95) > longest:
        narrower = wrap(text, style, width)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def longest_word(text: str, style: TextStyle) -> float:
    return max((style.width(word.rstrip(" ")) for word in _WORD.findall(tidy(text))), default=0)


def shortened(text: str, style: TextStyle, width: float) -> str:
    """The text on one line, ending in dots if it is too long for that."""
    if style.width(line := tidy(text)) <= width:
        return line
    return wrap(line, style, width - style.width("..."))[0].rstrip(" ,.:;") + "..."
