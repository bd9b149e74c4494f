"""Style `lines`: the ink of the picture itself, made wide enough to be seen."""

from __future__ import annotations

from bookmaker.imaging.analysis import Analysis
from bookmaker.imaging.arrays import fill_holes
from bookmaker.imaging.rendering import Rendering
from bookmaker.imaging.styles import tuning
from bookmaker.imaging.styles.ink import thickened, with_bold_contour


def renderings(analysis: Analysis, cell: float) -> list[Rendering]:
    ink = analysis.ink
    assert ink is not None
    bold = thickened(ink, cell)
    if bold is ink:
        return [Rendering.of_ink(with_bold_contour(bold, cell))]
    # Where lines lie close, thickening turns them into a blot, and the finer ones are better lost.
    is_dense = (bold & ~ink).sum() > 0.12 * fill_holes(bold).sum()
    finer = [Rendering.of_ink(with_bold_contour(ink, cell), tuning.HAIRLINES_BONUS)] if is_dense else []
    return [Rendering.of_ink(with_bold_contour(bold, cell)), *finer]
