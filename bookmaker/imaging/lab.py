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
# From IEC 61966-2-1 (sRGB), with each row divided by the white point.
_XYZ_OF_RGB = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
_XYZ_OF_RGB /= _XYZ_OF_RGB.sum(1, keepdims=True)
_CHROMA_KNEE = 60.0
_LEVELS = 52  # every fifth value from 0 to 255


def lab_of(rgb: Labels) -> Floats:
    """By table, which is ten times as fast as the formula and at most about ΔE 2 from it."""
    steps = (rgb.astype(np.int32) + 2) // 5
    return _table().take((steps[..., 0] * _LEVELS + steps[..., 1]) * _LEVELS + steps[..., 2], axis=0)


def lab_of_codes(colours: Sequence[str]) -> Floats:
    return lab_of(np.array([to_rgb(colour) for colour in colours], np.uint8))


def codes_of(lab: Floats) -> tuple[str, ...]:
    """The nearest `#rrggbb` of each colour."""
    chroma = np.hypot(lab[:, 1], lab[:, 2]) / _CHROMA_KNEE + 1e-6
    a, b = lab[:, 1:].T * np.expm1(chroma) / chroma
    y = (lab[:, 0] + 16) / 116
    roots = np.stack([y + a / 500, y, y - b / 200], axis=1).astype(float)
    xyz = np.where(roots > 6 / 29, roots**3, (roots - 4 / 29) / 7.787)
    linear = np.linalg.solve(_XYZ_OF_RGB, xyz.T).T.clip(0, 1)
    rgb = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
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
    red, green, blue = np.meshgrid(linear, linear, linear, indexing="ij", sparse=True)
    xyz = ((row[0] * red + row[1] * green + row[2] * blue).ravel() for row in _XYZ_OF_RGB)
    x, y, z = (np.where(part > (6 / 29) ** 3, np.cbrt(part), 7.787 * part + 4 / 29) for part in xyz)
    a, b = 500 * (x - y), 200 * (y - z)
    chroma = np.hypot(a, b) / _CHROMA_KNEE + 1e-6
    drawn_in = np.log1p(chroma) / chroma
    return np.stack([116 * y - 16, a * drawn_in, b * drawn_in], axis=1).astype(np.float32)
