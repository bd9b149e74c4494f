"""Keep the scene behind a subject, but calm and clear of it, so that it takes few inks and few runs.

A boat is known by its water and a horse by its meadow. The scene also hides a leg or a leaf that the model missed.
"""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from bookmaker.imaging.arrays import Floats
from bookmaker.imaging.lab import WHITE
from bookmaker.imaging.photo import tuning


def in_scene(subject: Floats, photographed: Floats, cover: Floats) -> tuple[Floats, Floats]:
    """Both in Lab, before and behind. Also how far each cell shows the subject, from 0 to 1."""
    bare = (1 - cover) ** 3 + 1e-4
    scene = blurred(photographed, bare, tuning.SCENE_BLUR)
    scene[..., 1:] *= tuning.SCENE_CHROMA
    solid = cover >= min(0.5, cover.max())
    rim = solid & ~ndimage.binary_erosion(solid, iterations=2)
    own = (np.median(subject[rim, 0]) + np.median(subject[solid, 0])) / 2
    mean = np.average(scene, (0, 1), bare)
    chroma = float(np.hypot(*mean[1:]))
    if mean[0] > tuning.WHITE_BACKDROP > own + tuning.SCENE_APART and chroma < tuning.GREY[0]:
        scene[:] = WHITE  # The paper serves, and shadows on it would be mere blots.
    else:
        light = _clear_of(own, mean[0], chroma) + tuning.SCENE_CONTRAST * (scene[..., 0] - mean[0])
        scene[..., 0] = light.clip(5, tuning.PALEST_SCENE)
        scene = _flattened(scene, bare)
    # What lies beside the subject and is unlike the scene is most likely a thin part of it.
    oddness = np.linalg.norm(photographed - blurred(photographed, bare, 2.5), axis=2)
    missed = (4 * ndimage.gaussian_filter(cover, 1.3)).clip(0, 1) * np.interp(oddness, tuning.ODD, (0, 0.8))
    shown = (1.6 * np.maximum(cover, missed) - 0.15).clip(0, 1)
    together = scene + shown[..., None] * (subject - scene)
    # Where the subject's edge would melt into the scene, it is drawn as a line.
    edge = solid & ~ndimage.binary_erosion(solid, border_value=1)
    melts = np.linalg.norm(blurred(subject, cover**2 + 1e-4, 1) - scene, axis=2) < tuning.MELTS
    together[edge & melts & (scene[..., 0] > 50), 0] -= tuning.SCENE_APART
    return together, shown


def _clear_of(subject: float, scene: float, chroma: float) -> float:
    """A lightness for the scene: a little paler than it was, and on the side of the subject's that it leans to."""
    if subject < 75 and (subject < 50 or scene > subject - 5):
        paler = float(np.interp(chroma, tuning.GREY, tuning.SCENE_LIFT)) * (100 - scene)
        return max(scene + paler, subject + tuning.SCENE_APART)
    return min(scene + 0.15 * (100 - scene), subject - tuning.SCENE_APART)


def _flattened(scene: Floats, bare: Floats) -> Floats:
    """In one colour, or in two where it has two broad and unlike parts, such as sky and grass."""
    mean = np.average(scene, (0, 1), bare)
    offsets = (scene - mean).reshape(-1, 3)
    along = (scene - mean) @ np.linalg.eigh((offsets.T * bare.ravel()) @ offsets)[1][:, -1]
    side = ndimage.gaussian_filter(along, 1) > 0
    if tuning.BROAD_PART < np.average(side, weights=bare) < 1 - tuning.BROAD_PART:
        one, other = (np.average(scene[part], 0, bare[part]) for part in (side, ~side))
        if np.linalg.norm(one - other) > tuning.UNLIKE_PARTS:
            return np.where(side[..., None], one, other)
    return np.broadcast_to(mean, scene.shape)


def blurred(values: Floats, weight: Floats, cells: float) -> Floats:
    """Each channel, as a weighted mean of the cells around."""
    total = ndimage.gaussian_filter(values * weight[..., None], cells, axes=(0, 1))
    means: Floats = total / ndimage.gaussian_filter(weight, cells)[..., None]
    return means
