"""The public `solve` and `explain`. The solver is loaded when they are called."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from bookmaker.errors import BookmakerError
from bookmaker.puzzle import CellValue, Grid, Logic, Puzzle
from bookmaker.solver.results import Difficulty, Outcome, Step, Technique, Verdict
from bookmaker.wording.phrases import Phrases, phrases_for
from bookmaker.wording.steps import describe

_WHY_NO_STEPS = {
    "multiple": "the puzzle has more than one solution, so no steps lead to the answer. Change it until it has one.",
    "none": "the puzzle has no solution, so there is nothing to explain. Look for a typo in its clues.",
    "unknown": "the search ended before the puzzle was proved to have one solution. Allow it more time.",
}


@dataclass(frozen=True)
class SolveResult:
    """There is a `solution` if the verdict is "unique" or "multiple", and an `other_solution` if it is "multiple".

    `logic` (the least that solves the puzzle) and `difficulty` are None unless it is unique.
    """

    verdict: Outcome
    logic: Logic | None
    solution: Grid | None
    other_solution: Grid | None
    difficulty: Difficulty | None
    seconds: float


@dataclass(frozen=True)
class ExplainedStep:
    """`cells` and `ruled_out` hold a row, a column and a value. They count from 0, and `reason` from 1."""

    technique: Technique
    row: int | None
    column: int | None
    cells: tuple[CellValue, ...]
    ruled_out: tuple[CellValue, ...]
    reason: str


def solve(puzzle: Puzzle, *, timeout: float | None = None) -> SolveResult:
    """Solve a puzzle, and prove whether that is its only solution. After `timeout` seconds the verdict is "unknown"."""
    from bookmaker.solver.explain.grade import grade

    verdict = _judged(puzzle, timeout)
    difficulty = grade(puzzle, verdict) if verdict.verdict == "unique" else None
    return SolveResult(
        verdict.verdict, verdict.logic, verdict.solution, verdict.other_solution, difficulty, verdict.seconds
    )


def explain(puzzle: Puzzle, *, language: str = "en", timeout: float | None = None) -> list[ExplainedStep]:
    """The steps that solve a puzzle, each with its reason. A puzzle not proved unique raises `BookmakerError`."""
    from bookmaker.solver.explain.steps import steps

    phrases = phrases_for(language)
    verdict = _judged(puzzle, timeout)
    if verdict.verdict != "unique":
        raise BookmakerError(_WHY_NO_STEPS[verdict.verdict])
    return explained_steps(steps(puzzle, verdict), puzzle, phrases)


def explained_steps(steps: Iterable[Step], puzzle: Puzzle, phrases: Phrases) -> list[ExplainedStep]:
    return [
        ExplainedStep(
            step.technique, step.row, step.column, step.cells, step.ruled_out, describe(step, puzzle, phrases)
        )
        for step in steps
    ]


def _judged(puzzle: Puzzle, timeout: float | None) -> Verdict:
    from bookmaker.solver.verdict import judge

    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"expected a Puzzle, such as load_puzzles(path)[0], not {type(puzzle).__name__}")
    if timeout is not None and not timeout >= 0:
        raise BookmakerError(f"a timeout cannot be {timeout}. Give a number of seconds, or None for no limit.")
    return judge(puzzle, timeout=timeout)
