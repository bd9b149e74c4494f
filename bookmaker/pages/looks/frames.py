"""What surrounds the title page and a section's opener, and each answer of the key."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from bookmaker.drawing.curves import disc, line, rounded
from bookmaker.drawing.shapes import Box, Curve, Ornament
from bookmaker.pages.blocks import RULE, Block, layered
from bookmaker.pages.design import Design, Inks
from bookmaker.pages.looks.motifs import MAIN, SECOND, SMALL, WIDEST, motif_at, motif_names
from bookmaker.pages.looks.trimmings import art, beads, bunting, spaced, wave

_FIELD_CELLS = 6  # across


class Border(NamedTuple):
    room: Box  # what it leaves for the words
    draw: Callable[[Sequence[Box]], Block]  # given where they stand


def no_frame(design: Design) -> Border:
    return Border(Box(0, 0, design.width, design.height), lambda _: Block(0, 0))


def page_frame(design: Design, seed: int) -> Border:
    """The `seed` varies what is scattered."""
    whole, unit = Box(0, 0, design.width, design.height), min(design.width, 0.8 * design.height) / 100
    match design.look.frame:
        case "double":
            return Border(whole.inset(10 * unit), lambda _: double_frame(whole, unit, design.inks))
        case "border":
            return Border(whole.inset(14.5 * unit), lambda _: _border(whole, unit, design))
        case "bunting":
            room = Box(5 * unit, 15 * unit, whole.width - 10 * unit, whole.height - 32 * unit)
            return Border(room, lambda _: _bunting(whole, unit, design))
        case "field":
            return Border(whole, lambda taken: _field(whole, unit, taken, design, seed))
    return no_frame(design)


def rules_apart(unit: float) -> float:
    return 1.3 * unit + 1


def double_frame(whole: Box, unit: float, inks: Inks, weight: float = 2) -> Block:
    inner = whole.inset(rules_apart(unit))
    corners = product(*((near + 1.35 * unit, far - 1.35 * unit) for near, far in _sides(inner)))
    return art(
        *whole[2:],
        Curve([rounded(whole.inset(weight / 2), 0)], inks.deep, weight),
        Curve([rounded(inner, 4.6 * unit, notched=True)], inks.third, weight / 2),
        *(motif_at("diamond", x, y, 2.2 * unit, inks) for x, y in corners),
    )


def _sides(box: Box) -> tuple[tuple[float, float], tuple[float, float]]:
    return (box.left, box.right), (box.top, box.bottom)


def _border(whole: Box, unit: float, design: Design) -> Block:
    """The main motif in each corner, then the second and the main one in turn, with the small one between."""
    inks, names, size = design.inks, motif_names(design), 7.2 * unit
    track = whole.inset(WIDEST * size / 2 + 0.5)
    (left, right), (top, bottom) = _sides(track)
    xs, ys = (spaced(a, b, (b - a) / (4 * max(1, round((b - a) / (3.9 * size))))) for a, b in _sides(track))
    spots = [(place, x, y) for y in (top, bottom) for place, x in enumerate(xs)]
    spots += [(place, x, y) for x in (left, right) for place, y in enumerate(ys[1:-1], 1)]
    kinds = (MAIN, 1), (SMALL, 0.36), (SECOND, 0.84), (SMALL, 0.36)
    pieces = [motif_at(names[kinds[place % 4][0]], x, y, kinds[place % 4][1] * size, inks) for place, x, y in spots]
    return art(*whole[2:], Curve([rounded(whole.inset(11 * unit), 2 * unit)], inks.third, 1.2), *pieces)


def _bunting(whole: Box, unit: float, design: Design) -> Block:
    """Flags at the head, and three motifs on a wave at the foot."""
    inks, names, y = design.inks, motif_names(design), whole.bottom - 6 * unit
    trio = (SECOND, -11, 6.5, -12), (MAIN, 0, 9, 0), (SECOND, 11, 6.5, 12)
    pieces = [
        motif_at(names[kind], whole.width / 2 + x * unit, y, size * unit, inks, tilt) for kind, x, size, tilt in trio
    ]
    side = wave(whole.width / 2 - 21 * unit, 2 * unit, inks.third)
    waves = [side.at(Box(left, y - unit, 0, 0)) for left in (2 * unit, whole.width - 2 * unit - side.width)]
    return layered([bunting(whole.width, 12 * unit, inks, flags=6), *waves, art(*whole[2:], *pieces)])


def _field(whole: Box, unit: float, taken: Sequence[Box], design: Design, seed: int) -> Block:
    """A grid that is solved in part, in discs and motifs. It thins out towards the left and towards the words."""
    inks, names, chance = design.inks, motif_names(design), random.Random(seed)
    soft, cell = inks._replace(deep=inks.bright), whole.width / _FIELD_CELLS
    count = int((min(box.top for box in taken) - 3 * unit) / cell)
    pieces: list[Curve | Ornament] = []
    for down, across in product(range(count), range(_FIELD_CELLS)):
        x, y = (across + 0.5) * cell, (down + 0.5) * cell
        depth = across - down * (_FIELD_CELLS - 2) / max(1, count - 1) + 0.4 - 1.6 * chance.random()
        if depth < 0:
            pieces.append(beads([(x, y)], 0.02 * cell, inks.third))
        elif (across + down) % 2:
            pieces.append(motif_at(names[MAIN if down % 2 else SECOND], x, y, 0.56 * cell, soft))
        elif chance.random() < 0.7:
            pieces.append(Curve([disc(x, y, 0.46 * cell)], inks.tint))
        else:
            pieces.append(Curve([disc(x, y, 0.455 * cell)], inks.third, RULE))
    return art(*whole[2:], *pieces)


def answer_padding(design: Design) -> float:
    """What an answer's frame takes on each side."""
    return 0.0 if design.look.answers == "none" else 4.0 if design.look.answers == "shelf" else 7.0


def answer_frame(width: float, height: float, place: int, design: Design) -> Block:
    inks, whole = design.inks, Box(0, 0, width, height)
    match design.look.answers:
        case "notched":
            return art(width, height, Curve([rounded(whole.inset(0.5), 5, notched=True)], inks.third, 1))
        case "rounded":
            ink = (inks.third, inks.bright, inks.deep)[place % 3]
            return art(width, height, Curve([rounded(whole.inset(1.25), 9)], ink, 2.5))
        case "beaded":
            (left, right), (top, bottom) = _sides(whole.inset(3.5))
            dots = [(x, y) for x in spaced(left + 7, right - 7, 5) for y in (top, bottom)]
            dots += [(x, y) for y in spaced(top + 7, bottom - 7, 5) for x in (left, right)]
            vivid = inks._replace(third=inks.bright)
            corners = (motif_at("sparkle", x, y, 7, vivid) for x, y in product((left, right), (top, bottom)))
            return art(width, height, beads(dots, 0.9, inks.third), *corners)
        case "shelf":
            return art(width, height, Curve([line((0.5, height - 0.5), (width - 0.5, height - 0.5))], inks.third, RULE))
    return Block(width, height)
