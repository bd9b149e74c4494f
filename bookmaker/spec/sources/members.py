"""The single puzzles of a theme, a folder or a list, as its `changes` name them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from bookmaker.spec.models import Entry

_SOURCES = ("image", "file", "library", "text", "grid", "rows")
_OF_THE_GRID = {"size", "colors", "difficulty", "scene"}


def members(sources: Iterable[str]) -> Iterator[str]:
    """
    >>> list(members(["text:Sam", "text:AC/DC", "text:Sam"])), list(members(["art/cat.png", "art/old/cat.png"]))
    (['Sam', 'AC/DC', 'Sam (2)'], ['cat.png', 'cat.png (2)'])
    """
    seen: Counter[str] = Counter()
    for source in sources:
        name = source.removeprefix("text:") if source.startswith("text:") else source.rpartition("/")[2]
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name} ({seen[name]})"


def drawing_of(member: str) -> str:
    """
    >>> drawing_of("cat-3"), drawing_of("cat-3 (2)")
    ('cat-3', 'cat-3')
    """
    return member.partition(" (")[0]


def stand_in(entry: Entry, member: str) -> Entry | None:
    """What is printed in its place. A drawing at another size or level, or in a scene, is another puzzle."""
    change = entry.changes[member]
    given = {name: getattr(change, name) for name in change.model_fields_set & Entry.model_fields.keys()}
    if change.text:
        given["text"] = (change.text,)
    if entry.theme and given.keys() & _OF_THE_GRID and given.keys().isdisjoint(_SOURCES):
        given["library"] = drawing_of(member)
    if change.scene and entry.difficulty:
        given.setdefault("difficulty", entry.difficulty)
    return None if change.skip or given.keys().isdisjoint(_SOURCES) else Entry.model_construct(**given)
