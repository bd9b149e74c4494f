"""Paths, folders and globs."""

import unicodedata

import pytest

from bookmaker import BookmakerError, Puzzle, save_puzzle
from bookmaker.spec import paths
from bookmaker.spec.loading import load_book
from bookmaker.wording.notices import with_fix
from tests.books import write_spec


@pytest.fixture
def folder(tmp_path):
    for name in (
        "cat 10.png",
        "cat 2.PNG",
        "Bee.jpg",
        ".hidden.png",
        "._Bee.jpg",
        "Thumbs.db",
        "a [1].png",
        "old/e\u0301te\u0301.png",
    ):
        (tmp_path / "pets" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "pets" / name).write_bytes(b"")
    (tmp_path / "pets" / "licence.txt").write_text("All of these are free to use.\n")
    return tmp_path


def sources(folder, *entries):
    return [item.source.removeprefix("pets/") for item in load_book([write_spec(folder, puzzles=list(entries))]).items]


def test_a_folder_sorts_naturally_and_skips_what_is_not_a_picture(folder):
    save_puzzle(Puzzle.from_grid([[1]]), folder / "pets" / "exported.png")
    save_puzzle(Puzzle.from_grid([[1]]), folder / "pets" / "dot.non")
    assert sources(folder, "pets") == ["a [1].png", "Bee.jpg", "cat 2.PNG", "cat 10.png", "dot.non"]


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("pets/cat*.png", ["cat 2.PNG", "cat 10.png"]),
        ("pets\\*.jpg", ["Bee.jpg"]),
        ("PETS\\bee.JPG", ["Bee.jpg"]),
        ("pets/a [1].png", ["a [1].png"]),
        ("**/?t?.png", ["old/e\u0301te\u0301.png"]),
        ("pets/old/été.png", ["old/e\u0301te\u0301.png"]),
    ],
)
def test_a_path_is_found_however_it_is_typed(folder, entry, expected):
    def plain(names):
        return [unicodedata.normalize("NFC", name).lower().removeprefix("pets/") for name in names]

    assert plain(sources(folder, entry)) == plain(expected)


def test_a_misspelt_file_gets_a_suggestion(folder):
    with pytest.raises(BookmakerError, match=r"Did you mean 'Bee\.jpg'"):
        sources(folder, "pets/bea.jpg")


def test_folders_that_were_left_out_are_mentioned(folder):
    (warning,) = map(with_fix, load_book([write_spec(folder, puzzles=["pets"])]).notices)
    assert "old" in warning and "'pets/**'" in warning


def test_a_book_with_no_spec_is_named_after_its_folder(folder):
    book = load_book([folder / "pets"])
    assert (book.name, book.title, book.spec_path) == ("pets", "Pets", None)


def test_a_file_that_goes_while_its_folder_is_listed_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "cat.png").touch()
    monkeypatch.setattr(paths, "_children", lambda folder: [folder / "cat.png", folder / "cat.png~"])
    assert paths.visible_children(tmp_path) == [tmp_path / "cat.png"]
