"""Text as people type and save it is printed as they meant it, or they are told."""

import sys

import pytest

import bookmaker
from bookmaker.spec.loading import load_book
from bookmaker.spec.sources.titles import tidy_title
from tests.books import build, draw_house, grids, mistakes, write_spec


@pytest.mark.parametrize(
    ("written", "key", "meant"),
    [
        ("credit: Doe, Jane", "credit", "Doe, Jane"),
        ("title: Red, white, and blue, size: 5", "title", "Red, white, and blue"),
        ("caption: Zoë’s 1,000 cats", "caption", "Zoë’s 1,000 cats"),
        ("crop: 10, 0, 10, 25", "crop", (10, 0, 10, 25)),
        ("palette: red, navy", "palette", ("#ff0000", "#000080")),
    ],
)
def test_a_comma_between_braces_cuts_no_text(tmp_path, written, key, meant):
    book = load_book([write_spec(tmp_path, f"puzzles:\n  - {{grid: '#', {written}}}\n")])
    assert getattr(book.items[0].settings, key) == meant


@pytest.mark.parametrize(
    ("written", "words"), [("title: Cat, invert", "'invert: true'"), ("title: 'Doe', Jane", "quotes")]
)
def test_a_word_alone_between_braces_is_named(tmp_path, written, words):
    ((line, message),) = mistakes(tmp_path, f"puzzles:\n  - {{grid: '#', {written}}}\n")
    assert line == 2 and words in message


@pytest.mark.parametrize(
    ("style", "meant"), [("|", "one\ntwo\n\nthree"), (">", "one two\n\nthree"), ("", "one two\n\nthree")]
)
def test_lines_are_kept_or_folded_as_yaml_says(tmp_path, style, meant):
    spec = write_spec(tmp_path, f"introduction: {style}\n  one\n  two\n\n  three\npuzzles: [{{grid: '#'}}]\n")
    assert load_book([spec]).spec.introduction == meant


@pytest.mark.parametrize(("title", "encoding"), [("Café", "cp1252"), ("Японские", "cp1251"), ("Łódź", "cp1250")])
def test_a_spec_that_is_not_unicode_stops_the_build(tmp_path, title, encoding):
    (tmp_path / "book.yaml").write_bytes(f"title: {title}\npuzzles: [{{grid: '#'}}]\n".encode(encoding))
    with pytest.raises(bookmaker.BookmakerError, match=f"book.yaml:1: .*UTF-8.*'{title}'"):
        bookmaker.build(tmp_path / "book.yaml")


@pytest.mark.parametrize("data", ["title: 猫の本 、".encode("shift_jis"), "title: Cats\n".encode("utf-16")[:-1]])
def test_a_spec_that_cannot_be_read_says_how_to_save_it(tmp_path, data):
    (tmp_path / "book.yaml").write_bytes(data)
    with pytest.raises(bookmaker.BookmakerError, match=r"book\.yaml:.*UTF-8"):
        load_book([tmp_path / "book.yaml"])


MADE_UP_NAMES = """
IMG_4021 | IMG_E4021 (2) | PXL_20261104_093012345.PORTRAIT | DSC01234 | _DSC0012 | DSCF1234 | P1010001
IMG-20260101-WA0001 | 20261104_093012 | 2026-11-04 09.30.12 | GOPR0042 | DJI_0007 | image (3) | Scan 2
WhatsApp Image 2026-11-04 at 09.30.12 | Screenshot 2026-11-04 at 9.30.12 AM | IMG_4021 - Copy | 100_1234
3F2504E0-4F89-11D3-9A0C-0305E82C3301 | 438172645_1015_n | Bildschirmfoto 2026-11-04 um 09.30.12 | IMG20261104093012
SAM_1234 (2) | BURST20260101123456 | 5D3A1234 | L1001234 | FullSizeRender | shutterstock_123456789
pexels-photo-1234567 | Adobe Scan 02 Mar 2026 | Photo on 3-2-26 at 10.11 AM | ChatGPT Image Mar 2, 2026, 10_11_12 AM
00000IMG_00000_BURST20191225_COVER
"""


@pytest.mark.parametrize("name", MADE_UP_NAMES.strip().replace("\n", " | ").split(" | "))
def test_a_camera_s_name_is_no_title(name):
    assert tidy_title(name) == ""


@pytest.mark.parametrize(
    "name",
    ["Sam", "Picture Frame", "Apollo 11", "Scanner", "Winter", "1984", "Photo Booth", "Imago", "XMAS2026", "Room 1234"],
)
def test_a_name_like_a_camera_s_is_a_title(name):
    assert tidy_title(name) == name


def test_a_path_may_end_in_a_space_or_in_powershell_s_quotation_mark(tmp_path):
    draw_house(tmp_path / ("pets" if sys.platform == "win32" else "pets ") / "a.png")  # Windows allows no such name
    draw_house(tmp_path / "My Pictures" / "b.png")
    book = load_book([write_spec(tmp_path, puzzles=["pets ", "pets", {"image": "pets /a.png "}, '.\\My Pictures"'])])
    assert [item.path.name for item in book.items] == ["a.png", "a.png", "a.png", "b.png"]


def test_what_a_folder_holds_beside_pictures_is_named_once_unless_it_is_ours_or_the_system_s(tmp_path):
    draw_house(tmp_path / "house.png")
    build(tmp_path, {"play": tmp_path / "play.html", "report": tmp_path / "r.json"}, cover=True, puzzles=grids(1))
    for name in ("a.pdf", "b.PDF", "grid.xlsx", "art.psd", "LICENSE.txt", "credits.tsv", "Thumbs.db", "IMG_1.AAE"):
        (tmp_path / name).write_text("something")
    notices = load_book([write_spec(tmp_path, puzzles=[".", "*"])]).notices
    assert {notice.code: notice.values["files"] for notice in notices} == {
        "skipped-pdf": "a.pdf, b.PDF",
        "skipped-file": "art.psd",
        "skipped-spreadsheet": "grid.xlsx",
    }
