"""Recognise a picture that is already a grid, at one pixel a cell or enlarged, and take it cell for cell."""

from __future__ import annotations

import numpy as np
from PIL import Image

from bookmaker.colours import from_rgb
from bookmaker.errors import BookmakerError
from bookmaker.imaging.arrays import (
    Floats,
    Integers,
    Labels,
    Mask,
    border_of,
    bounding_box,
    edges_of,
    largest_channel,
    pad,
)
from bookmaker.imaging.lab import WHITE, difference, lab_of
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.pixel_art.lossy import recovered_cells
from bookmaker.imaging.pixel_art.ruled import ruled_cells
from bookmaker.imaging.rendering import Rendering
from bookmaker.imaging.segment.palette import choose_palette, match_palette
from bookmaker.imaging.segment.regions import measure_regions
from bookmaker.imaging.subject.find import BLANK
from bookmaker.limits import MOST_CELLS_A_SIDE, MOST_COLOURS

_MOST_SMALL_SIDE = 60
_MOST_ENLARGED_SIDE = 100
_FEW_COLOURS = 16
_MOST_CLEAN_COLOURS = 64  # Compression leaves more.
_STEP = 28  # levels of 255 between two pixels that make an edge


def find_pixels(picture: Image.Image, *, insist: bool = False) -> Labels | None:
    """The RGBA of each cell, or None if this is not pixel art. `insist` takes any picture that is small enough."""
    if max(picture.size) <= _MOST_SMALL_SIDE and (insist or _is_flat(picture)):
        return _rgba(picture)
    if (cells := ruled_cells(picture)) is not None:
        return cells
    found = [_trimmed(cells) for find in (_shrunk_to_cells, recovered_cells) if (cells := find(picture)) is not None]
    if grids := [cells for cells in found if cells is not None]:
        return grids[0 if picture.getcolors(_MOST_CLEAN_COLOURS) else -1]
    if insist and max(picture.size) > MOST_CELLS_A_SIDE:
        raise BookmakerError(
            "'style: pixels' found no grid of squares in this picture. Remove that setting.", code="not-pixel-art"
        )
    return _rgba(picture) if insist else None


def pixel_rendering(rgba: Labels, options: PictureOptions) -> Rendering:
    """The cells in the puzzle's colours. The picture's own are kept exactly when there are few enough."""
    rgb, solid = rgba[..., :3], _solid(rgba)
    if not solid.any():
        raise BookmakerError(BLANK)
    lab = lab_of(rgb)
    if not options.in_colour:
        return Rendering.of_ink(_dark_cells(lab[..., 0], solid, options.threshold))
    shades, labels = _shades(rgb, solid)
    inks = difference(lab_of(shades), WHITE) > 3
    if not options.palette and 1 < inks.sum() <= options.colors:
        places = np.concatenate([[0], inks.cumsum() * inks])
        colours = tuple(from_rgb(*map(int, shade)) for shade in shades[inks])
    else:
        regions = measure_regions(np.pad(labels, 2), np.pad(lab, ((2, 2), (2, 2), (0, 0)), mode="edge"))
        colours, places = (
            match_palette(regions, options.palette, options.colors)
            if options.palette
            else choose_palette(regions, options.colors)
        )
    cells = places.astype(np.uint8)[labels]
    return Rendering(cells, colours) if len(colours) > 1 or options.palette else Rendering(cells)


def _rgba(picture: Image.Image) -> Labels:
    """All that is under half opaque is cleared."""
    rgba = np.asarray(picture)
    visible: Labels = (rgba.view(np.uint32) * (rgba[..., 3:] >= 128)).view(np.uint8)
    return visible


def _is_flat(picture: Image.Image) -> bool:
    """Whether it has a few colours and no soft edges, unlike a small smooth icon."""
    soft = sum(picture.getchannel("A").histogram()[16:240])
    visible = {colour for _, colour in picture.getcolors(picture.width * picture.height) or () if colour[3]}  # type: ignore[index]
    return not soft and len(visible) <= _FEW_COLOURS


def _solid(rgba: Labels) -> Mask:
    opaque: Mask = rgba[..., 3] >= 128
    if not opaque.all():
        return opaque
    rgb = rgba[..., :3].astype(int)
    coloured: Mask = largest_channel(255 - rgb) > _STEP
    if not border_of(coloured).all():
        return coloured
    border = border_of(rgb)
    apart: Mask = largest_channel(np.abs(rgb - np.median(border, axis=0))) > _STEP
    # A border of one colour is the background, unless it is the black frame of a drawing on white.
    is_frame = not coloured.all() and len(_shades(rgba[..., :3], opaque)[0]) == 2
    return apart if apart.any() and border_of(apart).mean() < 0.25 and not is_frame else coloured


