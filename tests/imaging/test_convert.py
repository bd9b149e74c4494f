from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bookmaker.errors import BookmakerError
from bookmaker.imaging.arrays import connected_components
from bookmaker.picture_files.suffixes import PICTURE_SUFFIXES
from bookmaker.puzzle import Puzzle
from bookmaker.resources import SAMPLES
from bookmaker.solver.explain.grade import grade
from bookmaker.solver.verdict import judge
from tests.imaging.pictures import (
    CLEAR,
    agreement,
    canvas,
    cells,
    converted,
    duck,
    face,
    is_line_solvable,
    sample,
)

NAMES = sorted(path.relative_to(SAMPLES).as_posix() for path in SAMPLES.glob("*/*") if path.suffix in PICTURE_SUFFIXES)
DRAWINGS = [name for name in NAMES if not name.startswith("photos/")]


def test_every_sample_has_its_credit():
    lines = (SAMPLES / "credits.tsv").read_text(encoding="utf-8").splitlines()[1:]
    assert [line.split("\t")[0] for line in lines] == NAMES


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_sample_drawing_makes_a_fair_and_like_puzzle(name):
    made = converted(sample(name), size=25, colors=5 if name.startswith("colour/") else 1)
    grid = np.array(made.cells)
    assert is_line_solvable(made) and max(grid.shape) == 25
    assert len(made.changed) <= 0.01 * grid.size and made.likeness > 0.75 and not made.notices
    assert all(edge.any() for edge in (grid[0], grid[-1], grid[:, 0], grid[:, -1]))


@pytest.mark.parametrize("colours", [1, 4])
def test_small_eyes_survive_and_a_symmetric_picture_stays_symmetric(colours):
    grid = cells(face(eye=6), size=20, colors=colours)
    assert np.array_equal(grid, grid[:, ::-1])
    around_one_eye = grid[7:12, 4:9]
    assert 1 <= (around_one_eye != around_one_eye[-1, -1]).sum() <= 2


def test_thin_legs_stay_joined_to_the_body():
    picture, pen = canvas()
    pen.ellipse((20, 20, 380, 220), "black")
    for x in (110, 170, 290):
        pen.line((x, 150, x, 380), "black", 6)
    grid = cells(picture, size=15)
    assert connected_components(grid).max() == 1 and grid[-1].sum() == 3


@pytest.mark.parametrize("size", [12, 15, 20])
def test_a_ball_on_a_thread_stays_joined_and_a_loose_one_stays_loose(size):
    picture, pen = canvas()
    pen.rectangle((20, 20, 380, 200), "black")
    pen.line((100, 200, 100, 250), "black", 5)
    pen.ellipse((50, 226, 150, 326), "black")
    pen.ellipse((270, 240, 340, 310), "black")
    assert connected_components(cells(picture, size=size)).max() == 2


def test_a_hairline_drawing_keeps_its_lines_whole():
    picture, pen = canvas(size=(1000, 800))
    pen.rectangle((50, 50, 950, 750), outline="black", width=2)
    pen.line((380, 50, 380, 750), "black", 2)
    grid = cells(picture, size=20)
    assert grid[[0, -1]].all() and (grid[1:-1].sum(1) == 3).all()


def test_a_pale_body_is_outlined_rather_than_lost():
    grid = cells(face(skin="#fff8f0"), size=25)
    assert grid[-1].any() and not grid[15, 5:8].any()


def test_without_repair_nothing_is_changed():
    made = converted(sample("drawings/bird.png"), size=30, repair=False)
    assert made.changed == ()


@pytest.mark.parametrize(("width", "height"), [(30, 15), (12, 25)])
def test_a_width_and_height_are_exact_and_the_picture_is_not_stretched(width, height):
    picture, pen = canvas()
    pen.ellipse((50, 50, 350, 350), "black")
    grid = cells(picture, size=(width, height))
    assert grid.shape == (height, width)
    assert grid.any(0).sum() == grid.any(1).sum() == min(width, height)


def test_a_size_past_the_limit_is_refused():
    with pytest.raises(BookmakerError, match="250"):
        converted(duck(), size=251)


def test_lines_longer_than_a_machine_word_work():
    made = converted(duck(), size=70)
    assert len(made.cells[0]) == 70 and is_line_solvable(made)


