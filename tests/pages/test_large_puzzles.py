"""Spreads, row and column numbers, and the letters of shades."""

import random
import re
from types import SimpleNamespace

import pdfplumber
import pytest

from bookmaker.pages.puzzles.grouping import facing
from bookmaker.preflight.rules import check_pdf
from bookmaker.spec.printer import load_printer, printer_names
from tests.books import BARE, build, grids, page_texts, printed_answer, printed_clues, staircase

WIDE = {"grid": staircase(0, width=72, height=12), "title": "Wide"}


def spreads(count):
    return [{"grid": staircase(n, width=20, height=10), "title": f"Spread {n}", "spread": True} for n in range(count)]


def words_in(pdf, page, left, bottom, right, top):
    with pdfplumber.open(pdf) as document:
        own = document.pages[page - 1]
        inside = own.within_bbox((left, own.height - top, right, own.height - bottom))
        return [word["text"] for word in inside.extract_words(x_tolerance=0.5)]


def test_a_puzzle_that_no_page_holds_runs_across_two(tmp_path):
    report = build(tmp_path, leave_out=BARE, puzzles=[*grids(1), WIDE])
    wide, pdf = report.puzzles[1], report.files["book"]
    left, right = wide.parts
    assert (left.page, right.page, left.columns % 5, left.columns + right.columns) == (2, 3, 0, 72)
    assert left.grid[1::2] == right.grid[1::2]
    assert 612 - left.grid[2] > 0.8 * 72 < right.grid[0]
    for page, x in ((2, left.grid[2]), (3, right.grid[0] - 20), (3, right.grid[2])):
        assert words_in(pdf, page, x, left.grid[1], x + 20, left.grid[3]) == ["5", "10"]
    below = words_in(pdf, 3, right.grid[0], right.grid[1] - 16, right.grid[2] + 9, right.grid[1])
    assert below == [str(column) for column in range(left.columns + 5, 73, 5)]
    assert wide.answer_grid[2] - wide.answer_grid[0] > 6 * 72


@pytest.mark.parametrize(
    ("puzzles", "titles", "pages"),
    [
        ([*spreads(1), *grids(2)], ["Stairs 0", "Spread 0", "Stairs 1"], [1, 2, 4]),
        ([*grids(2), *spreads(2)], ["Stairs 0", "Spread 0", "Spread 1", "Stairs 1"], [1, 2, 4, 6]),
        (spreads(2), ["Spread 0", "Spread 1"], [2, 4]),
    ],
    ids=["a later puzzle comes forward", "an earlier one goes back", "there is no other"],
)
def test_no_page_is_left_over_where_another_puzzle_can_take_it(tmp_path, puzzles, titles, pages):
    puzzles = [each | {"credit": "Wide Studio"} if each["title"] == "Spread 0" else each for each in puzzles]
    report = build(tmp_path, leave_out=BARE, hints=True, puzzles=puzzles)
    assert [(each.title, each.page) for each in report.puzzles] == list(zip(titles, pages, strict=True))
    texts = page_texts(report.files["book"])
    assert ("Draw your own" in " ".join(texts)) == (pages[0] == 2)
    for number, each in enumerate(report.puzzles, 1):
        assert f"Puzzle {number}" in texts[each.page - 1] and f"{number}. {each.title}" in texts[each.answer_page - 1]
    assert f"Puzzle {titles.index('Spread 0') + 1}: Wide Studio" in texts[-1]


def test_any_section_with_a_single_page_needs_no_filler():
    chance = random.Random(1)
    for _ in range(500):
        groups = [SimpleNamespace(pages=chance.choice([1, 1, 2]), place=place) for place in range(chance.randint(1, 9))]
        page = first = chance.randint(1, 2)
        ordered, faults = facing(groups, first), 0
        for group in ordered:
            faults += group.pages == 2 and page % 2
            page += group.pages
        assert sorted(group.place for group in ordered) == list(range(len(groups)))
        assert not faults or all(group.pages == 2 for group in groups)
        for pages in (1, 2):
            assert [each for each in ordered if each.pages == pages] == [each for each in groups if each.pages == pages]


def test_one_sided_leaves_the_backs_of_both_halves_empty(tmp_path):
    report = build(tmp_path, leave_out=BARE, one_sided=True, puzzles=[*grids(1), *spreads(2)])
    texts = page_texts(report.files["book"])
    assert [[part.page for part in each.parts] for each in report.puzzles] == [[], [4, 5], [8, 9]]
    assert [number for number, text in enumerate(texts, 1) if not text] == [2, 3, 6, 7, 10]


def test_loose_sheets_say_how_to_join_them(tmp_path):
    report = build(tmp_path, layout="worksheet", puzzles=[WIDE])
    assert [part.page for part in report.puzzles[0].parts] == [1, 2]
    assert ["arrows meet" in text for text in page_texts(report.files["book"])] == [True, True, False]


