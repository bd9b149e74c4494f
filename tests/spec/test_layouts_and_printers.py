import shutil

import pytest

from bookmaker.errors import BookmakerError
from bookmaker.resources import FONTS, LAYOUTS
from bookmaker.spec.layout import layout_names, load_layout
from bookmaker.spec.printer import load_printer
from bookmaker.units import INCH, parse_page
from bookmaker.wording.phrases import languages, phrases_for, placeholders
from tests.books import mistakes

ONE = "puzzles: [{grid: '#'}]\n"


@pytest.mark.parametrize("name", layout_names())
def test_a_copy_of_a_bundled_layout_is_the_same_layout(tmp_path, name):
    assert load_layout(shutil.copy(LAYOUTS / f"{name}.yaml", tmp_path / "mine.yaml")) == load_layout(
        LAYOUTS / f"{name}.yaml"
    )


def test_a_layout_changes_only_what_it_names(tmp_path):
    shutil.copy(FONTS / "FiraSans-Bold.ttf", tmp_path / "Own.ttf")
    (tmp_path / "mine.yaml").write_text(
        "extends: worksheet\nmargins: {top: 1in}\nfonts: {text: Own.ttf}\ngrid: {line_shade: 50%}"
    )
    layout = load_layout(tmp_path / "mine.yaml")
    assert (layout.margins.top, layout.margins.inside, layout.grid.line_shade) == (72, 0.65 * INCH, 0.5)
    assert layout.fonts.text == str(tmp_path / "Own.ttf") and "name-line" in layout.parts


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("margins: {insde: 1in}", "Did you mean 'inside'"),
        ("margins: {top: 1}", "not a length"),
        ("margins: 1in", "expected settings"),
        ("extends: bok", "Did you mean 'book'"),
        ("fonts: {text: gone.ttf}", "no font file"),
        ("grid: {least_cell: 2mm}", "between 3.2mm"),
        ("grid: {line_shade: 0.5}", "percent"),
    ],
)
def test_a_mistake_in_a_layout_names_that_file(tmp_path, line, words):
    (tmp_path / "mine.yaml").write_text(f"bound: true\n{line}\n")
    with pytest.raises(BookmakerError, match=rf"mine\.yaml:2: .*{words}"):
        load_layout(tmp_path / "mine.yaml")


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("printer: lulu\npage: 8x10in", "Its nearest are 7x10in"),
        ("printer: kdp\npage: 9x12in", "no 9x12in trim"),
        ("printer: kdp\npage: a4\nink: colour", "premium-colour"),
        ("printer: kdp\npaper: cream\nink: colour", "white paper only"),
        ("printer: ingramspark\ncover: true", "spine: 0.31in"),
        ("font: book.yaml", "not a TrueType font"),
    ],
)
def test_what_the_printer_cannot_do_is_a_mistake(tmp_path, lines, words):
    ((_, message),) = mistakes(tmp_path, f"{ONE}{lines}\n")
    assert words in message


@pytest.mark.parametrize(
    ("name", "pages", "inches"), [("kdp", 150, 0.375), ("kdp", 151, 0.5), ("kdp", 702, 0.875), ("lulu", 152, 1)]
)
def test_the_gutter_follows_the_page_count(name, pages, inches):
    assert load_printer(name).gutter(pages) == inches * INCH


@pytest.mark.parametrize(
    ("page", "ink", "pages", "cost", "price"),
    [
        ("6x9in", "black", 110, 2.30, 4.60),
        ("letter", "black", 120, 3.04, 6.08),
        ("letter", "colour", 108, 5.34, 9.99),
        ("8x10in", "premium-colour", 100, 9.00, 15.00),
    ],
)
def test_kdp_costs(page, ink, pages, cost, price):
    costs = load_printer("kdp").costs
    assert (costs.printing(parse_page(page), ink, pages), costs.least_price(cost)) == (cost, price)


@pytest.mark.parametrize("language", languages())
def test_every_language_has_every_phrase_of_the_book(language):
    def shape(texts):
        return {key: placeholders(text) for key, text in texts.items() if not key.startswith("step.")}

    assert shape(phrases_for(language).texts) == shape(phrases_for("en").texts)
