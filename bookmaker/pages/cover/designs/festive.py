"""A night of sparkles between two scalloped borders of the subject's motifs, with pictures hung like baubles."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from bookmaker.colours import BLACK, WHITE, mixed
from bookmaker.drawing.curves import disc, line, ornament, polygon, rounded
from bookmaker.drawing.shapes import Box, Curve, Ornament
from bookmaker.pages.blocks import MIDDLE, Block, column, compose
from bookmaker.pages.cover.kit import Composition, Kit
from bookmaker.pages.cover.showpieces import Showpiece
from bookmaker.pages.design import Inks
from bookmaker.pages.looks.motifs import motif_at
from bookmaker.spec.ornaments import Ornaments, ornament_sets

_CREAM = "#fff7e6"
_BORDER = 54  # its depth inside the trim, on letter paper
_MOTIFS_ACROSS = 9
_BAUBLES = 4


def _ornaments(kit: Kit) -> Ornaments:
    return kit.design.ornaments or ornament_sets()["stars"]


def _depth(kit: Kit) -> float:
    return max(_BORDER * kit.unit, 0.9 * kit.wrap.margin)


def _backdrop(kit: Kit) -> Block:
    return Block(*kit.wrap.whole[2:], (*_night(kit), *_border(kit, 1), *_border(kit, -1)))


def _night(kit: Kit) -> Iterator[Ornament]:
    """The small motif, a shade off the background. It keeps clear of the back's small text and of the spine."""
    whole, step, chance = kit.wrap.whole, kit.wrap.front.width / 9, random.Random(1)
    inks, clear = Inks(*[kit.shade(0.12)] * 5), kit.wrap.back_room
    for y in range(math.ceil(whole.height / step)):
        for x in range(math.ceil(whole.width / step)):
            left, top = ((at + chance.uniform(0.2, 0.8)) * step for at in (x, y))
            small = motif_at(_ornaments(kit).motifs[-1], left, top, chance.choice((0.2, 0.28, 0.4)) * step, inks)
            is_clear = left > kit.wrap.front.left + step / 5 or not (
                clear.left < left and clear.top < top < clear.bottom
            )
            if is_clear and small.box.right < whole.right and small.box.bottom < whole.bottom:
                yield small


def _border(kit: Kit, inwards: int) -> Iterator[Ornament]:
    """At the head or the foot of the front. Each scallop holds a motif in its own colours."""
    front, area, depth = kit.wrap.front, kit.wrap.front_with_bleed, _depth(kit)
    edge, trim = (area.top, front.top) if inwards > 0 else (area.bottom, front.bottom)
    count = round(front.width / kit.unit / 612 * _MOTIFS_ACROSS) | 1
    step = front.width / count

    def scallops(reach: float) -> Curve:
        dip, low = trim + inwards * 0.62 * reach, trim + inwards * 1.13 * reach
        lefts = [front.left + place * step for place in range(count)]
        arcs = [((x + 0.12 * step, low), (x + 0.88 * step, low), (x + step, dip)) for x in lefts]
        ends = line((area.right, dip), (area.right, edge), (area.left, edge))
        return Curve([(*line((area.left, edge), (area.left, dip)), *arcs, *ends)])

    outer, inner = scallops(depth + 4 * kit.unit), scallops(depth)
    yield ornament([Curve(outer.contours, kit.accent), Curve(inner.contours, _CREAM)])
    deep, bright, third = _ornaments(kit).colors
    inks, size = Inks(deep, deep, bright, third, _CREAM), min(0.62 * depth, 0.6 * step)
    for place, name in zip(range(count), cycle(_ornaments(kit).motifs[:2]), strict=False):
        x, y = front.left + (place + 0.5) * step, trim + inwards * 0.52 * depth
        yield motif_at(name, x, y, size * (0.85 if place % 2 else 1.1), inks)


