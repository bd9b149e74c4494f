"""Make a checked Puzzle from the parts that a reader found, and give each mistake its line."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from bookmaker.errors import BookmakerError, Problem
from bookmaker.formats.lines import at_line
from bookmaker.puzzle import BLACK_AND_WHITE, Clue, ClueError, Puzzle, Run, cells_needed, check_size

MOST_PROBLEMS = 20
MOST_CREDIT_CHARACTERS = 2_000
TRIDDLER_REFUSED = "this is a triddler, whose grid of triangles Bookmaker cannot print. Use a puzzle with square cells."
TRIANGLES_REFUSED = "this puzzle has triangle cells, which Bookmaker cannot print. Use one with square cells only."
HIDDEN_REFUSED = "Bookmaker cannot solve or print a puzzle with hidden clues."
Part = TypeVar("Part")
Result = TypeVar("Result")


class WrittenClue(NamedTuple):
    line: int | None
    runs: Sequence[tuple[int, str]]  # a length and a `#rrggbb`


class Picture(NamedTuple):
    line: int | None
    cells: Sequence[Sequence[str | None]]  # a `#rrggbb`, or None for the background


def each(read: Callable[[Part], Result], parts: Iterable[Part]) -> list[Result]:
    """Read every part, and report the mistakes of all of them together."""
    results, problems, last = [], list[Problem](), None
    for part in parts:
        try:
            results.append(read(part))
        except BookmakerError as error:
            problems, last = [*problems, *error.problems], error
            if len(problems) >= MOST_PROBLEMS:
                break
    if isinstance(last, ClueError) and len(last.problems) == len(problems):
        raise last  # with its clues, from which the typo can be found
    if problems:
        raise BookmakerError(problems[:MOST_PROBLEMS])
    return results


def from_clues(
    rows: Sequence[WrittenClue],
    columns: Sequence[WrittenClue],
    *,
    order: Iterable[str] = (),
    picture: Picture | None = None,
) -> Puzzle:
    """The palette holds the colours in use: those in `order` first, and the rest as they are met."""
    numbers = _numbers((colour for clue in (*rows, *columns) for _, colour in clue.runs), order)

    def clue(written: WrittenClue) -> Clue:
        return tuple([Run(length, numbers[colour]) for length, colour in written.runs])

    try:
        puzzle = Puzzle(tuple(map(clue, rows)), tuple(map(clue, columns)), colors=(*numbers,) or BLACK_AND_WHITE)
    except BookmakerError as error:
        sides = ((rows, len(columns)), (columns, len(rows)))
        too_long = (one.line for clues, size in sides for one in clues if cells_needed(clue(one)) > size)
        problems = (
            replace(problem, line=next(too_long, None)) if problem.code == "long-clue" else problem
            for problem in error.problems[:MOST_PROBLEMS]
        )
        refusal = ClueError(problems).holding(error.clues) if isinstance(error, ClueError) else BookmakerError(problems)
        raise refusal.at(None, rows[0].line) from None
    if picture is None:
        return puzzle
    with at_line(picture.line):
        answer = tuple(tuple([numbers.get(cell, -1) if cell else 0 for cell in row]) for row in picture.cells)
        return replace(puzzle, answer=answer)


def from_picture(picture: Picture, *, order: Iterable[str] = ()) -> Puzzle:
    with at_line(picture.line):
        check_size(max(map(len, picture.cells), default=0), len(picture.cells))
        numbers = _numbers((cell for row in picture.cells for cell in row if cell), order)
        cells = ([numbers[cell] if cell else 0 for cell in row] for row in picture.cells)
        return Puzzle.from_grid(cells, colors=(*numbers,) or BLACK_AND_WHITE)


def with_starters(puzzle: Puzzle, cells: Iterable[tuple[int, int, str | None]]) -> Puzzle:
    """The puzzle with these cells given: each a row, a column and a `#rrggbb`, or None for an empty cell."""
    values = {colour: number for number, colour in enumerate((None, *puzzle.colors))}
    starters = []
    for row, column, colour in cells:
        if colour not in values:
            raise BookmakerError(
                f"the starter cell at row {row + 1}, column {column + 1} is {colour}, which no clue has. Correct it."
            )
        starters.append((row, column, values[colour]))
    try:
        return replace(puzzle, starters=tuple(starters)) if starters else puzzle
    except BookmakerError as error:
        raise BookmakerError(error.problems[:MOST_PROBLEMS]) from None


def _numbers(colours: Iterable[str], order: Iterable[str]) -> dict[str, int]:
    used = dict.fromkeys(colours)
    ordered = dict.fromkeys([*(colour for colour in order if colour in used), *used])
    return {colour: number for number, colour in enumerate(ordered, 1)}


def credited(puzzle: Puzzle, *, title: str = "", author: str = "", copyright: str = "", licence: str = "") -> Puzzle:
    """The puzzle with its credits. A licence joins the copyright, so that it is printed with it."""
    title, author, copyright, licence = map(one_line, (title, author, copyright, licence))
    if licence not in copyright:
        copyright = f"{copyright.removesuffix('.')}, {licence}" if copyright else licence
    return replace(puzzle, title=title, author=author, copyright=copyright) if title or author or copyright else puzzle


def credits_of(puzzle: Puzzle) -> dict[str, str]:
    """The title, author and copyright that a writer has to keep, each safe on a line of a file."""
    credits = {"title": puzzle.title, "author": puzzle.author, "copyright": puzzle.copyright}
    return {key: tidy for key, text in credits.items() if (tidy := one_line(text))}


def one_line(text: str) -> str:
    """
    >>> one_line(" Two\\n lines\\x00 ")
    'Two lines'
    """
    kept = (
        " " if unicodedata.category(character) in ("Cc", "Cs") or character in "\ufffe\uffff" else character
        for character in text[:MOST_CREDIT_CHARACTERS]
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))
