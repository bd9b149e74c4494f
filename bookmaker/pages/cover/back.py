"""The back: the blurb, what the book offers, and a few answers, as far as they fit."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from bookmaker.drawing.shapes import Box
from bookmaker.drawing.text import wrap_evenly
from bookmaker.pages.blocks import MIDDLE, START, Block, column, filled, label, prose, row
from bookmaker.pages.cover.claims import back_claims
from bookmaker.pages.cover.kit import Kit, too_long
from bookmaker.pages.titles import LEAST_TEXT

_LONGEST_SHORT_BLURB = 250
_ANSWER_SIZES = (1, 0.85, 0.7)


def back(kit: Kit, blurb: str) -> Block:
    """For a design that has none of its own."""
    room = kit.wrap.back_room
    title = kit.words(kit.design.title, 40, kit.accent_ink, 0.9 * room.width, 0.12)

    def bullet(em: float) -> Block:
        return filled(Box(0, 0.3 * em, 0.6 * em, 0.6 * em), kit.accent_ink)

    sizes = _ANSWER_SIZES if kit.shown.places else [1]
    return in_the_middle(room, back_matter(kit, blurb, room, title, kit.ink, bullet, sizes=sizes))


def in_the_middle(room: Box, matter: Block) -> Block:
    return matter.within(room.width, MIDDLE, room.height, MIDDLE).at(room)


def back_matter(
    kit: Kit,
    blurb: str,
    room: Box,
    heading: Block,
    ink: str,
    bullet: Callable[[float], Block],
    across: float = MIDDLE,
    *,
    sizes: Sequence[float] = _ANSWER_SIZES,
) -> Block:
    """No larger than the room. `bullet` is drawn for a size of type, and the answers in the first size that fits."""
    width, unit = 0.9 * room.width, kit.unit
    height = room.height - heading.height - 24 * unit
    blocks = [heading, blurb_text(kit, blurb, ink, width, height, across)] if blurb else [heading]
    usual = [] if blurb else [blurb_text(kit, kit.design.say("cover.pitch"), ink, width, room.height, across)]
    answers = (kit.tiles(kit.showpieces(kit.shown.back), size * min(room[2:]) / 3.6) for size in sizes)
    for ways in (usual, [_offers(kit, width, ink, bullet)], answers):
        fitting = (
            each for each in ways if each.height and column([*blocks, each], gap=24 * unit).height <= room.height
        )
        blocks += islice(fitting, 1)
    gap = min(44 * unit, (room.height - sum(block.height for block in blocks)) / max(1, len(blocks) - 1))
    return column(blocks, across, gap=gap)


def blurb_text(kit: Kit, blurb: str, ink: str, width: float, height: float, across: float = MIDDLE) -> Block:
    """It leaves room for more below it if it can. A long one is set to the left, in the type of the book's text."""
    style = kit.plain(blurb, 20 if kit.asides else 18, ink)
    if len(blurb) >= _LONGEST_SHORT_BLURB:
        style, across = replace(kit.plain(blurb, 18, ink), fonts=kit.design.body.fonts), START
    while (text := column(prose(blurb, style, width, across))).height > 0.6 * height and style.size > LEAST_TEXT:
        style = style.sized(max(LEAST_TEXT, style.size - 0.5))
    if text.height > height:
        raise too_long("blurb")
    return text


def _offers(kit: Kit, width: float, ink: str, bullet: Callable[[float], Block]) -> Block:
    claims = back_claims(kit.manuscript, kit.levels, kit.design)
    style = kit.plain(" ".join(claims), 17, ink)
    texts = (
        column([label(line, style) for line in wrap_evenly(each, style, width - 2 * style.size)]) for each in claims
    )
    return column([row([bullet(style.size), text], gap=0.8 * style.size) for text in texts], gap=0.42 * style.size)
