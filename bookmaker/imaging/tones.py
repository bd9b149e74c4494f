"""Renderings of colour art in black and white: each region is painted one or the other.

A good painting keeps the edges that the eye sees, and leaves dark things dark. An edge between two regions of the
same paint can be drawn as a line instead, but lines clutter, so they are only for long edges between roomy regions.
"""

from __future__ import annotations

import numpy as np

from bookmaker.imaging.arrays import Floats, Mask, distance_to, edges_of, grown
from bookmaker.imaging.ink import thickened
from bookmaker.imaging.options import Style
from bookmaker.imaging.regions import Regions
from bookmaker.imaging.rendering import Rendering

_OUTLINE = 0.85  # of a cell
_INNER_LINE = 0.6


def visibility(steps: Floats) -> Floats:
    """From 0 for an edge that hardly shows to 1 for one that cannot be missed."""
    return np.clip((steps - 9) / 28, 0, 1)


def paintings(regions: Regions, cell: float, style: Style = "auto") -> list[Rendering]:
    """Up to three different paintings, the most promising first."""
    painter = _Painter(regions, cell)
    if style == "silhouette":
        return [painter.render("silhouette", painter.improved(painter.darker_than(101), keep_large=True))]
    if style == "outline":
        return [painter.render("outline", painter.improved(painter.darker_than(25), keep_large=True))]
    lightness = np.unique(regions.lab[1:, 0].round())
    cuts = [*lightness[:: max(1, len(lightness) // 10)] - 0.6, 101]
    found = sorted((painter.improved(painter.darker_than(cut)) for cut in cuts), key=painter.worth, reverse=True)
    chosen: list[Mask] = []
    for black in found:
        if all(regions.areas[black != other].sum() > 0.12 * regions.areas[1:].sum() for other in chosen):
            chosen.append(black)
    return [painter.render("tones", black, painter.worth(black) - painter.worth(found[0])) for black in chosen[:3]]


class _Painter:
    def __init__(self, regions: Regions, cell: float) -> None:
        self._regions, self._cell = regions, cell
        areas = regions.areas / cell**2
        lengths = regions.borders / cell
        self._widths = 2.4 * areas / np.maximum(lengths.sum(1), 0.1)
        self._widths[0] = 9
        seen = np.clip(areas / 0.25, 0, 1) * np.clip(self._widths / 0.3, 0.3, 1)
        # Showing a faint edge in stark black and white does more harm than good.
        self._edges = lengths * (1.3 * visibility(regions.steps) * np.minimum(seen[:, None], seen) - 0.3)
        # A small, strong mark is an eye or a button, and says more than the length of its edge.
        self._edges *= 1 + 0.8 * np.maximum(*np.meshgrid(*[(areas < 4) & (self._widths > 0.4)] * 2))
        # A white region keeps its rim by an outline, which is nearly as good, but leaves a thinner puzzle.
        self._edges[0] = self._edges[:, 0] = 0.3 * lengths[0]
        total = max(self._edges.clip(0).sum() / 2 + 0.7 * lengths[0].sum(), 1)
        self._edges /= total
        darkness = np.clip((68 - regions.lab[:, 0]) / 35, -0.8, 1)
        self._leaning = darkness * (0.35 * areas / max(areas[1:].sum(), 1) + 0.1 * lengths.sum(1) / total)
        self._is_large = areas > 0.06 * areas[1:].sum()
        # Swapping dark for light across an edge gives the look of a photographic negative.
        lighter = np.clip((regions.lab[:, None, 0] - regions.lab[None, :, 0]) / 35, 0, 1)
        lighter[0] = lighter[:, 0] = 0
        self._kept = self._edges - 0.55 * lighter * np.abs(self._edges)  # [black region, white region]

    def darker_than(self, lightness: float) -> Mask:
        black: Mask = self._regions.lab[:, 0] < lightness
        black[0] = False
        return black

    def worth(self, black: Mask) -> float:
        return float(self._kept[black][:, ~black].sum() + self._leaning[black].sum())

    def improved(self, black: Mask, *, keep_large: bool = False) -> Mask:
        """Repaint one region at a time while that gains anything. The small go first, so that the large set the tone."""
        black = black.copy()
        # What each region gains by being black rather than white.
        gains = self._leaning + self._kept[:, ~black].sum(1) - self._kept[black].sum(0)
        for fixed in (self._is_large, self._is_large & keep_large):
            while True:
                wanted = np.where(fixed, 0, np.where(black, -gains, gains))
                wanted[0] = 0
                if wanted[region := wanted.argmax()] < 1e-4:
                    break
                black[region] ^= True
                gains -= (1 if black[region] else -1) * (self._kept[:, region] + self._kept[region])
        return black

    def render(self, style: Style, black: Mask, merit: float = 0.0) -> Rendering:
        labels, cell = self._regions.labels, self._cell
        ink = black[labels]
        if (thin := black & (self._widths < 0.55)).any():
            ink |= thickened(thin[labels], cell)
        depth = distance_to(labels == 0)
        lines = self._lines(black)
        if lines.any():
            ink ^= grown(lines & ink, _INNER_LINE * cell / 2) & ink & (depth > 0.8 * cell)
            ink |= grown(lines & ~black[labels], _INNER_LINE * cell / 2) & (labels > 0)
        ink |= (labels > 0) & (depth <= _OUTLINE * cell)
        return Rendering(style, ink.astype(np.uint8), merit=merit)

    def _lines(self, black: Mask) -> Mask:
        """The edges that the painting loses and that there is room to draw."""
        regions = self._regions
        roomy = self._widths > 1.9
        roomy[0] = False
        wanted = (black[:, None] == black) & (roomy[:, None] & roomy)
        wanted &= (regions.steps > 18) & (regions.borders > 3 * self._cell)
        lines = np.zeros(regions.labels.shape, bool)
        if wanted.any():
            y, x = np.nonzero(edges_of(regions.labels)[:-1, :-1])
            own = regions.labels[y, x]
            lines[y, x] = wanted[own, regions.labels[y + 1, x]] | wanted[own, regions.labels[y, x + 1]]
        return lines
