"""The locks of earlier releases. tests/stored has whole books."""

import hashlib
import json
import os
import shutil
import time
from itertools import permutations
from pathlib import Path

import pytest
from PIL import Image

import bookmaker
from bookmaker import BookmakerError
from bookmaker.pages.cover.showpieces import Showpiece
from bookmaker.pipeline.publish import publish
from tests.books import BARE, draw_house, edition_of, grids, staircase, write_spec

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
    warning = {"code": "no-model", "values": {}, "remedies": [], "text": "…"}
    old_lock(tmp_path, 2, {"warnings": [warning]}, scale=2, order={PAGE: ["a.png"]})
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


def test_a_byte_that_windows_1252_lacks_and_an_old_layout_are_read_as_they_were(tmp_path):
    old_lock(tmp_path, 2, scale=2)
    (tmp_path / "class.csv").write_bytes(b"First name,Notes\nZo\xeb,\x81ber\n")
    (tmp_path / "more.txt").write_bytes("Šárka\n".encode("cp1252"))
    (tmp_path / "own.yaml").write_bytes("# für Oma\nextends: book\n".encode("cp1252"))
    for _ in range(2):
        report = built(tmp_path, {"words": ["class.csv", "more.txt"]}, layout="own.yaml")
        assert [each.title for each in report.puzzles] == ["Zoë", "Šárka"]


def sources(report):
    return [each.source for each in report.puzzles]


def aged(folder, ages):
    for name, seconds in ages.items():
        os.utime(folder / name, (time.time() - seconds,) * 2)


def locked_yesterday(folder):
    aged(folder, {"a.png": 90_000, "book.lock": 86_400})


def unreadable_then(folder, name):
    if name.endswith(".heic"):
        shutil.copy(Path(__file__).parents[1] / "picture_files/duck.heic", folder / name)
        return
    with Image.open(folder / "a.png") as house:
        house.convert("RGB").rotate(90).save(folder / name, exif=b"Exif\0\0XX*\0damaged" * name.endswith(".png"))
    if name.endswith(".jpg"):
        (folder / name).write_bytes((folder / name).read_bytes()[:-2])


@pytest.mark.parametrize(("version", "more"), [(1, {}), (2, {"scale": 2, "order": {PAGE: ["a.png"]}})])
@pytest.mark.parametrize("name", ["0.heic", "0.jpg", "0.png", "a-edited.heic"])
def test_a_picture_that_could_not_be_read_then_stays_out_until_it_is_asked_for(tmp_path, version, more, name):
    old_lock(tmp_path, version, **more)
    unreadable_then(tmp_path, name)
    folder = {"image": "*.*[gc]"}
    assert [sources(built(tmp_path, folder)) for _ in range(2)] == [["a.png"]] * 2
    assert name in sources(built(tmp_path, folder | {"changes": {name: {"keep": True}}}))
    assert name in sources(built(tmp_path, "a.png", name))
    assert name in sources(built(tmp_path, folder, options={"follow": True}))
    assert name in sources(built(tmp_path, folder))


@pytest.mark.parametrize(("was_there", "printed"), [(True, ["a.png"]), (False, ["a.png", "b.txt"])])
def test_only_what_is_newer_than_the_old_lock_joins_the_book(tmp_path, was_there, printed):
    old_lock(tmp_path, 2, scale=2, order={PAGE: ["a.png"]})
    (tmp_path / "b.txt").write_text(staircase(0, 8, 6))
    if not was_there:
        locked_yesterday(tmp_path)
    assert sources(built(tmp_path, "a.png", "*.txt")) == printed


@pytest.mark.parametrize(
    "ages", [(9000, 9900, 9900, 9900), *((*each, 900) for each in permutations((901, 1000, 1100)))]
)
def test_a_copy_of_an_old_book_takes_in_only_what_was_added_to_the_copy(tmp_path, ages):
    """The first keeps its dates. In the others, the files are as old as the order of copying makes them."""
    old_lock(tmp_path, 2, scale=2, order={PAGE: ["a.png"]})
    (tmp_path / "b.txt").write_text(staircase(0, 8, 6))
    (tmp_path / "later").mkdir()
    spec = write_spec(tmp_path, leave_out=BARE, puzzles=["a.png", "**/*.txt"])
    (tmp_path / "later/c.txt").write_text(staircase(1, 8, 6))
    aged(tmp_path, dict(zip(("book.lock", "a.png", "b.txt", "book.yaml"), ages, strict=True)))
    assert sources(bookmaker.build(spec)) == ["a.png", "later/c.txt"]


def test_an_edit_of_the_spec_lets_in_only_what_it_adds(tmp_path):
    old_lock(tmp_path, 2, scale=2, order={PAGE: ["a.png"]})
    draw_house(tmp_path / "b.png", door=100)
    (tmp_path / "c.txt").write_text(staircase(0, 8, 6))
    locked_yesterday(tmp_path)
    aged(tmp_path, {"b.png": 90_000, "c.txt": 90_000})
    assert sources(built(tmp_path, "*.png", "c.txt", title="Retitled")) == ["a.png", "c.txt"]


