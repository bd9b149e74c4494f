import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bookmaker.errors import BookmakerError
from bookmaker.formats.assembly import one_line
from bookmaker.formats.reading import read_puzzles
from bookmaker.formats.registry import ANSWER, COLOUR, CREDITS, WRITABLE, write_puzzle
from bookmaker.puzzle import Puzzle
from tests.formats.examples import FLAG, STEPS, STEPS_FILES, puzzles, task


def names(holds):
    return [name for name, each in WRITABLE.items() if holds in each.holds]


def read_back(puzzle, name):
    (copy,) = read_puzzles(write_puzzle(puzzle, name), f"a.{name}")
    return copy


@pytest.mark.parametrize("name", WRITABLE)
@settings(max_examples=30)
@given(puzzles())
def test_a_puzzle_reads_back_the_same(name, puzzle):
    assert read_back(puzzle, name) == (puzzle if name in names(ANSWER) else replace(puzzle, answer=None))


@pytest.mark.parametrize("name", names(COLOUR))
@settings(max_examples=40)
@given(puzzles(in_colour=True))
def test_a_colour_puzzle_reads_back_the_same(name, puzzle):
    assert read_back(puzzle, name) == (puzzle if name in names(ANSWER) else replace(puzzle, answer=None))


SYNTAX = ['"', "&amp;", "]]>", "<puzzle>", "[clues]", "\nrows\n", "====", ": rows", "#t", "<html", "?nonogram/1/1/"]
TEXTS = st.lists(st.text(max_size=5) | st.sampled_from(SYNTAX), max_size=3).map("".join)


@pytest.mark.parametrize("name", names(CREDITS))
@settings(max_examples=30)
@given(TEXTS, TEXTS, TEXTS)
def test_any_credits_stay_text_and_travel_with_the_puzzle(name, title, author, copyright):
    copy = read_back(replace(STEPS, title=title, author=author, copyright=copyright), name)
    assert task(copy) == task(STEPS)
    assert (copy.title, copy.author, copy.copyright) == (one_line(title), one_line(author), one_line(copyright))


@pytest.mark.parametrize("name", WRITABLE)
def test_the_largest_puzzle_reads_back_the_same(name):
    side = 207 if name == "jcp" else 250
    puzzle = Puzzle.from_grid([[y == 0 or (x + y) % 2 for x in range(side)] for y in range(side - 1)])
    assert task(read_back(puzzle, name)) == task(puzzle)


@pytest.mark.parametrize("name", names(COLOUR))
@pytest.mark.parametrize("count", [1, 32])
def test_one_colour_or_the_most_are_kept(name, count):
    puzzle = Puzzle.from_grid([range(count + 1)], colors=[f"#cc00{blue:02x}" for blue in range(count)])
    assert task(read_back(puzzle, name)) == task(puzzle)


@pytest.mark.parametrize("answer", [[[1, 0], [0, 1]], [[0, 1], [1, 0]]])
def test_the_drawn_answer_of_an_ambiguous_puzzle_is_kept(answer):
    puzzle = Puzzle.from_grid(answer, title="Two ways")
    assert read_back(puzzle, "non") == puzzle


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("nin", "4 3\n2 1\n0\n3\n1\n1 1\n1\n1 1\n"),
        ("mk", STEPS_FILES["a.mk"]),
        ("cwd", STEPS_FILES["a.cwd"]),
        ("txt", STEPS_FILES["a.txt"]),
        ("g", ": rows\n2 1\n\n3\n: columns\n1\n1 1\n1\n1 1\n: end\n"),
        ("non", STEPS_FILES["a.non"] + '\ngoal "110100000111"\n'),
        ("clues", "rows\n2,1\n0\n3\n\ncolumns\n1\n1,1\n1\n1,1\n"),
        ("pattern", "4x3:1/1.1/1/1.1/2.1//3\n"),
        ("puzzlink", "https://puzz.link/p?nonogram/4/3/1g111g1112h3g\n"),
    ],
)
def test_what_is_written_is_what_other_programs_expect(name, text):
    assert write_puzzle(STEPS, name).decode() == text


def test_our_json_has_the_solvers_fields():
    fields = json.loads(write_puzzle(FLAG, "json"))
    assert fields["colors"] == ["#cc0000", "#000000"]
    assert fields["rows"] == [[[2, 1], [1, 2]], [[2, 2]]]


@pytest.mark.parametrize("name", sorted({*WRITABLE} - {*names(COLOUR)}))
def test_colour_is_never_dropped(name):
    with pytest.raises(BookmakerError, match=r"cannot hold a colour puzzle\. Use one of: .*non"):
        write_puzzle(FLAG, name)


def test_a_grid_needs_a_picture():
    with pytest.raises(BookmakerError, match="holds only a picture"):
        write_puzzle(replace(STEPS, answer=None), "txt")
