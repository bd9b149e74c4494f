"""Recover enlarged pixel art that JPEG, lossy WebP or smooth resizing has blurred.

Its edges still repeat at one pitch, which a Fourier transform finds. A pitch is believed only if every cell is flat
inside. Compression keeps lightness far better than hue, so lightness decides that, and tells colours apart.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from PIL import Image

from bookmaker.imaging.arrays import Floats, Integers, Labels, largest_channel
from bookmaker.picture_files.load import flattened

_LEAST_PITCH, _LEAST_CELLS = 3.9, 5
_FINENESS = 16  # of the spectrum: enough to keep a hundred cells in step
_LEAST_REGULARITY = 0.4  # the share of the edges that are in step with a pitch
_MOST_PITCHES = 6
_SAMPLED_LINES = 64
_LEAST_EDGES = 7  # grid lines with an edge on them: fewer are a cross or a flag, which is better drawn to size
# In levels of 255. Raising these takes coarser files, and at last drawings with rounded corners or thin lines.
_RIPPLE, _EDGE, _FLAW, _HUE_FLAW = 10, 24, 44, 60
_MOST_FLAWS = 0.01  # pixels, for each pixel's length of edge
_MOST_STRAY = 0.01  # of the steps in lightness
_BLUR, _HUE_BLUR = 1.2, 3.5  # pixels to each side of an edge
_LIGHTNESS_WEIGHT = 3  # beside hue, in telling colours apart
_SURE_HUE_PITCH = 12  # In smaller cells hue counts for less, as the neighbours tint it.
_SPREAD, _MOST_SPREAD = 4.0, 60  # how far one colour's cells scatter: times the ripple in them, and at most


def recovered_cells(picture: Image.Image) -> Labels | None:
    """The RGBA of each cell, or None if the picture is no grid of flat squares."""
    if min(picture.size) < _LEAST_PITCH * 2 or not (grids := [*_grids(picture)]):
        return None
    steps = _sharp_steps(picture)
    for rows, columns in (grid for grid in grids if _is_on_lines(steps, *grid)):
        planes = _planes(picture)
        if (ripple := _ripple(planes, rows, columns)) is not None:
            hue_weight = min(1, (rows[1] - rows[0]) / _SURE_HUE_PITCH)
            weights = (_LIGHTNESS_WEIGHT, hue_weight, hue_weight)
            rgba = _means(np.dstack([np.asarray(flattened(picture))[..., :3], planes[..., 3]]), rows, columns)
            return _in_few_colours(
                rgba, _means(planes, rows, columns)[..., :3] * weights, min(_SPREAD * ripple, _MOST_SPREAD)
            )
    return None


def _planes(picture: Image.Image) -> Integers:
    """Lightness, two hues and opacity."""
    on_white = flattened(picture).convert("RGB").convert("YCbCr")
    return np.asarray(Image.merge("RGBA", (*on_white.split(), picture.getchannel("A")))).astype(np.int16)


def _edge_strengths(picture: Image.Image, axis: int) -> Floats:
    """For each gap between two rows (axis 0) or columns of pixels, how much changes across it."""
    size = (picture.width, _SAMPLED_LINES) if axis else (_SAMPLED_LINES, picture.height)
    steps = np.abs(np.diff(_planes(picture.resize(size, Image.Resampling.NEAREST)), axis=axis))
    excess = (np.maximum(largest_channel(steps), steps[..., 3]).clip(_RIPPLE) - _RIPPLE).astype(np.float32)
    strengths: Floats = (excess * np.sqrt(excess)).sum(1 - axis)
    return strengths


def _grids(picture: Image.Image) -> Iterator[tuple[Floats, Floats]]:
    """The lines of each grid that the edges keep step with. Halves of a pitch do too, so the widest comes first."""
    strengths = [_edge_strengths(picture, axis) for axis in (0, 1)]
    if not all(each.any() for each in strengths):
        return
    length = _FINENESS * max(picture.size)
    waves = [np.fft.rfft(each, length)[: int(length / _LEAST_PITCH)] / each.sum() for each in strengths]
    regularity = np.abs(waves).min(0)
    around = np.lib.stride_tricks.sliding_window_view(np.pad(regularity, _FINENESS), 2 * _FINENESS + 1).max(1)
    peaks = np.flatnonzero(
        (regularity == around)
        & (regularity > max(_LEAST_REGULARITY, 0.7 * regularity[_LEAST_CELLS * _FINENESS :].max(initial=0)))
    )
    for peak in peaks[peaks >= (_LEAST_CELLS - 1) * _FINENESS][:_MOST_PITCHES]:
        rows, columns = (_lines(each, wave[peak], length / peak) for each, wave in zip(strengths, waves, strict=True))
        if min(len(rows), len(columns)) > 2:
            yield rows, columns


def _lines(strengths: Floats, wave: complex, pitch: float) -> Floats:
    """Where cells meet, fitted to the edges nearby. A cell at either end counts if most of it is in the picture."""
    start, places = 1 - np.angle(wave) / (2 * np.pi) * pitch, np.arange(1, len(strengths) + 1)
    counts = np.round((places - start) / pitch)
    if np.ptp(counts[strengths > 0]):
        fitted, start = np.polyfit(counts, places, 1, w=np.sqrt(strengths))
        pitch = float(np.clip(fitted, 0.9 * pitch, 1.1 * pitch))
    lines: Floats = np.arange(start % pitch - pitch, len(places) + 1 + pitch, pitch)
    return lines[(lines > -0.3 * pitch) & (lines < len(places) + 1 + 0.3 * pitch)]


def _sharp_steps(picture: Image.Image) -> list[Integers]:
    """For each gap between two rows, and then columns, how sharply the lightness changes across it."""
    lightness = np.asarray(flattened(picture).convert("L")).astype(np.int16)
    excess = [(np.abs(np.diff(lightness, axis=axis)).clip(_EDGE) - _EDGE).view(np.uint16) for axis in (0, 1)]
    return [(each * each).sum(1 - axis, np.uint32) for axis, each in enumerate(excess)]


def _is_on_lines(sharp_steps: list[Integers], rows: Floats, columns: Floats) -> bool:
    """Whether nearly all sharp steps lie on the lines. Small cells look flat even where a curve crosses them."""
    stray = total = 0.0
    for steps, lines in zip(sharp_steps, (rows, columns), strict=True):
        distances = np.abs(np.arange(1, len(steps) + 1)[:, None] - lines).min(1)
        stray, total = stray + steps[distances > max(_BLUR, 0.1 * (lines[1] - lines[0]))].sum(), total + steps.sum()
    return stray <= _MOST_STRAY * total


def _inner(lines: Floats, length: int, margin: float) -> tuple[Integers, Integers]:
    """The pixels along one side that keep a margin from the lines, at least one for each cell, and their cells."""
    middles = np.arange(length) + 0.5
    cells = np.searchsorted(lines, middles) - 1
    pitch = lines[1] - lines[0]
    is_inner = np.abs((middles - lines[0]) % pitch - pitch / 2) <= max(0.51, pitch / 2 - margin)
    pixels = np.flatnonzero(is_inner & (cells >= 0) & (cells < len(lines) - 1))
    return pixels, np.unique(cells[pixels], return_inverse=True)[1]


def _means(planes: Integers, rows: Floats, columns: Floats) -> Floats:
    """Of each cell's middle, which its neighbours have bled into least."""
    means: Floats = planes.astype(np.float32)
    for axis, lines in enumerate((rows, columns)):
        pixels, cells = _inner(lines, planes.shape[axis], max(_HUE_BLUR, 0.2 * (lines[1] - lines[0])))
        sums = np.add.reduceat(means.take(pixels, axis), np.flatnonzero(np.diff(cells, prepend=-1)), axis)
        means = sums / np.expand_dims(np.bincount(cells), (1 - axis, 2))
    return means


