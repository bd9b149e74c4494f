"""A puzzle's heading: its number, its size, its level and its QR code."""

from __future__ import annotations

from functools import lru_cache

from bookmaker.drawing.shapes import Box, Boxes
from bookmaker.drawing.text import shortened
from bookmaker.pages.blocks import END, Block, apart, column, label, painted, row, rows, rule
from bookmaker.pages.design import QUIET, Design
from bookmaker.pages.looks.marks import level_meter
from bookmaker.pages.looks.puzzle_headings import dressed_heading
from bookmaker.puzzle import LEVELS, Level
from bookmaker.units import INCH

_QR_SIDE = 0.7 * INCH
_QR_QUIET_ZONE = 8
_WIDE = 330  # points: a wider heading has larger type


def heading(number: int, size: tuple[int, int], level: Level, design: Design, width: float, *, small: bool) -> Block:
    """Its height depends on the width alone, so that a puzzle's room is known before its number and level are."""
    room = _room(design, width)
    height = _words_height(design, room, small=small, is_wide=width > _WIDE)
    words = dressed_heading(number, size, level, design, room, height)
    words = words or _ruled(number, size, level, design, room, small=small, is_wide=width > _WIDE, height=height)
    if design.spec.play_url:
        return row([words, _qr_code(f"{design.spec.play_url}#{number}")], END, gap=_QR_QUIET_ZONE)
    return words


def heading_height(design: Design, width: float, *, small: bool) -> float:
    """With the space under it. It is the same in every look."""
    height = _words_height(design, _room(design, width), small=small, is_wide=width > _WIDE)
    return max(height, _QR_SIDE * bool(design.spec.play_url)) + (0.4 if small else 0.8) * design.em


def _room(design: Design, width: float) -> float:
    return width - (_QR_SIDE + _QR_QUIET_ZONE if design.spec.play_url else 0)


@lru_cache(maxsize=64)
def _words_height(design: Design, room: float, *, small: bool, is_wide: bool) -> float:
    return _ruled(1, (5, 5), "easy", design, room, small=small, is_wide=is_wide).height


def _ruled(
    number: int,
    size: tuple[int, int],
    level: Level,
    design: Design,
    room: float,
    *,
    small: bool,
    is_wide: bool,
    height: float = 0,
) -> Block:
    """The plain heading. Given its `height`, it takes the look's type and ink as far as they keep to that."""
    style = design.strong.sized(design.em + (1 if small else 9 if is_wide else 3))
    facts = _facts(size, level, design, room)
    widest_facts = max(_facts((88, 88), each, design, room).width for each in LEVELS)
    widest_number = style.widest_number(3)
    name = design.say("puzzle.name", number=number)
    if style.width(design.say("puzzle.name", number=widest_number)) + widest_facts + 2 * design.em > room:
        name = str(number)
    title = label(name, style)
    if height:
        own = label(name, design.display.sized(style.size).suiting(name))
        title = own if own.height <= title.height + 0.01 and own.width <= title.width + design.em else title
    if style.width(widest_number) + widest_facts + 2 * design.em > room:
        words = column([title, facts.within(0, height=2.6 * design.small.size)], width=room)
    else:
        words = apart(title, facts, room)
    return column([words, rule(room, colour=design.inks.deep).spaced(3)])


@lru_cache(maxsize=64)
def _facts(size: tuple[int, int], level: Level, design: Design, room: float) -> Block:
    style = design.body.sized(max(design.small.size, design.em - 1))
    facts = [label("{} × {}".format(*size), style.coloured(QUIET))]
    if design.has("levels"):
        meter = level_meter(level, 0.7 * style.size, design, tight=True)
        name = shortened(design.say(f"level.{level}"), style, room - meter.width - style.size)
        facts.append(row([label(name, style), meter], 0.45, gap=0.5 * style.size))
    return column(rows(facts, room, gap=1.1 * style.size))


def _qr_code(address: str) -> Block:
    import segno

    modules = [list(line) for line in segno.make_qr(address, error="l").matrix]
    side = _QR_SIDE / len(modules)
    boxes = [
        Box(x * side, y * side, side, side) for y, line in enumerate(modules) for x, dark in enumerate(line) if dark
    ]
    return painted(_QR_SIDE, _QR_SIDE, Boxes(boxes))
