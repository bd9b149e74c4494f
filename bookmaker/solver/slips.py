"""Find the slips that leave every clue right: a line skipped or typed twice, and a wrong starter cell."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from bookmaker.limits import MOST_CELLS_A_SIDE
from bookmaker.puzzle import Clue, Clues, Grid, cells_needed, clue_of, totals
from bookmaker.solver.allowance import Allowance
from bookmaker.solver.board import Board, Integers, are_open, board_of, first_options, picture_of, set_clue
from bookmaker.solver.failures import Slip, Suspect
from bookmaker.solver.propagate import CONTRADICTION, solve_clues
from bookmaker.solver.results import Verdict

SWEEPS_A_TRIAL = 6  # what one run of line logic is charged
_MOST_GUESSES = 60  # at each place where a line may be missing
# How unlikely each slip is, on a scale where a number left out of a clue costs 1 and a wrong number 2.
_MISSING, _REPEATED, _BLANK, _EXTRA = 2.0, -1.0, 0.5, 3.0
_ODD_SIZE, _SEVERAL_SOLUTIONS = 1.5, 3.0

Judge = Callable[[Clues], Verdict]


class Lead(NamedTuple):
    """A correction that is proved to give a solution."""

    unlikeness: float
    suspect: Suspect

    @classmethod
    def of(cls, suspect: Suspect, unlikeness: float, *, is_unique: bool) -> Lead:
        return cls(unlikeness + (0 if is_unique else _SEVERAL_SOLUTIONS), suspect)


def wrong_starters(clues: Clues, judged: Judge) -> tuple[tuple[Suspect, ...], bool]:
    """If the clues alone have a solution: the starters to doubt, and whether all of them have to go."""
    if not clues.starters or (bare := judged(clues._replace(starters=()))).solution is None:
        return (), False

    def suspect(row: int, column: int) -> Suspect:
        return Suspect(row, column, None, "starter")

    alone = []
    for starter in clues.starters if bare.verdict != "unique" else ():
        others = tuple(each for each in clues.starters if each != starter)
        if (verdict := judged(clues._replace(starters=others))).solution:
            alone.append((verdict.verdict != "unique", starter))
    if alone:
        return tuple(suspect(row, column) for _, (row, column, _) in sorted(alone)), False
    against = [suspect(row, column) for row, column, value in clues.starters if bare.solution[row][column] != value]
    return tuple(against), len(against) > 1


def miscounted_lines(clues: Clues, judged: Judge, allowance: Allowance) -> Iterator[Lead]:
    """The lines whose removal gives a solution, and then the places where one more would."""
    turned = Clues(clues.columns, clues.rows, clues.colors, tuple((x, y, value) for y, x, value in clues.starters))
    for find in (_extra_rows, _missing_rows):
        yield from find(clues, judged, allowance)
        for unlikeness, each in find(turned, judged, allowance):
            yield Lead(unlikeness, Suspect(None, each.row, each.clue, each.code))


def _extra_rows(clues: Clues, judged: Judge, _allowance: Allowance) -> Iterator[Lead]:
    rows, surplus = clues.rows, totals(clues.rows)
    surplus.subtract(totals(clues.columns))
    for at, clue in enumerate(rows):
        is_last_of_its_kind = rows[at + 1 : at + 2] != (clue,)  # as any of several equal rows will do
        if not is_last_of_its_kind or totals([clue]) != surplus:
            continue
        if (mended := _with_rows(clues, rows[:at] + rows[at + 1 :])) and (verdict := judged(mended)).solution:
            code: Slip = "repeated" if at and rows[at - 1] == clue else "extra"
            cost = (_REPEATED if code == "repeated" else _EXTRA if clue else _BLANK) + _resizing(clues, mended)
            yield Lead.of(Suspect(at, None, None, code), cost, is_unique=verdict.verdict == "unique")


def _missing_rows(clues: Clues, judged: Judge, allowance: Allowance) -> Iterator[Lead]:
    rows, lack = clues.rows, totals(clues.columns)
    lack.subtract(totals(rows))
    if min(lack.values(), default=0) < 0 or lack.total() > len(clues.columns):
        return
    seen = set()
    for at in reversed(range(len(rows) + 1)):
        if (gapped := _with_rows(clues, (*rows[:at], (), *rows[at:]))) is None:
            return
        set_clue(board := board_of(gapped), at, None if lack.total() else ())
        if (picture := _any_solution(board, first_options(gapped), allowance)) is None:
            continue
        mended = gapped._replace(rows=tuple(map(clue_of, picture)))
        if mended.rows not in seen:
            seen.add(mended.rows)
            cost, is_unique = _MISSING + _resizing(clues, mended), judged(mended).verdict == "unique"
            yield Lead.of(Suspect(at, None, mended.rows[at], "missing"), cost, is_unique=is_unique)


def _with_rows(clues: Clues, rows: tuple[Clue, ...]) -> Clues | None:
    """Unless some clue would then be too long for its line."""
    lines = ((rows, len(clues.columns)), (clues.columns, len(rows)))
    if not 0 < len(rows) <= MOST_CELLS_A_SIDE or any(
        cells_needed(clue) > size for each, size in lines for clue in each
    ):
        return None
    return clues._replace(rows=rows, starters=tuple(each for each in clues.starters if each[0] < len(rows)))


def _resizing(typed: Clues, mended: Clues) -> float:
    """Most puzzles are square, or have sides in fives."""

    def is_odd(clues: Clues) -> bool:
        return len(clues.rows) % 5 != 0 and len(clues.rows) != len(clues.columns)

    return _ODD_SIZE * (is_odd(mended) - is_odd(typed))


def _any_solution(board: Board, options: Integers, allowance: Allowance) -> Grid | None:
    """By line logic and a few guesses. The full search cannot be used, as it needs a clue for every line."""
    waiting = [options]
    for _ in range(_MOST_GUESSES):
        if not waiting:
            break
        allowance.spend_lines(SWEEPS_A_TRIAL * (board.height + board.width))
        still_open = solve_clues(board, options := waiting.pop())
        if not still_open:
            return picture_of(options)
        if still_open != CONTRADICTION:
            cell = tuple(np.argwhere(are_open(options))[0])
            guess = options.copy()
            guess[cell] &= -guess[cell]  # its lowest option
            options[cell] ^= guess[cell]
            waiting += [options, guess]
    return None
