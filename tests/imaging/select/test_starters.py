import numpy as np
import pytest

from bookmaker import puzzle_from_image
from bookmaker.errors import BookmakerError
from tests.imaging.pictures import converted, duck, is_line_solvable, pixels, sample, sash


@pytest.mark.parametrize(
    "settings", [{}, {"starters": 0}, {"size": None}, {"style": "lines"}, {"repair": False}, {"difficulty": "easy"}]
)
def test_starters_spare_a_diagonal_from_being_a_negative(settings):
    made = converted(sash(), **{"size": 25} | settings)
    assert is_line_solvable(made) and np.mean(made.cells) < 0.3 and not made.notices and not made.changed
    assert 0 < len(made.starters) <= 0.03 * np.size(made.cells)


def test_a_fair_picture_gets_no_starters_unless_some_are_asked_for():
    plain, eased = (converted(duck(), size=20, starters=least) for least in (0, 7))
    assert plain.starters == () and len(eased.starters) == 7 and eased.cells == plain.cells
    assert all(eased.cells[row][column] == value for row, column, value in eased.starters)


@pytest.mark.parametrize("name", ["sash", "colour/guitar.svg"])
def test_where_starters_are_forbidden_a_picture_is_still_no_negative(name):
    try:
        made = converted(sash() if name == "sash" else sample(name), size=25, last_resorts=())
    except BookmakerError as error:
        assert "'starters: true'" in str(error)
    else:
        assert is_line_solvable(made) and not made.starters and np.mean(made.cells) < 0.5


def test_a_negative_that_is_allowed_has_a_notice_unless_it_was_asked_for():
    made = converted(sash(), size=25, last_resorts=("negative",))
    assert is_line_solvable(made) and all(made.cells[0])
    assert [(each.code, each.remedies[0]) for each in made.notices] == [("negative", {"starters": True})]
    assert not converted(sash(), size=25, invert=True).notices


@pytest.mark.parametrize("picture", [sash(), pixels("#.../.#../..#./...#")])
def test_outside_a_book_there_are_no_starters_unless_asked(picture, tmp_path):
    picture.save(path := tmp_path / "a.png")
    assert not puzzle_from_image(path).starters and puzzle_from_image(path, starters=True).starters
