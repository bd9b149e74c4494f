"""Where this release would print other puzzles than the one that locked a book, from the same files.

It reads and fits more than they did, and is stricter with lists. An old lock names only what was printed. So a newcomer
is told from a later addition by being of a kind that they could not read, or by its dates. Where those leave a doubt it
stays out, as one word lets it in.
"""

from __future__ import annotations

import io
import re
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from bookmaker.decoding import decode
from bookmaker.errors import BookmakerError, listed, quoted
from bookmaker.files import read_bytes, read_large
from bookmaker.picture_files.bitmap import kind_of
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.draft import Draft
from bookmaker.pipeline.lock.lock import KeptOut, Lock, page_of
from bookmaker.spec.book import Book
from bookmaker.spec.sources.edits import superseded
from bookmaker.wording.notices import with_fix

_COPYING = 600  # seconds that a copy may go on for, after the last file that shows it


class _Dates(NamedTuple):
    written: float  # which most ways of copying keep
    placed: float  # in its folder, which tells an old picture that was moved in


def newcomers(draft: Draft, lock: Lock, *, has_order: bool) -> Iterator[KeptOut]:
    """What the earlier release passed over. Without `has_order`, its lock tells only of pictures."""
    book, dates = draft.book, _dates(draft, lock)
    names = {mark.name for printing in lock.printings.values() for mark in printing.puzzles}
    # A renamed picture is known by its grid, and a mosaic by its tiles.
    names |= {name.rpartition(", tile ")[0] for name in names}
    digests = {record.recipe.content for record in lock.records}
    edits = set(superseded(item.path for item in book.items if item.path).values())
    displacing = (choice for choice, _ in draft.rejected if choice.item.path in edits)
    choices = [*(each.choice for each in draft.printed), *displacing]
    old_entries = [each.item.entry for each in choices if each.digest in digests or each.short_name in names]
    for choice in choices:
        path, name = choice.item.path, choice.short_name.partition(", tile ")[0]
        if choice.is_word or choice.item.entry.count or choice.item.entry.theme or not choice.digest:
            continue
        is_known = choice.digest in digests or name in names
        is_told = has_order or choice.item.is_picture
        is_new_kind = path is not None and path.suffix.lower() == ".jcp"
        is_old = not choice.item.is_named and choice.item.entry in old_entries
        was_there = _was_there(choice, book, dates, is_of_old_entry=is_old)
        if is_new_kind or (is_told and not is_known and (was_there or _was_unreadable(choice))):
            yield KeptOut(name, choice.digest, choice.item.is_named)


def obstacle(draft: Draft, lock: Lock, *, has_order: bool) -> BookmakerError | None:
    """What cannot be printed as it was. A pupil is never kept out, so a list that is read otherwise is one too."""
    book, words = draft.book, [each.choice for each in draft.printed if each.choice.is_word]
    had = Counter(mark.name for mark in lock.printing(page_of(book)).puzzles)
    now = Counter(each.mark.name for each in draft.printed)
    gone, come = had - now, now - had
    refused = [
        f"{choice.label} can no longer be printed: {with_fix(result.reason)}"
        for choice, result in draft.rejected
        if (has_order or choice.item.is_picture)
        and any(f"{name}, ".startswith(f"{choice.short_name}, ") for name in gone)
    ]
    refused += (
        f"the grid of {each.source} no longer fits its page."
        for each in draft.notices
        if each.code == "locked-grid-too-large"
    )
    dates = _dates(draft, lock)
    lists = {item.path for item in book.items if item.path and item.source.startswith("text:")}
    lost = [word for name in gone if (word := name.removeprefix("text:")) != name and _is_in(word, lists, book)]
    added = [
        each.name.removeprefix("text:") for each in words if each.short_name in come and _was_there(each, book, dates)
    ]
    if refused:
        why = refused[0]
    elif had and (lost or added):
        change = f"no longer gives {listed(map(quoted, lost))}" if lost else f"now gives {listed(map(quoted, added))}"
        why = f"its list of words is now read with more care, and {change}."
    else:
        return None
    return BookmakerError(
        f"an earlier Bookmaker made this book, and {why} To let it change, build with --follow, and proofread it.",
        source=book.spec_path,
        code="upgrade-changes-book",
        values={"why": why},
    )


def _was_there(choice: Choice, book: Book, dates: _Dates, *, is_of_old_entry: bool = False) -> bool:
    """Whether its file was not touched since. Nor was the spec, unless its entry is known to be old."""
    specs = () if is_of_old_entry else (book.spec_path, book.base.spec_path if book.base else None)
    paths = filter(None, (choice.item.path, *specs))
    return all(each.st_mtime < dates.written and each.st_ctime < dates.placed for each in map(Path.stat, paths))


def _dates(draft: Draft, lock: Lock) -> _Dates:
    """When the book was locked or, if it was copied since, when that must have been over.

    A copy shows in the files that cannot have changed: the lock, and the pictures whose digests it has. Any of them may
    have been copied first, so a lock that is the newest does not show that there was no copy.
    """
    if draft.book.lock_path is None:
        return _Dates(0, 0)
    digests = {record.recipe.content for record in lock.records}
    paths = (each.choice.item.path for each in draft.printed if each.choice.digest in digests)
    unchanged = [path.stat() for path in (draft.book.lock_path, *paths) if path]
    latest = max(each.st_mtime for each in unchanged), max(each.st_ctime for each in unchanged)
    return _Dates(*(date + _COPYING for date in latest))


def _was_unreadable(choice: Choice) -> bool:
    """They mended no picture, and read HEIC only with an add-on."""
    if not (choice.item.is_picture and choice.item.path and (kind := kind_of(data := read_large(choice.item.path)))):
        return False
    try:
        with Image.open(io.BytesIO(data), formats=[kind]) as picture:
            picture.load()
            ImageOps.exif_transpose(picture.copy())
    except Exception:  # Pillow raises anything for damaged EXIF.
        return True
    return kind == "HEIF"


def _is_in(word: str, lists: Collection[Path], book: Book) -> bool:
    texts = (" ".join(decode(read_bytes(path), book.document.encoding, errors="replace").split()) for path in lists)
    return any(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text) for text in texts)
