"""What a build tells whoever is watching it. Events come from the thread that called the build."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bookmaker.pipeline.choice import Choice
    from bookmaker.pipeline.draft import Draft
    from bookmaker.pipeline.lock.lock import Lock
    from bookmaker.pipeline.make import Result


@dataclass(frozen=True)
class Progress:
    stage: str
    done: int = 0
    total: int = 1


@dataclass(frozen=True)
class Chosen:
    """All that the book is to hold, as listed. It is told again if a wider gutter has it made again."""

    choices: tuple[Choice, ...]
    lock: Lock  # which holds them, should the build get no further


@dataclass(frozen=True)
class Made:
    choice: Choice
    result: Result


@dataclass(frozen=True)
class Paginated:
    draft: Draft


Event = Progress | Chosen | Made | Paginated
Listener = Callable[[Event], object]


def ignore(event: Event) -> None:
    pass
