"""Say why clues have no solution: the steps up to the line that breaks, and the clues most likely to be mistyped.

A line is *suspect* if line logic no longer breaks once its clue is left out. The other clues then often spell out what
it should have been; where they do not, each likely slip of the hand is tried. Those corrections are weighed against the
slips that leave every clue right.
"""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import combinations

from bookmaker.puzzle import Clue, Clues, Puzzle, Run, cells_needed, clue_of, totals
from bookmaker.solver.allowance import Allowance, Exhausted
from bookmaker.solver.board import Integers, board_of, first_options, picture_of, set_clue
from bookmaker.solver.explain.steps import row_and_column, steps_of
from bookmaker.solver.explain.walk import walk
from bookmaker.solver.failures import Failure, Suspect
from bookmaker.solver.propagate import CONTRADICTION, NO_LINE, solve_clues
from bookmaker.solver.results import Verdict
from bookmaker.solver.slips import SWEEPS_A_TRIAL, Judge, Lead, miscounted_lines, wrong_starters
from bookmaker.solver.verdict import judge

_MOST_SUSPECTS = 4
_MOST_PROVED = 12  # corrections that line logic does not finish, and that are searched for a solution
_EFFORT, _EFFORT_A_PROOF = 10_000, 500  # see `Allowance`
_CHARGE_A_PROOF = 20  # most end at once, by line logic
_ABOUT_AS_LIKELY = 1  # see `Lead`


def diagnose(puzzle: Puzzle | Clues, *, timeout: float | None = None, stop: threading.Event | None = None) -> Failure:
    """Explain a puzzle whose verdict is "none", or the clues of a `ClueError`, which get no steps."""
    failure, clues = Failure(), Clues(puzzle.rows, puzzle.columns, puzzle.colors, puzzle.starters)
    allowance = Allowance(timeout, _EFFORT, stop)

    def judged(mended: Clues) -> Verdict:
        whole = Puzzle(mended.rows, mended.columns, colors=mended.colors, starters=mended.starters)
        return judge(whole, effort=_EFFORT_A_PROOF, timeout=timeout and timeout / _MOST_PROVED, stop=stop)

    def charged(mended: Clues) -> Verdict:
        allowance.spend(_CHARGE_A_PROOF)
        return judged(mended)

    if isinstance(puzzle, Puzzle):
        moves = walk(puzzle, Verdict("none"))
        row, column = (None, None) if moves.broken == NO_LINE else row_and_column(puzzle, moves.broken)
        failure = Failure(tuple(steps_of(puzzle, moves)), row, column)
        with suppress(Exhausted):
            starters, needs_all = wrong_starters(clues, charged)
            if starters:
                return Failure(failure.steps, suspects=starters, needs_all=needs_all)
    leads: list[Lead] = []
    with suppress(Exhausted):
        for lead in miscounted_lines(clues, charged, allowance):
            leads.append(lead)
    hunt = _Hunt(puzzle, Allowance(timeout, _EFFORT, stop))
    with suppress(Exhausted):
        hunt.one_line()
    if suspects := _likeliest([*leads, *hunt.leads(judged)]):
        found = replace(failure, suspects=suspects)
        return replace(found, broken_row=None, broken_column=None) if found.no_clue_is_wrong else found
    with suppress(Exhausted):
        if suspects := hunt.two_lines():
            return replace(failure, suspects=suspects, needs_all=True)
    lines = hunt.too_long or (hunt.unsure if len(hunt.unsure) <= _MOST_SUSPECTS else [])
    return replace(failure, suspects=tuple(hunt.suspect(line, None) for line in lines[:_MOST_SUSPECTS]))


def _likeliest(leads: list[Lead]) -> tuple[Suspect, ...]:
    """A typo and a miscounted line are offered together only where they are about as likely."""
    leads = sorted(leads, key=lambda lead: lead.unlikeness)
    kept = (
        suspect
        for unlikeness, suspect in leads
        if suspect.code == leads[0].suspect.code or unlikeness < leads[0].unlikeness + _ABOUT_AS_LIKELY
    )
    return tuple(kept)[:_MOST_SUSPECTS]


