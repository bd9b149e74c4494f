"""What a book is about, and whom it is for, as far as the book itself shows."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from bookmaker.errors import BookmakerError
from bookmaker.library import catalogue
from bookmaker.manuscript import levels_of
from bookmaker.pages.cover.claims import is_large_print
from bookmaker.pipeline.draft import Draft
from bookmaker.wording.phrases import Phrases

_MOST_SUBJECTS = 3
_MOST_OF_THE_BOOK, _PART_OF_THE_BOOK = 0.7, 0.15  # shares of its puzzles
_MOST_TITLE_WORDS = 4


def subjects_of(draft: Draft) -> list[str]:
    """In the book's language, the main one first. A user's pictures are known only by the book's title."""
    say, puzzles = draft.book.phrases, draft.manuscript.puzzles
    most = _MOST_OF_THE_BOOK * len(puzzles)
    if sum(proved.is_word for proved in puzzles) >= most:
        return [say("listing.subject-words")]
    if sum(proved.tile is not None for proved in puzzles) >= most:
        return [say("listing.subject-mosaic")]
    asked = Counter(name for each in draft.printed for name in _names_of(each.choice.item.entry.theme, say))
    main = [name for name, count in asked.most_common(_MOST_SUBJECTS) if count >= _PART_OF_THE_BOOK * len(puzzles)]
    return main or _shared_theme(draft) or _from_title(draft.book.title, say)


def audience_of(draft: Draft) -> str:
    """The end of the keys of its phrases."""
    design, levels = draft.design, set(levels_of(draft.manuscript.puzzles))
    fitting = {
        "children": design.has("example"),
        "pupils": design.is_handout,
        "seniors": is_large_print(design),
        "beginners": levels == {"easy"},
        "experts": levels <= {"hard", "expert"},
    }
    return next((audience for audience, fits in fitting.items() if fits), "adults")


def _names_of(theme: str | tuple[str, ...], say: Phrases) -> Iterator[str]:
    for word in filter(None, [theme] if isinstance(theme, str) else theme):
        with suppress(BookmakerError):
            yield _name(catalogue.find_theme(word), say)
            continue
        if word.casefold() != "all":
            yield _translated(word, say.language)


def _translated(word: str, language: str) -> str:
    """A word that is no theme's name, such as `owls`."""
    found = catalogue.search(word)
    if language == "en" or not found:
        return word[:1].upper() + word[1:]
    return found[0].title(language)


def _name(theme: catalogue.Theme, say: Phrases) -> str:
    return say.texts.get(f"listing.subject-{theme.id}") or theme.title(say.language)


def _shared_theme(draft: Draft) -> list[str]:
    """The narrowest that holds most of the drawings that were listed one by one."""
    drawings = [catalogue.find(name) for each in draft.printed if (name := each.choice.item.entry.library)]
    counts = Counter(theme for drawing in drawings for theme in drawing.themes)
    shared = [theme for theme, count in counts.items() if count >= _MOST_OF_THE_BOOK * len(draft.printed)]
    shared.sort(key=lambda theme: len(catalogue.in_theme(theme)))
    return [_name(catalogue.themes()[theme], draft.book.phrases) for theme in shared[:1]]


def _from_title(title: str, say: Phrases) -> list[str]:
    generic = {*re.findall(r"\w+", f"{say('listing.generic')} {say('book.title')} my nonograms".casefold())}
    words = [word for word in re.findall(r"[^\W\d][\w'’-]*", title) if word.casefold() not in generic]
    return [" ".join(words)] if 0 < len(words) <= _MOST_TITLE_WORDS else []
