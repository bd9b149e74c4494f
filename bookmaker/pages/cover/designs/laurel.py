"""A clothbound book: gilt rules, a serif title, and the picture on a medallion in a wreath of laurel."""

from __future__ import annotations

import math
from functools import partial

from bookmaker.colours import BLACK, WHITE, mixed
from bookmaker.drawing.curves import disc, line, rounded
from bookmaker.drawing.shapes import Box, Curve
from bookmaker.pages.blocks import RULE, Block, compose, filled, layered, row
from bookmaker.pages.chapters.matter import series_line
from bookmaker.pages.cover.back import back_matter, in_the_middle
from bookmaker.pages.cover.inks import legible
from bookmaker.pages.cover.kit import Composition, Kit
from bookmaker.pages.cover.matching import (
    bullets,
    capitals,
    centred_on,
    clear_of_ends,
    front_title,
    levels,
    one_ink,
    other_claims,
    spine_motifs,
    spine_room,
)
from bookmaker.pages.cover.showpieces import Showpiece
from bookmaker.pages.design import Inks
from bookmaker.pages.looks.frames import double_frame, rules_apart
from bookmaker.pages.looks.motifs import MAIN
from bookmaker.pages.looks.trimmings import art, laurel, swelled_rules

_IVORY = "#fbf5e4"
_FRAME = 5.6  # the unit of its corners, on letter paper
_MEDALLION = 0.735  # of the wreath's width
_WREATH_HEIGHT = 0.92  # of its width: it is open at the top


def _gilt(kit: Kit) -> Inks:
    return one_ink(kit.accent, kit.colour)


def _ivory(kit: Kit) -> str:
    return legible(_IVORY, kit.colour) if kit.ink == WHITE else kit.ink


def _backdrop(kit: Kit) -> Block:
    """A lattice runs round the whole cloth, and each board has a plain panel in it."""
    whole, front = kit.wrap.whole, kit.wrap.front
    step = front.width / 26
    start = front.left % step - step * math.ceil(whole.height / step + 1)
    xs = [start + place * step for place in range(math.ceil((whole.right - start) / step))]
    threads = [line((x, y), (x + whole.height, whole.height - y)) for x in xs for y in (0, whole.height)]
    cloth = art(*whole[2:], Curve(threads, kit.shade(0.1), max(RULE, 1.3 * kit.unit)))
    return layered([cloth, _panel(kit, front.inset(0.78 * kit.wrap.margin)), _spine(kit)])


def _weight(kit: Kit) -> float:
    return max(2, 3.2 * kit.unit)


def _panel(kit: Kit, box: Box) -> Block:
    frame = double_frame(Box(0, 0, *box[2:]), _FRAME * kit.unit, _gilt(kit), _weight(kit))
    return layered([filled(box.inset(-5 * kit.unit), kit.colour), frame.at(box)])


def _spine(kit: Kit) -> Block:
    """Gilt bands, as a binder raises them."""
    spine, width = kit.wrap.spine, spine_room(kit)
    if not width:
        return Block(0, 0)
    left, ends = spine.left + (spine.width - width) / 2, (0.045, 0.125, 0.875, 0.955)
    bands = [
        filled(Box(left, spine.top + down * spine.height + drop, width, weight), kit.accent)
        for down in ends
        for drop, weight in ((-3, 2), (1, 1))
    ]
    plain = filled(Box(spine.left, 0, spine.width, kit.wrap.whole.height), kit.colour)
    return layered([plain, *bands, spine_motifs(kit, _gilt(kit), 0.085, 0.915)])


def _front(kit: Kit) -> Block:
    spec, unit = kit.design.spec, kit.unit
    room = kit.wrap.front_room.inset(24 * unit)
    room = room._replace(top=room.top + 24 * unit, height=room.height - 34 * unit)
    width, gold, ivory = room.width, kit.accent_ink, _ivory(kit)
    head = [
        capitals(kit, series_line(kit.design), 25, gold, 0.86 * width),
        front_title(kit, 120, ivory, 0.92 * width, 0.16).spaced(24 * unit),
        _divider(kit, 0.7 * width).spaced(15 * unit),
        kit.aside(spec.subtitle, 24, ivory, 0.9 * width, 0.075),
    ]
    foot = [
        kit.claim_lines([*kit.claims[:1], *other_claims(kit)], ivory, width),
        levels(kit, "diamonds", 25, gold, gold, width),
        capitals(kit, spec.author, 18, ivory, 0.85 * width).spaced(19 * unit),
    ]
    gap = 0.04 * room.height / unit
    return kit.arranged(kit.stack(head, 9), partial(_wreath, kit), kit.stack(foot, 8), gap, room=room)


