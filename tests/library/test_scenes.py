"""Scenes, and the data that they are made from."""

import random
from collections import defaultdict

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from bookmaker.library.artwork import BEST, GOOD
from bookmaker.library.catalogue import drawings, find, in_theme
from bookmaker.library.facts import Facts, known_facts
from bookmaker.library.scenes.canvas import Canvas, cropped
from bookmaker.library.scenes.composing import TALLEST, WIDEST, Composer
from bookmaker.library.scenes.props import props, settings
from bookmaker.library.scenes.takes import takes
from bookmaker.library.storage import LANGUAGES
from bookmaker.solver.repair.changes import count_unsolved

DRAWN = """
    ....##.....##....
    ....###...###....
    ....#########....
    ....##.###.##....
    ....#########....
    ....####.####....
    .....#######.....
    ......#####......
    .....#######.....
    ....#########....
    ##..#########....
    ##.###########...
    ##.###########...
    ###############..
    ###############..
    ###############..
    #################
    #################
    #################
"""
FIGURE = np.array([[mark == "#" for mark in row] for row in DRAWN.split()], np.uint8)


def scenes_of_the_figure(setting, figure=FIGURE):
    facts, canvas = Facts("cat", "sits", "right"), Canvas.of(figure, ("#000000",), 1)
    composers = (Composer(canvas, facts, random.Random(seed), is_spare=False) for seed in range(12))
    made = [cropped(each.canvas.picture) for each in composers if each.compose(settings()[setting])]
    assert made
    return made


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


@pytest.mark.parametrize("name", settings())
def test_a_setting_comes_off_and_leaves_its_subject_the_larger_part(name):
    for cells in scenes_of_the_figure(name):
        assert not count_unsolved(cells, 1) and max(cells.shape) < 2 * len(FIGURE)
        assert (sliding_window_view(cells, FIGURE.shape) >= FIGURE).all(axis=(2, 3)).any()


def test_what_is_in_the_sky_is_not_stacked_on_the_subject_s_head():
    assert all(cells.any(axis=1).all() for cells in scenes_of_the_figure("moonrise"))


def test_a_broad_base_does_not_run_into_a_thick_floor_and_feet_stand_on_it():
    on_legs = FIGURE.copy()
    on_legs[-2:, 4:-4] = 0
    assert all(cells[-3].sum() < FIGURE[-1].sum() for cells in scenes_of_the_figure("sandbank"))
    assert all(cells[-3].sum() >= on_legs[-1].sum() for cells in scenes_of_the_figure("sandbank", on_legs))


@pytest.mark.parametrize("colours", [1, 6])
def test_a_scene_is_fair_and_holds_its_subject_untouched_and_what_its_title_names(colours):
    planned = [take for drawing in drawings()[::7] for take in takes(drawing, 5, colours, count=2)]
    made = [take for take in planned if take.scene]
    assert len(made) >= 30
    for take in made:
        puzzle, subject = take.scene.puzzle, np.array(take.subject.solution)
        cells, subject = np.array(puzzle.solution, np.uint8), cropped(subject)
        assert not count_unsolved(cells, len(puzzle.colors)) and puzzle.width <= WIDEST and puzzle.height <= TALLEST
        assert cells[[0, -1]].any(1).all() and cells[:, [0, -1]].any(0).all()
        assert set(np.unique(cells)) - {0} == set(range(1, len(puzzle.colors) + 1)) and len(puzzle.colors) <= colours
        shown = cropped(subject[: len(subject) * 4 // 5] if take.setting.holds else subject)
        assert (sliding_window_view(cells, shown.shape) == shown)[..., shown > 0].all(-1).any()
        for slot in take.setting.needed:
            assert {prop.id for prop in slot.props} & set(take.scene.props)


def test_a_scene_is_among_the_best_only_if_it_is_nearly_square_and_mostly_a_large_subject():
    planned = (take for drawing in in_theme("cats")[::3] for take in takes(drawing, 1, 1, count=2))
    made = [take for take in planned if take.scene and take.subject.rating == BEST]
    assert {take.scene.puzzle.rating for take in made} == {GOOD, BEST}
    for take in (each for each in made if each.scene.puzzle.rating == BEST):
        puzzle = take.scene.puzzle
        assert take.subject.side >= 24 and puzzle.side <= 1.25 * min(puzzle.width, puzzle.height)
        assert take.subject.rows.count("#") > 2 / 3 * puzzle.rows.count("#")


def test_a_setting_suits_a_subject_s_home_pose_and_size_and_adds_to_its_title():
    kelp, basket = settings()["kelp"], settings()["basket"]
    fish, cat = Facts("fish", "swims", "left", 20, ("sea",)), Facts("cat", "sits", "front", 30, ("room",))
    assert kelp.suits(fish) and basket.suits(cat) and not kelp.suits(cat)
    assert not basket.suits(cat._replace(pose="busy")) and not basket.suits(cat._replace(height=300))
    assert basket.adds_to("Sitting cat") and not basket.adds_to("Cat with a basket")
    assert not settings()["sledge"].adds_to("Santa's sleigh")


def test_a_scene_suits_the_season():
    def homes_of(*themes):
        return [take.setting.homes for take in takes(find("deer"), 1, 1, themes)]

    assert {"christmas" in homes for homes in homes_of("christmas")} == {True}
    assert {homes <= {"christmas", "christmas-room"} for homes in homes_of()} == {False}


def test_a_title_closes_a_clause_before_it_goes_on():
    roof = settings()["roof"]
    assert roof.title("Katze, die sich streckt", "de") == "Katze, die sich streckt, auf dem Dach"
    assert roof.title("Chat assis", "fr") == "Chat assis sur le toit"
