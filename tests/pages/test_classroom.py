"""Starters, words, mosaics and the layout for children, and the credits that every layout prints."""

import numpy as np
import pypdfium2
import pytest

from bookmaker.drawing.shapes import Boxes
from bookmaker.manuscript import Mosaic
from bookmaker.pages.chapters.handing_out import ready_made_pages
from bookmaker.pages.design import Design
from bookmaker.puzzle import as_grid
from bookmaker.spec.loading import load_book
from bookmaker.wording.phrases import languages, phrases_for
from tests.books import BARE, FLAG, HEART, build, draw_house, grids, page_texts, write_spec
from tests.pages.tiles import INKS, draw_mosaic

DIAGONAL = {"grid": "#..\n.#.\n..#", "starters": True}


def test_starters_are_explained_once_and_only_in_a_book_that_has_them(tmp_path):
    def text(**spec):
        return " ".join(page_texts(build(tmp_path, **spec).files["book"]))

    book, sheets = text(puzzles=[DIAGONAL]), text(layout="worksheet", puzzles=[DIAGONAL, {"grid": HEART}])
    assert "Cells to start from" in book and "already done" not in book
    assert sheets.count("already done") == 1 and "starters: 2" in sheets
    assert "Cells to start from" not in text(puzzles=[{"grid": HEART}])


def test_long_words_that_share_a_sheet_keep_their_lines_to_write_on(tmp_path):
    words = [{"text": ["Alexandria", "Mary-Jane", "Sam", "Christopher"]}]
    report = build(tmp_path, layout="worksheet", page="a4", per_page=2, puzzles=words)
    assert " ".join(page_texts(report.files["book"])).count("It says:") == 4
    assert report.warnings and all("lower 'per_page'" in each for each in report.warnings)


def test_a_class_list_says_whose_sheet_is_whose_and_no_sheet_does(tmp_path):
    report = build(tmp_path, layout="worksheet", answers="separate", puzzles=[{"text": ["Zoë", "Émile", "Al"]}])
    sheets, key = page_texts(report.files["book"]), page_texts(report.files["answers"])
    assert len(sheets) == 3 and all("What can you read?" in sheet and "It says:" in sheet for sheet in sheets)
    assert not any(name in " ".join(sheets) for name in ("Zoë", "Émile", "Al "))
    assert "Al Puzzle 3 Zoë Puzzle 1 Émile Puzzle 2" in key[-1]  # read across its two columns


@pytest.mark.parametrize("per_page", [1, 4])
def test_all_tiles_of_a_mosaic_are_printed_at_one_size(tmp_path, per_page):
    report = build(tmp_path, layout="worksheet", per_page=per_page, answers="separate", puzzles=[draw_mosaic(tmp_path)])
    assert [each.tile for each in report.puzzles] == [(0, 2), (1, 0), (1, 1), (1, 2)]
    assert report.pages == 4 // per_page
    sides = [each.grid[2] - each.grid[0] for each in report.puzzles]
    assert np.ptp(sides) < 0.02
    document = pypdfium2.PdfDocument(report.files["answers"].read_bytes())
    last = np.asarray(document[len(document) - 1].render(scale=2).to_pil().convert("RGB"), int)
    document.close()
    rows, columns = np.nonzero(np.abs(last - INKS["r"]).max(axis=2) < 20)
    assert [np.ptp(rows) / 2, np.ptp(columns) / 2] == pytest.approx([sides[0]] * 2, abs=2.5)


def test_a_tile_names_its_place_and_its_own_colours_and_the_teacher_has_the_plan(tmp_path):
    report = build(tmp_path, layout="worksheet", answers="separate", puzzles=[draw_mosaic(tmp_path)])
    sheets, key = page_texts(report.files["book"]), " ".join(page_texts(report.files["answers"]))
    assert all(f"Tile {name}" in sheet for name, sheet in zip(["A3", "B1", "B2", "B3"], sheets, strict=True))
    assert [(" red " in sheet, " blue " in sheet) for sheet in sheets] == [(1, 0), (0, 1), (0, 1), (1, 1)]
    assert "Secret" not in " ".join(sheets) and "Mosaic: Secret" in key
    assert all(words in key for words in ("A1 ready made", "B3 Puzzle 4", "Ready-made tile A1", "Ready-made tile A2"))


