"""Choose the part of a photograph that the grid shows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from PIL import Image

from bookmaker.imaging.arrays import BoundingBox, Mask, bounding_box, main_pieces
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.subject.find import Sitter

_SIDE = 400  # pixels, beyond which a frame has little more for any grid


@dataclass(frozen=True)
class Frame:
    picture: Image.Image  # RGB
    alpha: Image.Image  # of the subject
    eyes: tuple[tuple[float, float], ...]  # as shares of the width and the height
    has_scene: bool  # else the subject stands on bare paper


def frame(picture: Image.Image, subject: Sitter, options: PictureOptions) -> Frame:
    """The whole subject, or just the head of a person or a pet where that shows more of the face."""
    picture, solid = picture.convert("RGB"), subject.solid
    box = bounding_box(solid) or (0, 0, *picture.size)
    has_scene = options.colors >= tuning.INKS_FOR_A_SCENE and options.style != "outline" and not solid.all()
    # Whoever crops has chosen the framing, and in black a head alone makes a poor outline.
    may_close_in = options.crop is None and (options.in_colour or options.style not in ("silhouette", "outline"))
    if may_close_in and subject.portrait and (head := bounding_box(bust := _bust(solid, subject.portrait))):
        is_worth_it = tuning.LEAST_PORTRAIT <= _long_side(head) < tuning.WORTH_CLOSING_IN * _long_side(box)
        solid, box = (solid if has_scene else bust, head) if is_worth_it else (solid, box)
    left, top, right, bottom = box = _with_room(box, picture.size) if has_scene else box
    eyes = (((x - left) / (right - left), (y - top) / (bottom - top)) for x, y in subject.eyes)
    within = tuple(eye for eye in eyes if min(eye) > 0 and max(eye) < 1)
    alpha, factor = Image.fromarray(solid[top:bottom, left:right]).convert("L"), max(1, _long_side(box) // _SIDE)
    return Frame(picture.crop(box).reduce(factor), alpha.reduce(factor), within, has_scene)


def _bust(solid: Mask, portrait: BoundingBox) -> Mask:
    """Rounded off below, as a square cut through a body looks like a mistake."""
    left, top, right, bottom = portrait
    y, x = np.meshgrid(np.linspace(-1, 1, bottom - top), np.linspace(-1, 1, right - left), indexing="ij", sparse=True)
    bust = np.zeros_like(solid)
    rounded = solid[top:bottom, left:right] & (np.abs(x) ** 3 + y.clip(0) ** 3 <= 1)
    bust[top:bottom, left:right] = main_pieces(rounded, 0.3)
    return bust


def _with_room(box: BoundingBox, size: tuple[int, int]) -> BoundingBox:
    """A narrow margin, and more on the short side, where cells cost the page nothing."""
    sides, longest = np.subtract(box[2:], box[:2]), _long_side(box)
    margins = np.maximum(tuning.MARGIN * longest, (tuning.LEAST_BREADTH * longest - sides) / 2)
    left, top, right, bottom = map(round, np.add(box, [*-margins, *margins]).clip(0, size * 2))
    return left, top, right, bottom


def _long_side(box: BoundingBox) -> int:
    return max(box[2] - box[0], box[3] - box[1])
