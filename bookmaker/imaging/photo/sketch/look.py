"""Put a sketch together: first its blacks, then its face, then as many strokes as stand clear of them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from skimage.filters import threshold_otsu

from bookmaker.imaging.arrays import Floats, Mask
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo.black import black_costs, black_ink
from bookmaker.imaging.photo.framing import Framing
from bookmaker.imaging.photo.runs import priced_cells
from bookmaker.imaging.photo.sketch import tuning
from bookmaker.imaging.photo.sketch.planes import blurred, resized
from bookmaker.imaging.photo.sketch.strokes import Stroke
from bookmaker.imaging.photo.sketch.study import Sight, Study
from bookmaker.imaging.photo.tones import Tones, adjusted
from bookmaker.imaging.photo.tuning import SURE

_TOUCHING = np.ones((3, 3), bool)


def sketches(frame: Framing, options: PictureOptions, sight: Sight) -> tuple[SketchLook, ...]:
    """Those worth trying. Judged blind, they better only what has eyes: a thing loses the detail that tells it."""
    if not frame.eyes or options.style != "auto" or np.max(options.size or 0) > tuning.MOST_CELLS:
        return ()
    study = Study(frame, sight)
    if study.face.is_person:
        return ()
    white = SketchLook(study, is_dark=False)
    return (white,) if study.is_pale and not study.face.noses else (SketchLook(study, is_dark=True), white)


@dataclass(frozen=True)
class SketchLook:
    study: Study
    is_dark: bool  # black with white lines, and not white with black ones
    edge_price: float = 0.5  # Its cells are already clean, and give way only where a clue is too long.
    bonus: float = 0.04  # to its score. Blind judges like it a little better than the rule does

    def inks(self, tones: Tones, options: PictureOptions) -> tuple[str, ...]:
        return black_ink(options)

    def costs(
        self, tones: Tones, inks: tuple[str, ...], options: PictureOptions, boldness: float, bleach: float
    ) -> Floats:
        face, shape = self.study.face, tones.solid.shape
        more = (0 if options.threshold is None else options.threshold - 50) + 30 * boldness - 100 * bleach
        black = self._blacks(tones, options, more)
        signs, lips = face.signs(shape), np.zeros(shape, bool)
        for line in face.lines:
            lips[tuple(line.cells(shape).T)] = True
        clear = ndimage.binary_dilation(signs | lips, _TOUCHING) & (resized(face.mouth, shape) < 0.6)
        clear |= ndimage.binary_dilation(signs)
        black = _without_specks(black & ~clear, tones, resized(face.mouth, shape))
        black = (black | self._outline(tones, boldness)) & ~clear | tones.rim
        blackness = np.where(black, 1.0, -1.0) * SURE
        self._add_strokes(blackness, tones, clear)
        blackness[clear], blackness[lips], blackness[signs] = -2 * SURE, 2 * SURE, 4 * SURE
        return black_costs(blackness, tones, options, is_bold=boldness > 0.5)

    def _outline(self, tones: Tones, boldness: float) -> Mask:
        """Heavier below and to the right, as if in shade. Thin lines alone seldom give a solver anywhere to start."""
        reach = np.zeros((5, 5), bool)
        first = 2 if boldness < 0.5 else 0
        reach[2, first:] = reach[first:, 2] = True
        heavy = tones.solid & ~ndimage.binary_erosion(tones.solid, reach)
        return tones.rim if self.is_dark and not boldness else np.asarray(tones.rim | heavy)

    def _blacks(self, tones: Tones, options: PictureOptions, more: float) -> Mask:
        study, face, shape = self.study, self.study.face, tones.solid.shape
        light = adjusted(study.light, options)
        even = light - 0.15 * study.around(light, 7)
        middle, parting = np.median(even[study.inside]), threshold_otsu(even[study.inside])
        cut = max(parting, middle + tuning.APART) if self.is_dark else min(parting, middle - tuning.APART)
        blackness = cut - even - 0.7 * (light - study.around(light, 2)) + 60 * face.ears
        blackness -= face.fur * ((15 if self.is_dark else 22) + max(0, cut - np.average(even, weights=face.fur + 1e-6)))
        pale = study.lab[..., 0] - 0.7 * study.lab[..., 1]  # Lips and tongues are red, more than dark.
        darker = study.around(pale, 1.8) - blurred(pale, 0.3)
        blackness += face.mouth * (5 * darker - 10 + 0.5 * blackness.clip(-20, 10) - blackness)
        kept = resized(np.maximum(face.mouth, face.ears), shape)
        blackness = (resized(blackness + more * (1 - face.fur - face.mouth), shape)).clip(-SURE, SURE) * (1 + 2 * kept)
        if self.is_dark:  # A leg or a beak has no room for white.
            is_thin = ~ndimage.binary_opening(tones.solid, np.ones((5, 5)))
            blackness += 1.6 * SURE * is_thin * (1 - resized(face.fur, shape))
        costs = np.stack([blackness.clip(0), (-blackness).clip(0)], -1) * tones.solid[..., None]
        black = (priced_cells(costs, tuning.PATCH_PRICE, max(shape)) > 0) & tones.solid
        sharpness = resized(study.sharpness, shape) + SURE * np.maximum(kept, resized(face.fur, shape))
        return black if more else _without_shading(black, tones, sharpness, ground=self.is_dark)

    def _add_strokes(self, blackness: Floats, tones: Tones, clear: Mask) -> None:
        """Each is black on white and white on black, and is drawn only where it runs clear of other lines."""
        black, fixed = blackness > 0, tones.rim | clear | ~tones.solid
        crowded = {
            1: ndimage.binary_dilation(black, _TOUCHING) | fixed,
            -1: ndimage.binary_dilation(~black & tones.solid, _TOUCHING) | ndimage.binary_dilation(fixed),
        }
        crowded[-1] |= ndimage.binary_erosion(resized(self.study.face.ears, black.shape) > 0.5)
        left = tuning.LINES * tones.solid.sum()
        strokes: list[Stroke] = [*self.study.face.chins, *self.study.strokes]
        for stroke in strokes:
            if left < 0 or stroke.contrast * len(stroke.points) < tuning.LEAST_STROKE * tuning.CELL / 2:
                continue
            rows, columns = stroke.cells(black.shape).T
            for value in (-1,) if stroke.is_light else (1, -1):
                stretches, count = ndimage.label(~crowded[value][rows, columns])
                for stretch in (stretches == number for number in range(1, count + 1)):
                    if stretch.sum() * stroke.contrast >= tuning.LEAST_STROKE * (1 if value > 0 else 1.4):
                        # One cell more at each end joins it to whatever it ran into.
                        line, joined = np.zeros_like(black), ndimage.binary_dilation(stretch)
                        line[rows[joined], columns[joined]] = True
                        blackness[line & ~fixed] = value * stroke.contrast
                        crowded[value] |= ndimage.binary_dilation(line, iterations=2)
                        left -= line.sum()


def _without_shading(black: Mask, tones: Tones, sharpness: Floats, *, ground: bool) -> Mask:
    """A patch that fades into the rest is no part of the subject, but its light or shade."""
    inner = tones.solid & ~tones.rim
    patches, _ = ndimage.label((black != ground) & tones.solid)
    edge = ndimage.binary_dilation((black == ground) & inner) & inner
    numbers, size = patches[edge], patches.max() + 1
    is_soft = np.bincount(numbers, sharpness[edge] - tuning.SHARP, size) < 0
    return np.asarray(np.where(is_soft[patches], ground, black) & tones.solid)


def _without_specks(black: Mask, tones: Tones, telling: Floats) -> Mask:
    for value in (True, False):
        patches, _ = ndimage.label((black == value) & tones.solid & ~tones.rim, _TOUCHING if value else None)
        sizes = np.bincount(patches.ravel(), 1 + 3 * telling.ravel())
        black = np.where((sizes < tuning.SPECK)[patches] & (patches > 0), not value, black)
    return black