def _ripple(planes: Integers, rows: Floats, columns: Floats) -> float | None:
    """How much the cells beside edges vary inside. None unless that is no more than compression leaves."""
    means, pitch = _means(planes, rows, columns), rows[1] - rows[0]
    edges = [np.abs(np.diff(means, axis=axis)).max(2) > _EDGE for axis in (0, 1)]
    lines_used = [edges[0].any(1).sum(), edges[1].any(0).sum()]
    if min(lines_used) < 2 or sum(lines_used) < _LEAST_EDGES:
        return None

    def departures(margin: float) -> Floats:
        (down, row_of), (across, column_of) = (
            _inner(rows, len(planes), margin),
            _inner(columns, planes.shape[1], margin),
        )
        away: Floats = np.abs(planes[down][:, across] - means[row_of][:, column_of])
        return away

    near, far = departures(_BLUR), departures(_HUE_BLUR)
    flaws = (near[..., ::3] > _FLAW).any(2).sum() + (far[..., 1:3] > _HUE_FLAW).any(2).sum()
    edge_count = sum(each.sum() for each in edges)
    if flaws > _MOST_FLAWS * edge_count * pitch:
        return None
    # Measured against the cells at edges, so that a wide, clean margin does not hide it.
    return float(near[..., :3].max(2).sum() / (near[..., 0].size * min(1, edge_count / means[..., 0].size)))


def _in_few_colours(rgba: Floats, planes: Floats, spread: float) -> Labels:
    """Each cell in the colour of the crowd that it belongs to."""
    opaque = rgba[..., 3] >= 128
    points = planes[opaque]
    shades, counts = np.unique(points.round(), axis=0, return_counts=True)
    centres, left = list[Floats](), np.ones(len(points), bool)
    for shade in shades[np.argsort(-counts, kind="stable")]:
        if not centres or np.linalg.norm(np.array(centres) - shade, axis=1).min() > spread + 1:
            centre = shade
            for _ in range(3):
                near = left & (np.linalg.norm(points - centre, axis=1) <= spread + 1)
                centre = np.median(points[near], axis=0) if near.any() else centre
            centres.append(centre)
            left &= ~near
    cells = np.zeros(rgba.shape, np.uint8)
    if centres:
        nearest = np.array([np.linalg.norm(points - centre, axis=1) for centre in centres]).argmin(0)
        colours = rgba[opaque]
        for crowd in np.unique(nearest):
            colours[nearest == crowd] = np.median(colours[nearest == crowd], axis=0)
        cells[opaque] = colours.round()
    return cells
