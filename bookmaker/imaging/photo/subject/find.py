"""Find a photograph's subject: one pass of the model over all of it, and closer ones if it or its face is small."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PIL import Image

from bookmaker.images.load import flattened
from bookmaker.imaging.arrays import BoundingBox, Floats, Mask, border_of, bounding_box
from bookmaker.imaging.downloads import FetchError
from bookmaker.imaging.models import NAME, NO_MODEL, REVISION, Models
from bookmaker.imaging.photo.model.loading import load_weights
from bookmaker.imaging.photo.model.network import describe
from bookmaker.imaging.photo.model.store import Arrays, remembered
from bookmaker.imaging.photo.subject.edge import subject_alpha
from bookmaker.imaging.photo.subject.faces import find_eyes, find_portrait
from bookmaker.imaging.photo.subject.mask import Focus, closer_patches, subject_patches
from bookmaker.imaging.photo.subject.parts import find_parts, fit_rule
from bookmaker.notices import Notice

_CLOSER_PATCHES, _FACE_PATCHES = 640, 400
_SMALL, _SMALL_FACE = 0.6, 0.3  # of the area last looked at
_NO_SUBJECT = Notice("no-subject")
_DOUBTFUL = Notice("doubtful-subject", remedies=({"style": "photo"},))


@dataclass(frozen=True)
class Sitter:
    """A photograph's subject. Places are in the picture's pixels."""

    solid: Mask
    portrait: BoundingBox | None = None
    eyes: tuple[tuple[float, float], ...] = ()  # x and y
    notices: tuple[Notice, ...] = ()
    model: str = NAME  # that found it


def find_subject(picture: Image.Image, models: Models, focus: Focus = None) -> Sitter:
    """Of an RGBA picture. One that is already cut out keeps its own edge."""
    given = np.asarray(picture.getchannel("A")) > 127
    is_cut_out = _is_an_outline(given)
    try:
        key = repr((REVISION, picture.size, focus)).encode() + picture.tobytes()
        found = remembered(models.cache, key, partial(_look, picture, models, focus))
    except FetchError as error:
        plain = Sitter(given) if is_cut_out else _without_model(picture, given)
        return replace(plain, notices=(Notice("no-model", {"cause": str(error)}), *plain.notices), model=NO_MODEL)
    solid = given if is_cut_out else found["solid"]
    if solid.mean() < 0.002:
        return Sitter(given, notices=(_NO_SUBJECT,))
    left, top, right, bottom = map(int, found["portrait"])
    eyes = tuple((float(x), float(y)) for x, y in found["eyes"])
    is_doubtful = not is_cut_out and not eyes and border_of(solid).mean() > 0.3
    return Sitter(solid, (left, top, right, bottom) if right else None, eyes, (_DOUBTFUL,) if is_doubtful else ())


def _is_an_outline(opaque: Mask) -> bool:
    """A clear margin or rounded corners, as a screenshot or a frame may have, say nothing of the subject."""
    left, top, right, bottom = bounding_box(opaque) or (0, 0, *opaque.shape[::-1])
    return bool(opaque[top:bottom, left:right].mean() < 0.95)


def _without_model(picture: Image.Image, whole: Mask) -> Sitter:
    from bookmaker.imaging.subject.cut_out import cut_out

    if (found := cut_out(picture)) is None:
        return Sitter(whole, notices=(_NO_SUBJECT,))
    return Sitter(np.asarray(found.alpha) > 127, notices=(_DOUBTFUL,) * found.is_doubtful)


def _look(picture: Image.Image, models: Models, focus: Focus) -> Arrays:
    view = _View(flattened(picture).convert("RGB"), models, focus)
    if (box := view.alpha.getbbox()) is not None:
        view.close_in(_with_margin(box, picture.size), _SMALL, _CLOSER_PATCHES)
    if (portrait := view.portrait(focus)) is not None:
        view.close_in(portrait, _SMALL_FACE, _FACE_PATCHES)
    return {"solid": np.asarray(view.alpha) > 127, "portrait": np.array(portrait or (0, 0, 0, 0)), "eyes": view.eyes}


class _View:
    """What the model saw in the window that it last looked through, and the subject's alpha as known so far."""

    def __init__(self, picture: Image.Image, models: Models, focus: Focus) -> None:
        weights = load_weights(models)
        self._picture, self._weights, self._window = picture, weights, (0, 0, *picture.size)
        fitted = remembered(
            models.cache, REVISION.encode(), lambda: {"rule": fit_rule(partial(describe, weights=weights))}
        )
        self._rule, patches = fitted["rule"], describe(picture, weights)
        self._parts = find_parts(patches.features, self._rule)
        self._chance = subject_patches(patches, self._parts, focus)
        self.alpha, self.eyes = subject_alpha(picture, self._chance), self._eyes()

    def close_in(self, window: BoundingBox, at_most: float, patch_count: int) -> None:
        if _area(window) < at_most * _area(self._window):
            part = self._picture.crop(window)
            patches = describe(part, self._weights, patch_count)
            self._window, self._parts = window, find_parts(patches.features, self._rule)
            self._chance = closer_patches(patches, self.alpha.crop(window))
            self.alpha.paste(subject_alpha(part, self._chance), window)
            self.eyes = max(self._eyes(), self.eyes, key=len)

    def portrait(self, focus: Focus) -> BoundingBox | None:
        point = None if focus is None else self._in_patches(np.multiply(focus, self._picture.size))
        if (box := find_portrait(self._parts, self._chance > 0.4, point)) is None:
            return None
        left, top, right, bottom = map(round, self._in_pixels(np.reshape(box, (2, 2))).ravel())
        return left, top, right, bottom

    def _eyes(self) -> Floats:
        return self._in_pixels(find_eyes(self._parts, self._chance > 0.4))

    def _in_patches(self, pixels: Floats) -> Floats:
        corner = self._window[:2]
        points: Floats = (pixels - corner) * self._chance.shape[::-1] / np.subtract(self._window[2:], corner)
        return points

    def _in_pixels(self, points: Floats) -> Floats:
        corner = self._window[:2]
        pixels: Floats = points * np.subtract(self._window[2:], corner) / self._chance.shape[::-1] + corner
        return pixels


def _with_margin(box: BoundingBox, size: tuple[int, int]) -> BoundingBox:
    margin = max(2, round(0.1 * max(box[2] - box[0], box[3] - box[1])))
    left, top, right, bottom = map(int, np.add(box, (-margin, -margin, margin, margin)).clip(0, size * 2))
    return left, top, right, bottom


def _area(box: BoundingBox) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])
