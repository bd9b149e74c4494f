import json
import math
import re

import pytest
from PIL import Image

import bookmaker
from bookmaker import BookmakerError
from bookmaker.resources import SAMPLES
from tests.books import AMBIGUOUS, BARE, FLAG, HEART, NEEDS_A_PROBE, build, draw_house, grids, page_texts, staircase


def test_the_filter_gives_each_case_its_own_reason(tmp_path):
    impossible = {"rows": ["2", "0", "1 1"], "columns": ["1 1", "0", "1 1"]}
    report = build(
        tmp_path,
        puzzles=[{"grid": HEART}, {"grid": AMBIGUOUS}, {"grid": NEEDS_A_PROBE}, impossible, {"grid": "..\n.."}],
    )
    assert ["".join(".#"[cell] for cell in row) for row in report.puzzles[0].solution] == HEART.split()
    expected = ["more than one solution: row 1 column 1", "needs more than line logic", "no solution", "empty"]
    assert [words in each.reason for words, each in zip(expected, report.rejected, strict=True)] == [True] * 4


def test_a_drawn_grid_is_repaired_only_on_request(tmp_path):
    grid = "#.....\n.#....\n......\n######"
    report = build(tmp_path, puzzles=[{"grid": grid}, {"grid": grid, "repair": True}, {"grid": HEART, "repair": True}])
    repaired = "\n".join("".join(".#"[cell] for cell in row) for row in report.puzzles[0].solution)
    assert len(report.rejected) == 1 and report.puzzles[1].changed_cells == 0
    assert report.puzzles[0].changed_cells == sum(one != other for one, other in zip(grid, repaired, strict=True)) > 0


def test_bad_pictures_are_rejected_by_name_and_the_build_goes_on(tmp_path):
    draw_house(tmp_path / "art" / "01_my-house.png")
    Image.new("RGB", (100, 100), "white").save(tmp_path / "art" / "blank.png")
    (tmp_path / "art" / "broken.jpg").write_bytes(b"\xff\xd8\xff")
    (tmp_path / "art" / "torn.non").write_text("width 2\nheight 2\nrows\n1\n")
    report = build(tmp_path, puzzles=["art"])
    assert [(each.source, each.title) for each in report.puzzles] == [("art/01_my-house.png", "My House")]
    assert [each.source for each in report.rejected] == ["art/blank.png", "art/broken.jpg", "art/torn.non"]


def test_small_cells_warn_and_smaller_ones_are_rejected_with_a_size_that_fits(tmp_path):
    report = build(
        tmp_path, page="6x9in", puzzles=[{"grid": staircase(0, width, 10), "spread": False} for width in (30, 50)]
    )
    assert "it has 3.8 mm cells" in report.warnings[-1]
    size = int(re.search(r"'size: (\d+)'", report.rejected[0].reason)[1])
    assert size > 30 and not build(tmp_path, page="6x9in", puzzles=[{"grid": staircase(0, size, 10)}]).rejected


def test_a_colour_that_cannot_be_seen_is_rejected(tmp_path):
    report = build(tmp_path, puzzles=[{"grid": HEART}, {"grid": FLAG, "palette": {"y": "white"}}])
    assert "cannot be told from the paper" in report.rejected[0].reason


def test_the_bytes_depend_on_neither_the_run_nor_the_cores(tmp_path):
    pictures = sorted((SAMPLES / "silhouettes").iterdir())[:5]
    books = [
        bookmaker.build(pictures, output=tmp_path / f"{jobs}.pdf", jobs=jobs).files["book"].read_bytes()
        for jobs in (1, 4)
    ]
    assert books[0] == books[1] and sorted(path.name for path in tmp_path.glob("[!.]*")) == ["1.pdf", "4.pdf"]


def test_order_and_sections_follow_the_measured_level(tmp_path):
    entries = [{"grid": NEEDS_A_PROBE, "logic": "probe", "difficulty": "easy"}, {"grid": HEART}]
    report = build(tmp_path, order="difficulty", puzzles=entries)
    assert [each.logic for each in report.puzzles] == ["line", "probe"]
    assert "not easy as asked" in report.warnings[0]
    report = build(tmp_path, split_by_level=True, puzzles=entries)
    texts = page_texts(report.files["book"])
    assert all(each.difficulty.level.title() in texts[each.page - 2] for each in report.puzzles)


