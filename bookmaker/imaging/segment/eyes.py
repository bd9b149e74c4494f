"""The few small, dark spots that make a face. Nostrils count as eyes here. All must survive however small they are."""

from __future__ import annotations

import numpy as np

from bookmaker.imaging.arrays import Mask, dilate
from bookmaker.imaging.segment import tuning
from bookmaker.imaging.segment.regions import Regions


def find_eyes(regions: Regions, cell: float) -> Mask:
    """For each region, whether it is an eye."""
    areas, rims = regions.areas, np.maximum(regions.borders.sum(1), 1)
    around = (regions.borders[:, 1:] * regions.lab[1:, 0]).sum(1) / rims
    is_round = rims**2 < 30 * areas
    is_inside = regions.borders[0] < 0.35 * rims
    contrast = around + 100 * regions.borders[0] / rims - regions.lab[:, 0]
    is_dark = (contrast > tuning.EYE_CONTRAST) & (regions.lab[:, 0] < tuning.PALEST_EYE)
    least, most = (area * cell**2 for area in tuning.EYE_AREAS)
    eyes: Mask = is_round & is_inside & is_dark & (areas > max(6, least)) & (areas < most)
    return eyes if eyes.sum() <= tuning.MOST_EYES else np.zeros_like(eyes)


def enlarged_eye(regions: Regions, eye: int, cell: float) -> Mask:
    """An eye's pixels, grown until it is sure of a cell."""
    lacking = np.sqrt(tuning.DRAWN_EYE * cell**2 / np.pi) - np.sqrt(regions.areas[eye] / np.pi)
    return dilate(regions.labels == eye, lacking + 0.4) & (regions.labels > 0)
