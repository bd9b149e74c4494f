"""Decode a picture file, bitmap or SVG, into upright RGBA of a modest size."""

from __future__ import annotations

from typing import NamedTuple

from PIL import Image

from bookmaker.colours import WHITE
from bookmaker.errors import BookmakerError
from bookmaker.notices import Notice
from bookmaker.picture_files.bitmap import kind_of, read_bitmap


class Loaded(NamedTuple):
    picture: Image.Image
    notices: tuple[Notice, ...] = ()  # of what the file holds and the picture lacks


def load(data: bytes, side: int) -> Loaded:
    """The first frame, upright and in RGBA. A large one is shrunk, but not below `side` pixels on its long side."""
    if not data:
        raise BookmakerError("the file is empty. Save or download the picture again.")
    if kind := kind_of(data):
        bitmap = read_bitmap(data, kind, side)
        notices = (Notice("later-pages", {"pages": bitmap.pages}),) if bitmap.pages > 1 else ()
        return Loaded(bitmap.with_square_pixels(), notices)
    from bookmaker.picture_files.svg.document import is_svg
    from bookmaker.picture_files.svg.draw import draw

    if is_svg(data):
        return Loaded(draw(data, side))
    raise BookmakerError("this is not a picture that Bookmaker can read. Save it as PNG or JPEG.")


def thumbnail(data: bytes, side: int) -> Image.Image:
    """The picture in upright RGBA, at most `side` pixels each way."""
    picture = load(data, side).picture
    picture.thumbnail((side, side))
    return picture


def flattened(picture: Image.Image, behind: str = WHITE) -> Image.Image:
    """An RGBA picture with this colour wherever it was transparent."""
    return Image.alpha_composite(Image.new("RGBA", picture.size, behind), picture)
