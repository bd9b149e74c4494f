"""The designs of a cover: what they say, what they show, and that it fits."""

import pdfplumber
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bookmaker
from bookmaker.drawing.fonts import CLUE_FONT, load_font
from bookmaker.drawing.text import TextStyle
from bookmaker.library import catalogue
from bookmaker.pages.cover.designs import composition_of
from bookmaker.pages.cover.inks import contrast
from bookmaker.pages.titles import LEAST_TEXT, broken, display
from bookmaker.preflight.survey import survey
from bookmaker.spec.cover import DESIGNS
from tests.books import BARE, FLAG, HEART, build, grids, page_texts, staircase

STYLE = TextStyle((load_font(CLUE_FONT),), 80)
SERIES = {"title": "Owls", "series": "Zoo Logic", "volume": 2, "author": "Bookmaker Press"}
LONG = "The Very Big Book of Übergrößen-Nonograms for Adults and Clever Children, Vol. 1"


def front_characters(cover):
    with pdfplumber.open(cover) as document:
        (page,) = document.pages
        return [char for char in page.chars if char["upright"] and char["x0"] > page.width / 2], page.height


def squeezed(characters):
    return "".join(char["text"] for char in characters).replace(" ", "").lower()


def image_of(pdf):
    with pdfplumber.open(pdf) as document:
        return document.pages[0].to_image(resolution=20).original.convert("RGB")


@pytest.mark.parametrize("design", DESIGNS)
def test_what_sells_the_book_reads_in_a_thumbnail(tmp_path, design):
    report = build(tmp_path, layout="large-print", cover={"design": design}, puzzles=grids(3), **SERIES)
    characters, height = front_characters(report.files["cover"])
    readable = squeezed(char for char in characters if char["size"] * 200 / height >= 6)
    for words in ("owls", "zoologic", "volume2", "3picturepuzzles", "easy", "largeprint"):
        assert words in readable


def test_a_front_claims_only_what_is_true(tmp_path):
    report = build(tmp_path, cover=True, leave_out=["levels"], answers="none", ink="black", puzzles=[{"grid": FLAG}])
    (text,) = page_texts(report.files["cover"])
    assert "One picture puzzle" in text
    assert not any(claim in text for claim in ("Large print", "Easy", "answers", "Hints", "colour", "Volume"))


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize(
    ("printer", "page", "language"), [("kdp", "8.25x6in", "de"), ("lulu", "5x8in", "es"), ("ingramspark", "a4", "fr")]
)
def test_long_words_keep_inside_the_safe_zone(tmp_path, design, printer, page, language):
    words = {"title": LONG, "subtitle": "Calm logic for long winter evenings by the fire", "language": language}
    cover = {"design": design, "spine": "0.2in"}
    report = build(tmp_path, printer=printer, page=page, cover=cover, puzzles=grids(20), **SERIES | words)
    safe = 9 + {"kdp": 9, "lulu": 36, "ingramspark": 18}[printer]
    with pdfplumber.open(report.files["cover"]) as document:
        (sheet,) = document.pages
        for char in sheet.chars:
            assert safe <= char["x0"] < char["x1"] <= sheet.width - safe
            assert safe <= char["top"] < char["bottom"] <= sheet.height - safe
            assert min(abs(char[side] - sheet.width / 2) for side in ("x0", "x1")) >= safe - 9 + 7.2


@pytest.mark.parametrize("design", DESIGNS)
def test_volumes_differ_in_colour_unless_the_spec_gives_one(tmp_path, design):
    def ground(volume, **cover):
        report = build(tmp_path, volume=volume, cover={"design": design, **cover}, puzzles=grids(1))
        image = image_of(report.files["cover"])
        return max(image.crop((0, 0, 3, image.height)).getcolors())[1]  # the commonest along its edge

    assert len({ground(volume) for volume in (1, 2, 3)}) == 3
    assert ground(2, color="#204060") == (0x20, 0x40, 0x60)


