"""Photographs, with the real model. The balloon and the sunflower are not among the samples that it is shown."""

from dataclasses import replace
from functools import cache, partial

import numpy as np
import pytest
import skimage.data
from PIL import Image, ImageOps
from scipy.spatial.distance import pdist
from skimage.color import rgb2lab

from bookmaker.colour_names import plain_name
from bookmaker.colours import to_rgb, too_pale_to_print
from bookmaker.errors import BookmakerError
from bookmaker.imaging.alternatives import alternatives
from bookmaker.imaging.convert import convert
from bookmaker.imaging.lab import lab_of_codes
from bookmaker.imaging.mosaic import mosaic
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo.colour import PAINTING
from bookmaker.imaging.photo.framing import frames
from bookmaker.imaging.photo.grids import Grids
from bookmaker.imaging.photo.judging.glance import glance
from bookmaker.imaging.photo.runs import count_runs
from bookmaker.imaging.photo.sketch.look import sketches
from bookmaker.imaging.photo.subject import find
from bookmaker.imaging.photo.subject.faces import find_heads
from bookmaker.imaging.photo.subject.find import find_subject, see_parts
from bookmaker.imaging.photo.subject.parts import Parts
from bookmaker.imaging.photo.tones import Tones
from bookmaker.imaging.subject.adjustments import cropped
from bookmaker.picture_files.load import load
from bookmaker.solver.explain.measures import is_copying
from tests.imaging.pictures import NO_MODELS, Page, converted, is_line_solvable, sample, saved

pytestmark = pytest.mark.usefixtures("model")


def opened(name):
    return load(sample(f"photos/{name}.jpg"), 1000).picture


@cache
def in_colour(name):
    """As a book with colour ink makes it."""
    return converted(sample(f"photos/{name}.jpg"), photo_in_colour=True)


def side_by_side(*names):
    pair = Image.new("RGBA", (400 * len(names), 400))
    for place, name in enumerate(names):
        pair.paste(opened(name).resize((400, 400)), (400 * place, 0))
    return pair


def test_the_subject_is_found_without_its_background(model):
    picture = opened("sunflower")
    red, green, blue = np.moveaxis(np.asarray(picture, int)[..., :3], -1, 0)
    solid = find_subject(picture, model).solid
    assert solid[(red > 200) & (green > 160) & (blue < 60)].mean() > 0.95  # the petals
    assert (green > red + 10)[solid].mean() < 0.1  # the meadow, which is two thirds of the picture


@pytest.mark.parametrize("across", [0.25, 0.75])
def test_focus_picks_a_subject(model, across):
    solid = find_subject(side_by_side("hot-air-balloon", "sunflower"), model, (across, 0.4)).solid
    assert abs(np.nonzero(solid)[1].mean() / solid.shape[1] - across) < 0.08


def test_focus_on_somebody_s_clothes_keeps_the_head(model):
    assert find_subject(opened("astronaut"), model, (0.25, 0.65)).solid[100:140, 210:240].all()


