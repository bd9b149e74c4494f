import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bookmaker.errors import BookmakerError
from bookmaker.formats.reading import is_clearly_a_puzzle, load_puzzles, read_puzzles
from bookmaker.formats.registry import FORMATS
from bookmaker.limits import MOST_BYTES, MOST_PUZZLES
from tests.formats.examples import FLAG, FLAG_FILES, STEPS, STEPS_FILES, read_one, task

EXAMPLES = [
    pytest.param(name, text, puzzle, id=f"{kind}-{name}")
    for kind, puzzle, files in (("steps", STEPS, STEPS_FILES), ("flag", FLAG, FLAG_FILES))
    for name, text in files.items()
]
WAYS_TO_SAVE = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no last newline": lambda text: text.rstrip("\n").encode(),
    "blank line first": lambda text: f"\n{text}".encode(),
    "code fence": lambda text: f"```\n{text.rstrip()}\n```\n".encode(),
    "compressed": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize(("name", "text", "puzzle"), EXAMPLES)
def test_a_file_reads_the_same_however_it_was_saved(name, text, puzzle):
    for way, save in WAYS_TO_SAVE.items():
        assert [*map(task, read_puzzles(save(text), name))] == [task(puzzle)], way


@pytest.mark.parametrize(("name", "text", "puzzle"), EXAMPLES)
def test_content_decides_before_the_extension(name, text, puzzle):
    for wrong_name in ("-", "a.non", "a.jcp", "a.nin", "a.txt"):
        assert task(read_one(text, wrong_name)) == task(puzzle), wrong_name


@pytest.mark.parametrize("name", ["a.non", "typed.txt", "a.nin", "a.mk", "a.cwd", "a.gno", "a.json", "pynogram.txt"])
@pytest.mark.parametrize(
    "retype",
    [str.upper, lambda text: text.replace(" ", "\t"), lambda text: text.replace("\n", "\n\n")],
    ids=["capitals", "tabs", "double spacing"],
)
def test_capitals_tabs_and_blank_lines_change_nothing(name, retype):
    assert task(read_one(retype(STEPS_FILES[name]), name)) == task(STEPS)


def test_every_format_has_an_example():
    for each in FORMATS:
        assert any(each.reader.recognises(text) for text in STEPS_FILES.values()), each.name


@pytest.mark.parametrize(("name", "text", "puzzle"), EXAMPLES)
def test_in_a_folder_a_puzzle_is_seen_for_one(tmp_path, name, text, puzzle):
    (tmp_path / name).write_text(text)
    assert is_clearly_a_puzzle(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "text", "is_puzzle"),
    [
        ("damaged.non", "nothing here", True),
        ("task.JCP", "\x05\x01", True),
        ("typo.txt", "rows\n2\n1\ncolumns\n1\n1\n", True),
        ("ragged.txt", "##.#\n...\n.###\n", True),
        ("LICENCE.txt", "MIT License\n===========\n\nPermission is hereby granted.\n1. Keep this.\n", False),
        ("names.txt", "cat\ndog\nbat\n", False),
        ("notes.txt", "Ideas\nrows\nof houses\nwidth 20\nSee https://puzz.link/p?nonogram/1/1/11\n", False),
        ("credits.csv", "file,author\ncat.png,Unknown\nowl.png,Unknown\n", False),
        ("scores.csv", "12,15,9\n7,30,22\n", False),
        ("table.json", '{"columns": ["file"], "rows": [["cat.png"]]}', False),
        ("report.json", '{"version": 1, "puzzles": [{"solution": [[1, 0]], "rows": [[1]]}]}', False),
        ("feed.xml", "<rss><item>puzzle</item></rss>", False),
        ("empty.txt", "", False),
        ("grid.md", "##.#\n.###\n", False),
    ],
)
def test_in_a_folder_only_what_is_meant_as_a_puzzle_counts(tmp_path, name, text, is_puzzle):
    (tmp_path / name).write_text(text)
    assert is_clearly_a_puzzle(tmp_path / name) == is_puzzle


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.jcf", b"034\n21\n0\n3\n1\n11\n1\n11\n", r"looks like a Cross\+A file.*as a picture.*paste its clues"),
        ("a.jcf", b"\x04\x00\x03\x00\xd0\x70", r"looks like a Cross\+A file"),
        ("a.pbn", b"\x04\x00\x03\x00\xd0\x70", r"is not XML, and looks like a Cross\+A file"),
        ("a.non", b"\x04\x00\x03\x00\xd0\x70", r"no 'rows' line.*looks like a Cross\+A file"),
        ("a.jcp", b"rows\n2\n1\ncolumns\n1\n1\n", "add up to 3"),
        ("a.non", b"<html><body>No such puzzle</body></html>", "web page"),
        ("a.txt", b"{\\rtf1 rows}", "rich text"),
        ("scan.pdf", b"%PDF-1.4\n1 0 obj", "Export its picture as PNG"),
        ("a.xlsx", b"PK\x03\x04\x00", "save the sheet as CSV"),
        ("a.png", b"\x89PNG\r\n\x1a\n\x00\x00", "bookmaker convert"),
        ("a.txt", b"Dear reader,\nhello.\n", "under a line 'rows'"),
        ("a.non", b" \n", "empty"),
        ("a.nonpack.gz", gzip.compress(b"rows\n1\ncolumns\n1\n")[:-6], "compressed file is damaged"),
    ],
)
def test_a_file_of_another_kind_gets_advice(name, data, words):
    with pytest.raises(BookmakerError, match=f"^{name}:.*{words}"):
        read_puzzles(data, name)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BookmakerError, match=r"cat\.non: there is no such file"):
        load_puzzles(tmp_path / "cat.non")


