"""The whole road from a picture's bytes to a fair grid."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from bookmaker.errors import BookmakerError
from bookmaker.imaging.load import load
from bookmaker.imaging.options import Conversion, PictureOptions
from bookmaker.imaging.search import Search
from bookmaker.imaging.study import study
from bookmaker.imaging.subject import find_subject
from bookmaker.puzzle import Puzzle, as_grid


def convert(data: bytes, options: PictureOptions, *, fits: Callable[[Puzzle], bool] | None = None) -> Conversion:
    size = options.size or 25
    subject = find_subject(load(data, 500), 200)
    best = Search(study(subject, options), size, options).best()
    if best is None:
        raise BookmakerError("no fair puzzle could be made of this picture. Try another 'size' or 'style'.")
    changed = tuple(map(tuple, np.argwhere(best.cells != best.placed.cells).tolist()))
    return Conversion(
        cells=as_grid(best.cells.tolist()),
        colors=best.placer.rendering.colors,
        changed=changed,
        likeness=best.likeness.shape,
    )
