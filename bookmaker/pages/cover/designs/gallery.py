"""A wall of solved pictures on bright tiles, under a title in capitals."""

from __future__ import annotations

import math
from functools import partial

from bookmaker.colours import WHITE, mixed
from bookmaker.pages.blocks import MIDDLE, START, Block, compose
from bookmaker.pages.cover.kit import Composition, Kit, plate
from bookmaker.pages.cover.titles import broken, inked, stacked

_TILES = ("#ffcf3f", "#6fd6e8", "#ff9d8a", "#a5e06b", "#ffb8dc", "#ffb057", "#c7b8ff")  # all pale enough for dark ink
_WALLS = ((3, 3), (4, 3), (3, 4), (4, 2), (3, 2), (5, 2), (2, 3))  # tiles across and down
_LAST_LATIN = "ſ"  # other scripts have rules for capitals that `str.upper` does not know


def _front(kit: Kit) -> Block:
    width = kit.wrap.front_room.width
    head = [kit.series(kit.ink, kit.accent, START), _title(kit), kit.subtitle(kit.ink, width, START)]
    foot = [kit.claim_badges(), kit.author(kit.ink, width, START)]
    return kit.arranged(kit.stack(head, 14, START), partial(_wall, kit), kit.stack(foot, 16, START), 18, START)


def _title(kit: Kit) -> Block:
    """Its last line is in the accent."""
    room, title = kit.wrap.front_room, kit.design.title
    text = title.upper() if max(title, default="") <= _LAST_LATIN else title
    lines, style = broken(text, kit.bold(text, 170, kit.ink), room.width, 0.25 * room.height)
    inks = [kit.accent_ink if 0 < place == len(lines) - 1 else kit.ink for place in range(len(lines))]
    return stacked(
        [inked(line, style.coloured(ink)) for line, ink in zip(lines, inks, strict=True)], lines, style, START
    )


def _wall(kit: Kit, width: float, height: float) -> Block:
    """The best puzzle takes four tiles, with its clues. The wall has the squarest tiles that the pictures can fill."""
    walls = [(across, down) for across, down in _WALLS if across * down - 3 <= len(kit.pictures)]
    across, down = min(walls or [(2, 2)], key=lambda wall: abs(math.log(width / wall[0] / (height / wall[1]))))
    gap, volume = 8 * kit.unit, (kit.design.spec.volume or 1) - 1
    step, drop = (width + gap) / across, (height + gap) / down
    pad = 0.1 * min(step, drop)

    def tile(picture: Block, span: int, colour: str) -> Block:
        return plate(picture.within(span * step - gap, MIDDLE, span * drop - gap, MIDDLE), colour, 0, 0)

    hero, others = kit.hero(2 * step - gap - 1.4 * pad, 2 * drop - gap - 1.4 * pad)
    left = (across - 2) // 2
    parts = [(tile(hero, 2, WHITE), left * step, 0.0)]
    places = [(x, y) for y in range(down) for x in range(across) if y > 1 or not left <= x < left + 2]
    for number, ((x, y), piece) in enumerate(zip(places, others, strict=False)):
        colour = _TILES[(number + 2 * volume) % len(_TILES)]
        picture = piece.picture(step - gap - 2 * pad, drop - gap - 2 * pad, kit.dark)
        parts.append((tile(picture, 1, mixed(colour, WHITE, 0.75 * piece.in_colour)), x * step, y * drop))
    return compose(width, height, parts)


COMPOSITION = Composition(
    lambda _: Block(0, 0),
    _front,
    palettes=(
        ("#1b1f3b", "#ffcf3f"),
        ("#0d4a45", "#ffb057"),
        ("#5c1238", "#6fd6e8"),
        ("#123f8c", "#a5e06b"),
        ("#3b1a66", "#ffb8dc"),
    ),
)
