"""A drawing makes a puzzle that has to be solved, not copied."""

from dataclasses import replace

import numpy as np
import pytest

from bookmaker.imaging.candidates import Candidate
from bookmaker.solver.explain.measures import copied, is_copying
from tests.imaging.pictures import CLEAR, canvas, cells, converted, grid_of, is_line_solvable, pixels


def parcel(in_colour=True):
    """It fills its rectangle, so nearly every clue adds up to its whole line."""
    picture, pen = canvas(CLEAR)
    pen.rectangle((20, 60, 380, 380), "#ffd070" if in_colour else "black")
    pen.rectangle((80, 20, 200, 60), "#d01030" if in_colour else "black")
    if in_colour:
        pen.rectangle((120, 60, 160, 380), "#d01030")
        pen.ellipse((250, 150, 300, 200), "#201010")
    return picture


@pytest.mark.parametrize("size", [None, 20, 30])
@pytest.mark.parametrize("colours", [1, 4])
def test_a_picture_that_fills_its_rectangle_is_not_mostly_copied(colours, size):
    made = converted(parcel(colours > 1), size=size, colors=colours)
    assert is_line_solvable(made) and not made.notices and not is_copying(made.cells)
    assert made.likeness > 0.85


def test_the_pale_colour_gives_way_and_keeps_its_outline():
    made = converted(parcel(), size=20, colors=4)
    grid = np.array(made.cells)
    assert len(made.colors) == 3 and grid[-1].all() and grid[4:, -1].all()
    assert not grid[15, 10:18].any() and grid[4:, 6].all() and grid[8, 14]


def test_what_the_user_chose_stays_as_it_is():
    assert copied(cells(parcel(in_colour=False), size=20, style="silhouette")) > 0.9
    drawn = "/".join(["#" * 15 + "."] + ["#" * 16] * 15)
    assert np.array_equal(cells(pixels(drawn)), grid_of(drawn))


def test_the_score_weighs_copying_mirroring_and_close_inks():
    stairs = np.tril(np.ones((20, 20), np.uint8)) * (np.indices((20, 20)).sum(0) % 4 < 2)
    plain = Candidate(cells=stairs, colors=("#000000", "#d8242a"), likeness=0.8)
    block = replace(plain, cells=np.ones_like(stairs), likeness=1)
    assert block.score < plain.score < replace(block, is_ours=False).score
    assert replace(plain, cells=np.hstack([stairs, stairs[:, ::-1]])).score < plain.score
    assert replace(plain, colors=("#7a4a26", "#a06a3c")).score < plain.score
