import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from bookmaker.imaging.pixel_art.ruled import ruled_cells
from bookmaker.picture_files.load import load
from bookmaker.puzzle import Puzzle
from bookmaker.resources import SAMPLES
from tests.imaging.pictures import cells, converted, grid_of, pixels, saved

BOAT = grid_of("......../...#..../...##.../...###../...#..../########/.######.")


def exported(grid, pitch, *, line="#999", heavy=2, with_clues=False, colours=("white", "black")):
    """A solved puzzle as a program draws it on screen."""
    puzzle = Puzzle.from_grid(grid.tolist(), colors=colours[1:])
    left, top = (max(map(len, clues)) * with_clues for clues in (puzzle.rows, puzzle.columns))
    xs, ys = (9 + pitch * np.arange(count + 1) for count in (left + puzzle.width, top + puzzle.height))
    picture = Image.new("RGB", (xs[-1] + 14, ys[-1] + 10), "white")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(0.7 * pitch)
    for y, x in np.argwhere(grid) + np.array([top, left]):
        pen.rectangle((xs[x], ys[y], xs[x + 1], ys[y + 1]), colours[grid[y - top, x - left]])
    for number, x in enumerate(xs, -left):
        pen.line((x, ys[0], x, ys[-1]), *((line, 1) if number % 5 else ("black", heavy)))
    for number, y in enumerate(ys, -top):
        pen.line((xs[0], y, xs[-1], y), *((line, 1) if number % 5 else ("black", heavy)))
    for clues, is_row in ((puzzle.rows, True), (puzzle.columns, False)) * with_clues:
        for number, clue in enumerate(clues):
            for back, run in enumerate(clue[::-1], 1):
                x, y = (left - back, top + number) if is_row else (left + number, top - back)
                pen.text((xs[x] + pitch / 2, ys[y] + pitch / 2), str(run.length), "black", font, "mm")
    return picture


@settings(max_examples=40)
@given(
    seed=st.integers(0, 999),
    shape=st.tuples(st.integers(8, 35), st.integers(8, 35)),
    pitch=st.integers(12, 40),
    line=st.sampled_from(["black", "#999"]),
    heavy=st.integers(1, 3),
    with_clues=st.booleans(),
)
def test_an_exported_solution_is_taken_cell_for_cell(seed, shape, pitch, **look):
    grid = (np.random.default_rng(seed).random(shape) < 0.45).astype(np.uint8)
    assert np.array_equal(cells(exported(grid, pitch, **look), repair=False), grid)


def test_its_empty_lines_are_kept_even_in_a_jpeg():
    assert np.array_equal(cells(saved(exported(BOAT, 30), "JPEG", quality=85)), BOAT)


def test_its_colours_are_kept():
    grid = BOAT + (BOAT & (np.arange(len(BOAT)) > 4)[:, None])
    made = converted(exported(grid, 20, colours=("white", "#ff0000", "#000080")), colors=5)
    assert (made.colors, np.array(made.cells).tolist()) == (("#000080", "#ff0000"), np.choose(grid, [0, 2, 1]).tolist())


def test_a_drawing_on_squared_paper_is_no_grid():
    paper = exported(np.zeros((20, 20), np.uint8), 20).convert("RGBA")
    ImageDraw.Draw(paper).ellipse((60, 50, 330, 350), "black")
    assert ruled_cells(paper) is None


@pytest.mark.parametrize("scale", [6, 7, 12])
def test_the_stripes_of_pixel_art_are_not_taken_for_ruled_lines(scale):
    drawn = "/".join(["#############", "#.#.#.#.#.#.#"] * 6 + ["#############"])
    assert np.array_equal(cells(pixels(drawn, scale=scale), repair=False), grid_of(drawn))


def test_no_sample_picture_is_taken_for_a_grid():
    assert not [
        path for path in SAMPLES.glob("*/*.png") if ruled_cells(load(path.read_bytes(), 500).picture) is not None
    ]
