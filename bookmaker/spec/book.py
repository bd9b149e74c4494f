"""Load everything that describes one book, and report every mistake in it in one go."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bookmaker.drawing.fonts import Font, load_font
from bookmaker.drawing.text import TextStyle
from bookmaker.errors import BookmakerError, did_you_mean, quoted
from bookmaker.resources import SAMPLES
from bookmaker.spec import paths
from bookmaker.spec.document import Document, Place, read_document
from bookmaker.spec.items import Item, folders_left_out, list_items, sections_of, tidy_title
from bookmaker.spec.layout import Layout, find_layout, load_layout
from bookmaker.spec.models import SPEC_VERSION, Section, Settings, Spec
from bookmaker.spec.printer import Ink, Printer, load_printer
from bookmaker.spec.validation import validated
from bookmaker.units import PageSize
from bookmaker.wording.phrases import Phrases, phrases_for, placeholders

SAMPLE_SPEC = SAMPLES / "sample-book.yaml"
DEFAULT_SPECS = ("book.yaml", "book.yml")
_SPEC_SUFFIXES = (".yaml", ".yml")
_PRINTED_TEXT = {
    *("title", "subtitle", "author", "publisher", "rights", "dedication", "introduction", "about_author"),
    *("intro", "credit", "blurb", "text", "phrases"),
}

Source = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Book:
    spec: Spec
    spec_path: Path | None  # None for pictures and folders given alone
    name: str  # what its files are called, unless the user says
    title: str
    layout: Layout
    text_fonts: tuple[Font, ...]
    bold_fonts: tuple[Font, ...]
    clue_font: Font
    page: PageSize
    printer: Printer | None
    ink: Ink
    phrases: Phrases
    sections: tuple[Section, ...]
    items: tuple[Item, ...]
    artwork: Path | None
    inputs: tuple[Path, ...]  # every file that the book is made from
    overrides: Mapping[str, object]
    warnings: tuple[str, ...]

    @property
    def is_sample(self) -> bool:
        return self.spec_path == SAMPLE_SPEC

    def has(self, part: str) -> bool:
        return part in self.layout.parts and part not in self.spec.leave_out


def find_spec(sources: Sequence[Source]) -> Path | None:
    """The spec that the sources name or, with none, the one here or else the sample's. None if they are pictures."""
    if not sources:
        # Notepad adds .txt to a name unless told not to.
        names = (*DEFAULT_SPECS, *(f"{name}.txt" for name in DEFAULT_SPECS))
        return next(filter(None, (paths.locate(name, Path()) for name in names)), SAMPLE_SPEC)
    names = tuple(os.fspath(source) for source in sources)
    specs = [name for name in names if name.lower().removesuffix(".txt").endswith(_SPEC_SUFFIXES)]
    if specs and len(sources) > 1:
        raise BookmakerError(
            "give one spec alone, or only pictures and folders. A spec lists its own.", source=specs[0]
        )
    return (paths.locate(specs[0], Path()) or Path(specs[0])) if specs else None


def load_book(sources: Sequence[Source] = (), overrides: Mapping[str, object] | None = None) -> Book:
    """`overrides` are the command line's: settings of the spec, or of its `defaults`."""
    spec_path = find_spec(sources)
    document = (
        read_document(spec_path) if spec_path else Document("", {"puzzles": [os.fspath(each) for each in sources]})
    )
    return book_from(document, spec_path, overrides)


def book_from(document: Document, spec_path: Path | None, overrides: Mapping[str, object] | None = None) -> Book:
    overrides = {name: value for name, value in (overrides or {}).items() if value is not None}
    folder = spec_path.parent if spec_path else Path()
    _check_version(document)
    _override(document, overrides)
    spec = validated(Spec, document)
    items = list_items(spec, document, folder)
    _check_contents(spec, document)

    layout_path = find_layout("book", folder)
    with _reporting(document, "layout"):
        layout_path = find_layout(spec.layout, Path() if "layout" in overrides else folder)
    try:
        layout = load_layout(layout_path)
        text, bold, clues = (
            load_font(Path(name)) for name in (layout.fonts.text, layout.fonts.bold, layout.fonts.clues)
        )
    except BookmakerError as error:
        raise BookmakerError([*document.problems, *error.problems]) from None
    spare: tuple[Font, ...] = ()
    with _reporting(document, "font"):
        spare = (load_font(_existing(spec.font, folder)),) if spec.font else ()
    artwork = None
    with _reporting(document, "cover", "artwork"):
        artwork = _existing(spec.cover.artwork, folder) if spec.cover and spec.cover.artwork else None

    printer = None if spec.printer == "none" else load_printer(spec.printer)
    name = Path(spec_path.name.removesuffix(".txt")).stem if spec_path else _name_after(items)
    phrases = phrases_for(spec.language, spec.phrases)
    own_title = "" if spec_path or name == "book" else tidy_title(name)
    if any(TextStyle((font, *spare), 1).why_unprintable(own_title) for font in (text, bold)):
        own_title = ""
    named = (spec_path, layout_path, artwork, *(font.path for font in (text, bold, clues, *spare)))
    book = Book(
        spec=spec,
        spec_path=spec_path,
        name=name,
        title=spec.title or own_title or phrases("book.title"),
        layout=layout,
        text_fonts=(text, *spare),
        bold_fonts=(bold, *spare),
        clue_font=clues,
        page=spec.page or layout.page,
        printer=printer,
        ink=spec.ink or ("black" if printer else "colour"),
        phrases=phrases,
        sections=tuple(section for _, section in sections_of(spec)),
        items=tuple(items),
        artwork=artwork,
        inputs=tuple(dict.fromkeys(filter(None, (*named, *(item.path for item in items))))),
        overrides=overrides,
        warnings=tuple(folders_left_out(spec, folder, items)),
    )
    _check_printer(book, document)
    _check_text(book, document)
    document.raise_problems()
    return book