def _shades(rgb: Labels, solid: Mask) -> tuple[Labels, Labels]:
    """The distinct colours, commonest first, and each cell's from 1. Near ones, as JPEG leaves them, count as one."""
    colours, places, counts = np.unique(rgb[solid], axis=0, return_inverse=True, return_counts=True)
    order = np.argsort(-counts, kind="stable")
    shades = colours[order[:1]].astype(int)
    for colour in colours[order]:
        if len(shades) < 2 * MOST_COLOURS and largest_channel(np.abs(shades - colour)).min() > _STEP / 2:
            shades = np.vstack([shades, colour])
    labels = np.zeros(solid.shape, np.uint8)
    labels[solid] = 1 + largest_channel(np.abs(colours[:, None] - shades)).argmin(1)[places.ravel()]
    return shades.astype(np.uint8), labels


def _dark_cells(lightness: Floats, solid: Mask, threshold: float | None) -> Mask:
    """The darker cells of the subject, and its rim so that pale parts keep their shape."""
    if threshold is not None:
        return solid & (lightness <= threshold)
    levels = lightness[solid]
    if np.ptp(levels) < 15:
        return solid
    from skimage.filters import threshold_otsu

    rim = edges_of(pad(solid))[1:-1, 1:-1]
    dark: Mask = solid & ((lightness <= threshold_otsu(levels) + 1) | (rim & (lightness < 97)))
    return dark


def _shrunk_to_cells(picture: Image.Image) -> Labels | None:
    """One pixel from the middle of each square, if all the edges lie on one grid of squares."""
    columns = _edge_places(picture)
    rows = _edge_places(picture.transpose(Image.Transpose.TRANSPOSE)) if columns is not None else None
    if rows is None or columns is None or min(len(rows), len(columns)) < 2 or len(rows) + len(columns) < 7:
        return None
    gaps = np.concatenate([np.diff(rows), np.diff(columns)])
    pitch = float(gaps[gaps < 1.4 * gaps.min() + 0.1].mean())
    down, across = _middles(rows, pitch, picture.height), _middles(columns, pitch, picture.width)
    if down is None or across is None:
        return None
    cells: Labels = _rgba(picture)[down][:, across]
    return cells


def _trimmed(cells: Labels) -> Labels | None:
    if (box := bounding_box(_solid(cells))) is None:
        return None
    cells = cells[box[1] : box[3], box[0] : box[2]]
    # A cross or a flag has few edges, and is better drawn to size than as a grid of three by three.
    return cells if 5 <= max(cells.shape[:2]) <= _MOST_ENLARGED_SIDE else None


def _edge_places(picture: Image.Image) -> Floats | None:
    """Where the upright edges are, or None if they are spread about as the edges of a curve are."""
    lines = _rgba(picture.resize((picture.width, _MOST_ENLARGED_SIDE), Image.Resampling.NEAREST)).astype(np.int16)
    steps = np.abs(lines[:, 1:] - lines[:, :-1])
    counts = (np.maximum(largest_channel(steps), steps[..., 3]) > _STEP).sum(0)
    bounds = np.flatnonzero(np.diff(counts > 0, prepend=False, append=False)).reshape(-1, 2)
    if not len(bounds) or (bounds[:, 1] - bounds[:, 0]).max() > 3:
        return None
    places: Floats = (bounds.sum(1) + 1) / 2
    return places


def _middles(edges: Floats, pitch: float, length: int) -> Integers | None:
    """The middle pixel of each cell along one side, or None unless the edges are whole cells apart."""
    steps = np.concatenate([[0], np.round(np.diff(edges) / pitch).cumsum()])
    own_pitch = (edges[-1] - edges[0]) / max(steps[-1], 1)
    error = np.abs(edges[0] + steps * own_pitch - edges).max()
    if pitch < 1.9 or abs(own_pitch / pitch - 1) > 0.12 or error > min(1.1, 0.35 * pitch):
        return None
    return np.arange((edges[0] + own_pitch / 2) % own_pitch, length, own_pitch).astype(int)
