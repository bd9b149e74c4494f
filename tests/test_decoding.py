import pytest
from hypothesis import given
from hypothesis import strategies as st

from bookmaker.decoding import decode
from bookmaker.errors import BookmakerError
from bookmaker.formats.reading import CREDIT_FIELDS, read_puzzles
from bookmaker.spec.document import read_document

CLUES = "rows\n2\n1\ncolumns\n2\n1\n"


def refusal(action, *arguments, **options):
    with pytest.raises(BookmakerError) as caught:
        action(*arguments, **options)
    return caught.value.problems[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(encoding, ending):
    data = f"title: “Café”{ending}page: a4{ending}".encode(encoding)
    assert decode(data, "windows-1252") == "title: “Café”\npage: a4\n"


@given(st.binary(max_size=40), st.sampled_from(["", "windows-1250", "utf-8", "shift-jis"]))
def test_any_bytes_are_read_or_refused_in_words(data, encoding):
    try:
        assert "\r" not in decode(data, encoding)
    except BookmakerError as error:
        assert "UTF-8" in str(error)


@pytest.mark.parametrize(
    ("text", "encoding", "word", "line"),
    [
        ("Ada\rJiří\rZdeněk", "windows-1250", "Jiří", 2),
        ("Zoë\nRené\nDvořák", "windows-1250", "Dvořák", 3),  # the first two read alike in Western Europe
        ("Маша\nПетя", "windows-1251", "Маша", 1),
        ("Ayşe\nÇağla", "windows-1254", "Ayşe", 1),
        ("Ben\nJürgen", "mac-roman", "Jürgen", 2),
        ("Ben\nJürgen", "cp850", "Jürgen", 2),
    ],
)
def test_other_text_is_refused_with_the_right_reading_on_offer(text, encoding, word, line):
    problem = refusal(decode, text.encode(encoding))
    readings = problem.values["readings"]
    assert (problem.code, problem.line, readings[encoding]) == ("not-unicode", line, word)
    assert [*readings.values()].count(word) == 1
    assert "UTF-8" in problem.message and f"{encoding} for '{word}'" in problem.message


def test_a_named_encoding_that_does_not_fit_is_refused():
    assert "not Unicode or windows-1252" in refusal(decode, "Maťo".encode("cp1250"), "windows-1252").message


def test_a_spec_is_read_in_the_encoding_that_it_names(tmp_path):
    (path := tmp_path / "book.yaml").write_bytes("title: Łódź\nEncoding: Windows-1250\n".encode("cp1250"))
    document = read_document(path, "windows-1252")
    assert (document.data["title"], document.encoding) == ("Łódź", "Windows-1250")
    path.write_bytes("title: Café\n".encode("cp1252"))
    assert read_document(path, "windows-1252").data["title"] == "Café"
    assert (refusal(read_document, path).source, refusal(read_document, path).code) == (str(path), "not-unicode")


@pytest.mark.parametrize("name", ["windows1250x", "base64"])
@pytest.mark.parametrize("saved_in", ["utf-8", "cp1250"])
def test_an_unknown_encoding_is_named_at_its_line(tmp_path, name, saved_in):
    (path := tmp_path / "book.yaml").write_bytes(f"title: Łódź\nencoding: {name}\n".encode(saved_in))
    problem = refusal(lambda: read_document(path).raise_problems())
    assert (problem.line, problem.code) == (2, "unknown-encoding")


def test_a_puzzle_opens_if_its_doubtful_bytes_are_not_needed():
    data = f'title "Kůň"\nby "Ann"\n{CLUES}'.encode("cp1250")
    assert refusal(read_puzzles, data, "a.non").code == "not-unicode"
    assert read_puzzles(data, "a.non", "windows-1250")[0].title == "Kůň"
    (puzzle,) = read_puzzles(data, "a.non", unneeded=CREDIT_FIELDS)
    assert (puzzle.title, puzzle.author, puzzle.width) == ("", "Ann", 2)
    assert read_puzzles(f"# Kůň\n{CLUES}".encode("cp1250"), "a.non")[0].width == 2


@pytest.mark.parametrize("text", ["××·\n×··\n", "××.\n×..\n", "rows\n1\xa01\ncolumns\n1\n0\n1\n"])
def test_a_puzzle_that_is_made_of_doubtful_bytes_is_refused(text):
    assert refusal(read_puzzles, text.encode("cp1252"), "a.txt", unneeded=CREDIT_FIELDS).code == "not-unicode"
