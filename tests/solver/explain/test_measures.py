"""What a picture is like to solve."""

import numpy as np
import pytest

from bookmaker.puzzle import Puzzle
from bookmaker.solver.explain.measures import copied, is_copying, is_mirrored
from tests.solver.plain import blank, narrow, palette, random_puzzle


@pytest.mark.parametrize("seed", range(60))
def test_copied_cells_are_those_that_every_placement_of_a_clue_agrees_on(seed):
    grid = np.array(random_puzzle(seed, 3 + seed % 5, 4 + seed % 6, 1 + seed % 3, 0.5 + seed % 4 / 6).answer)
    puzzle = Puzzle.from_grid(grid[grid.any(axis=1)][:, grid.any(axis=0)], colors=palette(3))
    rows = np.array(list(map(narrow, puzzle.rows, blank(puzzle))))
    columns = np.array(list(map(narrow, puzzle.columns, zip(*blank(puzzle), strict=True)))).T
    assert copied(grid) == ((np.bitwise_count(rows) == 1) | (np.bitwise_count(columns) == 1)).mean()


def test_a_painted_background_is_copying_and_paper_is_not():
    ring = np.abs(np.hypot(*np.ogrid[-9:10, -9:10]) - 8) < 1.5
    assert is_copying(ring + 1) and not is_copying(ring)


def test_a_small_picture_is_never_called_copying():
    assert copied(np.ones((14, 30))) == 1 and not is_copying(np.ones((14, 30)))


@pytest.mark.parametrize(("strays", "expected"), [(0, True), (2, True), (3, False)])
def test_a_few_stray_cells_do_not_hide_a_mirror_image(strays, expected):
    grid = np.pad(np.ones((10, 4), int), ((0, 0), (1, 1)))
    grid[:strays, 0] = 1
    assert is_mirrored(grid) is expected
