"""The settings that change a picture before anything is looked for in it."""

from __future__ import annotations

import numpy as np
from PIL import Image

from bookmaker.errors import BookmakerError
from bookmaker.imaging.options import PictureOptions
from bookmaker.picture_files.load import Loaded, load

_LEAST_LOADED_SIDE = 500


def load_cropped(data: bytes, options: PictureOptions, side: int) -> Loaded:
    """The picture, with at least `side` pixels left on its long side if the file has them."""
    left, top, right, bottom = options.crop or (0, 0, 0, 0)
    kept = max(0.25, 1 - max(left + right, top + bottom) / 100)
    picture, notices = load(data, round(max(_LEAST_LOADED_SIDE, side) / kept))
    return Loaded(cropped(picture, options.crop), notices)


def toned(picture: Image.Image, options: PictureOptions) -> Image.Image:
    if not options.brightness and not options.contrast:
        return picture
    return picture.point(3 * tone_curve(options.brightness, options.contrast) + list(range(256)))


def cropped(picture: Image.Image, crop: tuple[float, float, float, float] | None) -> Image.Image:
    """With these percentages cut off the left, top, right and bottom."""
    if crop is None:
        return picture
    width, height = picture.size
    left, top, right, bottom = (round(share * side / 100) for share, side in zip(crop, picture.size * 2, strict=True))
    if left + right >= width or top + bottom >= height:
        raise BookmakerError(
            "'crop' leaves nothing of the picture. Cut less off its sides.", code="crop-leaves-nothing"
        )
    return picture.crop((left, top, width - right, height - bottom))


def tone_curve(brightness: float, contrast: float) -> list[int]:
    """The new level for each old one. Black and white stay as they are, unless the contrast is lowered.

    >>> tone_curve(0, 0) == list(range(256)), tone_curve(50, 0)[128], tone_curve(0, 50)[100]
    (True, 181, 72)
    """
    levels = np.linspace(0, 1, 256) ** 2 ** (-brightness / 50)
    levels = 0.5 + (levels - 0.5) * 2 ** (contrast / 50)
    return [int(level) for level in (levels.clip(0, 1) * 255).round()]
