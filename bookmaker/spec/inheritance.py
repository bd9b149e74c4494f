"""What a spec is to the one whose puzzles it inherits: an edition of it, or a later volume."""

from __future__ import annotations

from collections.abc import Iterator

from bookmaker.spec.document import Document, Place


def is_an_edition(document: Document) -> bool:
    return any((key,) in document.inherited for key in ("puzzles", "sections")) and "exclude" not in _own(document)


def is_of_a_later_volume(document: Document, place: Place) -> bool:
    return any("exclude" in keys for keys in _heirs(document, place))


def is_for_another_page(document: Document, place: Place) -> bool:
    """Whether this entry is inherited by an edition that sets its own page."""
    for keys in _heirs(document, place):
        if keys & {"exclude", "page", "layout", "per_page"}:
            return "exclude" not in keys
    return False


def _heirs(document: Document, place: Place) -> Iterator[set[str]]:
    """The own keys of each spec that has inherited what stands here, this one first."""
    while base := document.base_of(place):
        yield _own(document)
        document = base[0]


def _own(document: Document) -> set[str]:
    return {key for key in document.data if (key,) not in document.inherited}
