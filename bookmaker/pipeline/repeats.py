"""Find puzzles that a buyer would take for the same one: at any size, mirrored or not, in colour or in black."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import numpy as np
from PIL import Image

from bookmaker.colours import WHITE, to_rgb
from bookmaker.manuscript import Proved
from bookmaker.notices import Notice
from bookmaker.pipeline.draft import Printed

_SIDE = 20  # every grid is compared at this size
# Detail finer than the first blur is what another size would draw otherwise. What is coarser than the second, a blob
# in the middle, all pictures have in common.
_BLURS = (1, 2)
_LEAST_CORRELATION = 0.86  # of 90 unrelated drawings at several sizes, the closest pair reached 0.7
_MOST_STRETCH = 1.15
_LEAST_CELLS = 64  # grids smaller than this are alike by chance
_BATCH = 500


def repeats(printed: Sequence[Printed]) -> dict[int, Notice]:
    """By its number, for each puzzle that repeats an earlier one. Words, tiles and easier copies are meant to."""
    compared = [each for each in printed if not (each.choice.is_word or each.choice.tile)]
    if len(compared) < 2:
        return {}
    found = {}
    for place, alike in enumerate(_alike([each.proved for each in compared])):
        one = compared[place]
        earlier = [
            other
            for other, is_alike in zip(compared[:place], alike, strict=False)
            if (is_alike or _view(other) == _view(one))
            and (other.choice.settings.starters or 0) == (one.choice.settings.starters or 0)
        ]
        same = [other for other in earlier if other.proved.solution == one.proved.solution]
        if earlier:
            code = "repeat" if same else "near-repeat"
            found[one.proved.number] = Notice(code, {"other": (same or earlier)[0].proved.number})
    return found


def _view(printed: Printed) -> object:
    """One photograph may give a puzzle of each person in it."""
    return printed.choice.digest, printed.choice.settings.crop, printed.choice.settings.focus


def _alike(puzzles: Sequence[Proved]) -> list[list[bool]]:
    looks = np.array([_look(proved) for proved in puzzles])
    plain, mirrored = (each.reshape(len(puzzles), -1) for each in (looks, looks[..., ::-1]))
    shapes = np.log([proved.puzzle.width / proved.puzzle.height for proved in puzzles])
    is_large = np.array([proved.puzzle.width * proved.puzzle.height >= _LEAST_CELLS for proved in puzzles])
    rows: list[list[bool]] = []
    for start in range(0, len(puzzles), _BATCH):
        batch = slice(start, start + _BATCH)
        correlation = np.maximum(plain[batch] @ plain.T, mirrored[batch] @ plain.T)
        least = np.where(is_large[batch, None] & is_large, _LEAST_CORRELATION, 0.999)
        rows += ((correlation >= least) & (abs(shapes[batch, None] - shapes) <= np.log(_MOST_STRETCH))).tolist()
    return rows


def _look(proved: Proved) -> np.ndarray:
    """The picture, small and with only its middling detail, with a length of 1."""
    inks = np.array([to_rgb(colour) for colour in (WHITE, *proved.puzzle.colors)], np.uint8)
    large = Image.fromarray(inks[np.array(proved.solution)]).resize((4 * _SIDE, 4 * _SIDE), Image.Resampling.NEAREST)
    small = np.asarray(large.reduce(4), np.float32)
    fine, coarse = (_blur(width) @ small.transpose(2, 0, 1) @ _blur(width).T for width in _BLURS)
    detail = fine - coarse
    return np.asarray(detail / max(float(np.linalg.norm(detail)), 1))


@cache
def _blur(width: float) -> np.ndarray:
    """A Gaussian blur as a matrix, so that a book from the library need not load SciPy."""
    weights = np.exp(-0.5 * (np.subtract.outer(range(_SIDE), range(_SIDE)) / width) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