@pytest.mark.parametrize("gap", [0, 7])
@pytest.mark.parametrize(
    ("point", "found"), [(None, [0, 1]), ((7, 7), [0]), ((19, 3), [1]), ((7, 22), [0, 1])], ids=str
)
def test_heads_are_told_apart_even_where_they_touch_and_focus_picks_one(point, found, gap):
    head, eye = np.zeros((2, 26, 28))
    head[5:11, 3 : 14 - gap // 2] = head[5:11, 14 + gap // 2 : 25] = 1
    eye[7, [5, 9, 18, 22]] = 1
    heads = find_heads(Parts(head, head, eye, *[0 * head] * 6), np.ones(head.shape, bool), point and np.array(point))
    assert sorted(int(np.nonzero(each)[1].mean() > 14) for each in heads) == found


def test_each_of_two_dogs_is_framed_alone(model):
    picture = Image.new("RGBA", (800, 400))
    picture.paste(opened("dog").resize((400, 400)))
    picture.paste(ImageOps.mirror(opened("dog")).resize((400, 400)), (400, 0))
    portraits = [each.solid for each in find_subject(picture, model).portraits if each.leaves_one_out]
    one, other = (154, 220), (154, 580)  # at an eye of each
    assert {(solid[one], solid[other]) for solid in portraits} >= {(True, False), (False, True)}


def test_focus_on_a_part_that_is_cropped_off_is_refused():
    with pytest.raises(BookmakerError, match="'focus' points at a part"):
        converted(sample("photos/dog.jpg"), focus=(10, 50), crop=(30, 0, 0, 0))


@pytest.mark.parametrize(("name", "crop"), [("dog", (15, 22, 25, 30)), ("hot-air-balloon", (33, 20, 33, 45))])
def test_a_close_crop_within_the_subject_has_no_background(name, crop):
    made = converted(
        sample(f"photos/{name}.jpg"),
        size=30,
        colors=4,
        crop=crop,
    )
    width, height = cropped(opened(name), crop).size
    assert len(made.cells[0]) / len(made.cells) == pytest.approx(width / height, abs=0.05)
    assert np.mean(np.array(made.cells) > 0) > 0.6


def test_another_size_costs_no_second_search(monkeypatch):
    converted(sample("photos/hot-air-balloon.jpg"), size=20)
    monkeypatch.setattr(find, "describe", lambda *_, **__: pytest.fail("the model was run again"))
    assert len(converted(sample("photos/hot-air-balloon.jpg"), size=60, colors=3, contrast=20).cells) == 60


def test_a_person_is_offered_by_the_head_unless_cropped(model):
    picture = opened("astronaut")
    sitter = find_subject(picture, model)
    whole, portrait, *_ = frames(picture, sitter, PictureOptions(colors=7))
    assert len(portrait.eyes) == 2 and portrait.picture.height < 0.6 * whole.picture.height
    assert sketches(portrait, PictureOptions(), partial(see_parts, model)) == ()
    assert len(frames(picture, sitter, PictureOptions(crop=(0, 0, 0, 0)))) == 1


def test_eyes_are_found_in_a_photograph_that_the_rule_was_not_fitted_on(model):
    eyes = find_subject(Image.fromarray(skimage.data.chelsea()).convert("RGBA"), model).eyes
    assert np.array(sorted(eyes.tolist())) == pytest.approx(np.array([(172, 115), (317, 135)]), abs=20)


@pytest.mark.parametrize("name", ["dog", "parrot", "astronaut"])
@pytest.mark.parametrize("fur", [1, 0.25])
def test_an_eye_stands_out_even_in_the_dark(model, name, fur):
    picture, options = opened(name), PictureOptions(size=35, colors=7)
    frame = max(frames(picture, find_subject(picture, model), options), key=lambda each: each.bonus)
    frame = replace(frame, picture=frame.picture.point(lambda level: fur * level))
    made = Grids(frame, PAINTING, options, None, None).draft
    light = lab_of_codes(["#ffffff", *made.colors])[made.cells, 0]
    assert frame.eyes
    for across, down in frame.eyes:
        row, column = int(down * light.shape[0]), int(across * light.shape[1])
        around = light[row - 2 : row + 3, column - 2 : column + 3]
        assert around.min() < 30 and np.ptp(around) > 30


def test_in_black_the_dark_parts_are_the_filled_ones():
    grid = np.array(converted(sample("photos/sunflower.jpg"), size=35, starters=0).cells)
    rows, columns = grid.shape
    assert grid[rows // 2 - 3 : rows // 2 + 1, columns // 2 - 2 : columns // 2 + 2].mean() > 0.8  # the seeds
    assert not grid[0, 0] and not grid[0, -1] and grid.mean() < 0.5


@pytest.mark.parametrize("name", ["sunflower", "dog", "hot-air-balloon"])
def test_colour_is_a_few_pencils_on_paper_and_no_copying(name):
    made = in_colour(name)
    lab = rgb2lab(np.array([to_rgb(ink) for ink in ("#ffffff", *made.colors)]) / 255)
    assert len(set(map(plain_name, made.colors))) == len(made.colors)
    assert 3 <= len(made.colors) <= 7 and pdist(lab).min() >= 18
    assert not made.cells[0][0] and not is_copying(made.cells)


@pytest.mark.parametrize("colours", [1, 7])
def test_a_picture_that_fills_its_frame_has_paper_let_in(colours):
    made = converted(sample("photos/dog.jpg"), size=35, colors=colours, style="photo")
    assert not is_copying(made.cells) and np.mean(np.array(made.cells) > 0) > 0.3


@pytest.mark.parametrize("settings", [{}, {"starters": 0}, {"size": (30, 20), "invert": True}, "in colour"], ids=str)
def test_a_photograph_is_fair_and_has_short_clues(settings):
    made = in_colour("dog") if settings == "in colour" else converted(sample("photos/dog.jpg"), **settings)
    grid = np.array(made.cells)
    assert is_line_solvable(made) and max(count_runs(grid).max(), count_runs(grid.T).max()) <= 15


@pytest.mark.parametrize(("most", "is_too_small"), [(44, False), (9, True)])
def test_auto_takes_all_the_cells_that_the_page_holds(model, most, is_too_small):
    made = convert(sample("photos/dog.jpg"), PictureOptions(colors=6), Page(most), model)
    assert max(np.shape(made.cells)) == most
    assert ("photograph-on-small-page" in [notice.code for notice in made.notices]) == is_too_small


def test_a_palette_is_kept_to():
    pencils = ("#000000", "#7a4a26", "#fbd91e", "#1d8a43", "#1f56b5", "#d8242a")
    made = converted(sample("photos/sunflower.jpg"), size=30, colors=5, palette=pencils)
    assert {"#fbd91e"} < set(made.colors) <= set(pencils) and len(made.colors) <= 5


def test_a_photograph_makes_a_mosaic(model):
    made = mosaic(sample("photos/dog.jpg"), PictureOptions(colors=6), 4, 4, 10, model)
    assert np.shape(made.cells) == (40, 40) and len(made.colors) >= 4


def test_a_photograph_is_offered_in_other_ways(model):
    assert len(alternatives(sample("photos/dog.jpg"), PictureOptions(colors=6, size=30), None, model, most=2)) == 2


@pytest.mark.parametrize(("name", "is_poor"), [("dog", False), ("sunflower", False), ("books", True)])
def test_a_photograph_that_makes_a_poor_puzzle_says_so(name, is_poor):
    made = in_colour(name)
    assert [notice.code for notice in made.notices] == ["poor-photograph"] * is_poor
    assert (made.appeal < 0.4) == is_poor and made.model == "facebook/dinov2-small"


def test_a_glance_knows_a_second_shot_and_a_drawing(model):
    dog = opened("dog").convert("RGB")
    again = dog.rotate(3).crop((0.08 * dog.width, 0.05 * dog.height, 0.95 * dog.width, 0.9 * dog.height))
    pictures = [saved(again, "JPEG"), *(sample(f"photos/{name}.jpg") for name in ("dog", "cat", "books"))]
    again, dog, cat, books = (glance(data, PictureOptions(), model) for data in pictures)
    assert dog.is_like(again) and not dog.is_like(cat) and dog.appeal > books.appeal
    assert glance(sample("colour/fox.jpg"), PictureOptions(), model) is None
    assert glance(pictures[0], PictureOptions(), NO_MODELS) is None


@pytest.mark.parametrize("size", [(900, 20), (16, 16), (300, 300)])
def test_noise_gives_a_puzzle_with_a_warning(size):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 255, (size[1], size[0], 3), np.uint8))
    made = converted(saved(noise, "JPEG"), size=20, colors=3, starters=0)
    assert is_line_solvable(made) and made.notices


@pytest.mark.parametrize("palette", [(), ("#000000", "#ffffc0", "#c08040")])
def test_no_ink_is_too_pale_to_print(palette):
    lab = lab_of_codes(["#202020", "#c08040", "#ffffc0"] * 3).reshape(3, 3, 3)
    everywhere = np.ones((3, 3), bool)
    tones = Tones(lab, everywhere, ~everywhere, np.zeros((3, 3)), np.zeros((3, 3)))
    inks = PAINTING.inks(tones, PictureOptions(colors=7, palette=palette))
    assert len(inks) >= 2 and not any(map(too_pale_to_print, inks))


def test_a_clear_margin_is_not_taken_for_the_subject_s_outline(model):
    picture = ImageOps.expand(opened("sunflower"), 30, (0, 0, 0, 0))
    red, green = np.moveaxis(np.asarray(picture, int)[..., :2], -1, 0)
    assert (green > red + 10)[find_subject(picture, model).solid].mean() < 0.1  # the meadow
