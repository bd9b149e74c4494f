import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from bookmaker.errors import BookmakerError
from bookmaker.solver.verdict import judge
from tests.imaging.pictures import CLEAR, cells, converted, duck, grid_of, is_line_solvable, pixels, saved

BOAT = "...#..../...##.../...###../...#..../########/.######."
FLOWER = ".###./#3#3#/.###./..2../2.2.2/.222."
PETALS = (CLEAR, "#d01030", "#108020", "#ffd000")


@settings(max_examples=30)
@given(st.one_of(st.just(1), st.floats(8, 150)))
def test_pixel_art_is_taken_cell_for_cell_at_any_scale(scale):
    assert np.array_equal(cells(pixels(BOAT, scale=scale)), grid_of(BOAT))


def test_margins_and_jpeg_do_not_hide_enlarged_pixel_art():
    picture = ImageOps.expand(pixels(BOAT, scale=21).convert("RGB"), (13, 50, 31, 7), "white")
    assert np.array_equal(cells(saved(picture, "JPEG", quality=90)), grid_of(BOAT))


@pytest.mark.parametrize("scale", [1, 20])
def test_its_own_colours_are_kept_exactly(scale):
    made = converted(pixels(FLOWER, PETALS, scale), colors=3)
    assert (made.colors, np.array(made.cells).tolist()) == (PETALS[1:], grid_of(FLOWER).tolist())


def test_too_many_colours_are_reduced():
    made = converted(pixels(FLOWER, PETALS), colors=2)
    assert len(made.colors) == 2 and is_line_solvable(made)


def test_one_colour_prints_black():
    assert converted(pixels(BOAT, (CLEAR, "orange"))).colors == ("#000000",)


def test_a_one_pixel_diagonal_that_may_be_changed_has_its_changes_counted():
    drawn = "#.../.#../..#./...#"
    made = converted(pixels(drawn), last_resorts=("changes",))
    assert is_line_solvable(made)
    assert list(map(list, made.changed)) == np.argwhere(made.cells != grid_of(drawn)).tolist() != []


def test_a_narrow_picture_whose_first_column_alternates_keeps_all_thirteen():
    drawn = "/".join(["#.#", ".##"] * 12 + ["#.#"])
    assert np.array_equal(cells(pixels(drawn)), grid_of(drawn))


def test_ink_in_only_the_last_row_and_column_is_kept():
    drawn = "...#/...#/####"
    assert np.array_equal(cells(pixels(drawn)), grid_of(drawn))


def test_its_own_size_keeps_it_and_another_redraws_it():
    assert np.array_equal(cells(pixels(BOAT), size=8), grid_of(BOAT))
    assert cells(pixels(BOAT), size=16).shape == (12, 16)


def test_a_small_smooth_icon_is_redrawn_unless_the_style_insists():
    icon = duck().resize((56, 48), Image.Resampling.LANCZOS)
    assert max(cells(icon).shape) < 48
    assert cells(icon, style="pixels").shape == (48, 56)


def test_insisting_on_a_large_smooth_picture_is_refused():
    with pytest.raises(BookmakerError, match="no grid of squares"):
        converted(duck(), style="pixels")


@pytest.mark.parametrize("at_least", [None, 0, 6])
def test_starters_keep_the_picture_untouched(at_least):
    drawn = "#.../.#../..#./...#"
    made = converted(pixels(drawn), starters=at_least)
    assert np.array_equal(made.cells, grid_of(drawn)) and not made.changed
    assert (at_least or 1) <= len(made.starters) <= (at_least or 3)
    assert judge(made.puzzle(), logic="line").verdict == "unique"


def test_a_fair_picture_takes_no_starters():
    assert converted(pixels(BOAT), starters=0).starters == ()


def test_denied_starters_it_is_left_unfair_rather_than_changed():
    drawn = "#.../.#../..#./...#"
    made = converted(pixels(drawn), last_resorts=())
    assert np.array_equal(made.cells, grid_of(drawn)) and not made.starters
