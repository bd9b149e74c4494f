import pytest

from bookmaker.errors import BookmakerError
from bookmaker.formats.grid import puzzle_from_drawing
from tests.formats.examples import FLAG, STEPS


@pytest.mark.parametrize(
    "text",
    [
        "##.#/..../.###",
        "\n  ##.#\n\n  ….\n  .###\n",
        "◼◼ ◼\n\n ◼◼◼\n",
        "⬛\ufe0f⬛⬜⬛\n⬜⬜⬜⬜\n⬜⬛⬛⬛",
        "oo-o\n----\n-ooo",
        "Xx.X\n....\n.xXx",
    ],
)
def test_one_picture_has_many_spellings(text):
    assert puzzle_from_drawing(text) == STEPS


def test_letters_are_colours():
    assert puzzle_from_drawing("rr#\n.##", {"r": "#cc0000"}) == FLAG
    assert puzzle_from_drawing("rb\nbr").colors == ("#ff0000", "#0000ff")


def test_empty_border_rows_belong_to_the_puzzle():
    assert puzzle_from_drawing("..\n#.\n..").answer == ((0, 0), (1, 0), (0, 0))
    assert puzzle_from_drawing("  \n#\n  ").answer == ((0, 0), (1, 0), (0, 0))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("##.#\n...\n.###", "line 2: row 2 has 3 cells, but the first has 4"),
        ("rb\nrbr", "line 2: row 2 has 3 cells, but the first has 2"),
        ("#.\n?#", "line 2: '[?]' is not a cell"),
        ("◼ \n◥◼", "line 2: this puzzle has triangle cells"),
        ("xo\nox", "either x or o could be the background"),
        ("\n \n", "the grid is empty"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, message):
    with pytest.raises(BookmakerError, match=message):
        puzzle_from_drawing(text)
