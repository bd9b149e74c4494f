"""Which puzzles a cover shows. The lock holds them as pictures, so that they stay when their numbers change."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from bookmaker.errors import BookmakerError
from bookmaker.pages.cover.choosing import Shown, choose_pictures
from bookmaker.pages.cover.kit import Kit
from bookmaker.pages.cover.sheet import front_sheet, kit_for
from bookmaker.pages.cover.wrap import wrap_for
from bookmaker.pipeline.draft import Draft, Printed
from bookmaker.pipeline.lock.lock import CoverPictures, Mark
from bookmaker.spec.cover import Cover
from bookmaker.spec.sources.items import FromLibrary

_APPEAL = 2.5  # a subject that people like outweighs a grid that is merely well filled
_ENOUGH_EMBLEMS = 6
_WARNING_COST = 10  # more than all the flaws of a grid, so that a puzzle with a warning is shown last


def cover_pictures(draft: Draft, locked: CoverPictures) -> Shown:
    """Also of a book that has no cover, whose listing still has a front."""
    if not draft.printed:
        return Shown()
    marks = {each.proved.number: each.mark for each in draft.printed}

    def numbers(wanted: Iterable[Mark]) -> tuple[int, ...]:
        """A picture stays when it is given other settings, and a grid when its file is renamed or retouched."""
        likenesses = (
            {number: (own.grid == mark.grid) + (own.picture == mark.picture != "") for number, own in marks.items()}
            for mark in wanted
        )
        return tuple(max(each, key=each.__getitem__) for each in likenesses if any(each.values()))

    kept = Shown(numbers(locked.main), numbers(locked.beside), numbers(locked.back), locked.asked, locked.places)
    cover, suited = draft.book.spec.cover or Cover(), merits(draft, _of_the_subject(draft.printed))
    subjects = {each.proved.number: each.choice.kind for each in draft.printed}
    shown = choose_pictures(draft.manuscript, cover, suited, kept, subjects)
    if draft.book.spec.cover is None or len(shown.main) < 2:
        return shown
    return with_main_picture(cover, kit_of(draft, cover, shown), shown)


def kit_of(draft: Draft, cover: Cover, shown: Shown) -> Kit:
    wrap = wrap_for(draft.book, cover, len(draft.interior.pages))
    return kit_for(cover, wrap, draft.manuscript, draft.design, shown)


def with_main_picture(cover: Cover, kit: Kit, shown: Shown) -> Shown:
    """Of those that may be the main one, the one whose clues the front has room for. A longer title then keeps it."""
    with suppress(BookmakerError):  # Publishing says what is wrong with the cover.
        front_sheet(cover, kit)
    main = kit.drawn_large[-1] if kit.drawn_large else shown.main[0]
    return replace(shown, main=(main,), beside=tuple(each for each in (*shown.main, *shown.beside) if each != main))


def for_the_lock(draft: Draft, shown: Shown) -> CoverPictures:
    main, beside, back = (
        tuple(draft.printed[number - 1].mark for number in numbers)
        for numbers in (shown.main, shown.beside, shown.back)
    )
    return CoverPictures(main, beside, back, shown.asked, shown.places)


def _of_the_subject(printed: Sequence[Printed]) -> Sequence[Printed]:
    """Where one theme gives most of a book, it is the subject. Its emblems say so best: not every sock is Christmas."""
    themes = [origin.name if isinstance(origin := each.choice.item.origin, FromLibrary) else "" for each in printed]
    chief, count = Counter(themes).most_common(1)[0]
    if not chief or 2 * count <= len(printed):
        return printed
    own = [each for each, theme in zip(printed, themes, strict=True) if theme == chief]
    emblems = [each for each in own if each.choice.appeal]
    users = [each for each, theme in zip(printed, themes, strict=True) if not theme]
    return [*(emblems if len(emblems) >= _ENOUGH_EMBLEMS else own), *users]


def merits(draft: Draft, printed: Iterable[Printed]) -> dict[int, float]:
    """What speaks for or against showing each puzzle, beyond its grid."""
    warned = {notice.puzzle for notice in draft.notices}
    return {
        proved.number: accepted.likeness + _APPEAL * choice.appeal - _WARNING_COST * (proved.number in warned)
        for choice, accepted, proved in printed
    }
