import pytest

from bookmaker.errors import BookmakerError
from bookmaker.formats.typed import puzzle_from_clues
from tests.formats.examples import STEPS, task


def problems(rows, columns, palette=None):
    with pytest.raises(BookmakerError) as caught:
        puzzle_from_clues(rows, columns, palette)
    return [*map(str, caught.value.problems)]


@pytest.mark.parametrize("empty", ["0", "[]", "", "[0]"])
def test_an_empty_line_has_several_spellings(empty):
    assert task(puzzle_from_clues(["2 1", empty, "3"], ["1", "1,1", "1", "1, 1"])) == task(STEPS)


def test_undeclared_letters_are_the_standard_colours_and_may_touch():
    clues = ["1r 1c", "0", "1C,1R"]
    puzzle = puzzle_from_clues(clues, clues)
    assert puzzle.colors == ("#ff0000", "#000000")
    assert puzzle.rows == (((1, 1), (1, 2)), (), ((1, 2), (1, 1)))


def test_a_palette_wins_over_the_standard_letters_and_keeps_only_what_is_used():
    assert puzzle_from_clues(["1r"], ["1r"], {"k": "#111111", "r": "#cc0000"}).colors == ("#cc0000",)


def test_unequal_totals_come_first_and_a_long_clue_has_its_line():
    totals, long_row = problems(["1", "3"], ["1", "1"])
    assert "add up to 4 but the column clues to 2" in totals
    assert long_row == "line 2: the clue of row 2 needs 3 cells, but the row has 2."


def test_totals_are_compared_for_each_colour():
    red, blue = problems(["1r 1b"], ["1r", "1r"])
    assert "#ff0000, the row clues add up to 1 but the column clues to 2" in red
    assert "#0000ff, the row clues add up to 1 but the column clues to 0" in blue


def test_every_mistake_is_reported_with_its_line():
    found = problems(["1 oops", "1"], ["2z", "1: 1", "-1"])
    assert [text.partition(".")[0] for text in found] == [
        "line 1: 'oops' is not a run",
        "line 3: 'z' stands for no colour",
        "line 4: '1:' is not a run",
        "line 5: '-1' is not a run",
    ]


def test_two_letters_cannot_share_a_colour():
    assert "'a' and 'b' are both #cc0000" in problems(["1a 1b"], ["1a", "1b"], dict.fromkeys("ab", "#cc0000"))[0]
