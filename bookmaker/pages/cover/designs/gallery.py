"""A wall of solved pictures on bright tiles, under a title in capitals."""

from __future__ import annotations

import math
from functools import partial

from bookmaker.colours import WHITE, mixed
from bookmaker.pages.blocks import MIDDLE, START, Block, compose
from bookmaker.pages.cover.kit import Composition, Kit, plate
from bookmaker.pages.titles import broken, inked, stacked
from bookmaker.spec.cover import MOST_ON_THE_FRONT

_TILES = ("#ffcf3f", "#6fd6e8", "#ff9d8a", "#a5e06b", "#ffb8dc", "#ffb057", "#c7b8ff")  # all pale enough for dark ink
# Tiles across and down, and across the main picture. The odd walls let a list of any length fill one.
_WALLS = ((3, 3, 2), (4, 3, 2), (3, 4, 2), (4, 2, 2), (3, 2, 2), (5, 2, 2), (2, 3, 2))
_ODD_WALLS = ((2, 1, 1), (4, 3, 3), (5, 4, 4), (5, 3, 3), (4, 4, 3))
_LAST_LATIN = "ſ"  # other scripts have rules for capitals that `str.upper` does not know


def _front(kit: Kit) -> Block:
    width = kit.wrap.front_room.width
    head = [kit.series(kit.ink, kit.accent, START), _title(kit), kit.subtitle(kit.ink, width, START)]
    foot = [kit.claim_badges(), kit.author(kit.ink, width, START)]
    return kit.arranged(
        kit.stack(head, 14, START), partial(_wall, kit), kit.stack(foot, 16, START), 18, START, shows=MOST_ON_THE_FRONT
    )


def _title(kit: Kit) -> Block:
    """Its last line is in the accent."""
    room, title = kit.wrap.front_room, kit.design.title
    has_capitals = max(title, default="") <= _LAST_LATIN and not kit.design.book.cover_font  # it may be a script
    text = title.upper() if has_capitals else title
    lines, style = broken(text, kit.bold(text, 170, kit.ink), room.width, 0.25 * room.height)
    inks = [kit.accent_ink if 0 < place == len(lines) - 1 else kit.ink for place in range(len(lines))]
    return stacked(
        [inked(line, style.coloured(ink)) for line, ink in zip(lines, inks, strict=True)], lines, style, START
    )


def _wall(kit: Kit, width: float, height: float) -> Block:
    """The main puzzle is large, with its clues. The wall has the squarest tiles that the pictures can fill."""
    spare = {wall: len(kit.pictures) - 1 - wall[0] * wall[1] + wall[2] ** 2 for wall in _WALLS + _ODD_WALLS}
    walls = [wall for wall in (spare if kit.is_listed else _WALLS) if spare[wall] >= 0]
    if kit.is_listed or kit.shown.places:
        walls = [wall for wall in walls if spare[wall] == 0] or walls
    across, down, large = min(
        walls or [(2, 2, 2)], key=lambda wall: abs(math.log(width / wall[0] / (height / wall[1])))
    )
    gap, volume = 8 * kit.unit, (kit.design.spec.volume or 1) - 1
    height = min(height, 0.65 * width) if down == 1 else height
    step, drop = (width + gap) / across, (height + gap) / down
    pad = 0.1 * min(step, drop)

    def tile(picture: Block, span: int, colour: str) -> Block:
        return plate(picture.within(span * step - gap, MIDDLE, span * drop - gap, MIDDLE), colour, 0, 0)

    hero, others = kit.hero(large * step - gap - 1.4 * pad, large * drop - gap - 1.4 * pad)
    left = (across - large) // 2
    parts = [(tile(hero, large, WHITE), left * step, 0.0)]
    places = [(x, y) for y in range(down) for x in range(across) if y >= large or not left <= x < left + large]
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
    is_shaded=False,
)
