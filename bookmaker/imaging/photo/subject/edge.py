"""Draw a subject's edge pixel by pixel, where the model could only say which patches it lies in."""

from __future__ import annotations

import numpy as np
from PIL import Image
from scipy import ndimage

from bookmaker.imaging.arrays import Floats, Mask, connected_components, fill_holes, main_pieces
from bookmaker.imaging.lab import lab_of
from bookmaker.imaging.photo.subject import tuning

_SIDE = 200  # pixels, at which the edge is decided


def subject_alpha(picture: Image.Image, chance: Floats) -> Image.Image:
    """Near the edge, a pixel goes with the side whose colours nearby are most like its own."""
    scale = _SIDE / max(picture.size)
    size = max(8, round(picture.width * scale)), max(8, round(picture.height * scale))
    lab = lab_of(np.asarray(picture.convert("RGB").resize(size, Image.Resampling.HAMMING)))
    patch = size[0] / chance.shape[1]
    chance = np.maximum(chance, 0.7 * _without_pinholes(chance > 0.5, 3)).astype(np.float32)
    prior = np.asarray(Image.fromarray(chance).resize(size, Image.Resampling.BICUBIC))
    prior = ndimage.gaussian_filter(prior.clip(0, 1), patch / 4)
    solid = prior > 0.5
    if solid.any() and not solid.all():
        depth, away = (ndimage.distance_transform_edt(side) / patch for side in (solid, ~solid))
        beyond_band = (depth - tuning.BAND).clip(0, 2) - (away - tuning.BAND).clip(0, 2)
        leaning = tuning.TRUST * (prior.clip(0.1) - 0.55) + tuning.DEEP_TRUST * beyond_band
        # The patches just outside a subject are described much like it, so at first they hardly count as its own.
        own, other = solid * np.minimum(depth, 1.5) ** 2, (away / 1.5).clip(0, 1) ** 3
        for _ in range(2):
            solid = _spread(leaning + _colour_evidence(lab, own, other, patch), lab) > 0
            own, other = solid * (0.3 + np.minimum(depth, 1)), ~solid * (0.1 + other)
        solid &= ~_sky_or_grass(lab, solid)
    return Image.fromarray(_tidied(solid).astype(np.uint8) * 255).resize(picture.size, Image.Resampling.BILINEAR)


def _colour_evidence(lab: Floats, own: Floats, other: Floats, patch: float) -> Floats:
    """The log odds of subject against background, from histograms of colour that vary across the picture."""
    places = np.indices(own.shape) / (3 * patch)
    colours = np.moveaxis((lab - lab.min((0, 1))) / (8, 7, 7), -1, 0)
    bins = np.rint([*places, *colours]).astype(np.intp)
    shape = bins.max((1, 2)) + 1
    numbers = np.ravel_multi_index(tuple(bins), tuple(shape))
    shares = []
    for side in (own, other):
        counts = np.bincount(numbers.ravel(), side.ravel(), int(shape.prod())).reshape(shape).astype(np.float32)
        counts = ndimage.gaussian_filter(counts, (0.8, 0.8, 0.6, 0.5, 0.5), truncate=2)
        shares.append((counts / (counts.sum((2, 3, 4), keepdims=True) + 1)).ravel()[numbers])
    # Some background is always counted with the subject, so its share of each colour is taken off again.
    inside = (shares[0] - tuning.IMPURITY * shares[1]).clip(0)
    # Sky or grass is background even in a gap that the model missed. White, grey and black may well be fur.
    least = np.interp(np.hypot(lab[..., 1], lab[..., 2]), (12, 25), tuning.LEAST_ODDS)
    odds: Floats = np.log((inside + 2e-4 * tuning.NOVELTY) / (shares[1] + 2e-4)).clip(least, tuning.MOST_ODDS)
    return odds


def _sky_or_grass(lab: Floats, solid: Mask) -> Mask:
    """A blue or a green of which the background has much and the subject little, as between a pineapple's leaves."""
    if solid.all() or not solid.any():
        return np.zeros_like(solid)
    bins = tuple(np.rint(np.moveaxis((lab - lab.min((0, 1))) / (12, 5, 5), -1, 0)).astype(np.intp))
    shares = []
    for side in (solid, ~solid):
        counts = np.zeros([each.max() + 1 for each in bins])
        np.add.at(counts, bins, side / side.sum())
        shares.append(27 * ndimage.uniform_filter(counts, 3, mode="constant")[bins])
    hue = np.degrees(np.arctan2(lab[..., 2], lab[..., 1])) % 360
    is_cool = (np.hypot(lab[..., 1], lab[..., 2]) > 14) & (hue > tuning.COOL_HUES[0]) & (hue < tuning.COOL_HUES[1])
    found: Mask = is_cool & (shares[1] > np.maximum(tuning.COMMON, 1.5 * shares[0]))
    return found if found[solid].mean() < tuning.MOST_FRINGE else np.zeros_like(solid)


def _spread(leaning: Floats, lab: Floats) -> Floats:
    """Averaged among neighbours of like colour, so that a verdict ends where the picture has an edge."""
    down, across = (0.22 * np.exp(-(np.diff(lab, axis=axis) ** 2).sum(-1) / 150) + 0.01 for axis in (0, 1))
    leaning = leaning.astype(np.float32)
    for _ in range(25):
        flow = down * np.diff(leaning, axis=0)
        sideways = across * np.diff(leaning, axis=1)
        leaning[:-1] += flow
        leaning[1:] -= flow
        leaning[:, :-1] += sideways
        leaning[:, 1:] -= sideways
    return leaning


def _tidied(solid: Mask) -> Mask:
    solid = main_pieces(solid, 0.2)
    return _without_pinholes(solid, 0.008 * solid.sum())


def _without_pinholes(solid: Mask, largest: float) -> Mask:
    holes = connected_components(fill_holes(solid) & ~solid)
    filled: Mask = solid | ((np.bincount(holes.ravel()) <= largest)[holes] & (holes > 0))
    return filled
