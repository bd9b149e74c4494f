"""Resize and blur the planes of a study."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image
from scipy import ndimage

from bookmaker.imaging.arrays import Floats
from bookmaker.imaging.photo.sketch import tuning


def resized(plane: ArrayLike, shape: tuple[int, ...]) -> Floats:
    picture = Image.fromarray(np.asarray(plane, np.float32))
    resampling = Image.Resampling.BOX if shape[0] < picture.height else Image.Resampling.BICUBIC
    return np.asarray(picture.resize((shape[1], shape[0]), resampling))


def blurred(plane: Floats, cells: float, order: tuple[int, int] = (0, 0)) -> Floats:
    """With an `order`, its derivative down and across, measured over the blur's own reach."""
    reach = cells * tuning.CELL
    return np.asarray(ndimage.gaussian_filter(plane, reach, order, mode="nearest") * reach ** sum(order))
