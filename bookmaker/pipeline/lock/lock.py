"""A book's lock: what it was last printed with. A build is given one, and returns the next.

It proves nothing, as its grids are proved again on every build. It also keeps what one build does not use, so that
going back to another page size or setting, or to a picture that could not be read, restores the book.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from bookmaker.imaging.options import Conversion
from bookmaker.pipeline.recipe import Recipe
from bookmaker.puzzle import Puzzle
from bookmaker.solver.results import Difficulty
from bookmaker.spec.book import Book
from bookmaker.spec.cover import Places

Kept = TypeVar("Kept")

# How much that is not in use is kept: so many times what is, and so much more. The oldest goes first.
_SPARE_TIMES, _SPARE_GRIDS, _SPARE_CHOICES = 4, 200, 20


@dataclass(frozen=True)
class Record:
    """One picture's grid."""

    picture: str = field(compare=False)  # its name, for the reader alone
    recipe: Recipe
    conversion: Conversion

    @classmethod
    def of(cls, source: str, recipe: Recipe, made: Conversion) -> Record:
        """Only a photograph's grid depends on the book's ink."""
        is_photograph = made.model or (recipe.photo == "colour" and len(made.colors) > 1)
        return cls(source.rpartition("/")[2], recipe if is_photograph else replace(recipe, photo=""), made)


@dataclass(frozen=True)
class FilePick:
    """A file that was chosen, with the settings that brought it to its level."""

    source: str
    sha256: str
    settings: str
    rank: int = 0  # among all that its entry has chosen, the first being 1


class Staging(NamedTuple):
    """How a drawing of the library was made a scene."""

    number: int  # among that drawing's scenes, as the spec's `scene` counts them
    setting: str


@dataclass(frozen=True)
class GridPick:
    """A drawing that was chosen, with its grid as the library had it then, or with the scene that was made of it."""

    source: str
    grid: Puzzle
    rank: int = 0
    scene: Staging | None = None
    is_second: bool = False  # the book had that drawing already


Pick = FilePick | GridPick
Picked = Mapping[tuple[str, str], tuple[Pick, ...]]  # by what an entry asked for, and the page


class Mark(NamedTuple):
    """What a printed puzzle is known by, wherever it is moved to."""

    name: str
    picture: str = ""  # its choice's digest, which no setting changes
    grid: str = ""  # its fingerprint


@dataclass(frozen=True)
class Printing:
    puzzles: tuple[Mark, ...] = ()  # in their order
    basis: Mapping[str, str] = field(default_factory=dict)  # a digest of each thing that they took from other books


@dataclass(frozen=True)
class CoverPictures:
    main: tuple[Mark, ...] = ()
    beside: tuple[Mark, ...] = ()
    back: tuple[Mark, ...] = ()
    asked: tuple[int, ...] = ()  # the spec's numbers, which meant these when it gave them
    places: Places | None = None


class KeptOut(NamedTuple):
    """What the spec lists, but was not in the book as it was proofread. It stays out until it is asked for."""

    name: str  # for the reader alone
    picture: str  # its choice's digest
    was_named: bool  # If it was not, to name it is to ask for it.


class Spine(NamedTuple):
    """A width that the spec gives, with the book that it was first given for."""

    inches: float
    pages: int
    paper: str


@dataclass(frozen=True)
class Lock:
    encoding: str = ""  # of the book's text files that are not Unicode
    records: tuple[Record, ...] = ()
    picks: Picked = field(default_factory=dict)
    levels: Mapping[str, Difficulty] = field(default_factory=dict)  # by fingerprint
    printings: Mapping[str, Printing] = field(default_factory=dict)  # by page
    cover: CoverPictures = field(default_factory=CoverPictures)
    spine: Spine | None = None
    kept_out: tuple[KeptOut, ...] = ()
    # Not stored, but read from the later volumes' locks: each picture that one of them prints, and that book's name.
    reserved: Mapping[str, str] = field(default_factory=dict, compare=False)

    def grids(self, recipe: Recipe) -> Sequence[Conversion]:
        """The one to try first is at the front. A thicker book's gutter may have needed a second, smaller one."""
        return self._by_recipe.get(recipe) or self._by_recipe.get(replace(recipe, photo=""), ())

    def printing(self, page: str) -> Printing:
        return self.printings.get(page, Printing())

    def holding(
        self,
        records: Iterable[Record] = (),
        picks: Picked | None = None,
        levels: Mapping[str, Difficulty] | None = None,
    ) -> Lock:
        """With these too. A grid that has a level keeps it."""
        return replace(
            self,
            records=tuple(dict.fromkeys((*self.records, *records))),
            picks={**self.picks, **(picks or {})},
            levels={**self.levels, **{grid: each for grid, each in (levels or {}).items() if grid not in self.levels}},
        )

    def pruned(self, records: Collection[Record], picks: Picked, levels: Collection[str]) -> Lock:
        """Without the oldest of what is not among these."""
        return replace(
            self,
            records=tuple(_with_few_spare(self.records, set(records), _SPARE_GRIDS)),
            picks={key: self.picks[key] for key in _with_few_spare(self.picks, picks, _SPARE_CHOICES)},
            levels={key: self.levels[key] for key in _with_few_spare(self.levels, levels, _SPARE_GRIDS)},
        )

    @cached_property
    def _by_recipe(self) -> Mapping[Recipe, list[Conversion]]:
        found = defaultdict(list)
        for record in self.records:
            found[record.recipe].append(record.conversion)
        return found


def page_of(book: Book) -> str:
    """What the lock calls the book's page. Each has its own choices, and its own grids where the size is `auto`."""
    shares = f", {book.spec.per_page} a page" if book.spec.per_page else ""
    return f"{book.page} {Path(book.spec.layout).stem.lower()}{shares}"


def _with_few_spare(everything: Collection[Kept], used: Collection[Kept], spare: int) -> list[Kept]:
    dropped = set([each for each in everything if each not in used][: -spare - _SPARE_TIMES * len(used)])
    return [each for each in everything if each not in dropped]
