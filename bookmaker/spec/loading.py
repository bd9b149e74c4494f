"""Load a book from its sources, and report every mistake in it in one go."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from bookmaker.drawing.fonts import Font, load_font
from bookmaker.drawing.text import TextStyle, tidy
from bookmaker.errors import BookmakerError
from bookmaker.notices import Notice
from bookmaker.spec import paths
from bookmaker.spec.book import SAMPLE_SPEC, Book, spec_name
from bookmaker.spec.checks import check_contents, check_printer, check_text
from bookmaker.spec.document import Document, read_document
from bookmaker.spec.extending import extend, other_spec
from bookmaker.spec.inheritance import is_an_edition
from bookmaker.spec.layout import find_layout, load_layout
from bookmaker.spec.look import PLAIN, find_look, load_look
from bookmaker.spec.models import Settings, Spec
from bookmaker.spec.own_pages import own_pages
from bookmaker.spec.printer import load_printer
from bookmaker.spec.sources.items import Item, PuzzleFile, list_items, sections_of, unused_files
from bookmaker.spec.sources.titles import tidy_title
from bookmaker.spec.validation import validated
from bookmaker.wording.phrases import phrases_for

DEFAULT_SPEC = "book.yaml"
_SPEC_SUFFIXES = (".yaml", ".yml")

Source = str | os.PathLike[str]


def is_spec_name(name: str) -> bool:
    return name.lower().removesuffix(".txt").endswith(_SPEC_SUFFIXES)


def spec_in(folder: Path) -> Path | None:
    # Notepad adds .txt to a name unless told not to.
    names = (DEFAULT_SPEC, "book.yml", "book.yaml.txt", "book.yml.txt")
    return next(filter(None, (paths.locate(name, folder) for name in names)), None)


def find_spec(sources: Sequence[Source]) -> Path | None:
    """The spec that the sources name or, with none, the one here or else the sample's. None if they are pictures."""
    if not sources:
        return spec_in(Path()) or SAMPLE_SPEC
    names = tuple(os.fspath(source) for source in sources)
    specs = [name for name in names if is_spec_name(name)]
    if specs and len(sources) > 1:
        raise BookmakerError(
            "give one spec alone, or only pictures and folders. A spec lists its own.", source=specs[0]
        )
    return (paths.locate(specs[0], Path()) or Path(specs[0])) if specs else None


def load_book(
    sources: Sequence[Source] = (), overrides: Mapping[str, object] | None = None, encoding: str = ""
) -> Book:
    """`overrides` are the command line's: settings of the spec, or of its `defaults`. `encoding` is the lock's."""
    spec_path = find_spec(sources)
    document = (
        read_document(spec_path, encoding)
        if spec_path
        else Document("", {"puzzles": [os.fspath(each) for each in sources]})
    )
    return book_from(document, spec_path, overrides)


def book_from(document: Document, spec_path: Path | None, overrides: Mapping[str, object] | None = None) -> Book:
    return _book(document, spec_path, overrides, (), {})


