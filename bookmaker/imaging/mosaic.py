"""One picture as a grid that is cut into tiles, placed so that as many as possible have work in them.

The whole need not be fair, since each tile is a puzzle of its own.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
from PIL import Image

from bookmaker.imaging.analysis import Analysis
from bookmaker.imaging.arrays import Labels
from bookmaker.imaging.candidates import Candidate
from bookmaker.imaging.kind import takes_photo_route
from bookmaker.imaging.models import Models
from bookmaker.imaging.options import Conversion, PictureOptions
from bookmaker.imaging.pixel_art.exact import propose_pixel_art
from bookmaker.imaging.select.route import working_side
from bookmaker.imaging.select.search import Search
from bookmaker.imaging.subject.adjustments import load_cropped, toned
from bookmaker.imaging.subject.find import find_subject
from bookmaker.puzzle import check_size
from bookmaker.solver.repair.fair import ANY_NUMBER, Means, make_fair

# Work for every pupil against the picture, in shares of the tiles.
_SCALES = (1, 0.94, 0.88)  # of the room. A smaller picture can slide further
_SHRINKING_LOSS = 0.6  # times the share of the room given up
_OFF_CENTRE_LOSS = 0.1  # times the share of the room that it is moved by
_ENOUGH_WORK = 0.1  # of a tile's cells that are not of its commonest value. Fewer count in part
_MOST_SLIDES = 12  # places tried each way


def mosaic(data: bytes, options: PictureOptions, across: int, down: int, side: int, models: Models) -> Conversion:
    """A grid of exactly `across` by `down` fair tiles, each `side` cells square."""
    width, height = across * side, down * side
    check_size(width, height)
    sizes = [(round(scale * width), round(scale * height)) for scale in _SCALES]
    options = replace(options, size=None, difficulty=None)
    picture, notices = load_cropped(data, options, working_side((width, height)))
    drawing, model = toned(picture, options), ""
    if enlarged := _enlarged_pixel_art(drawing, options, width, height):
        proposals = [enlarged]
        options = replace(options, repair=options.repair and "changes" in options.last_resorts)
    elif takes_photo_route(picture, options):
        from bookmaker.imaging.photo.route import propose_photograph

        proposals, doubts, model = propose_photograph(data, options, sizes, models)
        proposals, notices = list(map(_shrunk, proposals, _SCALES)), notices + doubts
    else:
        proposals = list(_drawn(drawing, options, sizes))
    placed = (each for proposal in proposals for each in _slid(proposal, width, height))
    best = max(placed, key=lambda each: each.looks + _share_with_work(each.cells, side))
    return _with_fair_tiles(best, side, options).conversion(*notices, model=model)


def _enlarged_pixel_art(picture: Image.Image, options: PictureOptions, width: int, height: int) -> Candidate | None:
    if (drawn := propose_pixel_art(picture, options)) is None:
        return None
    times = min(height // drawn.cells.shape[0], width // drawn.cells.shape[1])
    return replace(drawn, cells=drawn.cells.repeat(times, 0).repeat(times, 1)) if times else None


def _drawn(picture: Image.Image, options: PictureOptions, sizes: list[tuple[int, int]]) -> Iterator[Candidate]:
    """Grids of a drawing with no margin, within each size."""
    analysis = Analysis(find_subject(picture, working_side(sizes[0])), options)
    for scale, size in zip(_SCALES, sizes, strict=True):
        for each in Search(analysis, size, options).proposals:
            yield _shrunk(
                each if each.fitter.rendering.is_negative else replace(each, cells=each.overlay.picture), scale
            )
        if options.invert:
            return  # Its black frame has to fill the room.


def _shrunk(proposal: Candidate, scale: float) -> Candidate:
    return replace(proposal, bonus=proposal.bonus - _SHRINKING_LOSS * (1 - scale))


def _slid(proposal: Candidate, width: int, height: int) -> Iterator[Candidate]:
    """In each place that the room allows."""
    tall, wide = height - len(proposal.cells), width - proposal.cells.shape[1]
    tops, lefts = ({spare // 2, *range(0, spare + 1, 1 + spare // _MOST_SLIDES)} for spare in (tall, wide))
    for top, left in product(sorted(tops), sorted(lefts)):
        moved = abs(top - tall // 2) / height + abs(left - wide // 2) / width
        cells = np.pad(proposal.cells, ((top, tall - top), (left, wide - left)))
        yield replace(proposal, cells=cells, bonus=proposal.bonus - _OFF_CENTRE_LOSS * moved)


def _with_fair_tiles(whole: Candidate, side: int, options: PictureOptions) -> Candidate:
    """A tile that repair cannot mend gets starters even unasked, as a mosaic with a hole in it is of no use."""
    asked = Means.as_asked(side * side, options.logic, starters=options.starters, repair=options.repair)
    cells, changed, starters, colours = whole.cells.copy(), [], [], len(whole.colors)
    for top, left in product(*(range(0, length, side) for length in cells.shape)):
        tile = cells[top : top + side, left : left + side]
        if fair := make_fair(tile, colours, asked) or make_fair(tile, colours, Means(most_starters=ANY_NUMBER)):
            tile[:] = fair.cells
            changed += [(top + row, left + column) for row, column in fair.changed]
            starters += [(top + row, left + column, value) for row, column, value in fair.starters]
    return replace(whole, cells=cells, changed=tuple(changed), starters=tuple(sorted(starters)))


def _share_with_work(cells: Labels, side: int) -> float:
    tiles = cells.reshape(len(cells) // side, side, -1, side)
    commonest = np.max([(tiles == value).mean((1, 3)) for value in range(cells.max() + 1)], axis=0)
    return float(np.where(commonest < 1, 0.5 + 0.5 * np.minimum(1, (1 - commonest) / _ENOUGH_WORK), 0).mean())
