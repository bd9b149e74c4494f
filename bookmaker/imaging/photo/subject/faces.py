"""Find the eyes of a subject, and the head of each person or pet in it."""

from __future__ import annotations

import math
from itertools import combinations

import numpy as np
from scipy import ndimage
from skimage.morphology import convex_hull_image

from bookmaker.imaging.arrays import Floats, Mask, connected_components
from bookmaker.imaging.photo.subject import tuning
from bookmaker.imaging.photo.subject.parts import Parts


def find_eyes(parts: Parts, inside: Mask) -> Floats:
    """The middle of each, as x and y in patches."""
    likeness = np.where(inside, parts.eye, 0)
    is_peak = (likeness == ndimage.maximum_filter(likeness, 5)) & (likeness > tuning.SURE_EYE)
    mass = (likeness - tuning.PART).clip(0) ** 2
    total, y, x = (
        ndimage.uniform_filter(mass * each, 3, mode="constant")[is_peak] for each in (1, *np.indices(mass.shape))
    )
    eyes: Floats = np.column_stack([x / total, y / total]) + 0.5
    return eyes


def find_heads(parts: Parts, inside: Mask, point: Floats | None = None) -> list[Mask]:
    """Those that have an eye in them, the largest first. A `point` on one, as x and y, asks for that one alone."""
    likeness, eyes = ndimage.gaussian_filter(parts.head, 0.7), find_eyes(parts, inside)
    if likeness[inside].max(initial=0) < (tuning.SURE_HEAD if len(eyes) < 2 else tuning.SURE_WITH_TWO_EYES):
        return []
    pieces = connected_components((likeness > tuning.PART) & inside)
    owners = pieces[tuple(eyes.astype(int).T[::-1])]
    found = [head for piece in set(owners) - {0} for head in _parted(pieces == piece, eyes[owners == piece])]
    found.sort(key=lambda head: -head.sum())
    found = [head for head in found if head.sum() >= max(tuning.LEAST_HEAD, tuning.OTHER_HEAD * found[0].sum())]
    if point is not None and found:
        # Hair and a hat lie outside what is found as a head, so near will do.
        away = [np.hypot(*(np.argwhere(head) + 0.5 - point[::-1]).T).min() / np.sqrt(head.sum()) for head in found]
        found = [found[np.argmin(away)]] if min(away) <= tuning.NEAR_HEAD else found
    return found


def _parted(piece: Mask, eyes: Floats) -> list[Mask]:
    """Heads that touch are found as one piece. Each pair of eyes in it takes the patches nearest to it."""
    faces, left = [], list(eyes)
    while len(left) > 1:
        one, other = min(combinations(range(len(left)), 2), key=lambda pair: math.dist(*(left[i] for i in pair)))
        faces.append((left.pop(other) + left.pop(one)) / 2)
    # An odd eye is a head in profile if it is far from the others, and else a nostril or a spot.
    faces += [
        eye for eye in left if all(math.dist(eye, face) > tuning.HEADS_APART * piece.sum() ** 0.5 for face in faces)
    ]
    y, x = np.indices(piece.shape) + 0.5
    nearest = np.argmin([np.hypot(x - across, y - down) for across, down in faces], axis=0)
    return [piece & (nearest == number) for number in range(len(faces))]


def around_head(head: Mask) -> Floats:
    """Over 0 in the patches of its portrait, which has room above for ears or a hat, and a little below for a neck."""
    size, rows = np.sqrt(head.sum()), np.nonzero(head)[0]
    reach = np.interp(np.arange(len(head)), np.percentile(rows, (10, 60)), tuning.AROUND_HEAD)
    # The hull spans a muzzle or an open mouth that was missed.
    away = ndimage.gaussian_filter(ndimage.distance_transform_edt(~convex_hull_image(head)), 1)
    return np.asarray(0.5 + size * reach[:, None] - away, np.float32)
