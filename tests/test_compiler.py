"""The short compiler must give what numba's own does."""

import numba
import numpy as np
import pytest

from bookmaker import jit

pytestmark = pytest.mark.skipif(not jit._HAS_SHORT_COMPILER, reason="this numba uses its own compiler")


def cells(block, found):
    for place in range(-2, 2):
        found[place, 0] = block[place, -1, np.uint8(1)]
        found[place, -1] = block[1, place, place] * 0.5


def views(block, found):
    plane, row = block[-1], block[1, 2]
    row[-1] = plane[1, 0] + len(plane) + plane.shape[1]
    found[0, 0], found[0, 1], found[1, 0], found[1, 1] = row.size, plane.size, plane.strides[0], plane[1:, 2][1]
    found[2, 0] = block[0].T[3, 1]


def loops(block, found):
    for start, stop, step in ((0, 5, 1), (5, 0, -2), (3, 3, 1), (4, 1, 1), (1, 4, -1), (-3, 8, 5)):
        for number in range(start, stop, step):
            found[0, 0] = found[0, 0] * 3 + number
    for count, number in enumerate(range(len(block), 0, -1)):
        found[1, 0] += count * number


def builtins(block, found):
    small, half = block[1, 2, 3], np.float32(-2.5)
    found[0, 0], found[0, 1] = min(small, -1), max(small, half)
    found[1, 0], found[1, 1] = int(half), int(small > 2)
    found[2, 0], found[2, 1] = max(1.5, np.nan), min(np.nan, 1.5)
    found[3, 0], found[3, 1] = max(1, 7, small), half**2 + small // -4


@pytest.mark.parametrize("function", [cells, views, loops, builtins])
@pytest.mark.parametrize("kind", [np.uint8, np.float32])
def test_it_gives_what_numba_does(function, kind):
    results = []
    for options in (jit._KERNEL_OPTIONS, {}):
        block, found = np.arange(24, dtype=kind).reshape(2, 3, 4), np.zeros((4, 2))
        numba.njit(**options)(function)(block, found)
        results.append((block, found))
    np.testing.assert_equal(*results)
    assert results[0][1].any()


@jit.inner
def doubled(number):
    return number + number


@jit.inner
def quadrupled(number):
    return doubled(doubled(number))


def test_a_part_serves_several_types_callers_and_kernels():
    first = numba.njit(**jit._KERNEL_OPTIONS)(lambda number: doubled(1) + quadrupled(number))
    second = numba.njit(**jit._KERNEL_OPTIONS)(lambda number: quadrupled(number) + doubled(number))
    assert (first(3), first(0.25), second(3)) == (14, 3.0, 18)
