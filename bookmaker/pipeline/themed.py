"""The spec of a whole book from one theme of the library, in four sections from easy to expert."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bookmaker.errors import BookmakerError
from bookmaker.library import catalogue
from bookmaker.library.facts import facts_of
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.capacity import capacity_of
from bookmaker.pipeline.choose.allotting import allot
from bookmaker.pipeline.choose.from_library import USUAL_COUNT, too_few
from bookmaker.pipeline.choose.shelf import Request, Shelf
from bookmaker.puzzle import LEVELS
from bookmaker.spec.document import Document
from bookmaker.spec.loading import book_from
from bookmaker.spec.look import look_for


def themed_spec(
    theme: str | Sequence[str],
    count: int | None,
    overrides: Mapping[str, object],
    excluded: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    """The levels get equal shares, as far as the theme has the puzzles.

    With no count, it gives the theme's good puzzles, up to the usual count. `excluded` are those of earlier volumes.
    The counts depend on the seed, so the `overrides` should have the one that the spec will be given.
    """
    topic = catalogue.topic(theme)
    written = topic.name if len(topic.words) == 1 else list(topic.words)
    plain = {"puzzles": [{"theme": written}]}
    first = book_from(Document("", dict(plain)), None, overrides)
    is_book, say, printer = not Design(first).is_handout, first.phrases, first.printer
    subject = topic.title(first.spec.language) if is_book or not _gives_the_answer(topic) else ""
    spec = {
        "title": say("theme.title", theme=subject) if subject else say("book.title"),
        "look": look_for(topic.words[0]),
        "hints": is_book,
        "cover": is_book and (printer is None or printer.cover.spine_per_page is not None),
    }
    # The title gives the seed, and hints and the look take room: what is counted must be what the book will find.
    book = book_from(Document("", spec | plain), None, overrides)
    shelf = Shelf(capacity_of(Design(book)), book.seed, excluded or {})
    whole = Request(topic.drawings, book.items[0].settings, themes=topic.words)
    levels = [whole.settings.difficulty] if whole.settings.difficulty else LEVELS
    requests = [replace(whole, settings=whole.settings.model_copy(update={"difficulty": each})) for each in levels]
    counts = _shares(shelf, requests, count or USUAL_COUNT, only_good=not count)
    if not (count or sum(counts)):
        counts = _shares(shelf, requests, USUAL_COUNT, only_good=False)
    if sum(counts) < (count or 1):
        raise BookmakerError([too_few(topic, whole, sum(counts), count or 1, shelf)])
    sections = [
        {
            "title": say(f"level.{level}"),
            "intro": say(f"theme.{level}"),
            "puzzles": [{"theme": written, "count": own, "difficulty": level}],
        }
        for level, own in zip(levels, counts, strict=True)
        if own
    ]
    return spec | {"sections": sections}


def _gives_the_answer(topic: catalogue.Topic) -> bool:
    """Whether its name would, at the head of a worksheet."""
    kinds = Counter(facts_of(each).kind for each in topic.drawings)
    return not set(topic.words) <= catalogue.themes().keys() or 2 * max(kinds.values()) > kinds.total()


def _shares(shelf: Shelf, requests: Sequence[Request], wanted: int, *, only_good: bool) -> list[int]:
    """What one level lacks is asked of the others. The result is tried as the build will ask for it."""
    counts, is_open = [0] * len(requests), [True] * len(requests)
    while True:
        while sum(counts) < wanted and any(is_open):
            counts[min((count, level) for level, count in enumerate(counts) if is_open[level])[1]] += 1
        found = [len(each) for each in allot(shelf, requests, counts, only_good=only_good)]
        if found == counts:
            return counts
        is_open = [was and has == asked for was, has, asked in zip(is_open, found, counts, strict=True)]
        counts = found
