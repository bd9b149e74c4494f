"""Choose a few colours for a picture's regions that print apart from each other and from the paper."""

from __future__ import annotations

import numpy as np

from bookmaker.errors import BookmakerError
from bookmaker.imaging.arrays import Floats, Integers, Mask
from bookmaker.imaging.lab import WHITE, codes_of, difference, differences, lab_of_codes
from bookmaker.imaging.segment import tuning
from bookmaker.imaging.segment.eyes import find_eyes
from bookmaker.imaging.segment.regions import Regions, visibility

_SHADED_WHITE = np.array([82, -2, -7], np.float32)  # the pale blue-grey that artists give snow and swans


def choose_palette(regions: Regions, most: int) -> tuple[tuple[str, ...], Integers]:
    """The colours, darkest first, and for each region its colour's place from 1, or 0 for the paper."""
    lab = regions.lab.copy()
    lab[outer_whites(regions)] = _SHADED_WHITE
    inked = difference(lab, WHITE) > tuning.PAPER
    inked[0] = False
    if not inked.any():
        inked[1:], lab[1:] = True, _SHADED_WHITE
    borders, steps = regions.borders[inked][:, inked], regions.steps[inked][:, inked]
    # Eyes are small, but a face needs their colour more than it needs another shade.
    eyes = find_eyes(regions, cell=max(regions.labels.shape) / 22)
    areas = regions.areas + eyes * 0.01 * regions.areas[1:].sum()
    edges = borders * visibility(steps)
    centres, owners = _merged(lab[inked], areas[inked], borders, edges, most)
    centres = _spread(centres)
    order = np.argsort(centres[:, 0], kind="stable")
    places = np.zeros(len(lab), int)
    places[inked] = np.argsort(order)[owners] + 1
    # A pale highlight with no colour of its own is better left as paper than painted over.
    inner = inked & (regions.borders[0] == 0)
    places[inner & (difference(lab, WHITE) < 0.8 * difference(lab, centres[order][places - 1]))] = 0
    return codes_of(centres[order]), places


def match_palette(regions: Regions, palette: tuple[str, ...], most: int) -> tuple[tuple[str, ...], Integers]:
    """As `choose_palette`, from these colours alone. White among them is the paper."""
    lab = lab_of_codes(palette)
    usable = np.flatnonzero(difference(lab, WHITE) > 3)
    if not usable.size:
        raise BookmakerError(
            "'palette' holds only white, which is the paper. Add a darker colour.", code="white-palette"
        )
    errors = differences(_by_hue(regions.lab), _by_hue(np.vstack([WHITE, lab[usable]])))
    errors[1:, 0] += 999 * (difference(regions.lab[1:], WHITE) > 2 * tuning.PAPER)
    worth = regions.areas[1:] ** tuning.SMALL_PATCH_POWER
    kept = [0, *(place for place in np.unique(errors[1:].argmin(1)) if place)]
    if len(kept) == 1:
        kept.append(1 + int(lab[usable, 0].argmin()))
    while len(kept) > most + 1:
        losses = [(errors[1:, [k for k in kept if k != gone]].min(1) * worth).sum() for gone in kept[1:]]
        del kept[1 + int(np.argmin(losses))]
    places: Integers = errors[:, kept].argmin(1)
    places[0] = 0
    return tuple(palette[usable[place - 1]] for place in kept[1:]), places


def outer_whites(regions: Regions) -> Mask:
    """The white regions that make up enough of the subject's edge to be missed against the paper."""
    rim = regions.borders[0]
    white: Mask = (difference(regions.lab, WHITE) <= tuning.PAPER) & (rim > 0.15 * regions.borders.sum(1))
    white[0] = False
    return white if rim[white].sum() > tuning.WHITE_RIM * rim.sum() else np.zeros_like(white)


