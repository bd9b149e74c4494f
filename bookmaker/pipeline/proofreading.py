"""Check a finished PDF before anyone can have it: solve what it prints, and hold it against the printer's rules."""

from __future__ import annotations

from collections.abc import Mapping

from bookmaker.manuscript import Manuscript, Proved
from bookmaker.pages.design import Design
from bookmaker.pages.places import Location
from bookmaker.pipeline.fairness import EFFORT
from bookmaker.preflight.readback import Whereabouts, read_back
from bookmaker.spec.book import Book
from bookmaker.wording.ranges import as_ranges


def faults_in(
    files: Mapping[str, bytes], manuscript: Manuscript, locations: Mapping[int, Location], design: Design
) -> list[str]:
    places = [_printed(proved, locations[proved.number], design) for proved in manuscript.puzzles]
    # The colours may be numbered otherwise in print, which can make a search longer.
    faults = read_back(files["book"], files.get("answers", files["book"]), places, effort=10 * EFFORT)
    return faults + _preflight(files["book"], design.book)


def _printed(proved: Proved, location: Location, design: Design) -> Whereabouts:
    puzzle = proved.puzzle
    return Whereabouts(
        number=proved.number,
        height=puzzle.height,
        parts=location.parts,
        answer=location.answer,
        on_patches=puzzle.in_color and not design.puzzle_style.black_ink,
        starters=len(puzzle.starters),
        by_line_logic=proved.logic == "line",
    )


def _preflight(pdf: bytes, book: Book) -> list[str]:
    if book.printer is None:
        return []
    from bookmaker.preflight.rules import check_pdf

    faults = check_pdf(pdf, book.printer, paper=book.spec.paper, ink=book.ink).faults
    return [f"page {as_ranges(fault.pages)}: " * bool(fault.pages) + f"{fault.problem} {fault.fix}" for fault in faults]
