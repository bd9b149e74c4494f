"""Turn a spec's entries into a flat list: an item for each file, grid, set of clues, word, theme or drawing."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

from bookmaker.errors import BookmakerError, quoted
from bookmaker.formats.grid import puzzle_from_drawing
from bookmaker.formats.reading import is_clearly_a_puzzle
from bookmaker.formats.typed import puzzle_from_clues
from bookmaker.limits import MOST_CELLS_A_SIDE, MOST_PUZZLES
from bookmaker.notices import Notice
from bookmaker.puzzle import Puzzle
from bookmaker.spec import paths
from bookmaker.spec.document import Document, Place
from bookmaker.spec.inheritance import is_of_a_later_volume
from bookmaker.spec.models import Entry, Section, Settings, Spec, changed
from bookmaker.spec.sources.folders import is_picture, is_usable, left_out, usable_files
from bookmaker.spec.sources.members import members, stand_in
from bookmaker.spec.sources.words import Word, words_of
from bookmaker.wording.notices import with_fix

TILE_SIDE = 10  # where a mosaic is given no size
_SOURCE_KEYS = ("image", "file", "grid", "theme", "library", "text", "words")


@dataclass(frozen=True)
class PictureFile:
    path: Path


@dataclass(frozen=True)
class PuzzleFile:
    path: Path
    index: int | None = None  # the one puzzle to take from a set, from 1


@dataclass(frozen=True)
class FromLibrary:
    """A theme, or one drawing."""

    name: str
    is_theme: bool
    words: tuple[str, ...] = ()  # of the theme, or of the one in which this drawing stands in for another


Origin = PictureFile | PuzzleFile | Puzzle | Word | FromLibrary


@dataclass(frozen=True)
class Item:
    place: Place  # of its entry in the spec, which the files of one folder or glob share
    section: int
    source: str  # what messages and the report call it
    settings: Settings
    origin: Origin
    entry: Entry
    member: str = ""  # what `changes` call it or, if it stands in for another, that one
    barred: Collection[str] = ()  # the drawings of its theme that an earlier volume took out

    @property
    def is_stand_in(self) -> bool:
        """Whether its entry's `changes` put it in another's place."""
        return self.place[-2] == "changes"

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
        around = changed(spec.defaults, section, without={"title"})  # A section's title is its own heading.
        for index, entry in enumerate(section.puzzles):
            place = (*section_place, "puzzles", index)
            items += _items(entry, around, place, number, document, folder)
            if len(items) > MOST_PUZZLES:
                document.report(place, f"the book is over the limit of {MOST_PUZZLES:,} puzzles. Split it in two.")
                return []
    return items


def _items(entry: Entry, around: Settings, place: Place, section: int, document: Document, folder: Path) -> list[Item]:
    """An entry's own, and then those that stand in for some of them. `around` are its section's settings."""
    items: list[Item] = []
    if not _has_one_source(entry, place, document):
        return items
    settings, barred = changed(around, entry), set[str]()
    if entry.changes and is_of_a_later_volume(document, place):
        # They are the earlier volume's, and must not change this one. Nor must what they took out turn up here.
        barred, entry = (
            set() if entry.text or entry.words else set(entry.changes),
            entry.model_copy(update={"changes": {}}),
        )
    with document.reporting(*place):
        found = list(_origins(entry, settings, place, document, folder))
        _check_settings(entry, settings, [origin for _, origin in found])
        for (source, origin), member in zip(found, members(source for source, _ in found), strict=True):
            change = entry.changes.get(member)
            # A `count` chooses by the entry's own settings, so that an edit does not upset its choice.
            own = changed(settings, change) if change and not (entry.count or stand_in(entry, member)) else settings
            items += [] if member in barred else [Item(place, section, source, own, origin, entry, member, barred)]
    around = changed(around, entry, without=("size", "difficulty") if entry.count or entry.theme else ())
    for member in entry.changes:
        if other := stand_in(entry, member):
            own_items = _items(other, around, (*place, "changes", member), section, document, folder)
            items += (replace(item, member=member, origin=_within(item.origin, items)) for item in own_items)
    return items


def _within(origin: Origin, items: Sequence[Item]) -> Origin:
    if isinstance(origin, FromLibrary) and items and isinstance(theme := items[0].origin, FromLibrary):
        return replace(origin, words=theme.words)
    return origin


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
    elif entry.text or entry.words:
        yield from ((f"text:{word.text}", word) for word in words_of(entry, start, document))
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
    if entry.scenes is not None and not entry.theme:
        raise BookmakerError("'scenes' goes with a 'theme'. For one drawing of the library, give 'scene: 1'.")
    if entry.scene and not entry.library:
        raise BookmakerError("'scene' goes with one drawing of the 'library'. For a theme, give 'scenes: true'.")
    if entry.column and not (entry.text or entry.words):
        raise BookmakerError("'column' chooses from a list of 'words'. Remove it here.")
    if has_pictures and isinstance(settings.size, range):
        raise BookmakerError(
            "a range of sizes chooses from the library. For a picture, give one 'size', or auto.", code="size-range"
        )
    if entry.mosaic is None:
        return
    if not has_pictures or entry.count:
        raise BookmakerError("a 'mosaic' is cut from a picture. Give it an 'image', and no 'count'.")
    if isinstance(settings.size, tuple) and len(set(settings.size)) > 1:
        raise BookmakerError(f"a mosaic's tiles are square. Give the cells on a side, as in 'size: {TILE_SIDE}'.")
    if (most := max(entry.mosaic)) * (side := tile_side(settings)) > MOST_CELLS_A_SIDE:
        raise BookmakerError(
            f"{most} tiles of {side} cells are over the limit of {MOST_CELLS_A_SIDE} cells a side. Give at most "
            f"{MOST_CELLS_A_SIDE // side} tiles each way, or 'size: {MOST_CELLS_A_SIDE // most}'.",
            code="mosaic-too-large",
            values={
                "tiles": most,
                "side": side,
                "most_tiles": MOST_CELLS_A_SIDE // side,
                "most_side": MOST_CELLS_A_SIDE // most,
            },
        )


def tile_side(settings: Settings) -> int:
    size = settings.size
    return size if isinstance(size, int) else size[0] if size else TILE_SIDE


def _from_library(entry: Entry) -> tuple[str, FromLibrary]:
    from bookmaker.library import catalogue

    if entry.theme:
        topic = catalogue.topic(entry.theme)
        return f"theme:{topic.name}", FromLibrary(topic.name, is_theme=True, words=topic.words)
    name = catalogue.find(entry.library).id
    return f"library:{name}", FromLibrary(name, is_theme=False)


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
        why = _why_none(written, folder) or " Check the folder and ending."
        raise BookmakerError(f"no picture or puzzle file matches {quoted(written, 200)}.{why}")
    if found is None:
        hint = paths.nearest_name(written, folder) or " Check its name and folder."
        raise BookmakerError(f"there is no file or folder {quoted(written, 200)}.{hint}")
    if not found.is_dir():
        return [found]
    if not (files := usable_files(found)):
        why = _why_none(written, folder)
        raise BookmakerError(f"the folder {quoted(written, 200)} holds no pictures or puzzle files.{why}")
    return files


def _why_none(written: str, folder: Path) -> str:
    return "".join(f" {with_fix(notice)}" for notice in left_out([(written, folder)], ()))
