"""Find the simplest move that one line offers."""

from __future__ import annotations

from bookmaker.jit import inner
from bookmaker.solver.board import ALLOWED, COLOUR, LENGTH, Board, Integers
from bookmaker.solver.explain import techniques
from bookmaker.solver.explain.rules import Rule
from bookmaker.solver.explain.techniques import (
    BLANK,
    BLOCK_END,
    BLOCK_START,
    END_RUN,
    FIRST_RUN,
    NUMBER,
    RULE,
    SPAN_END,
    SPAN_START,
    gap_after,
    is_coloured,
)
from bookmaker.solver.line import solve_line, words_in

BROKEN, NO_MOVE = -1, len(Rule)  # in place of a rule: the line cannot be completed, or has nothing new


@inner
def find_move(board: Board, line: int, cells: Integers, keep: Integers, facts: Integers, reach: Integers) -> None:
    """Write the move's `facts`, and the options that it would `keep`. `cells` holds the line's options."""
    facts[RULE] = NO_MOVE if solve_line(board, line) else BROKEN
    if facts[RULE] == BROKEN or not _has_news(board, line):
        return
    runs = board.runs[line, : board.run_counts[line]]
    for place in range(len(cells)):
        keep[place] = cells[place]
    first, end_run, start, end = _window(cells, runs)
    facts[FIRST_RUN], facts[END_RUN], facts[SPAN_START], facts[SPAN_END] = 0, end_run - first, 0, end - start
    facts[BLOCK_START] = facts[BLOCK_END] = facts[NUMBER] = 0

    if _is_finished(cells, runs):
        facts[RULE] = Rule.FINISHED_LINE.value if len(runs) else Rule.EMPTY_LINE.value
        for place in range(len(cells)):
            keep[place] = cells[place] if is_coloured(cells[place]) else BLANK
    else:
        facts[RULE] = _simplest_rule(cells[start:end], runs[first:end_run], keep[start:end], facts, reach).value
    if facts[RULE] == Rule.PLACEMENTS.value:
        _keep_allowed(board, keep)

    for fact in range(FIRST_RUN, NUMBER):  # from the window's numbering to the line's
        facts[fact] += first if fact <= END_RUN else start


@inner
def _has_news(board: Board, line: int) -> bool:
    """Most lines offer nothing, and the complete solver is the quickest way to learn that."""
    for value in range(board.can.shape[1]):
        for word in range(words_in(board, line)):
            if board.can[line, value, word] & ~board.work[ALLOWED, value, word]:
                return True
    return False


@inner
def _keep_allowed(board: Board, keep: Integers) -> None:
    for place in range(len(keep)):
        for value in range(board.can.shape[1]):
            if not board.work[ALLOWED, value, place >> 6] >> (place & 63) & 1:
                keep[place] &= ~(1 << value)


@inner
def _is_finished(cells: Integers, runs: Integers) -> bool:
    missing = 0
    for run in range(len(runs)):
        missing += runs[run, LENGTH]
    for place in range(len(cells)):
        missing -= is_coloured(cells[place])
    return missing == 0


@inner
def _window(cells: Integers, runs: Integers) -> tuple[int, int, int, int]:
    """The range of runs and the range of cells left when crossed cells and closed runs are taken off both ends."""
    first, end_run, start, end = 0, len(runs), 0, len(cells)
    while first < end_run:
        length, gap = runs[first, LENGTH], gap_after(runs, first)
        if cells[start] == BLANK:
            start += 1
        elif _is_drawn(cells, runs, first, start) and (not gap or cells[start + length] == BLANK):
            first, start = first + 1, start + length
        else:
            break
    while first < end_run:
        length, gap = runs[end_run - 1, LENGTH], end_run - 1 > first and gap_after(runs, end_run - 2) == 1
        if cells[end - 1] == BLANK:
            end -= 1
        elif _is_drawn(cells, runs, end_run - 1, end - length) and (not gap or cells[end - length - 1] == BLANK):
            end_run, end = end_run - 1, end - length
        else:
            break
    return first, end_run, start, end


@inner
def _is_drawn(cells: Integers, runs: Integers, run: int, start: int) -> bool:
    place, end = start, start + runs[run, LENGTH]
    while place < end and cells[place] == 1 << runs[run, COLOUR]:
        place += 1
    return place == end  # type: ignore[no-any-return]


@inner
def _simplest_rule(cells: Integers, runs: Integers, keep: Integers, facts: Integers, reach: Integers) -> Rule:
    if techniques.by_slack(runs, keep, facts):
        return Rule.OVERLAP if facts[NUMBER] else Rule.EXACT_FIT
    if techniques.from_edge(cells, runs, keep, facts, False):
        return Rule.EDGE
    if techniques.from_edge(cells, runs, keep, facts, True):
        return Rule.NEAR_EDGE
    techniques.survey(cells, runs, reach)
    # Where runs of two colours may touch, a whole run need not have a blank beside it.
    if _is_one_colour(runs) and techniques.complete(cells, runs, reach, keep, facts, True):
        return Rule.COMPLETE
    if techniques.squeezed(runs, reach, keep, facts):
        return Rule.SQUEEZED
    if techniques.from_wall(cells, runs, reach, keep, facts):
        return Rule.WALL
    if techniques.by_owner(cells, runs, reach, keep, facts, True):
        return Rule.JOIN
    if techniques.small_gap(cells, runs, keep, facts):
        return Rule.SMALL_GAP
    if techniques.out_of_reach(reach, keep):
        return Rule.OUT_OF_REACH
    if techniques.by_owner(cells, runs, reach, keep, facts, False):
        return Rule.TOO_FAR
    if techniques.too_long(cells, runs, keep, facts):
        return Rule.TOO_LONG
    if techniques.colours_absent(cells, runs, keep, facts):
        return Rule.COLOUR_ABSENT
    if techniques.complete(cells, runs, reach, keep, facts, False):
        return Rule.COLOUR_COMPLETE
    if techniques.colour_out_of_reach(cells, reach, keep, facts):
        return Rule.COLOUR_OUT_OF_REACH
    return Rule.PLACEMENTS


@inner
def _is_one_colour(runs: Integers) -> bool:
    run = 0
    while gap_after(runs, run):
        run += 1
    return run + 1 == len(runs)