def test_two_parts_of_one_picture_are_not_repeats(tmp_path):
    pair = Image.new("RGBA", (400, 200))
    for left, name in ((0, "anchor"), (200, "cat")):
        pair.paste(Image.open(SAMPLES / "silhouettes" / f"{name}.png").convert("RGBA").resize((200, 200)), (left, 0))
    pair.save(tmp_path / "pair.png")
    halves = [{"image": "pair.png", "crop": crop} for crop in ([0, 0, 50, 0], [50, 0, 0, 0], [50, 0, 0, 0])]
    warnings = build(tmp_path, defaults={"size": 20}, puzzles=halves).warnings
    assert [warning for warning in warnings if "repeats" in warning] == ["puzzle 3 (pair.png): it repeats puzzle 2."]


def test_repeats_get_a_warning(tmp_path):
    stairs = staircase(5, 20, 20)
    mirrored = "\n".join(row[::-1] for row in stairs.split())
    report = build(
        tmp_path, puzzles=[{"grid": grid} for grid in (stairs, HEART, stairs, mirrored, stairs.replace(".", "#", 1))]
    )
    assert [(warning[:8], warning.partition("): ")[2]) for warning in report.warnings] == [
        ("puzzle 3", "it repeats puzzle 1."),
        ("puzzle 4", "it nearly repeats puzzle 1."),
        ("puzzle 5", "it nearly repeats puzzle 1."),
    ]


def test_a_set_gives_each_puzzle_its_index_title_and_credit(tmp_path):
    one = 'title "{}"\nby "A club"\ncopyright "CC0"\nwidth 2\nheight 1\nrows\n{}\ncolumns\n1\n{}\n'
    (tmp_path / "set.nonpack").write_text("====\n".join([one.format("Dash", 2, 1), one.format("Dot", 1, 0)]))
    report = build(tmp_path, puzzles=["set.nonpack", {"file": "set.nonpack", "index": 2}])
    assert [(each.index, each.title) for each in report.puzzles] == [(1, "Dash"), (2, "Dot"), (2, "Dot")]
    assert "Puzzles 1–3: A club, CC0" in page_texts(report.files["book"])[1]


def test_the_report_follows_the_contract(tmp_path):
    build(
        tmp_path,
        {"report": tmp_path / "out" / "report.json"},
        answers="none",
        leave_out=BARE,
        puzzles=[{"grid": "#.#\n###", "title": "Cup"}, {"grid": AMBIGUOUS}],
    )
    report = json.loads((tmp_path / "out" / "report.json").read_text())
    (puzzle,) = report["puzzles"]
    assert (report["version"], report["pages"], report["files"]) == (1, 1, {"book": "../book.pdf"})
    expected = {
        "number": 1,
        "title": "Cup",
        "width": 3,
        "height": 2,
        "colors": ["#000000"],
        "solution": [[1, 0, 1], [1, 1, 1]],
        "logic": "line",
        "changed_cells": 0,
        "answer": None,
    }
    assert puzzle.items() >= expected.items()
    assert set(puzzle["puzzle"]) == {"page", "box", "grid"} and set(report["rejected"][0]) == {"source", "reason"}


def test_strict_writes_no_book_but_does_write_the_proof(tmp_path):
    with pytest.raises(BookmakerError, match="more than one solution"):
        build(
            tmp_path, {"strict": True, "proof": tmp_path / "proof.pdf"}, puzzles=[{"grid": HEART}, {"grid": AMBIGUOUS}]
        )
    assert sorted(path.name for path in tmp_path.glob("[!.]*")) == ["book.yaml", "proof.pdf"]


def test_the_proof_sheet_puts_the_doubtful_first(tmp_path):
    draw_house(tmp_path / "house.png")
    (tmp_path / "猫.png").write_bytes(b"not a picture")
    report = build(tmp_path, {"proof": tmp_path / "proof.pdf"}, puzzles=["house.png", "猫.png"])
    (text,) = page_texts(report.files["proof"])
    assert text.index("[U+732B].png") < text.index("1. house.png") and "Rejected" in text


def test_outputs_in_the_source_folder_do_not_come_back_as_puzzles(tmp_path):
    draw_house(tmp_path / "house.png")
    options = {
        "proof": tmp_path / "proof.png",
        "report": tmp_path / "r.json",
        "play": tmp_path / "p.html",
        "export": tmp_path,
        "export_as": "png,svg",
    }
    for _ in range(2):
        report = build(tmp_path, options, puzzles=["."])
        assert (len(report.puzzles), report.rejected) == (1, ())
    assert sorted(path.name for path in tmp_path.glob("001*")) == [
        "001-answer.png",
        "001-answer.svg",
        "001-puzzle.png",
        "001-puzzle.svg",
    ]


