"""Editions and later volumes."""

import json

import pytest

import bookmaker
from bookmaker import BookmakerError
from bookmaker.resources import SAMPLES
from tests.books import BARE, edition_of, write_spec

BIRDS = {"theme": "birds", "count": 6}


def first(folder, *entries, **spec):
    return printed(write_spec(folder, leave_out=BARE, answers="none", puzzles=list(entries), **spec))


def printed(path):
    return [(each.choice.name, each.choice.title, each.proved.solution) for each in edition_of(path).draft.printed]


def ids(puzzles):
    return [name.removeprefix("library:") for name, _, _ in puzzles]


@pytest.fixture
def two(tmp_path):
    (path := tmp_path / "two.yaml").write_text("extends: book.yaml\nvolume: 2\nexclude: book.yaml\n")
    return path


@pytest.mark.parametrize("is_built", [True, False])
def test_no_edit_of_one_puzzle_changes_the_next_volume(tmp_path, two, is_built):
    renamed, swapped, skipped, moved, *_ = ids(first(tmp_path, BIRDS))
    before = printed(two)
    changes = {renamed: {"title": "Mine"}, swapped: {"library": "lion"}, skipped: {"skip": True}, moved: {"place": 1}}
    assert len(first(tmp_path, BIRDS | {"changes": changes})) == 5
    if not is_built:
        two.with_suffix(".lock").unlink()
    after = printed(two)
    assert after == before if is_built else len(after) == 6 and not {swapped, skipped, "lion"} & set(ids(after))


@pytest.mark.parametrize("edit", ["count", "named", "taken"])
def test_an_edit_that_would_change_the_next_volume_stops_its_build(tmp_path, two, edit):
    own = ids(first(tmp_path, BIRDS))
    before, theirs = bookmaker.build(two).files["book"].read_bytes(), ids(printed(two))
    edits = {
        "count": [BIRDS | {"count": 4}],
        "named": [{"library": own[0]}, BIRDS | {"count": 5}],
        "taken": [BIRDS | {"changes": {own[0]: {"library": theirs[0]}}}],
    }
    first(tmp_path, *edits[edit])
    says = f"now prints library:{theirs[0]}" if edit == "taken" else r"has changed .* lose \d of its 6"
    with pytest.raises(BookmakerError, match=rf"two\.yaml: book\.yaml {says}"):
        bookmaker.build(two, force=True)
    assert two.with_suffix(".pdf").read_bytes() == before
    assert bookmaker.build(two, follow=True).puzzles == bookmaker.build(two).puzzles


@pytest.mark.parametrize("edit", [{"count": 12}, {"colors": 4}, {"size": 20}])
def test_new_choices_of_the_first_volume_leave_the_second_its_pictures(tmp_path, two, edit):
    two.write_text(f"{two.read_text()}puzzles: [{json.dumps(BIRDS)}]\n")
    first(tmp_path, BIRDS)
    before = printed(two)
    assert not {*ids(first(tmp_path, BIRDS | edit))} & {*ids(before)}
    assert printed(two) == before


def test_a_count_that_needs_the_second_volume_s_pictures_says_so(tmp_path, two):
    (tmp_path / "bars").mkdir()
    for length in range(1, 5):
        (tmp_path / f"bars/{length}.non").write_text(f"rows\n{length}\ncolumns\n" + "1\n" * length)
    first(tmp_path, {"file": "bars", "count": 2})
    printed(two)
    with pytest.raises(BookmakerError, match=r"only 2 of the 3 .* no picture that is printed in two"):
        first(tmp_path, {"file": "bars", "count": 3})


def test_a_volume_follows_the_other_s_wording_and_its_own_edits(tmp_path, two):
    first(tmp_path, BIRDS)
    before = printed(two)
    first(tmp_path, BIRDS, subtitle="New words")
    assert printed(two) == before
    two.write_text(f"{two.read_text()}puzzles: [{{theme: birds, count: 3}}]\n")
    assert set(printed(two)) < set(before)


@pytest.mark.parametrize("base_is_built", [True, False])
def test_an_a4_twin_has_the_same_grids_in_the_same_order(tmp_path, base_is_built):
    pictures = [str(SAMPLES / "colour" / name) for name in ("butterfly.png", "lion.png")]
    letter = first(tmp_path, {"theme": "animals", "count": 20}, *pictures, order="difficulty")
    if not base_is_built:
        (tmp_path / "book.lock").unlink()
    (twin := tmp_path / "a4.yaml").write_text("extends: book.yaml\npage: a4\ntitle: Another title\n")
    assert printed(twin) == printed(twin) == letter


def test_a_pocket_edition_keeps_those_that_fit_and_follows_its_base_with_a_word(tmp_path):
    letter = first(tmp_path, {"theme": "animals", "count": 12})
    (path := tmp_path / "pocket.yaml").write_text("extends: book.yaml\npage: 6x9in\n")
    pocket = printed(path)
    small = [each for each in letter if max(len(each[2]), len(each[2][0])) <= 20]
    assert len(pocket) == 12 and small and [each for each in pocket if each in small] == small
    first(tmp_path, {"theme": "animals", "count": 12, "changes": {ids(small)[0]: {"library": "anchor"}}})
    first_time, second_time = (edition_of(path).draft for _ in range(2))
    assert "library:anchor" in [each.choice.name for each in first_time.printed]
    assert ["follows-base" in [each.code for each in own.notices] for own in (first_time, second_time)] == [True, False]


def test_a_third_volume_that_names_only_the_second_repeats_neither(tmp_path, two):
    (three := tmp_path / "three.yaml").write_text("extends: two.yaml\nexclude: two.yaml\n")
    assert len({*ids(first(tmp_path, BIRDS | {"scenes": False})), *ids(printed(two)), *ids(printed(three))}) == 18


def test_a_volume_that_an_earlier_release_locked_is_guarded_too(tmp_path, two):
    first(tmp_path, BIRDS | {"scenes": False})
    names, whole = [name for name, _, _ in printed(two)], json.loads(two.with_suffix(".lock").read_text())
    old = {"version": 2, "scale": 2, "order": {"8.5x11in book": names}, "choices": whole["choices"], "grids": []}
    two.with_suffix(".lock").write_text(json.dumps(old))
    first(tmp_path, BIRDS | {"scenes": False, "count": 4})
    with pytest.raises(BookmakerError, match="lose 2 of its 6"):
        printed(two)


def test_a_book_that_is_named_like_another_s_key_is_left_alone(tmp_path):
    for name in ("quiz-answers", "quiz"):
        (spec := tmp_path / f"{name}.yaml").write_text("puzzles: [{grid: '#'}]")
        bookmaker.build(spec)
    assert (tmp_path / "quiz-answers.pdf").exists()
