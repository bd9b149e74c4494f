import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage.color import rgb2lab

from bookmaker.colours import from_rgb
from bookmaker.imaging.lab import codes_of, lab_of

LEVEL = st.integers(0, 51).map(lambda step: 5 * step)


@given(LEVEL, LEVEL, LEVEL)
def test_a_colour_comes_back_as_it_went(red, green, blue):
    assert codes_of(lab_of(np.array([[red, green, blue]], np.uint8))) == (from_rgb(red, green, blue),)


@given(LEVEL, LEVEL, LEVEL)
def test_lightness_and_hue_are_those_of_cie_lab(red, green, blue):
    rgb = np.array([[red, green, blue]], np.uint8)
    (ours,), (theirs,) = lab_of(rgb), rgb2lab(rgb)
    chroma = np.hypot(*theirs[1:]) + 1e-9
    assert ours == pytest.approx([theirs[0], *theirs[1:] * 60 * np.log1p(chroma / 60) / chroma], abs=0.1)
