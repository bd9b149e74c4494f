import numpy as np
import pytest
from scipy.ndimage import find_objects

from bookmaker.imaging.arrays import connected_components
from bookmaker.imaging.fit.overlay import Fitter
from bookmaker.imaging.rendering import Rendering
from tests.imaging.pictures import canvas


def fitted(picture, size):
    return Fitter(Rendering.of_ink(np.asarray(picture.convert("L")) < 128), size).best(3)[0].cells


@pytest.mark.parametrize("size", [20, 27, 35])
def test_equal_spots_come_out_equal_wherever_they_lie(size):
    picture, pen = canvas(size=(240, 240))
    pen.rectangle((8, 8, 231, 231), "black")
    for x, y in ((40, 43), (101, 38), (170, 61), (57, 122), (133, 145), (188, 191)):
        pen.ellipse((x, y, x + 17, y + 17), "white")
    spots = connected_components(fitted(picture, size) == 0)
    shapes = [spots[box] > 0 for box in find_objects(spots)]
    assert len(shapes) == 6 and all(shape.all() and shape.shape == shapes[0].shape for shape in shapes)


@pytest.mark.parametrize("size", range(16, 40, 3))
def test_a_round_shape_has_no_nubs_and_its_steps_lengthen_evenly(size):
    picture, pen = canvas(size=(240, 200))
    pen.ellipse((8, 8, 231, 171), "black")
    grid = fitted(picture, size)
    assert min(grid[0].sum(), grid[:, 0].sum()) >= 3
    steps = np.diff(grid[: len(grid) // 2].sum(1, int)) // 2
    assert (np.diff(steps) <= 1).all()


def test_a_diagonal_has_single_steps():
    picture, pen = canvas(size=(240, 240))
    pen.polygon([(8, 8), (231, 231), (8, 231)], "black")
    assert set(np.diff(fitted(picture, 30).sum(1, int))[1:-1]) == {1}
