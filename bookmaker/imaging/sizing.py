"""How many cells a picture needs."""

from __future__ import annotations

from collections.abc import Callable

from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.search import Candidate, Search
from bookmaker.imaging.study import Study
from bookmaker.puzzle import Puzzle

SIZES = (15, 20, 25, 30, 35, 40)
_SMALLEST = 5
_ENOUGH_DETAIL = 0.72
_STRAINED = 1.7  # times the comfortable harm


def choose_size(
    study: Study, options: PictureOptions, fits: Callable[[Puzzle], bool]
) -> tuple[Search, Candidate | None]:
    """The smallest of the usual sizes that keeps the picture, or else the largest size of any kind that fits."""
    found: list[tuple[Search, Candidate | None]] = []
    for size in SIZES:
        search = Search(study, size, options)
        if not fits(search.drafts[0].puzzle()):
            break
        if size == SIZES[-1] or _is_comfortable(search.drafts[0]):
            best = search.best()
            if best and not fits(best.puzzle()):
                break
            found.append((search, best))
            if best and best.likeness.detail >= _ENOUGH_DETAIL and not best.is_makeshift:
                return search, best
            if best and len(found) > 1:
                return _likest(found)
    else:
        return _likest(found)
    for smaller in sorted(range(_SMALLEST, size), key=lambda cells: -cells - 2.5 * (cells % 5 == 0)):
        search = Search(study, smaller, options)
        if fits(search.drafts[0].puzzle()) and (best := search.best()) and fits(best.puzzle()):
            return search, best
    return search, search.best()


def is_strained(candidate: Candidate) -> bool:
    """Whether the picture plainly has more in it than the grid can hold."""
    return _strain(candidate) > _STRAINED or candidate.likeness.shape < 0.7


def better_size(study: Study, options: PictureOptions, size: int) -> int | None:
    """The first usual size above this one at which the picture is at ease, or at least not strained."""
    drafts = (Search(study, larger, options).drafts[0] for larger in (*SIZES, 50) if larger >= size + 3)
    at_ease = (draft for draft in drafts if _strain(draft) < (1 + _STRAINED) / 2 and not is_strained(draft))
    return next((max(draft.cells.shape) for draft in at_ease), None)


def _likest(found: list[tuple[Search, Candidate | None]]) -> tuple[Search, Candidate | None]:
    def worth(best: Candidate | None) -> float:
        return -9 if best is None else best.score + min(best.likeness.detail, _ENOUGH_DETAIL) - 0.006 * len(best.cells)

    return max(found, key=lambda each: worth(each[1]))


def _is_comfortable(draft: Candidate) -> bool:
    return _strain(draft) <= 1 and draft.likeness.detail >= _ENOUGH_DETAIL


def _strain(candidate: Candidate) -> float:
    """The harm in each cell of a square grid, where 1 is what looks clean.

    The figures were set by eye. More is allowed on a large grid, whose cells are seen less, and in colour.
    """
    size = max(candidate.cells.shape)
    allowed = max(0.09, 0.052 + 0.002 * size) * (1.4 if len(candidate.placer.rendering.colors) > 1 else 1)
    return float(candidate.placed.harm / size**2 / allowed)
