"""Pictures in bubbles on a sunburst of cells, under letters of many colours."""

from __future__ import annotations

import math
from functools import partial
from itertools import cycle, groupby

from bookmaker.colours import WHITE, mixed
from bookmaker.drawing.shapes import Box, Boxes, Drawing, Text
from bookmaker.drawing.text import texts_of
from bookmaker.pages.blocks import MIDDLE, Block, compose, drawn, painted
from bookmaker.pages.cover.kit import Composition, Kit, deep_and_light
from bookmaker.pages.cover.showpieces import Showpiece
from bookmaker.pages.titles import broken, inked, stacked

_LETTERS = ("#ffffff", "#ffd93b", "#7fe3f0", "#ff9ec4", "#b4ec6b")
_RAYS, _CELLS_ACROSS = 24, 68
_BUBBLE_STEPS = 29  # the cells across a bubble


def _backdrop(kit: Kit) -> Block:
    """The rays stop at the spine, which leaves the back calm enough to read."""
    area, side = kit.wrap.front_with_bleed, kit.wrap.front.width / _CELLS_ACROSS
    middle = _CELLS_ACROSS / 2, 0.58 * area.height / side

    def is_ray(x: int, y: int) -> bool:
        return math.floor(math.atan2(y + 0.5 - middle[1], x + 0.5 - middle[0]) / math.tau * _RAYS) % 2 == 0

    boxes = []
    for y in range(math.ceil(area.height / side)):
        for is_lit, run in groupby(range(math.ceil(area.width / side)), partial(is_ray, y=y)):
            if is_lit:
                first, *rest = run
                boxes.append(Box(area.left + first * side, y * side, (len(rest) + 1) * side, side))
    return painted(
        area.right, area.bottom, Boxes(boxes, kit.shade(0.12) if kit.ink == WHITE else mixed(kit.colour, WHITE, 0.3))
    )


def _front(kit: Kit) -> Block:
    width = kit.wrap.front_room.width
    subtitle = kit.words(kit.design.spec.subtitle, 26, kit.ink, width, 0.08)  # plain type is lost on the rays
    head = kit.stack([kit.series(kit.ink, WHITE), _banner(kit), subtitle], 14)
    foot = kit.stack([kit.claim_badges(), kit.author(kit.ink, width)], 14)
    return kit.arranged(head, partial(_bubbles, kit), foot, 14, shows=5)


def _banner(kit: Kit) -> Block:
    room, title, step = kit.wrap.front_room, kit.design.title, 8 * kit.unit
    lines, style = broken(title, kit.bold(title, 140, WHITE), room.width - 6 * step, 0.22 * room.height)
    colours, blocks = cycle(_LETTERS), []
    for line in lines:
        whole, letters = inked(line, style), []
        for text in (text for item in whole.items if isinstance(item[0], Drawing) for text in texts_of(item[0])):
            ((x, y, piece),) = text.pieces
            for letter in piece:
                letters.append(Text([(x, y, letter)], text.font, text.size, WHITE if letter == " " else next(colours)))
                x += text.font.width(letter, text.size)
        blocks.append(drawn(Drawing(whole.width, whole.height, letters)))
    words = stacked(blocks, lines, style)
    width, height = room.width, words.height + 5 * step
    steps = [
        Box(inset * step, (2 - inset) * step, width - 2 * inset * step, height - 2 * (2 - inset) * step)
        for inset in range(3)
    ]
    plate = painted(width, height, Boxes(steps, kit.dark))
    return compose(width, height, [(plate, 0, 0), (words.within(width, MIDDLE, height, MIDDLE), 0, 0)])


def _bubbles(kit: Kit, width: float, height: float) -> Block:
    """A large one, and a small one in each corner that it leaves free."""
    large = min(height, (0.62 if kit.is_listed else 0.8) * width)
    small = min(0.47 * height, 0.3 * width)
    while small > 0 and math.hypot(width - small, height - small) < large + small + 8 * kit.unit:
        small -= 1
    parts = [(_bubble(kit, kit.pictures[0], large), (width - large) / 2, (height - large) / 2)]
    corners = (0, 0), (width - small, height - small), (width - small, 0), (0, height - small)
    if small > 0.12 * width or kit.is_listed:
        parts += [(_bubble(kit, piece, small), x, y) for piece, (x, y) in zip(kit.pictures[1:], corners, strict=False)]
    return compose(width, height, parts)


def _bubble(kit: Kit, piece: Showpiece, size: float) -> Block:
    step = size / _BUBBLE_STEPS
    picture = piece.in_circle(size - 4 * step, kit.dark)
    discs = painted(size, size, Boxes(_disc(0, step), kit.accent), Boxes(_disc(1, step), WHITE))
    return compose(size, size, [(discs, 0, 0), (picture.within(size, MIDDLE, size, MIDDLE), 0, 0)])


def _disc(inset: int, step: float) -> list[Box]:
    middle = _BUBBLE_STEPS // 2
    radius = middle - inset
    halves = {y: int(math.sqrt((radius + 0.45) ** 2 - y * y)) for y in range(-radius, radius + 1)}
    return [Box((middle - half) * step, (middle + y) * step, (2 * half + 1) * step, step) for y, half in halves.items()]


COMPOSITION = Composition(
    _backdrop,
    _front,
    palettes=(
        ("#ffcd29", "#1f4fc4"),
        ("#55cfe6", "#1b2f7a"),
        ("#a4dc52", "#6a2fb0"),
        ("#ff9fc2", "#0d6b73"),
        ("#ffa340", "#28359c"),
    ),
    matched=lambda *look: [(mixed(light, WHITE, 0.15), deep) for deep, light in deep_and_light(*look)],
    font="LilitaOne-Regular.ttf",
)
