"""The back, which all designs share: the blurb, what the book offers, and a few answers, as far as they fit."""

from __future__ import annotations

from bookmaker.drawing.shapes import Box
from bookmaker.drawing.text import wrap_evenly
from bookmaker.pages.blocks import MIDDLE, START, Block, column, filled, label, prose, row
from bookmaker.pages.cover.claims import back_claims
from bookmaker.pages.cover.kit import Kit
from bookmaker.pages.cover.titles import LEAST_TEXT, too_long

_LONGEST_CENTRED_BLURB = 250


def back(kit: Kit, blurb: str) -> Block:
    room, unit = kit.wrap.back_room, kit.unit
    width = 0.9 * room.width
    title = kit.words(kit.design.title, 40, kit.accent_ink, width, 0.12)
    blocks = [title, blurb_text(kit, blurb, width, room.height - title.height - 24 * unit)] if blurb else [title]
    pitch = kit.design.say("cover.pitch")
    usual = [] if blurb else [blurb_text(kit, pitch, width, room.height)]
    answers = kit.tiles(kit.showpieces(kit.shown.back), min(room.width, room.height) / 3.6)
    for extra in (*usual, _offers(kit, width), answers):
        if extra.height and column([*blocks, extra], gap=24 * unit).height <= room.height:
            blocks.append(extra)
    gap = min(44 * unit, (room.height - sum(block.height for block in blocks)) / max(1, len(blocks) - 1))
    return column(blocks, MIDDLE, gap=gap).within(room.width, MIDDLE, room.height, MIDDLE).at(room)


def blurb_text(kit: Kit, blurb: str, width: float, height: float) -> Block:
    """It leaves room for more below it if it can."""
    across = MIDDLE if len(blurb) < _LONGEST_CENTRED_BLURB else START
    style = kit.plain(18, kit.ink)
    while (text := column(prose(blurb, style, width, across))).height > 0.6 * height and style.size > LEAST_TEXT:
        style = style.sized(max(LEAST_TEXT, style.size - 0.5))
    if text.height > height:
        raise too_long("blurb")
    return text


def _offers(kit: Kit, width: float) -> Block:
    style = kit.plain(17, kit.ink)
    side = 0.6 * style.size
    bullet = filled(Box(0, side / 2, side, side), kit.accent_ink)
    texts = (
        column([label(line, style) for line in wrap_evenly(claim, style, width - 2 * style.size)])
        for claim in back_claims(kit.manuscript, kit.design)
    )
    return column([row([bullet, text], gap=0.8 * style.size) for text in texts], gap=0.7 * side)
