import subprocess
import sys

import numpy as np
import pytest

from bookmaker.imaging.arrays import connected_components, fill_holes
from bookmaker.imaging.options import STYLES
from bookmaker.resources import SAMPLES
from tests.imaging.pictures import CLEAR, canvas, cells, converted, duck, face, is_line_solvable


@pytest.mark.parametrize("style", [style for style in STYLES if style not in ("photo", "pixels")])
@pytest.mark.parametrize("picture", [duck, face])
def test_every_style_draws_ink_and_colour_art(style, picture):
    made = converted(picture(), size=15, style=style, starters=0)
    assert is_line_solvable(made) and 0.1 < np.mean(made.cells) < 0.9


def test_the_names_of_the_styles_load_no_heavy_library():
    script = "import sys, bookmaker.imaging.options; print({'scipy', 'skimage', 'numba'} & set(sys.modules))"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=SAMPLES.parent)
    assert run.stdout.strip() == "set()"


def test_tones_keeps_dark_parts_black_and_pale_ones_white():
    grid = cells(face(skin="#ffe0a0"), size=25, style="tones", starters=0)
    assert grid[2, 3:6].all() and not grid[15, 4:8].any()


def test_grooves_in_a_shade_of_the_same_hue_are_drawn():
    picture, pen = canvas(CLEAR)
    pen.ellipse((20, 60, 380, 340), "#f4900c")
    for x in (110, 190, 270):
        pen.rectangle((x, 130, x + 22, 270), "#d67503")
    row = cells(picture, size=35, starters=0)[13]
    assert np.count_nonzero(np.diff(row)) >= 6


def test_a_pen_drawing_has_its_narrow_parts_in_black_inside_a_whole_outline():
    picture, pen = canvas(size=(600, 600))
    pen.ellipse((20, 20, 580, 580), outline="black", width=4)
    for y in (280, 320):
        pen.line((22, y, 578, y), "black", 4)
    grid = cells(picture, size=30, starters=0)
    assert grid[14:16].all() and not grid[5:12, 8:22].any() and fill_holes(grid > 0).mean() > 0.75


def test_a_thin_stalk_in_two_shades_is_kept():
    picture, pen = canvas(CLEAR)
    pen.ellipse((60, 120, 340, 390), "#901020")
    pen.rectangle((196, 10, 199, 130), "#5a3010")
    pen.rectangle((200, 10, 203, 130), "#b08050")
    grid = cells(picture, size=25, starters=0)
    assert (grid[:5].sum(1) <= 2).all() and connected_components(grid).max() == 1
