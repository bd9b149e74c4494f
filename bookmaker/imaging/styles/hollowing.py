"""Leave a broad colour as paper inside its own outline.

A picture that fills its rectangle has clues that add up to whole lines, so it is copied rather than solved.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from bookmaker.imaging.arrays import Floats, Labels, dilate, distance_to
from bookmaker.imaging.lab import WHITE, difference, lab_of_codes
from bookmaker.imaging.rendering import Rendering
from bookmaker.imaging.styles import tuning


def hollowed(rendering: Rendering, cell: float) -> Iterator[Rendering]:
    """One for each colour that is broad enough. The larger and the darker the part left out, the lower its bonus."""
    labels, in_black = rendering.labels, len(rendering.colors) == 1
    rim = (tuning.HOLLOW_RIM_IN_BLACK if in_black else tuning.HOLLOW_RIM) * cell
    inside = distance_to(labels == 0, rim) > rim
    strengths = difference(lab_of_codes(rendering.colors), WHITE) / 100
    for label, strength in enumerate(strengths, 1):
        part = inside & (labels == label)
        # Lines and small marks of the same colour stay.
        part &= dilate(distance_to(~part, cell) > tuning.LEAST_HOLLOW * cell, (tuning.LEAST_HOLLOW + 0.5) * cell)
        share = part.sum() / np.count_nonzero(labels)
        if share > (tuning.LEAST_DARK_HOLLOWED if strength > tuning.DARK_INK else tuning.LEAST_HOLLOWED):
            bonus = rendering.bonus - tuning.HOLLOWING_LOSS * share * strength
            yield replace(
                rendering, labels=labels * ~part, bonus=float(bonus), hollows=(*rendering.hollows, (label, part))
            )


def refilled(rendering: Rendering, cells: Labels, ys: Floats, xs: Floats) -> Labels:
    """What the eye makes of a grid with these lines, as it takes an outline for the solid shape."""
    for label, part in rendering.hollows:
        middles = [((lines[1:] + lines[:-1]) / 2).astype(int) for lines in (ys, xs)]
        is_hollow = dilate(part, (xs[1] - xs[0]) / 2)[np.ix_(*middles)]
        cells = np.where(is_hollow & (cells == 0), np.uint8(label), cells)
    return cells
