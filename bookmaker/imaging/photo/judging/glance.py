"""A first look at a photograph, which costs a small part of its conversion: is it promising, and is it a repeat?"""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np

from bookmaker.imaging.arrays import Floats
from bookmaker.imaging.downloads import FetchError
from bookmaker.imaging.kind import takes_photo_route
from bookmaker.imaging.models import REVISION, Models
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo.judging.rules import applied, unit
from bookmaker.imaging.photo.model.loading import load_weights
from bookmaker.imaging.photo.model.network import describe
from bookmaker.imaging.photo.model.store import Arrays, remembered
from bookmaker.imaging.subject.adjustments import load_cropped
from bookmaker.picture_files.load import flattened

_PATCHES, _LOADED_SIDE = 140, 400
_SAME_THING, _SAME_LAYOUT = 0.82, 0.66  # cosines. No two of 1,000 unrelated photographs came over 0.75 and 0.51


@dataclass(frozen=True, eq=False)
class Glance:
    features: Floats  # the class token, and the mean of the patches that it attends to
    layout: Floats  # what lies in each ninth of the picture

    @property
    def appeal(self) -> float:
        """A rough guess at that of its grid."""
        return applied("glance", self.features)

    def is_like(self, other: Glance) -> bool:
        """Whether they are near-identical shots. The same dog on another day shows the same thing, but not alike."""
        gist, other_gist = (each.features[: len(each.features) // 2] for each in (self, other))
        return bool(gist @ other_gist > _SAME_THING and self.layout @ other.layout > _SAME_LAYOUT)


def glance(data: bytes, options: PictureOptions, models: Models) -> Glance | None:
    """None if it is no photograph, or there is no model."""
    key = repr(("glance", REVISION, options.crop, options.style == "photo")).encode() + data
    try:
        found = remembered(models.cache, key, partial(_look, data, options, models))
    except FetchError:
        return None
    return Glance(**found) if found else None


def _look(data: bytes, options: PictureOptions, models: Models) -> Arrays:
    picture = load_cropped(data, options, _LOADED_SIDE).picture
    if not takes_photo_route(picture, options):
        return {}
    seen = describe(flattened(picture), load_weights(models), _PATCHES)
    attended = unit(np.tensordot(seen.attention, seen.features, 2))
    ninths = [part.mean((0, 1)) for band in np.array_split(seen.features, 3) for part in np.array_split(band, 3, 1)]
    return {"features": np.concatenate([seen.gist, attended]), "layout": unit(np.ravel(ninths - np.mean(ninths, 0)))}
