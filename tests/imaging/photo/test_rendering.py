"""From a cut-out to cells and inks, on pictures made for the purpose. None of it needs the model."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from scipy.spatial.distance import pdist
from skimage.color import rgb2lab

from bookmaker.colour_names import plain_name
from bookmaker.colours import WHITE, mixed, to_rgb
from bookmaker.imaging.lab import lab_of, lab_of_codes
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo.black import PEN
from bookmaker.imaging.photo.framing import Framing
from bookmaker.imaging.photo.grids import Grids
from bookmaker.imaging.photo.pencils import shaded_to_match
from bookmaker.imaging.photo.subject.edge import subject_alpha
from bookmaker.imaging.photo.tones import tones_of


def round_frame(picture):
    alpha = Image.new("L", picture.size)
    ImageDraw.Draw(alpha).ellipse((0, 0, *picture.size), 255)
    return Framing(picture, alpha, ())


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.tuples(*[st.integers(0, 255)] * 3), min_size=1, max_size=40), st.integers(2, 8))
def test_any_colours_give_inks_that_differ_by_eye_and_by_name(colours, most):
    inks = shaded_to_match(lab_of(np.array(colours, np.uint8)), np.ones(len(colours)), most)
    assert 1 <= len(inks) <= most and len(set(map(plain_name, (WHITE, *inks)))) == len(inks) + 1
    assert pdist(rgb2lab(np.array([to_rgb(ink) for ink in (WHITE, *inks)]) / 255)).min() >= 18


def test_fur_gets_one_range_of_its_own_hue_and_a_collar_its_own_ink():
    fur = [mixed("#2a1a10", "#d8b898", step / 99) for step in range(100)]
    inks = shaded_to_match(lab_of_codes(fur + ["#2050c0"] * 4), np.ones(104), 6)
    browns = [to_rgb(ink) for ink in inks if plain_name(ink) != "blue"]
    assert len(browns) == len(inks) - 1 >= 3 and all(red > green > blue for red, green, blue in browns)


def test_a_line_thinner_than_a_cell_stays_dark():
    picture = Image.new("RGB", (400, 400), "#c0c0c0")
    ImageDraw.Draw(picture).rectangle((0, 203, 400, 206), "black")
    light = tones_of(round_frame(picture), 40, 40).lab[..., 0]
    assert light[20, 20] < 30 and light[17, 20] > 70


def test_in_black_a_spot_is_told_from_its_ground_by_hue_alone():
    picture = Image.new("RGB", (400, 400), "#d02020")
    ImageDraw.Draw(picture).ellipse((100, 100, 300, 300), "#6c6c6c")
    cells = Grids(round_frame(picture), PEN, PictureOptions(size=40), None, None).draft.cells
    assert (cells[20, 5], cells[20, 20]) == (0, 1)


@pytest.mark.parametrize(("colour", "is_kept"), [("#3078d8", False), ("#d03030", True)])
def test_sky_between_leaves_is_not_the_subject(colour, is_kept):
    picture, chance = Image.new("RGB", (400, 400), "#3078d8"), np.zeros((20, 20), np.float32)
    ImageDraw.Draw(picture).rectangle((80, 80, 320, 320), "#604020")
    ImageDraw.Draw(picture).rectangle((165, 150, 235, 250), colour)
    chance[4:16, 4:16] = 1
    alpha = subject_alpha(picture, chance)
    assert alpha.getpixel((110, 200)) and bool(alpha.getpixel((200, 200))) == is_kept
