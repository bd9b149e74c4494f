"""Style `auto`: whichever renderings suit the kind of picture."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from bookmaker.imaging.analysis import Analysis
from bookmaker.imaging.arrays import fill_holes
from bookmaker.imaging.rendering import Rendering
from bookmaker.imaging.styles import lines, tuning
from bookmaker.imaging.styles.ink import (
    filled,
    line_width,
    thickened,
    with_bold_contour,
    with_narrow_parts_filled,
)
from bookmaker.imaging.styles.regions import RegionRenderer
from bookmaker.imaging.styles.shading import shaded


def renderings(analysis: Analysis, cell: float) -> list[Rendering]:
    if analysis.ink is not None:
        drawn = lines.renderings(analysis, cell)
        if line_width(analysis.ink) < tuning.PEN * cell:
            toned = with_bold_contour(with_narrow_parts_filled(thickened(analysis.ink, cell), cell), cell)
            drawn.append(Rendering.of_ink(toned, tuning.NARROW_PARTS_BONUS))
        return drawn
    regions = analysis.regions
    renderer = RegionRenderer(regions, cell)
    painted = renderer.paintings()
    if _is_hollow(painted[0]):
        painted.insert(1, renderer.silhouette())
    is_textured = regions.borders.sum() / 2 * cell > tuning.TEXTURED * regions.areas[1:].sum()
    return [*painted[:3], shaded(analysis.subject, cell)] if is_textured else painted


def _is_hollow(rendering: Rendering) -> bool:
    return bool(np.count_nonzero(rendering.labels) < tuning.HOLLOW * fill_holes(rendering.labels > 0).sum())


def fallbacks(analysis: Analysis, cell: float) -> Iterator[Rendering]:
    if analysis.ink is not None:
        if solid := filled(analysis.ink, cell):
            yield solid
    else:
        yield RegionRenderer(analysis.regions, cell).silhouette()
