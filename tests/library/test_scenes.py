"""Scenes, and the data that they are made from."""

import random
from collections import defaultdict

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from bookmaker.library.catalogue import drawings, find
from bookmaker.library.facts import known_facts
from bookmaker.library.scenes.composing import TALLEST, WIDEST
from bookmaker.library.scenes.props import props, settings
from bookmaker.library.scenes.takes import takes
from bookmaker.library.storage import LANGUAGES
from bookmaker.solver.repair.changes import count_unsolved


def test_line_logic_solves_every_prop_and_a_setting_uses_it():
    slots = [slot for each in settings().values() for slot in (*each.beside, *each.above, *each.scattered)]
    used = {prop for slot in slots for prop in slot.props}.union(*(each.stages for each in settings().values()))
    assert used == set(props().values())
    for prop in used:
        cells = np.array([[mark != "." and not mark.isupper() for mark in row] for row in prop.sized(24, 3)], np.uint8)
        assert not count_unsolved(cells, 1), prop.id


def test_facts_are_of_drawings_that_exist_and_name_homes_and_poses_that_settings_have():
    assert known_facts().keys() <= {each.id for each in drawings()}
    homes = set().union(*(each.homes for each in settings().values()))
    poses = set().union(*(each.poses for each in settings().values()))
    for name, facts in known_facts().items():
        assert set(facts.homes) <= homes and facts.pose in {*poses, ""}, name


def test_no_two_settings_are_called_the_same():
    for language in LANGUAGES:
        called = defaultdict(list)
        for setting in settings().values():
            called[setting.phrases[language]].append(setting.id)
        assert not [names for phrase, names in called.items() if phrase and len(names) > 1]


def test_every_setting_comes_off_for_some_drawing():
    planned = defaultdict(list)
    for drawing in random.Random(0).sample(drawings(), len(drawings())):
        for take in takes(drawing, 1, 1, ["christmas", "halloween"][: len(drawing.id) % 3], count=30):
            planned[take.setting.id].append(take)
    assert not [name for name in settings() if not any(take.scene for take in planned[name])]


@pytest.mark.parametrize("colours", [1, 6])
def test_a_scene_is_fair_and_holds_its_subject_untouched_and_what_its_title_names(colours):
    planned = [take for drawing in drawings()[::7] for take in takes(drawing, 5, colours, count=2)]
    made = [take for take in planned if take.scene]
    assert len(made) >= 30
    for take in made:
        puzzle, subject = take.scene.puzzle, np.array(take.subject.solution)
        cells, subject = np.array(puzzle.solution, np.uint8), subject[subject.any(1)]
        assert not count_unsolved(cells, len(puzzle.colors)) and puzzle.width <= WIDEST and puzzle.height <= TALLEST
        assert cells[[0, -1]].any(1).all() and cells[:, [0, -1]].any(0).all()
        assert set(np.unique(cells)) - {0} == set(range(1, len(puzzle.colors) + 1)) and len(puzzle.colors) <= colours
        if take.subject.solution == tuple(map(tuple, subject)) and subject[:, [0, -1]].any(0).all():
            assert (sliding_window_view(cells, subject.shape) == subject)[..., subject > 0].all(-1).any()
        for slot in (*take.setting.beside, *take.setting.above):
            assert not slot.is_needed or {prop.id for prop in slot.props} & set(take.scene.props)


def test_a_scene_suits_its_subject_and_its_season():
    def settings_of(name, *themes):
        return {take.setting.id for take in takes(find(name), 1, 1, themes)}

    assert "kelp" in settings_of("fish") and not {"kelp", "shelf"} & settings_of("deer")
    assert "winter-wood" in settings_of("deer", "christmas") - settings_of("deer")
    assert "oak" in settings_of("deer") - settings_of("deer", "christmas")
    assert "tulips" in settings_of("sitting-cat") - settings_of("tulip-2")


def test_a_title_closes_a_clause_before_it_goes_on():
    roof = settings()["roof"]
    assert roof.title("Katze, die sich streckt", "de") == "Katze, die sich streckt, auf dem Dach"
    assert roof.title("Chat assis", "fr") == "Chat assis sur le toit"
