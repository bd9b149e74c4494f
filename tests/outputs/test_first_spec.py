"""The spec that `init` writes."""

import shutil

import pytest

import bookmaker
from bookmaker.imaging.models import NO_MODEL, Models
from bookmaker.imaging.options import Conversion
from bookmaker.notices import Notice
from bookmaker.outputs.first_spec import write_first_spec, write_themed_spec
from bookmaker.pipeline import maker
from bookmaker.resources import SAMPLES
from bookmaker.spec.loading import load_book
from bookmaker.wording.notices import messages
from tests.books import draw_house


def book_in(folder, models=None):
    return load_book([write_first_spec(folder, models or Models(folder / "none")).path])


@pytest.mark.parametrize(
    ("names", "title"),
    [(["IMG_1.png"], "My Nonograms"), (["owl.png", "fox.png"], "My Nonograms"), (["barn.png", "snowy.png"], "Owl")],
)
def test_a_folder_s_name_is_no_title_if_it_gives_an_answer_away(tmp_path, names, title):
    for name in names:
        draw_house(tmp_path / "owl" / name)
    assert book_in(tmp_path / "owl").title == title


def test_each_spec_has_a_seed_of_its_own_and_no_placeholder(tmp_path):
    specs = [book_in(tmp_path / "a").spec_path, *(write_themed_spec(tmp_path / name, "birds", 4)[0] for name in "bc")]
    assert len({load_book([spec]).spec.seed for spec in specs} - {0}) > 1
    for spec in specs:
        spec.write_text(spec.read_text().replace("# author:", "author:"))
        assert load_book([spec]).spec.author == ""


@pytest.fixture
def judge(monkeypatch):
    """Stands in for conversion: it finds the cat poor, and notes what it is asked."""
    asked, cat = [], (SAMPLES / "photos/cat.jpg").read_bytes()

    def converted(data, options, capacity, models):
        asked.append(data)
        cells = tuple((1,) * length + (0,) * (9 - length) for length in (9, len(asked), 1))
        notices = (Notice("poor-photograph", {}),) * (data == cat)
        return Conversion(
            cells=cells,
            colors=("#000000",),
            notices=notices,
            model="a model" if models.weights.name == "here" else NO_MODEL,
        )

    monkeypatch.setattr(maker, "converted", converted)
    monkeypatch.setitem(messages(), "poor-photograph", {"says": "it is\na blur."})
    return asked


def album(folder, **samples):
    folder.mkdir(exist_ok=True)
    for name, sample in samples.items():
        shutil.copy(SAMPLES / "photos" / f"{sample}.jpg", folder / f"{name}.jpg")


def test_only_the_good_photographs_are_listed_each_once_and_are_not_converted_again(tmp_path, judge):
    album(tmp_path / "a #1", dog="dog", cat="cat", IMG_1="parrot", **{"dog - Copy": "dog", "IMG_1-edited": "sunflower"})
    book = book_in(tmp_path, Models(tmp_path / "here"))
    assert sorted(item.path.name for item in book.items) == ["IMG_1-edited.jpg", "dog.jpg"]
    assert all(item.is_named for item in book.items)
    spec, conversions = book.spec_path, len(judge)
    spec.write_text(spec.read_text("utf-8").replace('# - "a #1/cat.jpg"', '- "a #1/cat.jpg"'), "utf-8")
    assert len(bookmaker.build(spec).puzzles) == 3 and len(judge) == conversions


@pytest.mark.parametrize(("weights", "sample"), [("missing", "dog"), ("here", "cat")])
def test_with_no_model_or_no_good_photograph_the_folder_is_listed_for_the_build_to_judge(
    tmp_path, judge, weights, sample
):
    album(tmp_path, one=sample)
    assert [item.is_named for item in book_in(tmp_path, Models(tmp_path / weights)).items] == [False]


def test_a_themed_spec_has_its_theme_s_look(tmp_path):
    spec = load_book([write_themed_spec(tmp_path, "christmas", 4)[0]]).spec
    assert spec.look == spec.cover.design == "festive"