def test_exported_puzzle_files_are_numbered_as_in_the_book(tmp_path):
    report = build(tmp_path, {"export": tmp_path / "out", "export_as": "non"}, puzzles=grids(3))
    assert [bookmaker.load_puzzles(path)[0].answer for path in sorted((tmp_path / "out").glob("*.non"))] == [
        each.solution for each in report.puzzles
    ]


@pytest.mark.parametrize(
    "options", [{"output": "book.yaml"}, {"proof": "house.png"}, {"report": "book.lock"}, {"report": "book.pdf"}]
)
def test_no_output_overwrites_an_input_or_another_output(tmp_path, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    picture = draw_house(tmp_path / "house.png").read_bytes()
    with pytest.raises(BookmakerError, match=r"made from this file|two outputs"):
        build(tmp_path, options, puzzles=["house.png"])
    assert sorted(path.name for path in tmp_path.glob("[!.]*")) == ["book.yaml", "house.png"]
    assert (tmp_path / "house.png").read_bytes() == picture


def test_one_picture_becomes_a_puzzle_with_a_specs_settings(tmp_path):
    puzzle = bookmaker.puzzle_from_image(draw_house(tmp_path / "my_house.png"), size=(20, 15), credit="Me")
    assert (puzzle.width, puzzle.height, puzzle.title, puzzle.author) == (20, 15, "My House", "Me")
    assert bookmaker.solve(puzzle).solution == puzzle.answer
    with pytest.raises(BookmakerError, match="limit of 250"):
        bookmaker.puzzle_from_image(tmp_path / "my_house.png", size=300)


def test_one_picture_is_noticed_at_two_sizes_and_in_colour_but_not_at_two_levels(tmp_path):
    fox = SAMPLES / "colour" / "fox.jpg"
    Image.open(fox).reduce(2).save(tmp_path / "copy.png")
    entries = [{"image": str(fox), "size": 20, "colors": 4}, {"image": "copy.png", "size": 25, "colors": 4}]
    entries += [{"image": str(fox), "size": 25}, {"image": str(fox), "size": 25, "starters": 30}]
    repeated = [warning[:8] for warning in build(tmp_path, puzzles=entries).warnings if "repeats puzzle 1" in warning]
    assert repeated == ["puzzle 2", "puzzle 3"]


def test_no_puzzle_is_told_to_be_both_larger_and_smaller(tmp_path):
    entries = [{"image": str(SAMPLES / "colour" / "butterfly.png"), "size": size} for size in (12, 20, 26)]
    report = build(tmp_path, page="5x8in", puzzles=entries)
    for number in (1, 2, 3):
        said = " ".join(warning for warning in report.warnings if warning.startswith(f"puzzle {number} "))
        assert said and not ("smaller 'size'" in said and "'size: " in said)


def test_only_the_same_picture_is_a_repeat_though_another_has_its_outline(tmp_path):
    def disc(side, holes):
        def is_filled(x, y):
            return math.dist((x, y), (0.5, 0.5)) < 0.5 and all(math.dist((x, y), hole) > 0.09 for hole in holes)

        places = [(place + 0.5) / side for place in range(side)]
        return {"grid": "\n".join("".join(".#"[is_filled(x, y)] for x in places) for y in places), "starters": True}

    face, button = [(0.3, 0.35), (0.7, 0.35), (0.5, 0.75)], [(0.5, 0.35), (0.5, 0.55)]
    warnings = build(tmp_path, puzzles=[disc(20, face), disc(20, button), disc(27, face)]).warnings
    assert [(each[:8], each[-9:]) for each in warnings if "repeats" in each] == [("puzzle 3", "puzzle 1.")]


def test_a_tiny_picture_of_one_colour_is_said_to_be_all_filled(tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "red.png")
    (warning,) = build(tmp_path, puzzles=["red.png"]).warnings
    assert "every cell is filled" in warning


def test_a_folder_s_picture_that_fills_every_cell_is_not_printed(tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "red.png")
    draw_house(tmp_path / "house.png")
    report = build(tmp_path, puzzles=["*.png"])
    assert [each.source for each in report.puzzles] == ["house.png"]
    assert ["every cell is filled" in each.reason for each in report.rejected] == [True]


def test_a_puzzle_is_not_printed_without_the_credit_that_its_file_gives(tmp_path):
    (tmp_path / "a.non").write_text('by "山田"\nrows\n2\n1\ncolumns\n2\n1\n', encoding="utf-8")
    report = build(tmp_path, puzzles=["a.non", {"text": "A"}])
    assert ["its credit must be printed" in each.reason for each in report.rejected] == [True]
    assert not build(tmp_path, puzzles=[{"file": "a.non", "credit": "Yamada"}]).rejected
