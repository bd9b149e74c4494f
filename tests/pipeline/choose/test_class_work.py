"""Words and mosaics, from the spec to the report."""

import json
import re

import pytest

import bookmaker
from bookmaker import BookmakerError
from bookmaker.resources import SAMPLES
from tests.books import build, page_texts


def test_a_class_list_gives_each_pupil_a_fair_sheet(tmp_path):
    (tmp_path / "class.txt").write_bytes('Zoë\r\n\r\n"Sam",,\r\n Sam \r\nAnna-Lena\r\n'.encode("cp1252"))
    report = build(
        tmp_path, layout="worksheet", encoding="windows-1252", puzzles=[{"words": "class.txt"}, {"text": 42}]
    )
    assert [(each.title, each.page, each.changed_cells) for each in report.puzzles] == [
        (name, page, 0) for page, name in enumerate(["Zoë", "Sam", "Sam", "Anna-Lena", "42"], 1)
    ]
    assert all(bookmaker.solve(each.puzzle).logic == "line" for each in report.puzzles)
    assert not report.warnings
    assert "Zoë" not in page_texts(report.files["book"])[0]


def test_a_word_that_cannot_be_made_is_named_with_what_would_work(tmp_path):
    long = "Donaudampfschifffahrtsgesellschaft"
    report = build(tmp_path, layout="large-print", puzzles=[{"text": ["ok", "猫", long]}])
    letter, length = (each.reason for each in report.rejected)
    assert "猫 (U+732B)" in letter and "Latin" in letter and report.rejected[1].source == f"text:{long}"
    most = int(length.partition("About ")[2].split()[0])
    assert not build(tmp_path, layout="large-print", puzzles=[{"text": long[:most]}]).rejected


@pytest.mark.parametrize("settings", [{}, {"starters": True}, {"colors": 4}])
def test_a_mosaic_s_tiles_are_fair_and_are_kept_by_the_lock(tmp_path, monkeypatch, settings):
    entry = {"image": str(SAMPLES / "colour" / "penguin.png"), "mosaic": "3x4", "size": 8, **settings}
    report = build(tmp_path, {"report": tmp_path / "r.json"}, layout="worksheet", order="difficulty", puzzles=[entry])
    tiles = [each.tile for each in report.puzzles]
    assert tiles == sorted(set(tiles)) and len(tiles) >= 8 and f"for {len(tiles)} pupils" in report.notes[0]
    for each in report.puzzles:
        assert (each.puzzle.width, each.puzzle.height, bookmaker.solve(each.puzzle).logic) == (8, 8, "line")
        assert len({cell for row in each.solution for cell in row}) > 1
        assert not (each.changed_cells if "starters" in settings else each.puzzle.starters)
    assert [tuple(each["tile"]) for each in json.loads((tmp_path / "r.json").read_text())["puzzles"]] == tiles
    monkeypatch.setattr("bookmaker.imaging.mosaic.mosaic", lambda *_: pytest.fail("it was not locked"))
    assert bookmaker.build(tmp_path / "book.yaml").puzzles == report.puzzles


@pytest.mark.parametrize(
    ("settings", "words"),
    [({"mosaic": "20x20"}, "limit of 100. 10x10"), ({"mosaic": "30x2"}, "at most 25 tiles each way, or 'size: 8'")],
)
def test_too_many_tiles_are_refused_with_what_would_work(tmp_path, settings, words):
    with pytest.raises(BookmakerError, match=words):
        build(tmp_path, puzzles=[{"image": str(SAMPLES / "colour" / "penguin.png"), **settings}])


def test_a_mosaic_of_one_tile_is_for_one_pupil(tmp_path):
    entry = {"image": str(SAMPLES / "silhouettes" / "duck.png"), "mosaic": "1x1", "size": 10}
    assert build(tmp_path, layout="worksheet", puzzles=[entry]).notes[0].endswith("has work for 1 pupil.")


@pytest.mark.parametrize("book", [{"layout": "kids"}, {"layout": "kids", "ink": "black"}, {"layout": "large-print"}])
def test_a_mosaic_is_whole_or_is_refused_with_a_size_that_makes_it_whole(tmp_path, book):
    def made(size):
        entry = {"image": str(SAMPLES / "colour" / "lion.png"), "mosaic": "2x2", "size": size, "colors": 6}
        return build(tmp_path, page="a5", puzzles=[{"grid": "#"}, entry], **book)

    refused = made(18)
    (reason,) = (each.reason for each in refused.rejected)
    assert len(refused.puzzles) == 1
    whole = made(int(re.search(r"'size: (\d+)'", reason)[1]))
    widths = [each.grid[2] - each.grid[0] for each in whole.puzzles if each.tile]
    assert (len(whole.puzzles), whole.rejected) == (5, ()) and max(widths) - min(widths) < 0.05
