import pickle
import random
import threading

import pytest

from bookmaker.puzzle import ClueError, Puzzle, Run
from bookmaker.solver.explain.failure import diagnose
from bookmaker.solver.failures import Suspect
from bookmaker.solver.verdict import judge
from bookmaker.wording.failures import describe_failure
from bookmaker.wording.phrases import phrases_for
from tests.solver import plain

PUZZLES = [plain.random_puzzle(seed, 9, 10, 1 + seed % 2, density=0.65) for seed in range(60)]
FAIR = [puzzle for puzzle in PUZZLES if judge(puzzle).verdict == "unique"]


def retyped(puzzle, rows):
    """The puzzle with these rows' clues changed, or its clues if they make none."""
    try:
        return Puzzle([rows.get(at, clue) for at, clue in enumerate(puzzle.rows)], puzzle.columns, colors=puzzle.colors)
    except ClueError as error:
        return error.at("typed.txt").clues


def mended(clues, suspects):
    rows, columns = list(clues.rows), list(clues.columns)
    for each in suspects:
        lines, at = (columns, each.column) if each.row is None else (rows, each.row)
        lines[at : at + (each.code != "missing")] = [] if each.clue is None else [each.clue]
    return Puzzle(rows, columns, colors=clues.colors)


@pytest.mark.parametrize(
    "slip",
    [
        lambda clue: clue[::-1],
        lambda clue: clue[1:],
        lambda clue: (Run(clue[0].length + 1, clue[0].color), *clue[1:]),
        lambda clue: (Run(clue[0].length * 111, clue[0].color), *clue[1:]),
    ],
    ids=["backwards", "left out", "one too many", "far too long"],
)
def test_a_typo_is_found_and_each_correction_gives_a_solution(slip):
    tried = found = 0
    for seed, puzzle in enumerate(FAIR):
        row = random.Random(seed).randrange(puzzle.height)
        typed = retyped(puzzle, {row: slip(puzzle.rows[row])})
        if not isinstance(typed, Puzzle) or judge(typed).verdict == "none":
            suspects = diagnose(typed).suspects
            assert all(judge(mended(typed, [suspect])).solution for suspect in suspects)
            tried, found = tried + 1, found + (Suspect(row, None, puzzle.rows[row]) in suspects)
    assert found >= 0.9 * tried > 10


def test_the_steps_lead_to_a_line_that_cannot_be_completed():
    broken = 0
    for puzzle in FAIR:
        typed = retyped(puzzle, {4: puzzle.rows[4][::-1]})
        if plain.line_logic(typed, options := plain.blank(typed)) is None:
            failure, broken = diagnose(typed), broken + 1
            for step in failure.steps:
                for row, column, value in step.cells:
                    options[row][column] = 1 << value
                for row, column, value in step.ruled_out:
                    options[row][column] &= ~(1 << value)
            line = failure.broken_row if failure.broken_column is None else typed.height + failure.broken_column
            assert (
                plain.narrow((typed.rows + typed.columns)[line], [*options, *zip(*options, strict=True)][line]) is None
            )
    assert broken > 10


def test_unequal_totals_name_the_row_and_its_correction():
    typed = retyped(plain.HEART, {6: [7]})
    assert "Row 7 reads 7. Should it be 6?" in describe_failure(diagnose(typed), typed, phrases_for())


def test_two_typos_are_found_together():
    typed = retyped(plain.HEART, {2: [100], 6: [66]})
    failure = diagnose(typed)
    assert failure.needs_all
    assert mended(typed, failure.suspects) == plain.HEART


def test_a_stopped_hunt_still_names_the_broken_line():
    (stop := threading.Event()).set()
    failure = diagnose(retyped(plain.HEART, {0: [4], 7: [2, 2]}), stop=stop)
    assert (failure.broken_row, failure.broken_column) != (None, None)
    assert not failure.suspects


def test_the_error_keeps_its_clues_between_processes():
    with pytest.raises(ClueError) as caught:
        Puzzle([[1]], [[]])
    assert pickle.loads(pickle.dumps(caught.value)).clues == caught.value.clues


def with_rows(puzzle, rows, *, turned):
    lines = (puzzle.columns, rows) if turned else (rows, puzzle.columns)
    try:
        return Puzzle(*lines, colors=puzzle.colors)
    except ClueError as error:
        return error.clues


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize(("copies", "code"), [(0, "missing"), (2, "repeated")])
def test_a_skipped_or_doubled_line_is_named_and_no_clue_is_blamed(copies, code, turned):
    found = 0
    for seed, puzzle in enumerate(FAIR):
        at = random.Random(seed).randrange(puzzle.height)
        typed = with_rows(
            puzzle, (*puzzle.rows[:at], *[puzzle.rows[at]] * copies, *puzzle.rows[at + 1 :]), turned=turned
        )
        failure = diagnose(typed)
        assert {suspect.code for suspect in failure.suspects} == {code}
        assert all(judge(mended(typed, [suspect])).solution for suspect in failure.suspects)
        whole = with_rows(puzzle, puzzle.rows, turned=turned)
        found += any(mended(typed, [suspect]) == whole for suspect in failure.suspects)
    assert found >= 0.9 * len(FAIR) > 10


@pytest.mark.parametrize(
    ("rows", "sentence"),
    [
        ([[3], [1], [3]], "Row 3 may have been skipped. It could read 0."),
        ([[3], [], [1], [], [3]], "Row 2 (0) may be one too many."),
    ],
)
def test_an_empty_line_too_few_or_too_many_is_named(rows, sentence):
    typed = with_rows(Puzzle.from_grid([[1, 1, 1], [1, 0, 0], [0, 0, 0], [1, 1, 1]]), rows, turned=False)
    assert sentence in describe_failure(diagnose(typed), typed, phrases_for())


@pytest.mark.parametrize("wrong", [1, 3])
def test_mistyped_starters_are_named(wrong):
    solution = judge(plain.HEART).solution
    starters = [(at, at, int(solution[at][at] != (at < wrong))) for at in range(5)]
    typed = Puzzle(plain.HEART.rows, plain.HEART.columns, starters=starters)
    failure = diagnose(typed)
    assert failure.suspects == tuple(Suspect(at, at, None, "starter") for at in range(wrong))
    assert (failure.broken_row, failure.broken_column, failure.needs_all) == (None, None, wrong > 1)
    assert "starter cell in row 1, column 1" in describe_failure(failure, typed, phrases_for())[1]


def test_of_two_starters_that_clash_either_may_be_wrong():
    failure = diagnose(Puzzle([[1], [1]], [[1], [1]], starters=[(0, 0, 1), (0, 1, 1)]))
    assert [(each.row, each.column) for each in failure.suspects] == [(0, 0), (0, 1)] and not failure.needs_all
