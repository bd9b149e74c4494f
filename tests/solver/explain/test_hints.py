from itertools import pairwise

import numpy as np

from bookmaker.puzzle import Puzzle
from bookmaker.solver.explain.hints import hints
from bookmaker.solver.explain.steps import steps
from bookmaker.solver.results import Hint
from bookmaker.solver.verdict import judge
from tests.solver import plain
from tests.solver.explain.test_visible import UNIQUE, Board


def test_the_first_hint_passes_over_empty_lines_and_gives_the_whole_move():
    first, *later = hints(plain.HEART, judge(plain.HEART))
    assert first == Hint("exact-fit", 2, None, tuple((2, column, 1) for column in range(10)), first.known)
    assert later and first.known == ((False,) * 10,) * 9 + ((True,) * 10,)


def test_each_hint_is_all_that_its_line_gives_on_the_board_as_it_looks():
    with_premises = 0
    for puzzle, verdict in UNIQUE:
        found = hints(puzzle, verdict)
        settled = [cell for step in steps(puzzle, verdict) for cell in step.cells]
        assert 1 <= len(found) <= 4
        assert all(np.mean(later.known) - np.mean(earlier.known) > 0.099 for earlier, later in pairwise(found))
        assert len({(hint.row, hint.column) for hint in found}) == len(found)
        for hint in (hint for hint in found if hint.technique not in ("probe", "search")):
            board = Board(puzzle, [(y, x, value) for y, x, value in settled if hint.known[y][x]])
            if hint.given:
                with_premises += 1
                assert not board.gives(hint.row, hint.column)[0]
                board.rule_out(hint.given)
                assert set(hint.cells) <= board.gives(hint.row, hint.column)[0]
            else:
                assert set(hint.cells) == board.gives(hint.row, hint.column)[0]
    assert with_premises


def test_a_probe_is_among_the_hints():
    assert "probe" in [hint.technique for hint in hints(plain.NEEDS_A_PROBE, judge(plain.NEEDS_A_PROBE))]


def test_blank_and_ambiguous_puzzles_have_none():
    for puzzle in (Puzzle.from_grid([[0, 0]]), plain.typed("1 / 1", "1 / 1")):
        assert hints(puzzle, judge(puzzle)) == []


def test_no_map_is_the_picture():
    disc = np.hypot(*np.ogrid[-10:11, -10:11]) < 10.5
    puzzle = Puzzle.from_grid(disc & ~np.roll(disc, 16, axis=1))
    filled, (_, *later) = np.array(puzzle.answer) > 0, hints(puzzle, judge(puzzle))
    assert later
    for known in (np.array(hint.known) for hint in later):
        assert abs(known[filled].mean() - known[~filled].mean()) <= 0.4
