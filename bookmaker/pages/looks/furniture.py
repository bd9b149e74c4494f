"""What stands above and below a page's content: the running title or a band of ornament, and the page number."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from bookmaker.colours import WHITE
from bookmaker.drawing.text import shortened
from bookmaker.pages.blocks import END, MIDDLE, RULE, START, Block, apart, column, compose, label, row, rule
from bookmaker.pages.design import Design
from bookmaker.pages.looks.lettering import in_capitals, inked, upright, with_figures
from bookmaker.pages.looks.motifs import MAIN, SECOND, SMALL, Names, motif
from bookmaker.pages.looks.trimmings import bunting, garland, pill

_UNDER_A_BAND, _ABOVE_A_FOOTER = 6.0, 4.0  # points, kept clear of the content


class Pointer(NamedTuple):
    """What the foot says besides, in at most so much width."""

    inner: Callable[[float], Block]
    rest: Callable[[float], Block]  # what that had no room for


def header(title: str, names: Names, design: Design, *, left_hand: bool, over_text: bool) -> Block:
    match design.look.header:
        case "title":
            text = shortened(title, design.quiet, design.width)
            return label(text, design.quiet).within(design.width, START if left_hand else END)
        case "centred":
            return _running_title(title, design, design.width).within(design.width)
        case "none":
            return Block(0, 0)
    return _band(names, design.geometry.head_room - _UNDER_A_BAND * (1 + 0.8 * over_text), design)


@lru_cache(maxsize=16)
def _band(names: Names, height: float, design: Design) -> Block:
    if design.look.header == "bunting":
        return bunting(design.width, height, design.inks)
    return garland(design.width, height, names, design.inks)


def footer(number: int, title: str, pointer: Pointer, names: Names, design: Design, *, left_hand: bool) -> Block:
    """The `title` is printed here if the header has none."""
    width, gap, kind = design.width, design.em, design.look.footer
    title = title * (design.look.header not in ("title", "centred"))
    folio = _folio(number, names, design)
    if kind in ("centred", "motifs"):
        room = (width - folio.width) / 2 - gap
        inner, rest = pointer.inner(room), pointer.rest(room)
        if not inner.width and pointer.inner(width).width:  # What it says matters more than symmetry does.
            folio = _folio(number, (), design)
            inner = pointer.inner(width - folio.width - gap)
            return _spread([(folio, START), (inner, END)], design, left_hand=left_hand)
        if rest.width:  # It reads from left to right on either page.
            return _spread([(rest, START), (folio, MIDDLE), (inner, END)], design, left_hand=True)
        parts = [(_running_title(title, design, room), START), (folio, MIDDLE), (inner, END)]
        return _spread(parts, design, left_hand=left_hand)
    inner = pointer.inner(width - folio.width - 2 * gap)
    if kind == "outer" and not title:
        return apart(folio, inner, width) if left_hand else apart(inner, folio, width)
    name = _running_title(title, design, width - folio.width - inner.width - 3 * gap)
    outer = row([folio, name][:: 1 if left_hand else -1], MIDDLE, gap=0.8 * gap) if name.width else folio
    line = _spread([(outer, START), (inner, END)], design, left_hand=left_hand)
    return column([rule(width, RULE, design.inks.third), line], gap=4) if kind == "line" else line


def _spread(parts: list[tuple[Block, float]], design: Design, *, left_hand: bool) -> Block:
    """Each with its place, from the outer edge to the binding."""
    height = max(block.height for block, _ in parts)
    placed = [
        (block, (design.width - block.width) * (place if left_hand else 1 - place), (height - block.height) / 2)
        for block, place in parts
    ]
    return compose(design.width, height, placed)


def _folio(number: int, names: Names, design: Design) -> Block:
    """With no `names`, it has no ornament."""
    inks, size, tallest = design.inks, design.small.size, design.geometry.foot_room - _ABOVE_A_FOOTER
    kind = design.look.footer
    if kind == "outer":
        return label(str(number), design.display.sized(size))
    if kind == "line":
        return label(str(number), design.aside.sized(size))
    style = design.display.sized(size + 2)
    if kind == "disc":
        digits = inked(str(number), style.coloured(WHITE))
        plate = pill(max(tallest, digits.width + 0.7 * size), tallest, inks.deep)
        return compose(
            plate.width, tallest, [(plate, 0, 0), (digits.within(plate.width, MIDDLE, tallest, MIDDLE), 0, 0)]
        )
    digits = with_figures(str(number), style, design.aside.fonts) if kind == "motifs" else inked(str(number), style)
    if not names:
        return digits
    if kind == "centred":
        sides = [rule(2 * design.em, RULE, inks.third), motif("diamond", 0.6 * size, inks)]
        return row([row(sides, MIDDLE, gap=2), digits, row(sides[::-1], MIDDLE, gap=2)], MIDDLE, gap=0.7 * size)
    sides = [
        motif(names[SMALL], 0.36 * tallest, inks),
        motif(names[SECOND if number % 2 else MAIN], 0.72 * tallest, inks),
    ]
    return row([*sides, digits, *sides[::-1]], MIDDLE, gap=0.6 * size)


def _running_title(title: str, design: Design, room: float) -> Block:
    """Cut short if need be, and left out where hardly a word of it would show."""
    if not title or room < 6 * design.small.size:
        return Block(0, 0)
    style = design.aside.sized(design.small.size)
    if design.look.header in ("centred", "none"):
        title, style = in_capitals(title, upright(style, design) if design.look.header == "centred" else style)
    return label(shortened(title, style.suiting(title), room), style.suiting(title))
