"""Shrink a framed photograph to one colour a cell, with its tones opened up so that a few inks can show them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from bookmaker.imaging.arrays import Floats, Mask, main_pieces
from bookmaker.imaging.lab import lab_of
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.framing import Frame
from bookmaker.imaging.photo.scene import blurred, in_scene
from bookmaker.imaging.subject.adjustments import tone_curve


@dataclass(frozen=True)
class Tones:
    lab: Floats  # [row, column, channel]
    solid: Mask  # the cells that are not bare paper
    weight: Floats  # how much each cell's likeness matters
    pupils: Mask
    face: Floats  # from 0 to 1
    lightness: float  # the subject's median, as it was photographed

    @property
    def rim(self) -> Mask:
        """The outermost cells of a subject on bare paper."""
        inner: Mask = ndimage.binary_erosion(self.solid, border_value=int(self.solid.all()))
        return self.solid & ~inner


def tones_of(frame: Frame, columns: int, rows: int, options: PictureOptions) -> Tones:
    cover = np.asarray(frame.alpha.resize((columns, rows), Image.Resampling.BOX), np.float32) / 255
    solid = _tidied(cover)
    photographed = _shrunk(frame, solid)
    lab = _opened(photographed, solid, has_face=len(frame.eyes) > 1)
    shown: Floats = np.ones_like(cover)
    lightness, weight = float(np.median(photographed[solid, 0])), np.ones_like(cover)
    if frame.has_scene:
        lab, shown = in_scene(lab, photographed, cover)
        solid, weight = np.ones_like(solid), np.where(shown > 0.55, 1, tuning.SCENE_WEIGHT)
    near, pupils = _eyes(frame, lab[..., 0])
    light = lab[..., 0]
    fine, broad = (light - blurred(lab[..., :1], shown + 0.15, cells)[..., 0] for cells in tuning.SHARPENING_REACH)
    light = light + shown * ((tuning.SHARPENING + 0.5 * near) * fine + tuning.BROAD_SHARPENING * broad)
    if options.brightness or options.contrast:
        light = np.interp(light, np.linspace(0, 100, 256), tone_curve(options.brightness, options.contrast)) / 2.55
    lab[..., 0] = light.clip(0, 100)
    face = _face(pupils) * shown
    weight = weight * (1 + tuning.EYE_WEIGHT * near + tuning.FACE_WEIGHT * face)
    return Tones(lab, solid, weight, pupils & solid, face, lightness)


def _shrunk(frame: Frame, solid: Mask) -> Floats:
    """With no scene, a cell takes no colour from the background, and a bare one has that of the nearest inside."""
    size = solid.shape[1], solid.shape[0]
    if frame.has_scene:
        return lab_of(np.asarray(frame.picture.resize(size, Image.Resampling.LANCZOS)))
    cut_out = Image.merge("RGBA", (*frame.picture.split(), frame.alpha)).resize(size, Image.Resampling.LANCZOS)
    nearest = ndimage.distance_transform_edt(~solid, return_distances=False, return_indices=True)
    return lab_of(np.asarray(cut_out)[..., :3][tuple(nearest)])


def _tidied(cover: Floats) -> Mask:
    """The cells of the subject, with a smooth edge and no crumbs. Thin parts, such as legs, are kept."""
    around = ndimage.gaussian_filter(cover, 0.9, mode="nearest")
    return main_pieces((cover + around > 0.85) | (cover >= min(0.5, cover.max())), 0.05)


def _opened(lab: Floats, solid: Mask, *, has_face: bool) -> Floats:
    """With the subject's lightness stretched, and its dull colours made stronger."""
    darkest, lightest = np.percentile(lab[solid, 0], (2, 98))
    floor, room = tuning.RANGE[0], tuning.RANGE[1] - tuning.RANGE[0]
    gain = float(np.clip(room / max(lightest - darkest, 1), 1, tuning.MOST_GAIN))
    # What the gain leaves of the range is shared out as it was, so a black dog stays dark and a white one light.
    spare = max(0, room - gain * (lightest - darkest)) * darkest / max(darkest + 100 - lightest, 1)
    light = (min(floor, darkest) + spare + gain * (lab[..., 0] - darkest)).clip(0)
    # Most photographs are darker than a picture on white paper should be.
    light = 100 * (light / 100) ** np.interp(np.median(light[solid]), (30, 60), (tuning.LIFT, 1))
    stronger = np.interp(np.hypot(lab[..., 1], lab[..., 2]), tuning.CHROMA, tuning.CHROMA_GAIN)
    if has_face:
        hue = np.degrees(np.arctan2(lab[..., 2], lab[..., 1]))
        stronger = np.minimum(stronger, np.interp(hue, tuning.SKIN_HUES, tuning.SKIN_GAIN))
    return np.dstack([light, lab[..., 1:] * stronger[..., None]])


def _face(pupils: Mask) -> Floats:
    """Around and below each pair of eyes, where a nose and a mouth must be."""
    y, x = np.indices(pupils.shape)
    face, eyes = np.zeros(pupils.shape), np.argwhere(pupils)
    for eye in eyes if len(eyes) > 1 else ():
        other = sorted(eyes, key=lambda each: np.hypot(*(each - eye)))[1]
        (row, column), apart = (eye + other) / 2, np.hypot(*(other - eye))
        face = np.maximum(face, np.exp(-((np.hypot(y - row - 0.5 * apart, x - column) / (1.15 * apart)) ** 4)))
    return face


def _eyes(frame: Frame, light: Floats) -> tuple[Floats, Mask]:
    """How near each cell is to an eye, from 0 to 1, and the darkest cell of each eye."""
    y, x = np.indices(light.shape) + 0.5
    near, pupils = np.zeros(light.shape), np.zeros(light.shape, bool)
    for across, down in frame.eyes:
        away = np.hypot(x - across * light.shape[1], y - down * light.shape[0])
        near = np.maximum(near, np.exp(-((away / tuning.EYE_REACH) ** 2) / 2))
        pupils.flat[np.argmin(light + 4 * away**2)] = True
    return near, pupils
