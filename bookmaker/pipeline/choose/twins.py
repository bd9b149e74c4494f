"""Print a picture once, though the book is given its copy, its edited version, or its folder as well."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from bookmaker.notices import Notice
from bookmaker.pipeline.choice import Choice, Selection
from bookmaker.pipeline.maker import Maker
from bookmaker.spec.book import Book
from bookmaker.spec.sources.edits import superseded


def without_twins(choices: Sequence[Choice], maker: Maker) -> Selection:
    """Two that the lock has printed together both stay."""
    printed = Counter(mark.name for mark in maker.lock.printing(maker.page).puzzles)
    files = [choice for choice in choices if choice.item.path and choice.digest and not choice.item.is_stand_in]
    dropped = {
        twin: Notice(code, {"other": kept.name})
        for code, twin, kept in (
            *_copies(files, printed),
            *_originals(files, printed, maker.book),
        )
        if not Counter([twin.short_name, kept.short_name]) <= printed and twin.member not in twin.item.entry.changes
    }
    return Selection(tuple(choice for choice in choices if choice not in dropped), tuple(dropped.items()))


def _copies(files: Sequence[Choice], printed: Counter[str]) -> Iterator[tuple[str, Choice, Choice]]:
    """The one that is named is kept, or else the one that was printed, or else the one with no 'Copy' in its name."""
    by_digest: dict[str, list[Choice]] = defaultdict(list)
    for choice in files:
        if not choice.item.entry.count:  # which takes no picture twice in any case
            by_digest[choice.digest].append(choice)
    for same in by_digest.values():
        same.sort(key=lambda each: (not each.item.is_named, not printed[each.short_name], len(each.short_name)))
        for place, twin in enumerate(same):
            if kept := next((each for each in same[:place] if _is_twin(twin, each)), None):
                yield "listed-twice" if twin.item.path == kept.item.path else "copy", twin, kept


def _is_twin(one: Choice, kept: Choice) -> bool:
    """A picture is meant to come again if it is named again, or if its folder is listed again with other settings."""
    if one.item.is_named != kept.item.is_named:
        return True
    if one.item.is_named and not one.item.is_picture:
        return False
    is_alike = one.settings == kept.settings and one.item.entry.mosaic == kept.item.entry.mosaic
    return is_alike and (one.item.path != kept.item.path or (not one.item.is_named and one.item is not kept.item))


def _originals(files: Sequence[Choice], printed: Counter[str], book: Book) -> Iterator[tuple[str, Choice, Choice]]:
    """On a command line, it may be the shell that named them. What a `count` has chosen stays."""
    by_path = {choice.item.path: choice for choice in files if choice.item.path}
    edited = superseded(by_path)
    for choice in files:
        if choice.item.path in edited and not (book.spec_path and choice.item.is_named):
            edit = by_path[edited[choice.item.path]]
            stays = choice.item.entry.count and edit.item.entry.count and printed[choice.short_name]
            yield ("edited", edit, choice) if stays else ("edited", choice, edit)
