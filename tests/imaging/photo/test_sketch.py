"""Sketches. Those of made-up pictures are given a model that sees nothing in them."""

from functools import partial

import numpy as np
import pytest
import skimage.data
from PIL import Image, ImageDraw

from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo.framing import Framing
from bookmaker.imaging.photo.grids import Grids
from bookmaker.imaging.photo.sketch.look import sketches
from bookmaker.imaging.photo.sketch.strokes import Stroke
from bookmaker.imaging.photo.sketch.study import Study
from bookmaker.imaging.photo.subject.find import see_parts
from bookmaker.imaging.photo.subject.parts import Parts


def blind(picture, patches):
    return np.zeros((20, 20, 16)), Parts(*np.zeros((len(Parts._fields), 20, 20)))


def sketched(picture, size=40):
    """The dark one, unless it is pale, and the white one."""
    alpha = Image.new("L", picture.size)
    ImageDraw.Draw(alpha).ellipse((0, 0, *picture.size), 255)
    frame, options = Framing(picture, alpha, ((0.1, 0.5),)), PictureOptions(size=size)
    return [Grids(frame, look, options, None, None).draft.cells for look in sketches(frame, options, blind)]


def test_a_slanting_stroke_has_one_cell_in_each_column():
    columns = Stroke(np.linspace((0.1, 0), (0.5, 0.99), 200), 10).cells((20, 20))[:, 1]
    assert columns.tolist() == list(range(20))


def test_a_crease_in_a_grainy_subject_is_one_clean_line():
    grain = np.random.default_rng(0).normal(190, 12, (400, 400))
    grain[203:207, 80:320] = 90
    (white,) = sketched(Image.fromarray(grain.astype(np.uint8)).convert("RGB"))
    assert white[10:30, 10:30].sum(1).tolist() == [0] * 10 + [20] + [0] * 9


@pytest.mark.parametrize(("shape", "size"), [((400, 400), 5), ((400, 3), 40), ((2, 300), 64)])
def test_a_blank_subject_of_any_shape_is_sketched(shape, size):
    assert [cells.any() for cells in sketched(Image.new("RGB", shape, "grey"), size)] == [True, True]


def test_the_features_of_a_cat_that_the_rule_was_not_fitted_on_are_found(model):
    picture = Image.fromarray(skimage.data.chelsea())
    face = Study(Framing(picture, Image.new("L", picture.size, 255), ()), partial(see_parts, model)).face
    found = sorted(
        (feature.at[::-1] * picture.width / face.fur.shape[1]).tolist() for feature in face.eyes + face.noses
    )
    assert face.is_cat and not face.is_person
    assert np.allclose(found, [(172, 115), (262, 242), (315, 135)], atol=20)


def test_a_thing_with_no_eyes_is_not_sketched():
    picture = Image.new("RGB", (400, 400), "grey")
    assert sketches(Framing(picture, Image.new("L", picture.size, 255), ()), PictureOptions(), blind) == ()
