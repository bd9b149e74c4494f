import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bookmaker.errors import BookmakerError
from bookmaker.library.catalogue import drawings, find, find_theme, in_theme, search, themes
from bookmaker.library.credits import licence_notices
from bookmaker.library.storage import LANGUAGES
from bookmaker.wording.phrases import phrases_for


def subjects(found):
    return list(dict.fromkeys(each.subject for each in found))


def test_a_drawing_has_a_title_in_each_language():
    owl = find("Owl")
    assert [owl.title(language) for language in ("en", "de", "fr", "es", "nl")] == [
        "Owl",
        "Eule",
        "Hibou",
        "Búho",
        "Owl",
    ]


@pytest.mark.parametrize(("asked", "meant"), [("elefant", "elephant"), ("pengiun", "penguin"), ("Eule", "owl")])
def test_an_unknown_id_gets_a_did_you_mean(asked, meant):
    with pytest.raises(BookmakerError, match=f"Did you mean '{meant}'"):
        find(asked)


@pytest.mark.parametrize("name", ["birds", "Bird", "Vögel", "voegel", "VOGEL", "oiseaux", "aves", "pájaros"])
def test_a_theme_answers_to_its_names(name):
    assert find_theme(name).id == "birds"
    assert {"owl", "swan"} <= set(subjects(in_theme(name))) and "cat" not in subjects(in_theme(name))


@pytest.mark.parametrize("name", ["Under the Sea", "Im Meer", "Sous la mer", "Bajo el mar"])
def test_the_sea_answers_to_its_titles_of_1_1(name):
    assert find_theme(name).id == "sea"


def test_every_name_of_a_theme_leads_to_that_theme():
    for theme in themes().values():
        for name in (theme.id, *map(theme.title, LANGUAGES), *theme.aliases):
            assert find_theme(name) is theme, name


def test_an_unknown_theme_gets_a_did_you_mean_or_the_list():
    with pytest.raises(BookmakerError, match="Did you mean 'animals'"):
        in_theme("animls")
    with pytest.raises(BookmakerError, match="Choose from animals, "):
        in_theme("zzz")


@pytest.mark.parametrize(
    ("words", "subject"),
    [
        ("boot", "boot"),  # which is also a German boat
        *(("owls", "owl"), ("wolves", "wolf"), ("butterflies", "butterfly"), ("mice", "mouse"), ("cherry", "cherries")),
        *(("Mäuse", "mouse"), ("Loewe", "lion"), ("Katzen", "cat"), ("FUSSBALL", "soccer-ball")),
        *(("chevaux", "horse"), ("elephant", "elephant"), ("coeur", "heart"), ("arc-en-ciel", "rainbow")),
        *(("peces", "fish"), ("raton", "mouse"), ("teddy bears", "teddy-bear"), ("bunny", "rabbit")),
    ],
)
def test_search_puts_the_subject_meant_first(words, subject):
    assert search(words)[0].id == subject


def test_every_title_finds_its_subject():
    for drawing in {each.subject: each for each in drawings()}.values():
        for title in map(drawing.title, LANGUAGES):
            assert drawing in search(title), title


def test_words_narrow_a_search():
    assert subjects(search(["christmas", "deer"])) == ["deer"]
    assert search("owl tractor") == search("") == search("?!") == []
    assert search("owl-2") == [find("owl-2")]
    assert search("sea") == list(in_theme("sea"))


@given(st.text(max_size=30))
def test_any_text_can_be_searched_for(text):
    found = search(text)
    assert len({each.id for each in found}) == len(found)


def test_a_book_owes_each_notice_once_and_none_for_cc0():
    assert licence_notices([("CC0-1.0", "A")]) == []
    adapted, mit = licence_notices([("MIT", "A"), ("CC-BY-3.0", "B"), ("CC-BY-3.0", "C"), ("MIT", "D")])
    assert "adapted" in adapted and adapted.count("https://") == 1 and "licenses/by/3.0/" in adapted
    assert "Permission is hereby granted" in mit and mit.endswith("DEALINGS IN THE SOFTWARE.")
    (german,) = licence_notices([("CC-BY-4.0", "A")], phrases_for("de"))
    assert "bearbeitet" in german and "licenses/by/4.0/" in german


def test_reading_the_library_loads_nothing_heavy():
    program = (
        "import sys; from bookmaker.library import catalogue, credits; catalogue.search('owl')[0].puzzles[0].puzzle();"
        "print(*{'numpy', 'numba', 'PIL', 'bookmaker.imaging'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "\n"
