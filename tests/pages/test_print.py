"""Books and covers for a printer."""

import io

import pdfplumber
import pytest
import yaml
from PIL import Image
from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

from bookmaker import BookmakerError
from bookmaker.pages.cover.barcode import modules
from bookmaker.pages.cover.wrap import wrap_for
from bookmaker.preflight.survey import inked_edges, survey
from bookmaker.spec.loading import load_book
from tests.books import BARE, FLAG, build, grids, page_texts, write_spec


def surveyed(path):
    return survey(path.read_bytes())


@pytest.mark.parametrize(("printer", "pages"), [("kdp", 24), ("lulu", 32), ("ingramspark", 20)])
def test_a_short_book_is_padded_to_the_printers_least_with_useful_pages(tmp_path, printer, pages):
    report = build(tmp_path, printer=printer, puzzles=[*grids(12), {"grid": FLAG}])
    found, texts = surveyed(report.files["book"]), page_texts(report.files["book"])
    assert report.pages == len(found.pages) == pages
    assert not found.features and not any(page.features or page.unembedded for page in found.pages)
    assert [number for number, text in enumerate(texts, 1) if not text] == [pages] * (printer == "ingramspark")
    assert "Draw your own" in " ".join(texts) or printer == "ingramspark"
    assert any("letters stand for the colours" in warning for warning in report.warnings)
    assert ("$2.84" in " ".join(report.notes)) == (printer == "kdp")


def test_ingramspark_gets_what_pdf_x_asks_for(tmp_path):
    report = build(
        tmp_path, printer="ingramspark", ink="colour", cover={"spine": "0.2in"}, puzzles=[*grids(14), {"grid": FLAG}]
    )
    for role in ("book", "cover"):
        data = report.files[role].read_bytes()
        assert data.startswith(b"%PDF-1.3") and b"Helvetica" not in data
        assert all(word in data for word in (b"PDF/X-1a:2001", b"/GTS_PDFX", b"/TrimBox", b"/Trapped /False"))
        with pdfplumber.open(report.files[role]) as document:
            inks = {box["non_stroking_color"] for page in document.pages for box in page.rects}
        inks = [ink if isinstance(ink, tuple) else (ink,) for ink in inks]
        assert {len(ink) for ink in inks} == {1, 4} and max(map(sum, inks)) <= 2.4


def test_a_book_that_would_be_mostly_padding_says_how_many_puzzles_are_missing(tmp_path):
    with pytest.raises(BookmakerError, match="At least 9 more puzzles are needed; 25 would fill it"):
        build(tmp_path, printer="lulu", puzzles=grids(2))
    assert build(tmp_path, printer="lulu", puzzles=grids(11)).pages == 32


def test_too_many_pages_are_refused(tmp_path):
    with pytest.raises(BookmakerError, match="KDP takes at most 590"):
        build(tmp_path, printer="kdp", one_sided=True, puzzles=grids(300, width=3, height=3))
    assert not (tmp_path / "book.pdf").exists()


def test_the_gutter_is_that_of_the_final_page_count(tmp_path):
    report = build(tmp_path, printer="lulu", page="6x9in", one_sided=True, leave_out=BARE, puzzles=grids(75, width=20))
    assert report.pages > 150 and min(each.box[0] for each in report.puzzles) >= 72


@pytest.mark.parametrize(
    ("printer", "page", "pages", "inches"),
    [
        ("kdp", "8.5x11in", 120, (17.520, 11.25)),
        ("kdp", "6x9in", 200, (12.700, 9.25)),
        ("lulu", "6x9in", 210, (920.4 / 72, 9.25)),
    ],
)
def test_known_cover_sizes(tmp_path, printer, page, pages, inches):
    book = load_book([write_spec(tmp_path, printer=printer, page=page, cover=True, puzzles=grids(1))])
    assert [side / 72 for side in wrap_for(book, book.spec.cover, pages).whole[2:]] == pytest.approx(inches, abs=0.001)


@pytest.mark.parametrize(("printer", "safe", "count"), [("kdp", 9, 12), ("kdp", 9, 52), ("lulu", 36, 62)])
def test_cover_text_keeps_to_its_zones(tmp_path, printer, safe, count):
    cover = {"blurb": "A long blurb. " * 40}
    spec = {"title": "Jiffy " * 8, "author": "A Test Press", "page": "6x9in", "one_sided": True, "leave_out": BARE}
    report = build(tmp_path, printer=printer, cover=cover, puzzles=grids(count), **spec)
    with pdfplumber.open(report.files["cover"]) as document:
        (page,) = document.pages
        back, front = 9 + 432, page.width - 9 - 432
        for char in (char for char in page.chars if char["upright"]):
            assert (
                9 + safe <= char["x0"] < char["x1"] <= back - safe
                or front + safe <= char["x0"] < char["x1"] <= page.width - 9 - safe
            )
            assert 9 + safe <= char["top"] < char["bottom"] <= page.height - 9 - safe
        assert any(not char["upright"] for char in page.chars) == (report.pages >= 80)
        image = page.to_image(resolution=288).original.convert("L")
    offset, clearance = max(18, safe), 4.5 if printer == "kdp" else 9
    space = [
        4 * side
        for side in (back - offset - 143, page.height - 9 - offset - 85, back - offset - 1, page.height - 10 - offset)
    ]
    assert image.crop(space).getextrema() == (255, 255)
    for left in (back, front - clearance):
        assert image.crop((4 * left, 0, 4 * (left + clearance) - 1, image.height)).getextrema()[1] < 128


