"""Turn a spec's entries into a flat list: an item for each file, grid, set of clues, word, theme or drawing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from bookmaker.decoding import decode, encoding_notices
from bookmaker.errors import BookmakerError, quoted
from bookmaker.files import read_bytes
from bookmaker.formats.grid import puzzle_from_drawing
from bookmaker.formats.reading import is_clearly_a_puzzle
from bookmaker.formats.typed import puzzle_from_clues
from bookmaker.limits import MOST_CELLS_A_SIDE, MOST_PUZZLES
from bookmaker.notices import Notice
from bookmaker.puzzle import Puzzle
from bookmaker.spec.document import Document, Place
from bookmaker.spec.models import Entry, Section, Settings, Spec, cascade
from bookmaker.spec.sources import paths
from bookmaker.spec.sources.folders import is_picture, is_usable, left_out, usable_files
from bookmaker.spec.sources.word_lists import words_in
from bookmaker.spec.yaml_mistakes import not_plain_text
from bookmaker.wording.notices import with_fix

TILE_SIDE = 10  # where a mosaic is given no size
_SOURCE_KEYS = ("image", "file", "grid", "theme", "library", "text", "words")
WORD_LISTS = (".txt", ".csv", ".tsv", ".rtf", ".docx", ".xlsx")


@dataclass(frozen=True)
class PictureFile:
    path: Path


@dataclass(frozen=True)
class PuzzleFile:
    path: Path
    index: int | None = None  # the one puzzle to take from a set, from 1


@dataclass(frozen=True)
class Word:
    text: str
    path: Path | None = None  # of the list that it is in


@dataclass(frozen=True)
class FromLibrary:
    """A theme, or one drawing."""

    name: str
    is_theme: bool


Origin = PictureFile | PuzzleFile | Puzzle | Word | FromLibrary


@dataclass(frozen=True)
class Item:
    place: Place  # of its entry in the spec, which the files of one folder or glob share
    section: int
    source: str  # what messages and the report call it
    settings: Settings
    origin: Origin
    entry: Entry

    @property
    def path(self) -> Path | None:
        return self.origin.path if isinstance(self.origin, PictureFile | PuzzleFile | Word) else None

    @property
    def is_picture(self) -> bool:
        return isinstance(self.origin, PictureFile)

    @property
    def is_named(self) -> bool:
        """Whether its entry names its file, and not a folder or a glob."""
        written = PureWindowsPath(self.entry.image or self.entry.file)  # which takes either slash
        return self.path is not None and written.name.casefold() == self.path.name.casefold()


def sections_of(spec: Spec) -> list[tuple[Place, Section]]:
    """The top-level `puzzles` count as a first section with no title."""
    loose = [((), Section.model_construct(puzzles=spec.puzzles))] if spec.puzzles else []
    return [*loose, *((("sections", number), section) for number, section in enumerate(spec.sections))]


def list_items(spec: Spec, document: Document, folder: Path) -> list[Item]:
    """`folder` is the spec's own. Mistakes are reported to the document."""
    items: list[Item] = []
    for number, (section_place, section) in enumerate(sections_of(spec)):
        for index, entry in enumerate(section.puzzles):
            place = (*section_place, "puzzles", index)
            settings = cascade(spec.defaults, section, entry)
            if not _has_one_source(entry, place, document):
                continue
            with document.reporting(*place):
                found = list(_origins(entry, settings, place, document, folder))
                _check_settings(entry, settings, [origin for _, origin in found])
                items += (Item(place, number, source, settings, origin, entry) for source, origin in found)
            if len(items) > MOST_PUZZLES:
                document.report(place, f"the book is over the limit of {MOST_PUZZLES:,} puzzles. Split it in two.")
                return []
    return items


def unused_files(
    spec: Spec, document: Document, folder: Path, items: Sequence[Item], used: Sequence[Path]
) -> Iterator[Notice]:
    files = {item.source for item in items}  # an entry that names a single file leaves nothing out
    listed = (
        (written, document.folder_of((*place, "puzzles"), folder))
        for place, section in sections_of(spec)
        for entry in section.puzzles
        if (written := entry.image or entry.file) and written not in files
    )
    return left_out(listed, set(used))


def _origins(
    entry: Entry, settings: Settings, place: Place, document: Document, folder: Path
) -> Iterator[tuple[str, Origin]]:
    start = document.folder_of(place, folder)
    if written := entry.image or entry.file:
        for path in _files(written, start):
            as_picture = is_picture(path) or (bool(entry.image) and not is_clearly_a_puzzle(path))
            yield paths.shown(path, folder), PictureFile(path) if as_picture else PuzzleFile(path, entry.index)
    elif entry.theme or entry.library:
        yield _from_library(entry)
    elif typed := entry.text or entry.words:
        yield from ((f"text:{word.text}", word) for word in _words(typed, start, document))
    elif puzzle := _inline_puzzle(entry, settings, place, document):
        problem = document.problem(place, "")
        yield f"{Path(problem.source or '').name}:{problem.line}", puzzle


