"""Turn a book into the bytes of its PDFs, each checked before anyone can have it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bookmaker.errors import BookmakerError, Problem
from bookmaker.pages.cover import cover_printer, cover_sheet, wrap_for
from bookmaker.pages.design import Design
from bookmaker.pages.finishing import Spot, find_marks, sheets
from bookmaker.pages.interior import Interior, lay_out
from bookmaker.pages.manuscript import Proved
from bookmaker.pages.numbers import as_ranges
from bookmaker.pipeline.collection import Collection, Progress, collect, no_progress
from bookmaker.pipeline.fairness import EFFORT
from bookmaker.pipeline.lock import Lock
from bookmaker.preflight.readback import Printed, read_back
from bookmaker.puzzle import BLACK_AND_WHITE
from bookmaker.render.pdf import PdfOptions, write_pdf
from bookmaker.spec.book import Book
from bookmaker.spec.printer import BLEED
from bookmaker.units import INCH, MM

_SMALL_CELL = 5 * MM


class NoBookError(BookmakerError):
    """The input was good, but the answer is no."""


@dataclass(frozen=True)
class Draft:
    """The puzzles and their pages. There are no pages if no puzzle was left."""

    design: Design
    collection: Collection
    interior: Interior | None


@dataclass(frozen=True)
class Edition:
    files: Mapping[str, bytes]  # `book`, and `answers` and `cover` if the spec asks for them
    pages: int
    marks: Mapping[str, Spot]
    warnings: tuple[str, ...]
    notes: tuple[str, ...]


def draft(book: Book, lock: Lock, *, jobs: int | None = None, progress: Progress = no_progress) -> Draft:
    """The gutter depends on the page count, and the count on the gutter: so widen it until it settles."""
    design = Design(book)
    while True:
        collection = collect(design, lock, jobs=jobs, progress=progress)
        if not collection.printed:
            return Draft(design, collection, None)
        progress("Laying out pages", 0, 1)
        interior = lay_out(collection.manuscript, design)
        wider = Design(book, len(interior.pages))
        if wider.inside <= design.inside:
            return Draft(design, collection, interior)
        design = wider


def publish(draft: Draft, progress: Progress = no_progress) -> Edition:
    design, interior, book = draft.design, draft.interior, draft.design.book
    if interior is None:
        raise NoBookError("no puzzle was left to print, so no book was written.")
    printer, manuscript, pages = book.printer, draft.collection.manuscript, len(interior.pages)
    options = PdfOptions(
        title=book.title,
        author=book.spec.author,
        language=book.spec.language,
        colour_space="grey" if book.ink == "black" else printer.colour_space if printer else "rgb",
        navigation=printer is None,
        pdf_x=bool(printer and printer.pdf_x),
    )
    progress("Writing the PDF", 0, 1)
    files = {"book": write_pdf(sheets(interior.pages, design), options)}
    marks = find_marks(interior.pages, design) | find_marks(interior.answers, design)
    if interior.answers:
        files["answers"] = write_pdf(sheets(interior.answers, design), options)
    warnings, notes = _warnings(draft, marks), _costs(book, pages)
    if cover := book.spec.cover:
        space = cover_printer(book).cover.colour_space if printer else "rgb"
        sheet = cover_sheet(cover, manuscript, design, pages, warnings)
        files["cover"] = write_pdf([sheet], replace(options, colour_space=space, navigation=False, bleed=BLEED))
        spine = wrap_for(book, cover, pages).spine_width
        notes.append(
            f"The cover is {sheet.width / INCH:.3f} x {sheet.height / INCH:.3f} in, "
            f"with a spine of {spine / INCH:.3f} in."
        )

    progress("Reading the PDF back", 0, 1)
    places = [_printed(proved, marks, design) for proved in manuscript.puzzles]
    # The colours may be numbered otherwise in print, which can make a search longer.
    faults = read_back(files["book"], files.get("answers", files["book"]), places, effort=10 * EFFORT)
    faults += _preflight(files["book"], book)
    if faults:
        raise NoBookError(map(Problem, [*faults, "The PDF failed its own check, so no book was written."]))
    return Edition(files, pages, marks, tuple(warnings), tuple(notes))


def _printed(proved: Proved, marks: Mapping[str, Spot], design: Design) -> Printed:
    puzzle = proved.puzzle
    lettered = design.puzzle_style.uses_letters(puzzle)
    return Printed(
        number=proved.number,
        width=puzzle.width,
        height=puzzle.height,
        page=marks[proved.mark("box")].page,
        box=marks[proved.mark("box")].box,
        grid=marks[proved.mark("grid")].box,
        answer=marks.get(proved.mark("answer")),
        on_patches=puzzle.in_color and not lettered,
        lettered=lettered,
    )


def _preflight(pdf: bytes, book: Book) -> list[str]:
    if book.printer is None:
        return []
    from bookmaker.preflight.rules import check_pdf

    faults = check_pdf(pdf, book.printer, paper=book.spec.paper, ink=book.ink).faults
    return [f"page {as_ranges(fault.pages)}: " * bool(fault.pages) + f"{fault.problem} {fault.fix}" for fault in faults]


def _warnings(draft: Draft, marks: Mapping[str, Spot]) -> list[str]:
    book, manuscript = draft.design.book, draft.collection.manuscript
    warnings = []
    for proved in manuscript.puzzles:
        cell = marks[proved.mark("grid")].box.width / proved.puzzle.width
        if cell < _SMALL_CELL - 0.05 * MM:
            warnings.append(
                f"puzzle {proved.number} has {cell / MM:.1f} mm cells. "
                "Under 5 mm is hard to fill: try a smaller 'size' or a larger page."
            )
    if manuscript.has_colour and book.ink == "black" and book.spec.ink is None:
        warnings.append(
            "the ink is black, so letters stand for the colours. To print in colour, set 'ink: premium-colour'."
        )
    if (
        book.ink != "black"
        and book.printer
        and not any(proved.puzzle.colors != BLACK_AND_WHITE for proved in manuscript.puzzles)
    ):
        warnings.append("no puzzle is in colour. 'ink: black' costs less to print.")
    if any(proved.credit for proved in manuscript.puzzles) and not book.has("copyright") and book.printer:
        warnings.append("the pictures' credits are not printed, as the book has no copyright page.")
    return warnings


def _costs(book: Book, pages: int) -> list[str]:
    if book.printer is None or book.printer.costs is None:
        return []
    costs, name = book.printer.costs, book.printer.name
    cost = costs.printing(book.page, book.ink, pages)
    return [
        f"{name}'s US printing cost is ${cost:.2f}, "
        f"and the least list price ${costs.least_price(cost):.2f} (rates of {book.printer.checked})."
    ]
