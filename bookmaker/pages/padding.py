"""Bring the number of a book's pages to what its printer takes."""

from __future__ import annotations

import math
from typing import NamedTuple

from bookmaker.errors import BookmakerError
from bookmaker.manuscript import Manuscript
from bookmaker.pages.chapters.fillers import blank_grid_page, notes_page
from bookmaker.pages.design import Design, Page
from bookmaker.spec.printer import Printer


class Padding(NamedTuple):
    pages: int = 0  # added to reach the printer's least
    more: int = 0  # puzzles that would fill them


def pad(pages: list[Page], manuscript: Manuscript, design: Design) -> Padding:
    """The filling goes before the user's own last pages, which end the book."""
    book, printer = design.book, design.book.printer
    if printer is None:
        return Padding()
    least, most = printer.page_limits(book.page, book.spec.paper, book.ink)
    total = _total(len(pages), least, printer)
    per_page = len(manuscript.puzzles) / sum(bool(page.puzzles) for page in pages) / (1 + book.spec.one_sided)
    if total > most:
        remove = math.ceil((total - most) * per_page)
        raise BookmakerError(
            f"the book has {total} pages, and {printer.name} takes at most {most} at this size. Remove about "
            f"{remove} puzzles, split the book in two, or use 'layout: compact'.",
            code="too-many-pages",
            values={"pages": total, "most": most, "printer": printer.name, "remove": remove},
        )
    _check_blank_share(pages, least, per_page, printer)
    if 2 * len(pages) < total:
        missing, to_fill = (math.ceil((goal - len(pages)) * per_page) for goal in (total / 2, total))
        raise BookmakerError(
            f"{printer.name} needs at least {least} pages, and this book has {len(pages)}, so most of it would be "
            f"padding. At least {_more_puzzles(missing)} needed; {to_fill} would fill it.",
            code="too-few-pages",
            values={"pages": len(pages), "least": least, "printer": printer.name, "add": missing},
        )
    spare = total - len(pages) - printer.last_page_blank
    notes = min(2, spare // 2)
    end = len(pages) - len(book.back_pages)
    pages[end:end] = [blank_grid_page(design)] * (spare - notes) + [notes_page(design)] * notes
    pages += [Page()] * printer.last_page_blank
    return Padding(spare, math.ceil(spare * per_page))


def _total(pages: int, least: int, printer: Printer) -> int:
    return max(least, 2 * math.ceil((pages + printer.last_page_blank) / 2))


def _check_blank_share(pages: list[Page], least: int, per_page: float, printer: Printer) -> None:
    """Lines for notes and empty grids count as blank."""
    if not (share := printer.most_blank_share):
        return
    used = sum(not page.is_filler and (page.content is not None or page.own is not None) for page in pages)

    def is_allowed(more: int) -> bool:
        total = _total(len(pages) + more, least, printer)
        return total - used - more <= share * total

    if not is_allowed(0):
        total = _total(len(pages), least, printer)
        more = next(more for more in range(1, 20 * total) if is_allowed(more) and is_allowed(more + 1))
        missing = math.ceil(more * per_page)
        raise BookmakerError(
            f"{total - used} of the book's {total} pages would be blank or mere filling, and {printer.name} may refuse"
            f" more than {share:.0%}. About {_more_puzzles(missing)} needed.",
            code="too-many-blank-pages",
            values={"pages": total, "blank": total - used, "printer": printer.name, "add": missing},
        )


def _more_puzzles(count: int) -> str:
    return f"{count} more puzzle{'s are' if count > 1 else ' is'}"
