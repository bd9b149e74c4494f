"""The route for drawings: find the subject, render it in a style, fit grids to that, and select one."""

from __future__ import annotations

import numpy as np
from PIL import Image

from bookmaker.errors import BookmakerError
from bookmaker.imaging.analysis import Analysis
from bookmaker.imaging.candidates import UNFAIR
from bookmaker.imaging.options import Capacity, Conversion, PictureOptions, Size
from bookmaker.imaging.select.advice import advice
from bookmaker.imaging.select.search import Search
from bookmaker.imaging.select.size import choose_size, prints_well
from bookmaker.imaging.subject.find import find_subject
from bookmaker.solver.repair.fair import ANY_NUMBER, Means

_PIXELS_A_CELL, _AUTO_SIZE = 6, 40
_WORKING_SIDES = (200, 800)


def working_side(size: Size) -> int:
    """How many pixels long the subject is while it is worked on."""
    return int(np.clip(_PIXELS_A_CELL * np.max(size or _AUTO_SIZE), *_WORKING_SIDES))


def convert_drawing(picture: Image.Image, options: PictureOptions, capacity: Capacity | None = None) -> Conversion:
    """The best fair grid for an RGBA picture that is already cropped and toned."""
    subject = find_subject(picture, working_side(options.size))
    analysis = Analysis(subject, options)
    if options.size is None:
        search, best = choose_size(analysis, options, capacity)
    else:
        search = Search(analysis, options.size, options)
        best = search.best()
    if best is None:
        raise BookmakerError(
            f"{UNFAIR} Try 'starters: true', another 'size' or 'style', or 'invert: true'.",
            code="no-fair-grid",
            values={"why": UNFAIR},
        )
    if options.difficulty is not None:
        from bookmaker.imaging.select.difficulty import towards_level

        nearer = towards_level(search, best, options.difficulty, options.logic, may_change=options.repair)
        best = nearer if options.size is not None or prints_well(nearer.puzzle(), capacity) else best
    if options.starters:
        best = best.made_fair(Means(most_starters=ANY_NUMBER, least_starters=options.starters)) or best
    return best.conversion(*advice(analysis, best, options, capacity))
