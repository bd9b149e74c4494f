"""For a gift: a serif title and one picture like a sampler, in a fine frame on a pale ground."""

from __future__ import annotations

from functools import partial

from bookmaker.colours import WHITE, mixed
from bookmaker.drawing.shapes import Box, Boxes, Lines, outline
from bookmaker.pages.blocks import MIDDLE, Block, compose, painted
from bookmaker.pages.chapters.matter import series_line
from bookmaker.pages.cover.kit import Composition, Kit, deep_and_light, plate

_BORDER = 2  # empty cells around the picture


def _backdrop(kit: Kit) -> Block:
    """The frame lies between the text and the trim, where there is room for a cut that is slightly off."""
    frame, side = kit.wrap.front.inset(0.8 * kit.wrap.margin), 7 * kit.unit
    corners = [Box(x, y, 0, 0).inset(-side / 2) for x in (frame.left, frame.right) for y in (frame.top, frame.bottom)]
    return painted(*kit.wrap.whole[2:], Lines(outline(frame), 1.2, kit.accent_ink), Boxes(corners, kit.accent_ink))


def _front(kit: Kit) -> Block:
    width, air = 0.88 * kit.wrap.front_room.width, Block(0, 8 * kit.unit)
    series = kit.words(series_line(kit.design), 31, kit.accent_ink, width, 0.06)
    title = kit.words(kit.design.title, 110, kit.ink, width, 0.22)
    foot = [kit.claim_lines(kit.claims, kit.accent_ink, width), kit.author(kit.ink, width), air]
    head = [air, series, title, kit.subtitle(kit.ink, width)]
    return kit.arranged(kit.stack(head, 17), partial(_sampler, kit), kit.stack(foot, 17), 28)


def _sampler(kit: Kit, width: float, height: float) -> Block:
    """Each cell is a stitch, and each empty one a dot of the canvas. A dark cover gets a pale canvas."""
    piece = kit.pictures[0]
    across, down = len(piece.cells[0]), len(piece.cells)
    side = min(0.8 * width / (across + 2 * _BORDER), height / (down + 2 * _BORDER))
    is_dark = kit.ink == WHITE
    canvas = mixed(kit.colour, WHITE, 0.93 if is_dark else 0.6)
    dots = [
        Box((x + _BORDER) * side, (y + _BORDER) * side, side, side).inset(0.41 * side)
        for y in range(-1, down + 1)
        for x in range(-1, across + 1)
    ]
    size = (across + 2 * _BORDER) * side, (down + 2 * _BORDER) * side
    picture = piece.picture(across * side, down * side, kit.dark if is_dark else kit.accent_ink, joint=0.1)
    layers = (
        painted(*size, Boxes(dots, mixed(canvas, kit.dark, 0.25))),
        picture.within(size[0], MIDDLE, size[1], MIDDLE),
    )
    return plate(compose(*size, [(layer, 0, 0) for layer in layers]), canvas, 0, 0)


COMPOSITION = Composition(
    _backdrop,
    _front,
    palettes=(
        ("#f3ead8", "#2f5d50"),
        ("#f5e1da", "#93372f"),
        ("#e0e9ee", "#2c4f7c"),
        ("#e6ebd9", "#5a5a1e"),
        ("#ebe2ee", "#63397a"),
    ),
    matched=lambda *look: [(mixed(light, WHITE, 0.82), deep) for deep, light in deep_and_light(*look)],
    is_shaded=False,
    font="DMSerifDisplay-Regular.ttf",
)