def test_a_mosaic_with_no_key_still_has_its_ready_made_tiles(tmp_path):
    text = " ".join(
        page_texts(build(tmp_path, layout="kids", answers="none", puzzles=[draw_mosaic(tmp_path)]).files["book"])
    )
    assert "Ready-made tile A2" in text and "Secret" not in text


@pytest.mark.parametrize("language", languages())
def test_a_childs_sheet_has_large_cells_and_its_own_rules(tmp_path, language):
    report = build(tmp_path, layout="kids", language=language, puzzles=[*grids(1, width=10, height=10), {"grid": FLAG}])
    say, (plain, coloured, _) = phrases_for(language), page_texts(report.files["book"])
    assert " ".join(say("kids.gaps").split()[:3]) in plain and " ".join(say("kids.colours").split()[:3]) in coloured
    assert report.puzzles[0].grid[2] - report.puzzles[0].grid[0] > 10 * 12 * 72 / 25.4


@pytest.mark.parametrize(("handout", "tells"), [("", False), ("handout: false", True)])
def test_a_layout_says_whether_its_pages_point_to_the_answers(tmp_path, handout, tells):
    (tmp_path / "own.yaml").write_text(f"parts: [name-line, page-numbers]\n{handout}", encoding="utf-8")
    assert (
        "Answer on page" in page_texts(build(tmp_path, layout="own.yaml", puzzles=grids(1)).files["book"])[0]
    ) == tells


@pytest.mark.parametrize(
    ("spec", "file", "page"),
    [
        ({"layout": "book"}, "book", 1),
        ({"leave_out": BARE}, "book", -1),
        ({"layout": "worksheet", "answers": "separate"}, "answers", -1),
        ({"layout": "kids", "answers": "none"}, "book", -1),
        ({"layout": "worksheet", "answers": "none", "one_sided": True}, "book", -2),
    ],
)
def test_credits_are_printed_in_every_layout_on_no_page_of_their_own(tmp_path, spec, file, page):
    def texts(**credit):
        puzzles = [each | credit for each in grids(2, width=10, height=10)]
        return page_texts(build(tmp_path, author="A Test Press", puzzles=puzzles, **spec).files[file])

    credited = texts(credit="An archive, CC BY 4.0")
    assert "Puzzles 1, 2: An archive, CC BY 4.0" in credited[page] and len(credited) == len(texts())


def test_many_credits_and_their_licences_fit_the_copyright_page(tmp_path):
    own = [each | {"credit": f"Artist {number % 15} of an archive, CC BY 4.0"} for number, each in enumerate(grids(90))]
    report = build(tmp_path, layout="compact", page="6x9in", puzzles=[*own, {"theme": "animals", "count": 10}])
    texts = page_texts(report.files["book"])
    assert all(f"Artist {number} of" in texts[1] for number in range(15)) and "How to solve" in texts[2]
    assert "https://creativecommons.org" in texts[1] or "Permission is hereby" in texts[1]


def test_a_ready_made_tile_shows_its_few_stray_cells(tmp_path):
    cells = [[1] * 10 + [0] * 10 for _ in range(10)]
    cells[0][0], cells[9][19] = 0, 1
    design = Design(load_book([write_spec(tmp_path, layout="worksheet", puzzles=grids(1))]))
    (page,) = ready_made_pages(Mosaic("", 2, 1, 10, as_grid(cells), ("#000000",)), 10, design)
    fills = [shape for item in page.content.items for shape in item.drawing.shapes if isinstance(shape, Boxes)]
    assert [len(fill.boxes) for fill in fills] == [99, 1]


def test_a_letter_with_a_stroke_is_listed_with_its_plain_one(tmp_path):
    report = build(tmp_path, layout="worksheet", answers="separate", puzzles=[{"text": ["Mia", "Łuk", "Zoë", "Øle"]}])
    assert "Łuk Puzzle 2 Øle Puzzle 4 Mia Puzzle 1 Zoë Puzzle 3" in page_texts(report.files["answers"])[-1]


def test_the_plan_for_a_class_of_thirty_takes_one_page(tmp_path):
    mosaic = {"image": draw_house(tmp_path / "house.png").name, "mosaic": "5x6", "size": 5}
    report = build(tmp_path, layout="worksheet", answers="separate", puzzles=[mosaic])
    (plan,) = (text for text in page_texts(report.files["answers"]) if "Mosaic: House" in text)
    assert all(f"{row}{column} " in plan for row in "ABCDEF" for column in range(1, 6))
