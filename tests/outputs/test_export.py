"""What goes with a book's puzzles when they leave it: their credits, their colour key, and slides."""

import io
import json
import re

import pdfplumber
import pptx
import pytest
from PIL import Image

import bookmaker
from bookmaker.library.catalogue import drawings
from tests.books import BARE, build, grids

SHADES = {"grid": "aabb/a.bb/aaaa", "palette": {"a": "#7a4a26", "b": "#84522c"}, "title": "Fence"}
OWNED = {"grid": "##/#.", "title": "Barn Owl", "credit": "Owl <b>by</b> A Test Press, CC BY 4.0"}


def words_of(pdf):
    with pdfplumber.open(pdf) as document:
        return [word["text"] for word in document.pages[0].extract_words(x_tolerance=0.5)]


def texts_of(slide):
    return [shape.text_frame.text for shape in slide.shapes if shape.has_text_frame]


def test_credits_and_licences_go_wherever_the_pictures_go(tmp_path):
    licensed = next(each for each in drawings() if each.licence.startswith("CC-BY"))
    options = {"export": tmp_path / "each", "export_as": "pptx", "listing": tmp_path / "shop", "play": tmp_path / "p"}
    build(tmp_path, options, leave_out=BARE, puzzles=[OWNED, {"library": licensed.id}])
    page = json.loads(re.search(r'id="book">(.*?)</script>', (tmp_path / "p.html").read_text("utf-8"))[1])
    texts = [(tmp_path / folder / "credits.txt").read_text("utf-8") for folder in ("each", "shop")]
    slides = " ".join(texts_of(pptx.Presentation(tmp_path / "each/puzzles.pptx").slides[-1]))
    for text in (*texts, slides, " ".join(page["credits"])):
        assert "<b>by</b> A Test Press" in text and licensed.credit in text and "creativecommons.org" in text
    assert all("Puzzle 1 · Barn Owl · Easy\nPuzzle 2 · " in text for text in texts)
    assert "Owl" not in " ".join(page["credits"])


@pytest.mark.parametrize("ink", ["colour", "black"])
def test_an_exported_image_has_the_book_s_letters_and_key(tmp_path, ink):
    options = {"export": tmp_path / "each", "export_as": "pdf"}
    report = build(tmp_path, options, ink=ink, language="de", leave_out=BARE, puzzles=[SHADES])
    exported = words_of(tmp_path / "each/001-puzzle.pdf")
    assert {"2a", "2c", "a", "c"} <= set(exported) and sum("braun" in word.lower() for word in exported) == 2
    assert set(exported) <= set(words_of(report.files["book"]))


def test_a_converted_image_has_letters_and_a_key_too(tmp_path):
    puzzle = bookmaker.Puzzle.from_grid([[1, 1, 2]], colors=SHADES["palette"].values())
    bookmaker.save_puzzle(puzzle, tmp_path / "a.pdf")
    assert {"2a", "1c", "a", "c", "brown"} <= {word.lower() for word in words_of(tmp_path / "a.pdf")}


@pytest.mark.parametrize(("page", "inches"), [("letter", (8.5, 11)), ("6x9in", (6, 9))])
def test_slides_have_the_book_s_size_sharp_grids_and_headings_as_text(tmp_path, page, inches):
    def slides():
        options = {"export": tmp_path / "each", "export_as": "pptx"}
        build(tmp_path, options, page=page, leave_out=BARE, puzzles=[OWNED, SHADES, *grids(5)])
        return (tmp_path / "each/puzzles.pptx").read_bytes()

    deck = pptx.Presentation(io.BytesIO(first := slides()))
    assert (deck.slide_width.inches, deck.slide_height.inches) == inches and first == slides()
    titles = [slide.shapes.title.text for slide in deck.slides]
    assert titles[:8] == [*(f"Puzzle {number}" for number in range(1, 8)), "Answers"]
    assert "Owl" not in " ".join(texts_of(deck.slides[0])) and "1. Barn Owl" in texts_of(deck.slides[7])
    shapes = [shape for slide in deck.slides for shape in slide.shapes]
    pictures = [shape for shape in shapes if hasattr(shape, "image")]
    assert len(pictures) == 14
    assert all(Image.open(io.BytesIO(each.image.blob)).width / each.width.inches >= 300 for each in pictures)
    for each in shapes:
        assert 0 <= each.left <= deck.slide_width - each.width and 0 <= each.top <= deck.slide_height - each.height
