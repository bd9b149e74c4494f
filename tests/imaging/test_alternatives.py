import json
from itertools import combinations

import numpy as np
import pytest

from bookmaker.imaging.alternatives import alternatives, laid_over
from bookmaker.imaging.convert import convert
from bookmaker.imaging.options import PictureOptions
from tests.imaging.pictures import NO_MODELS, Page, agreement, canvas, duck, face, is_line_solvable, sash, saved


@pytest.mark.parametrize(("picture", "options"), [(duck, {"repair": False}), (face, {"colors": 4})])
def test_each_is_fair_fits_the_page_and_is_made_again_by_its_settings(picture, options):
    data, options, page = saved(picture()), PictureOptions(size=20, **options), Page(22)
    found = alternatives(data, options, page, NO_MODELS, most=3)
    assert 2 <= len(found) <= 3
    for settings, made in found:
        assert is_line_solvable(made) and page.cell(made.puzzle())
        assert convert(data, laid_over(options, json.loads(json.dumps(settings))), page, NO_MODELS) == made


def test_they_differ_from_each_other_and_from_the_present_grid():
    data, options = saved(duck()), PictureOptions(size=20, starters=0)
    found = alternatives(data, options, None, NO_MODELS)
    assert {"style", "size", "crop"} <= {key for settings, _ in found for key in settings}
    grids = [
        np.array(made.cells) for made in (convert(data, options, None, NO_MODELS), *(each.conversion for each in found))
    ]
    assert all(
        max(one.shape) != max(other.shape) or agreement(one, other) < 0.9 for one, other in combinations(grids, 2)
    )


def test_starters_come_first_for_a_picture_that_was_denied_them():
    options = PictureOptions(size=25, last_resorts=())
    assert alternatives(saved(sash()), options, None, NO_MODELS, most=1)[0].settings == {"starters": True}


def test_a_blank_picture_has_none():
    assert alternatives(saved(canvas()[0]), PictureOptions(), None, NO_MODELS) == []
