"""Where on a book's page a user's own goes, and what the printer would say to it there."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from bookmaker.drawing.shapes import Box, Insert, Photo, Sheet
from bookmaker.render.pdf import PdfOptions, write_pdf
from bookmaker.units import PageSize

if TYPE_CHECKING:
    from PIL.Image import Image

_PAPER = 250  # a pixel this light is not ink


class Rules(NamedTuple):
    """What a printer asks of a page."""

    printer: str
    safe: Box  # all ink lies within
    least_text: float
    least_line: float
    least_tint: float


class Target(NamedTuple):
    """One page of a book."""

    paper: PageSize
    room: Box  # between the layout's margins
    options: PdfOptions
    rules: Rules | None


class Position(NamedTuple):
    """Of a user's page on the book's."""

    left: float
    top: float
    scale: float
    shrunk: float = 1  # the share of the trim that it fills, if the margins forbid all

    def of(self, box: Box) -> Box:
        return Box(*(side * self.scale for side in box)).moved(self.left, self.top)


class FittedPage(NamedTuple):
    inserts: tuple[Insert, ...]  # none for a blank page
    shrunk: float = 1
    least_dpi: float = math.inf  # of the pictures in a PDF


def filling(size: PageSize, room: Box) -> Position:
    """As large as the room holds, and in its middle."""
    return centred(size, room, min(room.width / size.width, room.height / size.height))


def centred(size: PageSize, room: Box, scale: float) -> Position:
    left, top = ((whole - scale * side) / 2 for whole, side in zip(room[2:], size, strict=True))
    return Position(room.left + left, room.top + top, scale)


def position_of(size: PageSize, ink: Box, target: Target) -> Position:
    """It fills the trim. If that puts ink where the printer takes none, the ink is brought within the margins."""
    whole, room = filling(size, Box(0, 0, *target.paper)), target.room
    if target.rules is None or _holds(target.rules.safe, whole.of(ink)):
        return whole
    scale = min(whole.scale, room.width / ink.width, room.height / ink.height)
    near = centred(size, room, scale)
    box = near.of(ink)
    left = near.left + max(0, room.left - box.left) - max(0, box.right - room.right)
    return Position(
        left, near.top + max(0, room.top - box.top) - max(0, box.bottom - room.bottom), scale, scale / whole.scale
    )


def _holds(outer: Box, inner: Box) -> bool:
    return (
        min(inner.left - outer.left, inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom) >= 0
    )


def inked_pixels(picture: Image) -> tuple[int, int, int, int] | None:
    """Left, top, right and bottom. None if it is blank."""
    return picture.convert("RGB").point(([255] * _PAPER + [0] * (256 - _PAPER)) * 3).getbbox()


def picture_insert(picture: Image, box: Box, target: Target) -> Insert:
    """Compressed at once, as a book may have many."""
    return Insert(write_pdf([Sheet(*target.paper, [Photo(picture, box)])], target.options), Box(0, 0, *target.paper))
