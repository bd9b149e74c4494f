"""Looks: each dresses every page, takes no room from a puzzle, and meets each printer's rules."""

import shutil
from itertools import combinations

import pytest

from bookmaker.drawing.shapes import Ornament
from bookmaker.library.catalogue import themes
from bookmaker.pages.design import Design
from bookmaker.pages.looks.motifs import motif, motif_names
from bookmaker.pages.looks.puzzle_headings import dressed_heading
from bookmaker.pages.puzzles.capacity import capacity_of
from bookmaker.pages.sheets import sheets
from bookmaker.pages.specimen import specimen
from bookmaker.pipeline.publish import front_of, page_image
from bookmaker.render.pdf import PdfOptions, write_pdf
from bookmaker.resources import LOOKS
from bookmaker.spec.layout import layout_names
from bookmaker.spec.loading import load_book
from bookmaker.spec.look import Look, load_look, look_for, look_names
from bookmaker.spec.ornaments import motifs, ornament_sets
from bookmaker.spec.printer import printer_names
from tests.books import BARE, HEART, build, edition_of, grids, mistakes, page_texts, write_spec

DRESSED = look_names()[1:]


def book_of(folder, **spec):
    return load_book([write_spec(folder, **{"puzzles": grids(1), **spec})])


def test_a_spec_with_no_look_is_plain_and_a_look_file_starts_from_that(tmp_path):
    assert book_of(tmp_path, puzzles=[{"theme": "christmas"}]).look == load_look(LOOKS / "plain.yaml") == Look()


@pytest.mark.parametrize("layout", layout_names())
@pytest.mark.parametrize("spec", [{}, {"page": "6x9in", "per_page": 2, "play_url": "https://example.com/a.html"}])
def test_a_look_takes_no_room_from_the_puzzles(tmp_path, layout, spec):
    books = [book_of(tmp_path, look=look, layout=layout, **spec) for look in look_names()]
    assert len({capacity_of(Design(book)) for book in books}) == 1


@pytest.mark.parametrize("look", DRESSED)
@pytest.mark.parametrize("printer", printer_names())
def test_each_look_meets_each_printers_rules(tmp_path, look, printer):
    ink = "colour" if printer == "lulu" else "black"
    sections = [{"title": f"Part {n}", "intro": "Begin here.", "puzzles": grids(14)[n::2]} for n in (0, 1)]
    spec = {"title": "Winter", "page": "6x9in", "dedication": "For you", "ink": ink, "sections": sections}
    report = build(tmp_path, look=look, printer=printer, **spec)  # which holds it to those rules
    assert "Answers" in page_texts(report.files["book"])[report.puzzles[0].answer_page - 1]


def test_the_looks_differ_in_every_part():
    looks = [load_look(LOOKS / f"{name}.yaml") for name in look_names()]
    for part in ("frame", "title_page", "numeral", "chapter", "header", "heading", "level_marks", "footer", "answers"):
        assert all(getattr(one, part) != getattr(other, part) for one, other in combinations(looks, 2))


@pytest.mark.parametrize(
    ("spec", "main"),
    [
        ({"title": "Winter Puzzles", "puzzles": [{"theme": "christmas"}]}, "holly"),
        ({"puzzles": [{"theme": "sea", "count": 2}, {"theme": "halloween", "count": 9}]}, "bat"),
        ({"title": "Christmas Cats", "puzzles": [{"theme": "cats"}]}, "holly"),
        ({"title": "Frohe Weihnachten"}, "holly"),
        ({"title": "For Grandma"}, "star"),
    ],
)
def test_ornament_follows_the_subject(tmp_path, spec, main):
    assert book_of(tmp_path, look="festive", **spec).ornaments.motifs[0] == main


def test_no_ornament_of_a_puzzles_page_is_its_answer(tmp_path):
    puzzles = [{"grid": HEART, "title": "Two Bats"}, *grids(1)]
    spec = write_spec(tmp_path, title="Halloween", look="festive", leave_out=BARE, puzzles=puzzles)
    draft = edition_of(spec).draft

    def has_bat(sheet):
        bat = [
            len(contour) for curve in motif("bat", 9, draft.design.inks).items[0].curves for contour in curve.contours
        ]
        ornaments = (item for item in sheet.items if isinstance(item, Ornament))
        return any([len(each) for curve in item.curves for each in curve.contours] == bat for item in ornaments)

    assert [*map(has_bat, sheets(draft.interior.pages, draft.design))][:2] == [False, True]
    assert motif_names(draft.design, ["Fledermaus", "Kürbis"]) == ("sparkle",) * 3


def test_the_bundled_data_names_only_what_there_is():
    sets, looks = ornament_sets().values(), [load_look(LOOKS / f"{name}.yaml") for name in look_names()]
    assert {name for each in sets for name in each.motifs} == set(motifs())
    assert not any(motifs()[each.motifs[2]].words for each in sets)
    assert {theme for each in sets for theme in each.themes} | {each for look in looks for each in look.suits} <= set(
        themes()
    )
    assert all(Look.model_validate({"colors": each.colors}) for each in sets)


def test_a_theme_or_a_word_has_a_look_that_suits_it():
    assert [*map(look_for, ["Halloween", "cats", "garden", "owls", "qqq"])] == [
        "festive",
        "playful",
        "quiet",
        "classic",
        "classic",
    ]


