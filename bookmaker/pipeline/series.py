"""What a book takes from others: an edition its base's pictures, and a later volume the list of those to leave out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from bookmaker.errors import BookmakerError, listed
from bookmaker.notices import Notice
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.capacity import Capacity
from bookmaker.pipeline.choose.book import choose
from bookmaker.pipeline.events import ignore
from bookmaker.pipeline.lock.lock import FilePick, Lock, Printing
from bookmaker.pipeline.make import Accepted
from bookmaker.pipeline.maker import Maker, Workshop
from bookmaker.pipeline.recipe import digest_of
from bookmaker.puzzle import Puzzle
from bookmaker.spec.book import Book, earlier_volumes

Locks = Mapping[Path | None, Lock]  # those of the books that one extends or excludes, by their `lock_path`

# A base's grid fits an edition if its cells are this large, in millimetres, or this share of what they were.
_GOOD_CELL, _LEAST_SHARE = 4.2, 0.9


@dataclass(frozen=True)
class Start:
    """What a build starts from."""

    lock: Lock
    excluded: Mapping[str, str]  # the digest of each picture that an excluded book prints, and that book's name
    basis: Mapping[str, str] = field(default_factory=dict)  # as a `Printing` has it
    notices: tuple[Notice, ...] = ()


class Series:
    """Other books are chosen again from their locks, as their specs may have changed since they were built."""

    def __init__(self, locks: Locks, workshop: Workshop) -> None:
        self._locks, self._workshop = locks, replace(workshop, listen=ignore)
        self._printed: dict[Path | None, set[str]] = {}

    def start(self, book: Book, lock: Lock) -> Start:
        excluded = {digest: other.name for other in earlier_volumes(book) for digest in self._printed_by(other)}
        if book.base:
            return self._edition(Maker(Design(book), lock, self._workshop), *self._maker(book.base), excluded)
        bases = (base.data for base, _ in book.document.inherited.values())
        inherited = {key: digest_of(value) for key, value in next(bases, {}).items()}
        return Start(lock, excluded, {"exclude": ""} | inherited if book.excluded else {})

    def _maker(self, book: Book) -> tuple[Maker, Mapping[str, str]]:
        start = self.start(book, self._locks.get(book.lock_path, Lock()))
        return Maker(Design(book), start.lock, self._workshop), start.excluded

    def _printed_by(self, book: Book) -> set[str]:
        if book.lock_path not in self._printed:
            maker, excluded = self._maker(book)
            selection = choose(maker, excluded)
            # It is not laid out here. The wider gutter of a thick book may have had it print other picks.
            picks = (pick for own in selection.picks.values() for pick in own)
            picked = {pick.sha256 if isinstance(pick, FilePick) else pick.source for pick in picks}
            printed = picked & {mark.picture for mark in maker.lock.printing(maker.page).puzzles}
            self._printed[book.lock_path] = {*printed, *(choice.digest for choice in selection.choices)} - {""}
        return self._printed[book.lock_path]

    def _edition(self, own: Maker, base: Maker, barred: Mapping[str, str], excluded: Mapping[str, str]) -> Start:
        """It has the base's choices, grids and levels wherever they fit. Its own stand until the base's change."""
        try:
            selection = choose(base, barred)
        except BookmakerError:  # The base asks for more than it can have, which the edition may yet be given.
            return Start(own.lock, excluded)
        single = [choice for choice in selection.choices if not choice.item.entry.mosaic]
        made = list(zip(single, base.tried(single), strict=True))
        basis = {"grids": digest_of([isinstance(result, Accepted) and result.fingerprint for _, result in made])}
        was = own.lock.printing(own.page).basis
        if was == basis or (not was and own.page in own.lock.printings):
            return Start(own.lock, excluded, basis)

        def fits(puzzle: Puzzle) -> bool:
            return _fits(puzzle, own.capacity, base.capacity)

        records = (
            replace(each, recipe=replace(each.recipe, page=each.recipe.page and own.page))
            for each in (*base.records(made), *(each for each in base.lock.records if not each.recipe.page))
            if not each.recipe.page or fits(each.conversion.puzzle())
        )
        picks = {
            (asked, own.page): tuple(pick for pick in picks if isinstance(pick, FilePick) or fits(pick.grid))
            for (asked, _), picks in selection.picks.items()
        }
        cover = own.lock.cover if was else base.lock.cover
        start = replace(own.lock, records=tuple(records), cover=cover, kept_out=base.lock.kept_out)
        notices = (Notice("follows-base", {"base": base.book.name}),) if was else ()
        return Start(start.holding(own.lock.records, picks, base.lock.levels), excluded, basis, notices)


def check_unchanged(book: Book, start: Start, before: Printing, after: Printing) -> None:
    """Stop if an edit of another book would change what this volume printed."""
    by_grid = all(mark.grid for mark in before.puzzles)
    was, now = ([mark.grid if by_grid else mark.name for mark in each.puzzles] for each in (before, after))
    lost = len(set(was) - set(now))
    if book.base or not (before.basis and after.basis) or not (lost or (by_grid and was != now)):
        return
    own = book.document.data.keys() - {place[0] for place in book.document.inherited}
    others = ", ".join(other.spec_path.name for other in book.excluded if other.spec_path)
    if taken := [mark.name for mark in before.puzzles if mark.picture in start.excluded]:
        why = f"{others} now prints {listed(taken)}, as this book did. Give one of them another picture."
    elif {key for key, _ in before.basis.items() ^ after.basis.items()} - own:
        change = f"lose {lost} of its {len(was)} puzzles" if lost else "have more puzzles, or another order"
        why = (
            f"{others} has changed since this book was made, and this book would {change}. Undo that change, or "
            "give this spec the 'sections' and settings that it had."
        )
    else:
        return
    fix = "To let this book change, build with --follow, and proofread it again."
    values = {"others": others, "lost": lost}
    raise BookmakerError(f"{why} {fix}", source=book.spec_path, code="series-changed", values=values)


def _fits(puzzle: Puzzle, page: Capacity, base: Capacity) -> bool:
    return page.cell(puzzle) >= min(_GOOD_CELL, _LEAST_SHARE * base.cell(puzzle))
