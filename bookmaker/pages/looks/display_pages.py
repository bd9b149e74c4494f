"""The title page and a section's opener, in a look's type and frame."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bookmaker.colours import WHITE
from bookmaker.drawing.curves import rounded
from bookmaker.drawing.shapes import Box, Curve
from bookmaker.drawing.text import TextStyle
from bookmaker.pages.blocks import MIDDLE, START, Block, column, compose, first_baseline, layered, row, rule
from bookmaker.pages.design import Design
from bookmaker.pages.looks.frames import no_frame, page_frame
from bookmaker.pages.looks.lettering import cap_height, display_text, in_capitals, inked, upright, with_figures
from bookmaker.pages.looks.motifs import MAIN, SECOND, SMALL, motif, motif_names
from bookmaker.pages.looks.trimmings import RIBBON_BAND, art, burst, laurel, pill, ribbon, swelled_rules, wreath
from bookmaker.pages.titles import broken, stacked
from bookmaker.pages.titles import inked as close_line

_ROMAN = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"),
        strict=True,
    )
)


class TitleWords(NamedTuple):
    series: str
    title: str
    subtitle: str
    facts: Sequence[str]  # the number of puzzles first
    author: str
    publisher: str


class Body(NamedTuple):
    """What a frame holds."""

    head: Block
    foot: Block  # at the bottom of the room
    down: float = 0.42  # where the head stands in what is left


def framed(body_in: Callable[[float, float], Body], design: Design, seed: int = 0) -> Block | None:
    """`body_in` fills a width and a height. The frame gives way to words that need the whole page."""
    for frame in (page_frame(design, seed), no_frame(design)):
        room = frame.room
        head, foot, down = body_in(room.width, room.height)
        if (spare := room.height - head.height - foot.height - 2 * design.em * bool(foot.height)) >= 0:
            parts = [(head, 0.0, down * spare), (foot, 0.0, room.height - foot.height)]
            words = compose(room.width, room.height, parts).at(room)
            taken = [each.box for each in words.items]
            return layered([Block(design.width, design.height), frame.draw(taken), words])
    return None


class _Setter:
    """Sets the pieces of one page, at sizes that are hundredths of its room."""

    def __init__(self, design: Design, width: float, height: float, across: float = MIDDLE) -> None:
        self.design, self.width, self.height, self.across = design, width, height, across
        self.unit = min(width, 0.8 * height) / 100

    def text(self, text: str, style: TextStyle, size: float, share: float = 0.07, width: float = 0) -> Block:
        style = style.sized(max(self.design.em, size * self.unit))
        return display_text(text, style, width or self.width, share * self.height, self.design, self.across)

    def title(self, text: str, style: TextStyle, size: float, share: float, width: float = 0) -> Block:
        """Broken by its sense and set close, as on the cover."""
        largest, room = style.sized(max(self.design.em, size * self.unit)).suiting(text), width or self.width
        lines, fitting = broken(text, largest, room, 0.85 * share * self.height)
        if fitting.size < 2 * self.design.em:
            return self.text(text, style, size, share, width)
        words = stacked([close_line(line, fitting) for line in lines], lines, fitting, self.across)
        return words.within(room, self.across, words.height + 0.3 * fitting.size, MIDDLE)

    def capitals(self, text: str, style: TextStyle, size: float) -> Block:
        return self.text(*in_capitals(text, style), size)

    def stack(self, *pieces: tuple[float, Block]) -> Block:
        """Each with the space above it."""
        blocks = [block.spaced(above * self.unit) for above, block in pieces if block.height]
        return column(blocks, self.across, width=self.width)


def title_body(words: TitleWords, design: Design, width: float, height: float) -> Body:
    kind = design.look.title_page
    return _TITLES[kind](words, _Setter(design, width, height, START if kind == "flush" else MIDDLE))


def _laurel_title(words: TitleWords, page: _Setter) -> Body:
    design, unit = page.design, page.unit
    inks, plain = design.inks, upright(design.aside, design)
    emblem = _within(laurel(36 * unit, inks), motif(motif_names(design)[MAIN], 13 * unit, inks))
    head = page.stack(
        (0, page.capitals(words.series, plain, 3.1)),
        (4, page.title(words.title, design.display, 17, 0.3)),
        (2.5, swelled_rules(0.62 * page.width, 3 * unit, "diamond", inks)),
        (3, page.text(words.subtitle, design.aside, 5.6, 0.11)),
        (7, emblem),
        (4, page.stack(*((0.6, page.text(fact, design.aside, 3.7)) for fact in words.facts))),
    )
    return Body(
        head,
        page.stack(
            (0, page.capitals(words.author, design.display, 4.4)), (1, page.capitals(words.publisher, plain, 2.6))
        ),
    )


def _plate_title(words: TitleWords, page: _Setter) -> Body:
    design, unit, inks = page.design, page.unit, page.design.inks
    title = page.title(words.title, design.display.coloured(WHITE), 16, 0.3, page.width - 14 * unit)
    face = Box(0, 0, page.width - 1.6 * unit, title.height + 11 * unit)
    plate = art(
        page.width,
        face.height + 1.6 * unit,
        Curve([rounded(face.moved(1.6 * unit, 1.6 * unit), 8 * unit)], inks.third),
        Curve([rounded(face, 8 * unit)], inks.deep),
        Curve([rounded(face.inset(1.8 * unit), 6.2 * unit)], WHITE, max(1, 0.35 * unit)),
    )
    count, *others = words.facts
    head = page.stack(
        (0, page.text(words.series, design.aside, 4.4)),
        (2.5, layered([plate, title.within(face.width, MIDDLE, face.height, MIDDLE)])),
        (4, page.text(words.subtitle, design.display, 6, 0.11, 0.86 * page.width)),
        (5, _on_a_pill(count, 4.8, page)),
        *((1.6, page.text(fact, design.aside, 3.4)) for fact in others),
    )
    return Body(
        head,
        page.stack(
            (0, page.text(words.author, design.display, 5.2)), (0.6, page.text(words.publisher, design.aside, 3))
        ),
        0.4,
    )


def _ribbon_title(words: TitleWords, page: _Setter) -> Body:
    design, unit, inks, names = page.design, page.unit, page.design.inks, motif_names(page.design)
    side = [motif(names[SMALL], 4.5 * unit, inks), motif(names[SECOND], 11 * unit, inks)]
    count, *others = words.facts
    head = page.stack(
        (0, row([*side, motif(names[MAIN], 22 * unit, inks), *side[::-1]], MIDDLE, gap=3.5 * unit)),
        (5, page.text(words.series, design.aside, 4.8)),
        (3, page.title(words.title, design.display, 17.5, 0.38)),
        (2, page.text(words.subtitle, design.aside, 6.2, 0.11)),
        (7, _on_a_ribbon(count, 5.6, page)),
        *((2.6, page.text(fact, design.aside, 4.2)) for fact in others),
    )
    foot = page.stack(
        (0, page.text(words.author, design.display, 6.2)),
        (0.5, page.text(words.publisher, design.aside, 3.6)),
        (0, Block(0, 2 * unit)),
    )
    return Body(head, foot, 0.48)


def _flush_title(words: TitleWords, page: _Setter) -> Body:
    design = page.design
    head = page.stack(
        (0, page.capitals(words.series, design.aside, 2.3)),
        (1, page.title(words.title, design.display, 14, 0.26)),
        (1, page.text(words.subtitle, design.display, 4.6, 0.1)),
        (4, rule(12 * page.unit, 1, design.inks.third)),
        (3.5, page.stack(*((0.4, page.text(fact, design.aside, 2.5)) for fact in words.facts))),
        (7, page.capitals(words.author, design.aside, 2.8)),
        (0.6, page.text(words.publisher, design.aside, 2.2)),
    )
    return Body(head, Block(0, 0), 1)


_TITLES = {"laurel": _laurel_title, "plate": _plate_title, "ribbon": _ribbon_title, "flush": _flush_title}


def opener_body(
    number: int,
    title: str,
    facts: str,
    below: Callable[[float, float], list[Block]],
    design: Design,
    width: float,
    height: float,
) -> Body:
    """`below` sets the level and the intro, in a width and at a place across it."""
    kind = design.look.numeral
    page = _Setter(design, width, height, START if kind == "large" else MIDDLE)
    words = page.stack(
        (0, page.title(title, design.display, 9 if kind == "large" else 12.5, 0.22)),
        (1.5, page.text(facts, design.aside if kind in ("large", "burst") else upright(design.aside, design), 2.9)),
        (3, column(below(width, page.across), page.across)),
    )
    size = min(
        {"large": 26, "burst": 46, "laurel": 54}.get(kind, 78) * page.unit, height - words.height - 6 * page.unit
    )
    figure = _numeral(number, design, size) if size > 5 * design.em else Block(0, 0)
    return Body(page.stack((0, figure), (4, words)), Block(0, 0), 0.97 if kind == "large" else 0.42)


def _numeral(number: int, design: Design, size: float) -> Block:
    inks = design.inks

    def digits(text: str, share: float, ink: str, widest: float = 0.42) -> Block:
        style = design.display.sized(share * size).coloured(ink)
        return inked(text, style.sized(max(design.small.size, style.size * min(1, widest * size / style.width(text)))))

    match design.look.numeral:
        case "laurel":
            return _within(laurel(size, inks), digits(_roman(number), 0.4, inks.text))
        case "wreath":
            return _within(wreath(size, motif_names(design), inks), digits(str(number), 0.36, inks.text, 0.36))
        case "burst":
            return _within(burst(size, inks), digits(str(number), 0.52, WHITE, 0.48))
    return digits(f"{number:02}", 1, inks.bright, 3)


def _roman(number: int) -> str:
    """
    >>> _roman(4), _roman(19)
    ('IV', 'XIX')
    """
    return next((letters + _roman(number - value) for value, letters in _ROMAN if value <= number), "")


def _within(ground: Block, content: Block) -> Block:
    return layered([ground, content.within(ground.width, MIDDLE, ground.height, MIDDLE)])


def _on_a_pill(text: str, size: float, page: _Setter) -> Block:
    style = page.design.display.sized(max(page.design.em, size * page.unit)).suiting(text)
    words, height = inked(text, style), 1.9 * style.size
    if words.width + height > page.width:
        return page.text(text, style, size)
    return _on_its_middle(pill(words.width + height, height, page.design.inks.tint), words, style, height)


def _on_a_ribbon(text: str, size: float, page: _Setter) -> Block:
    style = page.design.display.sized(max(page.design.em, size * page.unit)).suiting(text)
    words, height = with_figures(text, style.coloured(WHITE), page.design.aside.fonts), 2.05 * style.size
    if words.width + 2.8 * height > page.width:
        return page.text(text, style, size)
    return _on_its_middle(
        ribbon(words.width + 2.8 * height, height, page.design.inks), words, style, RIBBON_BAND * height
    )


def _on_its_middle(ground: Block, words: Block, style: TextStyle, height: float) -> Block:
    top = (height + 0.9 * cap_height(style)) / 2 - first_baseline(words)
    return compose(ground.width, ground.height, [(ground, 0, 0), (words, (ground.width - words.width) / 2, top)])
