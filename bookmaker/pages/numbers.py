"""Lists of numbers as a book prints them."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby


def as_ranges(numbers: Iterable[int]) -> str:
    """
    >>> as_ranges([7, 1, 2, 3, 9, 10])
    '1–3, 7, 9, 10'
    """
    pieces = []
    for _, group in groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in group]
        pieces += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return ", ".join(pieces)
