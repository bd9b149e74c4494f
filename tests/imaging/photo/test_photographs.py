"""Photographs, with the real model. The balloon and the sunflower are not among the samples that it is shown."""

import numpy as np
import pytest
from PIL import Image, ImageOps

from bookmaker.colours import luminance, to_rgb, too_pale_to_print
from bookmaker.errors import BookmakerError
from bookmaker.images.load import load
from bookmaker.imaging.alternatives import alternatives
from bookmaker.imaging.convert import convert
from bookmaker.imaging.lab import lab_of_codes
from bookmaker.imaging.mosaic import mosaic
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo.colour import choose_inks
from bookmaker.imaging.photo.framing import frame
from bookmaker.imaging.photo.runs import count_runs
from bookmaker.imaging.photo.subject import find
from bookmaker.imaging.photo.subject.faces import find_portrait
from bookmaker.imaging.photo.subject.find import find_subject
from bookmaker.imaging.photo.subject.parts import Parts
from bookmaker.imaging.photo.tones import Tones
from bookmaker.imaging.subject.adjustments import cropped
from tests.imaging.pictures import Page, converted, is_line_solvable, sample, saved

pytestmark = pytest.mark.usefixtures("model")


def opened(name):
    return load(sample(f"photos/{name}.jpg"), 1000).picture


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


@pytest.mark.parametrize(
    ("point", "framed"), [(None, [7, 19]), ((7, 7), [7]), ((19, 3), [19]), ((7, 20), [7, 19])], ids=str
)
def test_focus_on_or_near_one_of_two_heads_frames_that_one(point, framed):
    head, eye = np.zeros((2, 26, 26))
    head[5:10, 5:10] = head[5:10, 17:22] = eye[7, 7] = eye[7, 19] = 1
    left, _, right, _ = find_portrait(Parts(head, head, eye), np.ones((26, 26), bool), point and np.array(point))
    assert [middle for middle in (7, 19) if left < middle < right] == framed


def test_focus_on_a_part_that_is_cropped_off_is_refused():
    with pytest.raises(BookmakerError, match="'focus' points at a part"):
        converted(sample("photos/dog.jpg"), focus=(10, 50), crop=(30, 0, 0, 0))


@pytest.mark.parametrize(("name", "crop"), [("dog", (15, 22, 25, 30)), ("hot-air-balloon", (33, 20, 33, 45))])
def test_a_close_crop_within_the_subject_has_no_background(name, crop):
    made = converted(sample(f"photos/{name}.jpg"), size=30, colors=4, crop=crop, style="outline")
    width, height = cropped(opened(name), crop).size
    assert len(made.cells[0]) / len(made.cells) == pytest.approx(width / height, abs=0.05)
    assert np.mean(np.array(made.cells) > 0) > 0.9


def test_another_size_costs_no_second_pass(monkeypatch):
    converted(sample("photos/hot-air-balloon.jpg"), size=20)
    monkeypatch.setattr(find, "describe", lambda *_, **__: pytest.fail("the model was run again"))
    assert len(converted(sample("photos/hot-air-balloon.jpg"), size=95, colors=3, contrast=20).cells) == 95


def test_a_person_is_framed_by_the_head_with_both_eyes(model):
    picture = opened("astronaut").transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    subject = find_subject(picture, model)
    portrait = frame(picture, subject, PictureOptions(colors=7))
    assert len(portrait.eyes) == 2 and portrait.picture.height < 0.6 * picture.height
    assert frame(picture, subject, PictureOptions(crop=(0, 0, 0, 0))).picture.height > 0.9 * picture.height


@pytest.mark.parametrize("name", ["dog", "parrot", "astronaut"])
def test_an_eye_stays_dark(model, name):
    options, picture = PictureOptions(size=35, colors=7), opened(name)
    made = convert(sample(f"photos/{name}.jpg"), options)
    light = np.array([1, *map(luminance, made.colors)])[np.array(made.cells)]
    eyes = frame(picture, find_subject(picture, model), options).eyes
    assert eyes
    for across, down in eyes:
        row, column = int(down * light.shape[0]), int(across * light.shape[1])
        assert light[row - 2 : row + 3, column - 2 : column + 3].min() < 0.06


