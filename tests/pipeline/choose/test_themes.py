"""Any word as a theme, a drawing that comes twice, and scenes in a book."""

import json
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from bookmaker import BookmakerError
from bookmaker.colours import hard_to_tell_apart
from bookmaker.library import catalogue
from bookmaker.library.artwork import BEST
from bookmaker.library.catalogue import search
from bookmaker.library.facts import facts_of
from bookmaker.library.scenes import takes
from bookmaker.library.scenes.props import settings
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.capacity import capacity_of
from bookmaker.pipeline.choose.allotting import allot
from bookmaker.pipeline.choose.from_library import from_library
from bookmaker.pipeline.choose.shelf import Request, Shelf
from bookmaker.pipeline.lock.lock import Lock
from bookmaker.pipeline.make import COMFORTABLE_CELL
from bookmaker.pipeline.themed import themed_spec
from bookmaker.solver.explain.measures import is_copying, is_mirrored
from bookmaker.spec.document import Document
from bookmaker.spec.loading import book_from
from tests.books import BARE, edition_of, write_spec


def choices(spec, **overrides):
    book = book_from(Document("", spec), None, overrides)
    return from_library(book, Shelf(capacity_of(Design(book)), book.seed), Lock()).choices


@cache
def hundred(theme, seed):
    overrides = {"printer": "kdp", "seed": seed}
    return choices(themed_spec(theme, 100, overrides), **overrides)


def drafted(folder, *entries, **spec):
    return edition_of(write_spec(folder, leave_out=BARE, answers="none", puzzles=list(entries), **spec)).draft


def drawing(choice):
    return catalogue.find(choice.name.removeprefix("library:"))


def grids(draft):
    return [each.accepted.solution for each in draft.printed]


@pytest.mark.parametrize("theme", ["animals", "christmas", "halloween", "cats", "dogs", "sea", "garden", "food"])
def test_a_subject_that_sells_fills_a_book_that_is_worth_solving(theme):
    chosen = hundred(theme, 1)
    assert list(Counter(each.settings.difficulty for each in chosen).values()) == [25] * 4
    assert {drawing(each) for each in chosen} <= set(catalogue.in_theme(theme))
    assert max(Counter(each.name for each in chosen).values()) <= 2
    assert len({each.source.answer for each in chosen}) == 100
    assert not any(is_copying(each.source.answer) for each in chosen)
    mirrored = [each.settings.difficulty for each in chosen if is_mirrored(each.source.answer)]
    assert len(mirrored) <= 10 and not {"hard", "expert"} & set(mirrored)
    capacity = capacity_of(Design(book_from(Document("", {"puzzles": [{"theme": theme}]}), None, {"printer": "kdp"})))
    assert min(capacity.cell(each.source) for each in chosen) >= COMFORTABLE_CELL
    places = [each.scene and each.scene.setting for each in chosen]
    assert not [one for one, other in pairwise(places) if one and one == other]
    assert max(Counter(filter(None, places)).values()) <= 10
    assert all(len({each.name for each in chosen[start : start + 8]}) == 8 for start in range(93))


def test_a_short_book_on_a_small_theme_has_both_scenes_and_single_drawings():
    assert {bool(each.scene) for each in choices({"puzzles": [{"theme": "birds", "count": 5}]})} == {True, False}


def test_no_subject_comes_again_while_there_are_others():
    for chosen in (hundred("cats", 1), choices({"puzzles": [{"theme": "cats", "count": 40}]})):
        assert len({drawing(each).subject for each in chosen}) == len(chosen)


def test_a_book_takes_the_best_scenes_first_and_single_drawings_sooner_than_lesser_ones():
    chosen = hundred("cats", 1)
    scenes = [takes.Take(drawing(each), each.scene.number, 1, 1).scene.puzzle for each in chosen if each.scene]
    assert len(scenes) >= 20 and sum(each.rating == BEST for each in scenes) >= 0.8 * len(scenes)
    assert sum(not each.scene for each in chosen[:25]) >= 18


@pytest.mark.parametrize("theme", ["animals", "sea", "food", "christmas"])
def test_two_seeds_share_few_grids(theme):
    one, other = (
        {min(grid := each.source.answer, tuple(row[::-1] for row in grid)) for each in hundred(theme, seed)}
        for seed in (1, 2)
    )
    assert len(one & other) <= 30


@pytest.mark.parametrize(("theme", "count"), [("food", 20), ("halloween", 60)])
def test_the_best_drawings_go_first(theme, count):
    book = book_from(Document("", {"puzzles": [{"theme": theme}]}), None, {})
    request = Request(catalogue.in_theme(theme), book.items[0].settings, themes=[theme])
    assert {puzzle.rating for each in request.drawings for puzzle in each.puzzles} == {1, 2, 3}
    (given,) = allot(Shelf(capacity_of(Design(book)), seed=1), [request], [count])
    assert [each.subject.rating for each in given] == [3] * count


def test_a_hundred_animals_are_a_hundred_kinds_and_not_mostly_cats():
    assert len({facts_of(drawing(each)).kind for each in hundred("animals", 1)}) == 100


def test_a_list_of_words_gives_those_subjects_each_drawing_once_before_any_twice():
    chosen = choices({"puzzles": [{"theme": ["Eulen", "foxes"], "count": 6, "scenes": False}]})
    assert {facts_of(drawing(each)).kind for each in chosen} == {"owl", "fox"}
    assert len({each.name for each in chosen}) == 6 and not any(each.scene for each in chosen)


