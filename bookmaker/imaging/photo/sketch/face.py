"""Find the features of a face, and draw them as signs, since a few cells cannot copy an eye."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import ndimage
from skimage.measure import find_contours

from bookmaker.imaging.arrays import Floats, Mask, connected_components
from bookmaker.imaging.photo.sketch import tuning
from bookmaker.imaging.photo.sketch.planes import blurred
from bookmaker.imaging.photo.sketch.strokes import Stroke
from bookmaker.imaging.photo.subject.parts import Parts

# Each sign is for a size up to so many cells: of the gap between the eyes, or of the nose's width.
_EYES = {4: "#", 8: "## ##", 10.5: "## ## ##", 16: ".##. #.## #### .##.", math.inf: ".###. #..## #.### ##### .###."}
_CAT_EYES = {
    4: "#",
    8: "## ##",
    10: ".###. #.#.# .###.",
    15: ".####. #.##.# #.##.# .####.",
    math.inf: "..####.. .#.##.#. #..##..# #..##..# .#.##.#. ..####..",
}
_NOSES = {
    2: "##",
    3.5: "### ###",
    4.5: "#### #### .##.",
    5.5: "##### ##### ##### .###.",
    7: ".####. ###### ###### .####. ..##..",
    math.inf: ".#####. ####### ####### ####### .#####. ..###..",
}
_CAT_NOSES = {4: "### .#.", math.inf: "##### .###. ..#.."}

# Sideways and down from the middle of the nose, in gaps between the eyes.
_LIP = (0, -0.1), (0, 0.1), (0.12, 0.2), (0.3, 0.2), (0.45, 0.06)
_CAT_LIP = (0, 0), (0, 0.2), (0.1, 0.31), (0.2, 0.31), (0.3, 0.24)
_WHISKERS = ((0.48, 0.02), (1.1, -0.06)), ((0.5, 0.22), (1.05, 0.36))


class Feature(NamedTuple):
    at: Floats  # down and across, in pixels
    size: float  # pixels


@dataclass(frozen=True)
class Face:
    """Its planes are from 0 to 1, and all 0 where the subject has no such thing."""

    eyes: list[Feature]  # the size of each is the gap that there would be to its fellow
    noses: list[Feature]  # of animals
    is_cat: bool
    is_person: bool  # and large enough to be known by the face
    fur: Floats  # of an animal's face
    ears: Floats
    mouth: Floats  # if it is open, which no sign would do for
    lines: list[Stroke]  # lips and whiskers
    chins: list[Stroke]

    @property
    def kept_clear(self) -> Floats:
        """Where a stroke would only be a wrinkle."""
        return np.asarray(ndimage.minimum_filter(np.maximum(self.fur, self.mouth), 2 * tuning.CELL + 1))

    def signs(self, shape: tuple[int, ...]) -> Mask:
        """The black cells of the eyes and the nose, in a grid of this shape."""
        cells, scale = np.zeros(shape, bool), np.divide(shape, self.fur.shape)
        eyes, noses = (_CAT_EYES, _CAT_NOSES) if self.is_cat else (_EYES, _NOSES)
        for features, signs in ((self.eyes, eyes), (self.noses, noses)):
            for at, size in features:
                rows = next(sign for most, sign in signs.items() if size * scale.max() < most).split()
                sign = np.array([[mark == "#" for mark in row] for row in rows])
                places = np.argwhere(sign) + np.round((at + 0.5) * scale - np.divide(sign.shape, 2)).astype(int)
                cells[tuple(places.clip(0, np.subtract(shape, 1)).T)] = True
        return cells


def find_face(parts: Parts, light: Floats) -> Face:
    eyes = _eyes(parts.eye, light)
    if not eyes and parts.head.max() > tuning.SURE_PART:  # A head has an eye, however small or dark.
        eyes = _eyes(parts.eye + 0.3 * parts.head, light)[:1]
    noses = _noses(parts.nose, light) if eyes else []
    is_cat = bool(noses) and float(np.average(parts.cat - parts.dog, weights=parts.head.clip(0) ** 2 + 1e-6)) > -0.05
    is_person = bool((parts.skin > 0.4).sum() > tuning.PORTRAIT * light.size)
    ears = (4 * parts.ear - 1.1).clip(0, 1) * bool(noses)
    mouth = (4 * parts.mouth - 0.8).clip(0, 1) * bool(eyes)
    lines = []
    for nose in noses:
        near = _away(light.shape, nose.at) < 3 * nose.size
        if (parts.mouth[near] > 0.4).sum() < 0.5 * nose.size**2 and (drawn := list(_muzzle(nose, eyes, is_cat=is_cat))):
            lines += [Stroke((points + 0.5) / light.shape, tuning.SURE_STROKE) for points in drawn]
            mouth = mouth * ~near
    head = np.maximum.reduce([parts.head, parts.eye, parts.ear, parts.mouth]) * bool(noses)
    fur = (4 * head - 1.2).clip(0, 1) * (1 - ears) * (1 - mouth)
    is_deep = ndimage.distance_transform_edt(np.pad(parts.head != 0, 1))[1:-1, 1:-1] > 3 * tuning.CELL
    outlines = find_contours(blurred(head, 1.3), 0.33, mask=is_deep & (ears < 0.5)) if noses else []
    chins = [Stroke((points + 0.5) / light.shape, tuning.SURE_STROKE / 2) for points in outlines]
    return Face(eyes, noses, is_cat, is_person, fur, ears, mouth, lines, chins)


def _away(shape: tuple[int, ...], at: Floats) -> Floats:
    y, x = np.indices(shape)
    return np.asarray(np.hypot(y - at[0], x - at[1]))


def _line_between(plane: Floats, start: Floats, end: Floats) -> Floats:
    return np.asarray(plane[tuple(np.linspace(start, end, 9).round().astype(int).T)])


def _peaks(likeness: Floats) -> Floats:
    is_peak = (likeness == ndimage.maximum_filter(likeness, 4 * tuning.CELL + 1)) & (likeness > tuning.SURE_PART)
    return np.asarray(np.argwhere(is_peak)[np.argsort(-likeness[is_peak], kind="stable")])


def _eyes(likeness: Floats, light: Floats) -> list[Feature]:
    """Each is the dark spot nearest to where the model sees one."""
    spot, found = blurred(light, 2) - blurred(light, 0.6), list[Feature]()
    for peak in _peaks(likeness):
        if any(_line_between(likeness, peak, other.at).min() > 0.85 * likeness[tuple(peak)] for other in found):
            continue
        away = _away(light.shape, peak) / tuning.CELL
        at = np.array(np.unravel_index((spot - 4 * away**2).argmax(), light.shape), float)
        area = ((likeness > 0.6 * likeness[tuple(peak)]) & (away < 6)).sum()
        if all(math.dist(at, other.at) > 3 * tuning.CELL for other in found):
            found.append(Feature(at, 2.5 * math.sqrt(area)))
    gaps = [
        min((math.dist(eye.at, other.at) for other in found if other is not eye), default=math.inf) for eye in found
    ]
    return [Feature(at, gap if gap < 1.8 * size else size) for (at, size), gap in zip(found, gaps, strict=True)]


def _noses(likeness: Floats, light: Floats) -> list[Feature]:
    found, taken = [], np.zeros(light.shape, bool)
    for peak in map(tuple, _peaks(likeness)):
        pieces = connected_components(likeness > 0.68 * likeness[peak])
        nose = pieces == pieces[peak]
        if not (nose & taken).any():
            darkness = np.exp((light[nose].min() - light[nose]) / 20)
            found.append(Feature(np.average(np.argwhere(nose), 0, darkness), 1.15 * math.sqrt(nose.sum())))
        taken |= nose
    return found


def _muzzle(nose: Feature, eyes: list[Feature], *, is_cat: bool) -> Iterator[Floats]:
    """The lines of a shut mouth, if the face is seen from the front."""
    pair = sorted((eye.at for eye in eyes), key=lambda at: math.dist(at, nose.at))[:2]
    if len(pair) < 2 or not 0.3 < math.dist(np.mean(pair, 0), nose.at) / math.dist(*pair) < 1.6:
        return
    sideways = pair[1] - pair[0]
    down = sideways[::-1] * (1, -1)
    down = down * np.sign(down @ (nose.at - pair[0]))
    start = nose.at + down / np.hypot(*down) * (0.5 * tuning.CELL + 0.35 * nose.size * (not is_cat))
    for line in (_CAT_LIP, *_WHISKERS) if is_cat else (_LIP,):
        along = np.linspace(0, len(line) - 1, tuning.SIDE)
        points = np.column_stack([np.interp(along, range(len(line)), each) for each in zip(*line, strict=True)])
        for side in (1, -1):
            yield start + points @ np.array([side * sideways, down])