def test_a_new_edition_keeps_out_what_its_base_does(tmp_path):
    old_lock(tmp_path, 2, scale=2, order={PAGE: ["a.png"]})
    unreadable_then(tmp_path, "0.jpg")
    write_spec(tmp_path, leave_out=BARE, puzzles=["*.*g"])
    (tmp_path / "a4.yaml").write_text("extends: book.yaml\npage: a4\n")
    assert [sources(bookmaker.build(tmp_path / "a4.yaml")) for _ in range(2)] == [["a.png"]] * 2


def test_a_count_keeps_the_original_that_it_chose(tmp_path):
    draw_house(tmp_path / "a.png")
    entry = {"image": "*.png", "count": 1}
    built(tmp_path, entry)
    unreadable_then(tmp_path, "a-edited.png")
    assert sources(built(tmp_path, entry)) == ["a.png"]


@pytest.mark.parametrize(
    ("name", "content", "had", "said"),
    [
        ("b.json", '{"rows": [[1], null], "columns": [[1]]}', ["b.json"], "b.json can no longer"),
        ("b.csv", 'Name\n"Li, Al"\n', ["text:Li, Al"], "no longer gives 'Li, Al'"),
        ("b.csv", "Preferred name,Name\nAl,Alan\n,Bo\n", ["text:Al"], "now gives 'Bo'"),
    ],
)
def test_an_old_book_that_cannot_be_as_it_was_changes_only_when_told_to(tmp_path, name, content, had, said):
    old_lock(tmp_path, 2, scale=2, order={PAGE: ["a.png", *had]})
    (tmp_path / name).write_text(content)
    entries = "a.png", {"words" if name.endswith(".csv") else "file": name}
    for _ in range(2):
        with pytest.raises(BookmakerError, match=said):
            built(tmp_path, *entries)
    assert sources(built(tmp_path, *entries, options={"follow": True})) == sources(built(tmp_path, *entries))


def test_a_pupil_who_has_left_does_not_stop_an_old_book(tmp_path):
    old_lock(tmp_path, 2, scale=2, order={PAGE: ["text:Al", "text:Alma"]})
    (tmp_path / "b.txt").write_text("Alma\nBo\n")
    locked_yesterday(tmp_path)
    assert sources(built(tmp_path, {"words": "b.txt"})) == ["text:Alma", "text:Bo"]


def test_an_old_book_s_new_page_count_does_not_spoil_its_cover_unsaid(tmp_path):
    cover = {"spine": "0.3in"}
    old_lock(tmp_path, 2, scale=2)
    assert any("old cover" in each for each in built(tmp_path, "a.png", cover=cover).warnings)
    built(tmp_path, *({"grid": staircase(number, 8, 6)} for number in range(14)))
    old_lock(tmp_path, 2, scale=2)
    with pytest.raises(BookmakerError, match="cover would not fit"):
        built(tmp_path, "a.png", cover=cover)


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


def on_the_cover(draft, monkeypatch):
    """The numbers of the pictures that are drawn, on the front and then on the back."""
    numbers, drawn, draw = {each.solution: each.number for each in draft.manuscript.puzzles}, [], Showpiece.picture
    with monkeypatch.context() as patch:
        patch.setattr(Showpiece, "picture", lambda *own, **more: drawn.append(own[0].cells) or draw(*own, **more))
        publish(draft)
    return [numbers[cells] for cells in drawn]


def old_cover_spec(folder, design, **more):
    entries = [*grids(12), {"grid": "\n".join(OWL), "starters": False}]
    words = {"title": "Picture Puzzles", "subtitle": "For a rainy day"}
    return write_spec(folder, leave_out=BARE, cover={"design": design}, puzzles=entries, **words | more)


LARGE_PRINT = {"layout": "large-print", "series": "Zoo"}


@pytest.mark.parametrize(
    ("design", "settings", "front"),
    [
        ("gallery", {"author": "Your Name", **LARGE_PRINT}, 5),
        ("gallery", {"author": "Ada Marsh", **LARGE_PRINT}, 5),
        ("gallery", {"author": "Ada Marsh"}, 9),
        ("gallery", {"author": "Your Name", "page": "6x9in"}, 6),
        ("playful", {"author": "Your Name"}, 5),
        ("classic", {"author": "Your Name"}, 1),
        ("quiet", {"author": "Your Name"}, 1),
    ],
)
def test_a_cover_keeps_its_pictures_though_its_words_leave_other_room(tmp_path, monkeypatch, design, settings, front):
    """These are what release 1.1 drew. It printed the example's author, and claimed the level of the owl alone."""
    old_lock(tmp_path, 2, scale=2)
    spec, pictures = old_cover_spec(tmp_path, design, **settings), [13, 8, 7, 6, 5, 12, 4, 11, 3]
    for _ in range(2):
        assert on_the_cover(edition_of(spec).draft, monkeypatch) == [*pictures[:front], 10, 2, 9]


def test_another_design_takes_as_many_pictures_as_it_has_room_for(tmp_path, monkeypatch):
    old_lock(tmp_path, 2, scale=2)
    edition_of(old_cover_spec(tmp_path, "classic"))
    assert on_the_cover(edition_of(old_cover_spec(tmp_path, "playful")).draft, monkeypatch) == [
        13,
        8,
        7,
        6,
        5,
        10,
        2,
        9,
    ]
