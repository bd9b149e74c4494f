import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from bookmaker.colours import to_rgb
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.pixel_art.cells import find_pixels, pixel_rendering
from bookmaker.picture_files.load import load
from bookmaker.resources import SAMPLES
from tests.imaging.pictures import saved

INKS = np.uint8([to_rgb(ink) for ink in ("#ffffff", "#141414", "#d72323", "#facd28", "#285ac8", "#289646", "#8c5528")])


def sprite(seed, inks):
    cells = np.random.default_rng(seed).integers(0, inks + 1, (13, 17))
    cells[0, 0] = cells[-1, -1] = 1
    return cells


def enlarged(rgb, scale, resample=Image.Resampling.NEAREST):
    picture = Image.fromarray(rgb)
    return picture.resize((round(picture.width * scale), round(picture.height * scale)), resample)


def assert_taken(data, cells):
    rendering = pixel_rendering(find_pixels(load(data, 500).picture), PictureOptions(colors=8))
    assert len(rendering.colors) == cells.max()
    shown = np.array([to_rgb(ink) for ink in ("#ffffff", *rendering.colors)])[rendering.labels]
    assert np.abs(shown - INKS[cells]).max() < 30


@settings(max_examples=20)
@given(
    st.integers(0, 99),
    st.sampled_from([1, 6]),
    st.floats(10, 60),
    st.sampled_from(["JPEG", "WEBP"]),
    st.integers(60, 95),
)
def test_compressed_pixel_art_is_taken_cell_for_cell(seed, inks, scale, kind, quality):
    cells = sprite(seed, inks)
    assert_taken(saved(enlarged(INKS[np.pad(cells, 1)], scale), kind, quality=quality), cells)


def test_so_it_is_with_transparency_or_after_a_smooth_resize():
    cells = sprite(1, 6)
    rgba = np.dstack([INKS[np.pad(cells, 1)], np.uint8(np.pad(cells, 1) > 0) * 255])
    assert_taken(saved(enlarged(rgba, 14), "WEBP", quality=70), cells)
    large = np.asarray(enlarged(rgba[..., :3], 20))
    assert_taken(saved(enlarged(large, 0.83, Image.Resampling.LANCZOS), "JPEG", quality=80), cells)


@pytest.mark.parametrize("radius", [0, 8])
def test_a_drawing_on_a_grid_is_pixel_art_only_without_curves(radius):
    picture = Image.new("RGB", (400, 400), "white")
    for left, top, right, bottom in [(1, 1, 6, 4), (8, 2, 18, 7), (3, 9, 9, 18), (11, 10, 17, 15)]:
        box = (20 * left, 20 * top, 20 * right - 1, 20 * bottom - 1)
        ImageDraw.Draw(picture).rounded_rectangle(box, 2 * radius, fill="navy")
    assert (find_pixels(load(saved(picture, "JPEG", quality=70), 500).picture) is None) == bool(radius)


def test_no_sample_jpeg_is_taken_for_pixel_art():
    paths = sorted(SAMPLES.rglob("*.jpg"))
    assert paths and not [path.name for path in paths if find_pixels(load(path.read_bytes(), 500).picture) is not None]
