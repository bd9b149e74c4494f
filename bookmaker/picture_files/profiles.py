"""Bring a bitmap's colours into sRGB through its colour profile. A damaged or unsuited profile is passed over."""

from __future__ import annotations

import io
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_SPACE = slice(16, 20)  # where a profile's header names what it describes
_SCREEN_GAMMA = 2.2
_ROUNDING = 3  # levels of 255 by which the many editions of sRGB differ


def from_inks(picture: Image.Image, profile: bytes) -> Image.Image:
    transform = _transform(profile, "CMYK")
    return transform.apply(picture) if transform else picture


def to_srgb(rgba: Image.Image, source: Image.Image) -> Image.Image:
    """`rgba` holds the RGB or grey levels of `source` as they were stored."""
    profile = source.info.get("icc_profile")
    if not isinstance(profile, bytes):
        return rgba if "srgb" in source.info else _with_gamma(rgba, source.info.get("gamma", 0))
    is_grey = profile[_SPACE] == b"GRAY" and Image.getmodebase(source.mode) == "L"
    mode = "L" if is_grey else "RGB"
    if source.mode in ("CMYK", "LAB") or (transform := _transform(profile, mode)) is None or _is_srgb(transform, mode):
        return rgba
    shown = transform.apply(rgba.convert(mode))
    shown.putalpha(rgba.getchannel("A"))
    return shown


@lru_cache(maxsize=4)
def _transform(profile: bytes, mode: str) -> ImageCmsTransform | None:
    from PIL import ImageCms

    try:
        # Without the cache of the last pixel, threads can share it. Optimising would lose a grey profile's shadows.
        flags = ImageCms.Flags.NOCACHE | (ImageCms.Flags.NOOPTIMIZE if mode == "L" else ImageCms.Flags.NONE)
        return ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB", flags=flags)
    except ImageCms.PyCMSError:
        return None


def _is_srgb(transform: ImageCmsTransform, mode: str) -> bool:
    """Such a profile is not applied, so that the exact colours of pixel art are kept."""
    probe = Image.fromarray(np.array([[*product((30, 90, 160, 240), repeat=3)]], np.uint8)).convert(mode)
    moved = np.asarray(transform.apply(probe), int) - np.asarray(probe.convert("RGB"))
    return bool(np.abs(moved).max() <= _ROUNDING)


def _with_gamma(rgba: Image.Image, gamma: float) -> Image.Image:
    """A PNG may give only the power that its levels were raised to."""
    if not 0.2 < gamma <= 1 or abs(gamma * _SCREEN_GAMMA - 1) < 0.05:
        return rgba
    curve = [round(255 * (level / 255) ** (1 / (gamma * _SCREEN_GAMMA))) for level in range(256)]
    return rgba.point([*3 * curve, *range(256)])