def _front(kit: Kit) -> Block:
    width, air = kit.wrap.front_room.width, Block(0, max(1, _depth(kit) + 6 * kit.unit - kit.wrap.margin))
    title = kit.words(kit.design.title, 120, kit.ink, width, 0.22)
    head = [air, kit.series(kit.accent_ink, kit.accent), title, kit.subtitle(kit.accent_ink, width)]
    foot = [kit.claim_lines(kit.claims[1:], kit.accent_ink, width), kit.author(kit.ink, width), air]
    return kit.arranged(kit.stack(head, 12), partial(_display, kit), kit.stack(foot, 12), 16, shows=1 + _BAUBLES)


def _display(kit: Kit, width: float, height: float) -> Block:
    """The main puzzle on a card, with a ribbon across its foot, and a string of pictures on either side."""
    size, gap = min(0.19 * width, 0.36 * height), 9 * kit.unit
    room = width - 2 * (size + gap) * (len(kit.pictures) > 1)
    ribbon = _ribbon(kit, kit.claims[0], room) if kit.claims else Block(0, 0)
    pad, overlap = 15 * kit.unit, 0.4 * ribbon.height
    puzzle, others = kit.hero(room - 2 * pad, height - 2 * pad - ribbon.height)
    inside = puzzle.within(ribbon.width - 2.5 * pad, height=puzzle.height + overlap)
    box = Box(0, 0, inside.width + 2 * pad, inside.height + 2 * pad)
    frame = [
        Curve([rounded(box, pad)], kit.accent),
        Curve([rounded(box.inset(4 * kit.unit), 0.75 * pad)], WHITE),
    ]
    card = compose(*box[2:], [(Block(*box[2:], (ornament(frame),)), 0, 0), (inside, pad, pad)])
    middle = column([card, ribbon.spaced(-overlap)], MIDDLE) if kit.claims else card

    side = (width - card.width) / 2 - gap
    size = min(side, 0.4 * card.height, 0.24 * width)
    parts = []
    for place, piece in reversed(list(enumerate(others[:_BAUBLES]))):
        left = (side - size) / 2 + place % 2 * (width - side)
        is_alone = place + 2 >= len(others) and place < 2
        drop = (card.height - size) * (0.4 if is_alone else (0.12, 0.9)[place // 2])
        parts.append((_bauble(kit, piece, size, drop), left, 0.0))
    return compose(width, middle.height, [*parts, (middle, (width - middle.width) / 2, 0)])


def _bauble(kit: Kit, piece: Showpiece, size: float, drop: float) -> Block:
    radius, cap = size / 2, Box(0.43 * size, drop - 0.07 * size, 0.14 * size, 0.1 * size)
    curves = [
        Curve([line((radius, 0), (radius, drop))], kit.accent, max(1, 1.6 * kit.unit)),
        Curve([rounded(cap, 0.02 * size)], kit.accent),
        Curve([disc(radius, drop + radius, radius)], kit.accent),
        Curve([disc(radius, drop + radius, 0.93 * radius)], _CREAM),
    ]
    picture = piece.in_circle(0.84 * size, kit.dark).within(size, MIDDLE, size, MIDDLE)
    return compose(size, drop + size, [(Block(size, drop + size, (ornament(curves),)), 0, 0), (picture, 0, drop)])


def _ribbon(kit: Kit, text: str, most: float) -> Block:
    """A badge with forked ends."""
    tail = 24 * kit.unit
    badge = kit.badge(text, kit.accent, 28, share=(most - 2 * tail) / kit.wrap.front_room.width)
    width, top, height = badge.width + 2 * tail, 0.2 * badge.height, 1.2 * badge.height
    fork = [(1.4 * tail, top), (0, top), (0.45 * tail, (top + height) / 2), (0, height), (1.4 * tail, height)]
    ends = Curve([polygon(fork), polygon([(width - x, y) for x, y in fork])], mixed(kit.accent, BLACK, 0.25))
    return compose(width, height, [(Block(width, height, (ornament([ends]),)), 0, 0), (badge, tail, 0)])


COMPOSITION = Composition(
    _backdrop,
    _front,
    palettes=(
        ("#8c1626", "#f2c14e"),
        ("#1c2a63", "#f2b632"),
        ("#14513a", "#f2c14e"),
        ("#3d1f5c", "#ff9a3c"),
        ("#0c4f5c", "#ffd27a"),
    ),
    font="BerkshireSwash-Regular.ttf",
)
