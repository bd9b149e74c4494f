"""Everything that describes one book, once it is loaded and checked."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from bookmaker.drawing.fonts import Font, load_font
from bookmaker.errors import Problem
from bookmaker.imaging.options import PictureOptions
from bookmaker.notices import Notice
from bookmaker.resources import SAMPLES
from bookmaker.spec.document import Document, Place
from bookmaker.spec.layout import Layout
from bookmaker.spec.look import Look, ornaments_for
from bookmaker.spec.models import Section, Settings, Spec, subjects_of
from bookmaker.spec.ornaments import Ornaments
from bookmaker.spec.own_pages import OwnPage
from bookmaker.spec.printer import Ink, Printer
from bookmaker.spec.sources.items import Item
from bookmaker.units import PageSize
from bookmaker.wording.phrases import Phrases

SAMPLE_SPEC = SAMPLES / "sample-book.yaml"


@dataclass(frozen=True, kw_only=True)
class Book:
    spec: Spec
    document: Document  # as it was written
    spec_path: Path | None  # None for pictures and folders given alone
    name: str  # what its files are called, unless the user says
    title: str
    layout: Layout
    text_fonts: tuple[Font, ...]
    bold_fonts: tuple[Font, ...]
    clue_font: Font
    look: Look
    cover_font: Font | None  # the spec's, or else the look's
    page: PageSize
    printer: Printer | None
    ink: Ink
    phrases: Phrases
    sections: tuple[Section, ...]
    items: tuple[Item, ...]
    front_pages: tuple[OwnPage, ...]
    back_pages: tuple[OwnPage, ...]
    artwork: Path | None
    inputs: tuple[Path, ...]  # every file that the book is made from
    overrides: Mapping[str, object]
    excluded: tuple[Book, ...]  # those whose pictures it leaves out
    base: Book | None  # the one that it is an edition of: it takes that one's puzzles, and excludes none of its own
    notices: tuple[Notice, ...]

    @property
    def is_sample(self) -> bool:
        return self.spec_path == SAMPLE_SPEC

    @property
    def lock_path(self) -> Path | None:
        return lock_path_of(self.spec_path) if self.spec_path and not self.is_sample else None

    @property
    def is_trial(self) -> bool:
        """Whether the command line has it print other puzzles or pages than its spec alone would."""
        return not self.overrides.keys() <= {"title", "encoding"}

    @property
    def seed(self) -> int:
        """Two sellers who give none still get different books."""
        own = self.spec.seed
        return zlib.crc32(f"{self.title}\n{self.spec.author}".encode()) if own is None else own

    def picture_options(self, settings: Settings) -> PictureOptions:
        """With no number of colours given, a photograph is in colour where the ink is, except in handouts."""
        is_open = "colors" not in settings.model_fields_set and not settings.palette
        in_colour = is_open and self.ink != "black" and not self.layout.handout
        return replace(settings.picture_options(), photo_in_colour=in_colour)

    @cached_property
    def ornaments(self) -> Ornaments | None:
        """The look's, for this book's subject."""
        return ornaments_for(self.look, subjects_of(self.spec), f"{self.title} {self.spec.subtitle}")

    @cached_property
    def display_font(self) -> Font | None:
        return load_font(Path(self.look.fonts.display)) if self.look.fonts.display else None

    @cached_property
    def aside_font(self) -> Font | None:
        return load_font(Path(self.look.fonts.aside)) if self.look.fonts.aside else None

    def problem(self, place: Place, message: str) -> Problem:
        return self.document.problem(place, message)

    @property
    def opens_with_front(self) -> bool:
        return self.printer is None and self.spec.cover is not None and self.spec.cover.first_page

    @property
    def colour_space(self) -> Literal["rgb", "grey", "cmyk"]:
        """Of the interior."""
        return "grey" if self.ink == "black" else self.printer.colour_space if self.printer else "rgb"

    def has(self, part: str) -> bool:
        return part in self.layout.parts and part not in self.spec.leave_out


def earlier_volumes(book: Book) -> list[Book]:
    """Those that it excludes and, if it extends another, those that they exclude in turn."""
    found = {each.lock_path: each for each in book.excluded}
    waiting = list(book.excluded) if book.document.inherited else []
    for volume in waiting:
        waiting += (each for each in volume.excluded if each.lock_path not in found)
        found |= {each.lock_path: each for each in volume.excluded}
    return list(found.values())


def spec_name(path: Path) -> str:
    """What its book and its lock file are called."""
    return Path(path.name.removesuffix(".txt")).stem


def lock_path_of(spec_path: Path) -> Path:
    return spec_path.with_name(f"{spec_name(spec_path)}.lock")
