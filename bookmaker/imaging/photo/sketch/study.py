"""Look at a frame once, for every sketch of it: its tones without texture or shadow, its lines and its face."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

import numpy as np
from PIL import Image
from scipy import ndimage
from skimage.restoration import denoise_tv_chambolle

from bookmaker.imaging.arrays import Floats, Mask
from bookmaker.imaging.photo.framing import Framing
from bookmaker.imaging.photo.sketch import tuning
from bookmaker.imaging.photo.sketch.face import Face, find_face
from bookmaker.imaging.photo.sketch.planes import blurred, resized
from bookmaker.imaging.photo.sketch.strokes import Stroke, find_strokes, steps
from bookmaker.imaging.photo.subject.parts import Parts
from bookmaker.imaging.photo.tones import sampled

Sight = Callable[[Image.Image, int], tuple[Floats, Parts]]  # the model's features and parts, in so many patches

_COMPONENTS = 16  # of the model's features, which are enough to tell one subject's parts apart


class Study:
    """Nothing is worked out until a sketch asks for it."""

    def __init__(self, frame: Framing, sight: Sight) -> None:
        self._frame, self._sight = frame, sight

    @cached_property
    def inside(self) -> Mask:
        scale = tuning.SIDE / max(self._frame.alpha.size)
        width, height = (max(1, round(side * scale)) for side in self._frame.alpha.size)
        cover = resized(np.asarray(self._frame.alpha), (height, width))
        return np.asarray(cover >= 0.8 * cover.max())

    @cached_property
    def lab(self) -> Floats:
        """Its lightness is stretched and partly equalised, so that black fur shows as much as any."""
        lab = self._as_photographed
        light, ranks = lab[..., 0], np.linspace(0, 100, 11)
        low, middle, high = np.percentile(light[self.inside], (3, 50, 97))
        stretched = (light - middle) * 75 / max(high - low, 34)
        equalised = np.interp(light, np.percentile(light[self.inside], ranks) + ranks / 1000, 0.8 * ranks - 40)
        light = 50 + 0.6 * stretched + 0.4 * equalised * min(1, (high - low) / 45)
        return np.dstack([light, 0.9 * lab[..., 1:]]).astype(np.float32)

    @cached_property
    def light(self) -> Floats:
        """Like parts are alike in it, so a light from the side does not leave one ear black and the other white."""
        light, shape = self._flat[..., 0], self._features.shape[:2]
        patches, features = resized(light, shape), self._features.reshape(shape[0] * shape[1], -1)
        lengths = (features**2).sum(1)
        apart = lengths[:, None] + lengths - 2 * features @ features.T
        alike = np.exp(-apart / (2 * tuning.SAME_PART**2)) * (resized(self.inside, shape).ravel() ** 2 + 0.001)
        usual = (alike @ patches.ravel() / alike.sum(1)).reshape(shape)
        shade = self.around(resized(patches - usual, light.shape), 2.5)
        return np.asarray(0.7 * (light - shade) + 0.3 * resized(usual, light.shape))

    @cached_property
    def sharpness(self) -> Floats:
        """The contrast of the strongest edge near each pixel."""
        return np.asarray(ndimage.maximum_filter(steps(self._flat).contrast, tuning.CELL))

    @cached_property
    def face(self) -> Face:
        parts = Parts(*(resized(part, self.inside.shape) * self.inside for part in self._seen[1]))
        return find_face(parts, self.lab[..., 0])

    @cached_property
    def strokes(self) -> list[Stroke]:
        """The best first."""
        wanted = ndimage.binary_erosion(self.inside, iterations=2) * (1 - 0.8 * self.face.kept_clear)
        return find_strokes(self.lab[..., 0], self._flat, self._features, wanted)

    def around(self, values: Floats, cells: float) -> Floats:
        """A mean of the subject's pixels around each."""
        trust = self.inside + 0.01
        return blurred(values * trust, cells) / blurred(trust, cells)

    @property
    def is_pale(self) -> bool:
        return bool(np.median(self._as_photographed[self.inside, 0]) > tuning.PALE)

    @cached_property
    def _as_photographed(self) -> Floats:
        return sampled(self._frame, self.inside, tuning.SIDE // tuning.CELL)

    @cached_property
    def _flat(self) -> Floats:
        return np.asarray(denoise_tv_chambolle(self.lab, tuning.FLATTENING, max_num_iter=20, channel_axis=2))

    @cached_property
    def _seen(self) -> tuple[Floats, Parts]:
        return self._sight(self._frame.picture, tuning.PATCHES)

    @cached_property
    def _features(self) -> Floats:
        """The ways in which the subject's patches differ most. A bare patch has those of the nearest inside."""
        features = self._seen[0]
        cover = resized(self.inside, features.shape[:2])
        inside = cover >= 0.6 * cover.max()
        nearest = ndimage.distance_transform_edt(~inside, return_distances=False, return_indices=True)
        centred = features[tuple(nearest)] - features[inside].mean(0)
        return np.asarray(centred @ np.linalg.svd(centred[inside], full_matrices=False)[2][:_COMPONENTS].T)
