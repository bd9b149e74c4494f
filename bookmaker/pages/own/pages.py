"""A user's own pages first only hold their places, as the side that each is on and the gutter come last."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from bookmaker.drawing.shapes import Box
from bookmaker.errors import BookmakerError, Problem
from bookmaker.limits import MOST_OWN_PAGES
from bookmaker.notices import Notice
from bookmaker.pages.blocks import Block
from bookmaker.pages.design import Design, Page
from bookmaker.pages.own.fitting import FittedPage, Rules, Target
from bookmaker.render.pdf import PdfOptions
from bookmaker.spec.own_pages import PRINT_DPI, OwnPage
from bookmaker.spec.printer import LEAST_READABLE_TEXT
from bookmaker.units import INCH

_LEAST_LINE = 0.25  # points: a finer one breaks up on any press
_UNNOTICED = 0.99
_SPARE = 1.0  # points inside a margin, for what a thickened line or rounding adds


def places_for(own: Sequence[OwnPage]) -> list[Page]:
    """They count, but show no number."""
    return [Page(numbered=False, own=each) for each in own]


def with_own_pages(pages: Sequence[Page], design: Design) -> tuple[list[Page], list[Notice]]:
    filled, notices = list(pages), list[Notice]()
    problems: list[Problem] = []
    for number, page in enumerate(pages, 1):
        if page.own:
            frame, target = design.geometry.frame(number), _target(number, len(pages), design)
            try:
                fitted = _fitted(page.own, target)
            except BookmakerError as error:
                problems += error.at(page.own.name).problems
                continue
            items = tuple(each.moved(-frame.left, -frame.top) for each in fitted.inserts)
            filled[number - 1] = replace(page, content=Block(design.width, design.height, items) if items else None)
            notices += _notices(page.own, fitted, target)
    if problems:
        raise BookmakerError(dict.fromkeys(problems))
    return filled, notices


def _notices(own: OwnPage, fitted: FittedPage, target: Target) -> Iterator[Notice]:
    if not (rules := target.rules):
        return
    if fitted.shrunk < _UNNOTICED:
        widest = max(rules.safe.left, rules.safe.top, target.paper.width - rules.safe.right)
        border = f"{math.ceil(10 * widest / INCH) / 10:g}"
        values = {"printer": rules.printer, "share": f"{fitted.shrunk:.0%}", "border": border}
        yield Notice("own-page-shrunk", values, source=own.name)
    if fitted.least_dpi < _UNNOTICED * PRINT_DPI:
        values = {"printer": rules.printer, "dpi": f"{fitted.least_dpi:.0f}", "least": str(PRINT_DPI)}
        yield Notice("own-page-soft", values, source=own.name)


def _target(number: int, count: int, design: Design) -> Target:
    book, geometry, printer = design.book, design.geometry, design.book.printer
    (width, height), frame = geometry.page, geometry.frame(number)
    room = Box(frame.left, geometry.top, frame.width, height - geometry.top - geometry.bottom).inset(_SPARE)
    options = PdfOptions(colour_space=book.colour_space, pdf_x=bool(printer and printer.pdf_x))
    if printer is None:
        return Target(geometry.page, room, options, None)
    gutter, margin = printer.gutter(count), printer.margin
    left = margin if geometry.is_left_hand(number) else gutter
    safe = Box(left, margin, width - gutter - margin, height - 2 * margin).inset(_SPARE)
    least_text = max(printer.least_text, LEAST_READABLE_TEXT)
    rules = Rules(printer.name, safe, least_text, max(printer.least_line, _LEAST_LINE), printer.least_tint)
    return Target(geometry.page, room, options, rules)


@lru_cache(maxsize=2 * MOST_OWN_PAGES)
def _fitted(own: OwnPage, target: Target) -> FittedPage:
    from bookmaker.pages.own.pdfs import from_pdf
    from bookmaker.pages.own.pictures import from_picture

    return from_pdf(own, target) if own.number else from_picture(own, target)
