"""An edit of one puzzle leaves its entry whole."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bookmaker import BookmakerError
from tests.books import BARE, HEART, draw_house, edition_of, mistakes, write_spec


def drafted(folder, entry, **spec):
    return edition_of(write_spec(folder, leave_out=BARE, answers="none", puzzles=[entry], **spec)).draft


def titles(draft):
    return [each.choice.title for each in draft.printed]


@pytest.fixture(params=["theme", "folder", "count", "words"])
def entry(request, tmp_path):
    for door in (40, 60, 80, 100, 120):
        draw_house(tmp_path / "art" / f"House {door}.png", door)
    return {
        "theme": {"theme": "birds", "count": 4},
        "folder": {"image": "art", "size": 15},
        "count": {"image": "art", "size": 15, "count": 4},
        "words": {"text": ["Ann", "Sam", "Sam", "Bo"]},
    }[request.param]


def test_each_kind_of_change_touches_one_puzzle(tmp_path, entry):
    before = drafted(tmp_path, entry)
    renamed, skipped, swapped, moved, *_ = (each.choice.member for each in before.printed)
    changes = {renamed: {"title": "Mine"}, skipped: {"skip": True}, swapped: {"grid": HEART, "title": "Heart"}}
    after = drafted(tmp_path, entry | {"changes": changes | {moved: {"place": 1}}})
    assert titles(after) == [titles(before)[3], "Mine", "Heart", *titles(before)[4:]]
    assert after.printed[1].proved.solution == before.printed[0].proved.solution
    assert titles(drafted(tmp_path, entry)) == titles(before)


def test_a_picture_can_move_out_of_a_count_that_has_none_to_spare(tmp_path):
    for door in (40, 80, 120):
        draw_house(tmp_path / "art" / f"House {door}.png", door)
    counted = {"image": "art", "size": 15, "count": 3}
    first, second, third = titles(drafted(tmp_path, counted))
    moved, counted["changes"] = {"image": f"art/{second}.png", "size": 15}, {f"{second}.png": {"skip": True}}
    spec = write_spec(tmp_path, leave_out=BARE, puzzles=[moved, counted])
    assert [titles(edition_of(spec).draft) for _ in range(2)] == [[second, first, third]] * 2
    with pytest.raises(BookmakerError, match="gives only"):
        edition_of(write_spec(tmp_path, leave_out=BARE, puzzles=[moved, counted | {"count": 4}]))


def test_a_theme_still_follows_the_whole_book_s_colours_and_keeps_what_was_put_in(tmp_path):
    theme = {"theme": "food", "count": 5}
    swapped = drafted(tmp_path, theme).printed[2].choice.member
    after = drafted(tmp_path, theme | {"changes": {swapped: {"library": "lion"}}}, defaults={"colors": 6})
    assert len(after.printed) == 5 and "Lion" in titles(after)
    assert all(each.proved.puzzle.in_color for each in after.printed)


def test_a_drawing_of_a_theme_can_be_given_another_size_in_its_place(tmp_path):
    theme = {"theme": "birds", "count": 5}
    before = drafted(tmp_path, theme | {"changes": {"owl": {"caption": "Hoot"}}})
    place = titles(before).index("Owl")
    after = drafted(tmp_path, theme | {"changes": {"owl": {"size": 15}}})
    assert titles(after) == titles(before) and before.printed[place].proved.caption == "Hoot"
    assert max(after.printed[place].proved.puzzle.width, after.printed[place].proved.puzzle.height) == 15


def test_a_change_to_nothing_is_pointed_out_and_a_mistake_in_one_has_its_line(tmp_path):
    (notice,) = drafted(tmp_path, {"text": ["anna", "bo"], "changes": {"ana": {"title": "A"}}}).notices
    assert (notice.code, notice.values["hint"]) == ("unused-change", " Did you mean 'anna'?")
    text = "puzzles:\n  - theme: birds\n    changes:\n      owl: {titel: A}\n      crow: {library: elefant}\n"
    found = mistakes(tmp_path, text)
    assert [(line, message.partition("Did you mean ")[2][:7]) for line, message in found] == [
        (4, "'title'"),
        (5, "'elepha"),
    ]


WORDS = ["a", "b", "c", "d"]
CHANGES = st.sampled_from([{"skip": True}, {"title": "T"}, {"text": "x"}, {"place": 1}, {"place": 3}, {"place": 9}])


@settings(max_examples=15, deadline=None)
@given(st.dictionaries(st.sampled_from(WORDS), CHANGES))
def test_the_others_keep_their_order_and_only_a_skip_changes_the_count(tmp_path_factory, changes):
    found = titles(drafted(tmp_path_factory.mktemp("book"), {"text": [*WORDS, "e"], "changes": changes}))
    assert len(found) == 5 - sum("skip" in each for each in changes.values())
    untouched = [word for word in (*WORDS, "e") if word not in changes]
    assert [word for word in found if word in untouched] == untouched
