"""The puzzles that a book is to hold, before they are made."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from bookmaker.manuscript import Tile
from bookmaker.notices import Notice
from bookmaker.pages.puzzles.tiles import tile_name
from bookmaker.pipeline.lock.lock import Picked, Staging
from bookmaker.pipeline.make import Rejected
from bookmaker.puzzle import Puzzle
from bookmaker.spec.models import Settings
from bookmaker.spec.sources.items import FromLibrary, Item, PictureFile
from bookmaker.spec.sources.words import Word


@dataclass(frozen=True, kw_only=True, eq=False)
class Choice:
    item: Item
    name: str  # what the report calls its source
    source: PictureFile | Puzzle | Word | Rejected  # the last for a file that could not be read
    settings: Settings
    digest: str = ""  # the same for the same picture, wherever it is listed and whatever its settings
    part: str = ""  # tells apart those of one name and entry
    index: int | None = None  # its place in a file that holds several, from 1
    title: str = ""
    credit: str = ""
    licence: str = ""
    is_model_drawn: bool = False
    scene: Staging | None = None
    subject: str = ""  # of a drawing from the library
    kind: str = ""  # of that subject: a snowman is one, whatever it is doing
    appeal: float = 0  # from 0 to 1: how well its subject suits a cover, as far as that is known
    is_planned: bool = False  # it was chosen by its level and its fit
    tile: Tile | None = None
    member: str = ""  # what its entry's `changes` call it
    changed: int = 0  # the cells of a tile that were changed to make it fair
    alone: Mapping[str, object] = field(default_factory=dict)  # the keys of an entry that would give this one alone

    @property
    def key(self) -> str:
        return "/".join(map(str, (*self.item.place, self.name, self.index or "", self.part)))

    @property
    def label(self) -> str:
        """What messages call it."""
        if self.tile:
            return f"{self.name}, tile {tile_name(self.tile.row, self.tile.column)}"
        title = isinstance(self.item.origin, Puzzle) and self.settings.title
        return self.name + (f", puzzle {self.index}" if self.index else f" '{title}'" if title else "")

    @property
    def is_word(self) -> bool:
        return isinstance(self.source, Word)

    @property
    def is_changed(self) -> bool:
        return self.member in self.item.entry.changes

    @property
    def is_asked_for(self) -> bool:
        """By its name, and not merely as one of a folder."""
        change = self.item.entry.changes.get(self.member)
        return self.item.is_named or bool(change and change.keep)

    @property
    def is_sized_to_fit(self) -> bool:
        return self.is_word or (isinstance(self.source, PictureFile) and self.settings.size is None)

    @property
    def short_name(self) -> str:
        """One that neither a moved folder nor an edit to the spec changes, and that gives away no path."""
        return (
            self.label.rpartition("/")[2]
            if self.item.path or isinstance(self.item.origin, FromLibrary)
            else self.digest[:8]
        )


@dataclass(frozen=True)
class Selection:
    choices: tuple[Choice, ...] = ()  # as they are listed
    left_out: tuple[tuple[Choice, Notice], ...] = ()  # each with the reason
    notices: tuple[Notice, ...] = ()
    picks: Picked = field(default_factory=dict)  # for the lock

    def __add__(self, other: Selection) -> Selection:
        lists = self.choices + other.choices, self.left_out + other.left_out, self.notices + other.notices
        return Selection(*lists, {**self.picks, **other.picks})
