import shutil

import pytest

import bookmaker
from tests.books import BARE, build, draw_house


def made(folder, *entries, **spec):
    report = build(folder, leave_out=BARE, defaults={"size": 12}, puzzles=list(entries), **spec)
    return [(each.source, each.puzzle.height) for each in report.puzzles]


@pytest.fixture
def house(tmp_path):
    return draw_house(tmp_path / "art" / "house.png")


@pytest.mark.parametrize("entries", [["art"], ["art", "art"], ["art/*.png"], ["art/house - Copy.png", "art/house.png"]])
def test_a_file_and_its_copy_are_printed_once(tmp_path, house, entries):
    shutil.copy(house, house.with_name("house - Copy.png"))
    assert made(tmp_path, *entries) == [("art/house.png", 12)]


def test_a_picture_that_is_named_is_not_printed_again_by_its_folder(tmp_path, house):
    draw_house(tmp_path / "art" / "other.png", door=110)
    assert made(tmp_path, "art") == [("art/house.png", 12), ("art/other.png", 12)]
    assert made(tmp_path, "art", {"image": "art/house.png", "size": 15}) == [
        ("art/other.png", 12),
        ("art/house.png", 15),
    ]


def test_a_picture_that_is_asked_for_twice_is_printed_twice(tmp_path, house):
    assert len(made(tmp_path, "art/house.png", "art/house.png")) == 2
    assert made(tmp_path, "art", {"image": "art", "size": 15}) == [("art/house.png", 12), ("art/house.png", 15)]


def test_an_edited_version_takes_its_original_s_place_unless_that_is_named(tmp_path, house):
    assert made(tmp_path, "art") == [("art/house.png", 12)]
    edited = draw_house(tmp_path / "art" / "house-bearbeitet.png", door=110)
    assert made(tmp_path, "art") == made(tmp_path, {"image": "art", "count": 1}) == [("art/house-bearbeitet.png", 12)]
    assert len(bookmaker.build(house, edited, output=tmp_path / "shell.pdf", size=12).puzzles) == 1
    assert len(made(tmp_path, "art", "art/house.png")) == 2
