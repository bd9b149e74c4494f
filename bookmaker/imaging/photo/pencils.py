"""The pencils that a photograph is coloured with, and choosing a few of them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import islice

import numpy as np
from skimage.color import rgb2lab

from bookmaker.colour_names import plain_name
from bookmaker.colours import BLACK, to_rgb, too_pale_to_print
from bookmaker.colours import WHITE as PAPER
from bookmaker.imaging.arrays import Floats, Mask
from bookmaker.imaging.lab import WHITE, codes_of, difference, differences, lab_of_codes, plain_lab

LEAST_APART = 18.5  # in plain Lab, between two inks, and between an ink and the paper
_LIGHTNESS = np.array([1.4, 1, 1], np.float32)  # Form is read from light and shade, more than from hue.
_PULL = 0.3  # of the way to the nearest pencil, which takes the mud out of a mean
_WORTH_ONE_MORE = 0.985  # of the error. An ink that hardly helps is only one more for the solver to find
_STARTS, _MOST_TRIES, _NEAR = 250, 8, 14  # cells weighed as a start for one more ink, those tried, and their ΔE apart
_MARGINS = (0.8, 4, 8)  # beyond the least distance, each tried if the last gave two inks one name

# An ink lies between the colour of its cells and the nearest of these.
_PENCILS = (
    "000000 1a1a1a",  # black
    "3e3e3e 555555",  # dark grey
    "7a7a7a 929292 a6a6a6",  # grey
    "bcbcbc cbcbcb",  # light grey
    "38200f 4b2c18 4a3428",  # dark brown
    "7a4a26 6f4e37 8b4513 6c5428",  # brown
    "a8682c 9c7050 a87444 98784a",  # light brown
    "c9975b d8a868 c8a078 d2b48c",  # tan
    "e0cdb0 d0c0a8",  # beige
    "f7c9a3 f4b890",  # peach
    "f4e498",  # pale yellow
    "fbd91e f0d860 e0d020",  # yellow
    "e0a526 b8860b b89838",  # ochre
    "f28118 f86818 f0a048 d8741c",  # orange
    "b7410e a0482a",  # rust
    "d8242a f01810 c00000 e8453c",  # red
    "8e1b2d 800000 5a1015",  # dark red
    "f291bb ffc0cb f0608c",  # pink
    "d62e8a",  # magenta
    "bba0db d8bfd8",  # lilac
    "906c90 a888a4 705468",  # mauve
    "74389b 584888",  # purple
    "1a2a68 203c60",  # dark blue
    "1f56b5 4682b4 1e90ff",  # blue
    "62b9ea add8e6 80a4dc",  # light blue
    "1bb3ab",  # turquoise
    "14532d 305020",  # dark green
    "1d8a43 5c8c30",  # green
    "8cc63f b8dc58",  # light green
    "7f8429 5c5c20",  # olive
)


def shaded_to_match(lab: Floats, weight: Floats, most: int) -> tuple[str, ...]:
    """Pencils in the shades of these cells, so that fur is one range of browns and not patches of grey and orange.

    They are added one at a time. All then move to the middle of the cells that they serve, as in k-means.
    """
    weight, starts = weight / weight.sum(), lab[:: 1 + len(lab) // _STARTS]
    from_starts = _errors(lab, starts)[:, :-1]
    inks: Floats = np.zeros((0, 3), np.float32)
    while len(inks) < most:
        so_far = _errors(lab, inks).min(1)
        hopeful = _unlike(starts[np.argsort(weight @ np.minimum(from_starts, so_far[:, None]), kind="stable")])
        tries = (_settled(np.vstack([inks, start]), lab, weight) for start in islice(hopeful, _MOST_TRIES))
        found = islice((each for each in tries if each is not None), 2)
        totals = [(weight @ _errors(lab, each).min(1), each) for each in found]
        total, better = min(totals, key=lambda pair: pair[0], default=(np.inf, inks))
        if total == np.inf or (len(inks) and total > _WORTH_ONE_MORE * (weight @ so_far)):
            break
        inks = better
    return codes_of(inks) if len(inks) else (BLACK,)


def best_of(palette: tuple[str, ...], lab: Floats, weight: Floats, most: int) -> list[str]:
    """Those of the user's own colours that come nearest to the cells. Each is chosen three times over."""
    box = tuple(ink for ink in palette if not too_pale_to_print(ink)) or palette
    errors = differences(lab, np.vstack([lab_of_codes(box), WHITE])) ** 1.5 * weight[:, None]
    too_close = _too_close(box)
    chosen: list[int] = []
    for turn in range(3 * most):
        others = chosen[1:] if turn >= most else chosen
        so_far = errors[:, [*others, -1]].min(1, keepdims=True)
        totals = np.where(too_close[others].any(0), np.inf, np.minimum(errors[:, :-1], so_far).sum(0))
        is_worth_it = not others or totals.min() < 0.99 * so_far.sum()
        chosen = [*others, int(totals.argmin())] if is_worth_it else others
    return [box[number] for number in chosen]


def _errors(lab: Floats, inks: Floats) -> Floats:
    """A row for each cell, and a column for each ink and last for the paper."""
    return differences(lab * _LIGHTNESS, np.vstack([inks, WHITE]) * _LIGHTNESS) ** 2


def _unlike(colours: Floats) -> Iterator[Floats]:
    """In order, without those that are near an earlier one."""
    while len(colours):
        yield colours[0]
        colours = colours[difference(colours, colours[0]) > _NEAR]


def _settled(inks: Floats, lab: Floats, weight: Floats) -> Floats | None:
    """None if a solver could not tell them apart, by eye or by name."""
    gaps = np.zeros((len(inks) + 1,) * 2)
    is_crowded = np.ones(gaps.shape, bool)
    for margin in _MARGINS:
        gaps[is_crowded] = LEAST_APART + margin
        for _ in range(5):
            shares = (_errors(lab, inks).argmin(1)[:, None] == np.arange(len(inks))) * weight[:, None]
            means = (shares.T @ lab + 1e-4 * inks) / (shares.sum(0) + 1e-4)[:, None]
            inks = _kept_apart(means + _PULL * (_pencils()[differences(means, _pencils()).argmin(1)] - means), gaps)
        codes = (*codes_of(inks), PAPER)
        names = np.array([plain_name(code) for code in codes])
        is_crowded = (_too_close(codes) | (names == names[:, None])) & ~np.eye(len(codes), dtype=bool)
        if not is_crowded.any():
            return inks
    return None


def _kept_apart(inks: Floats, gaps: Floats) -> Floats:
    """Each pair that is too close gives way by halves. The paper stays."""
    for _ in range(12):
        places = plain_lab(np.vstack([inks, WHITE]))
        away = differences(places, places) + 1e-3
        push = ((gaps - away).clip(0) / away / 2)[..., None] * (places[:, None] - places)
        if np.abs(push).max() < 0.05:
            break
        inks = inks + push.sum(1)[:-1]
        inks[:, 0] = inks[:, 0].clip(0, 92)
    return inks


def _too_close(inks: tuple[str, ...]) -> Mask:
    """Which pairs look alike. Each ink looks like itself."""
    lab = rgb2lab(np.array([to_rgb(ink) for ink in inks]) / 255)
    return differences(lab, lab) < LEAST_APART


@cache
def _pencils() -> Floats:
    return lab_of_codes([f"#{code}" for codes in _PENCILS for code in codes.split()])