def test_difficulty_moves_the_score_and_leaves_the_picture():
    scores = {"easy": [], "expert": []}
    for name in [name for name in DRAWINGS if name.startswith("silhouettes/")][:8]:
        plain = converted(sample(name), size=20)
        for level, found in scores.items():
            made = converted(sample(name), size=20, difficulty=level)
            assert is_line_solvable(made) and made.likeness > plain.likeness - 0.05 and len(made.changed) <= 4
            puzzle = Puzzle.from_grid(made.cells)
            found.append(grade(puzzle, judge(puzzle)).score)
    assert np.mean(scores["expert"]) > np.mean(scores["easy"]) + 0.3


def test_a_higher_threshold_fills_more():
    fading = Image.radial_gradient("L").point(lambda level: min(255, level * 3 // 2))
    picture = canvas(size=(700, 300))[0]
    picture.paste(fading, (20, 20))
    picture.paste("black", (300, 20, 680, 280))
    low, middle, high = (cells(picture, size=(30, 12), threshold=level).sum() for level in (25, 50, 85))
    assert low < middle < high


def test_brightness_and_contrast_change_the_colours():
    def skin(**settings):
        return sum(bytes.fromhex(converted(face(), size=15, colors=3, **settings).colors[-1][1:]))

    assert skin(brightness=-40) < skin() < skin(brightness=40)
    assert skin(contrast=-50) != skin()


def test_invert_gives_a_white_subject_in_a_black_frame():
    grid = cells(duck(), size=22, invert=True)
    assert grid[[0, -1]].all() and grid[:, [0, -1]].all() and grid.shape[1] == 22
    assert agreement(1 - grid[1:-1, 1:-1], cells(duck(), size=20)) > 0.93


def test_crop_chooses_the_subject():
    picture, pen = canvas(size=(800, 340))
    picture.paste(duck())
    pen.rectangle((500, 50, 750, 300), "black")
    assert converted(picture, size=20, crop=(0, 0, 50, 0)) == converted(duck(), size=20)
    with pytest.raises(BookmakerError, match="'crop' leaves nothing"):
        converted(picture, crop=(60, 0, 40, 0))


@pytest.mark.parametrize("name", ["drawings/pig.png", "colour/monkey.png"])
def test_a_silhouette_is_darker_than_an_outline(name):
    silhouette, outline = (cells(sample(name), size=20, style=style).mean() for style in ("silhouette", "outline"))
    assert silhouette > outline + 0.12


def test_the_photo_style_keeps_the_background():
    whole, cut_out = (
        cells(sample("photos/sunflower.jpg"), size=20, colors=4, style=style) for style in ("photo", "auto")
    )
    corners = ([0, -1], [0, -1])
    assert whole[corners].all() and not cut_out[corners].any()
    assert (whole > 0).mean() > 0.8, "Only its lightest parts are left as paper"


def test_threads_give_the_same_grids():
    pictures = [sample(name) for name in DRAWINGS[::8]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(converted, pictures)) == list(map(converted, pictures))


SHAPES = st.lists(
    st.tuples(
        st.sampled_from(["ellipse", "rectangle", "line"]),
        st.tuples(*[st.integers(0, 120)] * 4),
        st.sampled_from(["black", "white", "red", "#fe9", "#38c"]),
    ),
    min_size=1,
    max_size=4,
)
OPTIONS = st.fixed_dictionaries(
    {"size": st.one_of(st.none(), st.integers(1, 22), st.tuples(st.integers(1, 15), st.integers(1, 15)))},
    optional={
        "colors": st.integers(1, 5),
        "starters": st.sampled_from([0, 3]),
        "invert": st.booleans(),
        "threshold": st.sampled_from([0, 30, 100]),
        "contrast": st.sampled_from([-100, 100]),
        "difficulty": st.sampled_from(["easy", "hard"]),
        "style": st.sampled_from(["silhouette", "lines", "tones", "outline", "photo"]),
    },
)


@settings(max_examples=60)
@given(SHAPES, st.sampled_from([CLEAR, "white", "black"]), st.sampled_from([(130, 130), (200, 3), (2, 90)]), OPTIONS)
def test_any_picture_and_settings_give_a_fair_puzzle_or_a_message(shapes, background, area, options):
    picture, pen = canvas(background, area)
    for shape, (x, y, width, height), colour in shapes:
        getattr(pen, shape)((x // 2, y // 2, x // 2 + width, y // 2 + height), colour)
    try:
        made = converted(picture, **options)
    except BookmakerError as error:
        assert str(error).endswith(".")
        return
    width, height = len(made.cells[0]), len(made.cells)
    assert is_line_solvable(made) and options["size"] in (None, max(width, height), (width, height))
