"""`bookmaker solve`: solve puzzles, and say whether each has only one solution."""

from __future__ import annotations

import json
import math
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from bookmaker.cli.console import announce_compiling, say, tell
from bookmaker.cli.options import argument, option, switch
from bookmaker.errors import BookmakerError
from bookmaker.limits import MOST_BYTES

if TYPE_CHECKING:
    from bookmaker.cli.verdicts import Diagnosis, Solved
    from bookmaker.puzzle import Clues, Puzzle
    from bookmaker.wording.phrases import Phrases


def solve(
    files: list[str] = argument("FILE", "Puzzle files. - is standard input."),
    as_json: bool = switch("--json", "Print one JSON object a line, for each puzzle."),
    steps: bool = switch("--steps", "Explain each step of the solution."),
    timeout: float | None = option("--timeout SECONDS", "Give up on a puzzle after so long.", min=0),
    language: str = option("--language CODE", "The language of the steps: en, de, fr or es.", "en"),
) -> None:
    """Solve puzzles, and prove whether each has only one solution.

    The exit status is 0 if all have, 1 if one has not or the search was stopped, and 2 if a file cannot be read.
    """
    from bookmaker.cli.verdicts import as_data, show
    from bookmaker.wording.phrases import phrases_for

    if timeout is not None and math.isnan(timeout):
        raise BookmakerError("--timeout needs a number of seconds.")
    phrases = phrases_for(language)
    status, shown = 0, 0
    for name in _expanded(files):
        try:
            puzzles = _read(name)
        except BookmakerError as error:
            _refuse(error, name, timeout, phrases, as_json)
            status = 2
            continue
        for index, puzzle in enumerate(puzzles, 1):
            if not shown:
                announce_compiling()
            elif not as_json:
                say()
            solved, interrupted = _solved(puzzle, timeout, phrases, steps)
            if as_json:
                say(json.dumps({"source": name, **({"index": index} if len(puzzles) > 1 else {}), **as_data(solved)}))
            else:
                source = "Standard input" if name == "-" else name
                show(solved, f"{source}, puzzle {index}" if len(puzzles) > 1 else source)
            status, shown = max(status, int(solved.verdict.verdict != "unique")), shown + 1
            if interrupted:
                tell("Stopped.")
                raise typer.Exit(status)
    raise typer.Exit(status)


def _refuse(error: BookmakerError, name: str, timeout: float | None, phrases: Phrases, as_json: bool) -> None:
    from bookmaker.cli.verdicts import failure_data
    from bookmaker.puzzle import ClueError

    diagnosis = _diagnosed(error.clues, timeout, phrases) if isinstance(error, ClueError) else None
    message, advice = str(error), [*diagnosis.sentences] if diagnosis else []
    if diagnosis and diagnosis.failure.no_clue_is_wrong:  # The error would blame clues that are right.
        message = f"{name}: {advice.pop(0)}"
    for sentence in (message, *advice):
        tell(sentence)
    if isinstance(error, ClueError) and len(error.clues.colors) > 1:
        tell(f"The colours: {_colour_key(error.clues.colors)}.")
    if as_json:
        say(json.dumps({"source": name, "error": message, **failure_data(diagnosis)}))


def _expanded(names: list[str]) -> list[str]:
    """Windows leaves patterns to the program. A name that is a file is never one."""
    from bookmaker.spec.paths import glob, is_glob, locate

    found = []
    for name in names:
        matches = glob(name, Path()) if is_glob(name) and not locate(name, Path()) else []
        found += [str(path) for path in matches if path.is_file()] or [name]
    return found


def _read(name: str) -> list[Puzzle]:
    from bookmaker.files import read_bytes
    from bookmaker.formats.palette import STANDARD_LETTERS
    from bookmaker.formats.reading import CREDIT_FIELDS, read_puzzles

    if name != "-":
        return read_puzzles(read_bytes(Path(name)), name, unneeded=CREDIT_FIELDS)
    if sys.stdin.isatty():
        ending = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        tell(f"Type 'rows' and a clue on each line, then 'columns' and theirs. End with {ending}.")
        tell(f"In colour, a letter follows each length, as in 3r: {_colour_key(tuple(STANDARD_LETTERS.values()))}.")
    return read_puzzles(sys.stdin.buffer.read(MOST_BYTES + 1), name, unneeded=CREDIT_FIELDS)


def _colour_key(colours: tuple[str, ...]) -> str:
    """Each colour's name and code, with the letter that stands for it unless a file declares its own."""
    from bookmaker.formats.palette import STANDARD_LETTERS
    from bookmaker.wording.colours import colour_names
    from bookmaker.wording.phrases import phrases_for

    letters = {colour: f"{letter} = " for letter, colour in STANDARD_LETTERS.items()}
    named = zip(colours, colour_names(colours, phrases_for()), strict=True)
    return ", ".join(f"{letters.get(colour, '')}{name} ({colour})" for colour, name in named)


def _solved(puzzle: Puzzle, timeout: float | None, phrases: Phrases, with_steps: bool) -> tuple[Solved, bool]:
    """The puzzle's verdict, grade and steps or failure, and whether Ctrl-C stopped the search."""
    from bookmaker.api.solving import explained_steps
    from bookmaker.cli.verdicts import Solved
    from bookmaker.solver.explain.grade import grade
    from bookmaker.solver.explain.steps import steps
    from bookmaker.solver.results import Verdict
    from bookmaker.solver.verdict import judge

    start = time.perf_counter()
    try:
        verdict = judge(puzzle, timeout=timeout)
    except KeyboardInterrupt:
        stopped = Verdict("unknown", seconds=time.perf_counter() - start)
        return Solved(puzzle, stopped, None, [] if with_steps else None), True
    difficulty = grade(puzzle, verdict) if verdict.verdict == "unique" else None
    diagnosis = _diagnosed(puzzle, timeout, phrases) if verdict.verdict == "none" else None
    explained = None
    if with_steps:
        explained = explained_steps(diagnosis.failure.steps if diagnosis else steps(puzzle, verdict), puzzle, phrases)
    return Solved(puzzle, verdict, difficulty, explained, diagnosis), False


def _diagnosed(puzzle: Puzzle | Clues, timeout: float | None, phrases: Phrases) -> Diagnosis:
    from bookmaker.cli.verdicts import Diagnosis
    from bookmaker.solver.explain.failure import diagnose
    from bookmaker.wording.failures import describe_failure

    failure = diagnose(puzzle, timeout=timeout)
    return Diagnosis(failure, describe_failure(failure, puzzle, phrases))