def _divider(kit: Kit, width: float) -> Block:
    return swelled_rules(width, 22 * kit.unit, kit.ornaments.motifs[MAIN], _gilt(kit))


def _wreath(kit: Kit, width: float, height: float) -> Block:
    """A wide cover has a small picture on either side."""
    size = min(0.9 * width, height / _WREATH_HEIGHT)
    whole = centred_on(laurel(size, _gilt(kit), 0.6), _medallion(kit, _MEDALLION * size))
    wreath = compose(size, _WREATH_HEIGHT * size, [(whole, 0, (_WREATH_HEIGHT - 1.02) * size)])
    side = min(0.42 * (width - size), 0.5 * size)
    if side < 0.3 * size or kit.is_listed or len(kit.pictures) < 3:
        return wreath
    left, right = (_tile(kit, piece, side, 0) for piece in kit.pictures[1:3])
    return row([left, wreath, right], 0.4, gap=0.18 * side)


def _medallion(kit: Kit, size: float) -> Block:
    """The picture's grid runs on to the rim."""
    piece, middle = kit.pictures[0], size / 2
    radius = 0.94 * middle
    picture = piece.in_circle(1.9 * radius, kit.dark)
    cell = picture.width / len(piece.cells[0])
    threads = []
    for side, is_down in ((picture.width, True), (picture.height, False)):
        for place in range(-round(radius / cell), round(2 * radius / cell)):
            if abs(off := place * cell - side / 2) < radius:
                ends = [(middle + off, middle + way * math.sqrt(radius**2 - off**2)) for way in (-1, 1)]
                threads.append(line(*(end if is_down else end[::-1] for end in ends)))
    rim = mixed(kit.accent, BLACK, 0.12)
    ground = art(
        size,
        size,
        Curve([disc(middle, middle, middle)], _IVORY),
        *[Curve(threads, mixed(_IVORY, kit.accent, 0.45), RULE)] * (cell > 4),
        Curve([disc(middle, middle, radius)], rim, max(1, 0.006 * size)),
    )
    return centred_on(ground, picture)


def _tile(kit: Kit, piece: Showpiece, side: float, _: int) -> Block:
    whole = Box(0, 0, side, side)
    card = art(
        side,
        side,
        Curve([rounded(whole, 0.09 * side, notched=True)], _IVORY),
        Curve([rounded(whole.inset(0.035 * side), 0.09 * side, notched=True)], kit.accent, 1),
    )
    return centred_on(card, piece.picture(0.74 * side, 0.74 * side, kit.dark))


def _back(kit: Kit, blurb: str) -> Block:
    wrap, unit = kit.wrap, kit.unit
    board = wrap.back.inset(0.78 * wrap.margin)
    room = board._replace(height=wrap.back_room.bottom - board.top + 10 * unit).inset(38 * unit)
    title = kit.words(kit.design.title, 42, _ivory(kit), 0.9 * room.width, 0.12)
    heading = kit.stack([title, _divider(kit, 0.6 * room.width)], 10)
    matter = back_matter(kit, blurb, room, heading, _ivory(kit), bullets("diamond", _gilt(kit), 0.6))
    return layered([_panel(kit, board), _step(kit, board), in_the_middle(room, matter)])


def _step(kit: Kit, board: Box) -> Block:
    """The frame's corner turns inwards, round the barcode."""
    if not kit.has_barcode:
        return Block(0, 0)
    space, weight = kit.wrap.barcode_space.inset(-13 * kit.unit), _weight(kit)
    apart, rules = rules_apart(_FRAME * kit.unit), []
    x, y = space.left - apart, space.top - apart
    for inset, back, pen in ((weight / 2, 0, weight), (apart, apart - weight / 2, weight / 2)):
        right, bottom, left, top = board.right - inset, board.bottom - inset, space.left - back, space.top - back
        rules.append(
            Curve([line((right, y - 1), (right, top), (left, top), (left, bottom), (x - 1, bottom))], kit.accent, pen)
        )
    return layered([filled(Box(x, y, board.right + 1 - x, board.bottom + 1 - y), kit.colour), art(0, 0, *rules)])


COMPOSITION = Composition(
    _backdrop,
    _front,
    palettes=tuple((cloth, "#d4b26a") for cloth in ("#1b2f52", "#5a1620", "#17402f", "#3b2148", "#12414b")),
    matched=lambda deep, _, third: [(deep, mixed(third, "#ffdf94", 0.4))],  # foil is brighter than ink
    font="DMSerifDisplay-Regular.ttf",
    aside="DMSerifDisplay-Italic.ttf",
    ornaments="leaves",
    tile=_tile,
    back=_back,
    spine_span=clear_of_ends,
)
