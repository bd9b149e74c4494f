"""Recognise a solved puzzle as other programs export it: flat cells between ruled lines, perhaps with its clues."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from PIL import Image

from bookmaker.imaging.arrays import Floats, Integers, Labels, Mask, bounding_box
from bookmaker.picture_files.load import flattened

_REACH = 4  # pixels from the middle of a line to what lies beside it
_LINE, _MARK = 12, 70  # levels of 255: the faintest line, and the faintest digit in a cell
_SAMPLED_LINES = 97
_LEAST_CELLS, _LEAST_PITCH = 5, 6


def ruled_cells(picture: Image.Image) -> Labels | None:
    """The RGBA of each cell, or None if the picture is no such grid."""
    across = _line_shares(picture)
    down = _line_shares(picture.transpose(Image.Transpose.TRANSPOSE)) if across is not None else None
    if down is None or across is None:
        return None
    grey = _grey(picture)
    left, top, right, bottom = bounding_box(np.abs(grey - grey[0, 0]) > 2 * _LINE) or (0, 0, 0, 0)
    for rows, columns in _rulings(down, across):
        rows, columns = _spanning(rows, top, bottom), _spanning(columns, left, right)
        if min(len(rows), len(columns)) > _LEAST_CELLS and (corner := _past_clues(_marked(grey, rows, columns))):
            cells: Labels = np.asarray(picture)[_middles(rows[corner[0] :])][:, _middles(columns[corner[1] :])]
            if min(cells.shape[:2]) >= _LEAST_CELLS and np.ptp(cells, axis=(0, 1)).max() > _MARK:
                return cells
    return None


def _grey(picture: Image.Image) -> Integers:
    return np.asarray(flattened(picture).convert("L")).astype(np.int16)


def _line_shares(picture: Image.Image) -> Floats | None:
    """For each column of pixels, how much of it is a thin, dark line. None if there are too few such lines."""
    grey = _grey(picture.resize((picture.width, _SAMPLED_LINES), Image.Resampling.NEAREST))
    beside = np.pad(grey, ((0, 0), (_REACH, _REACH)), constant_values=255)
    shares: Floats = (np.minimum(beside[:, : -2 * _REACH], beside[:, 2 * _REACH :]) - grey > _LINE).mean(0)
    shares[shares < 0.12] = 0
    return shares if np.count_nonzero(np.diff(shares > 0, prepend=False)) // 2 >= _LEAST_CELLS - 1 else None


def _rulings(down: Floats, across: Floats) -> Iterator[tuple[Floats, Floats]]:
    """Evenly spaced rows and columns that the lines lie on. Halves of a pitch fit too, so the widest comes first."""
    length = 64 * max(len(down), len(across))  # Padding makes the spectrum fine enough for a hundred cells.
    # Squaring lets whole lines outweigh the upright strokes of digits.
    waves = [np.fft.rfft(each**2, length)[: length // _LEAST_PITCH] / (each**2).sum() for each in (down, across)]
    strengths = np.abs(waves).prod(0)
    is_peak = (strengths[1:-1] > strengths[:-2]) & (strengths[1:-1] >= strengths[2:]) & (strengths[1:-1] > 0.12)
    for peak in 1 + np.flatnonzero(is_peak):
        if strengths[peak] < strengths[int(0.85 * peak) : int(1.15 * peak) + 1].max():
            continue  # A ripple beside a true peak.
        pitch = length / peak
        rows, columns = (
            np.arange((0.5 - np.angle(wave[peak]) / (2 * np.pi) * pitch) % pitch - pitch, len(shares) + pitch, pitch)
            for wave, shares in zip(waves, (down, across), strict=True)
        )
        yield rows, columns


def _spanning(lines: Floats, start: int, end: int) -> Floats:
    """The lines from the picture's first edge to its last, or none unless one lies on the last."""
    slack = max(2, 0.2 * (lines[1] - lines[0]))
    spanning: Floats = lines[(lines > start - slack) & (lines < end + slack) & (np.abs(lines - end).min() < slack)]
    return spanning


def _middles(lines: Floats) -> Integers:
    return ((lines[1:] + lines[:-1]) / 2).astype(int)


def _marked(grey: Integers, rows: Floats, columns: Floats) -> Mask:
    """The cells whose middle is not of one colour."""
    lightest = darkest = grey
    for axis, lines in enumerate((rows, columns)):
        inset = 0.3 * (lines[1] - lines[0])
        bounds = np.stack([lines[:-1] + inset, lines[1:] - inset], axis=1).round().astype(int).ravel()
        bounds = bounds.clip(0, grey.shape[axis] - 1)
        middles = range(0, len(bounds), 2)
        lightest = np.maximum.reduceat(lightest, bounds, axis).take(middles, axis)
        darkest = np.minimum.reduceat(darkest, bounds, axis).take(middles, axis)
    marked: Mask = lightest - darkest > _MARK
    return marked


def _past_clues(marked: Mask) -> tuple[int, int] | None:
    """The first row and column of the grid itself. None if marks stand elsewhere than in two bands of clues."""
    is_clear = marked[::-1, ::-1].cumsum(0).cumsum(1) == 0
    areas = is_clear * np.outer(*(np.arange(1, side + 1) for side in marked.shape))
    if not areas.any():
        return None
    top, left = map(int, np.subtract(marked.shape, 1) - np.unravel_index(areas.argmax(), areas.shape))
    if top == left == 0:
        return 0, 0
    has_clues = top and left and min(marked[top - 1, left:].mean(), marked[top:, left - 1].mean()) > 0.6
    return (top, left) if has_clues else None