def _book(
    document: Document,
    spec_path: Path | None,
    overrides: Mapping[str, object] | None,
    excluded_by: tuple[Path, ...],
    loaded: dict[Path, Book],
) -> Book:
    overrides = {name: value for name, value in (overrides or {}).items() if value is not None}
    folder = spec_path.parent if spec_path else Path()
    bases = extend(document, spec_path) if spec_path else []
    _override(document, overrides)
    spec = validated(Spec, document)
    if has_placeholder := spec.author.casefold() == "your name":  # as the examples of earlier releases have it
        spec = spec.model_copy(update={"author": ""})
    items = list_items(spec, document, folder)
    check_contents(spec, document)

    layout_path = find_layout("book", folder)
    with document.reporting("layout"):
        layout_path = find_layout(
            spec.layout, Path() if "layout" in overrides else document.folder_of(("layout",), folder)
        )
    look_path = find_look(PLAIN, folder)
    with document.reporting("look"):
        look_path = find_look(spec.look, Path() if "look" in overrides else document.folder_of(("look",), folder))
    try:
        look = load_look(look_path, document.encoding).of_volume(spec.volume or 1)
        display, aside, cover_font = (
            load_font(Path(name)) if name else None for name in (look.fonts.display, look.fonts.aside, look.cover.font)
        )
        layout = load_layout(layout_path, document.encoding)
        text, bold, clues = (
            load_font(Path(name)) for name in (layout.fonts.text, layout.fonts.bold, layout.fonts.clues)
        )
    except BookmakerError as error:
        raise BookmakerError([*document.problems, *error.problems]) from None
    spare: tuple[Font, ...] = ()
    with document.reporting("font"):
        spare = (load_font(paths.existing(spec.font, document.folder_of(("font",), folder))),) if spec.font else ()
    if spec.cover and "design" not in spec.cover.model_fields_set:
        spec = spec.model_copy(update={"cover": spec.cover.model_copy(update={"design": look.cover.design})})
    if spec.cover and spec.cover.design != look.cover.design:
        cover_font = None
    with document.reporting("cover", "font"):
        if spec.cover and spec.cover.font:
            cover_font = load_font(paths.existing(spec.cover.font, document.folder_of(("cover", "font"), folder)))
    artwork = None
    with document.reporting("cover", "artwork"):
        if spec.cover and spec.cover.artwork:
            artwork = paths.existing(spec.cover.artwork, document.folder_of(("cover", "artwork"), folder))
    page = spec.page or layout.page
    front, back = (own_pages(key, getattr(spec, key), page, document, folder) for key in ("front_pages", "back_pages"))
    excluded = _excluded(spec, document, (*excluded_by, spec_path), loaded) if spec_path else []
    base = None
    with suppress(BookmakerError):  # It may be a mere pattern, which is no book by itself.
        if spec_path and is_an_edition(document):
            base = _other_book(bases[0], document, (*excluded_by, spec_path), loaded)

    printer = None if spec.printer == "none" else load_printer(spec.printer)
    name = spec_name(spec_path) if spec_path else _name_after(items)
    phrases = phrases_for(spec.language, spec.phrases)
    own_title = "" if spec_path or name == "book" or _is_one_puzzle(items, document.encoding) else tidy_title(name)
    if any(TextStyle((font, *spare), 1).why_unprintable(own_title) for font in (text, bold)):
        own_title = ""
    title = tidy(spec.title) or own_title or phrases("book.title")
    fonts = filter(None, (text, bold, clues, display, aside, cover_font, *spare))
    named = (
        spec_path,
        *bases,
        layout_path,
        look_path,
        artwork,
        *(font.path for font in fonts),
        *(own.path for own in front + back),
    )
    inputs = tuple(
        dict.fromkeys(filter(None, (*named, *(each.spec_path for each in excluded), *(item.path for item in items))))
    )
    book = Book(
        spec=spec,
        document=document,
        spec_path=spec_path,
        name=name,
        title=title,
        layout=layout,
        text_fonts=(text, *spare),
        bold_fonts=(bold, *spare),
        clue_font=clues,
        look=look,
        cover_font=cover_font,
        page=page,
        printer=printer,
        ink=spec.ink or ("black" if printer else "colour"),
        phrases=phrases,
        sections=tuple(section for _, section in sections_of(spec)),
        items=tuple(items),
        front_pages=front,
        back_pages=back,
        artwork=artwork,
        inputs=inputs,
        overrides=overrides,
        excluded=tuple(excluded),
        base=base,
        notices=(
            *document.notices,
            *[Notice("example-author")] * has_placeholder,
            *unused_files(spec, document, folder, items, inputs),
        ),
    )
    check_printer(book, document)
    check_text(book, document)
    document.raise_problems()
    return book


def _excluded(spec: Spec, document: Document, chain: tuple[Path, ...], loaded: dict[Path, Book]) -> list[Book]:
    """Each volume of a series names all before it, so each is loaded once."""
    books = []
    for written in spec.exclude:
        try:
            path = other_spec(written, document.folder_of(("exclude",), chain[-1].parent), chain)
        except BookmakerError as error:
            document.report(("exclude",), f"exclude: {error}")
            continue
        try:
            books.append(_other_book(path, document, chain, loaded))
        except BookmakerError as error:
            document.problems += error.problems
    return books


def _is_one_puzzle(items: Sequence[Item], encoding: str) -> bool:
    """A title taken from its file would give its answer away."""
    if len({item.path for item in items}) != 1:
        return False
    if isinstance(origin := items[0].origin, PuzzleFile):
        from bookmaker.formats.reading import load_puzzles

        with suppress(BookmakerError):  # The build says what is wrong with it.
            return len(load_puzzles(origin.path, encoding)) == 1
    return items[0].is_picture


def _other_book(path: Path, document: Document, chain: tuple[Path, ...], loaded: dict[Path, Book]) -> Book:
    if path.resolve() not in loaded:
        loaded[path.resolve()] = _book(read_document(path, document.encoding), path, None, chain, loaded)
    return loaded[path.resolve()]


def _name_after(items: Sequence[Item]) -> str:
    files = list(dict.fromkeys(item.path.absolute() for item in items if item.path))
    if items and not files:
        return items[0].source.partition(":")[2]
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
