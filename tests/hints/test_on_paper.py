"""The hints and the harder moves, as a book prints them."""

import re

import pdfplumber
import pytest

from bookmaker.pages.chapters.tutorial import MOVES
from bookmaker.pages.figures import sketch
from bookmaker.puzzle import clue_of
from bookmaker.solver.explain.hints import hints
from bookmaker.solver.verdict import judge
from tests.books import BARE, HEART, NEEDS_A_PROBE, build, page_texts
from tests.solver import plain

OPTIONS = {".": 0b11, "#": 0b10, "x": 0b01}
OWL = next(each for seed in range(99) if judge(each := plain.random_puzzle(seed, 14, 12, 1, 0.6), logic="line").logic)
OWL_GRID = "\n".join("".join(".#"[cell] for cell in line) for line in OWL.answer)
STEPS = [("#" * length).ljust(6, ".") for length in range(1, 7)]


@pytest.mark.parametrize("move", MOVES)
def test_a_move_shows_all_that_its_clue_gives_and_no_more(move):
    solved, before, after = MOVES[move]
    narrowed = plain.narrow(clue_of(sketch(solved)[0]), [OPTIONS[sign] for sign in before])
    assert narrowed == [OPTIONS[sign] for sign in after] and before != after


@pytest.mark.parametrize(("grid", "is_taught"), [(HEART, False), (NEEDS_A_PROBE, True)])
def test_harder_moves_are_taught_only_where_they_are_needed(tmp_path, grid, is_taught):
    text = " ".join(page_texts(build(tmp_path, puzzles=[{"grid": grid, "logic": "probe"}]).files["book"]))
    assert ("Moves for harder puzzles" in text) == ("Try a cell" in text) == is_taught


def test_the_maps_name_their_lines_and_the_cells_come_after_them(tmp_path):
    report = build(tmp_path, hints=True, leave_out=BARE, page="5x8in", puzzles=[{"grid": OWL_GRID}])
    with pdfplumber.open(report.files["book"]) as document:
        text = " ".join(document.pages[1].extract_text(use_text_flow=True).split())
    where, cells = text.rsplit("The cells", 1)
    found = hints(OWL, judge(OWL))
    names = [f"Row {hint.row + 1}" if hint.column is None else f"Col. {hint.column + 1}" for hint in found]
    assert len(found) == 4 and re.findall(r"(?:Row|Col\.) \d+", where) == names[1:]
    assert not re.search(r"(fill|cross) \d", where)

    for hint, words in zip(found, re.split(r"(?:Row|Col\.) \d+", cells)[1:], strict=True):
        told = {
            (place - 1, int(verb == "fill"))
            for verb, numbers in re.findall(r"(fill|cross) (\d+(?:(?:–|, )\d+)*)", words)
            for first, last in re.findall(r"(\d+)(?:–(\d+))?", numbers)
            for place in range(int(first), int(last or first) + 1)
        }
        assert told == {(cell[hint.column is None], cell[2]) for cell in hint.cells}


@pytest.mark.parametrize("count", [2, 4, 5])
def test_the_cells_start_below_all_maps_and_beside_none(tmp_path, count):
    puzzles = [{"grid": "\n".join(lines[turn:] + lines[:turn])} for turn, lines in enumerate([STEPS] * count)]
    report = build(tmp_path, hints=True, leave_out=BARE, puzzles=[{"grid": OWL_GRID}, *puzzles])
    with pdfplumber.open(report.files["book"]) as document:
        page = next(page for page in document.pages if page.search("Count from"))
        heading, starts = page.search("The cells")[-1], page.search("Start with|Cross out")
    assert len(starts) == count + 1
    assert heading["top"] > max(each["bottom"] for each in starts)
    assert heading["x0"] < min(each["x0"] for each in starts)


def test_a_map_is_grey_just_where_cells_are_settled(tmp_path):
    report = build(tmp_path, hints=True, leave_out=BARE, puzzles=[{"grid": OWL_GRID}])
    with pdfplumber.open(report.files["book"]) as document:
        boxes = [box for box in document.pages[1].rects if box["fill"] and box["height"] < 5]
    cell = boxes[0]["height"]
    widths = [round(box["width"] / cell) for box in boxes]
    known = [line for hint in hints(OWL, judge(OWL))[1:] for line in hint.known]
    assert widths == [run.length for line in known for run in clue_of(map(int, line))]


def test_a_trial_names_its_cell(tmp_path):
    grid = f"{HEART}\n.......\n" + "\n".join(line + "..." for line in NEEDS_A_PROBE.split())
    report = build(tmp_path, hints=True, leave_out=BARE, puzzles=[{"grid": grid, "logic": "probe"}])
    assert re.search(r"try \d", page_texts(report.files["book"])[1])
