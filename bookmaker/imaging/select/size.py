"""How many cells a picture needs."""

from __future__ import annotations

from functools import cache

import numpy as np

from bookmaker.imaging.analysis import Analysis
from bookmaker.imaging.arrays import edges_of, fill_holes
from bookmaker.imaging.options import Capacity, PictureOptions
from bookmaker.imaging.rendering import Rendering
from bookmaker.imaging.select import tuning
from bookmaker.imaging.select.search import Fitted, Search
from bookmaker.imaging.subject.find import MARGIN
from bookmaker.puzzle import Puzzle

SIZES = (15, 20, 25, 30, 35, 40, 45)
_USUAL, _SMALLEST = 35, 5
_BLUR = 6.5  # pixels of a subject 240 long
_ANY_CELL = 0.01  # mm


def choose_size(analysis: Analysis, options: PictureOptions, capacity: Capacity | None) -> tuple[Search, Fitted | None]:
    """The usual size nearest to what the picture wants, or else the largest of any kind that the page prints well."""
    search_at = cache(lambda size: Search(analysis, size, options))
    largest = _size_wanted(search_at(_USUAL).proposals[0], options)
    wants_negative = options.invert and not analysis.in_colour

    def printed(candidate: Fitted) -> float:
        return capacity.cell(candidate.puzzle()) if capacity else np.inf

    negative: tuple[Search, Fitted] | None = None
    for least_cell in (tuning.DECENT_CELL, _ANY_CELL):
        limit = largest
        for size in sorted(range(_SMALLEST, largest + 1), key=lambda size: -size - tuning.ROUND_SIZE * (size % 5 == 0)):
            if size > limit or (negative and size < tuning.LEAST_FOR_FAIRNESS * largest):
                continue
            search = search_at(size)
            if (cell := printed(search.proposals[0])) < least_cell:
                limit = min(size - 1, int(size * cell / least_cell) + 1) if cell else size - 1
                continue
            best = search.best()
            if best is not None and printed(best) < least_cell:
                continue
            if best is not None and best.fitter.rendering.is_negative == wants_negative:
                return search, best
            if best is not None and negative is None:
                negative = search, best
            limit = (size - 1) // 5 * 5  # A smaller grid is more often fair.
        if negative:
            return negative
    return search, search.best()


def _size_wanted(proposal: Fitted, options: PictureOptions) -> int:
    wanted = cells_wanted(proposal.fitter.rendering)
    if _relative_cost(proposal) > 1:  # Crowded lines, which a blur takes for a plain shape.
        wanted = max(wanted, tuning.WHEN_CROWDED)
    if options.difficulty == "easy":
        wanted = min(tuning.WHEN_EASY * wanted, tuning.LARGEST_EASY)
    return min(SIZES, key=lambda size: abs(size - wanted))


def prints_well(puzzle: Puzzle, capacity: Capacity | None) -> bool:
    return capacity is None or capacity.cell(puzzle) >= tuning.DECENT_CELL


def cells_wanted(rendering: Rendering) -> float:
    """How long a grid should be, to do a rendering justice.

    Its *fineness* is how far, in pixels of a subject 240 long, a blur of about one usual cell moves its edges. Broad
    curves hardly move, whereas tips, legs, eyes and narrow gaps vanish.
    """
    from scipy.ndimage import gaussian_filter  # SciPy is slow to import, and a given size seldom needs it.

    long, short = sorted((side - 2 * MARGIN for side in rendering.labels.shape), reverse=True)
    step = max(1, round(long / 120))
    labels, scale = rendering.labels[::step, ::step], 240 * step / long
    inks = np.array([labels == place + 1 for place in range(len(rendering.colors))], np.float32)
    blurred = gaussian_filter(inks, _BLUR / scale, axes=(1, 2), mode="constant")
    kept = np.concatenate([1 - blurred.sum(0, keepdims=True), blurred]).argmax(0)
    body = gaussian_filter(fill_holes(labels > 0).astype(np.float32), _BLUR / scale, mode="constant")
    is_outline = (labels > 0) & (body > 0.5) & (body < 0.9)  # One cell wide at any size, so no finer than its shape.
    fineness = scale * ((kept != labels) & ~is_outline).sum() / max(edges_of(labels).sum() / 2, 1)
    wanted = np.interp(fineness, tuning.FINENESS, tuning.CELLS_WANTED) * (long / short) ** tuning.THIN_SUBJECT
    return float(wanted * (tuning.IN_COLOUR if len(rendering.colors) > 1 else 1))


def is_too_small(candidate: Fitted) -> bool:
    """Whether so few cells leave a shape that nobody could name, however faithful they are."""
    size = max(candidate.cells.shape)
    if size >= tuning.UNNAMEABLE * SIZES[-1] or candidate.detail >= tuning.BLURRED:
        return False
    return bool(size < tuning.UNNAMEABLE * cells_wanted(candidate.fitter.rendering))


def loses_detail(candidate: Fitted) -> bool:
    """Whether the picture plainly has more in it than the grid can hold."""
    return _relative_cost(candidate) > tuning.TOO_COSTLY or candidate.likeness < tuning.LEAST_LIKENESS


def better_size(analysis: Analysis, options: PictureOptions, size: int) -> Puzzle | None:
    """A proposal at the first usual size above this one that is well clear of both faults."""
    for larger in (*SIZES, 50):
        if larger >= size + 3:
            proposal = Search(analysis, larger, options).proposals[0]
            is_clean = _relative_cost(proposal) < (1 + tuning.TOO_COSTLY) / 2
            if is_clean and not loses_detail(proposal) and not is_too_small(proposal):
                return proposal.puzzle()
    return None


def _relative_cost(candidate: Fitted) -> float:
    """The cost in each cell of a square grid, where 1 is what looks clean."""
    size = max(candidate.cells.shape)
    clean = max(tuning.LEAST_CLEAN_COST, tuning.CLEAN_COST + tuning.CLEAN_COST_A_SIDE * size)
    clean *= tuning.CLEAN_COST_IN_COLOUR if len(candidate.colors) > 1 else 1
    return float(candidate.overlay.cost / size**2 / clean)
