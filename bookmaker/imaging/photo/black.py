"""Cut a photograph in black and white: say how wrong each would look in each cell."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from skimage.filters import threshold_otsu

from bookmaker.colours import BLACK
from bookmaker.imaging.arrays import Floats
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.runs import NEVER
from bookmaker.imaging.photo.tones import Tones, adjusted


@dataclass(frozen=True, kw_only=True)
class BlackLook:
    tone: Callable[[Tones], Floats]  # what counts as light
    calm: float  # ΔE, of the texture that is smoothed away
    detail: float  # how much a small feature is strengthened
    evening: float  # how much of the broad light and shade is taken out
    share: tuple[float, float]  # the least and the most of the subject that is black
    body: float = 0  # how much blacker it is near its edge and away from its face
    edge_price: float  # higher is cleaner, and loses small features
    bonus: float = 0  # to the score of its grids

    def inks(self, tones: Tones, options: PictureOptions) -> tuple[str, ...]:
        return black_ink(options)

    def costs(
        self, tones: Tones, inks: tuple[str, ...], options: PictureOptions, boldness: float, bleach: float
    ) -> Floats:
        """`boldness` from 0 to 1 adds black, and `bleach` takes so much of its share away."""
        style, more = options.style, 0 if options.threshold is None else (options.threshold - 50) / 100
        light = self._light(tones, options)
        darker = tones.blurred(light, 1.7) - light
        if style == "silhouette":
            blackness = np.full(light.shape, float(tuning.SURE))
        elif style in ("outline", "lines"):
            blackness = 3.5 * darker + 80 * more + 25 * boldness**2 - (25 if style == "lines" else 50)
        else:
            even = light - self.evening * tones.blurred(light, tuning.BROAD)
            tone = even - (self.detail + tones.features) * darker
            share = np.clip(_natural_share(tones, even), *self.share) + more + 0.3 * boldness**2 - bleach
            blackness = np.quantile(tone[tones.solid], np.clip(share, 0.02, 0.97)) - tone
            depth = ndimage.distance_transform_edt(np.pad(tones.solid, 1))[1:-1, 1:-1]
            blackness += self.body * (1 - 2 * bleach) * (1 - tones.features) * np.interp(depth, (2, 3.2), (3, 1))
            blackness += tones.face * (3 * darker - tuning.FEATURE - blackness).clip(0) * (darker > 0)
        blackness = blackness.clip(-tuning.SURE, tuning.SURE) * tones.weight
        if style not in ("silhouette", "outline"):
            blackness = _with_eyes(blackness, tones)
        return black_costs(blackness, tones, options, is_bold=boldness >= 0.5 or style in ("outline", "lines"))

    def _light(self, tones: Tones, options: PictureOptions) -> Floats:
        """Stretched, so that black fur shows as much as any."""
        lab, light = tones.lab.copy(), self.tone(tones)
        low, middle, high = np.percentile(light[tones.solid], (3, 50, 97))
        lab[..., 0] = adjusted(50 + (light - middle) * 75 / max(high - low, 34), options)
        return tones.calmed(lab, self.calm)[..., 0]


def black_ink(options: PictureOptions) -> tuple[str, ...]:
    return (options.palette[0] if len(options.palette) == 1 else BLACK,)


def black_costs(blackness: Floats, tones: Tones, options: PictureOptions, *, is_bold: bool) -> Floats:
    """Of white and of black in each cell, with a line around the subject. A bold one is two cells wide."""
    rim = ndimage.binary_dilation(tones.rim) if is_bold else tones.rim
    blackness = np.where(tones.solid, np.where(rim, 5 * tuning.SURE, blackness), -NEVER)
    costs = np.stack([blackness.clip(0), (-blackness).clip(0)], -1)
    return costs[..., ::-1] if options.invert else costs


def _as_seen(tones: Tones) -> Floats:
    """A strong colour counts as darker than it is."""
    light: Floats = tones.lab[..., 0] - 0.2 * np.hypot(tones.lab[..., 1], tones.lab[..., 2]) * (1 - tones.face)
    return light


def _own_hue_light(tones: Tones) -> Floats:
    """A red tractor is white, in sun or shade, and its tyres are black."""
    hue = np.median(tones.lab[tones.solid, 1:], 0)
    chroma = max(1, float(np.hypot(*hue)))
    own = (tones.lab[..., 1:] @ hue / chroma).clip(-5, 1.1 * chroma)
    light: Floats = 0.75 * tones.lab[..., 0] + tuning.OWN_HUE * own
    return light


ENGRAVING = BlackLook(tone=_as_seen, calm=0, detail=1.1, evening=0.35, share=(0.25, 0.75), edge_price=2.3)
WOODCUT = BlackLook(tone=_as_seen, calm=12, detail=0.7, evening=0.15, share=(0.42, 0.75), body=3, edge_price=3.4)
PEN = BlackLook(tone=_own_hue_light, calm=10, detail=1, evening=0.35, share=(0.27, 0.42), edge_price=3.3)


def _natural_share(tones: Tones, light: Floats) -> float:
    """Between where the subject's own tones part, and what its darkness suggests."""
    own = light[tones.solid]
    by_darkness = np.interp(np.median(tones.lab[tones.solid, 0]), tuning.OWN_LIGHTNESS, tuning.BLACK_SHARE)
    return float((own < threshold_otsu(own)).mean() + by_darkness) / 2


def _with_eyes(blackness: Floats, tones: Tones) -> Floats:
    """Each pupil is black with white around it. In a small, dark head there is room only for a white dot."""
    blackness = blackness.copy()
    y, x = np.indices(blackness.shape)
    for row, column in np.argwhere(tones.pupils):
        away = np.hypot(y - row, x - column)
        is_in_the_dark = (blackness[(away < 3) & tones.solid] > 0).mean() > 0.7
        if is_in_the_dark and tones.solid[away < 4.5].mean() < 0.95:
            blackness[row, column] = -4 * tuning.SURE
            continue
        blackness[(away > 1.2) & (away < 2.3) & (y >= row)] -= tuning.SURE * (4 if is_in_the_dark else 1)
        blackness[away < 1.2] += tuning.SURE
        blackness[row, column] = 4 * tuning.SURE
    return blackness
