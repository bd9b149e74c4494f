import textwrap

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bookmaker.studio.editing import text as edits

PUZZLES = ("puzzles",)
SPEC = """\
# My book
title:   Cats   # a working title

puzzles:
    # the best one
    - cat.png   # from Gran
    - title: Arrow
      grid: |
        ..#.
        ####

    - {image: owl.jpg, size: 25}
# The end
"""
STYLES = [
    SPEC,
    "puzzles:\n- a.png\n- image: b.png\n  size: 9\n- c.png\nhints: true\n",
    "puzzles: [a.png, {image: b.png}, 'c d.png']  # three\ntitle: T\n",
    "puzzles: [  # first\n  a.png,  # second\n  {image: b.png,\n size: 9},\n  c.png\n]\n",
    '{"title": "T", "puzzles": ["a.png", {"image":"b.png"}, "c.png"]}\n',
    "---\npuzzles:\n  -\n    image: a.png\n  - # about b\n    image: b.png\n  - rows:\n      - 1\n    columns: [1]\n",
]


def load(text):
    return yaml.load(text, yaml.BaseLoader)


def comments(text):
    return sorted(line[line.index("# ") :].split("  #")[0] for line in text.splitlines() if "# " in line)


def test_a_changed_value_keeps_its_spacing_and_comment():
    assert edits.with_key(SPEC, (), "title", "Dogs") == SPEC.replace("Cats", "Dogs")


def test_a_new_setting_goes_before_the_puzzles():
    assert edits.with_key(SPEC, (), "page", "a4") == SPEC.replace("title\n", "title\npage: a4\n")


def test_an_item_moves_with_its_comments():
    assert edits.with_item_moved(SPEC, PUZZLES, 0, PUZZLES, 2) == textwrap.dedent("""\
        # My book
        title:   Cats   # a working title

        puzzles:
            - title: Arrow
              grid: |
                ..#.
                ####

            - {image: owl.jpg, size: 25}
            # the best one
            - cat.png   # from Gran
        # The end
        """)


def test_the_last_row_of_a_grid_is_not_taken_for_the_next_item_s_comment():
    spec = "puzzles:\n  - grid: |\n      #.\n      ##\n  - b.png\n"
    assert (
        edits.with_item_moved(spec, PUZZLES, 1, PUZZLES, 0) == "puzzles:\n  - b.png\n  - grid: |\n      #.\n      ##\n"
    )


def test_an_item_moves_between_lists_of_any_indentation_and_style():
    spec = "sections:\n- puzzles:\n  - grid: |\n      #.\n  title: A\n- {title: B, puzzles: []}  # soon\n"
    moved = edits.with_item_moved(spec, ("sections", 0, "puzzles"), 0, ("sections", 1, "puzzles"), 0)
    assert load(moved) == {"sections": [{"puzzles": [], "title": "A"}, {"title": "B", "puzzles": [{"grid": "#.\n"}]}]}
    assert "# soon" in moved


@pytest.mark.parametrize("entry", ["{image: a, size: 9, title: T}", "image: a\n    size: 9\n    title: T"])
@pytest.mark.parametrize("key", ["image", "size", "title"])
def test_any_key_can_be_taken_out(entry, key):
    kept = {name: value for name, value in {"image": "a", "size": "9", "title": "T"}.items() if name != key}
    assert load(edits.without_key(f"puzzles:\n  - {entry}\n  - b\n", (*PUZZLES, 0), key)) == {"puzzles": [kept, "b"]}


@given(st.text(max_size=30), st.sampled_from(STYLES))
def test_any_text_is_read_back_as_it_was_given(title, spec):
    assert load(edits.with_key(spec, (), "title", title)) == load(spec) | {"title": title}


@given(st.sampled_from(STYLES), st.lists(st.tuples(st.booleans(), st.integers(0, 2), st.integers(0, 2)), max_size=5))
def test_moves_and_insertions_do_to_the_text_what_they_do_to_a_list(spec, changes):
    text, expected = spec, load(spec)
    for moving, source, target in changes:
        if moving:
            text = edits.with_item_moved(text, PUZZLES, source, PUZZLES, target)
            expected["puzzles"].insert(target, expected["puzzles"].pop(source))
        else:
            text = edits.with_items(text, PUZZLES, target, ["new.png"])
            expected["puzzles"].insert(target, "new.png")
    assert load(text) == expected
    assert comments(text) == comments(spec)


@pytest.mark.parametrize("spec", STYLES)
def test_a_list_can_be_emptied_and_filled_again(spec):
    text = spec
    for _ in range(3):
        text = edits.without_item(text, PUZZLES, 0)
    assert load(text) == load(spec) | {"puzzles": []}
    assert load(edits.with_items(text, PUZZLES, 0, ["x.png"])) == load(spec) | {"puzzles": ["x.png"]}
