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
    nose: str = ""  # of an animal
    ears: str = ""  # of an animal, with a semicolon between the two
    mouth: str = ""
    skin: str = ""  # of a face
    cat: str = ""
    dog: str = ""


_SAMPLES = {
    "astronaut.jpg": _Marks(
        "31,10 38,3 50,3 58,12 57,24 52,30 60,42 69,50 71,68 58,78 54,100 3,100 7,62 20,42 26,32 35,29 30,20",
        "31,10 38,3 50,3 58,12 57,24 51,28 47,35 40,35 35,28 30,20",
        "39.7,19.7 48.2,20.2",
        mouth="40,26.5 48,26.5 48,30.5 40,30.5",
        skin="37,17 44,14 52,17 53,24 50,30 44,34 38,31 35,24",
    ),
    "cat.jpg": _Marks(
        "9,50 15,34 30,25 48,22 66,30 80,36 100,47 100,57 92,63 70,66 60,72 40,72 23,74 22,68 10,62",
        "23,74 25,58 30,46 45,41 62,45 68,58 66,68 76,71 56,73 38,71",
        "44,58.5 60,61",
        nose="57,53 63,53 63,58 57,58",
        ears="23,74 27,61 34,62 36,72; 66,68 76,71 66,73",
        mouth="54,47 66,48 67,53 54,51",
        cat="30,58 36,46 45,41 62,45 68,58 66,68 56,73 38,71",
    ),
    "dog.jpg": _Marks(
        "8,38 18,25 32,18 52,20 68,25 77,38 78,47 89,52 87,64 75,71 76,84 74,100 5,100 12,75 15,58",
        "8,38 18,25 32,18 52,20 68,25 77,38 78,47 89,52 87,64 75,71 75,84 62,97 51,96 47,78 32,66 16,56",
        "55,38.5 75,41",
        nose="77,51 84,49 89,52 88,59 80,60",
        ears="9,38 18,26 38,20 36,42 31,57 17,54",
        mouth="44,61 50,61 62,68 84,63 76,73 75,84 66,84 60,98 50,96 50,76",
        dog="38,22 52,20 68,25 77,38 78,47 89,52 87,64 62,68 44,60 35,50",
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
    nose: Floats
    ear: Floats
    mouth: Floats
    skin: Floats
    cat: Floats
    dog: Floats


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
    y, x = np.indices((rows, columns)) + 0.5
    eyes = np.reshape(_points(sample.eyes), (-1, 2)) * (columns, rows) / 100
    near_an_eye = np.max([np.hypot(x - across, y - down) < 0.8 for across, down in eyes], axis=0)
    planes = [
        near_an_eye if part == "eyes" else _filled(marks, rows, columns) for part, marks in sample._asdict().items()
    ]
    return np.stack(planes, -1)


def _filled(outlines: str, rows: int, columns: int) -> Floats:
    plane = Image.new("F", (100, 100))
    for outline in filter(None, outlines.split(";")):
        ImageDraw.Draw(plane).polygon(_points(outline), fill=1)
    return np.asarray(plane.resize((columns, rows), Image.Resampling.BOX))


def _points(text: str) -> list[float]:
    return [float(number) for number in text.replace(",", " ").split()]
