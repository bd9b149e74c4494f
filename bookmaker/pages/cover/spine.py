"""The lettering of the spine. It reads from the top down, as on English and American books."""

from __future__ import annotations

from bookmaker.drawing.shapes import Drawing, Placed, Text
from bookmaker.drawing.text import TextStyle, baseline, set_line, tidy
from bookmaker.pages.cover.kit import Kit

LEAST_SPINE_TEXT, _MOST_SPINE_TEXT = 7, 20
_GAP = 2  # ems between title, volume and author


def spine_text(kit: Kit) -> Placed | None:
    """The author and then the volume are dropped for want of room. None if there is no room for the title."""
    design = kit.design
    volume = design.say("book.volume", number=design.spec.volume) if design.spec.volume else ""
    is_light = kit.composition.is_light and not (design.spec.cover and design.spec.cover.font)
    bold = kit.plain if is_light else kit.bold
    parts = [
        (design.title, bold(design.title, 1, kit.ink)),
        (volume, bold(volume, 1, kit.accent_ink)),
        (design.spec.author, kit.plain(design.spec.author, 1, kit.ink)),
    ]
    words = [(tidy(text), style.sized(1)) for text, style in parts if tidy(text)]
    return next(filter(None, (_fitted(words[:count], kit) for count in range(len(words), 0, -1))), None)


def _fitted(words: list[tuple[str, TextStyle]], kit: Kit) -> Placed | None:
    # Everything is measured at 1 pt, and by its ink: a thin spine has none to spare.
    glyphs = [style.font_for(character).reach(character) for text, style in words for character in text]
    above, below = max(glyph.above for glyph in glyphs), max(glyph.below for glyph in glyphs)
    length = sum(style.width(text) + _GAP for text, style in words) - _GAP
    wrap, spine = kit.wrap, kit.wrap.spine
    span = kit.composition.spine_span
    top, bottom = span(kit) if span else (spine.top + wrap.margin, spine.bottom - wrap.margin)
    thickness = spine.width - 2 * wrap.rules.spine_clearance
    size = min(thickness / (above + below) - 0.1, (bottom - top) / length, _MOST_SPINE_TEXT)
    if size < LEAST_SPINE_TEXT:
        return None
    shapes, x = [], (top + bottom - length * size) / 2 - spine.top
    for text, style in words:
        line = set_line(text, style.sized(size))
        y = (spine.width + (above - below) * size) / 2 - baseline(line)
        shapes += [shape.moved(x, y) for shape in line.shapes if isinstance(shape, Text)]
        x += line.width + _GAP * size
    return Placed(Drawing(spine.height, spine.width, shapes), spine.right, spine.top, turned=True)
