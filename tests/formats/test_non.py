import pytest

from bookmaker.errors import BookmakerError
from bookmaker.formats.reading import read_puzzles
from tests.formats.examples import FLAG, FLAG_FILES, STEPS, STEPS_FILES, read_one, task


def test_columns_first_with_crlf_an_unknown_key_and_an_entity():
    text = 'title "Caf&eacute;"\nwidth 4\nheight 3\ncolumns\n1\n1,1\n1\n1,1\nmood 7\nrows\n2,1\n0\n3\n'
    puzzle = read_one(text.replace("\n", "\r\n"), "a.non")
    assert (puzzle.title, task(puzzle)) == ("Café", task(STEPS))


def test_credits_are_read_from_an_8_bit_file_and_the_licence_joins_the_copyright():
    text = 'title “No #1”\nby Zoë\ncopyright "© 2020"\nlicense CC BY 4.0\n' + STEPS_FILES["a.non"]
    (puzzle,) = read_puzzles(text.encode("cp1252"), "a.non", "windows-1252")
    assert (puzzle.title, puzzle.author, puzzle.copyright) == ("No #1", "Zoë", "© 2020, CC BY 4.0")


@pytest.mark.parametrize(
    ("rows", "columns", "height"),
    [
        ("2 1\n\n3", "1\n1 1\n1\n1 1", 3),
        ("2 1\n0\n\n3", "1\n1 1\n1\n1 1", 3),
        ("1\n1\n\n1\n1", "4", 4),
    ],
    ids=["an empty clue", "a spacer, as 0 is in use", "a spacer, as a run crosses it"],
)
def test_a_blank_line_among_typed_clues(rows, columns, height):
    assert read_one(f"rows\n{rows}\n\ncolumns\n{columns}\n").height == height


def test_a_bundle_gives_each_puzzle():
    bundle = f"{STEPS_FILES['a.non']}====\n{FLAG_FILES['a.non']}====\n"
    assert [*map(task, read_puzzles(bundle.encode(), "a.nonpack"))] == [task(STEPS), task(FLAG)]


def test_a_saved_game_is_not_an_answer():
    assert read_one(STEPS_FILES["a.non"] + 'saved "1101????0111"\n').answer is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('width 2\nheight 2\nsaved "1?01"\n', "1: there is no 'rows' or 'columns' line.*saved game"),
        ('width 2\nheight 2\ngoal "1?01"\n', "1: there is no 'rows' or 'columns' line"),
        ("rows\n2\n1\ncolumns\n1\n1\n", "2: the row clues add up to 3 but the column clues to 2"),
        ("rows\n1\nl\ncolumns\n1\n1\n", "3: the clue of row 2 has 'l'"),
        ("width 1\nheight 2\nrows\n1\noops\n1\ncolumns\n2\n", "5: 'oops' is not a run"),
        ("width 1\nheight 3\nrows\n1\n1\ncolumns\n2\n", "4: the size calls for 3 row clues, but there are 2"),
        ("width wide\nrows\n1\ncolumns\n1\n", "1: 'wide' is not a size"),
        ("color r reed\nrows\n1r\ncolumns\n1r\n", "1: 'reed' is not a colour"),
        ("color red f00\nrows\nrde 1\ncolumns\nred 1\n", "3: 'rde' is neither a length nor a colour"),
        ("rows\n1\ncolumns 1 0\n", "3: put each clue on a line of its own"),
        ("rows\n1\ncolumns\n1\nrows\n1\n", "5: 'rows' comes twice"),
        ('rows\n1\ncolumns\n1\n0\ngoal "01"\n', "6: the stored answer does not fit"),
        ('rows\n1\ncolumns\n1\n0\ngoal "100"\n', "6: the goal has 3 cells, but 2x1 needs 2"),
        ("rows\n1\ncolumns\n1\n====\nrows\n1\ncolumns\nx\n", "9: 'x' is not a run"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(text, message):
    with pytest.raises(BookmakerError, match=f"^a.non:{message}"):
        read_one(text, "a.non")
