import pytest

from bookmaker.outputs.shop.text import listing_text
from bookmaker.pipeline.advice import notes_on
from bookmaker.wording.notices import statement
from tests.books import HEART, build, draw_house, edition_of, grids, page_texts, run, write_spec


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"image": "house.png", "crop": [0.1, 0, 0.25, 0]}, "'crop' is in percent"),
        ({"image": "house.png", "palette": "pencils-12", "colors": 1}, "every puzzle is in one colour"),
        ({"grid": HEART, "starters": 2000}, "gives the picture away"),
    ],
)
def test_a_setting_that_cannot_have_been_meant_gets_a_warning(tmp_path, entry, words):
    draw_house(tmp_path / "house.png")
    assert any(words in each for each in build(tmp_path, puzzles=[entry]).warnings)


def test_the_example_s_author_is_not_sent_to_a_printer_in_silence(tmp_path):
    write_spec(tmp_path, printer="kdp", author="Your Name", puzzles=grids(12))
    assert "The author is still the example's" in run("build", cwd=tmp_path).stderr


def test_pages_added_for_the_printer_are_counted(tmp_path):
    write_spec(tmp_path, printer="lulu", per_page=1, puzzles=grids(12))
    said = run("build", cwd=tmp_path).stdout
    added = sum("Draw your own" in page or "Notes" in page for page in page_texts(tmp_path / "book.pdf"))
    assert added > 2 and f"Lulu needs 32 pages, so {added} near the end are" in said


@pytest.mark.parametrize(
    ("printer", "words"), [("kdp", "KDP asks"), ("ingramspark", "IngramSpark may refuse"), ("lulu", "your shop")]
)
def test_the_note_on_model_drawn_pictures_speaks_of_the_book_s_own_printer(tmp_path, printer, words):
    spec = write_spec(tmp_path, printer=printer, puzzles=[*grids(11), {"grid": HEART, "model_drawn": True}])
    draft = edition_of(spec).draft
    (said,) = (statement(each) for each in notes_on(draft) if each.code == "model-drawn")
    assert "puzzles: 12." in said and words in said and ("KDP" in said) == (printer == "kdp")
    assert said in listing_text(draft)
