"""Find a photograph's subject: one pass of the model over all of it, and closer ones if it or its face is small."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from PIL import Image

from bookmaker.imaging.arrays import BoundingBox, Floats, Mask, bounding_box, main_pieces
from bookmaker.imaging.downloads import FetchError
from bookmaker.imaging.models import REVISION, Models
from bookmaker.imaging.photo.model.loading import load_weights
from bookmaker.imaging.photo.model.network import describe
from bookmaker.imaging.photo.model.store import Arrays, remembered
from bookmaker.imaging.photo.subject.edge import subject_alpha
from bookmaker.imaging.photo.subject.faces import around_head, find_eyes, find_heads
from bookmaker.imaging.photo.subject.mask import Focus, closer_patches, likely_halves, one_of_several, subject_patches
from bookmaker.imaging.photo.subject.parts import Parts, find_parts, fit_rule
from bookmaker.picture_files.load import flattened

_CLOSER_PATCHES, _FACE_PATCHES = 640, 400
_SMALL, _SMALL_FACE = 0.6, 0.3  # of the area last looked at
_MOST_HEADS = 3


@dataclass(frozen=True)
class Portrait:
    """A part that may do better alone: a head, all the heads, or one of two things."""

    solid: Mask
    eyes: Floats  # x and y of each
    leaves_one_out: bool


@dataclass(frozen=True)
class Sitter:
    """A photograph's subject. Places are in the picture's pixels."""

    solid: Mask
    eyes: Floats = field(default_factory=lambda: np.zeros((0, 2)))  # x and y of each
    portraits: tuple[Portrait, ...] = ()


def find_subject(picture: Image.Image, models: Models, focus: Focus = None) -> Sitter:
    """Of an RGBA picture. One that is already cut out keeps its own edge."""
    given = np.asarray(picture.getchannel("A")) > 127
    is_cut_out = _is_an_outline(given)
    try:
        key = repr((REVISION, picture.size, focus)).encode() + picture.tobytes()
        found = remembered(models.cache, key, partial(_look, picture, models, focus))
    except FetchError:
        return Sitter(given if is_cut_out else _by_colour(picture, given))
    solid = given if is_cut_out else found["solid"][0]
    if solid.mean() < 0.002:
        return Sitter(given)
    portraits = (
        Portrait(found["solid"][number] & given, found[f"eyes {number}"], bool(leaves_one_out))
        for number, leaves_one_out in enumerate(found["leaves one out"], 1)
    )
    return Sitter(solid, found["eyes 0"], tuple(portraits))


def see_parts(models: Models, picture: Image.Image, patches: int) -> tuple[Floats, Parts]:
    """The model's features of a picture, in about so many patches, and the parts that they show."""
    features = describe(picture, load_weights(models), patches).features
    return features, find_parts(features, _parts_rule(models))


def _parts_rule(models: Models) -> Floats:
    key, weights = repr((REVISION, Parts._fields)).encode(), load_weights(models)
    return remembered(models.cache, key, lambda: {"rule": fit_rule(partial(describe, weights=weights))})["rule"]


def _is_an_outline(opaque: Mask) -> bool:
    """A clear margin or rounded corners, as a screenshot or a frame may have, say nothing of the subject."""
    left, top, right, bottom = bounding_box(opaque) or (0, 0, *opaque.shape[::-1])
    return bool(opaque[top:bottom, left:right].mean() < 0.95)


def _by_colour(picture: Image.Image, whole: Mask) -> Mask:
    from bookmaker.imaging.subject.cut_out import cut_out

    return whole if (found := cut_out(picture)) is None else np.asarray(found.alpha) > 127


def _look(picture: Image.Image, models: Models, focus: Focus) -> Arrays:
    view = _View(flattened(picture).convert("RGB"), models, focus)
    if (box := view.alpha.getbbox()) is not None:
        view.close_in(_with_margin(box, picture.size), _SMALL, _CLOSER_PATCHES)
    portraits = list(view.portraits(focus))
    return {
        "solid": np.array([np.asarray(view.alpha) > 127, *(each.solid for each in portraits)]),
        "leaves one out": np.array([each.leaves_one_out for each in portraits]),
        **{f"eyes {number}": eyes for number, eyes in enumerate([view.eyes, *(each.eyes for each in portraits)])},
    }


class _View:
    """What the model saw in the window that it last looked through, and the subject's alpha as known so far."""

    def __init__(self, picture: Image.Image, models: Models, focus: Focus) -> None:
        weights = load_weights(models)
        self._picture, self._weights, self._window = picture, weights, (0, 0, *picture.size)
        self._rule, self._patches = _parts_rule(models), describe(picture, weights)
        self._parts = find_parts(self._patches.features, self._rule)
        self._chance = subject_patches(self._patches, self._parts, focus)
        self.alpha, self.eyes = subject_alpha(picture, self._chance), self._eyes()

    def close_in(self, window: BoundingBox, at_most: float, patch_count: int) -> None:
        if _area(window) < at_most * _area(self._window):
            part = self._picture.crop(window)
            self._window, self._patches = window, describe(part, self._weights, patch_count)
            self._parts = find_parts(self._patches.features, self._rule)
            self._chance = closer_patches(self._patches, self.alpha.crop(window))
            self.alpha = self.alpha.copy()
            self.alpha.paste(subject_alpha(part, self._chance), window)
            self.eyes = max(self._eyes(), self.eyes, key=len)

    def portraits(self, focus: Focus) -> Iterator[Portrait]:
        """Of the heads together, of each alone, and of each thing that may be there."""
        inside = self._chance > 0.4
        point = None if focus is None else self._in_patches(np.multiply(focus, self._picture.size))
        heads, wanted = find_heads(self._parts, inside), find_heads(self._parts, inside, point)
        if len(wanted) > 1:
            yield self._portrait(self._around(wanted), leaves_one_out=False)
        for head in wanted[:_MOST_HEADS]:
            closer, around = copy(self), self._around([head])
            if len(heads) > 1:
                chance = one_of_several(self._patches, self._chance, head, np.any(heads, axis=0) & ~head)
                closer.alpha = self._alpha_of(chance)
            closer.close_in(bounding_box(around) or self._window, _SMALL_FACE, _FACE_PATCHES)
            yield closer._portrait(around, leaves_one_out=len(wanted) > 1)
        for chance in likely_halves(self._patches, self._parts, self._chance) if focus is None else ():
            yield Portrait(main_pieces(np.asarray(self._alpha_of(chance)) > 127, 0.99), self.eyes, leaves_one_out=True)

    def _alpha_of(self, chance: Floats) -> Image.Image:
        alpha = Image.new("L", self._picture.size)
        alpha.paste(subject_alpha(self._picture.crop(self._window), chance), self._window)
        return alpha

    def _around(self, heads: Sequence[Mask]) -> Mask:
        """In the picture's pixels."""
        left, top, right, bottom = self._window
        room = Image.fromarray(np.max([around_head(head) for head in heads], axis=0))
        around = np.zeros(self._picture.size[::-1], bool)
        around[top:bottom, left:right] = np.asarray(room.resize((right - left, bottom - top))) > 0
        return around

    def _portrait(self, around: Mask, *, leaves_one_out: bool) -> Portrait:
        return Portrait(main_pieces(around & (np.asarray(self.alpha) > 127), 0.3), self.eyes, leaves_one_out)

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
