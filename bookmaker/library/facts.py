"""What a drawing shows, beyond its title: enough to tell it from its like, and to put it in a sensible scene."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from bookmaker.library.artwork import Artwork
from bookmaker.library.storage import table
from bookmaker.resources import LIBRARY


class Facts(NamedTuple):
    kind: str  # a sitting cat and a cat on a bicycle are two subjects of one kind
    pose: str = ""
    facing: str = "front"
    height: int = 0  # in life, in centimetres
    homes: tuple[str, ...] = ()


def facts_of(drawing: Artwork) -> Facts:
    """One that has none is its own kind, and is at home nowhere."""
    return known_facts().get(drawing.id) or Facts(drawing.subject)


@cache
def known_facts() -> dict[str, Facts]:
    return {
        name: Facts(kind, pose, facing, int(height), tuple(homes.split()))
        for path in sorted((LIBRARY / "facts").glob("*.txt"))
        for name, kind, pose, facing, height, homes in table(path)
    }
