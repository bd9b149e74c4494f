"""Tell a photograph from a drawing, without the model.

A lens leaves grain and soft changes of tone all over a subject. A drawing, even a shaded one, is smooth between its
edges, and a photographed pen drawing is all edge.
"""

from __future__ import annotations

import numpy as np
from PIL import Image

from bookmaker.imaging.arrays import Labels, Mask, bounding_box, fill_holes, local_max, main_pieces
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.subject.background import find_background, is_flat_art
from bookmaker.imaging.subject.find import is_cut_out
from bookmaker.imaging.subject.sheet import within_sheet
from bookmaker.picture_files.load import flattened

_SURVEY = 200  # pixels a side
_SMALL = 300  # pixels a side, under which compression alone makes grain
_RECTANGULAR = 0.97  # of its bounding box, that a rectangle fills

# A photograph on a plain backdrop, against a drawing that shading or compression has roughened.
_BROAD = 0.22  # the share of the subject that is well inside its edge, as a pen's line is not
_GRAIN, _GRAIN_WHEN_SMALL = 1.08, 1.4  # the share of that which is uneven, plus the share which is speckled
_GRAIN_WHEN_LIT, _LIGHT_AND_SHADE = 0.95, 4  # the same of a small picture whose backdrop varies by so many levels
_ROUGH = 11  # levels between neighbouring pixels of a ground. Card has about half as many
_COLOUR_BITS = 2.6  # the entropy of its colours


def takes_photo_route(picture: Image.Image, options: PictureOptions) -> bool:
    return options.style == "photo" or is_photograph(picture)


def is_photograph(picture: Image.Image) -> bool:
    """Of an RGBA picture."""
    least_grain = _GRAIN if max(picture.size) >= _SMALL else _GRAIN_WHEN_SMALL
    if is_cut_out(picture):
        survey = np.asarray(_surveyed(picture))
        return _is_grainy(survey[..., :3], survey[..., 3] > 250, least_grain)
    picture = within_sheet(flattened(picture))
    if (background := find_background(picture)) is None:
        return not is_flat_art(picture)
    small = _surveyed(picture)
    solid = background.distance(np.asarray(background.evened(small))[..., :3]) > background.noise
    if background.light is not None and not background.is_lit_paper and _is_rough(small, ~solid):
        return True
    if least_grain == _GRAIN_WHEN_SMALL and _is_lit(small, solid):
        least_grain = _GRAIN_WHEN_LIT
    if _is_grainy(np.asarray(small)[..., :3], solid, least_grain):
        return True
    inset = _inset(picture, solid)
    return inset is not None and is_photograph(inset)


def _is_rough(picture: Image.Image, ground: Mask) -> bool:
    """As a carpet or a lawn is, on which nobody draws, and which may hide most of a pet of its own colour."""
    grey = np.asarray(picture.convert("L"))
    return bool(ground.any() and np.median(_local_range(grey)[ground]) > _ROUGH)


def _local_range(grey: Labels) -> Labels:
    spread: Labels = local_max(grey) - ~local_max(~grey)
    return spread


def _is_lit(picture: Image.Image, solid: Mask) -> bool:
    """A drawing's ground is flat, where a real one has light and shade. Only the border is surely ground."""
    is_ground = ~local_max(solid)
    is_ground[3:-3, 3:-3] = False
    ground = np.asarray(picture.convert("L"))[is_ground]
    return ground.size > 0 and bool(np.ptp(np.percentile(ground, (15, 85))) > _LIGHT_AND_SHADE)


def _inset(picture: Image.Image, solid: Mask) -> Image.Image | None:
    """The inside of a large rectangle on a plain ground, as a photograph is in a screenshot or a white border."""
    piece = fill_holes(main_pieces(solid, 0.5))
    left, top, right, bottom = bounding_box(piece) or (0, 0, 0, 0)
    if min(right - left, bottom - top) < _SURVEY // 5 or piece[top:bottom, left:right].mean() < _RECTANGULAR:
        return None
    scale = picture.width / solid.shape[1]
    inset = picture.crop((scale * (left + 2), scale * (top + 2), scale * (right - 2), scale * (bottom - 2)))
    return inset if max(inset.size) >= _SMALL // 2 and not is_flat_art(inset) else None


def _surveyed(picture: Image.Image) -> Image.Image:
    scale = min(1, _SURVEY / max(picture.size))
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return picture.resize(size, Image.Resampling.BOX)


def _is_grainy(rgb: Labels, solid: Mask, least_grain: float) -> bool:
    inside = ~local_max(~solid)
    inside = ~local_max(~inside)
    if inside.sum() < max(_SURVEY, _BROAD * solid.sum()):
        return False
    grey = np.asarray(Image.fromarray(rgb).convert("L"))
    change = _local_range(grey)
    uneven = (change[inside] > 3).mean()
    if uneven < least_grain / 2:
        return False
    clear_of_edges = inside & (local_max(change) < 60)
    speckled = _is_speck(grey)[clear_of_edges].sum() / max(clear_of_edges.sum(), 1)
    shares = np.unique((rgb[inside] >> 4) @ (256, 16, 1), return_counts=True)[1] / inside.sum()
    return bool(uneven + speckled > least_grain and -(shares * np.log2(shares)).sum() > _COLOUR_BITS)


def _is_speck(grey: Labels) -> Mask:
    """Where a pixel is not the median of the nine around it. SciPy's filter is slower, and slow to import."""
    wide, (height, width) = np.pad(grey, 1, "edge"), grey.shape
    around = np.array([wide[y : y + height, x : x + width] for y, x in np.ndindex(3, 3)])
    speck: Mask = np.maximum((around < grey).sum(0, np.uint8), (around > grey).sum(0, np.uint8)) > 4
    return speck
