"""OpenType fonts with CFF outlines."""

import pdfplumber
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

from bookmaker.drawing.fonts import load_font
from bookmaker.errors import BookmakerError
from bookmaker.resources import FONTS
from tests.books import build, grids

ORIGINAL = FONTS / "LilitaOne-Regular.ttf"


def as_cff(path, embedding=0):
    font = TTFont(ORIGINAL)
    outlines, strings = font.getGlyphSet(), {}
    for name, glyph in outlines.items():
        glyph.draw(pen := T2CharStringPen(glyph.width, outlines))
        strings[name] = pen.getCharString()
    builder = FontBuilder(font["head"].unitsPerEm, isTTF=False)
    builder.setupGlyphOrder(font.getGlyphOrder())
    builder.setupCharacterMap(font.getBestCmap())
    builder.setupCFF("Cubic", {}, strings, {})
    builder.setupHorizontalMetrics(font["hmtx"].metrics)
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupNameTable({"familyName": "Cubic", "styleName": "Regular", "psName": "Cubic"})
    builder.setupOS2(fsType=embedding)
    builder.setupPost()
    builder.save(path)
    return path


def test_its_letters_measure_as_their_truetype_twins_do(tmp_path):
    font, twin = load_font(as_cff(tmp_path / "title.otf")), load_font(ORIGINAL)
    for letter in "Ogjé 7":
        assert font.width(letter, 10) == twin.width(letter, 10)
        assert font.reach(letter) == pytest.approx(twin.reach(letter), abs=0.03)


def test_it_sets_the_covers_title(tmp_path):
    as_cff(tmp_path / "title.otf")
    report = build(tmp_path, title="Owls", cover={"font": "title.otf"}, puzzles=grids(1))
    with pdfplumber.open(report.files["cover"]) as document:
        assert max(document.pages[0].chars, key=lambda char: char["size"])["fontname"].endswith("Cubic")


def test_its_licence_is_respected(tmp_path):
    with pytest.raises(BookmakerError, match="licence does not let a PDF hold it"):
        load_font(as_cff(tmp_path / "title.otf", embedding=2))


def test_half_a_file_is_named(tmp_path):
    path = as_cff(tmp_path / "title.otf")
    path.write_bytes(path.read_bytes()[:3000])
    with pytest.raises(BookmakerError, match="nor an OpenType one"):
        load_font(path)
