"""Colours in CIE Lab, where distance (ΔE) follows how different two colours look.

Plain Lab overstates the difference between two strong colours, so chroma is drawn in logarithmically, as in DIN99.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import numpy as np

from bookmaker.colours import from_rgb, to_rgb
from bookmaker.imaging.arrays import Floats, Labels

WHITE = np.array([100, 0, 0], np.float32)
_CHROMA_KNEE = 60.0
_LEVELS = 52  # every fifth value from 0 to 255
# From linear sRGB to XYZ, as shares of the D65 white.
_TO_XYZ = np.array([[0.412453, 0.35758, 0.180423], [0.212671, 0.71516, 0.072169], [0.019334, 0.119193, 0.950227]])
_TO_XYZ /= [[0.95047], [1], [1.08883]]


def lab_of(rgb: Labels) -> Floats:
    """By table, which is ten times as fast as the formula and at most about ΔE 2 from it."""
    steps = (rgb.astype(np.int32) + 2) // 5
    return _table().take((steps[..., 0] * _LEVELS + steps[..., 1]) * _LEVELS + steps[..., 2], axis=0)


def lab_of_codes(colours: Sequence[str]) -> Floats:
    return lab_of(np.array([to_rgb(colour) for colour in colours], np.uint8))


def plain_lab(lab: Floats) -> Floats:
    """With the chroma let out again."""
    chroma = np.hypot(lab[:, 1], lab[:, 2]) / _CHROMA_KNEE + 1e-6
    return np.column_stack([lab[:, 0], *(lab[:, 1:].T * np.expm1(chroma) / chroma)])


def codes_of(lab: Floats) -> tuple[str, ...]:
    """The nearest `#rrggbb` of each colour."""
    from skimage.color import lab2rgb  # It is slow to import, and black and white never needs it.

    _, a, b = plain_lab(lab).T
    # Past this much yellow there is no such colour, and scikit-image would warn.
    rgb = lab2rgb(np.stack([lab[:, 0], a, np.minimum(b, (lab[:, 0] + 15.99) / 0.58)], axis=1).astype(float))
    return tuple(from_rgb(*map(int, colour)) for colour in (rgb * 255).round())


def difference(one: Floats, other: Floats) -> Floats:
    step = one - other
    apart: Floats = np.sqrt(step[..., 0] ** 2 + step[..., 1] ** 2 + step[..., 2] ** 2)
    return apart


def differences(some: Floats, others: Floats) -> Floats:
    """A table of ΔE, with a row for each of `some`."""
    return difference(some[:, None], others[None])


@cache
def _table() -> Floats:
    levels = np.linspace(0, 1, _LEVELS)
    linear = np.where(levels > 0.04045, ((levels + 0.055) / 1.055) ** 2.4, levels / 12.92)
    xyz = np.array([sum(np.ix_(*np.outer(row, linear))) for row in _TO_XYZ]).reshape(3, -1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    lightness, a, b = 116 * y - 16, 500 * (x - y), 200 * (y - z)
    chroma = np.hypot(a, b) / _CHROMA_KNEE + 1e-6
    drawn_in = np.log1p(chroma) / chroma
    return np.stack([lightness, a * drawn_in, b * drawn_in], axis=1).astype(np.float32)
