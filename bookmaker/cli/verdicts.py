"""Show a solved puzzle: drawn and in words for a person, or as data for a program."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Sequence
from dataclasses import asdict
from itertools import product
from string import ascii_letters
from typing import NamedTuple

from bookmaker.api.solving import ExplainedStep
from bookmaker.cli.console import say
from bookmaker.colours import WHITE, readable_on
from bookmaker.puzzle import Cell, CellValue, Grid, Puzzle, as_grid
from bookmaker.solver.failures import Failure
from bookmaker.solver.results import Difficulty, Verdict
from bookmaker.wording.colours import colour_names
from bookmaker.wording.phrases import phrases_for

_MOST_CELLS_NAMED = 12
_MEANS = {
    "line": "It can be solved one line at a time, with no guessing.",
    "probe": "Line logic is not enough: a solver must also try a cell and follow it until a clue breaks.",
    "search": "Neither line logic nor trying one cell is enough: it needs a deep search.",
}


class Diagnosis(NamedTuple):
    failure: Failure
    sentences: list[str]  # what goes wrong, then one for each suspect


class Solved(NamedTuple):
    puzzle: Puzzle
    verdict: Verdict
    difficulty: Difficulty | None
    steps: list[ExplainedStep] | None
    diagnosis: Diagnosis | None = None


def as_data(solved: Solved) -> dict[str, object]:
    puzzle, verdict, difficulty, steps, diagnosis = solved
    data: dict[str, object] = {
        **{key: getattr(puzzle, key) for key in ("title", "width", "height", "colors", "rows", "columns")},
        **{key: getattr(verdict, key) for key in ("verdict", "logic", "solution", "other_solution")},
        "difficulty": difficulty and asdict(difficulty),
        "seconds": round(verdict.seconds, 7),
    }
    if puzzle.starters:
        data["starters"] = puzzle.starters
    if verdict.verdict == "multiple":
        data["differing_cells"] = verdict.differing_cells
    if steps is not None:
        data["steps"] = [
            {key: value for key, value in vars(step).items() if key == "cells" or value not in (None, ())}
            for step in steps
        ]
    return data | failure_data(diagnosis)


def failure_data(diagnosis: Diagnosis | None) -> dict[str, object]:
    if diagnosis is None:
        return {}
    failure = diagnosis.failure
    return {
        "failure": {
            "reason": " ".join(diagnosis.sentences),
            "row": failure.broken_row,
            "column": failure.broken_column,
            "suspects": list(map(vars, failure.suspects)),
            "needs_all": failure.needs_all,
        }
    }


def show(solved: Solved, source: str) -> None:
    puzzle, verdict, difficulty, steps, diagnosis = solved
    title = f"{puzzle.title}, " if puzzle.title else ""
    say(f"{source}: {title}{puzzle.width}x{puzzle.height}")
    if puzzle.starters:
        _show_starters(puzzle)
    if steps:
        say()
        for number, step in enumerate(steps, 1):
            say(f"{number:{len(str(len(steps)))}}. {step.reason}")
        if verdict.verdict in ("multiple", "unknown"):
            say("Line logic goes no further.")
    if verdict.solution is not None:
        _draw(puzzle, verdict.solution)
    if verdict.logic is not None and difficulty is not None:
        say(f"This is the only solution. {_MEANS[verdict.logic]}")
        length = "1 step" if difficulty.length == 1 else f"{difficulty.length} steps"
        say(f"Difficulty: {difficulty.level} (score {difficulty.score}), in {length}.")
    elif verdict.other_solution is not None:
        say("This is not the only solution. Here is another:")
        _draw(puzzle, verdict.other_solution)
        say(f"They differ in the {len(verdict.differing_cells)} cells marked ?:")
        _draw(puzzle, verdict.solution or (), verdict.differing_cells)
        say(_named(verdict.differing_cells))
    elif diagnosis is not None:
        _show_failure(puzzle, diagnosis)
    else:
        say(f"Unknown: the search stopped after {verdict.seconds:.1f} s, and the puzzle is not proved unique.")


def _show_starters(puzzle: Puzzle) -> None:
    count = len(puzzle.starters)
    say(f"It begins from {'1 starter cell' if count == 1 else f'{count} starter cells'}; ? is a cell still to find:")
    _draw_known(puzzle, puzzle.starters)


def _show_failure(puzzle: Puzzle, diagnosis: Diagnosis) -> None:
    failure, (cause, *suspicions) = diagnosis
    found = [cell for step in failure.steps for cell in step.cells]
    if found and not failure.no_clue_is_wrong:
        say()
        say("Line logic gets this far; ? is a cell still open:")
        _draw_known(puzzle, [*puzzle.starters, *found], failure.broken_row, failure.broken_column)
    say(f"There is no solution: the clues {'and the starter cells ' if puzzle.starters else ''}contradict each other.")
    say(cause)
    for suspicion in suspicions:
        say(f"  {suspicion}")


def _draw_known(puzzle: Puzzle, known: Sequence[CellValue], row: int | None = None, column: int | None = None) -> None:
    values = {(y, x): value for y, x, value in known}
    cells = as_grid((values.get((y, x), 0) for x in range(puzzle.width)) for y in range(puzzle.height))
    unknown = [cell for cell in product(range(puzzle.height), range(puzzle.width)) if cell not in values]
    _draw(puzzle, cells, unknown, row, column)


def _named(cells: Sequence[Cell]) -> str:
    named = "; ".join(f"row {row + 1}, column {column + 1}" for row, column in cells[:_MOST_CELLS_NAMED])
    rest = len(cells) - _MOST_CELLS_NAMED
    return f"They are: {named}; and {rest} more." if rest > 0 else f"They are: {named}."


def _draw(
    puzzle: Puzzle, cells: Grid, unknown: Sequence[Cell] = (), row: int | None = None, column: int | None = None
) -> None:
    """Draw with an arrow at the row or column, if any. Two characters make a cell about square, if there is room."""
    width = 2 if 2 * puzzle.width < shutil.get_terminal_size((120, 24)).columns else 1
    names = colour_names(puzzle.colors, phrases_for()) if puzzle.in_color else []
    letters = _letters(names)
    symbols = [".".ljust(width), *(letter * width for letter in letters or ["█" if _can_print("█") else "#"])]
    rows = [[symbols[value] for value in line] for line in cells]
    for y, x in unknown:
        rows[y][x] = "?" * width
    if row is not None:
        rows[row].append(f" < row {row + 1}")
    if column is not None:
        rows.append([" " * width * column, f"^ column {column + 1}"])
    say()
    if puzzle.in_color and sys.stdout.isatty():
        _paint(rows, {symbols[0]: WHITE, **dict(zip(symbols[1:], puzzle.colors, strict=True))})
    else:
        say("\n".join("".join(line).rstrip() for line in rows))
    if letters:
        say(", ".join(f"{letter} = {name}" for letter, name in zip(letters, names, strict=True)))
    say()


def _letters(names: Sequence[str]) -> list[str]:
    """A different letter for each colour: one from its name where that is free."""
    letters: list[str] = []
    for name in names:
        choices = name.split(" (")[0].split()[-1] + ascii_letters
        letters.append(next(letter for letter in choices if letter not in letters))
    return letters


def _paint(rows: Sequence[Sequence[str]], colours: dict[str, str]) -> None:
    from rich.console import Console
    from rich.text import Text

    styles = {symbol: f"{readable_on(colour)} on {colour}" for symbol, colour in colours.items()}
    console = Console(soft_wrap=True)
    for row in rows:
        console.print(Text.assemble(*((symbol, styles.get(symbol, "")) for symbol in row)))


def _can_print(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except (UnicodeError, LookupError):
        return False
    return True
