"""The locks of earlier releases. tests/stored has whole books."""

import hashlib
import json

import pytest

import bookmaker
from bookmaker import BookmakerError
from tests.books import BARE, draw_house, edition_of, staircase, write_spec

OWL = [
    *("#........#", ".##....##.", ".########.", ".########.", "#...##...#"),
    *("#.#.##.#.#", "#...##...#", ".###..###.", "...####...", "....##...."),
]
PAGE = "8.5x11in book"


def old_lock(folder, version, *grids, **more):
    picture = {"picture": "a.png", "sha256": hashlib.sha256(draw_house(folder / "a.png").read_bytes()).hexdigest()}
    usual = picture | {"settings": {}, "colors": ["#000000"], "grid": OWL} | ({"page": PAGE} if version > 1 else {})
    whole = {"version": version, "grids": [usual | each for each in grids or [{}]], **more}
    (folder / "book.lock").write_text(json.dumps(whole))


def built(folder, *entries, options=None, **spec):
    return bookmaker.build(write_spec(folder, leave_out=BARE, puzzles=list(entries), **spec), **(options or {}))


def rows(printed):
    return ["".join(".#"[cell] for cell in row) for row in printed.solution]


def test_one_grid_has_one_level_and_keeps_it_until_a_refresh(tmp_path):
    old_lock(tmp_path, 1)
    entries = "a.png", {"grid": "\n".join(OWL), "starters": False}
    first, second = built(tmp_path, *entries), built(tmp_path, *entries)
    assert [each.difficulty.level for each in (*first.puzzles, *second.puzzles)] == ["expert"] * 4
    assert [sum("--refresh" in each for each in report.warnings) for report in (first, second)] == [1, 0]
    assert json.loads((tmp_path / "book.lock").read_text())["version"] == 3
    assert built(tmp_path, *entries, options={"refresh": True}).puzzles[1].difficulty.level != "expert"


def test_a_puzzle_added_to_an_old_book_gets_a_spread_as_in_any_other(tmp_path):
    old_lock(tmp_path, 1)
    assert built(tmp_path, "a.png", {"grid": staircase(0, 70, 10)}).puzzles[1].parts


def test_the_grids_of_a_trial_and_of_the_spec_stay_apart_whichever_is_built_first(tmp_path):
    old_lock(tmp_path, 1, {}, {"trial": "page=a5", "grid": ["###", "#.#"]})
    assert rows(built(tmp_path, "a.png", options={"page": "a5"}).puzzles[0]) == ["###", "#.#"]
    assert rows(built(tmp_path, "a.png").puzzles[0]) == OWL


@pytest.mark.parametrize("settings", [{}, {"starters": False}, {"starters": False, "repair": True}, {"colors": 1}])
def test_a_setting_whose_meaning_has_changed_still_finds_its_grid(tmp_path, settings):
    old_lock(tmp_path, 2, scale=2)
    assert rows(built(tmp_path, {"image": "a.png", **settings}).puzzles[0]) == OWL


def test_a_grid_that_was_made_with_no_model_is_made_again(tmp_path):
    old_lock(tmp_path, 2, {"warnings": [{"code": "no-model", "values": {}, "remedies": [], "text": "…"}]}, scale=2)
    assert rows(built(tmp_path, "a.png").puzzles[0]) != OWL


@pytest.mark.parametrize(("version", "more"), [(1, {}), (2, {"scale": 2, "order": {PAGE: ["a.png", "b.png"]}})])
def test_a_picture_and_its_copy_that_were_both_printed_both_stay(tmp_path, version, more):
    old_lock(tmp_path, version, **more)
    draw_house(tmp_path / "b.png")
    assert [len(built(tmp_path, "*.png").puzzles) for _ in range(2)] == [2, 2]
    assert len(built(tmp_path, "*.png", options={"refresh": True}).puzzles) == 1


def test_text_that_is_not_unicode_is_read_as_it_was(tmp_path):
    old_lock(tmp_path, 2, scale=2)
    (tmp_path / "class.txt").write_bytes("Zoë\n".encode("cp1252"))
    (spec := tmp_path / "book.yaml").write_bytes(
        "puzzles: [{image: a.png, title: Café}, {words: class.txt}]".encode("cp1252")
    )
    for refresh in (False, False, True, False):
        assert [each.title for each in bookmaker.build(spec, refresh=refresh).puzzles] == ["Café", "Zoë"]


def test_an_old_book_that_was_all_unicode_does_not_guess_at_a_later_list(tmp_path):
    old_lock(tmp_path, 2, scale=2)
    built(tmp_path, "a.png")
    (tmp_path / "class.txt").write_bytes("Jiří\n".encode("cp1250"))
    with pytest.raises(BookmakerError, match="encoding"):
        built(tmp_path, "a.png", {"words": "class.txt"})


def test_each_release_s_cover_keeps_the_picture_that_it_chose(tmp_path):
    """The first liked 20 cells a side best, and the second 25."""
    entries = [{"grid": "\n".join(["#" * side] * 2 + ["###" + "." * (side - 3)] * (side - 2))} for side in (25, 20)]
    for version, main in ((1, 2), (2, 1)):
        old_lock(tmp_path, version, scale=version)
        spec = write_spec(tmp_path, leave_out=BARE, cover=True, puzzles=entries)
        assert [edition_of(spec).draft.shown.main[0] for _ in range(2)] == [main, main]
