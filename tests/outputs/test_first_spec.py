"""The spec that `init` writes."""

import shutil

import pytest

from bookmaker.outputs.first_spec import write_first_spec, write_themed_spec
from bookmaker.resources import SAMPLES
from bookmaker.spec.loading import load_book
from tests.books import draw_house


def book_in(folder):
    return load_book([write_first_spec(folder)[0]])


@pytest.mark.parametrize(
    ("names", "title"),
    [(["IMG_1.png"], "My Nonograms"), (["owl.png", "fox.png"], "My Nonograms"), (["barn.png", "snowy.png"], "Owl")],
)
def test_a_folder_s_name_is_no_title_if_it_gives_an_answer_away(tmp_path, names, title):
    for name in names:
        draw_house(tmp_path / "owl" / name)
    assert book_in(tmp_path / "owl").title == title


def test_each_spec_has_a_seed_of_its_own_and_no_placeholder(tmp_path):
    specs = [write_first_spec(tmp_path / "a")[0], *(write_themed_spec(tmp_path / name, "birds", 4)[0] for name in "bc")]
    assert len({load_book([spec]).spec.seed for spec in specs} - {0}) > 1
    for spec in specs:
        spec.write_text(spec.read_text().replace("# author:", "author:"))
        assert load_book([spec]).spec.author == ""


def test_a_photograph_is_listed_once_beside_its_copy_or_its_edited_version(tmp_path):
    for name, sample in {"dog": "dog", "dog - Copy": "dog", "IMG_1": "parrot", "IMG_1-edited": "sunflower"}.items():
        shutil.copy(SAMPLES / "photos" / f"{sample}.jpg", tmp_path / f"{name}.jpg")
    assert sorted(item.source for item in book_in(tmp_path).items) == ["IMG_1-edited.jpg", "dog.jpg"]
