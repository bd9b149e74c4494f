"""What a spec's text lists. It is read leniently, so that a book with a mistake can still be shown and mended."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bookmaker.errors import BookmakerError, Problem
from bookmaker.pipeline.lock_file import locked_encoding
from bookmaker.spec.book import Book
from bookmaker.spec.document import Document, Place, parse_document
from bookmaker.spec.extending import extend
from bookmaker.spec.loading import book_from
from bookmaker.spec.models import Section, Spec
from bookmaker.spec.sources.items import Item, list_items, sections_of
from bookmaker.spec.validation import validated

LOOSE: Place = ("puzzles",)  # the list of those that are in no section


@dataclass(frozen=True)
class Listing:
    text: str
    document: Document
    spec: Spec
    items: tuple[Item, ...] = ()
    book: Book | None = None  # if the spec loads. With no puzzles yet, it holds a stand-in, and `items` is empty
    problems: tuple[Problem, ...] = ()
    is_readable: bool = True  # whether it is YAML at all
    faulty: frozenset[Place] = field(default_factory=frozenset)

    @property
    def sections(self) -> dict[Place, Section]:
        """By the place of their lists of puzzles. There is always one."""
        found = {(*place, "puzzles"): section for place, section in sections_of(self.spec)}
        return found or {LOOSE: Section.model_construct()}

    def written(self, place: Place) -> dict[str, Any]:
        """The keys and values that stand at a place, as text. An entry may be a path alone."""
        value: Any = self.document.data
        for step in place:
            value = value if isinstance(value, str) else value[step] if isinstance(step, int) else value.get(step, {})
        if isinstance(value, str) and isinstance(place[-1], int):
            return {"file": value}
        return dict(value) if isinstance(value, dict) else {}

    def is_sorted(self, route: Place) -> bool:
        return self.spec.split_by_level or (self.sections[route].order or self.spec.order) == "difficulty"


def load(text: str, path: Path) -> Listing:
    """Load the whole book, as a build would. To have no puzzles yet is no mistake here."""
    document = Document(path.name)
    try:
        document = _parsed(text, path)
        book = book_from(document, path)
    except BookmakerError as error:
        problems = error.problems
    else:
        return Listing(text, document, book.spec, book.items, book)
    try:
        found = listed(text, path)
    except BookmakerError:
        return Listing(text, Document(path.name), Spec.model_construct(), problems=problems, is_readable=False)
    stand_in = None
    if not any(section.puzzles for section in found.sections.values()):
        trial = _parsed(text, path)
        if not trial.data.get("puzzles"):
            trial.data["puzzles"] = [{"grid": "#"}]
        try:
            stand_in, problems = book_from(trial, path), ()
        except BookmakerError as error:
            document, problems = trial, error.problems
    return Listing(text, found.document, found.spec, found.items, stand_in, problems, faulty=frozenset(document.faulty))


def listed(text: str, path: Path) -> Listing:
    """Only the entries, which is quicker. Raises if the text is not YAML at all."""
    document = _parsed(text, path)
    with suppress(BookmakerError):
        extend(document, path)
    spec = validated(Spec, document)
    return Listing(text, document, spec, tuple(list_items(spec, document, path.parent)))


def _parsed(text: str, path: Path) -> Document:
    return parse_document(text, path.name, locked_encoding(path))
