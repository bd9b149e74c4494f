"""Decide, patch by patch, what belongs to a photograph's subject.

Patches that the model attends to, and that look like the samples' subjects, seed a linear rule for this one picture.
The rule then finds the rest of the subject, such as a tail or a wheel that drew little attention.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from PIL import Image
from scipy import ndimage
from skimage.filters import threshold_otsu

from bookmaker.imaging.arrays import Floats, Mask, connected_components
from bookmaker.imaging.photo.model.network import Patches
from bookmaker.imaging.photo.subject import tuning
from bookmaker.imaging.photo.subject.parts import Parts

Focus = tuple[float, float] | None  # a point on the subject, as shares of the width and the height


def subject_patches(patches: Patches, parts: Parts, focus: Focus = None) -> Floats:
    """From 0 for background to 1 for subject."""
    body, shape = parts.body, parts.body.shape
    features, spread = _compared(patches)
    attention = np.log(ndimage.median_filter(patches.attention, 3) + 1e-6).ravel()
    appeal = spread @ (_standardised(attention) + _standardised(body.ravel()))
    cut = threshold_otsu(appeal)
    if not (appeal > cut).any():
        return np.zeros(shape, np.float32)
    on_border = np.pad(np.zeros((shape[0] - 2, shape[1] - 2), bool), 1, constant_values=True)
    on_border[-1] = False  # A sitter runs off the bottom of the picture.
    inside = appeal >= np.median(appeal[appeal > cut])
    outside = (appeal <= (np.median(appeal[appeal <= cut]) + cut) / 2) | (on_border.ravel() & (appeal < cut))
    chance = _learnt(features, spread, inside, outside)
    if (found := chance > 0.5).any() and not found.all():
        scenery = _scenery(patches, found, appeal - appeal[~found].mean(), body.ravel(), on_border.ravel())
        if scenery.any():
            chance = _learnt(features, spread, found & ~scenery & (appeal > cut), outside | scenery)
    point = None
    if focus is not None:
        point = min(int(focus[1] * shape[0]), shape[0] - 1), min(int(focus[0] * shape[1]), shape[1] - 1)
        chance = _around_point(patches, parts, chance, int(np.ravel_multi_index(point, shape)))
    return _main_pieces(chance.reshape(shape), np.exp(appeal.reshape(shape) / 2), point)


def closer_patches(patches: Patches, before: Image.Image) -> Floats:
    """The same for a closer look, which starts from the alpha that the first found there."""
    rows, columns = patches.attention.shape
    prior = np.asarray(before.resize((columns, rows), Image.Resampling.BOX)) / 255
    near = ndimage.binary_dilation(prior > 0.3, iterations=2)
    outside = (prior < 0.1) & ~ndimage.binary_dilation(prior > 0.5)
    chance = _learnt(*_compared(patches), (prior > 0.8 * prior.max()).ravel(), outside.ravel())
    return np.where(near, chance.reshape(rows, columns), 0)


def one_of_several(patches: Patches, chance: Floats, own: Mask, others: Mask) -> Floats:
    """What of the subject goes with one head, and not with the other heads, or with the arms that hold it."""
    features, spread = _compared(patches)
    kinship = spread @ (features @ features[own.ravel()].mean(0))
    is_kin = (kinship > tuning.KIN * np.median(kinship[own.ravel()])).reshape(own.shape)
    from_own, from_others = (ndimage.distance_transform_edt(~heads) for heads in (own, others))
    return np.where((from_own <= 1) | (is_kin & (from_own < from_others)), chance, 0) * ~others


def likely_halves(patches: Patches, parts: Parts, chance: Floats) -> Iterator[Floats]:
    """Where the subject may be two things: the livelier alone, and the other too if they are nothing alike."""
    found = chance.ravel() > 0.5
    if halves := _halves(patches, found, *tuning.PERHAPS_TWO):
        appeal = (np.log(patches.attention + 1e-6) / 4 + parts.body).ravel()
        are_two = _halves(patches, found, *tuning.SURELY_TWO) is not None
        for half in sorted(halves, key=lambda half: -appeal[half].mean())[: 1 + are_two]:
            if half.sum() > tuning.LEAST_HALF * found.sum():
                is_other = ~half & (np.abs(chance.ravel() - 0.5) > 0.2)
                yield np.minimum(chance, _learnt(*_compared(patches), half, is_other).reshape(chance.shape))


def _compared(patches: Patches) -> tuple[Floats, Floats]:
    """The features less what all share, and a matrix that averages a value over the patches most like each."""
    features = patches.features.reshape(patches.attention.size, -1)
    features = features - features.mean(0)
    features /= np.linalg.norm(features, axis=1, keepdims=True) + 1e-6
    spread = np.exp((features @ features.T - 1) / tuning.NEIGHBOURLINESS)
    np.fill_diagonal(spread, 0)
    return features, spread / spread.sum(1, keepdims=True)


def _standardised(values: Floats) -> Floats:
    scores: Floats = (values - values.mean()) / (values.std() + 1e-6)
    return scores


def _learnt(features: Floats, spread: Floats, inside: Mask, outside: Mask) -> Floats:
    """Tell all patches apart as the seeds differ, then again with the surest of those as seeds."""
    chance = inside.astype(np.float32)
    known = np.pad(features, ((0, 0), (0, 1)), constant_values=1)
    for _ in range(2):
        if not inside.any() or not outside.any():
            break
        weighted = known.T * (inside / inside.sum() + outside / outside.sum()).astype(np.float32)
        rule = np.linalg.solve(weighted @ known + 0.06 * np.eye(known.shape[1]), weighted @ (2.0 * inside - 1))
        leaning = known @ rule
        leaning = (leaning + spread @ leaning) / 2
        chance = np.clip(0.5 + 0.7 * leaning, 0, 1)
        inside, outside = inside | (leaning > 0.4), leaning < -0.25
    return chance


def _halves(
    patches: Patches, found: Mask, bond: float = tuning.LOOSE_BOND, cosine: float = tuning.UNLIKE
) -> tuple[Mask, Mask] | None:
    """What was found as two things, by a normalised cut (Shi and Malik, 2000). None if it is one thing."""
    features = patches.features.reshape(found.size, -1)[found]
    if len(features) < 8:
        return None
    alike = np.exp((features @ features.T - 1) / 0.12)
    scale = alike.sum(1) ** -0.5
    values, vectors = np.linalg.eigh(alike * scale * scale[:, None])
    side = vectors[:, -2] * scale
    side = side > threshold_otsu(side)
    if 1 - values[-2] > bond or not side.any():
        return None
    one, other = features[side].mean(0), features[~side].mean(0)
    if one @ other > cosine * np.linalg.norm(one) * np.linalg.norm(other):
        return None
    half = found.copy()
    half[found] = side
    return half, found & ~half


def _scenery(patches: Patches, found: Mask, appeal: Floats, body: Floats, on_border: Mask) -> Mask:
    """A bush, a feeder or a horizon that was found along with the subject."""
    if halves := _halves(patches, found):
        lesser, greater = sorted(halves, key=lambda half: appeal[half].mean())
        is_faint = appeal[lesser].mean() < tuning.FAINT_APPEAL * appeal[greater].mean()
        if body[lesser].mean() < tuning.LIFELESS and (is_faint or on_border[lesser].mean() > tuning.SPRAWLING):
            return lesser
    return np.zeros_like(found)


def _around_point(patches: Patches, parts: Parts, chance: Floats, place: int) -> Floats:
    """The thing that the user points at, whether it was missed or found together with another."""
    features, spread = _compared(patches)
    if chance[place] <= 0.5:
        kinship = spread @ (features @ features[place])
        return _learnt(features, spread, kinship >= 0.6 * kinship.max(), kinship < 0.1 * kinship.max())
    if halves := _halves(patches, chance > 0.5):
        own, other = halves if halves[0][place] else halves[::-1]
        eyes = parts.eye.ravel() > tuning.SURE_EYE
        # Clothes are unlike the head above them, but belong with it.
        if not (parts.body.ravel()[own].mean() > tuning.LIFELESS and eyes[other].any() and not eyes[own].any()):
            return _learnt(features, spread, own, ~own & (np.abs(chance - 0.5) > 0.2))
    return chance


def _main_pieces(chance: Floats, appeal: Floats, point: tuple[int, int] | None) -> Floats:
    pieces = connected_components(chance > 0.5)
    if not pieces.any():
        return np.zeros_like(chance)
    worth = np.bincount(pieces.ravel(), appeal.ravel())
    worth[0] = 0
    if point is None:
        kept = (worth >= tuning.COMPANION * worth.max())[pieces]
    else:
        nearest = ndimage.distance_transform_edt(pieces == 0, return_distances=False, return_indices=True)
        kept = pieces == pieces[tuple(nearest[:, point[0], point[1]])]
    return np.where(ndimage.binary_dilation(kept, np.ones((3, 3))) & (kept | (pieces == 0)), chance, 0)
