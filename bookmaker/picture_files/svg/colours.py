"""Any CSS colour as sRGB. tinycss2 reads them; the figures for converting are those of CSS Color 4."""

from __future__ import annotations

import colorsys
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tinycss2 import color4

from bookmaker.picture_files.svg.tokens import split_at_commas

Vector = NDArray[np.float64]
_D50, _D65 = np.array(color4.D50), np.array(color4.D65)
_BRADFORD = np.array([[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]])
_FROM_D50 = np.linalg.inv(_BRADFORD) @ np.diag(_BRADFORD @ _D65 / (_BRADFORD @ _D50)) @ _BRADFORD
_CONES = np.array([[0.819022, 0.361906, -0.128874], [0.032984, 0.929287, 0.036145], [0.048177, 0.26424, 0.633548]])
_OKLAB = np.array([[0.210454, 0.793618, -0.004072], [1.977999, -2.428592, 0.450594], [0.025904, 0.782772, -0.808676]])
_HUE_PLACES = {"hsl": 0, "hwb": 0, "lch": 2, "oklch": 2}
_MIXING_SPACES = {*_HUE_PLACES, "srgb", "srgb-linear", "lab", "oklab", "xyz", "xyz-d50", "xyz-d65"}


def _to_xyz(primaries: Sequence[float], white: Vector = _D65) -> Vector:
    x, y = np.reshape(primaries, (3, 2)).T
    columns = np.array([x, y, 1 - x - y])
    return np.asarray(columns * np.linalg.solve(columns, white))


class Gamma(NamedTuple):
    """From a level to light: straight up to the toe, and then a power."""

    gamma: float = 1
    offset: float = 0
    toe: float = 0
    slope: float = 1


_SRGB_CURVE = Gamma(2.4, 0.055, 0.04045, 12.92)
_SRGB = _to_xyz((0.64, 0.33, 0.30, 0.60, 0.15, 0.06))
# Each space's matrix to XYZ, and its curve.
_SPACES: dict[str, tuple[Vector, Gamma]] = {
    "srgb-linear": (_SRGB, Gamma()),
    "display-p3": (_to_xyz((0.68, 0.32, 0.265, 0.69, 0.15, 0.06)), _SRGB_CURVE),
    "a98-rgb": (_to_xyz((0.64, 0.33, 0.21, 0.71, 0.15, 0.06)), Gamma(563 / 256)),
    "rec2020": (_to_xyz((0.708, 0.292, 0.17, 0.797, 0.131, 0.046)), Gamma(1 / 0.45, 0.0993, 0.0812, 4.5)),
    "prophoto-rgb": (
        _FROM_D50 @ _to_xyz((0.734699, 0.265301, 0.159597, 0.840403, 0.036598, 0.000105), _D50),
        Gamma(1.8),
    ),
    "xyz": (np.eye(3), Gamma()),
    "xyz-d65": (np.eye(3), Gamma()),
    "xyz-d50": (_FROM_D50, Gamma()),
}


class Colour(NamedTuple):
    rgb: Vector  # 0 to 1, and beyond for a colour that sRGB cannot show
    alpha: float

    def code(self) -> str:
        parts = np.nan_to_num([*self.rgb, self.alpha]).clip(0, 1)
        return "#" + "".join(f"{round(255 * part):02x}" for part in parts)


def read_colour(token: Any) -> Colour | None:
    """None unless the token is a colour. A book is on white paper, so the scheme is the light one."""
    name = token.lower_name if token.type == "function" else ""
    if name == "light-dark":
        choices = split_at_commas(token.arguments)
        return read_colour(choices[0][0]) if [*map(len, choices)] == [1, 1] else None
    try:
        with np.errstate(all="ignore"):
            if name == "color-mix":
                return _mix(split_at_commas(token.arguments))
            colour = color4.parse_color(token)
            if colour is None or isinstance(colour, str):
                return None
            return Colour(_to_srgb(colour.space, [part or 0 for part in colour.coordinates]), colour.alpha)
    except (ValueError, ArithmeticError, AttributeError):  # missing or absurd arguments
        return None


