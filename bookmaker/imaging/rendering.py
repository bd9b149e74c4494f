"""A rendering: the subject in the puzzle's own colours, still at the working size."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from bookmaker.imaging.arrays import Labels, Mask
from bookmaker.puzzle import BLACK_AND_WHITE


@dataclass(frozen=True)
class Rendering:
    labels: Labels  # 0 for the paper, else a place in `colors`, from 1
    colors: tuple[str, ...] = BLACK_AND_WHITE
    is_negative: bool = False  # to be printed white on black
    takes_starters: bool = False  # though none were asked for
    hollows: tuple[tuple[int, Mask], ...] = ()  # each colour that is left as paper to make it worth solving, and where
    boldness: float = 0.0  # from 0 to 1: fuller lines and flatter edges, which give line logic more to go on
    bonus: float = 0.0  # added to its grids' scores, for what likeness of edges cannot see

    @classmethod
    def of_ink(cls, ink: Mask, bonus: float = 0.0) -> Rendering:
        return cls(ink.astype(np.uint8), bonus=bonus)
