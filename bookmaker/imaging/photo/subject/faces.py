"""Find the eyes of a subject, and the portrait of a person or a pet."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from bookmaker.imaging.arrays import BoundingBox, Floats, Integers, Mask, bounding_box, connected_components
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


def find_portrait(parts: Parts, inside: Mask, point: Floats | None = None) -> BoundingBox | None:
    """In patches: the main heads that have an eye in them, with room for ears, a hat and a neck.

    A `point` on one of them, as x and y, asks for that head alone.
    """
    likeness = ndimage.gaussian_filter(parts.head, 0.7)
    heads = connected_components((likeness > tuning.PART) & inside)
    eyes = find_eyes(parts, inside)
    if likeness[inside].max(initial=0) < (tuning.SURE_HEAD if len(eyes) < 2 else tuning.SURE_WITH_TWO_EYES):
        return None
    columns, rows = eyes.astype(int).T
    areas = np.bincount(heads.ravel()) * np.isin(np.arange(heads.max() + 1), heads[rows, columns])
    areas[0] = 0
    if point is not None and (chosen := _head_at(point, heads, areas)):
        areas, eyes = areas * (np.arange(len(areas)) == chosen), eyes[heads[rows, columns] == chosen]
    if (box := bounding_box((areas >= max(tuning.LEAST_HEAD, tuning.OTHER_HEAD * areas.max()))[heads])) is None:
        return None
    size = np.sqrt(areas.max())
    # An eye elsewhere is that of somebody whose head was missed, who must not be cut out of the picture.
    others = eyes[((eyes < box[:2]) | (eyes > box[2:])).any(1)]
    corners = np.concatenate([np.reshape(box, (2, 2)), others - size / 2, others + size / 2])
    wider = np.concatenate([corners.min(0), corners.max(0)]) + np.multiply(
        tuning.AROUND_HEAD, (-size, -size, size, size)
    )
    left, top, right, bottom = map(int, np.rint(wider).clip(0, inside.shape[::-1] * 2))
    return left, top, right, bottom


def _head_at(point: Floats, heads: Integers, areas: Integers) -> int:
    """Its number, or 0. Hair and a hat lie outside what is found as a head, so near will do."""
    rows, columns = np.indices(heads.shape) + 0.5
    away = np.where(areas[heads] >= tuning.LEAST_HEAD, np.hypot(columns - point[0], rows - point[1]), np.inf)
    nearest = int(heads.flat[away.argmin()])
    return nearest if away.min() <= tuning.NEAR_HEAD * np.sqrt(areas[nearest]) else 0