@pytest.mark.parametrize("isbn", ["9780306406157", "9791234567896", "9783161484100"])
def test_the_barcode_is_that_of_another_encoder(isbn):
    widget = Ean13BarcodeWidget(isbn[:12], barWidth=1, quiet=0, humanReadable=0)
    bars = [shape for shape in widget.draw().contents if shape.fillColor]
    dark = {round(bar.x - bars[0].x) + step for bar in bars for step in range(round(bar.width))}
    assert modules(isbn) == "".join("1" if place in dark else "0" for place in range(95))


def test_artwork_is_turned_into_inks_for_pdf_x(tmp_path):
    Image.new("RGB", (60, 90), "#d02020").save(tmp_path / "art.png")
    cover = {"artwork": "art.png", "spine": "0.2in", "lettering": False}
    report = build(tmp_path, printer="ingramspark", page="6x9in", cover=cover, puzzles=grids(16))
    with pdfplumber.open(report.files["cover"]) as document:
        page = document.pages[0]
        assert page.images[0]["colorspace"][0].name == "DeviceCMYK" and not page.chars
        red, green, _ = page.to_image(resolution=20).original.convert("RGB").getpixel((220, 110))
    assert red > 170 and green < 90


@pytest.mark.parametrize(
    ("pixels", "warned", "whole"), [((600, 900), True, False), ((1900, 2800), False, False), ((1300, 900), True, True)]
)
def test_artwork_fills_the_front_or_the_whole_cover(tmp_path, pixels, warned, whole):
    Image.new("RGB", pixels, "#d02020").save(tmp_path / "art.jpg")
    report = build(
        tmp_path, printer="kdp", page="6x9in", cover={"artwork": "art.jpg", "blurb": "Words."}, puzzles=grids(8)
    )
    assert any("dpi" in warning for warning in report.warnings) == warned
    with pdfplumber.open(io.BytesIO(report.files["cover"].read_bytes())) as document:
        page = document.pages[0]
        assert (page.images[0]["x0"] == 0) == whole and page.images[0]["x1"] == pytest.approx(page.width)
        red, green, _ = page.to_image(resolution=20).original.convert("RGB").getpixel((220, 110))
    assert red > 170 and green < 90


def test_a_blurb_that_cannot_fit_replaces_no_file(tmp_path):
    before = build(tmp_path, puzzles=grids(1)).files["book"].read_bytes()
    with pytest.raises(BookmakerError, match="blurb cannot fit"):
        build(tmp_path, page="5x8in", cover={"blurb": "Far too long. " * 350}, puzzles=grids(2))
    assert (tmp_path / "book.pdf").read_bytes() == before


def test_ink_stays_inside_the_least_margins(tmp_path):
    margins = dict.fromkeys(("outside", "top", "bottom"), "0.25in") | {"inside": "0.375in"}
    (tmp_path / "tight.yaml").write_text(yaml.safe_dump({"extends": "book", "margins": margins}), encoding="utf-8")
    overhanging = ("jÎf " * 30)[:119] + "f"
    puzzles = [entry | {"title": overhanging} for entry in grids(12)]
    sections = [{"title": overhanging, "puzzles": puzzles}]
    report = build(tmp_path, printer="kdp", page="6x9in", layout="tight.yaml", title=overhanging, sections=sections)
    for number, edges in inked_edges(report.files["book"].read_bytes(), range(1, report.pages + 1)).items():
        left, right = (27, 18) if number % 2 else (18, 27)
        assert not edges or min(gap - least for gap, least in zip(edges, (left, 18, right, 18), strict=True)) >= 0


def test_a_page_of_only_spaces_brings_in_no_other_font(tmp_path):
    spaces = " \u00a0 "
    report = build(tmp_path, dedication=spaces, one_sided=True, puzzles=grids(2))
    data = report.files["book"].read_bytes()
    assert "" in page_texts(report.files["book"])
    assert data.count(b"/BaseFont") == data.count(b"/FontFile2") > 0
