"""What sets each of the smaller formats apart."""

import pytest

from bookmaker.errors import BookmakerError
from bookmaker.formats.reading import read_puzzles
from tests.formats.examples import FLAG, FLAG_FILES, STEPS, STEPS_FILES, read_one, task


def test_a_binary_pbm_pads_its_rows_and_may_hold_any_byte():
    (puzzle,) = read_puzzles(b"P4\n# dots\n9 2\n\x0d\x80\x0a\x7f", "a.pbm")
    assert puzzle.answer == ((0, 0, 0, 0, 1, 1, 0, 1, 1), (0, 0, 0, 0, 1, 0, 1, 0, 0))


def test_olsaks_keys_keep_their_case_and_his_colours_are_x11s():
    puzzle = read_one("#d\ng:g green\nG:G DarkGreen\n:\n1g 1G\n:\n1g\n1G\n:\n", "a.g")
    assert puzzle.colors == ("#00ff00", "#006400")


def test_olsaks_blank_lines_are_clues_even_at_the_ends():
    assert read_one(":\n\n1\n\n:\n1\n\n:\n", "a.g").rows == ((), ((1, 1),), ())


def test_gnonograms_credits_may_lack_an_author():
    puzzle = read_one("[Description]\nSteps\n\n2020-01-31\n1\n[License]\nCC0\n" + STEPS_FILES["a.gno"], "a.gno")
    assert (puzzle.title, puzzle.author, puzzle.copyright) == ("Steps", "", "CC0")


def test_json_may_hold_a_list_of_puzzles_or_one_a_line():
    for text in ("[{}, {}]", "{}\n{}\n"):
        data = text.format(STEPS_FILES["a.json"], FLAG_FILES["a.json"]).encode()
        assert [*map(task, read_puzzles(data, "a.json"))] == [task(STEPS), task(FLAG)]


def test_a_long_run_in_an_address_has_two_digits():
    assert read_one(f"https://puzz.link/p?nonogram/17/1/{'1' * 17}-11").rows == (((17, 1),),)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.g", "#t\n:\n1\n:\n1\n:\n", "1: this is a triddler"),
        ("a.g", "#d\na:/ black/white\n:\n1a\n:\n1a\n:\n", "2: this puzzle has triangle cells"),
        ("a.g", "#d\na:( black > cap\n:\n1a\n:\n1a\n:\n", "2: this puzzle has triangle cells"),
        ("a.nin", "3 4\n2 1\n0\n3\n1\n1 1\n1\n1 1\n", "2: the row clues add up to 7 but the column clues to 5"),
        ("a.nin", "2 2\n1\n2\n1\n", "2: the size calls for 4 row and column clues, but there are 3"),
        ("a.mk", "2 2\n2\n1\n#\n2\nx\n", "6: 'x' is not a run"),
        ("a.txt", "10x10#12345\n", "1: this is a random seed"),
        ("a.txt", "4x3:1/1.1/1/1.1/2.1//3,Az\n", "1: the letters after the comma give more cells"),
        ("a.txt", "4x3:1/1.1/1/1.1/2.1/3\n", "1: 4x3 needs 7 clues, but it has 6"),
        ("a.sav", STEPS_FILES["a.sav"].replace("Pattern", "Bridges"), "2: this is a game of 'Bridges'"),
        ("a.txt", "https://puzz.link/p?nonogram/1/1/.1\n", "1: this puzzle has hidden numbers"),
        ("a.pbm", "P1 2 2 1 0 1", "1: the file does not hold 2x2"),
        ("a.json", '{"rows": [[1]],\n"columns": [[1]]]}', "2: the JSON is damaged"),
        ("a.json", '{"rows": [[1], [1.5]], "columns": [[1]]}', "1: the clue of row 2 is not a list of runs"),
        ("a.json", '{"rows": [[[1, 2]]], "columns": [[1]]}', "1: the clue of row 1 .* a colour from 1 to 1"),
        ("a.json", '{"ver": [[1]], "hor": [[1]]}', "1: either of 'ver' and 'hor' could be the rows"),
        ("a.txt", "[clues]\nrows = 1\ncolumns =\n  1z\n", "4: 'z' stands for no colour"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(name, text, message):
    with pytest.raises(BookmakerError, match=f"^{name}:{message}"):
        read_one(text, name)


@pytest.mark.parametrize(("name", "advice"), [("a.xlsx", "save the sheet as CSV"), ("a.jcp", "Cross\\+A")])
def test_a_file_that_is_no_text_gets_the_advice_for_its_kind(name, advice):
    with pytest.raises(BookmakerError, match=advice):
        read_puzzles(b"PK\x03\x04\x81\x8d\x00\xd8\x00\xd8\x90", name)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '{"rows": [[1], null], "cols": [[1], null]}'),
        ("a.json", '{"rows": [[1], [null]], "cols": [[1], []]}'),
        ("a.json", '{"rows": [[1], "?"], "cols": [[1], [-1]]}'),
        ("a.json", '{"grid": [[1, null], [0, 1]]}'),
        ("a.non", "width 2\nheight 2\nrows\n1\n?\ncolumns\n1\n?\n"),
        ("a.clues", "rows\n1\n?\ncolumns\n1\n?\n"),
        ("a.nin", "2 2\n1\n?\n1\n?\n"),
        ("a.g", ": rows\n1\n?\n: columns\n1\n?\n: end\n"),
        ("a.toml", "[clues]\nrows = 1, ?\ncolumns = 1, ?\n"),
        ("a.txt", "pzprv3\nnonogram\n2\n2\n. 1 ?\n1 . .\n? . .\n"),
        ("a.txt", "#?\n.#\n"),
        ("a.txt", "1?\n01\n"),
        ("a.csv", "x,?\n,x\n"),
        (
            "a.xml",
            "<puzzleset><puzzle>"
            + "".join(
                f'<clues type="{side}"><line><count>1</count></line><line>?</line></clues>'
                for side in ("rows", "columns")
            )
            + "</puzzle></puzzleset>",
        ),
    ],
)
def test_a_hidden_clue_or_cell_is_never_taken_for_an_empty_one(name, text):
    with pytest.raises(BookmakerError):
        read_puzzles(text.encode(), name)
