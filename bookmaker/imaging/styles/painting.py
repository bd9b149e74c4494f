"""Decide which regions of colour art are black and which are white.

A good painting keeps the edges that the eye sees, hides those of mere shading, and leaves dark things dark.
"""

from __future__ import annotations

import numpy as np

from bookmaker.imaging.arrays import Floats, Mask
from bookmaker.imaging.segment.regions import Regions, visibility
from bookmaker.imaging.styles import tuning

_MOST_PAINTINGS = 3


class Painter:
    """A painting says, for each region, whether it is black. `eyes` are the regions that must not be lost."""

    def __init__(self, regions: Regions, eyes: Mask, cell: float) -> None:
        self._regions = regions
        lightness = regions.lab[:, 0]
        areas, lengths, widths = regions.areas / cell**2, regions.borders / cell, regions.widths() / cell
        self._shares = areas / max(areas[1:].sum(), 1)

        seen = np.where(eyes, 1, np.clip(areas / 0.25, 0, 1) * np.clip(widths / 0.3, 0.3, 1))
        shown = visibility(regions.steps)
        edges = lengths * (
            shown * np.minimum(seen[:, None], seen) - tuning.FALSE_EDGE * (1 - shown) ** 3 - tuning.ANY_EDGE
        )
        # A small, strong spot is an eye or a button, and says more than the length of its edge.
        is_small = (areas < 4) & (widths > 0.4)
        edges *= 1 + tuning.SPOT_EDGE * (is_small[:, None] | is_small)
        # A white region keeps its rim by an outline, which is nearly as good, if there is room inside it.
        edges[0] = edges[:, 0] = np.interp(widths, (1.6, 2.6), (1, tuning.OUTLINED_RIM)) * lengths[0]
        total = max(edges.clip(0).sum() / 2 + 0.7 * lengths[0].sum(), 1)
        # Swapping dark for light across an edge gives the look of a photographic negative.
        lighter = np.clip((lightness[:, None] - lightness) / 35, 0, 1)
        lighter[0] = lighter[:, 0] = 0
        self._kept = (edges - tuning.SWAPPED_TONES * lighter * np.abs(edges)) / total  # [black region, white region]

        darkness = np.clip((tuning.MIDDLE_TONE - lightness) / tuning.TONE_RANGE, -0.8, 1)
        by_area = np.where(darkness > 0.7, tuning.DARK_BY_AREA, tuning.TONE_BY_AREA)
        self._leaning = darkness * (by_area * self._shares + tuning.TONE_BY_EDGE * lengths.sum(1) / total)
        # Whatever edges it would gain, a broad black part is never painted white, nor a white one black.
        is_plain = (widths > 1.3) & (self._shares > np.where(lengths[0] > 1, 0.03, 0.25))
        self._is_set = is_plain & ((lightness < tuning.ALWAYS_BLACK) | (lightness > tuning.ALWAYS_WHITE))
        self._is_large = self._shares > 0.06

    def paintings(self) -> list[tuple[Mask, float]]:
        """The best few that differ much, each with how far its worth falls short of the first's."""
        lightness = np.unique(self._regions.lab[1:, 0].round())
        cuts = [*lightness[:: max(1, len(lightness) // 8)] - 0.6, 101]
        starts = [np.where(self._is_set, self._regions.darker_than(50), self._regions.darker_than(cut)) for cut in cuts]
        # The small regions move first, so that the large ones set the tone.
        found = [self._improved(start, self._is_large | self._is_set, self._leaning) for start in starts]
        found = [self._improved(black, self._is_set, self._leaning) for black in found]
        found.sort(key=self._worth, reverse=True)
        chosen: list[Mask] = []
        for black in found:
            if all(self._shares[black != other].sum() > tuning.OTHER_PAINTING for other in chosen):
                chosen.append(black)
        return [(black, self._worth(black) - self._worth(found[0])) for black in chosen[:_MOST_PAINTINGS]]

    def silhouette(self, largest_white: float) -> Mask:
        """Black, but for the parts within that stand out and are at most this share of the subject."""
        borders = self._regions.borders
        is_outer = (borders[0] > 0.15 * borders.sum(1)) & (self._shares > 0.02)
        is_body = self._shares > largest_white
        return self._improved(self._regions.darker_than(101), is_outer | is_body, 0.1 * self._shares)

    def _worth(self, black: Mask) -> float:
        return float(self._kept[black][:, ~black].sum() + self._leaning[black].sum())

    def _improved(self, black: Mask, fixed: Mask, leaning: Floats) -> Mask:
        """Repaint one region at a time, while that gains anything."""
        black, free = black.copy(), ~fixed
        free[0] = False
        gains = leaning + self._kept[:, ~black].sum(1) - self._kept[black].sum(0)  # by being black rather than white
        while True:
            wanted = np.where(black, -gains, gains) * free
            if wanted[region := wanted.argmax()] < 1e-4:
                return black
            black[region] ^= True
            gains -= (1 if black[region] else -1) * (self._kept[:, region] + self._kept[region])
