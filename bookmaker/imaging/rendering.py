"""A rendering: the subject in the puzzle's own colours, still at the working size."""

from __future__ import annotations

from dataclasses import dataclass

from bookmaker.imaging.arrays import Labels
from bookmaker.imaging.options import Style
from bookmaker.puzzle import BLACK_AND_WHITE


@dataclass(frozen=True)
class Rendering:
    style: Style
    labels: Labels  # 0 for the paper, else a place in `colors`, from 1
    colors: tuple[str, ...] = BLACK_AND_WHITE
    is_negative: bool = False  # to be printed white on black
    merit: float = 0.0  # added to its grids' scores, for what likeness of edges cannot see
