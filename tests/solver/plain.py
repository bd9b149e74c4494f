"""Slow, obvious twins of the solver, and puzzles to try them on."""

import random
from functools import cache

from bookmaker.puzzle import Puzzle, Run, clue_of

MARKS = {"?": 0b11, "#": 0b10, ".": 0b01}


def palette(count):
    return tuple(f"#{7 * number:02x}0000" for number in range(count))


def clues(text):
    return tuple(tuple(Run(int(word)) for word in clue.split() if word != "0") for clue in text.split("/"))


def typed(rows, columns, **more):
    return Puzzle(clues(rows), clues(columns), **more)


HEART = typed("2 2 / 4 4 / 10 / 10 / 10 / 8 / 6 / 4 / 2 / 0", "4 / 6 / 7 / 7 / 7 / 7 / 7 / 7 / 6 / 4")
NEEDS_A_PROBE = typed("1 / 2 / 2 / 2", "1 / 2 / 1 1 / 2")


def dominoes(count):
    """A staircase of dominoes: unique, and harder to prove with each one."""
    rows = ["3", "1", *["3 1", "1"] * (count - 1), "1"]
    return typed("/".join(rows), "/".join(clue[::-1] for clue in reversed(rows)))


def without_answer(puzzle):
    return Puzzle(puzzle.rows, puzzle.columns, colors=puzzle.colors)


def random_puzzle(seed, height, width, colours=1, density=0.55):
    dice = random.Random(seed)
    cells = [[dice.randint(1, colours) * (dice.random() < density) for _ in range(width)] for _ in range(height)]
    return Puzzle.from_grid(cells, colors=palette(colours))


@cache
def placements(clue, size):
    """Every line that has this clue."""
    if not clue:
        return [(0,) * size]
    (length, colour), rest = clue[0], clue[1:]
    gap = int(bool(rest) and rest[0].color == colour)
    return [
        (0,) * start + (colour,) * length + (0,) * gap + tail
        for start in range(size - sum(run.length for run in clue) - gap + 1)
        for tail in placements(rest, size - start - length - gap)
    ]


def fitting(clue, options):
    lines = placements(clue, len(options))
    return [line for line in lines if all(cell >> value & 1 for cell, value in zip(options, line, strict=True))]


def narrow(clue, options):
    """The options that some placement uses, or None if none fits."""
    return [sum({1 << value for value in cell}) for cell in zip(*fitting(clue, options), strict=True)] or None


def blank(puzzle):
    return [[(2 << len(puzzle.colors)) - 1] * puzzle.width for _ in puzzle.rows]


def line_logic(puzzle, options):
    """The options at the fixed point, or None if a line breaks."""
    while True:
        rows = list(map(narrow, puzzle.rows, options))
        if None in rows:
            return None
        columns = list(map(narrow, puzzle.columns, zip(*rows, strict=True)))
        if None in columns:
            return None
        before, options = options, list(map(list, zip(*columns, strict=True)))
        if options == before:
            return options


def supposing(options, row, column, cell):
    changed = [list(line) for line in options]
    changed[row][column] = cell
    return changed


def is_solved(options):
    return all(cell.bit_count() == 1 for row in options for cell in row)


def probing(puzzle, options):
    """The options once no value of any cell breaks a line. The puzzle must have a solution."""
    options = line_logic(puzzle, options)
    for row, line in enumerate(options):
        for column, cell in enumerate(line):
            for option in (1 << value for value in range(cell.bit_length()) if cell >> value & 1):
                if option != cell and line_logic(puzzle, supposing(options, row, column, option)) is None:
                    return probing(puzzle, supposing(options, row, column, cell & ~option))
    return options


def solutions(puzzle, rows=()):
    """Every solution, by trying each placement of each row."""
    columns = list(zip(*rows, strict=True))
    if len(rows) == puzzle.height:
        if tuple(map(clue_of, columns)) == puzzle.columns:
            yield rows
    elif all(column in _beginnings(clue, puzzle.height) for clue, column in zip(puzzle.columns, columns, strict=False)):
        for row in placements(puzzle.rows[len(rows)], puzzle.width):
            yield from solutions(puzzle, (*rows, row))


@cache
def _beginnings(clue, size):
    return {line[:length] for line in placements(clue, size) for length in range(size)}
