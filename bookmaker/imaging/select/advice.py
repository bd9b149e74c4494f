"""What to tell the author when a puzzle may disappoint, and what they can try."""

from __future__ import annotations

from collections.abc import Iterator

from bookmaker.imaging.analysis import Analysis
from bookmaker.imaging.options import Capacity, PictureOptions
from bookmaker.imaging.select.search import Fitted
from bookmaker.imaging.select.size import better_size, is_too_small, loses_detail, prints_well
from bookmaker.notices import Notice
from bookmaker.puzzle import Puzzle


def advice(analysis: Analysis, best: Fitted, options: PictureOptions, capacity: Capacity | None) -> Iterator[Notice]:
    size, subject = max(best.cells.shape), analysis.subject
    in_colour = len(best.colors) > 1
    if subject.is_whole_frame:
        yield Notice("no-subject")
    elif subject.is_doubtful:
        yield Notice("doubtful-subject", remedies=({"style": "photo"},))
    elif best.cells.min() == best.cells.max():
        yield Notice("all-filled", remedies=() if in_colour or options.style == "outline" else ({"style": "outline"},))
    elif (too_small := is_too_small(best)) or loses_detail(best):
        code = "too-small" if too_small else "loses-detail"
        yield _size_advice(code, better_size(analysis, options, size), size, capacity)
    if best.fitter.rendering.is_negative and not options.invert:
        if options.starters is None:
            yield Notice("negative", remedies=({"starters": True}, {"invert": True}))
        else:
            yield Notice("negative-despite-starters", remedies=({"invert": True},))


def _size_advice(code: str, better: Puzzle | None, size: int, capacity: Capacity | None) -> Notice:
    """A larger size is named only if the page prints it well."""
    if better is None:
        return Notice("too-fine")
    if not prints_well(better, capacity):
        return Notice("loses-detail-on-this-page", {"size": size})
    needed = max(better.width, better.height)
    return Notice(code, {"size": size, "better": needed}, ({"size": needed},))