class _Hunt:
    def __init__(self, puzzle: Puzzle | Clues, allowance: Allowance) -> None:
        self._puzzle, self._allowance, self._height = puzzle, allowance, len(puzzle.rows)
        self._typed = puzzle.rows + puzzle.columns
        self.too_long = [line for line, clue in enumerate(self._typed) if cells_needed(clue) > self._size(line)]
        self.unsure: list[int] = []  # suspects whose clue the others do not spell out
        self._board = board_of(self._changed(dict.fromkeys(self.too_long, ())))
        self._found: list[tuple[bool, float, int, Clue]] = []  # whether it leaves cells open, unlikeness, line, clue

    def one_line(self) -> None:
        for line in self.too_long or range(len(self._typed)):
            if len(self.too_long) > 1 or not self._can_balance(line):
                continue
            still_open, options = self._solve({line: None})
            if not still_open:
                self._note(line, self._read(options, line), False)
            elif still_open != CONTRADICTION:
                self.unsure.append(line)
        for line in self.unsure:
            for clue in self._slips(line):
                if (still_open := self._solve({line: clue})[0]) != CONTRADICTION:
                    self._note(line, clue, still_open > 0)

    def leads(self, judged: Judge) -> Iterator[Lead]:
        """The corrections that are proved to give a solution."""
        for is_open, unlikeness, line, clue in sorted(self._found)[:_MOST_PROVED]:
            verdict = judged(self._changed({line: clue})).verdict if is_open else "unique"
            if verdict in ("unique", "multiple"):
                yield Lead.of(self.suspect(line, clue), unlikeness, is_unique=verdict == "unique")

    def two_lines(self) -> tuple[Suspect, ...]:
        """Two clues that are both wrong, if the others spell them out. Neighbours come first, as they get swapped."""
        for pair in sorted(combinations(range(len(self._typed)), 2), key=lambda pair: pair[1] - pair[0]):
            if set(self.too_long) <= set(pair):
                still_open, options = self._solve(dict.fromkeys(pair))
                if not still_open:
                    clues = {line: self._read(options, line) for line in pair}
                    return tuple(self.suspect(line, clue) for line, clue in clues.items() if clue != self._typed[line])
        return ()

    def suspect(self, line: int, clue: Clue | None) -> Suspect:
        return Suspect(*row_and_column(self._puzzle, line), clue)

    def _solve(self, changes: Mapping[int, Clue | None]) -> tuple[int, Integers]:
        self._allowance.spend_lines(SWEEPS_A_TRIAL * len(self._typed))
        for line, clue in changes.items():
            set_clue(self._board, line, clue)
        still_open = solve_clues(self._board, options := first_options(self._puzzle))
        for line in changes:
            set_clue(self._board, line, None if line in self.too_long else self._typed[line])
        return still_open, options

    def _slips(self, line: int) -> Iterator[Clue]:
        """The clues that are one slip from the typed one, fit the line, and make the totals equal."""
        wanted, colours = self._wanted(line), range(1, len(self._puzzle.colors) + 1)
        typed, short = self._typed[line], wanted.total() - totals([self._typed[line]]).total()
        clues: list[Clue] = []
        for at in range(len(typed) + 1):
            clues += [(*typed[:at], Run(short, colour), *typed[at:]) for colour in colours]  # a number left out
        for at, (length, own) in enumerate(typed):
            before, after = typed[:at], typed[at + 1 :]
            clues += [before + after]  # a number too many
            clues += [(*before, Run(length + short, colour), *after) for colour in colours]  # a wrong number or colour
            clues += [(*before, Run(length // 10, own), Run(length % 10, own), *after)]  # a space left out
            for following in after[:1]:
                clues += [(*before, following, typed[at], *after[1:])]  # two numbers swapped
                clues += [(*before, Run(length + following.length + short, own), *after[1:])]  # a space too many
        for clue in dict.fromkeys([*clues, typed[::-1]]):
            fits = all(run.length > 0 for run in clue) and cells_needed(clue) <= self._size(line)
            if fits and clue != typed and totals([clue]) == wanted:
                yield clue

    def _wanted(self, line: int) -> Counter[int]:
        """The cells of each colour that the line must hold for the totals to be equal."""
        rows, columns = self._puzzle.rows, self._puzzle.columns
        alongside, across = (rows, columns) if line < self._height else (columns, rows)
        wanted = totals([*across, self._typed[line]])
        wanted.subtract(totals(alongside))
        return wanted

    def _can_balance(self, line: int) -> bool:
        wanted = self._wanted(line)
        return min(wanted.values(), default=0) >= 0 and wanted.total() <= self._size(line)

    def _note(self, line: int, clue: Clue, is_open: bool) -> None:
        typed = self._typed[line]
        likeness = 0.9 if sorted(typed) == sorted(clue) else SequenceMatcher(None, typed, clue).ratio()
        self._found.append((is_open, (1 - likeness) * (len(typed) + len(clue)), line, clue))

    def _read(self, options: Integers, line: int) -> Clue:
        cells = picture_of(options)
        return clue_of(cells[line] if line < self._height else (row[line - self._height] for row in cells))

    def _changed(self, changes: Mapping[int, Clue]) -> Clues:
        clues = tuple(changes.get(line, clue) for line, clue in enumerate(self._typed))
        return Clues(clues[: self._height], clues[self._height :], self._puzzle.colors, self._puzzle.starters)

    def _size(self, line: int) -> int:
        return len(self._puzzle.columns) if line < self._height else self._height
