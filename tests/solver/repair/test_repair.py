import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from bookmaker.puzzle import as_grid
from bookmaker.solver.repair.changes import puzzle_of, repair_at_prices
from bookmaker.solver.repair.fair import Means, make_fair
from bookmaker.solver.repair.prices import shape_prices
from bookmaker.solver.verdict import judge
from tests.imaging.pictures import grid_of


def repair(grid, colours, logic="line"):
    fair = make_fair(grid, colours, Means.as_asked(np.size(grid), logic, starters=None, repair=True))
    return fair and fair.grid


def logic_of(cells, colours=1):
    return judge(puzzle_of(np.array(cells, np.uint8), colours)).logic


def test_a_fair_grid_is_left_alone():
    grid = as_grid(grid_of("###/#.#/#.."))
    assert repair(grid, 1) == grid


def test_two_cells_that_could_swap_need_one_change():
    grid = grid_of("#./.#")
    mended = repair(as_grid(grid), 1)
    assert logic_of(mended) == "line" and (mended != grid).sum() == 1


def test_a_unique_grid_is_changed_only_if_the_logic_asks():
    grid = as_grid(grid_of("...#/..##/##../.##."))
    assert logic_of(grid) not in ("line", None)
    assert repair(grid, 1, logic="search") == grid
    assert logic_of(repair(grid, 1)) == "line"


def test_a_grid_that_needs_too_many_changes_is_given_up():
    scatter = np.random.default_rng(0).random((30, 30)) < 0.15
    assert repair(as_grid(scatter), 1) is None


@given(st.integers(1, 3), st.data())
def test_a_repaired_grid_is_line_solvable_and_little_changed(colours, data):
    shapes = array_shapes(min_dims=2, max_dims=2, max_side=9)
    grid = data.draw(arrays(np.uint8, shapes, elements=st.integers(0, colours), fill=st.nothing()))
    mended = repair(as_grid(grid), colours)
    if mended is None:
        assert logic_of(grid, colours) != "line"
    else:
        assert logic_of(mended, colours) == "line" and (mended != grid).sum() <= max(4, round(grid.size / 10))


def test_the_cheapest_change_is_taken():
    prices = np.full((2, 2, 2), 5.0)
    prices[1, 0, 1] = 1
    mended = repair_at_prices(grid_of("#./.#"), prices, most=1)
    assert (mended.cells.tolist(), mended.price) == ([[1, 0], [1, 1]], 1)


def test_mirrors_change_together():
    grid = grid_of("#....#/.#..#./......")
    mirrors = np.arange(grid.size).reshape(grid.shape)[:, ::-1].ravel()
    mended = repair_at_prices(grid, 1 + shape_prices(grid, 1), most=6, mirrors=mirrors).cells
    assert logic_of(mended) == "line" and np.array_equal(mended, mended[:, ::-1])


def test_specks_and_cut_lines_cost_more_than_a_filled_corner():
    prices = shape_prices(grid_of("......./.###.../.#...../.#...../.#...../......."), 1)
    corner, speck, cut, end = prices[2, 2, 1], prices[3, 5, 1], prices[3, 1, 0], prices[4, 1, 0]
    assert max(corner, end) < min(cut, speck)
