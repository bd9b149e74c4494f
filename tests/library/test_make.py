"""The script that adds drawings to the library, and grades them."""

import runpy

import pytest

from bookmaker.library.storage import read_drawings, read_grids
from bookmaker.resources import LIBRARY

HEART = ".#.#.\n#####\n#####\n.###.\n..#.."
FLAG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M0 0h10v5h-8v5h-2z"/></svg>'


@pytest.fixture
def make(tmp_path, monkeypatch):
    """Runs the script on a library with two subjects and no drawings, in the current folder."""
    monkeypatch.chdir(tmp_path)
    for folder in ("grids", "subjects"):
        (tmp_path / folder).mkdir()
    for name, text in {
        "subjects.txt": "heading\nheart | party | Heart | Herz | Coeur | Corazon |",
        "subjects/more.txt": "heading\nflag | party | Flag | Fahne | Drapeau | Bandera |",
        "authors.txt": "heading\nmodel | CC0-1.0 | A model\nclub | CC0-1.0 | A club",
        "heart.txt": HEART,
        "guess.txt": "#.\n.#",
        "ragged.txt": "##\n#",
        "flag.svg": FLAG,
    }.items():
        (tmp_path / name).write_text(text)
    main = runpy.run_path(str(LIBRARY.parent / "make.py"))["main"]
    return lambda command: main(command.split(), tmp_path)


def test_a_typed_grid_is_added_as_it_is(make, tmp_path):
    make("add heart heart.txt --file love --stars 2")
    (heart,) = read_drawings(tmp_path)
    assert heart.model_drawn and (tmp_path / "grids" / "love.txt").exists()
    assert [(each.rows, each.level, each.rating) for each in heart.puzzles] == [(HEART, "easy", 2)]


def test_a_picture_is_converted_and_can_be_given_more_sizes(make, tmp_path):
    make("add flag flag.svg --size 15 --source club/flag --author club")
    make("add flag flag.svg --size 10 --source club/flag --author club")
    (flag,) = read_drawings(tmp_path)
    assert (flag.title("de"), flag.credit, flag.model_drawn) == ("Fahne", "A club", False)
    assert [each.width for each in flag.puzzles] == [10, 15]


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("add flag guess.txt", "flag: line logic does not solve"),
        ("add flag ragged.txt", "rows of one length"),
        ("add flag missing.txt", "missing.txt"),
        ("add kite heart.txt", "no subject 'kite'"),
        ("add flag flag.svg --author nobody", "no author 'nobody'"),
        ("add flag flag.svg --source club/flag", "needs both --source and --author"),
        ("add heart flag.svg --subject flag", "already the id"),
        ("add flag heart.txt", "heart already has this grid"),
    ],
)
def test_a_refused_drawing_changes_nothing(make, tmp_path, command, complaint):
    make("add heart heart.txt")
    before = list(read_grids(tmp_path / "grids" / "model.txt"))
    with pytest.raises(SystemExit, match=complaint):
        make(command)
    assert [list(read_grids(path)) for path in (tmp_path / "grids").iterdir()] == [before]


def test_regrading_mends_a_stale_level(make, tmp_path):
    make("add heart heart.txt")
    path = tmp_path / "grids" / "model.txt"
    good = path.read_text()
    path.write_text(good.replace("> easy", "> expert"))
    assert path.read_text() != good
    make("regrade")
    assert path.read_text() == good
