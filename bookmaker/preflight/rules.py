"""Hold a PDF against a printer's rules. Each fault names its pages and its fix."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from bookmaker.errors import BookmakerError
from bookmaker.preflight.survey import Edges, PageFacts, Survey, inked_edges, survey
from bookmaker.spec.printer import BLEED, LEAST_READABLE_TEXT, Ink, Paper, Printer
from bookmaker.units import INCH, PageSize
from bookmaker.wording.ranges import consecutive

# With no printer: what a desk printer can print.
_DESK_MARGIN, _DESK_LINE = 0.25 * INCH, 0.125
_LEAST_DPI = 300
_ROUNDING = 0.02
_AT_THE_EDGE = 1.0  # points
_BARRED = {
    "bookmarks": "Save it without bookmarks.",
    "annotations": "Remove the links, comments and form fields.",
    "transparency": "Flatten the transparency, or use solid tints.",
    "invisible text": "Remove the hidden text.",
    "encryption": "Save it with no password or restrictions.",
    "attachments": "Remove the attached files.",
}


@dataclass(frozen=True)
class Fault:
    kind: str
    pages: tuple[int, ...]  # none for a fault of the whole file
    problem: str
    fix: str


@dataclass(frozen=True)
class Findings:
    pages: int
    size: PageSize
    faults: tuple[Fault, ...]


def check_pdf(data: bytes, printer: Printer | None, *, paper: Paper = "white", ink: Ink | None = None) -> Findings:
    """With no `ink`, a book that has colour in it is taken to be printed in colour."""
    found = survey(data)
    if not found.pages:
        raise BookmakerError("this PDF has no pages.")
    size = Counter(page.size for page in found.pages).most_common(1)[0][0]
    trim = _trim(found, size, printer) if printer else size
    faults = [
        *_size_faults(found, size, trim, printer),
        *_margin_faults(data, found, trim != size, printer),
        *_ink_faults(found, printer),
    ]
    if printer:
        has_colour = any("colour" in page.features for page in found.pages)
        ink = ink or ("premium-colour" if has_colour else "black")
        faults += [
            *_count_faults(found, trim, printer, paper, ink),
            *_blank_faults(found, printer),
            *_feature_faults(found, ink),
        ]
    return Findings(len(found.pages), size, tuple(faults))


def _where(found: Survey, is_faulty: Callable[[PageFacts], object]) -> tuple[int, ...]:
    return tuple(number for number, page in enumerate(found.pages, 1) if is_faulty(page))


def _inches(points: float) -> str:
    return f"{round(points / INCH, 3):g} in"


def _trim(found: Survey, size: PageSize, printer: Printer) -> PageSize:
    """The page without its bleed, if it has any. At a custom trim the size alone cannot tell, so the pages must."""
    cut = PageSize(size.width - BLEED * (1 + printer.bleeds_inside), size.height - 2 * BLEED)
    if printer.lists(size) or not printer.takes(cut):
        return size
    if printer.lists(cut) or any(page.trim.height < page.size.height - BLEED for page in found.pages):
        return cut
    runs_off = any(page.ink and min(page.ink) <= _AT_THE_EDGE for page in found.pages)
    return cut if runs_off and not _is_round(size) else size


def _is_round(size: PageSize) -> bool:
    """Whether both sides are whole quarters of an inch, as a trim's often are and a page's with bleed seldom."""
    return all(abs(math.remainder(side, INCH / 4)) < 0.1 for side in size)


def _size_faults(found: Survey, size: PageSize, trim: PageSize, printer: Printer | None) -> Iterator[Fault]:
    if odd := _where(found, lambda page: not page.size.is_close_to(size)):
        yield Fault("size", odd, f"the page size differs from the others' {size}.", "Give every page one size.")
    if printer:
        try:
            printer.check_trim(trim)
        except BookmakerError as error:
            is_cover = len(found.pages) == 1 and size.width > size.height
            fix = "This looks like a cover: check the interior." if is_cover else "Make the book at one of those."
            yield Fault("size", (), str(error), fix)


def _count_faults(found: Survey, trim: PageSize, printer: Printer, paper: Paper, ink: Ink) -> Iterator[Fault]:
    count = len(found.pages)
    try:
        least, most = printer.page_limits(trim, paper, ink)
    except BookmakerError as error:
        yield Fault("count", (), str(error), "Or choose another trim.")
        return
    if not least <= count <= most:
        fix = f"Add {least - count}." if count < least else f"Remove {count - most}."
        yield Fault("count", (), f"the page count is {count}, and {printer.name} takes {least} to {most}.", fix)
    if count % 2:
        yield Fault("count", (), f"the page count is {count}, which is odd.", "Add a page at the end.")


def _margin_faults(data: bytes, found: Survey, bleeds: bool, printer: Printer | None) -> Iterator[Fault]:
    """On a page with bleed, pictures are meant to reach the edge, and only text must keep clear."""
    inside, outside = (printer.gutter(len(found.pages)), printer.margin) if printer else (_DESK_MARGIN, _DESK_MARGIN)
    if printer and bleeds:
        inside += BLEED * printer.bleeds_inside
        outside = printer.margin_with_bleed or outside + BLEED
    leasts = {"inside": inside - _ROUNDING, "outer": outside - _ROUNDING}

    def too_near(pages: Mapping[int, Edges | None], name: str) -> dict[int, float]:
        gaps = {number: _gaps(number, edges)[name] for number, edges in pages.items() if edges}
        return {number: gap for number, gap in gaps.items() if gap < leasts[name]}

    pages = {number: page.text if bleeds else page.ink for number, page in enumerate(found.pages, 1)}
    if not bleeds:
        pages |= inked_edges(data, too_near(pages, "inside") | too_near(pages, "outer"))
    for name, least in (("inside", inside), ("outer", outside)):
        if close := too_near(pages, name):
            problem = f"ink is {_inches(max(0, min(close.values())))} from the edge, within the {name} margin."
            yield Fault(
                "margin", tuple(close), problem, f"Keep all ink, page numbers too, {_inches(least)} from that edge."
            )


def _gaps(number: int, edges: Edges) -> dict[str, float]:
    binding, fore_edge = (edges.left, edges.right) if number % 2 else (edges.right, edges.left)
    return {"inside": binding, "outer": min(fore_edge, edges.top, edges.bottom)}


def _ink_faults(found: Survey, printer: Printer | None) -> Iterator[Fault]:
    for font in sorted({font for page in found.pages for font in page.unembedded}):
        pages = tuple(number for number, page in enumerate(found.pages, 1) if font in page.unembedded)
        yield Fault("font", pages, f"the font {font} is not embedded.", "Export with all fonts embedded.")
    text, line = max(printer.least_text if printer else 0, LEAST_READABLE_TEXT), printer.least_line if printer else 0
    limits = (
        ("text", "least_text", text, "text is as small as {:.3g} pt.", "Use {:g} pt or more."),
        ("line", "least_line", line or _DESK_LINE, "a line is as thin as {:.2g} pt.", "Use {:g} pt or more."),
        (
            "tint",
            "least_tint",
            printer.least_tint if printer else 0,
            "a grey is as pale as {:.0%}.",
            "Use {:.0%} or more.",
        ),
        ("picture", "least_dpi", _LEAST_DPI if printer else 0, "a picture has only {:.0f} dpi.", "Use {} dpi or more."),
    )
    for kind, fact, least, problem, fix in limits:
        values = [getattr(page, fact) for page in found.pages]
        if pages := tuple(number for number, value in enumerate(values, 1) if value < least * (1 - _ROUNDING / 2)):
            yield Fault(kind, pages, problem.format(min(values)), fix.format(least))


def _blank_faults(found: Survey, printer: Printer) -> Iterator[Fault]:
    count, blank = len(found.pages), _where(found, lambda page: page.ink is None)
    for run in consecutive(blank):
        most = printer.most_blanks_at_the_end if run[-1] == count else printer.most_blanks_in_a_row
        if most is not None and len(run) > most:
            yield Fault(
                "blank",
                run,
                f"{len(run)} blank pages follow each other.",
                f"Keep it to {most}, or print lines for notes.",
            )
    if printer.most_blank_share and len(blank) > printer.most_blank_share * count:
        fix = f"Keep them to {printer.most_blank_share:.0%}, pages for notes included."
        yield Fault("blank", (), f"{len(blank)} of the {count} pages are blank.", fix)
    if printer.last_page_blank and count not in blank:
        yield Fault(
            "blank",
            (count,),
            f"the last page is not blank, and {printer.name} prints its own mark there.",
            "Add a blank one.",
        )


def _feature_faults(found: Survey, ink: Ink) -> Iterator[Fault]:
    for feature, fix in _BARRED.items():
        pages = tuple(number for number, page in enumerate(found.pages, 1) if feature in page.features)
        if pages or feature in found.features:
            yield Fault("feature", pages, f"the file has {feature}, which printers refuse.", fix)
    if ink == "black" and (pages := _where(found, lambda page: "colour" in page.features)):
        yield Fault("colour", pages, "there is colour in a book of black ink.", "Use greys, or print in colour.")