def test_in_black_the_dark_parts_are_the_filled_ones():
    grid = np.array(converted(sample("photos/sunflower.jpg"), size=35, starters=0).cells)
    rows, columns = grid.shape
    assert grid[rows // 2 - 3 : rows // 2 + 1, columns // 2 - 2 : columns // 2 + 2].mean() > 0.8  # the seeds
    assert not grid[0, 0] and not grid[0, -1] and grid.mean() < 0.5


@pytest.mark.parametrize(
    ("settings", "has_scene"),
    [({"colors": 6}, True), ({"colors": 3}, False), ({"colors": 6, "style": "outline"}, False)],
)
def test_the_scene_is_kept_when_there_are_inks_for_it(settings, has_scene):
    made = converted(sample("photos/sunflower.jpg"), size=30, **settings)
    red, green, _ = to_rgb(("#ffffff", *made.colors)[made.cells[0][-1]])
    assert (green > red) == has_scene


@pytest.mark.parametrize("settings", [{}, {"starters": 0}, {"colors": 7}, {"size": (30, 20), "invert": True}])
def test_a_photograph_is_fair_and_has_short_clues(settings):
    made = converted(sample("photos/dog.jpg"), **settings)
    grid = np.array(made.cells)
    assert is_line_solvable(made) and max(count_runs(grid).max(), count_runs(grid.T).max()) <= 15


@pytest.mark.parametrize(("most", "codes"), [(44, []), (20, ["photograph-on-small-page"])])
def test_auto_takes_all_the_cells_that_the_page_holds(most, codes):
    made = convert(sample("photos/hot-air-balloon.jpg"), PictureOptions(colors=6), Page(most))
    assert len(made.cells) == most and [notice.code for notice in made.notices] == codes


def test_a_palette_is_kept_to():
    pencils = ("#000000", "#7a4a26", "#fbd91e", "#1d8a43", "#1f56b5", "#d8242a")
    made = converted(sample("photos/sunflower.jpg"), size=30, colors=5, palette=pencils)
    assert {"#fbd91e"} < set(made.colors) <= set(pencils) and len(made.colors) <= 5


def test_a_photograph_makes_a_mosaic():
    made = mosaic(sample("photos/dog.jpg"), PictureOptions(colors=6), 4, 4, 10)
    assert np.shape(made.cells) == (40, 40) and len(made.colors) >= 4


def test_a_photograph_is_offered_without_its_scene():
    data, options = sample("photos/dog.jpg"), PictureOptions(colors=6, size=30)
    offered = alternatives(data, options, most=4)
    assert len(offered) == 4 and {"style": "outline"} in [each.settings for each in offered]


@pytest.mark.parametrize("size", [(900, 20), (16, 16), (300, 300)])
def test_noise_gives_a_puzzle_with_a_warning(size):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 255, (size[1], size[0], 3), np.uint8))
    made = converted(saved(noise, "JPEG"), size=20, colors=3, starters=0)
    assert is_line_solvable(made) and made.notices


@pytest.mark.parametrize("palette", [(), ("#000000", "#ffffc0", "#c08040")])
def test_no_ink_is_too_pale_to_print(palette):
    lab = lab_of_codes(["#202020", "#c08040", "#ffffc0"] * 3).reshape(3, 3, 3)
    everywhere = np.ones((3, 3), bool)
    tones = Tones(lab, everywhere, np.ones((3, 3)), ~everywhere, np.zeros((3, 3)), 50)
    inks = choose_inks(tones, PictureOptions(colors=7, palette=palette))
    assert len(inks) == 2 and not any(map(too_pale_to_print, inks))


def test_a_clear_margin_is_not_taken_for_the_subject_s_outline(model):
    picture = ImageOps.expand(opened("sunflower"), 30, (0, 0, 0, 0))
    red, green = np.moveaxis(np.asarray(picture, int)[..., :2], -1, 0)
    assert (green > red + 10)[find_subject(picture, model).solid].mean() < 0.1  # the meadow
