"""Solve and Play: from typed clues, or from a drawing, to the solver's steps."""

from __future__ import annotations

from collections.abc import Mapping

from flask import Blueprint

from bookmaker.errors import BookmakerError, Problem
from bookmaker.playable.data import Json, Judged, game_data, playable_data
from bookmaker.puzzle import ClueError, Clues, Puzzle
from bookmaker.solver.explain.failure import diagnose
from bookmaker.solver.explain.grade import grade
from bookmaker.solver.explain.steps import steps
from bookmaker.solver.failures import Failure
from bookmaker.solver.verdict import judge
from bookmaker.studio.drawn import DrawnPuzzle
from bookmaker.studio.latest import LatestOnly
from bookmaker.studio.payloads import sent
from bookmaker.studio.typed import TypedPuzzle
from bookmaker.wording.colours import colour_name
from bookmaker.wording.failures import describe_failure
from bookmaker.wording.phrases import phrases_for

routes = Blueprint("solve", __name__)

_SEARCH_SECONDS = 20
_searches = LatestOnly()


@routes.post("/solve")
def solve() -> Json:
    """A `Solved` of walk.js, or null if the clues make no puzzle, and the `Remark`s of form.js on what is wrong."""
    typed = sent(TypedPuzzle)
    try:
        puzzle = typed.puzzle()
    except BookmakerError as error:
        remarks = [_placed(problem, typed) for problem in error.problems]
        if isinstance(error, ClueError):
            slips = _diagnosed(error.clues)
            # After a skipped or doubled line, clues that are right seem too long, and the totals differ.
            remarks = ([] if slips.no_clue_is_wrong else remarks) + _remarks_on(slips, error.clues, typed)
        return {"solved": None, "remarks": remarks}
    _, verdict, difficulty = _judged(puzzle)
    failure = _diagnosed(puzzle) if verdict.verdict == "none" else None
    game = game_data(puzzle, failure.steps if failure else steps(puzzle, verdict), phrases_for())
    solved = {
        # The printed page's letters for close shades would clash with those that were typed.
        "game": game | {"letters": game["letters"] and typed.letters_of(puzzle.colors)},
        "verdict": verdict.verdict,
        "logic": verdict.logic,
        "level": difficulty and difficulty.level,
        "solutions": [each for each in (verdict.solution, verdict.other_solution) if each],
        "differing": verdict.differing_cells,
        "broken": failure and {"row": failure.broken_row, "column": failure.broken_column},
    }
    return {"solved": solved, "remarks": _remarks_on(failure, puzzle, typed) if failure else []}


@routes.post("/letters")
def explain_letters() -> Json:
    """What the colour letters mean: those in the clues, and all that could be."""
    typed = sent(TypedPuzzle)
    try:
        typed.own_letters()
    except BookmakerError:  # Solving says what is wrong with them.
        typed.palette = ""
    return {"used": _legend(typed.used_letters()), "all": _legend(typed.known_letters())}


@routes.post("/clues")
def type_clues() -> Json:
    """A drawing's clues as a person would type them."""
    return TypedPuzzle.of(sent(DrawnPuzzle).finished()).model_dump()


@routes.post("/play")
def play_drawing() -> Json:
    return playable_data("", [_judged(sent(DrawnPuzzle).finished())], phrases_for())


def _judged(puzzle: Puzzle) -> Judged:
    with _searches.run() as stop:
        verdict = judge(puzzle, timeout=_SEARCH_SECONDS, stop=stop)
    return puzzle, verdict, grade(puzzle, verdict) if verdict.verdict == "unique" else None


def _diagnosed(clues: Puzzle | Clues) -> Failure:
    with _searches.run() as stop:
        return diagnose(clues, timeout=_SEARCH_SECONDS, stop=stop)


def _legend(letters: Mapping[str, str]) -> list[Json]:
    return [{"letter": key, "colour": ink, "name": colour_name(ink, phrases_for())} for key, ink in letters.items()]


def _remarks_on(failure: Failure, puzzle: Puzzle | Clues, typed: TypedPuzzle) -> list[Json]:
    """A remark on where the clues break, and then one on each likely typo."""
    why, *sentences = describe_failure(failure, puzzle, phrases_for())
    remarks: list[Json] = [{"text": why, "row": None, "column": None}]
    for suspect, text in zip(failure.suspects, sentences, strict=True):
        label, after = typed.mended(suspect, puzzle.colors) or ("", typed)
        line = {"row": suspect.row, "column": suspect.column} if suspect.code != "starter" else {}
        remarks.append(remarks[0] | line | {"text": text, "mend": label, "mended": after.model_dump()})
    return remarks


def _placed(problem: Problem, typed: TypedPuzzle) -> Json:
    """A remark that names the problem's line, which counts through rows and then columns, as one or the other."""
    remark: Json = {"text": problem.message, "row": None, "column": None}
    values, rows = problem.values, typed.row_count
    if problem.code == "unequal-totals" and (colour := str(values["colour"])):
        (letter,) = typed.letters_of([colour])
        remark["text"] = (
            f"for {colour_name(colour, phrases_for())}{letter and f' ({letter})'}, the row clues add up to "
            f"{values['across']} but the column clues to {values['down']}. They must be equal, so look for a typo."
        )
    if problem.line is None or problem.code == "unequal-totals":
        return remark
    side, number = ("row", problem.line) if problem.line <= rows else ("column", problem.line - rows)
    return remark | {
        side: number - 1,
        "text": problem.message if "side" in values else f"{side} {number}: {problem.message}",
    }
