import numpy as np
import pytest

from bookmaker.imaging.mosaic import mosaic
from bookmaker.imaging.options import PictureOptions
from bookmaker.puzzle import Puzzle
from bookmaker.solver.verdict import judge
from tests.imaging.pictures import NO_MODELS, agreement, cells, duck, face, grid_of, pixels, sash, saved


def joined(picture, across, down, side, **settings):
    return np.array(mosaic(saved(picture), PictureOptions(**settings), across, down, side, NO_MODELS).cells)


def trimmed(grid):
    return grid[grid.any(1)][:, grid.any(0)]


def test_most_tiles_have_work_and_they_join_into_the_picture():
    grid = joined(duck(), 5, 5, 10)
    filled = grid.reshape(5, 10, 5, 10).mean((1, 3))
    assert np.count_nonzero((filled > 0) & (filled < 1)) >= 17
    assert agreement(trimmed(grid), cells(duck(), size=50)) > 0.95


def test_the_grid_has_exactly_its_size_and_its_colours():
    grid = joined(face(), 3, 4, 8, colors=4)
    assert grid.shape == (32, 24) and grid.max() >= 3


def test_an_unfair_whole_is_never_a_negative():
    assert joined(sash(), 3, 3, 8).mean() < 0.3


def test_pixel_art_is_enlarged_by_a_whole_number():
    sprite = "..##./.####/##.##/#####/.#.#."
    assert np.array_equal(trimmed(joined(pixels(sprite), 2, 2, 8)), np.kron(grid_of(sprite), np.ones((3, 3))))


@pytest.mark.parametrize("settings", [{}, {"repair": False}, {"starters": 2}])
def test_every_tile_is_fair_on_its_own(settings):
    made = mosaic(saved(sash()), PictureOptions(**settings), 3, 3, 8, NO_MODELS)
    for top, left in np.ndindex(3, 3):
        tile = np.array(made.cells)[8 * top :, 8 * left :][:8, :8]
        own = [(y % 8, x % 8, value) for y, x, value in made.starters if (y // 8, x // 8) == (top, left)]
        assert judge(Puzzle.from_grid(tile.tolist(), starters=own), logic="line").verdict == "unique"
