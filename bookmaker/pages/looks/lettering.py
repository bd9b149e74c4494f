"""Set a look's type: user's words in one face, spaced capitals, and lines that are placed by their ink."""

from __future__ import annotations

from dataclasses import replace

from bookmaker.drawing.fonts import Font
from bookmaker.drawing.shapes import Box, Drawing
from bookmaker.drawing.text import TextStyle, baseline, set_line, texts_of, tidy
from bookmaker.pages.blocks import MIDDLE, Block, drawn, first_baseline, paragraph, row
from bookmaker.pages.design import Design, fitted

_TRACKING = 0.11  # ems
_LONGEST_IN_CAPITALS = 60  # characters


def display_text(
    text: str, style: TextStyle, width: float, height: float, design: Design, across: float = MIDDLE
) -> Block:
    """No higher than this, if type that may be printed can do it."""
    style = fitted(text, style.suiting(text), width, height, design.small.size)
    return paragraph(text, style, width, across, leading=0)


def upright(style: TextStyle, design: Design) -> TextStyle:
    """In the layout's own type, for sizes and spaced capitals, which an italic does badly."""
    return replace(style, fonts=design.body.fonts)


def in_capitals(text: str, style: TextStyle) -> tuple[str, TextStyle]:
    """Spaced out, as small capitals are. A long text stays as it is."""
    capitals = text.upper()
    if len(text) > _LONGEST_IN_CAPITALS or style.why_unprintable(capitals):
        return text, style.suiting(text)
    return capitals, replace(style.suiting(capitals), tracking=_TRACKING)


def inked(text: str, style: TextStyle) -> Block:
    """One line, with no room above or below its ink."""
    line = set_line(text := tidy(text), style)
    reaches = [style.font_for(character).reach(character) for character in text]
    above = max([0, *(each.above for each in reaches)]) * style.size
    below = max([0, *(each.below for each in reaches)]) * style.size
    return drawn(Drawing(line.width, above + below, [each.moved(0, above - baseline(line)) for each in texts_of(line)]))


def with_figures(text: str, style: TextStyle, fonts: tuple[Font, ...]) -> Block:
    """Like `inked`, with its numbers in a second face: a script's 11 looks like two letters."""
    figures = replace(style, fonts=fonts)
    words = [inked(word, figures if word.isdecimal() else style) for word in tidy(text).split(" ")]
    line = max(map(first_baseline, words))
    return row([each.at(Box(0, line - first_baseline(each), 0, 0)) for each in words], gap=0.25 * style.size)


def cap_height(style: TextStyle) -> float:
    return style.font_for("H").reach("H").above * style.size
