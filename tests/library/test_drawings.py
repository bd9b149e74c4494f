"""The bundled data itself."""

import random
from collections import Counter

import numpy as np
import pytest

from bookmaker.library.catalogue import drawings, in_theme, themes
from bookmaker.library.credits import licence_notices, owes_credit
from bookmaker.library.storage import LANGUAGES, read_grids, write_grids
from bookmaker.puzzle import LEVELS
from bookmaker.resources import LIBRARY
from bookmaker.solver.explain.grade import grade
from bookmaker.solver.repair.changes import count_unsolved
from bookmaker.solver.verdict import judge

PUZZLES = [puzzle for drawing in drawings() for puzzle in drawing.puzzles]


def test_line_logic_solves_every_grid():
    unfair = [
        drawing.id
        for drawing in drawings()
        for puzzle in drawing.puzzles
        if count_unsolved(np.array(puzzle.solution, np.uint8), len(puzzle.colors))
    ]
    assert not unfair


def test_stored_levels_are_the_graders():
    for stored in random.Random(1).sample(PUZZLES, 150):
        puzzle = stored.puzzle()
        difficulty = grade(puzzle, judge(puzzle, logic="line"))
        assert (stored.level, stored.score) == (difficulty.level, difficulty.score), "run library/make.py regrade"


def test_every_grid_uses_all_its_colours_and_no_other():
    for puzzle in PUZZLES:
        assert set().union(*puzzle.solution) - {0} == set(range(1, len(puzzle.colors) + 1))
        assert {len(row) for row in puzzle.solution} == {puzzle.width}


def test_no_id_grid_or_title_is_there_twice():
    assert len({each.id for each in drawings()}) == len(drawings())
    assert len({each.solution for each in PUZZLES}) == len(PUZZLES)
    subjects = {each.subject: each for each in drawings()}
    assert set(subjects) <= {each.id for each in drawings()}
    for language in LANGUAGES:
        titles = Counter(each.title(language).casefold() for each in subjects.values())
        assert not [title for title, count in titles.items() if count > 1]


def test_every_drawing_has_a_theme_and_a_licence_that_we_can_honour():
    for drawing in drawings():
        assert drawing.themes and set(drawing.themes) <= set(themes())
    for licence, credit in {(each.licence, each.credit) for each in drawings()}:
        assert len(licence_notices([(licence, credit)])) == owes_credit(licence)
        assert licence.replace("-", " ").removesuffix(" 1.0") in credit


def test_the_library_is_as_large_as_it_says():
    sides = [max(each.width, each.height) for each in PUZZLES]
    assert sum(len(each.puzzles) > 1 for each in drawings()) >= 900
    assert sum(len(in_theme(theme)) >= 30 for theme in themes()) >= 20
    assert sum(side <= 7 for side in sides) >= 40 and sum(side <= 10 for side in sides) >= 150
    assert sum(side >= 40 for side in sides) >= 100 and sum(each.in_color for each in PUZZLES) >= 300


@pytest.mark.parametrize("level", LEVELS)
def test_two_volumes_of_animals_have_a_choice_at_each_level(level):
    suited = [each for each in in_theme("animals") if any(p.level == level and not p.in_color for p in each.puzzles)]
    assert len(suited) >= 75 and len({each.subject for each in suited}) >= 45


def test_the_files_are_written_back_as_they_were():
    for path in (LIBRARY / "grids").glob("*.txt"):
        assert write_grids(read_grids(path)) == path.read_text(encoding="utf-8")


def test_no_subject_has_two_rows():
    tables = [LIBRARY / "subjects.txt", *LIBRARY.glob("subjects/*.txt")]
    rows = Counter(line.split(" | ")[0] for path in tables for line in path.read_text("utf-8").splitlines()[1:])
    assert rows == Counter({each.subject for each in drawings()})