def _linear(levels: Vector, curve: Gamma = _SRGB_CURVE) -> Vector:
    size = np.abs(levels)
    steep = ((size + curve.offset) / (1 + curve.offset)) ** curve.gamma
    return np.asarray(np.sign(levels) * np.where(size < curve.toe, size / curve.slope, steep))


def _to_srgb(space: str, coordinates: Sequence[float]) -> Vector:
    colour = color4.Color(space, coordinates, 1)
    if space in ("srgb", "hsl", "hwb"):
        return np.array(colour.to("srgb").coordinates)
    if space not in _SPACES:
        colour = colour.to("xyz-d65" if space.startswith("ok") else "xyz-d50")
    (matrix, curve), levels = _SPACES[colour.space], np.array(colour.coordinates)
    light = np.linalg.solve(_SRGB, matrix @ _linear(levels, curve))
    size = np.abs(light)
    return np.asarray(np.sign(light) * np.where(size <= 0.0031308, 12.92 * size, 1.055 * size ** (1 / 2.4) - 0.055))


def _from_srgb(space: str, rgb: Vector) -> Vector:
    if space == "srgb":
        return rgb.copy()
    if space in ("hsl", "hwb"):
        hue, lightness, saturation = colorsys.rgb_to_hls(*rgb.clip(0, 1))
        rest = (saturation, lightness) if space == "hsl" else (rgb.min(), 1 - rgb.max())
        return np.array([360 * hue, *(100 * part for part in rest)])
    xyz = _SRGB @ _linear(rgb)
    if space in _SPACES:
        return np.asarray(np.linalg.solve(_SPACES[space][0], xyz), float)
    if space.startswith("ok"):
        lightness, a, b = _OKLAB @ np.cbrt(_CONES @ xyz)
    else:
        lightness, a, b = color4.Color("xyz-d50", np.linalg.solve(_FROM_D50, xyz), 1).to("lab").coordinates
    polar = math.hypot(a, b), math.degrees(math.atan2(b, a)) % 360
    return np.array([lightness, *(polar if space in _HUE_PLACES else (a, b))])


def _mix(arguments: list[list[Any]]) -> Colour | None:
    method = [token.lower_value for token in arguments.pop(0)] if len(arguments) == 3 else ["in", "oklab"]
    _, space, *hue_method = method
    (one, share), (other, other_share) = map(_ingredient, arguments)
    if space not in _MIXING_SPACES or one is None or other is None:
        return None
    if share is None:
        share = 0.5 if other_share is None else 1 - other_share
    total = 1 if other_share is None else share + other_share
    share /= total
    first, second = _from_srgb(space, one.rgb), _from_srgb(space, other.rgb)
    alpha = share * one.alpha + (1 - share) * other.alpha
    mixed = second + (first - second) * (share * one.alpha / alpha if alpha else share)
    if (place := _HUE_PLACES.get(space)) is not None:
        # A grey has no hue of its own, and takes the other's.
        start = second[place] if np.ptp(one.rgb) < 0.002 else first[place]
        end = start if np.ptp(other.rgb) < 0.002 else second[place]
        rising = (end - start) % 360
        rises = {"longer": rising > 180, "increasing": True, "decreasing": False}.get(
            "".join(hue_method[:1]), rising <= 180
        )
        mixed[place] = (start + (1 - share) * (rising if rises else rising - 360)) % 360
    return Colour(_to_srgb(space, mixed.tolist()), alpha * min(1, total))


def _ingredient(tokens: Sequence[Any]) -> tuple[Colour | None, float | None]:
    (colour,) = (token for token in tokens if token.type != "percentage")
    return read_colour(colour), next((token.value / 100 for token in tokens if token.type == "percentage"), None)
