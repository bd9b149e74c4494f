import pytest

import bookmaker
from bookmaker import BookmakerError, Puzzle, Run


def test_unequal_totals_come_before_any_other_fault():
    with pytest.raises(BookmakerError) as raised:
        Puzzle(((Run(3),), (Run(1),)), ((Run(1),), (Run(1),)))
    assert "add up to 4 but the column clues to 2" in raised.value.problems[0].message
    assert "row 1 needs 3 cells" in raised.value.problems[1].message


def test_clues_may_be_given_as_plain_lists():
    assert Puzzle([[2], [1]], [[[2, 1]], [(1, 1)]]) == Puzzle(((Run(2),), (Run(1),)), ((Run(2),), (Run(1),)))
    assert Puzzle([[0], []], [[0]]).rows == ((), ())


def test_colours_are_held_as_codes():
    assert Puzzle.from_grid([[1, 2]], colors=["Red", "#00F"]).colors == ("#ff0000", "#0000ff")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Puzzle.from_grid([[1] * 251]), "limit of 250"),
        (lambda: Puzzle.from_grid([[1]], colors=["#000000"] * 33), "limit of 32"),
        (lambda: Puzzle.from_grid([[1, 1], [1]]), "row 2 has 1 cells, but row 1 has 2"),
        (lambda: Puzzle.from_grid([[2]]), "colour 2"),
        (lambda: Puzzle.from_grid([]), "at least one row"),
        (lambda: Puzzle([[1]], [[1]], answer=((0,),)), "answer does not fit"),
    ],
)
def test_an_impossible_puzzle_is_refused(make, words):
    with pytest.raises(BookmakerError, match=words):
        make()


def test_the_public_names_are_the_six_functions_their_types_and_the_error():
    functions = {name for name in bookmaker.__all__ if not isinstance(getattr(bookmaker, name), type)}
    assert functions == {"build", "load_puzzles", "save_puzzle", "puzzle_from_image", "solve", "explain"}
