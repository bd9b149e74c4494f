from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple

import numpy as np
import pytest

from bookmaker.puzzle import LEVELS, Puzzle
from bookmaker.solver.explain.grade import grade
from bookmaker.solver.explain.measures import copied
from bookmaker.solver.explain.old_grades import old_grade
from bookmaker.solver.explain.steps import steps
from bookmaker.solver.verdict import judge
from tests.solver import plain

PUZZLES = [plain.random_puzzle(seed, 15, 15, density=0.5 + seed % 4 / 10) for seed in range(120)]
BY_LINES = [puzzle for puzzle in PUZZLES if judge(puzzle, logic="line").logic]


def graded(puzzle):
    return grade(puzzle, judge(puzzle))


@pytest.mark.parametrize(
    ("recipe", "first_release", "second_scale"),
    [
        ((264, 10, 29, 1, 0.6), ("medium", 3.3, 154), ("medium", 4.8)),
        ((297, 23, 10, 1, 0.7), ("easy", 2.6, 82), ("easy", 3.8)),
        ((293, 19, 7, 3, 0.7), ("expert", 6.3, 103), ("hard", 6.5)),
        ((298, 24, 17, 2, 0.8), ("hard", 4.4, 236), ("hard", 6.7)),
        ((299, 25, 24, 3, 0.9), ("medium", 3.3, 283), ("hard", 7.1)),
        ((295, 21, 21, 2, 0.9), ("easy", 3.1, 128), ("medium", 5.8)),
        ((153, 19, 27, 1, 0.7), ("hard", 4.6, 236), ("hard", 6.1)),
        ((124, 10, 24, 2, 0.6), ("expert", 7.3, 213), ("expert", 7.5)),
    ],
)
def test_a_released_scale_never_changes(recipe, first_release, second_scale):
    puzzle = plain.random_puzzle(*recipe)
    verdict = judge(puzzle)
    assert astuple(old_grade(puzzle, verdict, scale=1)) == first_release
    assert astuple(old_grade(puzzle, verdict, scale=2)) == (*second_scale, first_release[2])


def test_a_line_solvable_10x10_is_at_most_medium_however_tight():
    puzzles = [plain.random_puzzle(seed, 10, 10, 1 + seed % 3, 0.5) for seed in range(200)]
    puzzles = [puzzle for puzzle in puzzles if judge(puzzle, logic="line").logic]
    assert "expert" in {old_grade(puzzle, judge(puzzle), scale=1).level for puzzle in puzzles}
    assert {graded(puzzle).level for puzzle in puzzles} == {"easy", "medium"}


def test_copying_is_at_most_medium_however_long():
    painted = [plain.random_puzzle(seed, 30, 30, 4, 0.985) for seed in range(8)]
    assert all(copied(puzzle.answer) > 0.7 for puzzle in painted)
    assert "hard" in {old_grade(puzzle, judge(puzzle), scale=2).level for puzzle in painted}
    assert {graded(puzzle).level for puzzle in painted} == {"medium"}


def test_a_mirrored_half_adds_length_and_little_hardness():
    halves = [np.pad(puzzle.answer, ((0, 0), (0, 1)), constant_values=1) for puzzle in BY_LINES]
    pairs = [[Puzzle.from_grid(np.hstack([half, other])) for other in (half[:, ::-1], half[::-1])] for half in halves]
    pairs = [pair for pair in pairs if all(judge(puzzle, logic="line").logic for puzzle in pair)]
    mirrored, plain_ones = (
        np.mean([astuple(graded(each))[1:] for each in side], 0) for side in zip(*pairs, strict=True)
    )
    assert mirrored[0] < plain_ones[0] - 0.7 and mirrored[1] > 0.85 * plain_ones[1]


def test_levels_rise_with_the_score():
    ranks = [LEVELS.index(each.level) for each in sorted(map(graded, BY_LINES), key=lambda each: each.score)]
    assert ranks == sorted(ranks)


@pytest.mark.parametrize("size", [30, 100, 200])
def test_a_large_plain_puzzle_is_neither_easy_nor_hard(size):
    assert graded(Puzzle.from_grid([[int(x <= y) for x in range(size)] for y in range(size)])).level == "medium"


def test_length_is_the_number_of_steps():
    assert graded(plain.HEART).length == len(steps(plain.HEART, judge(plain.HEART)))


def test_the_heart_is_easy():
    assert graded(plain.HEART).level == "easy"


def test_a_probe_is_never_under_hard_and_a_search_is_expert():
    assert graded(plain.NEEDS_A_PROBE).level in ("hard", "expert")
    assert graded(plain.dominoes(7)).level == "expert"


@pytest.mark.parametrize("cell", [0, 1])
def test_one_cell_has_the_lowest_level(cell):
    assert graded(Puzzle.from_grid([[cell]])).level == "easy"


def test_threads_give_the_same_grades():
    with ThreadPoolExecutor(4) as workers:
        assert list(workers.map(graded, BY_LINES)) == list(map(graded, BY_LINES))
