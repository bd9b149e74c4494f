"""One picture of the cover with pages fanned out behind it, as shops show a book."""

from __future__ import annotations

from collections.abc import Sequence

from PIL import Image, ImageFilter, ImageOps

from bookmaker.colours import WHITE, from_rgb, mixed

_SIZE = (2400, 1800)  # 4:3, as Etsy asks
_MOST_PAGES = 3
_SIDE_MARGIN = 130
_COVER, _PAGE = (1000, 1340), (800, 1060)  # the most room that each takes
_TURN = 5  # degrees from each page to the next
_SHADOW_BLUR, _SHADOW_DROP, _SHADOW_DEPTH = 18, 14, 0.4
_EDGE = "#d4d4d4"


def mockup(front: Image.Image, pages: Sequence[Image.Image]) -> Image.Image:
    """The ground is a tint of the cover."""
    red, green, blue = front.resize((1, 1), Image.Resampling.BOX).tobytes()
    picture = Image.new("RGB", _SIZE, mixed(mixed(from_rgb(red, green, blue), "#808080", 0.2), WHITE, 0.78))
    cover, shown = ImageOps.contain(front, _COVER, Image.Resampling.LANCZOS), pages[:_MOST_PAGES]
    sheets = [ImageOps.expand(ImageOps.contain(page, _PAGE, Image.Resampling.LANCZOS), 2, _EDGE) for page in shown]
    # Each page shows as much of itself as the room allows, and a short row stands in the middle.
    room = _SIZE[0] - 2 * _SIDE_MARGIN - cover.width
    step = min(0.94 * _PAGE[0], room / len(sheets)) if sheets else 0
    # They fan out to the left, as that is where a page has its heading and its clues.
    edge = (_SIZE[0] - cover.width + step * len(sheets)) / 2
    for place, sheet in reversed(list(enumerate(sheets, 1))):
        left = edge - (step - 12) * place
        _lay(picture, sheet, left + sheet.width / 2, _SIZE[1] / 2 + 14 * (place - 1) ** 2, _TURN * (place - 0.6))
    _lay(picture, cover, edge + cover.width / 2, _SIZE[1] / 2, 0)
    return picture


def _lay(picture: Image.Image, sheet: Image.Image, x: float, y: float, degrees: float) -> None:
    """With its middle at this point, and a soft shadow under it."""
    clear = ImageOps.expand(sheet.convert("RGBA"), 3 * _SHADOW_BLUR, (255, 255, 255, 0))
    turned = clear.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    left, top = round(x - turned.width / 2), round(y - turned.height / 2)
    shadow = turned.getchannel("A").filter(ImageFilter.GaussianBlur(_SHADOW_BLUR))
    picture.paste("black", (left + _SHADOW_DROP // 2, top + _SHADOW_DROP), shadow.point(lambda a: a * _SHADOW_DEPTH))
    picture.paste(turned, (left, top), turned)
