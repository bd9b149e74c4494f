"""One solved puzzle on a white card, under a centred title."""

from __future__ import annotations

import random

from bookmaker.colours import WHITE
from bookmaker.drawing.shapes import Box, Boxes
from bookmaker.pages.blocks import MIDDLE, Block, column, painted
from bookmaker.pages.cover.kit import Composition, Kit, plate


def _backdrop(kit: Kit) -> Block:
    """Scattered cells, a shade off the background, that thicken towards the foot."""
    whole, side, chance = kit.wrap.whole, kit.wrap.front.width / 17, random.Random(1)
    left = kit.wrap.front.left % side - side
    cells = [
        Box(left + x * side, whole.bottom - (y + 1) * side, side, side).inset(1)
        for y in range(int(whole.height / side) + 1)
        for x in range(int(whole.width / side) + 2)
        if chance.random() < 0.75 - 1.05 * y * side / whole.height
    ]
    return painted(whole.width, whole.height, Boxes(cells, kit.shade(0.07)))


def _front(kit: Kit) -> Block:
    width = kit.wrap.front_room.width

    def card(width: float, height: float) -> Block:
        """With the number of puzzles on a badge across its lower edge."""
        badge = kit.badge(kit.claims[0], kit.accent, 32) if kit.claims else Block(0, 0)
        pad, overlap = 0.035 * min(width, height), badge.height / 2
        puzzle, _ = kit.hero(width - 2 * pad, height - 2 * pad - badge.height)
        white = plate(puzzle.within(badge.width - pad, height=puzzle.height + overlap), WHITE, pad, pad)
        return column([white, badge.spaced(-overlap)], MIDDLE)

    title = kit.words(kit.design.title, 130, kit.ink, width, 0.24)
    head = kit.stack([kit.series(kit.accent_ink, kit.accent), title, kit.subtitle(kit.accent_ink, width)], 14)
    claims = kit.claim_lines(kit.claims[1:], kit.accent_ink, width)
    return kit.arranged(head, card, kit.stack([claims, kit.author(kit.ink, width)], 16), 20)


COMPOSITION = Composition(
    _backdrop,
    _front,
    palettes=(
        ("#12395b", "#ffc233"),
        ("#8a1c2b", "#ffd166"),
        ("#14573f", "#ffd84d"),
        ("#4a2a78", "#ffb84d"),
        ("#0b6173", "#ffe08a"),
    ),
)