@contextmanager
def _reporting(document: Document, *place: str) -> Iterator[None]:
    try:
        yield
    except BookmakerError as error:
        document.report(place, str(error))


def _existing(written: str, folder: Path) -> Path:
    if found := paths.locate(written, folder):
        return found
    hint = paths.nearest_name(written, folder) or " Paths are relative to the spec."
    raise BookmakerError(f"there is no file {quoted(written, 200)}.{hint}")


def _name_after(items: Sequence[Item]) -> str:
    files = [item.path.absolute() for item in items if item.path]
    if len(files) == 1:
        return files[0].stem
    try:
        return Path(os.path.commonpath(files)).resolve().name or "book"
    except ValueError:  # no files, or files on several drives
        return "book"


def _override(document: Document, overrides: Mapping[str, object]) -> None:
    for name, value in overrides.items():
        if name in Spec.model_fields:
            document.data[name] = value
            document.options[(name,)] = f"--{name}"
        elif name in Settings.model_fields and isinstance(defaults := document.data.get("defaults", {}), dict):
            document.data["defaults"] = defaults | {name: value}
            document.options["defaults", name] = f"--{name}"


def _check_version(document: Document) -> None:
    version = str(document.data.get("version", ""))
    if version.isdecimal() and int(version[:9]) > SPEC_VERSION:
        message = f"this spec is of version {version[:9]}, and this Bookmaker reads up to {SPEC_VERSION}. Upgrade it."
        raise BookmakerError([document.problem(("version",), message)])


def _check_contents(spec: Spec, document: Document) -> None:
    if not (
        spec.puzzles
        or any(section.puzzles for section in spec.sections)
        or {("puzzles",), ("sections",)} & document.faulty
    ):
        document.report(("puzzles",), "there are no puzzles. Add a line 'puzzles:', then one such as '  - pictures'.")
    if spec.split_by_level and spec.sections:
        document.report(("split_by_level",), "this makes the sections itself. Use it with 'puzzles', not 'sections'.")
    bundled = phrases_for(spec.language).texts
    for key, text in spec.phrases.items():
        if key not in bundled:
            by_text = {words.lower(): name for name, words in bundled.items()}
            hint = f" Did you mean '{by_text[key.lower()]}'?" if key.lower() in by_text else did_you_mean(key, bundled)
            document.report(("phrases", key), f"there is no phrase {quoted(key)}.{hint}")
        elif unknown := placeholders(text) - placeholders(bundled[key]):
            document.report(("phrases", key), f"this phrase has no {{{min(unknown)}}}. It reads: {bundled[key]}")


def _check_printer(book: Book, document: Document) -> None:
    spec, printer = book.spec, book.printer
    if printer is None:
        return
    with _reporting(document, "page" if spec.page else "printer"):
        printer.check_trim(book.page)
    with _reporting(document, "ink"):
        printer.page_limits(book.page, spec.paper, book.ink)
    if spec.paper == "cream" and book.ink != "black":
        document.report(("paper",), "colour is printed on white paper only. Remove 'paper', or set 'ink: black'.")
    if spec.cover and not (spec.cover.spine or printer.cover.spine_per_page or ("cover", "spine") in document.faulty):
        document.report(
            ("cover",),
            f"{printer.name} publishes no formula for the spine. Build once without the cover, give the page count to"
            " its cover template generator, and put the width under 'cover', as in 'spine: 0.31in'.",
        )


def _check_text(book: Book, document: Document) -> None:
    if ("font",) in document.faulty:
        return
    styles = [TextStyle(fonts, 1) for fonts in (book.text_fonts, book.bold_fonts)]
    for place, text in _texts(document.data, ()):
        printed = not _PRINTED_TEXT.isdisjoint(place)
        if printed and (why := next(filter(None, (style.why_unprintable(text) for style in styles)), None)):
            document.report(place, why)
    own_words = "0123456789×–·©" + "".join(
        text for key, text in book.phrases.texts.items() if key not in book.spec.phrases
    )
    if why := next(filter(None, (style.why_unprintable(own_words) for style in styles)), None):
        document.report(("layout",), f"for the book's own words, {why}")
    if not all(map(book.clue_font.has, "0123456789")):
        document.report(("layout",), "the layout's font for clues has no digits. Choose another.")


def _texts(value: object, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*place, step))
