"""A book's puzzles and pages, before they are drawn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bookmaker.manuscript import Manuscript, Proved
from bookmaker.notices import Notice
from bookmaker.pages.cover.choosing import Shown
from bookmaker.pages.design import Design
from bookmaker.pages.interior import Interior
from bookmaker.pages.places import Location, locations
from bookmaker.pipeline.choice import Choice, Selection
from bookmaker.pipeline.lock.lock import Mark
from bookmaker.pipeline.make import Accepted, Rejected, Result
from bookmaker.spec.book import Book


class Printed(NamedTuple):
    choice: Choice
    accepted: Accepted
    proved: Proved

    @property
    def mark(self) -> Mark:
        return Mark(self.choice.short_name, self.choice.digest, self.accepted.fingerprint)


@dataclass(frozen=True)
class Draft:
    """The puzzles and their pages. There are no pages if no puzzle was left."""

    book: Book
    design: Design
    selection: Selection
    printed: tuple[Printed, ...]  # in the order of their numbers
    rejected: tuple[tuple[Choice, Rejected], ...]
    interior: Interior
    locations: Mapping[int, Location]
    notices: tuple[Notice, ...] = ()  # those about one puzzle have its number
    shown: Shown = field(default_factory=Shown)  # on its cover

    @property
    def manuscript(self) -> Manuscript:
        return self.interior.manuscript


def drafted(design: Design, selection: Selection, made: Sequence[tuple[Choice, Result]], interior: Interior) -> Draft:
    kept = {choice.key: (choice, result) for choice, result in made if isinstance(result, Accepted)}
    printed = tuple(Printed(*kept[proved.key], proved) for proved in interior.manuscript.puzzles)
    rejected = tuple((choice, result) for choice, result in made if isinstance(result, Rejected))
    return Draft(design.book, design, selection, printed, rejected, interior, locations(interior, design))
