"""The mistakes in a spec that no single setting shows. Each is reported to the document."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from bookmaker.drawing.fonts import Font
from bookmaker.drawing.text import TextStyle
from bookmaker.errors import BookmakerError, did_you_mean, quoted
from bookmaker.spec.book import Book
from bookmaker.spec.document import Document, Place
from bookmaker.spec.models import SPEC_VERSION, Spec
from bookmaker.wording.phrases import phrases_for, placeholders

_PRINTED_TEXT = {
    *("title", "subtitle", "author", "publisher", "rights", "dedication", "introduction", "about_author"),
    *("intro", "credit", "blurb", "phrases", "series", "caption", "extra_pages"),
}
# A stored spec may still reword these, though no page prints them.
_RETIRED_PHRASES = {
    *("hints.intro", "hints.stuck", "hints.fill", "hints.fill-many"),
    *("hints.cross", "hints.cross-many", "hints.colour", "hints.colour-many"),
}


def check_version(document: Document) -> None:
    version = str(document.data.get("version", ""))
    if version.isdecimal() and int(version[:9]) > SPEC_VERSION:
        message = f"this spec is of version {version[:9]}, and this Bookmaker reads up to {SPEC_VERSION}. Upgrade it."
        raise BookmakerError([document.problem(("version",), message)])


def check_contents(spec: Spec, document: Document) -> None:
    if not (
        spec.puzzles
        or any(section.puzzles for section in spec.sections)
        or {("puzzles",), ("sections",)} & document.faulty
    ):
        document.report(("puzzles",), "there are no puzzles. Add a line 'puzzles:', then one such as '  - pictures'.")
    if spec.split_by_level and spec.sections:
        document.report(
            ("split_by_level",),
            "this makes the sections itself. Use it with 'puzzles', not 'sections'.",
            code="own-sections",
        )
    bundled = phrases_for(spec.language).texts
    for key, text in spec.phrases.items():
        if key in _RETIRED_PHRASES and key not in bundled:
            continue
        if key not in bundled:
            by_text = {words.lower(): name for name, words in bundled.items()}
            hint = f" Did you mean '{by_text[key.lower()]}'?" if key.lower() in by_text else did_you_mean(key, bundled)
            document.report(("phrases", key), f"there is no phrase {quoted(key)}.{hint}")
        elif unknown := placeholders(text) - placeholders(bundled[key]):
            document.report(("phrases", key), f"this phrase has no {{{min(unknown)}}}. It reads: {bundled[key]}")


def check_printer(book: Book, document: Document) -> None:
    spec, printer = book.spec, book.printer
    if printer is None:
        return
    with document.reporting("page" if spec.page else "printer"):
        printer.check_trim(book.page)
    with document.reporting("ink"):
        printer.page_limits(book.page, spec.paper, book.ink)
    if spec.paper == "cream" and book.ink != "black":
        document.report(
            ("paper",),
            "colour is printed on white paper only. Remove 'paper', or set 'ink: black'.",
            code="colour-on-cream",
        )
    if spec.one_sided and printer.most_blank_share:
        document.report(
            ("one_sided",),
            f"'one_sided' leaves nearly half of the pages blank, and {printer.name} may refuse more than"
            f" {printer.most_blank_share:.0%}, pages for notes included. Remove it, or choose another printer.",
            code="one-sided-refused",
            values={"printer": printer.name},
        )
    if spec.cover and not (spec.cover.spine or printer.cover.spine_per_page or ("cover", "spine") in document.faulty):
        document.report(
            ("cover",),
            f"{printer.name} publishes no formula for the spine. Build once without the cover, give the page count to"
            " its cover template generator, and put the width under 'cover', as in 'spine: 0.31in'.",
            code="no-spine",
            values={"printer": printer.name},
        )


def check_text(book: Book, document: Document) -> None:
    if ("font",) in document.faulty:
        return
    faces = book.text_fonts, book.bold_fonts
    for place, text in _texts(document.data, ()):
        printed = not _PRINTED_TEXT.isdisjoint(place)
        if printed and (why := _why_unprintable(text, faces)):
            letters = [each for each in dict.fromkeys(text) if _why_unprintable(each, faces)]
            document.report(place, why, code="no-glyph", values={"letters": " ".join(letters[:5])})
    own_words = "0123456789×–·©" + "".join(
        text for key, text in book.phrases.texts.items() if key not in book.spec.phrases
    )
    if why := _why_unprintable(own_words, faces):
        document.report(("layout",), f"for the book's own words, {why}")
    if not all(map(book.clue_font.has, "0123456789")):
        document.report(("layout",), "the layout's font for clues has no digits. Choose another.")


@lru_cache(maxsize=4096)
def _why_unprintable(text: str, faces: tuple[tuple[Font, ...], ...]) -> str | None:
    return next(filter(None, (TextStyle(fonts, 1).why_unprintable(text) for fonts in faces)), None)


def _texts(value: object, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*place, step))
