"""The complete line solver: every value that each cell takes in some placement of the line's runs.

It follows all placements at once, as sets of *boundaries*: boundary `p` lies just before cell `p`. A pass from the
left finds where each run can start, given the runs before it. A pass from the right keeps the starts from which the
rest of the line can be completed. Each run costs a few shifts and masks, however many placements there are.
"""

from __future__ import annotations

from bookmaker.solver.bits import MOST_CELLS_IN_A_WORD, Bits, is_empty, load, store, wide
from bookmaker.solver.board import ALLOWED, COLOUR, LENGTH, REACHED, STARTS, Board, size_of
from bookmaker.solver.compiled import inner


@inner
def solve_line(board: Board, line: int) -> bool:
    """Whether the line can be completed.

    If so, `board.work` holds the STARTS of each run and the cells ALLOWED each value. What is known is not changed.
    """
    size = size_of(board, line)
    if size <= MOST_CELLS_IN_A_WORD:
        return _solve(board, line, size, int(size > 0))
    return _solve(board, line, size, wide(1))


@inner
def words_in(board: Board, line: int) -> int:
    """How many words of each of its results `solve_line` writes."""
    return 1 if size_of(board, line) <= MOST_CELLS_IN_A_WORD else board.can.shape[2]


@inner
def _solve(board: Board, line: int, size: int, one: Bits) -> bool:
    runs, can, work = board.runs[line], board.can[line], board.work
    run_count, blank, nothing = board.run_counts[line], load(can[0], one), one ^ one

    reached, previous = _skip_right(one, blank), 0
    for run in range(run_count):
        length, colour = runs[run, LENGTH], runs[run, COLOUR]
        store(work[REACHED, run], reached)
        if colour == previous:  # Runs of different colours may touch, so only a repeated colour costs a gap.
            reached = (reached & blank) << 1
        starts = reached & _room_for(length, load(can[colour], one))
        store(work[STARTS, run], starts)
        reached, previous = _skip_right(starts << length, blank), colour
    if is_empty(reached >> size):
        return False

    for value in range(len(can)):
        store(work[ALLOWED, value], nothing)
    completes, following = _skip_left(one << size, blank), 0
    may_be_blank = reached & completes >> 1
    for run in range(run_count - 1, -1, -1):
        length, colour = runs[run, LENGTH], runs[run, COLOUR]
        if colour == following:
            completes = completes >> 1 & blank
        starts = load(work[STARTS, run], one) & completes >> length
        store(work[STARTS, run], starts)
        store(work[ALLOWED, colour], load(work[ALLOWED, colour], one) | _covered(starts, length))
        completes, following = _skip_left(starts, blank), colour
        may_be_blank |= load(work[REACHED, run], one) & completes >> 1
    store(work[ALLOWED, 0], may_be_blank & blank)
    return True


@inner
def _skip_right(boundaries: Bits, blank: Bits) -> Bits:
    """The boundaries reached from these over blank cells. The carry of an addition does the walking."""
    return ((boundaries & blank) + blank) ^ blank | boundaries


@inner
def _skip_left(boundaries: Bits, blank: Bits) -> Bits:
    """The same leftwards, where no carry runs, so by strides that double."""
    stride = 1
    while not is_empty(blank):
        boundaries |= boundaries >> stride & blank
        blank &= blank >> stride
        stride *= 2
    return boundaries


@inner
def _room_for(length: int, cells: Bits) -> Bits:
    """The places where so many of these cells follow one another."""
    done = 1
    while 2 * done < length:
        cells &= cells >> done
        done *= 2
    return cells & cells >> (length - done)


@inner
def _covered(starts: Bits, length: int) -> Bits:
    """The cells under a run that begins at any of these starts."""
    done = 1
    while 2 * done < length:
        starts |= starts << done
        done *= 2
    return starts | starts << (length - done)
