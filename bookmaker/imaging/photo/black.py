"""Say how wrong black and white would each look in each cell of a photograph."""

from __future__ import annotations

import numpy as np
from scipy import ndimage
from skimage.morphology import convex_hull_image

from bookmaker.imaging.arrays import Floats
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.runs import NEVER
from bookmaker.imaging.photo.tones import Tones


def black_costs(tones: Tones, options: PictureOptions, boldness: float) -> Floats:
    """A bold two-tone with a line around it, unless the style says otherwise. `boldness` from 0 to 1 adds black."""
    light, style = tones.lab[..., 0], options.style
    darker = ndimage.gaussian_filter(light, 2) - light
    more = 0 if options.threshold is None else (options.threshold - 50) / 100
    if style == "silhouette":
        blackness = np.full(light.shape, float(tuning.SURE))
    elif style in ("outline", "lines"):
        blackness = 2 * darker + 80 * more + 25 * boldness**2 - (25 if style == "lines" else 50)
    else:
        tone = light - tuning.EVENING * ndimage.gaussian_filter(light, 4) - tuning.DETAIL * darker
        share = _black_share(tones, favour_outline=style != "tones") + more + 0.3 * boldness**2
        blackness = np.quantile(tone[tones.solid], np.clip(share, 0.02, 0.95)) - tone
        blackness += tones.face * (2 * (darker - tuning.FEATURE) - blackness).clip(0)
    blackness = blackness.clip(-tuning.SURE, tuning.SURE) * tones.weight
    if style not in ("silhouette", "outline"):
        blackness = _with_eyes(blackness, tones)
    rim = tones.rim
    if boldness >= 0.5 or style in ("outline", "lines"):
        rim = ndimage.binary_dilation(rim) & tones.solid
    blackness[rim] = 5 * tuning.SURE
    blackness[~tones.solid] = -NEVER
    costs = np.stack([blackness.clip(0), (-blackness).clip(0)], -1)
    return costs[..., ::-1] if options.invert else costs


def _black_share(tones: Tones, *, favour_outline: bool) -> float:
    """A subject that its outline tells, such as a bird or a horse, is drawn more as a silhouette."""
    share = float(np.interp(tones.lightness, tuning.OWN_LIGHTNESS, tuning.BLACK_SHARE))
    if favour_outline and min(tones.solid.shape) > 2:
        fullness = tones.solid.sum() / max(convex_hull_image(tones.solid).sum(), 1)
        share += float(np.interp(fullness, tuning.TELLING_OUTLINE[::-1], (tuning.SILHOUETTE_SHARE, 0)))
    return share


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
