"""The label of a mosaic's tile, which says where it goes."""

from __future__ import annotations

from string import ascii_uppercase

from bookmaker.drawing.shapes import Box, Boxes, Lines
from bookmaker.manuscript import Tile
from bookmaker.pages.blocks import MIDDLE, RULE, Block, column, painted, paragraph, row
from bookmaker.pages.design import QUIET, Design

_MAP_SIDE = 3.6  # ems
_LONGEST_NAME = "WW88"


def row_letters(row: int) -> str:
    """
    >>> row_letters(0), row_letters(25), row_letters(26)
    ('A', 'Z', 'AA')
    """
    rounds, letter = divmod(row, len(ascii_uppercase))
    return (row_letters(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def tile_name(row: int, column: int) -> str:
    """
    >>> tile_name(1, 2)
    'B3'
    """
    return f"{row_letters(row)}{column + 1}"


def tile_label(tile: Tile, design: Design, width: float) -> Block:
    words = _words(tile_name(tile.row, tile.column), design, width)
    label = row([_map(tile, _MAP_SIDE * design.em), words], MIDDLE, gap=design.em)
    return label.within(width, 0, tile_label_height(design, width))


def tile_label_height(design: Design, width: float) -> float:
    """The same for every tile, with the space under it."""
    return max(_MAP_SIDE * design.em, _words(_LONGEST_NAME, design, width).height) + 0.8 * design.em


def _words(name: str, design: Design, width: float) -> Block:
    room = max(width - (_MAP_SIDE + 1) * design.em, 3 * design.em)
    title = paragraph(design.say("tile.name", name=name), design.strong.sized(design.em + 3.5), room)
    return column([title, paragraph(design.say("tile.task", name=name), design.small, room)], gap=2)


def _map(tile: Tile, side: float) -> Block:
    """All the tiles, with this one filled."""
    mosaic = tile.mosaic
    step = (side - RULE) / max(mosaic.across, mosaic.down)
    whole = Box(RULE / 2, RULE / 2, mosaic.across * step, mosaic.down * step)
    down = [(x, whole.top, x, whole.bottom) for x in (whole.left + n * step for n in range(mosaic.across + 1))]
    across = [(whole.left, y, whole.right, y) for y in (whole.top + n * step for n in range(mosaic.down + 1))]
    own = Box(whole.left + tile.column * step, whole.top + tile.row * step, step, step)
    return painted(whole.width + RULE, whole.height + RULE, Lines(down + across, RULE, QUIET), Boxes([own]))