@pytest.mark.parametrize("design", DESIGNS)
def test_a_large_puzzle_brings_no_text_or_line_that_is_too_fine(tmp_path, design):
    giant = {"grid": staircase(0, width=50, height=50), "starters": True}
    report = build(tmp_path, cover={"design": design, "puzzle": 1}, puzzles=[giant, *grids(8)], **SERIES)
    (sheet,) = survey(report.files["cover"].read_bytes()).pages
    assert sheet.least_text >= 6.99 and sheet.least_line >= 0.74


def test_every_palette_has_an_accent_that_stands_out():
    assert all(contrast(*palette) >= 3 for design in DESIGNS for palette in composition_of(design).palettes)


@pytest.mark.parametrize(
    ("title", "width", "lines"),
    [
        ("Animal Nonograms Vol. 1", 420, ["Animal", "Nonograms", "Vol.\xa01"]),
        ("Nonograms: Cats and Dogs", 620, ["Nonograms:", "Cats and Dogs"]),
        ("Énigmes : les chats", 400, ["Énigmes\xa0:", "les chats"]),
    ],
)
def test_a_title_breaks_by_its_sense(title, width, lines):
    assert broken(title, STYLE, width, 400)[0] == lines


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.text("AWigjÉ1:-", min_size=1, max_size=12), min_size=1, max_size=7), st.integers(150, 600))
def test_a_title_keeps_its_letters_and_its_room(words, width):
    title = " ".join(words)
    (lines, style), block = broken(title, STYLE, width, 150), display(title, STYLE, width, 150)
    assert "".join("".join(lines).split()) == "".join(words)
    assert style.size >= LEAST_TEXT and block.width <= width + 0.01 and block.height <= 150.01


def test_a_themed_front_shows_an_emblem_of_its_theme(tmp_path, monkeypatch):
    def built(cover):
        return build(tmp_path, cover=cover, puzzles=[{"theme": "pets", "count": 3}], leave_out=BARE)

    for each in built(False).puzzles:
        emblems = {"pets": [catalogue.find(each.source.removeprefix("library:")).subject]}
        monkeypatch.setattr(catalogue, "emblems", emblems.copy)
        assert image_of(built(True).files["cover"]) == image_of(built({"puzzle": each.number}).files["cover"])


def test_emblems_are_subjects_of_their_themes():
    assert catalogue.emblems().keys() == catalogue.themes().keys()
    for theme, subjects in catalogue.emblems().items():
        assert set(subjects) <= {drawing.subject for drawing in catalogue.in_theme(theme)}, theme


@pytest.mark.parametrize("design", DESIGNS)
def test_a_front_shows_colours_that_are_nearly_the_same(tmp_path, design):
    puzzle = {"grid": "rrg\nrgg", "palette": {"r": "#8a5a2b", "g": "#8b5a2b"}}
    report = build(tmp_path, cover={"design": design}, puzzles=[puzzle])
    assert {(0x8A, 0x5A, 0x2B), (0x8B, 0x5A, 0x2B)} <= {
        rgb for _, rgb in image_of(report.files["cover"]).getcolors(10**5)
    }


@pytest.mark.parametrize("layout", ["book", "worksheet"])
def test_a_download_can_open_with_its_front(tmp_path, layout):
    spec = {"title": "Owls", "layout": layout, "puzzles": [{"grid": HEART}]}
    plain = build(tmp_path, **spec)
    report = build(tmp_path, cover={"first_page": True, "color": "#204060", "design": "gallery"}, **spec)
    assert image_of(report.files["book"]).getpixel((1, 1)) == (0x20, 0x40, 0x60)
    assert report.pages == plain.pages + (layout == "worksheet") and not report.warnings


def test_a_printer_gets_no_front_among_the_pages(tmp_path):
    report = build(tmp_path, printer="kdp", cover={"first_page": True}, puzzles=grids(12))
    assert image_of(report.files["book"]).getpixel((1, 1)) == (255, 255, 255)
    assert "KDP takes the cover as a file of its own" in report.warnings[0]


@pytest.mark.parametrize(("layout", "has_cover"), [("book", True), ("worksheet", False), ("kids", False)])
def test_a_themed_pack_of_sheets_gets_no_cover(tmp_path, layout, has_cover):
    report = bookmaker.build(theme="pets", count=2, layout=layout, output=tmp_path / "pets.pdf")
    assert ("cover" in report.files) == has_cover
