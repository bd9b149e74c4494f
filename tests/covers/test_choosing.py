"""Which puzzles a cover shows."""

import pytest

from bookmaker.errors import BookmakerError
from bookmaker.manuscript import Manuscript, Part, Proved
from bookmaker.pages.cover.choosing import Shown, choose_pictures
from bookmaker.solver.results import Difficulty, Verdict
from bookmaker.spec.cover import Cover
from tests.books import mistakes
from tests.solver.plain import random_puzzle


def manuscript(count):
    puzzles = [random_puzzle(seed, 6, 6) for seed in range(count)]
    easy = Difficulty("easy", 1, 1)
    proved = [
        Proved(number=number, puzzle=puzzle, verdict=Verdict("unique", "line", puzzle.answer), difficulty=easy)
        for number, puzzle in enumerate(puzzles, 1)
    ]
    return Manuscript((Part("", "", tuple(proved)),))


def chosen(count, kept=None, **cover):
    """The later a puzzle, the better."""
    return choose_pictures(manuscript(count), Cover(**cover), {each: 10 * each for each in range(1, count + 1)}, kept)


def test_the_front_has_the_best_and_the_back_others():
    assert chosen(14) == Shown((14, 13, 12, 11, 10), (9, 8, 7, 6, 5, 4, 3), (5, 4, 3))


def test_a_subject_is_shown_again_only_after_all_others():
    subjects = {6: "dolphin", 5: "dolphin", 4: "dolphin", 3: "crab", 2: "crab"}
    shown = choose_pictures(manuscript(6), Cover(), {each: 10 * each for each in range(1, 7)}, None, subjects)
    assert (*shown.main, *shown.beside) == (6, 3, 1, 5, 2, 4)


@pytest.mark.parametrize("cover", [{}, {"puzzle": 2}, {"puzzles": [3, 1]}])
@pytest.mark.parametrize("count", [4, 12])
def test_better_pictures_displace_none(count, cover):
    before = chosen(count, **cover)
    after = chosen(20, before, **cover)
    assert chosen(count, before, **cover) == before
    assert (after.main, after.beside[: len(before.beside)], after.back) == (before.main, before.beside, before.back)


def test_the_specs_numbers_keep_their_meaning_until_they_are_changed():
    moved = Shown(main=(3,), asked=(2,))
    assert chosen(5, moved, puzzle=2).main == (3,)
    assert chosen(5, moved, puzzle=1).main == (1,)
    assert chosen(5, moved).main[0] == 5


def test_a_list_is_the_whole_front():
    shown = chosen(14, puzzles="7, 2 9")
    assert shown.main + shown.beside == (7, 2, 9) and not {7, 2, 9} & set(shown.back)


def test_a_puzzle_of_another_subject_is_shown_only_if_asked_for():
    shown = choose_pictures(manuscript(9), Cover(puzzle=9), {1: 0, 2: 0})
    assert {*shown.main, *shown.beside, *shown.back} == {1, 2, 9}


def test_a_number_past_the_last_is_named():
    with pytest.raises(BookmakerError, match="puzzle 8, but the book has 5"):
        chosen(5, puzzles=[1, 8])


@pytest.mark.parametrize(
    ("cover", "words"),
    [
        ("puzzles: [1, owl]", "'owl' is not a whole number"),
        ("puzzles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]", "room for 9"),
        ("puzzle: 2, puzzles: [1, 2]", "Remove 'puzzle'"),
    ],
)
def test_a_wrong_list_is_named_with_its_line(tmp_path, cover, words):
    ((line, message),) = mistakes(tmp_path, f"puzzles: [{{grid: '#'}}]\ncover: {{{cover}}}\n")
    assert line == 2 and words in message
