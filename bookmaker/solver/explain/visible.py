"""Steps that follow from what a player sees: the filled and the crossed cells, and no notes of colours ruled out.

Each move of the walk is made again on its line as that looks. If the line then gives too little, the step takes as
*premises* the fewest ruled-out values that it needs, each from the line that showed it, and so on back.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bookmaker.puzzle import CellValue, Clue, Puzzle
from bookmaker.solver.board import are_open, first_options
from bookmaker.solver.explain.rules import Rule
from bookmaker.solver.explain.steps import as_step, cell_at, row_and_column, steps
from bookmaker.solver.explain.techniques import RULE
from bookmaker.solver.explain.walk import LINE, SETTLED, Walk, walk, walk_line
from bookmaker.solver.results import Step, Verdict

Options = tuple[int, ...]  # of each cell along a line
_LINES_REMEMBERED = 4096


def visible_steps(puzzle: Puzzle, verdict: Verdict) -> list[Step]:
    """Like `steps`, but each settles a cell, and rests only on the cells settled before it and on its premises."""
    if not puzzle.in_color or verdict.verdict == "none":
        return steps(puzzle, verdict)
    view = View(puzzle, moves := walk(puzzle, verdict))
    found = []
    for move in np.flatnonzero(moves.log[:, SETTLED]).tolist():
        while step := view.next_step(move):
            found.append(step)
            view.show(step.cells)
    return found


class View:
    """What a player sees in the course of a walk. Moves go by their place in its log."""

    def __init__(self, puzzle: Puzzle, moves: Walk) -> None:
        self._puzzle, self._moves, self._clues = puzzle, moves, puzzle.rows + puzzle.columns
        self._first = first_options(puzzle)
        self._seen = self._first.copy()
        values = np.arange(len(puzzle.colors) + 1)
        # [row, column, value] is the move that takes the value from the cell: one past the last, if none does.
        self._lost_at = np.where(self._first[..., None] >> values & 1, len(moves.log), -1)
        move, place = moves.lost.nonzero()
        index, value = (moves.lost[move, place, None] >> values & 1).nonzero()
        move, place, line = move[index], place[index], moves.log[move[index], LINE]
        is_row = line < puzzle.height
        self._lost_at[np.where(is_row, line, place), np.where(is_row, place, line - puzzle.height), value] = move
        self._settled_at = np.sort(self._lost_at)[..., -2]
        self._values = self._lost_at.argmax(axis=2)

    def go_to(self, move: int) -> None:
        """See just the cells that are settled before this move."""
        self._seen = np.where(self._settled_at < move, 1 << self._values, self._first)

    def known(self) -> NDArray[np.bool_]:
        """Which cells are seen to be settled."""
        return ~are_open(self._seen)

    def show(self, cells: Sequence[CellValue]) -> None:
        for row, column, value in cells:
            self._seen[row, column] = 1 << value

    def next_step(self, move: int) -> Step | None:
        """The simplest step towards the cells that a move settles, or None once they can all be seen."""
        if (whole := self.whole_step(move)) is None or whole.row is whole.column is None or whole.rule == "last-choice":
            return whole
        line = int(self._moves.log[move, LINE])
        options = self._along(line, [each for premise in whole.premises for each in premise.ruled_out])
        first = as_step(self._puzzle, line, *_solved(self._clues[line], options, len(self._puzzle.colors))[1], options)
        is_enough = set(first.cells) >= set(self._unseen(move)) if whole.premises else bool(first.cells)
        return replace(first, ruled_out=(), premises=whole.premises) if is_enough and not first.colors else whole

    def whole_step(self, move: int) -> Step | None:
        """All that a move's line gives, with premises only if it gives nothing without."""
        if not (unseen := self._unseen(move)):
            return None
        line, rule = self._moves.log[move, [LINE, RULE]].tolist()
        if rule >= Rule.PROBE:
            row, column, _ = unseen[0]
            needed = [each for each in self._hidden(row, move) if each[1] == column] + self._probed(move)
            premises = self._premises(needed) if rule == Rule.PROBE else ()
            return replace(self._trial(move), cells=tuple(unseen), ruled_out=(), premises=premises)
        step = Step("placements", *row_and_column(self._puzzle, line), rule="placements", runs=self._clues[line])
        if cells := self._newly_settled(line, alone := self._allowed(line, [])):
            return replace(step, cells=cells)
        needed = _fewest(
            self._told(line, move),
            lambda given: set(unseen) <= set(self._newly_settled(line, self._allowed(line, given))),
        )
        step = replace(step, cells=self._newly_settled(line, self._allowed(line, needed)))
        left = tuple(one & other for one, other in zip(alone, self._along(line, needed), strict=True))
        if set(unseen) <= set(cells := self._newly_settled(line, left)):
            step = replace(step, technique="colour", rule="last-choice", cells=cells)
        return replace(step, premises=self._premises(needed))

    def _premises(self, needed: Sequence[CellValue]) -> tuple[Step, ...]:
        """The steps that rule these values out, each after those that it needs itself."""
        waiting: dict[int, set[CellValue]] = {}
        found: list[Step] = []
        while True:
            for each in needed:
                waiting.setdefault(int(self._lost_at[each]), set()).add(each)
            if not waiting:
                return _joined(found[::-1])
            step, needed = self._premise(move := max(waiting), tuple(sorted(waiting.pop(move))))
            found.append(step)

    def _premise(self, move: int, ruled_out: tuple[CellValue, ...]) -> tuple[Step, list[CellValue]]:
        line, rule = self._moves.log[move, [LINE, RULE]].tolist()
        if rule == Rule.PROBE:
            return replace(self._trial(move), cells=(), ruled_out=ruled_out), self._probed(move)

        def is_enough(given: list[CellValue]) -> bool:
            allowed = self._allowed(line, given)
            return not any(allowed[self._place(line, each)] >> each[2] & 1 for each in ruled_out)

        step = Step("colour", *row_and_column(self._puzzle, line), ruled_out=ruled_out, rule="cannot-be")
        return step, _fewest(self._told(line, move), is_enough)

    def _trial(self, move: int) -> Step:
        facts = self._moves.log[move].tolist()
        return as_step(self._puzzle, facts[LINE], facts, self._moves.lost[move].tolist(), self._along(facts[LINE], []))

    def _unseen(self, move: int) -> list[CellValue]:
        is_unseen = (self._settled_at == move) & (self._seen != 1 << self._values)
        return [(row, column, int(self._values[row, column])) for row, column in np.argwhere(is_unseen).tolist()]

    def _hidden(self, line: int, move: int) -> list[CellValue]:
        """The values that a line's open cells lose before a move, earliest first."""
        cells = np.s_[line, :] if line < self._puzzle.height else np.s_[:, line - self._puzzle.height]
        is_hidden = (self._lost_at[cells] < move) & are_open(self._seen[cells])[:, None]
        places, values = np.argwhere(is_hidden)[np.argsort(self._lost_at[cells][is_hidden], kind="stable")].T.tolist()
        return [(*cell_at(self._puzzle, line, place), value) for place, value in zip(places, values, strict=True)]

    def _told(self, line: int, move: int) -> list[CellValue]:
        """Those that the line did not find for itself."""
        sources = ((each, self._moves.log[self._lost_at[each]]) for each in self._hidden(line, move))
        return [each for each, source in sources if source[LINE] != line or source[RULE] == Rule.PROBE]

    def _probed(self, move: int) -> list[CellValue]:
        """What earlier probes took from cells that are still open. Line logic finds all else that a probe needs."""
        is_probed = np.isin(self._lost_at, np.flatnonzero(self._moves.log[:move, RULE] == Rule.PROBE))
        return [(y, x, value) for y, x, value in np.argwhere(is_probed & are_open(self._seen)[..., None]).tolist()]

    def _place(self, line: int, cell: CellValue) -> int:
        return cell[line < self._puzzle.height]

    def _along(self, line: int, ruled_out: Sequence[CellValue]) -> Options:
        """A line as it looks, less those of these values that lie on it."""
        height = self._puzzle.height
        options = (self._seen[line] if line < height else self._seen[:, line - height]).tolist()
        for row, column, value in ruled_out:
            if line in (row, height + column):
                options[column if line < height else row] &= ~(1 << value)
        return tuple(options)

    def _allowed(self, line: int, ruled_out: Sequence[CellValue]) -> Options:
        return _solved(self._clues[line], self._along(line, ruled_out), len(self._puzzle.colors))[0]

    def _newly_settled(self, line: int, options: Options) -> tuple[CellValue, ...]:
        return tuple(
            (*cell_at(self._puzzle, line, place), now.bit_length() - 1)
            for place, (before, now) in enumerate(zip(self._along(line, []), options, strict=True))
            if now != before and now.bit_count() == 1
        )


