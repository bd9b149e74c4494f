"""What a picture's name says: its title, whether it was edited, and whether it is here at all."""

from pathlib import Path

import pytest

from bookmaker import BookmakerError
from bookmaker.spec.loading import load_book
from bookmaker.spec.sources.edits import superseded
from bookmaker.spec.sources.titles import tidy_title
from bookmaker.wording.notices import with_fix
from tests.books import write_spec


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("3-legged camel", "3-Legged Camel"),
        ("4-leaf-clover", "4-Leaf Clover"),
        ("8-bit_ghost", "8-Bit Ghost"),
        ("03-cat", "Cat"),
        ("3_cat", "Cat"),
        ("3-cat", "Cat"),
        ("4-leaf", "Leaf"),
        ("2-spotted dog", "Spotted Dog"),
        ("IMG_0412-bearbeitet", ""),
        ("IMG_0412-編集済み", ""),
        ("IMG_E0412", ""),
        ("20240101_120000~2", ""),
        ("Rex-modifie\u0301", "Rex"),
        ("store credit", "Store Credit"),
    ],
)
def test_a_title_is_the_users_own_words(name, title):
    assert tidy_title(name) == title


@pytest.mark.parametrize(
    "names",
    [
        ["IMG_0412.jpg", "IMG_0412-edited.jpg"],
        ["IMG_0412(1).HEIC", "img_0412-ha editado(1).jpg"],
        ["Rex.png", "Rex (Edited).png"],
        ["IMG_0412.HEIC", "IMG_0412.JPG"],
        ["IMG_0412.HEIC", "IMG_0412.JPG", "IMG_E0412.HEIC", "IMG_E0412.JPG"],
        ["IMG_0412.JPG", "IMG_E0412.JPG", "IMG_E0412-modifie\u0301.JPG"],
    ],
)
def test_the_last_version_of_a_picture_stands_for_the_others(names):
    *earlier, last = map(Path, names)
    others = [*map(Path, ["IMG_0413.jpg", "old/IMG_0412.jpg", "IMG_0412.non", "Tom-edited.jpg", "Rex-sitting.png"])]
    assert superseded([last, *others, *earlier]) == dict.fromkeys(earlier, last)


@pytest.mark.parametrize("entry", ["pets", "pets/*.jpg", "pets/**", "**/*.jpg"])
def test_a_picture_that_is_still_in_icloud_is_named(tmp_path, entry):
    (tmp_path / "pets").mkdir()
    for name in ("Tom.jpg", ".Tom.jpg.icloud", ".Rex.jpg.icloud", ".notes.pages.icloud"):
        (tmp_path / "pets" / name).touch()
    (warning,) = map(with_fix, load_book([write_spec(tmp_path, puzzles=[entry])]).notices)
    assert "Skipped Rex.jpg: still in iCloud" in warning


@pytest.mark.parametrize("entry", ["pets", "pets/Rex.jpg"])
def test_an_entry_that_is_all_in_icloud_says_so(tmp_path, entry):
    (tmp_path / "pets").mkdir()
    (tmp_path / "pets" / ".Rex.jpg.icloud").touch()
    with pytest.raises(BookmakerError, match=r"Rex\.jpg.*still in iCloud"):
        load_book([write_spec(tmp_path, puzzles=[entry])])
