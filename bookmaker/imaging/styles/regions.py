"""Renderings of colour art in black and white: its regions painted, with outlines and inner lines added.

An edge between two regions of the same paint can be drawn as a line, but lines clutter, so they are only for long
edges between roomy regions.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from bookmaker.imaging.arrays import Mask, dilate, distance_to, edges_of
from bookmaker.imaging.rendering import Rendering
from bookmaker.imaging.segment.eyes import enlarged_eye, find_eyes
from bookmaker.imaging.segment.regions import Regions
from bookmaker.imaging.styles import tuning
from bookmaker.imaging.styles.ink import reversed_out, thickened, with_bold_contour, without_slivers
from bookmaker.imaging.styles.painting import Painter


class RegionRenderer:
    def __init__(self, regions: Regions, cell: float) -> None:
        self._regions, self._cell = regions, cell
        self._widths = regions.widths() / cell
        self._eyes = find_eyes(regions, cell)
        self._painter = Painter(regions, self._eyes, cell)
        self._depth = distance_to(regions.labels == 0)

    def paintings(self) -> list[Rendering]:
        painted = [
            self._render(black, bonus)
            for black, bonus in self._painter.paintings()
            if bonus > tuning.LEAST_PAINTING_BONUS
        ]
        return [*painted, *self._inked_fills()][:4]

    def silhouette(self, largest_white: float = 0.3) -> Rendering:
        """A black swan is still a swan, but a white one is better."""
        lab = self._regions.lab[1:]
        whiteness = np.clip((lab[:, 0] - 72) / 14, 0, 1) * np.clip(1 - np.hypot(lab[:, 1], lab[:, 2]) / 60, 0, 1)
        bonus = tuning.SILHOUETTE_BONUS + tuning.WHITE_SILHOUETTE_BONUS * np.average(
            whiteness, weights=self._regions.areas[1:]
        )
        bonus += tuning.WHITE_EYES_BONUS * (lab[:, 0] < tuning.ALWAYS_BLACK).any()
        return self._render(self._painter.silhouette(largest_white), float(bonus))

    def outline(self) -> Rendering:
        return self._render(self._regions.darker_than(35) & (self._widths < 2.5), 0)

    def _inked_fills(self) -> Iterator[Rendering]:
        """For a cartoon drawn in dark lines: its deeper colours in black, with the lines across them in white."""
        regions = self._regions
        pen = regions.darker_than(40)
        if regions.borders[0, pen & (self._widths < 1.8)].sum() < 0.6 * regions.borders[0].sum():
            return
        lines = thickened(pen[regions.labels], self._cell)
        whole, inked = regions.areas[1:][~pen[1:]].sum(), 0.0
        for cut, bonus in tuning.INKED_FILLS:
            black = regions.darker_than(cut) & ~pen
            if regions.areas[black].sum() > inked + 0.2 * whole:
                inked = regions.areas[black].sum()
                yield Rendering.of_ink(reversed_out(lines, black[regions.labels], self._cell), bonus)

    def _render(self, black: Mask, bonus: float) -> Rendering:
        regions, cell, depth = self._regions, self._cell, self._depth
        solid, painted = regions.labels > 0, black[regions.labels]
        ink = painted.copy()
        if (thin := black & (self._widths < 0.55)).any():
            ink |= thickened(thin[regions.labels], cell)
        if (lines := self._lines(black)).any():
            ink &= ~(dilate(lines & painted, tuning.INNER_LINE * cell / 2) & (depth > 0.8 * cell))
            ink |= dilate(lines & ~painted, tuning.INNER_LINE * cell / 2) & solid
        for eye in np.flatnonzero(self._eyes):
            beside = regions.borders[eye, 1:]
            ink[enlarged_eye(regions, int(eye), cell)] = beside[black[1:]].sum() < 0.5 * beside.sum()
        white = solid & ~ink
        ink |= solid & (depth <= tuning.OUTLINE_WITHIN * cell)
        ink |= ~solid & dilate(white & (depth < 2) & dilate(solid & ~ink, cell), tuning.OUTLINE_BEYOND * cell)
        ink = without_slivers(ink, ~painted & solid & (depth < 2 * cell), cell)
        return Rendering.of_ink(with_bold_contour(ink, cell), bonus)

    def _lines(self, black: Mask) -> Mask:
        """The edges that the painting loses and that there is room to draw."""
        regions = self._regions
        roomy = self._widths > tuning.ROOMY
        roomy[0] = False
        # A painting that keeps few inner edges would be a blob, so it gets lines for fainter ones.
        kept = regions.borders[1:, 1:][black[1:]][:, ~black[1:]].sum() / max(regions.borders[0].sum(), 1)
        wanted = (black[:, None] == black) & (roomy[:, None] & roomy)
        wanted &= (regions.steps > (tuning.FAINT_LINE_STEP if kept < tuning.BLOB else tuning.LINE_STEP)) & (
            regions.borders > 3 * self._cell
        )
        lines = np.zeros(regions.labels.shape, bool)
        if wanted.any():
            y, x = np.nonzero(edges_of(regions.labels)[:-1, :-1])
            own = regions.labels[y, x]
            lines[y, x] = wanted[own, regions.labels[y + 1, x]] | wanted[own, regions.labels[y, x + 1]]
        return lines
