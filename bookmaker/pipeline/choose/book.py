"""Choose all of a book's puzzles."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby

from bookmaker.errors import BookmakerError
from bookmaker.limits import MOST_PUZZLES
from bookmaker.notices import Notice
from bookmaker.pipeline.choice import Choice, Selection
from bookmaker.pipeline.choose.changes import with_changes
from bookmaker.pipeline.choose.listed import choices_of
from bookmaker.pipeline.choose.twins import without_twins
from bookmaker.pipeline.maker import Maker
from bookmaker.spec.sources.items import FromLibrary


def choose(maker: Maker, excluded: Mapping[str, str]) -> Selection:
    """`excluded` has the digest of each picture that another book prints, and that book's name."""
    book, lock = maker.book, maker.lock
    # A `count` or a theme takes no new picture from a later volume. One that the spec names is the user's own choice.
    own = {mark.picture for mark in lock.printing(maker.page).puzzles} | {item.source for item in book.items}
    reserved = {digest: name for digest, name in lock.reserved.items() if digest not in own}
    try:
        return _choose(maker, excluded, reserved | dict(excluded))
    except BookmakerError as error:
        if not reserved:
            raise
        note = f" It takes no picture that is printed in {' or '.join(sorted(set(reserved.values())))}."
        raise BookmakerError(
            replace(each, message=each.message + note) if each.code in ("too-few", "too-few-pictures") else each
            for each in error.problems
        ) from None


def _choose(maker: Maker, excluded: Mapping[str, str], unavailable: Mapping[str, str]) -> Selection:
    book, listed = maker.book, list[Choice]()
    for number, item in enumerate(book.items):
        listed += choices_of(item, number, book.document.encoding)
        if len(listed) > MOST_PUZZLES:
            raise BookmakerError(f"the book is over the limit of {MOST_PUZZLES:,} puzzles. Split it in two.")
    barred = {
        choice: Notice("excluded", {"book": excluded[choice.digest]})
        for choice in listed
        if choice.digest in excluded and not choice.item.entry.count
    }
    kept_out = {each.picture: each.was_named for each in maker.lock.kept_out}
    barred = {choice: Notice("kept-out") for choice in listed if _stays_out(choice, kept_out)} | barred
    single = without_twins([choice for choice in listed if choice not in barred], maker)
    plain = tuple(choice for choice in single.choices if not choice.item.entry.count)
    selection = Selection(plain, (*barred.items(), *single.left_out))
    if counted := [choice for choice in single.choices if choice.item.entry.count]:
        from bookmaker.pipeline.choose.from_folder import from_folders

        entries = [list(own) for _, own in groupby(counted, key=lambda choice: choice.item.place)]
        selection += from_folders(entries, {*unavailable, *(choice.digest for choice in plain)} - {""}, maker)
    if any(isinstance(item.origin, FromLibrary) for item in book.items):
        from bookmaker.pipeline.choose.from_library import Shelf, from_library

        selection += from_library(book, Shelf(maker.capacity, book.seed, unavailable), maker.lock)
    changed = with_changes(book, selection.choices, counted)
    printed = {choice.key for choice in changed.choices}
    left_out = tuple(each for each in selection.left_out if each[0].key not in printed)
    return replace(selection, choices=(), left_out=left_out) + changed


def _stays_out(choice: Choice, kept_out: Mapping[str, bool]) -> bool:
    if choice.digest not in kept_out or choice.item.entry.count or choice.item.is_stand_in:
        return False
    change = choice.item.entry.changes.get(choice.member)
    return not (change and change.keep) and (kept_out[choice.digest] or not choice.item.is_named)