def _has_one_source(entry: Entry, place: Place, document: Document) -> bool:
    given = [name for name in _SOURCE_KEYS if getattr(entry, name)]
    given += ["rows"] if entry.rows or entry.columns else []
    if len(given) == 1 and bool(entry.rows) == bool(entry.columns):
        return True
    if len(given) > 1:
        document.report(place, f"this puzzle has both '{given[0]}' and '{given[1]}'. Start the second with '- '.")
    elif place not in document.faulty:
        any_source = "an 'image', a 'file', a 'theme', some 'text', a 'grid', or 'rows' and 'columns'"
        document.report(place, "this puzzle needs " + ("both 'rows' and 'columns'." if given else f"{any_source}."))
    return False


def _check_settings(entry: Entry, settings: Settings, origins: Sequence[Origin]) -> None:
    """Refuse what does not go with this kind of source."""
    has_pictures = any(isinstance(origin, PictureFile) for origin in origins)
    if entry.count and not (entry.theme or entry.image or entry.file):
        raise BookmakerError("'count' chooses from a 'theme', a folder or a glob. Remove it here.")
    if has_pictures and isinstance(settings.size, range):
        raise BookmakerError("a range of sizes chooses from the library. For a picture, give one 'size', or auto.")
    if entry.mosaic is None:
        return
    if not has_pictures or entry.count:
        raise BookmakerError("a 'mosaic' is cut from a picture. Give it an 'image', and no 'count'.")
    if isinstance(settings.size, tuple) and len(set(settings.size)) > 1:
        raise BookmakerError(f"a mosaic's tiles are square. Give the cells on a side, as in 'size: {TILE_SIDE}'.")
    if (most := max(entry.mosaic)) * (side := tile_side(settings)) > MOST_CELLS_A_SIDE:
        raise BookmakerError(
            f"{most} tiles of {side} cells are over the limit of {MOST_CELLS_A_SIDE} cells a side. Give at most "
            f"{MOST_CELLS_A_SIDE // side} tiles each way, or 'size: {MOST_CELLS_A_SIDE // most}'."
        )


def tile_side(settings: Settings) -> int:
    size = settings.size
    return size if isinstance(size, int) else size[0] if size else TILE_SIDE


def _from_library(entry: Entry) -> tuple[str, FromLibrary]:
    from bookmaker.library import catalogue

    if entry.theme:
        name = catalogue.find_theme(entry.theme).id
        return f"theme:{name}", FromLibrary(name, is_theme=True)
    name = catalogue.find(entry.library).id
    return f"library:{name}", FromLibrary(name, is_theme=False)


def _words(typed: Sequence[str], start: Path, document: Document) -> Iterator[Word]:
    for word in typed:
        if not word.lower().endswith(WORD_LISTS):
            yield Word(word)
            continue
        path = paths.existing(word, start)
        data = read_bytes(path)
        if data.startswith((b"PK\x03\x04", b"{\\rtf")):
            raise BookmakerError(f"{path.name}: {not_plain_text(data[:8].decode('latin-1'))}")
        document.notices += encoding_notices(data, path.name)
        try:
            listed = words_in(decode(data))
        except BookmakerError as error:
            raise error.at(path.name) from None
        if not listed:
            raise BookmakerError(f"{quoted(word, 200)} is empty. Put one word or name on each line.")
        yield from (Word(each, path) for each in listed)


def _inline_puzzle(entry: Entry, settings: Settings, place: Place, document: Document) -> Puzzle | None:
    letters = settings.palette if isinstance(settings.palette, dict) else None
    try:
        return (
            puzzle_from_drawing(entry.grid, letters)
            if entry.grid
            else puzzle_from_clues(entry.rows, entry.columns, letters)
        )
    except BookmakerError as error:
        for problem in error.problems:
            key, line = "grid" if entry.grid else "rows", problem.line
            if line and not entry.grid and line > len(entry.rows):
                key, line = "columns", line - len(entry.rows)
            document.report((*place, key, line - 1) if line else place, problem.message, text_line=line)
        return None


def _files(written: str, folder: Path) -> list[Path]:
    found = paths.locate(written, folder)
    if found is None and paths.is_glob(written):
        if matches := [path for path in paths.glob(written, folder) if is_usable(path)]:
            return matches
        raise BookmakerError(f"no picture or puzzle file matches {quoted(written, 200)}. Check the folder and ending.")
    if found is None:
        hint = paths.nearest_name(written, folder) or " Check its name and folder."
        raise BookmakerError(f"there is no file or folder {quoted(written, 200)}.{hint}")
    if not found.is_dir():
        return [found]
    if not (files := usable_files(found)):
        why = "".join(f" {with_fix(notice)}" for notice in left_out([(written, folder)], ()))
        raise BookmakerError(f"the folder {quoted(written, 200)} holds no pictures or puzzle files.{why}")
    return files
