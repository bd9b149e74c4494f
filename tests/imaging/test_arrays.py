import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy.ndimage import distance_transform_edt
from skimage.measure import label

from bookmaker.imaging.arrays import distance_to, pieces_of, with_holes_filled
from tests.imaging.pictures import grid_of

LABELS = arrays(
    np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=14), elements=st.integers(0, 2), fill=st.nothing()
)


@given(LABELS, st.booleans())
def test_pieces_are_those_that_scikit_image_finds(labels, diagonal):
    assert np.array_equal(pieces_of(labels, diagonal=diagonal), label(labels, connectivity=1 + diagonal))


@given(st.lists(st.tuples(st.integers(0, 29), st.integers(0, 39)), min_size=1, max_size=5))
def test_distances_are_near_the_exact_ones(points):
    mask = np.zeros((30, 40), bool)
    mask[tuple(np.transpose(points))] = True
    assert np.allclose(distance_to(mask), distance_transform_edt(~mask), rtol=0.045)


def test_a_diagonal_wall_encloses_a_hole():
    assert np.array_equal(with_holes_filled(grid_of("..#./.#.#/..#.") > 0), grid_of("..#./.###/..#.") > 0)
