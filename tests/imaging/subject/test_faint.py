import numpy as np
import pytest
from PIL import Image

from bookmaker.errors import BookmakerError
from tests.imaging.pictures import agreement, canvas, cells, duck, saved


def house(ink):
    picture, pen = canvas()
    pen.line([(60, 180), (170, 30), (340, 180), (60, 180), (60, 370), (340, 370), (340, 180)], ink, 7)
    return picture


def scanned(picture):
    grey = np.asarray(picture.convert("L"))
    grain = np.random.default_rng(1).normal(0, 2, grey.shape)
    return Image.fromarray((grey * np.linspace(0.97, 0.8, picture.width) + grain).clip(0, 255).astype(np.uint8))


@pytest.mark.parametrize("ink", ["#d8d8d8", "#e8e8e8", "#f4f4f4"])
@pytest.mark.parametrize("drawing", [duck, house])
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_pale_drawing_converts_like_a_black_one(drawing, ink, kind):
    pale = saved(drawing(ink).convert("RGB"), kind)
    assert agreement(cells(pale, size=20), cells(drawing("black"), size=20)) > 0.9


def test_so_does_light_pencil_on_unevenly_lit_paper():
    assert agreement(cells(scanned(house("#d8d8d8")), size=20), cells(house("black"), size=20)) > 0.9


def test_the_grain_of_bare_paper_is_no_picture():
    with pytest.raises(BookmakerError, match="blank"):
        cells(saved(scanned(canvas()[0]), "JPEG"))
