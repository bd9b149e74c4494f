"""The one step that makes a grid fair."""

from dataclasses import replace

import numpy as np
import pytest

from bookmaker.solver.repair.changes import puzzle_of
from bookmaker.solver.repair.fair import Means, make_fair
from bookmaker.solver.verdict import judge

DIAGONAL = ((1, 0), (0, 1))  # Its mirror image has the same clues.


def test_with_no_means_only_a_fair_grid_passes():
    assert make_fair(((1, 1), (0, 1)), 1, Means()).grid == ((1, 1), (0, 1))
    assert make_fair(DIAGONAL, 1, Means()) is None


def test_free_starters_leave_the_picture_alone():
    fair = make_fair(DIAGONAL, 1, Means(most_changes=4, most_starters=4))
    assert (fair.grid, fair.changed, len(fair.starters)) == (DIAGONAL, (), 1)


def test_a_change_beats_dearer_starters():
    fair = make_fair(DIAGONAL, 1, Means(most_changes=4, most_starters=4, starter_prices=(50, 1)))
    assert (len(fair.changed), fair.starters) == (1, ())


@pytest.mark.parametrize("seed", range(20))
def test_whatever_comes_back_is_fair_and_within_the_means(seed):
    random = np.random.default_rng(seed)
    colours, (changes, starters, least) = int(random.integers(1, 4)), random.integers(0, 2, 3) * (30, 30, 3)
    cells = (random.integers(1, colours + 1, (9, 9)) * (random.random((9, 9)) < 0.45)).astype(np.uint8)
    fair = make_fair(cells, colours, Means("line", changes, starters, least))
    if fair is None:
        assert not starters
        assert judge(puzzle_of(cells, colours), logic="line").verdict != "unique"
        return
    assert judge(replace(puzzle_of(fair.cells, colours), starters=fair.starters), logic="line").solution == fair.grid
    assert len(fair.changed) == (fair.cells != cells).sum() <= changes
    assert least <= len(fair.starters) <= max(starters, least)
