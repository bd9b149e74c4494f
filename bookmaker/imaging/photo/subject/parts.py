"""Tell heads and eyes from the rest, by likeness to those of a few sample photographs.

The model describes an eye much alike in a dog, a cat and a person. So a linear rule, fitted to the marked patches of
four samples, finds them in other photographs. It is fitted on the user's machine, once.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from bookmaker.imaging.arrays import Floats
from bookmaker.imaging.photo.model.network import Patches
from bookmaker.resources import SAMPLES

_RIDGE = 0.6  # Higher suits other animals better, and the samples less well.


class _Marks(NamedTuple):
    """Model-labelled points, each as x,y in percent from the left and the top."""

    body: str
    head: str  # of a person or a furry animal. A bird is better known by its whole shape.
    eyes: str


_SAMPLES = {
    "astronaut.jpg": _Marks(
        "31,10 38,3 50,3 58,12 57,24 52,30 60,42 69,50 71,68 58,78 54,100 3,100 7,62 20,42 26,32 35,29 30,20",
        "31,10 38,3 50,3 58,12 57,24 51,28 47,35 40,35 35,28 30,20",
        "39.7,19.7 48.2,20.2",
    ),
    "cat.jpg": _Marks(
        "9,50 15,34 30,25 48,22 66,30 80,36 100,47 100,57 92,63 70,66 60,72 40,72 23,74 22,68 10,62",
        "23,74 25,58 30,46 45,41 62,45 68,58 66,68 76,71 56,73 38,71",
        "44,58.5 60,61",
    ),
    "dog.jpg": _Marks(
        "8,38 18,25 32,18 52,20 68,25 77,38 78,47 89,52 87,64 75,71 76,84 74,100 5,100 12,75 15,58",
        "8,38 18,25 32,18 52,20 68,25 77,38 78,47 89,52 87,64 75,71 75,84 62,97 51,96 47,78 32,66 16,56",
        "55,38.5 75,41",
    ),
    "parrot.jpg": _Marks(
        "17,30 21,19 33,15 48,17 60,26 74,29 92,48 96,54 94,80 100,100 78,85 58,72 46,58 40,43 30,37 21,38",
        "",
        "31,22",
    ),
}


class Parts(NamedTuple):
    """For each patch, about 1 where it shows that part and about 0 elsewhere."""

    body: Floats
    head: Floats
    eye: Floats


def find_parts(features: Floats, rule: Floats) -> Parts:
    return Parts(*np.moveaxis(features @ rule[:-1] + rule[-1], -1, 0))


def fit_rule(describe: Callable[[Image.Image], Patches]) -> Floats:
    """A column of weights for each of the parts, with a constant in the last row."""
    rows, marks = [], []
    for name, sample in _SAMPLES.items():
        with Image.open(SAMPLES / "photos" / name) as picture:
            features = describe(picture).features
        rows.append(features.reshape(-1, features.shape[2]))
        marks.append(_painted(sample, *features.shape[:2]).reshape(-1, len(Parts._fields)))
    known, wanted = np.pad(np.concatenate(rows), ((0, 0), (0, 1)), constant_values=1), np.concatenate(marks)
    columns = []
    for part in wanted.T:
        # Eyes are rare, and would else be outvoted.
        weighted = known.T * (1 + part * max(0, 0.1 / part.mean() - 1))
        columns.append(np.linalg.solve(weighted @ known + 10 * _RIDGE * np.eye(known.shape[1]), weighted @ part))
    return np.stack(columns, 1).astype(np.float32)


def _painted(sample: _Marks, rows: int, columns: int) -> Floats:
    planes = []
    for outline in (sample.body, sample.head):
        plane = Image.new("F", (100, 100))
        if outline:
            ImageDraw.Draw(plane).polygon(_points(outline), fill=1)
        planes.append(np.asarray(plane.resize((columns, rows), Image.Resampling.BOX)))
    y, x = np.indices((rows, columns)) + 0.5
    eyes = np.reshape(_points(sample.eyes), (-1, 2)) * (columns, rows) / 100
    planes.append(np.max([np.hypot(x - across, y - down) < 0.8 for across, down in eyes], axis=0))
    return np.stack(planes, -1)


def _points(text: str) -> list[float]:
    return [float(number) for number in text.replace(",", " ").split()]