@pytest.mark.parametrize(
    ("name", "make", "words"),
    [
        ("swells.gz", lambda: gzip.compress(b"0" * MOST_BYTES) * 100, "limit of 10 MB"),
        ("many.non", lambda: b"rows\n1\ncolumns\n1\n====\n" * (MOST_PUZZLES + 1), "limit of 5,000 puzzles"),
        ("many.xml", lambda: b"<puzzleset>" + b"<puzzle/>" * (MOST_PUZZLES + 1) + b"</puzzleset>", "limit of 5,000"),
        ("many.json", lambda: b"[[1]]\n" * (MOST_PUZZLES + 1), "limit of 5,000"),
        ("many.txt", lambda: b"1:1/1\n" * (MOST_PUZZLES + 1), "limit of 5,000"),
        ("wide.non", lambda: b"width 999999999\nheight 1\nrows\n1\ncolumns\n1\n", "limit of 250"),
        ("wide.pbm", lambda: b"P4 60000 60000 ", "limit of 250"),
        ("wide.txt", lambda: b"#." * 126 + b"\n#.\n", "limit of 250"),
        ("wide.csv", lambda: b"x," * 100_000, "limit of 250"),
        ("wide.url", lambda: b"https://puzz.link/p?nonogram/99999/99999/", "limit of 250"),
        ("tall.txt", lambda: b"rows\n" + b"0\n" * 251 + b"columns\n0\n", "limit of 250"),
        ("long.txt", lambda: b"rows\n" + b"1 " * 100_000 + b"\ncolumns\n1\n", "limit of 250"),
        ("lines.non", lambda: b"rows\n1\n" + b"\n" * 1_000_000, "limit of 50,000 lines"),
        ("digits.txt", lambda: b"rows\n" + b"9" * 9000 + b"\ncolumns\n1\n", "is not a run"),
        ("digits.json", lambda: b'{"rows": [[' + b"9" * 9000 + b"]]}", "too long a number"),
        ("long.json", lambda: b'{"columns": [[1]], "rows": [[' + b"1," * 100_000 + b"1]]}", "limit of 250"),
        ("flat.xml", lambda: b"<puzzleset>" + b"<a/>&" * 400_000, "limit of 700,000"),
        ("spaces.g", lambda: b":" + b" " * 3_000_000, "limit of 50,000 lines or 2,000,000 characters"),
        ("deep.json", lambda: b"[" * 500_000, "nested too deeply"),
        ("deep.xml", lambda: b"<puzzleset>" + b"<a>" * 500_000, "limit of 20 levels"),
    ],
)
def test_input_past_a_limit_is_refused_by_name(name, make, words):
    with pytest.raises(BookmakerError, match=words):
        read_puzzles(make(), name)


SCRAPS = [b"", b"\n", b" ", b"0", b"-1", b"999", b"\x00", b"\xff", *(bytes([mark]) for mark in b'"<>[]{},:#/&=?|r')]
SCRAPS += [text.encode() for text in ("²", "٣", "İ", "\u2028", "====\n", "null", "1e999", "\\ud800", "&#0;", "color ")]


@settings(max_examples=600)
@given(
    st.sampled_from([*STEPS_FILES.items(), *FLAG_FILES.items()]),
    st.lists(st.tuples(st.integers(0, 250), st.integers(0, 12), st.sampled_from(SCRAPS)), min_size=1, max_size=3),
)
def test_a_damaged_file_gives_puzzles_or_an_error_that_names_it(example, edits):
    name, data = example[0], bytearray(example[1].encode())
    for place, length, scrap in edits:
        start = place % (len(data) + 1)
        data[start : start + length] = scrap
    try:
        assert read_puzzles(bytes(data), name)
    except BookmakerError as error:
        assert error.problems
        assert all(problem.source == name for problem in error.problems)
