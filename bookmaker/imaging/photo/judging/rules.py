"""The fitted rules, which `benchmarks/fit_appeal.py` writes."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np

from bookmaker.imaging.arrays import Floats

FOLDER = Path(__file__).parent


def applied(name: str, features: Floats) -> float:
    rule = _rule(name)
    return float(features @ rule[:-1] + rule[-1])


def unit(vector: Floats) -> Floats:
    scaled: Floats = vector / np.linalg.norm(vector)
    return scaled


@cache
def _rule(name: str) -> Floats:
    """A weight for each feature, and last a constant."""
    return np.loadtxt(FOLDER / f"{name}.txt", encoding="utf-8")