@pytest.mark.parametrize("printer", printer_names())
def test_a_book_with_spreads_meets_each_printers_rules(tmp_path, printer):
    puzzles = [*grids(3), *spreads(4), WIDE | {"starters": 4}]
    report = build(tmp_path, printer=printer, one_sided=printer == "lulu", hints=True, puzzles=puzzles)
    assert sum(bool(each.parts) for each in report.puzzles) == 5
    assert not check_pdf(report.files["book"].read_bytes(), load_printer(printer), paper="white", ink="black").faults


@pytest.mark.parametrize("hints", [True, False])
def test_rows_and_columns_are_numbered_where_hints_cite_them(tmp_path, hints):
    report = build(tmp_path, leave_out=BARE, hints=hints, puzzles=grids(1, width=11, height=7))
    (printed,), pdf = report.puzzles, report.files["book"]
    left, bottom, right, top = printed.grid
    assert words_in(pdf, 1, right, bottom, right + 20, top) == ["5"] * hints
    assert words_in(pdf, 1, left, bottom - 20, right, bottom) == ["5", "10"] * hints
    assert printed_clues(pdf, printed)[0][0] == ["11"]


def test_a_tall_puzzle_takes_the_room_of_the_running_head(tmp_path):
    report = build(tmp_path, leave_out=BARE, puzzles=[*grids(1), *grids(1, width=4, height=30), {"grid": "#\n" * 72}])
    texts = page_texts(report.files["book"])
    assert [texts[each.page - 1].startswith(f"Puzzle {each.number}") for each in report.puzzles] == [False, False, True]


@pytest.mark.parametrize("height", [12, 60], ids=["beside", "packed"])
def test_only_shades_that_look_alike_get_letters(tmp_path, height):
    palette = {"r": "#8a5a2b", "g": "#94622e", "b": "#1f56b5"}
    grid = "\n".join(["r" * 20 + "g" * 20 + "b" * 5] * height)
    report = build(tmp_path, puzzles=[{"grid": grid, "palette": palette}])
    (printed,), pdf = report.puzzles, report.files["book"]
    rows, columns = printed_clues(pdf, printed)
    assert rows[0] == ["20a", "20c", "5"] and "".join(columns[0]) == f"{height}a"
    assert printed_answer(pdf, printed)[0][19:21] == ["#8a5a2b", "#94622e"]
    texts = page_texts(pdf)
    assert " a " in texts[printed.page - 1] and "Shades that look alike" in " ".join(texts)


@pytest.mark.parametrize(
    ("width", "height", "spread", "helps"), [(45, 20, None, True), (15, 55, None, False), (80, 20, True, False)]
)
def test_a_spread_is_suggested_only_where_it_gives_larger_cells(tmp_path, width, height, spread, helps):
    puzzle = {"grid": staircase(0, width=width, height=height), "starters": True, "spread": spread}
    (warning,) = build(tmp_path, leave_out=BARE, puzzles=[puzzle]).warnings
    assert "mm cells" in warning and ("spread" in warning) == helps


def test_a_spread_that_is_too_wide_is_told_a_size_that_uses_both_pages(tmp_path):
    def built(width):
        return build(tmp_path, puzzles=[*grids(1), {"grid": staircase(0, width=width, height=6), "spread": True}])

    size = int(re.search(r"size: (\d+)", built(140).rejected[0].reason)[1])
    assert size > 80 and not built(size).rejected


def test_a_section_of_long_jobs_has_large_answers_of_one_size(tmp_path):
    def block(side):
        return {"grid": "\n".join(["#" * side] * (side - 1) + ["#" + "." * (side - 1)])}

    stripes = {"grid": "\n".join(["rb" * 11] * 22), "palette": {"r": "red", "b": "blue"}}  # small, with long clues
    sections = [
        {"title": "Short", "puzzles": grids(9)},
        {"title": "Long", "puzzles": [block(46), block(35), block(42), stripes, block(30)]},
    ]
    boxes = [each.answer_grid for each in build(tmp_path, sections=sections).puzzles]
    widths = [right - left for left, _, right, _ in boxes]
    assert len(widths) == 14 and max(widths[9:]) < 1.02 * min(widths[9:]) and min(widths[9:]) > 1.8 * max(widths[:9])


def test_facing_puzzles_have_headings_of_one_size(tmp_path):
    puzzles = grids(6)
    puzzles[1] = {"grid": staircase(0, width=44, height=44)}
    puzzles[4] = {"grid": staircase(1, width=44, height=44)}
    report = build(tmp_path, leave_out=BARE, per_page=1, puzzles=puzzles)
    with pdfplumber.open(report.files["book"]) as document:
        sizes = [max(round(char["size"]) for char in page.chars if char["text"] == "P") for page in document.pages[:6]]
    assert [each.page for each in report.puzzles] == [1, 2, 3, 4, 5, 6]
    assert sizes == [20, 12, 12, 12, 12, 20]
