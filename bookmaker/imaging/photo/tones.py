"""Shrink a framed photograph to one colour a cell, and say where its outline and its face are."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image
from scipy import ndimage

from bookmaker.imaging.arrays import Floats, Mask, main_pieces
from bookmaker.imaging.lab import lab_of
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.framing import Framing
from bookmaker.imaging.subject.adjustments import tone_curve

_NEIGHBOURS = np.exp(-np.add.outer(*[np.arange(-2, 3) ** 2] * 2) / 4)
_IN_A_CELL = np.outer((0.44, 1, 1, 0.44), (0.44, 1, 1, 0.44))  # how much each part counts


@dataclass(frozen=True)
class Tones:
    lab: Floats  # [row, column, channel], as photographed
    solid: Mask  # the cells that are not bare paper
    pupils: Mask
    near_eye: Floats  # from 0 to 1
    face: Floats  # from 0 to 1

    @cached_property
    def rim(self) -> Mask:
        """The outermost cells of a subject on bare paper."""
        return self.solid & ~_inner(self.solid)

    @cached_property
    def tips(self) -> Mask:
        """Parts too thin to have an inside, such as a beak, a leg or a leaf."""
        return np.asarray(self.rim & ~ndimage.binary_dilation(self.solid & ~self.rim, np.ones((3, 3))))

    @property
    def weight(self) -> Floats:
        """How much each cell's likeness matters."""
        return np.asarray(1 + tuning.EYE_WEIGHT * self.near_eye + tuning.FACE_WEIGHT * self.face)

    @property
    def features(self) -> Floats:
        return np.asarray(np.maximum(self.near_eye, self.face))

    def blurred(self, values: Floats, cells: float) -> Floats:
        """A mean of the subject's cells around each."""
        trust = np.where(self.rim, tuning.RIM_TRUST, self.solid) + 0.02
        means: Floats = ndimage.gaussian_filter(values * trust, cells) / ndimage.gaussian_filter(trust, cells)
        return means

    def calmed(self, lab: Floats, reach: float) -> Floats:
        """Without the differences of less than about `reach`, such as fur's, except in the face."""
        if not reach:
            return lab
        around = sliding_window_view(np.pad(lab, ((2, 2), (2, 2), (0, 0)), "edge"), (5, 5), (0, 1))
        alike = _NEIGHBOURS * np.exp(-((around - lab[..., None, None]) ** 2).sum(2, keepdims=True) / (2 * reach**2))
        calm: Floats = lab + ((around * alike).sum((3, 4)) / alike.sum((3, 4)) - lab) * (1 - self.features)[..., None]
        return calm


def tones_of(frame: Framing, columns: int, rows: int) -> Tones:
    solid = _tidied(np.asarray(frame.alpha.resize((columns, rows), Image.Resampling.BOX), np.float32) / 255)
    lab = _shrunk(frame, solid)
    near, pupils = _eyes(frame, lab[..., 0])
    return Tones(lab, solid, pupils & solid, near, _face(pupils))


def adjusted(light: Floats, options: PictureOptions) -> Floats:
    """By the user's brightness and contrast."""
    if not (options.brightness or options.contrast):
        return light
    return np.interp(light, np.linspace(0, 100, 256), tone_curve(options.brightness, options.contrast)) / 2.55


def _inner(solid: Mask) -> Mask:
    """Without its outermost cells. A picture with no bare paper has none."""
    return np.asarray(ndimage.binary_erosion(solid, border_value=int(solid.all())))


def _shrunk(frame: Framing, solid: Mask) -> Floats:
    """A cell leans to whatever stands out in it, so that an eyelid, a stripe or a window bar is not averaged away."""
    (rows, columns), parts = solid.shape, len(_IN_A_CELL)
    fine = sampled(frame, solid.repeat(parts, 0).repeat(parts, 1), solid.shape[1])
    lighter = fine[..., 0] - ndimage.gaussian_filter(fine[..., 0], parts)
    boldness = np.maximum(-lighter, tuning.LIGHT_DETAIL * lighter) / tuning.STANDING_OUT
    weight = np.exp(boldness.clip(0, 3.5)) * np.tile(_IN_A_CELL, solid.shape)
    totals = np.dstack([fine * weight[..., None], weight]).reshape(rows, parts, columns, parts, -1).sum((1, 3))
    # At the edge, what stands out is the background's fringe.
    is_inner = _inner(solid)[..., None]
    return np.where(is_inner, totals[..., :3] / totals[..., 3:], sampled(frame, solid, columns)).astype(np.float32)


def sampled(frame: Framing, solid: Mask, columns: int) -> Floats:
    """It takes no colour from the background or its fringe, and a bare place has that of the nearest inside."""
    inside = np.asarray(frame.alpha) > 127
    core = ndimage.minimum_filter(inside, 1 + 2 * max(1, round(frame.alpha.width / columns / 4)))
    trust = Image.fromarray(np.where(core, 255, 24 * inside).astype(np.uint8))
    cut_out = Image.merge("RGBA", (*frame.picture.split(), trust)).resize(solid.shape[::-1], Image.Resampling.LANCZOS)
    nearest = ndimage.distance_transform_edt(~solid, return_distances=False, return_indices=True)
    return lab_of(np.asarray(cut_out)[..., :3][tuple(nearest)])


def _tidied(cover: Floats) -> Mask:
    """The cells of the subject, with a smooth edge and no crumbs. Thin parts, such as legs, are kept."""
    around = ndimage.gaussian_filter(cover, 0.9, mode="nearest")
    return main_pieces((cover + around > 0.85) | (cover >= min(0.5, cover.max())), 0.05)


def _face(pupils: Mask) -> Floats:
    """Around and below each pair of eyes, where a nose and a mouth must be."""
    y, x = np.indices(pupils.shape)
    face, eyes = np.zeros(pupils.shape), np.argwhere(pupils)
    for eye in eyes if len(eyes) > 1 else ():
        other = sorted(eyes, key=lambda each: np.hypot(*(each - eye)))[1]
        (row, column), apart = (eye + other) / 2, np.hypot(*(other - eye))
        face = np.maximum(face, np.exp(-((np.hypot(y - row - 0.5 * apart, x - column) / (1.15 * apart)) ** 4)))
    return face


def _eyes(frame: Framing, light: Floats) -> tuple[Floats, Mask]:
    """How near each cell is to an eye, from 0 to 1, and the darkest cell of each eye."""
    y, x = np.indices(light.shape) + 0.5
    near, pupils = np.zeros(light.shape), np.zeros(light.shape, bool)
    for across, down in frame.eyes:
        away = np.hypot(x - across * light.shape[1], y - down * light.shape[0])
        near = np.maximum(near, np.exp(-((away / tuning.EYE_REACH) ** 2) / 2))
        pupils.flat[np.argmin(light + 4 * away**2)] = True
    return near, pupils
