"""Propose the parts of a photograph that a grid might show: its whole subject, a head, or one of several."""

from __future__ import annotations

from dataclasses import dataclass

from PIL import Image

from bookmaker.imaging.arrays import Floats, Mask, bounding_box, main_pieces
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.subject.find import Portrait, Sitter

_SIDE = 400  # pixels, beyond which a frame has little more for any grid


@dataclass(frozen=True)
class Framing:
    picture: Image.Image  # RGB
    alpha: Image.Image  # of the subject
    eyes: tuple[tuple[float, float], ...]  # as shares of the width and the height
    bonus: float = 0  # to the score of its grids

    def cut_out(self) -> Image.Image:
        return Image.composite(self.picture, Image.new("RGB", self.picture.size, "white"), self.alpha)


def frames(picture: Image.Image, sitter: Sitter, options: PictureOptions) -> list[Framing]:
    """The whole subject first."""
    picture, solids = picture.convert("RGB"), [sitter.solid]
    found = [_framed(picture, sitter.solid, sitter.eyes)]
    # Whoever crops has chosen the framing, and in black a head alone makes a poor outline.
    if options.crop is not None or (not options.in_colour and options.style in ("silhouette", "outline")):
        return found
    for each in (*sitter.portraits, Portrait(main_pieces(sitter.solid, 0.99), sitter.eyes, leaves_one_out=True)):
        is_new = all((each.solid & other).sum() < tuning.SAME_FRAME * (each.solid | other).sum() for other in solids)
        if is_new and _long_side(each.solid) >= tuning.LEAST_PORTRAIT:
            solids.append(each.solid)
            bonus = -tuning.LEAVING_OUT if each.leaves_one_out else tuning.FOR_A_FACE
            found.append(_framed(picture, each.solid, each.eyes, bonus))
    return found


def _framed(picture: Image.Image, solid: Mask, eyes: Floats, bonus: float = 0) -> Framing:
    left, top, right, bottom = box = bounding_box(solid) or (0, 0, *picture.size)
    own = eyes[solid[tuple(eyes.astype(int).T[::-1])]]
    within = tuple((x, y) for x, y in ((own - (left, top)) / (right - left, bottom - top)).tolist())
    alpha, factor = Image.fromarray(solid[top:bottom, left:right]).convert("L"), max(1, _long_side(solid) // _SIDE)
    return Framing(picture.crop(box).reduce(factor), alpha.reduce(factor), within, bonus)


def _long_side(solid: Mask) -> int:
    left, top, right, bottom = bounding_box(solid) or (0, 0, 0, 0)
    return max(right - left, bottom - top)
