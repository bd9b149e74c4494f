"""The pencils that a photograph is coloured with, and choosing a few of them."""

from __future__ import annotations

from functools import cache

import numpy as np
from skimage.color import rgb2lab

from bookmaker.colours import to_rgb, too_pale_to_print
from bookmaker.imaging.arrays import Floats, Mask
from bookmaker.imaging.lab import differences

LEAST_APART = 18.5  # in plain Lab, between two inks

# A pencil is printed in whichever of its shades suits the photograph. A puzzle never has two shades of one.
PENCILS = {
    "black": "000000 1a1a1a",
    "dark grey": "3e3e3e 555555",
    "grey": "7a7a7a 929292 a6a6a6",
    "light grey": "bcbcbc cbcbcb",
    "dark brown": "38200f 4b2c18 4a3428",
    "brown": "7a4a26 6f4e37 8b4513 6c5428",
    "light brown": "a8682c 9c7050 a87444 98784a",
    "tan": "c9975b d8a868 c8a078 d2b48c",
    "beige": "e0cdb0 d0c0a8",
    "peach": "f7c9a3 f4b890",
    "pale yellow": "f4e498",
    "yellow": "fbd91e f0d860 e0d020",
    "ochre": "e0a526 b8860b b89838",
    "orange": "f28118 f86818 f0a048 d8741c",
    "rust": "b7410e a0482a",
    "red": "d8242a f01810 c00000 e8453c",
    "dark red": "8e1b2d 800000 5a1015",
    "pink": "f291bb ffc0cb f0608c",
    "magenta": "d62e8a",
    "lilac": "bba0db d8bfd8",
    "mauve": "906c90 a888a4 705468",
    "purple": "74389b 584888",
    "dark blue": "1a2a68 203c60",
    "blue": "1f56b5 4682b4 1e90ff",
    "light blue": "62b9ea add8e6 80a4dc",
    "turquoise": "1bb3ab",
    "dark green": "14532d 305020",
    "green": "1d8a43 5c8c30",
    "light green": "8cc63f b8dc58",
    "olive": "7f8429 5c5c20",
}
_PENCIL_OF = {f"#{code}": name for name, codes in PENCILS.items() for code in codes.split()}


def box_of(palette: tuple[str, ...]) -> tuple[str, ...]:
    """The user's own colours, or else ours."""
    return tuple(ink for ink in palette if not too_pale_to_print(ink)) or palette or tuple(_PENCIL_OF)


def best_few(box: tuple[str, ...], errors: Floats, most: int) -> list[str]:
    """Those that come nearest to the cells. Each is chosen three times over.

    `errors` has a row for each cell, and a column for each ink of the box and last for the paper.
    """
    chosen: list[int] = []
    for turn in range(3 * most):
        others = chosen[1:] if turn >= most else chosen
        so_far = errors[:, [*others, -1]].min(1, keepdims=True)
        totals = np.where(_too_close(box)[others].any(0), np.inf, np.minimum(errors[:, :-1], so_far).sum(0))
        # One that hardly helps is only one more for the solver to find.
        is_worth_it = not others or totals.min() < 0.99 * so_far.sum()
        chosen = [*others, int(totals.argmin())] if is_worth_it else others
    return [box[number] for number in chosen]


@cache
def _too_close(box: tuple[str, ...]) -> Mask:
    """Which pairs a solver could not tell apart. Each ink is too close to itself."""
    lab, names = (
        rgb2lab(np.array([to_rgb(ink) for ink in box]) / 255),
        np.array([_PENCIL_OF.get(ink, ink) for ink in box]),
    )
    return np.asarray((differences(lab, lab) < LEAST_APART) | (names == names[:, None]))
