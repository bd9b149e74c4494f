import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.ndimage import distance_transform_edt, maximum_filter
from skimage.measure import label

from bookmaker.imaging.arrays import connected_components, dilate, distance_to, fill_holes, local_max
from tests.imaging.pictures import grid_of


@given(st.lists(st.tuples(st.integers(0, 29), st.integers(0, 39)), min_size=1, max_size=5), st.floats(1, 6))
def test_dilation_takes_in_all_that_is_within_reach(points, reach):
    mask = np.zeros((30, 40), bool)
    mask[tuple(np.transpose(points))] = True
    reach = round(reach, 1) + 0.01  # clear of any pixel's exact distance
    assert np.array_equal(dilate(mask, reach), distance_transform_edt(~mask) <= reach)


def test_an_empty_mask_is_far_from_everywhere():
    assert distance_to(np.zeros((5, 5), bool)).min() > 10


def test_a_diagonal_wall_encloses_a_hole():
    assert np.array_equal(fill_holes(grid_of("..#./.#.#/..#.") > 0), grid_of("..#./.###/..#.") > 0)


@pytest.mark.parametrize("seed", range(40))
def test_the_compiled_loops_agree_with_their_plain_twins(seed):
    random = np.random.default_rng(seed)
    shape = random.integers(1, 40, 2)
    labels = (random.integers(1, 4, shape) * (random.random(shape) < random.choice([0.01, 0.3, 0.6, 1]))).astype("u1")
    labels.flat[random.integers(labels.size)] = 1
    exact, far = distance_transform_edt(labels == 0).astype(np.float32), random.uniform(0, 8)
    assert np.array_equal(distance_to(labels > 0), exact)
    assert np.array_equal(distance_to(labels > 0, far).clip(0, far), exact.clip(0, far))
    for diagonal in (False, True):
        for each in (labels, labels.T > 0):
            assert np.array_equal(connected_components(each, diagonal=diagonal), label(each, connectivity=1 + diagonal))
    for size in (3, 5, 9):
        assert np.array_equal(local_max(labels, size), maximum_filter(labels, size))
