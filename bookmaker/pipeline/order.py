"""Sort a book's accepted puzzles into its sections, and number them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from bookmaker.manuscript import Manuscript, Part, Proved
from bookmaker.pages.design import Design
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.lock.lock import Printing
from bookmaker.pipeline.make import Accepted
from bookmaker.puzzle import LEVELS
from bookmaker.spec.book import Book

Kept = tuple[Choice, Accepted]


def order(kept: Sequence[Kept], book: Book, design: Design) -> Manuscript:
    numbers = count(1)
    parts = tuple(
        Part(title, intro, tuple(_proved(*each, next(numbers), design) for each in members))
        for title, intro, members in _sections(kept, book)
        if members
    )
    if not (licensed := [(choice.licence, choice.credit) for choice, _ in kept if choice.licence]):
        return Manuscript(parts)
    from bookmaker.library.credits import licence_notices

    return Manuscript(parts, tuple(licence_notices(licensed, book.phrases)))


def last_numbers(kept: Sequence[Kept], last: Printing) -> dict[str, int]:
    """By its choice's key, the number that each had when the book was last printed."""
    numbers = defaultdict(list)
    for number, mark in enumerate(last.puzzles, 1):
        numbers[mark.name].append(number)
    return {choice.key: own.pop(0) for choice, _ in kept if (own := numbers[choice.short_name])}


def _sections(kept: Sequence[Kept], book: Book) -> Iterator[tuple[str, str, list[Kept]]]:
    if book.spec.split_by_level:
        rising = _by_difficulty(kept)
        for level in LEVELS:
            members = [each for each in rising if _hardest_tile(each, kept).difficulty.level == level]
            yield book.phrases(f"level.{level}"), "", members
        return
    for number, section in enumerate(book.sections):
        members = [each for each in kept if each[0].item.section == number]
        is_sorted = (section.order or book.spec.order) == "difficulty"
        yield section.title, section.intro, _by_difficulty(members) if is_sorted else members


def _by_difficulty(kept: Sequence[Kept]) -> list[Kept]:
    return sorted(kept, key=lambda each: _hardness(_hardest_tile(each, kept)))


def _hardest_tile(one: Kept, kept: Sequence[Kept]) -> Accepted:
    """A mosaic's tiles stay together, and go by the hardest. Any other puzzle goes by itself."""
    if one[0].tile is None:
        return one[1]
    return max((accepted for choice, accepted in kept if choice.item is one[0].item), key=_hardness)


def _hardness(accepted: Accepted) -> tuple[int, float, int]:
    difficulty = accepted.difficulty
    return LEVELS.index(difficulty.level), difficulty.score, difficulty.length


def _proved(choice: Choice, accepted: Accepted, number: int, design: Design) -> Proved:
    """Words that the fonts cannot print are left out. `advice` says so."""
    return Proved(
        number=number,
        key=choice.key,
        puzzle=accepted.puzzle.titled("" if design.strong.why_unprintable(choice.title) else choice.title),
        verdict=accepted.verdict,
        difficulty=accepted.difficulty,
        credit="" if design.body.why_unprintable(choice.credit) else choice.credit,
        caption=choice.settings.caption,
        is_spread=accepted.is_spread,
        is_word=choice.is_word or choice.settings.spells_title,
        tile=choice.tile,
    )
