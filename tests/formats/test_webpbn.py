import pytest

from bookmaker.errors import BookmakerError
from bookmaker.formats.reading import read_puzzles
from tests.formats.examples import read_one

DOT = "<solution><image>|X.|</image></solution>"


def in_a_set(inside: str, attributes: str = "") -> str:
    return f"<puzzleset>\n<puzzle {attributes}>\n{inside}</puzzle></puzzleset>"


def test_a_sets_credits_are_defaults_but_its_title_is_its_own():
    text = (
        "<puzzleset><title>Set</title><author>All</author><copyright>&copy; R&D</copyright>"
        f"<puzzle>{DOT}</puzzle><puzzle><title><![CDATA[a &amp; b]]></title><author>One</author>{DOT}</puzzle>"
        "</puzzleset>"
    )
    credits = [(each.title, each.author, each.copyright) for each in read_puzzles(text.encode(), "a.xml")]
    assert credits == [("", "All", "© R&D"), ("a &amp; b", "One", "© R&D")]


def test_a_declared_8_bit_encoding_is_used():
    text = '<?xml version="1.0" encoding="windows-1251"?>' + in_a_set(f"<title>Кот</title>{DOT}")
    assert read_puzzles(text.encode("cp1251"), "a.xml")[0].title == "Кот"


def test_white_on_black_is_printed_as_black_on_white():
    puzzle = read_one(in_a_set(DOT, 'backgroundcolor="black"'), "a.xml")
    assert (puzzle.colors, puzzle.answer) == (("#000000",), ((0, 1),))


def test_no_other_file_is_opened(tmp_path):
    (tmp_path / "own.dtd").write_text('<!ENTITY word "fetched">')
    doctype = f'<!DOCTYPE pbn SYSTEM "{(tmp_path / "own.dtd").as_uri()}">'
    assert read_one(doctype + in_a_set(f"<title>&word;</title>{DOT}"), "a.xml").title == "&word;"


BOMB = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(12))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"<!DOCTYPE pbn [{BOMB}]>" + in_a_set(f"<title>&e12;</title>{DOT}"), "1: the file declares entities"),
        (in_a_set(DOT, 'type="triddler"'), "2: this is a triddler"),
        (in_a_set('<solution type="saved"><image>|X.|</image></solution>'), "2: .*neither both sets of clues"),
        (in_a_set("<solution><image>|X[X.]|</image></solution>"), "2: .*neither both sets of clues"),
        (in_a_set("<solution><image>|Xq|</image></solution>"), "3: 'q' in the image is no colour"),
        (in_a_set('<clues type="rows"><line><count color="r">1</count></line></clues>'), "3: 'r' stands for no"),
        (in_a_set('<clues type="rows"><line><count>x</count></line></clues>'), "3: 'x' is not a run's length"),
        (in_a_set(f'<clues type="rows"><line><count>2</count></line></clues>{DOT}'), "3: the row clues add up to 2"),
        ("\n\n" + in_a_set("<title>"), "5: the XML is damaged"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(text, message):
    with pytest.raises(BookmakerError, match=f"^a.xml:{message}"):
        read_one(text, "a.xml")