@pytest.mark.parametrize(("look", "font"), [("quiet", "FiraSans-Bold.ttf"), ("playful", "LilitaOne-Regular.ttf")])
def test_a_small_heading_is_in_the_display_face_unless_that_is_light(tmp_path, look, font):
    assert Design(book_of(tmp_path, look=look)).heading.fonts[0].path.name == font


def test_the_cover_is_the_looks_unless_the_spec_names_another(tmp_path):
    own, other = (book_of(tmp_path, look="playful", cover=cover) for cover in (True, {"design": "quiet"}))
    assert (own.spec.cover.design, own.cover_font.path.name) == ("bunting", "LilitaOne-Regular.ttf")
    assert (other.spec.cover.design, other.cover_font) == ("quiet", None)


def test_a_book_with_no_cover_is_listed_with_its_looks(tmp_path):
    draft = edition_of(write_spec(tmp_path, look="quiet", puzzles=grids(2))).draft
    fronts = [write_pdf([front_of(draft, design)], PdfOptions()) for design in (None, "field", "classic")]
    own, field, classic = (page_image(each, 1, 100) for each in fronts)
    assert own == field != classic


def test_a_series_takes_the_looks_colours_in_turn(tmp_path):
    deeps = [Design(book_of(tmp_path, look="classic", volume=volume)).inks.deep for volume in range(1, 7)]
    assert len(set(deeps)) == 5 and deeps[5] == deeps[0] == Design(book_of(tmp_path, look="classic")).inks.deep
    (tmp_path / "own.yaml").write_text("volumes: [[yellow, red, blue]]", "utf-8")
    assert "too pale" in mistakes(tmp_path, "puzzles: [{grid: '#'}]\nlook: own.yaml")[0][1]


def test_a_copy_of_a_look_can_be_changed(tmp_path):
    text = (LOOKS / "festive.yaml").read_text("utf-8").replace("header: garland", "header: bunting")
    (tmp_path / "mine.yaml").write_text(text.replace("BerkshireSwash-Regular.ttf, aside", "Mine.ttf, aside"), "utf-8")
    shutil.copy(LOOKS.parent / "fonts/Jost-Light.ttf", tmp_path / "Mine.ttf")
    book = book_of(tmp_path, look="mine.yaml")
    assert book.look.header == "bunting" and {tmp_path / "mine.yaml", tmp_path / "Mine.ttf"} <= set(book.inputs)
    assert b"Jost-Light" in build(tmp_path, look="mine.yaml", puzzles=grids(1)).files["book"].read_bytes()


def test_mistakes_in_a_look_are_named(tmp_path):
    assert mistakes(tmp_path, "puzzles: [{grid: '#'}]\nlook: festiv") == [
        (2, "there is no look 'festiv'. Did you mean 'festive'?")
    ]
    (tmp_path / "own.yaml").write_text(
        "heading: ribon\ncolors: [yellow, red, blue]\nornaments: pawz\nfonts: {display: X.ttf}", "utf-8"
    )
    found = mistakes(tmp_path, "puzzles: [{grid: '#'}]\nlook: own.yaml")
    fixes = ["Did you mean 'ribbon'", "too pale", "Did you mean 'paws'", "no font file"]
    assert [(line, fix in message) for (line, message), fix in zip(found, fixes, strict=True)] == [
        (n, True) for n in (1, 2, 3, 4)
    ]


def test_a_specimen_shows_the_books_own_pages_in_another_look(tmp_path):
    draft = edition_of(write_spec(tmp_path, puzzles=grids(2))).draft
    for look in look_names():
        sheet = specimen(draft.manuscript, draft.book, look)
        sides = {item.box.left > 612 for item in sheet.items if isinstance(item, Ornament)}
        assert sheet.width == 2 * 612 and sides == (set() if look == "plain" else {False, True})


@pytest.mark.parametrize("font", ["BerkshireSwash-Regular", "DMSerifDisplay-Italic", "LilitaOne-Regular", "Jost-Light"])
@pytest.mark.parametrize("kind", ["centred", "bar", "ribbon", "number"])
def test_any_type_gives_every_number_the_same_kind_of_heading(tmp_path, font, kind):
    (tmp_path / "mine.yaml").write_text(f"fonts: {{display: {font}.ttf}}\nheading: {kind}\n")
    design = Design(book_of(tmp_path, look="mine.yaml"))
    for height in (18, 28):
        dressed = {
            dressed_heading(number, (20, 20), "hard", design, 330, height) is not None for number in range(1, 21)
        }
        assert dressed == {True} if kind == "number" else len(dressed) == 1


@pytest.mark.parametrize("look", DRESSED)
def test_a_narrow_page_says_where_both_the_hints_and_the_answer_are(tmp_path, look):
    report = build(tmp_path, look=look, page="6x9in", hints=True, leave_out=BARE, puzzles=grids(1))
    text = page_texts(report.files["book"])[report.puzzles[0].page - 1]
    assert "Hints on page" in text and "Answer on page" in text


def test_framed_answers_shrink_a_little_to_keep_their_last_row_on_the_page(tmp_path):
    puzzles = [{**each, "title": "A long flight of stairs in the sun"} for each in grids(8, width=15, height=15)]
    report = build(tmp_path, look="festive", page="6x9in", leave_out=BARE, puzzles=puzzles)
    assert len({each.answer_page for each in report.puzzles}) == 1
