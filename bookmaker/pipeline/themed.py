"""The spec of a whole book from one theme of the library, in four sections from easy to expert."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from bookmaker.errors import BookmakerError
from bookmaker.library import catalogue
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.capacity import capacity_of
from bookmaker.pipeline.choose.from_library import GOOD, PASSABLE, Shelf, Standard, too_few
from bookmaker.pipeline.choose.matching import share
from bookmaker.puzzle import LEVELS
from bookmaker.spec.document import Document
from bookmaker.spec.loading import book_from
from bookmaker.spec.look import look_for

USUAL_COUNT = 100


def themed_spec(
    theme: str, count: int | None, overrides: Mapping[str, object], excluded: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """The levels get equal shares, as far as the theme has the puzzles.

    With no count, it gives the theme's good puzzles, up to the usual count. `excluded` are those of earlier volumes.
    """
    found = catalogue.find_theme(theme)
    plain = {"puzzles": [{"theme": found.id}]}
    is_book = not Design(book_from(Document("", plain), None, overrides)).is_handout
    # Hints bring row numbers, which take room: what is counted must fit the page as it will be.
    book = book_from(Document("", plain | {"hints": is_book}), None, overrides)
    (item,) = book.items
    shelf = Shelf(capacity_of(Design(book)), excluded=excluded or {})
    drawings, wanted = catalogue.in_theme(found.id), count or USUAL_COUNT
    levels = [item.settings.difficulty] if item.settings.difficulty else LEVELS
    asked = [item.settings.model_copy(update={"difficulty": level}) for level in levels]

    def shares(standards: Sequence[Standard]) -> list[int]:
        rankings = [shelf.ranking(drawings, settings, standards) for settings in asked]
        return [len(subjects) for subjects in share(rankings, [wanted] * len(levels), most=wanted)]

    counts = shares(PASSABLE if count else GOOD)
    if not (count or sum(counts)):
        counts = shares(PASSABLE)
    if sum(counts) < (count or 1):
        raise BookmakerError([too_few(found.id, item.settings, sum(counts), count or 1, set(), shelf)])
    say, printer = book.phrases, book.printer
    has_cover = is_book and (printer is None or printer.cover.spine_per_page is not None)
    return {
        "title": say("theme.title", theme=found.title(book.spec.language)),
        "look": look_for(found.id),
        "hints": is_book,
        "cover": has_cover,
        "sections": [
            {
                "title": say(f"level.{level}"),
                "intro": say(f"theme.{level}"),
                "puzzles": [{"theme": found.id, "count": own, "difficulty": level}],
            }
            for level, own in zip(levels, counts, strict=True)
            if own
        ],
    }
