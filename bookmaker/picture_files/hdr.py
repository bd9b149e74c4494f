"""Bring an HDR picture (PQ or HLG, of ITU-R BT.2100) into sRGB. Read as it is stored, it looks grey and muddy."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_PQ, _HLG = 16, 18  # the codes of ITU-T H.273, as are the keys below
_TO_SRGB = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),  # BT.2020
    12: ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983)),  # Display P3
}
_WHITE_NITS, _HLG_PEAK_NITS = 203, 1000  # of paper, and of the reference screen, by ITU-R BT.2408
_LUMINANCE = (0.2627, 0.678, 0.0593)
_HIGHLIGHTS = 99  # the percentile of brightness that becomes white
_HEADER = 65_536  # bytes


class Signal(NamedTuple):
    primaries: int
    transfer: int


def hdr_signal(picture: Image.Image, data: bytes) -> Signal | None:
    """How an opened picture's levels stand for light, if it is HDR. One with a gain map is not stored as HDR."""
    profile, header = picture.info.get("icc_profile"), data[:_HEADER]
    codes = b""
    if nclx := picture.info.get("nclx_profile"):
        codes = bytes([nclx["color_primaries"], nclx["transfer_characteristics"]])
    elif picture.format == "AVIF":
        codes = _after(b"colrnclx", header, 4)[1::2]  # The first is the main picture's.
    elif picture.format == "PNG":
        codes = _after(b"\0\0\0\4cICP", header.partition(b"IDAT")[0], 2)
    if not codes and isinstance(profile, bytes):
        codes = _after(b"cicp\0\0\0\0", profile, 2)
    return Signal(*codes) if codes and codes[1] in (_PQ, _HLG) else None


def from_hdr(rgba: Image.Image, signal: Signal) -> Image.Image:
    levels = np.arange(256, dtype=np.float32) / 255
    stored = np.asarray(rgba)[..., :3]
    if signal.transfer == _PQ:
        power = levels ** (1 / 78.84375)
        nits = (10_000 * ((power - 0.8359375).clip(0) / (18.8515625 - 18.6875 * power)) ** (1 / 0.1593017578125))[
            stored
        ]
    else:
        curve = np.where(levels <= 0.5, levels**2 / 3, (np.exp((levels - 0.55991073) / 0.17883277) + 0.28466892) / 12)
        scene = curve[stored]
        nits = _HLG_PEAK_NITS * scene * (scene @ np.array(_LUMINANCE, np.float32))[..., None] ** 0.2
    matrix = np.array(_TO_SRGB.get(signal.primaries, np.eye(3)), np.float32)
    light = _within_white((nits / _WHITE_NITS @ matrix.T).clip(0))
    encoded = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    shown = Image.fromarray((encoded * 255).round().astype(np.uint8))
    shown.putalpha(rgba.getchannel("A"))
    return shown


def _within_white(light: NDArray[np.floating]) -> NDArray[np.floating]:
    """Reinhard's curve, on each pixel's brightest channel so that hues stay. With no highlights it changes nothing."""
    brightest = light.max(axis=2, keepdims=True)
    peak = max(1.0, float(np.percentile(brightest, _HIGHLIGHTS)))
    scale = np.minimum((1 + brightest / peak**2) / (1 + brightest), 1 / brightest.clip(1))
    return np.asarray(light * scale).clip(0, 1)


def _after(mark: bytes, data: bytes, count: int) -> bytes:
    found = data.partition(mark)[2][:count]
    return found if len(found) == count else b""