def _as_printed(lab: Floats) -> Floats:
    """Ink on paper runs dark colours together, so they need a wider gap than light ones."""
    lightness = lab[:, :1]
    return np.hstack([np.maximum(lightness, 24 + 0.47 * lightness), lab[:, 1:] * np.clip(lightness / 45, 0.5, 1)])


def _by_hue(lab: Floats) -> Floats:
    """Lab with strong colours drawn in, since a dull green is still nearer a green pencil than a grey one."""
    chroma = np.hypot(lab[:, 1], lab[:, 2])
    return np.column_stack([0.8 * lab[:, 0], lab[:, 1:] * (60 / (chroma + 25))[:, None]])


def _merged(lab: Floats, areas: Floats, borders: Floats, edges: Floats, most: int) -> tuple[Floats, Integers]:
    """Join the two groups whose joining changes least, in colour and in edges lost, until few and distinct remain.

    `edges` is the visible part of the `borders` between them.
    """
    lab, areas, borders, edges = lab.copy(), areas.copy(), borders.copy(), edges.copy()
    owners = np.arange(len(lab))
    breadth = np.sqrt(areas.sum()) / 11
    alive = np.ones(len(lab), bool)
    apart = differences(lab, lab)
    np.fill_diagonal(apart, np.inf)
    while alive.sum() > 1:
        # Two shades that meet with no edge to see are one colour, lit and shaded.
        # Broad shades with a crisp edge give a shape its form, and are kept even when they are close.
        is_broad = (borders > 0) & (np.minimum(areas[:, None], areas) > np.maximum(breadth * borders, 8 * breadth**2))
        darkness = np.clip(np.maximum(lab[:, None, 0], lab[:, 0]) / 45, 0.65, 1)
        nearness = (
            apart * darkness * np.where(edges < 0.1 * borders, tuning.SHADED, np.where(is_broad, tuning.CRISP, 1))
        )
        if nearness.min() < (tuning.SAME_COLOUR if alive.sum() > 2 else tuning.SAME_COLOUR / 2):
            pair = nearness.argmin()
        elif alive.sum() > most:
            worth = areas**tuning.SMALL_PATCH_POWER
            moved = worth[:, None] * worth / (worth[:, None] + worth)
            pair = ((moved + tuning.LOST_EDGE * edges) * apart**1.5).argmin()
        else:
            break
        kept, gone = sorted(divmod(int(pair), len(lab)), key=lambda group: -areas[group])
        # The larger keeps nearly its own colour, as the mean of two colours is usually mud.
        pull = areas[gone] ** 2 / (areas[gone] ** 2 + areas[kept] ** 2) * min(1, (20 / max(apart[kept, gone], 1)) ** 2)
        lab[kept] += pull * (lab[gone] - lab[kept])
        areas[kept] += areas[gone]
        for lengths in (borders, edges):
            lengths[kept] = lengths[:, kept] = lengths[kept] + lengths[gone]
        alive[gone] = False
        owners[owners == gone] = kept
        apart[kept] = apart[:, kept] = np.where(alive, difference(lab, lab[kept]), np.inf)
        apart[gone] = apart[:, gone] = apart[kept, kept] = np.inf
    return lab[alive], np.unique(owners, return_inverse=True)[1]


def _spread(centres: Floats) -> Floats:
    """Push colours away from each other and from the paper, within what a screen can show, until all are distinct."""
    for _ in range(30):
        others = np.vstack([centres, WHITE])
        apart = differences(_as_printed(centres), _as_printed(others))
        np.fill_diagonal(apart, np.inf)
        if apart.min() >= tuning.LEAST_APART + 0.5:
            break
        away = centres[:, None] - others
        away /= np.maximum(np.linalg.norm(away, axis=2, keepdims=True), 1e-3)
        pushed = centres + (away * np.maximum(0, tuning.LEAST_APART + 3 - apart)[..., None] / 2).sum(1)
        centres = lab_of_codes(codes_of(pushed))
    return centres