@lru_cache(maxsize=_LINES_REMEMBERED)
def _solved(clue: Clue, options: Options, colour_count: int) -> tuple[Options, tuple[list[int], list[int]]]:
    """The options that a line leaves itself, and the facts and losses of its first move."""
    log, lost, _ = walk_line(clue, options, colour_count)
    return tuple((options - lost.sum(axis=0)).tolist()), (log[:1].ravel().tolist(), lost[:1].ravel().tolist())


def _fewest(given: list[CellValue], is_enough: Callable[[list[CellValue]], bool]) -> list[CellValue]:
    """A part that is enough, and has none to spare. Later ones go first, as they rest on more. This is QuickXplain."""

    def needed(kept: list[CellValue], doubtful: list[CellValue], has_grown: bool) -> list[CellValue]:
        if has_grown and is_enough(kept):
            return []
        if len(doubtful) <= 1:
            return doubtful
        early, late = doubtful[: len(doubtful) // 2], doubtful[len(doubtful) // 2 :]
        late = needed(kept + early, late, True)
        return needed(kept + late, early, bool(late)) + late

    return needed([], given, True)


def _joined(premises: Sequence[Step]) -> tuple[Step, ...]:
    """If the lines all run one way, none needs another, and each need be named only once."""
    if not (all(step.row is not None for step in premises) or all(step.column is not None for step in premises)):
        return tuple(premises)
    lines: dict[tuple[int, int], Step] = {}
    for step in premises:
        before = lines.get(key := (step.row or 0, step.column or 0))
        lines[key] = replace(step, ruled_out=tuple(sorted(before.ruled_out + step.ruled_out))) if before else step
    return tuple(lines[key] for key in sorted(lines))
