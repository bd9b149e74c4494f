import numpy as np
import pytest

from bookmaker.imaging.convert import convert
from bookmaker.imaging.options import PictureOptions
from tests.imaging.pictures import NO_MODELS, Page, canvas, cells, converted, sample


class Paper:
    """So many millimetres across, clues apart."""

    def __init__(self, width):
        self.width = width

    def cell(self, puzzle):
        return self.width / max(puzzle.width, puzzle.height)


def test_auto_gives_an_intricate_picture_more_cells():
    plain, intricate = (max(cells(sample(name)).shape) for name in ("silhouettes/heart.png", "colour/butterfly.png"))
    assert plain <= 25 and intricate >= 35 and plain % 5 == intricate % 5 == 0


def test_auto_gives_a_long_thin_subject_enough_cells_across():
    picture, pen = canvas(size=(600, 200))
    pen.ellipse((0, 0, 480, 199), "black")
    pen.polygon([(430, 100), (599, 10), (599, 190)], "black")
    assert len(cells(picture)) >= 10


def test_auto_keeps_an_easy_puzzle_small():
    assert max(cells(sample("silhouettes/cat.png"), difficulty="easy").shape) <= 20


@pytest.mark.parametrize(("width", "expected"), [(4.2 * 28.5, 28), (4.2 * 26.5, 25)])
def test_auto_keeps_its_cells_decent_and_prefers_a_round_size(width, expected):
    made = convert(sample("colour/butterfly.png"), PictureOptions(starters=0), Paper(width), NO_MODELS)
    assert max(np.shape(made.cells)) == expected


def test_auto_fits_the_page_and_says_when_the_picture_suffers():
    made = convert(sample("colour/butterfly.png"), PictureOptions(), Page(14), NO_MODELS)
    assert max(np.shape(made.cells)) == 14 and made.notices[0].code == "loses-detail-on-this-page"


def test_a_size_that_is_too_small_is_kept_and_a_better_one_is_named():
    made = converted(sample("colour/butterfly.png"), size=12)
    assert max(np.shape(made.cells)) == 12
    better = made.notices[0].remedies[0]["size"]
    assert not converted(sample("colour/butterfly.png"), size=better).notices


def test_no_size_is_advised_that_would_print_small():
    (notice,) = convert(sample("colour/butterfly.png"), PictureOptions(size=12), Paper(55), NO_MODELS).notices
    assert notice.code == "loses-detail-on-this-page" and not notice.remedies


def test_a_faithful_grid_too_small_to_name_gets_a_notice_and_a_plain_shape_does_not():
    assert [notice.code for notice in converted(sample("silhouettes/dolphin.png"), size=15, starters=0).notices] == [
        "too-small"
    ]
    assert not converted(sample("silhouettes/heart.png"), size=10).notices


def test_a_grid_that_is_all_filled_gets_a_notice():
    assert [notice.code for notice in converted(canvas("black")[0], size=10).notices] == ["all-filled"]
