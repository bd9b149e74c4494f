"""A build replaces no file of the user's unasked, and leaves none of its own that is out of date."""

import pytest

import bookmaker
from bookmaker import BookmakerError
from bookmaker.outputs.record import RECORD
from bookmaker.render.registry import IMAGE_FORMATS
from tests.books import BARE, build, draw_house, grids


def names(folder):
    return sorted(path.name for path in folder.iterdir() if path.name != RECORD)


@pytest.mark.parametrize("own", ["a scan", "one puzzle", "a book with notes in it"])
def test_a_name_that_we_chose_never_replaces_the_user_s_file(tmp_path, monkeypatch, own):
    monkeypatch.chdir(tmp_path)
    picture, pdf = draw_house(tmp_path / "owl.png"), tmp_path / "owl.pdf"
    if own == "one puzzle":
        bookmaker.save_puzzle(bookmaker.Puzzle.from_grid([[1]]), pdf)
    else:
        start = b"%PDF-1.4\n" if own == "a scan" else bookmaker.build(picture).files["book"].read_bytes()
        pdf.write_bytes(start + b"99 0 obj\n<< /Type /Annot >>\nendobj\n%%EOF\n")
    before = pdf.read_bytes()
    for _ in range(2):
        report = bookmaker.build(picture)
        assert report.files["book"].name == "owl-2.pdf" and report.warnings[0].startswith("owl.pdf was ")
    assert pdf.read_bytes() == before and names(tmp_path) == ["owl-2.pdf", "owl.pdf", "owl.png"]
    assert bookmaker.build(picture, output=pdf, force=True).files["book"].read_bytes() != before


def test_a_cover_of_the_user_s_own_is_neither_replaced_nor_removed(tmp_path):
    (tmp_path / "out-cover.pdf").write_bytes(b"%PDF mine")
    with pytest.raises(BookmakerError, match=r"out-cover\.pdf: Bookmaker has no record"):
        build(tmp_path, {"output": tmp_path / "out.pdf"}, cover=True, puzzles=grids(1))
    assert not build(tmp_path, {"output": tmp_path / "out.pdf"}, puzzles=grids(1)).warnings
    assert (tmp_path / "out-cover.pdf").read_bytes() == b"%PDF mine"


def test_an_old_key_cover_and_export_go_with_the_old_book(tmp_path):
    options = {"export": tmp_path / "each", "export_as": "png,non"}
    build(tmp_path, options, title="Кошка (1)", leave_out=BARE, cover=True, answers="separate", puzzles=grids(2))
    (tmp_path / "each/002-puzzle.non").write_text("edited")
    removed, left = build(tmp_path, options, leave_out=BARE, puzzles=grids(1)).warnings
    assert {"book.pdf", "book.yaml", "each"} == set(names(tmp_path)) - {"book.lock"}
    assert "book-answers.pdf, book-cover.pdf" in removed and left.startswith("002-puzzle.non may be left")
    numbered = [name for name in names(tmp_path / "each") if name[0] == "0"]
    assert numbered == ["001-answer.png", "001-puzzle.non", "001-puzzle.png", "002-puzzle.non"]


@pytest.mark.parametrize("kind", IMAGE_FORMATS)
def test_an_export_replaces_its_own_images_and_no_others(tmp_path, kind):
    def export():
        build(tmp_path, {"export": tmp_path / "each", "export_as": kind}, leave_out=BARE, puzzles=grids(1))

    export()
    export()
    (own := tmp_path / "each" / f"001-answer.{kind}").write_bytes(b"mine")
    with pytest.raises(BookmakerError, match="was changed since"):
        export()
    assert own.read_bytes() == b"mine"
