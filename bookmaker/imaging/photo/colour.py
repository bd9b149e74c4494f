"""Colour a photograph with a few pencils: choose them, and say how wrong each would look in each cell."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from bookmaker.colours import luminance
from bookmaker.imaging.arrays import Floats, Mask
from bookmaker.imaging.lab import WHITE, differences, lab_of_codes
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.pencils import best_of, shaded_to_match
from bookmaker.imaging.photo.runs import NEVER
from bookmaker.imaging.photo.tones import Tones, adjusted

_SAMPLED = 700  # cells, by which the pencils are chosen
_SEEN = np.array([1.4, 1.08, 1.08])  # how much a wrong lightness shows, and a wrong hue


@dataclass(frozen=True, kw_only=True)
class ColourLook:
    calm: float  # ΔE, of the texture that is smoothed away
    lines: float  # how much a dark detail is strengthened
    lights: float  # and a light one
    evening: float  # how much of the broad light and shade is taken out
    rim: tuple[float, float, float]  # the outline's lightness around a middling colour, a pale one, and white
    blending: float  # where a run must span light and dark: 1 takes the tone between them, and 0 the commoner
    edge_price: float  # higher is cleaner, and loses small features
    bonus: float = 0  # to the score of its grids

    def inks(self, tones: Tones, options: PictureOptions) -> tuple[str, ...]:
        """Darkest first. The paper serves as white."""
        step = -(-int(tones.solid.sum()) // _SAMPLED)
        lab = self._wanted(tones, options)[tones.solid][::step]
        weight = (tones.weight * np.select([tones.tips, tones.rim], [1.5, 0.3], 1))[tones.solid][::step]
        weight /= np.exp(-((differences(lab, lab[::3]) / 14) ** 2)).sum(1).clip(1) ** tuning.RARITY
        if options.palette:
            return tuple(sorted(best_of(options.palette, lab, weight, options.colors), key=luminance))
        return tuple(sorted(shaded_to_match(lab, weight, options.colors), key=luminance))

    def costs(
        self, tones: Tones, inks: tuple[str, ...], options: PictureOptions, boldness: float, bleach: float
    ) -> Floats:
        """`bleach` is the share of the lightest cells that is left to the paper."""
        values, lab = np.vstack([WHITE, lab_of_codes(inks)]), self._wanted(tones, options)
        apart = differences(lab.reshape(-1, 3) * _SEEN, values * _SEEN).reshape(*tones.solid.shape, -1)
        costs: Floats = 0.7 * apart * (apart / 14).clip(max=2) ** self.blending
        if bleach:
            extra = costs[..., 0] - costs[..., 1:].min(2)
            costs[..., 0] -= max(0, np.quantile(extra[tones.solid], bleach))
        costs *= (tones.weight * np.where(tones.rim, 0.4, 1))[..., None]
        costs[tones.pupils] *= NEVER / 100
        costs[tones.rim, 0] = NEVER
        costs[~tones.solid] = np.where(np.arange(len(values)), NEVER, 0)
        return costs

    def _wanted(self, tones: Tones, options: PictureOptions) -> Floats:
        """As an illustrator would have it: lighter, more even and more vivid, with darker lines."""
        lab = tones.calmed(np.dstack([_lifted(tones), _vivid(tones)]), self.calm)
        light, chroma = lab[..., 0], np.hypot(lab[..., 1], lab[..., 2])
        around, broad = tones.blurred(light, tuning.FINE), tones.blurred(light, tuning.BROAD)
        # In a dark face, small differences are all that there is to show.
        drowned = tones.features * (1 - broad / tuning.DARK_FUR).clip(0)
        gain = np.where(light < around, self.lines, self.lights) + 0.7 * tones.near_eye + 0.8 * drowned
        whiter = np.interp(around, tuning.WHITE_FUR, (0, tuning.WHITENING)) * np.interp(chroma, (12, 24), (1, 0))
        light = (
            light
            + gain * (light - around)
            + whiter
            + 14 * drowned
            - self.evening * (broad - np.median(light[tones.solid]))
            + tuning.MODELLING * (around - broad)
        )
        if options.threshold is not None:
            light += 0.6 * (50 - options.threshold)
        lab[..., 0] = adjusted(light.clip(0, 100), options)
        if options.style != "tones":
            lab[tones.rim, 0] = np.interp(lab[tones.rim, 0], (0, 55, 75, 90), (0, *self.rim))
            lab[tones.rim & ~tones.tips, 1:] *= min(1, self.rim[0] / 36)
        lab[tones.pupils] *= 0.2
        lab[_glints(tones, lab[..., 0])] = WHITE
        return WHITE - lab if options.invert else lab


PAINTING = ColourLook(calm=0, lines=0.4, lights=0.25, evening=0.12, rim=(42, 46, 28), blending=1, edge_price=0.7)
POSTER = ColourLook(calm=7, lines=1, lights=0.7, evening=0, rim=(14, 14, 10), blending=0, edge_price=1)


def _lifted(tones: Tones) -> Floats:
    light = tones.lab[..., 0]
    low, middle, high = np.percentile(light[tones.solid], (2, 50, 98))
    lifted = float(np.interp(middle, tuning.MIDDLE, tuning.LIFTED))
    top = min(
        max(high, 97), lifted + (high - middle) * np.interp(high - middle, tuning.HIGHLIGHTS, tuning.HIGHLIGHT_GAIN)
    )
    bottom = min(low, max(6, lifted - (middle - low) * tuning.SHADOW_GAIN))
    was = np.array([0, low, middle, high, 100]) + np.arange(5) / 100  # They must differ, even in a flat picture.
    return np.asarray(np.interp(light, was, (0, bottom, lifted, top, min(100, top + 100 - high))))


def _vivid(tones: Tones) -> Floats:
    """The two channels of hue, made more even, since a stray hue shows far more in a pencil than in a photograph."""
    smoothing = np.select([tones.tips, tones.rim], [0, 0.85], 0.4)
    a, b = (each + smoothing * (tones.blurred(each, 0.8) - each) for each in np.moveaxis(tones.lab[..., 1:], 2, 0))
    chroma, hue = np.hypot(a, b), np.degrees(np.arctan2(b, a))
    gain = np.minimum(
        np.interp(chroma, tuning.CHROMA, tuning.CHROMA_GAIN), np.interp(hue, tuning.SKIN_HUES, tuning.SKIN_GAIN)
    )
    hue += np.interp(hue, tuning.WARM_HUES, tuning.TO_BROWN) * np.interp(chroma, tuning.MUTED, (1, 0))
    return np.dstack([chroma * gain * part(np.radians(hue)) for part in (np.cos, np.sin)])


def _glints(tones: Tones, light: Floats) -> Mask:
    """An eye in dark fur is found by its glint: the lightest cell beside its pupil."""
    glints, (y, x) = np.zeros_like(tones.solid), np.indices(light.shape)
    for row, column in np.argwhere(tones.pupils):
        away = np.hypot(y - row, x - column)
        beside = (away == 1) & tones.solid & ~tones.rim
        if beside.any() and np.percentile(light[away < 2.5], 75) < tuning.DARK_FUR:
            glints.flat[np.where(beside, light, -1).argmax()] = True
    return glints
