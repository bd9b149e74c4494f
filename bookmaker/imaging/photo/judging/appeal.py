"""Say how well a photograph's grid would please whoever uncovers it.

The model looks at the grid and at the subject that it was made from. A rule, fitted to blind marks, weighs what it
sees in each, and how alike the two are, patch by patch.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageFilter

from bookmaker.colours import BLACK, WHITE, to_rgb
from bookmaker.imaging.arrays import Floats, Labels
from bookmaker.imaging.photo.framing import Framing
from bookmaker.imaging.photo.judging.rules import applied, unit
from bookmaker.imaging.photo.model.network import Patches, Weights, describe

_SIDE, _MARGIN, _ACROSS = 224, 7, 16  # pixels, pixels and patches
_FEW_CELLS, _MOST_DISCOUNT = (6, 22), 0.7  # a side. The rule was shown no grid so small, and is too kind to them


class Judge:
    """Of the grids of one frame."""

    def __init__(self, frame: Framing, weights: Weights) -> None:
        self._weights = weights
        self._subject = self._seen(squared(frame.cut_out()))

    def appeal(self, cells: Labels, colours: Sequence[str]) -> float:
        """About 0 where a buyer would feel cheated, 0.5 where it would do, and 1 where it would please."""
        discount = float(np.interp(cells.size**0.5, _FEW_CELLS, (_MOST_DISCOUNT, 0)))
        return applied("appeal", self.features(cells, colours)) - discount

    def features(self, cells: Labels, colours: Sequence[str]) -> Floats:
        """Each is scaled by how far the rule may lean on it."""
        cover = painted(np.sign(cells), [BLACK]).convert("L").resize((_ACROSS, _ACROSS), Image.Resampling.BOX)
        inked = np.asarray(cover) <= max(234, np.asarray(cover).min())
        grid, subject = self._seen(painted(cells, colours)), self._subject
        alike = grid.gist @ subject.gist, (grid.features * subject.features).sum(2)[inked].mean()
        return np.concatenate(
            [
                grid.gist,
                unit(grid.features[inked].mean(0)),
                0.7 * subject.gist,
                0.7 * unit(subject.features.mean((0, 1))),
                np.multiply(alike, (3, 6)),
                [len(colours) == 1],
            ]
        )

    def _seen(self, square: Image.Image) -> Patches:
        return describe(square, self._weights, _ACROSS**2)


def painted(cells: Labels, colours: Sequence[str]) -> Image.Image:
    """As it looks at arm's length, where the cells run together."""
    inks = np.array([to_rgb(colour) for colour in (WHITE, *colours)], np.uint8)
    picture = squared(Image.fromarray(inks[cells]), Image.Resampling.NEAREST)
    return picture.filter(ImageFilter.GaussianBlur(0.45 * _SIDE / max(cells.shape)))


def squared(picture: Image.Image, resampling: Image.Resampling = Image.Resampling.BICUBIC) -> Image.Image:
    scale = (_SIDE - 2 * _MARGIN) / max(picture.size)
    small = picture.resize((max(1, round(picture.width * scale)), max(1, round(picture.height * scale))), resampling)
    square = Image.new("RGB", (_SIDE, _SIDE), WHITE)
    square.paste(small, ((_SIDE - small.width) // 2, (_SIDE - small.height) // 2))
    return square