def test_a_word_with_no_count_gives_what_it_has_and_too_few_says_how_many(tmp_path):
    with pytest.raises(BookmakerError) as raised:
        choices({"puzzles": [{"theme": "giraffes", "count": 50}]})
    has = raised.value.problems[0].values["has"]
    assert f"only {has} of the 50" in str(raised.value)
    draft = drafted(tmp_path, {"theme": "giraffes", "count": has})
    assert len(set(grids(draft))) == has > len({each.choice.name for each in draft.printed}) and not draft.notices
    assert 0 < len(choices({"puzzles": [{"theme": "giraffes"}]})) <= has
    assert len(choices({"puzzles": [{"theme": "all", "scenes": False}]})) == 100


def test_colour_puzzles_and_scenes_are_no_copying_and_have_inks_that_differ():
    chosen = choices({"puzzles": [{"theme": "food", "count": 50, "colors": 6}]})
    assert sum(bool(each.scene) for each in chosen) >= 10
    for grid in (each.source for each in chosen):
        assert 1 < len(grid.colors) <= 6 and not hard_to_tell_apart(grid.colors) and not is_copying(grid.answer)


def test_the_lock_keeps_a_scene_that_could_no_longer_be_composed(tmp_path, monkeypatch):
    entry = {"theme": "kangaroos", "count": 2, "scenes": True}
    before = drafted(tmp_path, entry, language="de")
    assert all(each.choice.scene and each.choice.is_model_drawn for each in before.printed)
    assert all(each.choice.title.startswith("Känguru") and each.choice.credit for each in before.printed)
    assert all(each["grid"] for each in json.loads((tmp_path / "book.lock").read_text())["choices"][0]["chosen"])
    monkeypatch.setattr(takes, "_composed", lambda _: None)
    after = drafted(tmp_path, entry, language="de")
    assert grids(after) == grids(before)
    assert [each.choice.title for each in after.printed] == [each.choice.title for each in before.printed]


def test_another_scene_changes_that_puzzle_alone_and_keeps_its_level(tmp_path):
    entry = {"theme": "cats", "count": 5, "scenes": True, "difficulty": "medium"}
    before = drafted(tmp_path, entry, seed=3)
    choice, seen = before.printed[2].choice, {grids(before)[2]}
    for _ in range(3):
        after = drafted(tmp_path, entry | {"changes": {choice.member: {"scene": choice.scene.number + 1}}}, seed=3)
        choice = after.printed[2].choice
        assert [one == other for one, other in zip(grids(before), grids(after), strict=True)].count(False) == 1
        assert grids(after)[2] not in seen and not after.notices
        seen.add(grids(after)[2])
    assert grids(drafted(tmp_path, dict(choice.alone), seed=3)) == [grids(after)[2]]


def test_a_drawing_s_second_use_is_changed_by_a_name_of_its_own(tmp_path):
    entry = {"theme": "hedgehogs", "count": len(search("hedgehogs")) + 1}
    second = next(each.choice for each in drafted(tmp_path, entry).printed if each.choice.member.endswith(" (2)"))
    after = drafted(tmp_path, entry | {"changes": {second.member: {"title": "Spike"}}})
    assert [each.choice.source for each in after.printed if each.choice.title == "Spike"] == [second.source]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"theme": ["owls", "foxxes"]}, "no theme or drawing for 'foxxes'. Did you mean 'fox"),
        ({"library": "abacus", "scene": 1}, "no scene of 'abacus'"),
        ({"library": "owl", "scenes": True}, "'scenes' goes with a 'theme'"),
        ({"theme": "owls", "scene": 2}, "'scene' goes with one drawing"),
        ({"theme": "abacus", "scenes": True}, "only 0 of the 1 scenes"),
    ],
)
def test_a_mistake_says_what_to_do(tmp_path, entry, words):
    with pytest.raises(BookmakerError, match=rf"book\.yaml:\d+: .*{words}"):
        drafted(tmp_path, entry)


def test_a_cover_shows_only_the_book_s_subject(tmp_path):
    entries = [{"theme": "owls", "count": 4, "size": "5-20"}, {"theme": "wild", "count": 3, "size": "25-30"}]
    shown = drafted(tmp_path, *entries, cover=True).shown
    assert shown.main and {*shown.main, *shown.beside, *shown.back} <= {1, 2, 3, 4}


def test_another_scene_stays_in_the_book_s_season():
    for number in range(1, 40, 6):
        entry = {"theme": "christmas", "count": 1, "changes": {"deer": {"scene": number}}}
        (scene,) = (each.scene for each in choices({"puzzles": [entry]}) if each.item.is_stand_in)
        assert "christmas" in settings()[scene.setting].homes


def test_naming_a_drawing_leaves_the_proofread_ones_of_its_subject(tmp_path):
    entry = {"theme": "owls", "count": 3, "scenes": False}
    before = drafted(tmp_path, entry)
    other = next(each for each in catalogue.search("owl") if each not in {drawing(p.choice) for p in before.printed})
    assert grids(drafted(tmp_path, entry, {"library": other.id}))[:3] == grids(before)


@pytest.mark.parametrize(
    ("theme", "title"), [("owl", "Nonograms"), ("cats", "Nonograms"), ("birds", "Nonograms: Birds")]
)
def test_a_worksheet_s_title_does_not_give_the_answer(theme, title):
    assert themed_spec(theme, 1, {"layout": "worksheet"})["title"] == title
