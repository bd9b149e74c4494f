"""Divide a subject into regions of one colour, as a person would see them.

Blended edge pixels are first given the colour of one side, so that no halo is taken for a colour of its own. The
colours are then clustered, and bands of shading are joined again wherever no visible edge lies between them.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from bookmaker.imaging.arrays import Floats, Integers, Labels, Mask, connected_components
from bookmaker.imaging.lab import difference, differences, lab_of
from bookmaker.imaging.segment import tuning
from bookmaker.imaging.subject.find import Subject
from bookmaker.jit import compiled

_MOST_REGIONS = 250  # Labels are bytes.


@dataclass(frozen=True)
class Regions:
    """Region 0 is the background, wherever it shows."""

    labels: Labels
    lab: Floats  # [region]
    areas: Floats  # [region], in pixels
    borders: Floats  # [region, region]: the length of their common edge
    steps: Floats  # [region, region]: the ΔE across that edge

    def widths(self) -> Floats:
        """About how broad each region is, in pixels."""
        widths: Floats = 2.4 * self.areas / np.maximum(self.borders.sum(1), 1)
        return widths

    def darker_than(self, lightness: float) -> Mask:
        dark: Mask = self.lab[:, 0] < lightness
        dark[0] = False
        return dark


def visibility(steps: Floats) -> Floats:
    """From 0 for an edge that hardly shows to 1 for one that cannot be missed."""
    return np.clip((steps - tuning.UNSEEN_EDGE) / (tuning.PLAIN_EDGE - tuning.UNSEEN_EDGE), 0, 1)


def find_regions(subject: Subject) -> Regions:
    lab = lab_of(subject.rgb)
    known = subject.solid if subject.is_cut_out else np.ones_like(subject.solid)
    crisp = lab.copy()
    _unblend(lab, known, crisp)
    solid = subject.solid
    if not subject.is_cut_out:
        solid = solid & (difference(crisp, crisp[0, 0]) > subject.background.noise / 4)
    clusters = np.zeros(solid.shape, np.uint8)
    if solid.any():
        clusters[solid] = 1 + _cluster(crisp[solid])
    # The edge of a cut-out is known, so the paper must not absorb a thin stalk.
    to_match = np.where(solid[..., None], crisp, np.float32(1000)) if subject.is_cut_out else crisp
    labels = _without_crumbs(clusters, to_match, least=int(tuning.CRUMB * subject.side) ** 2)
    labels = _join_shading(measure_regions(labels, crisp), tuning.SOFT_EDGE)[labels]
    regions = measure_regions(labels, crisp)
    halos = _halos(regions, widest=tuning.HALO * subject.side)
    if not halos.any():
        return regions
    labels = np.where(halos, 255, (~halos).cumsum() - 1).astype(np.uint8)[labels]
    _absorb(labels, to_match)
    return measure_regions(labels, crisp)


def with_faint_edges_shown(regions: Regions) -> Regions:
    """For black and white, where shading in one hue is all that stands between a rose and a blob.

    Crisp, faint edges count for more, until the subject has enough inside it. Bands of a gradient stay faint.
    """
    is_crisp = regions.steps > 0.6 * differences(regions.lab, regions.lab)
    is_broad = regions.widths() > tuning.FINEST_DETAIL * max(regions.labels.shape)
    is_crisp &= is_broad[:, None] & is_broad
    wanted = tuning.WANTED_DETAIL * regions.borders[0].sum()
    for gain in np.linspace(1, tuning.MOST_GAIN, 7):
        steps = np.where(is_crisp, gain, 1) * regions.steps
        if (regions.borders * visibility(steps))[1:, 1:].sum() / 2 >= wanted:
            break
    return replace(regions, steps=steps)


def _halos(regions: Regions, widest: float) -> Mask:
    """The slivers that lie between two others in place and in tone, as blur and JPEG leave them along an edge."""
    lightness = regions.lab[:, 0]
    beside = regions.borders > 0.2 * regions.borders.sum(1, keepdims=True)
    darkest, lightest = np.where(beside, lightness, 100).min(1), np.where(beside, lightness, 0).max(1)
    halos: Mask = (regions.widths() < widest) & (beside.sum(1) > 1) & (regions.areas < 0.08 * regions.areas[1:].sum())
    halos &= (lightness > darkest - 10) & (lightness < lightest + 10)
    # Something must be left for them to join.
    halos[0] = halos[1 + regions.areas[1:].argmax() if len(halos) > 1 else 0] = False
    return halos


def _cluster(lab: Floats) -> Integers:
    """A cluster for each colour. Small patches count for more than their area, so that an eye gets its own."""
    coarse = (lab * 0.25 + 32).astype(np.int32)
    codes = (coarse[:, 0] * 64 + coarse[:, 1]) * 64 + coarse[:, 2]
    used, places, counts = np.unique(codes, return_inverse=True, return_counts=True)
    shades = np.stack([np.bincount(places, lab[:, axis]) for axis in range(3)], axis=1) / counts[:, None]
    worth = counts**tuning.SMALL_PATCH_POWER
    centres = shades[[counts.argmax()]]
    nearest = difference(shades, centres[0])
    while len(centres) < min(tuning.CLUSTERS, len(used)):
        need = worth * nearest * (nearest > tuning.SAME_CLUSTER) * (counts > 2)
        if not need.any():
            break
        centres = np.vstack([centres, shades[need.argmax()]])
        nearest = np.minimum(nearest, difference(shades, centres[-1]))
    for _ in range(2):
        owners = differences(shades, centres).argmin(1)
        totals = np.maximum(np.bincount(owners, counts, len(centres)), 1)
        centres = np.stack([np.bincount(owners, counts * axis, len(centres)) / totals for axis in shades.T], axis=1)
    clusters: Integers = differences(shades, centres).argmin(1)[places]
    return clusters


def _without_crumbs(clusters: Labels, lab: Floats, least: int) -> Labels:
    """Number the connected patches, giving the pixels of the smallest to the neighbours that they are most like."""
    pieces = connected_components(clusters)
    areas = np.bincount(pieces.ravel())
    largest = np.argsort(-areas[1:], kind="stable")[:_MOST_REGIONS] + 1
    largest = largest[areas[largest] >= min(least, areas[1:].max(initial=0))]
    numbers = np.full(len(areas), 255, np.uint8)
    numbers[0], numbers[largest] = 0, np.arange(1, len(largest) + 1)
    labels: Labels = numbers[pieces]
    _absorb(labels, lab)
    return labels


def measure_regions(labels: Labels, lab: Floats) -> Regions:
    count = int(labels.max()) + 1
    sums, borders, steps = np.zeros((count, 4)), np.zeros((count, count)), np.zeros((count, count))
    _add_up(labels, lab, sums, borders, steps)
    areas = sums[:, 3]
    return Regions(labels, sums[:, :3] / np.maximum(areas, 1)[:, None], areas, borders, steps / np.maximum(borders, 1))


def _join_shading(regions: Regions, soft: float) -> Labels:
    """New numbers for the regions, after joining again and again the two with the softest edge between them."""
    borders, areas, lab = regions.borders.copy(), regions.areas.copy(), regions.lab.copy()
    steps = regions.steps * borders
    rims, sliver = borders[0].copy(), tuning.SLIVER * max(regions.labels.shape)
    borders[0] = borders[:, 0] = 0
    owners = np.arange(len(areas))

    def hardness(rows: Integers) -> Floats:
        # Far-apart colours stay apart however softly they meet, as a blush or a shadow gives a shape its form.
        edge = steps[rows] / np.maximum(borders[rows], 1) + differences(lab[rows], lab) / 8
        # A sliver needs more contrast to count as a thing of its own.
        breadth = np.clip(2.4 * areas / np.maximum(borders.sum(1) + rims, 1) / sliver, 0.28, 1)
        return np.where(borders[rows] > 0, edge * np.minimum(breadth[rows, None], breadth), np.inf)

    table = hardness(owners)
    while table.flat[best := table.argmin()] < soft:
        kept, gone = divmod(int(best), len(areas))
        lab[kept] = (lab[kept] * areas[kept] + lab[gone] * areas[gone]) / (areas[kept] + areas[gone])
        areas[kept] += areas[gone]
        rims[kept] += rims[gone]
        for pairs in (borders, steps):
            pairs[kept] += pairs[gone]
            pairs[:, kept] = pairs[kept]
            pairs[kept, kept] = pairs[gone] = pairs[:, gone] = 0
        table[kept] = table[:, kept] = hardness(np.array([kept]))[0]
        table[gone] = table[:, gone] = np.inf
        owners[owners == gone] = kept
    return np.unique(owners, return_inverse=True)[1].astype(np.uint8)


@compiled
def _unblend(lab: Floats, known: Mask, crisp: Floats) -> None:
    """A pixel between two colours takes the nearer. One that is darker than both sides is a hairline, and is inked."""
    height, width = known.shape
    for y in range(2, height - 2):
        for x in range(2, width - 2):
            widest = 12.0**2
            for down, across in ((0, 1), (1, 0), (0, 2), (2, 0)):
                y0, x0, y1, x1 = y - down, x - across, y + down, x + across
                if not known[y, x] or not (known[y0, x0] and known[y1, x1]):
                    continue
                span = to_first = to_second = 0.0
                for axis in range(3):
                    span += (lab[y0, x0, axis] - lab[y1, x1, axis]) ** 2
                    to_first += (lab[y0, x0, axis] - lab[y, x, axis]) ** 2
                    to_second += (lab[y1, x1, axis] - lab[y, x, axis]) ** 2
                dip = min(lab[y0, x0, 0], lab[y1, x1, 0]) - lab[y, x, 0]
                if dip > 22 and down + across == 1:
                    kept = max(0.0, 1 - 2.5 * dip / (dip + lab[y, x, 0]))
                    for axis in range(3):
                        crisp[y, x, axis] = lab[y, x, axis] * kept
                    break
                is_between = np.sqrt(to_first) + np.sqrt(to_second) < 1.2 * np.sqrt(span)
                if is_between and span > widest and (down + across == 1 or widest > 12.0**2):
                    widest = span
                    from_y, from_x = (y0, x0) if to_first < to_second else (y1, x1)
                    for axis in range(3):
                        crisp[y, x, axis] = lab[from_y, from_x, axis]


@compiled
def _absorb(labels: Labels, lab: Floats) -> None:
    """Give each pixel labelled 255 to a neighbour, the most alike first."""
    height, width = labels.shape
    waiting, tolerance = True, 100.0
    while waiting:
        waiting = has_spread = False
        for y in range(1, height - 1):
            for x in range(1, width - 1):
                if labels[y, x] != 255:
                    continue
                least = tolerance
                for near_y, near_x in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                    apart = 0.0
                    for axis in range(3):
                        apart += (lab[near_y, near_x, axis] - lab[y, x, axis]) ** 2
                    if labels[near_y, near_x] != 255 and apart < least:
                        least, labels[y, x] = apart, labels[near_y, near_x]
                waiting |= labels[y, x] == 255
                has_spread |= labels[y, x] != 255
        if tolerance < 200**2 or not has_spread:  # Past any true difference, only the paper is left.
            tolerance *= 3


@compiled
def _add_up(labels: Labels, lab: Floats, sums: Floats, borders: Floats, steps: Floats) -> None:
    height, width = labels.shape
    for y in range(1, height - 2):
        for x in range(1, width - 2):
            own = labels[y, x]
            sums[own, 3] += 1
            for axis in range(3):
                sums[own, axis] += lab[y, x, axis]
            for down, across in ((0, 1), (1, 0)):
                other = labels[y + down, x + across]
                if other != own:
                    near = far = 0.0
                    for axis in range(3):
                        near += (lab[y, x, axis] - lab[y + down, x + across, axis]) ** 2
                        far += (lab[y - down, x - across, axis] - lab[y + 2 * down, x + 2 * across, axis]) ** 2
                    step = np.sqrt(max(near, far))
                    for one, two in ((own, other), (other, own)):
                        borders[one, two] += 1
                        steps[one, two] += step
