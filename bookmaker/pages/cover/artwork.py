"""The user's own picture on the cover."""

from __future__ import annotations

import math
from dataclasses import replace
from pathlib import Path

from bookmaker.drawing.shapes import Photo
from bookmaker.errors import BookmakerError
from bookmaker.files import read_large
from bookmaker.notices import Notice
from bookmaker.pages.cover.wrap import Wrap
from bookmaker.picture_files.load import flattened, load
from bookmaker.units import INCH

_LEAST_DPI, _MOST_DPI = 300, 450


def artwork(
    path: Path,
    wrap: Wrap,
) -> tuple[Photo, list[Notice]]:
    """The picture, cut to fill the front or the whole cover, whichever is nearer its own shape."""
    most = round(_MOST_DPI * max(wrap.whole) / INCH)
    try:
        picture, of_file = load(read_large(path), most)
    except BookmakerError as error:
        problems = (replace(problem, code="cover-artwork") for problem in error.problems)
        raise BookmakerError(problems, source=path) from None
    picture.thumbnail((most, most))
    notices = [replace(notice, source=path.name) for notice in of_file]
    shape = picture.width / picture.height
    box = min(wrap.front_with_bleed, wrap.whole, key=lambda box: abs(math.log(box.width / box.height / shape)))
    scale = min(picture.width / box.width, picture.height / box.height)
    if scale * INCH < _LEAST_DPI - 0.5:
        needed = "x".join(str(math.ceil(side / INCH * _LEAST_DPI)) for side in box[2:])
        values = {"name": path.name, "dpi": round(scale * INCH), "least": _LEAST_DPI, "needed": needed}
        notices.append(Notice("blurred-artwork", values))
    width, height = (max(1, round(side * scale)) for side in box[2:])
    left, top = (picture.width - width) // 2, (picture.height - height) // 2
    cut = picture.crop((left, top, left + width, top + height))
    return Photo(flattened(cut), box), notices
