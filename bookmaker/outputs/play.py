"""A book as one playable file."""

from __future__ import annotations

from bookmaker.outputs.credits import owed
from bookmaker.pipeline.draft import Draft
from bookmaker.playable.data import Json, Judged, playable_data
from bookmaker.playable.page import playable_page


def playable_file(draft: Draft) -> bytes:
    return playable_page(draft.book.title, _judged(draft), draft.book.phrases, owed(draft, tells=False)).encode()


def playable_book(draft: Draft) -> Json:
    return playable_data(draft.book.title, _judged(draft), draft.book.phrases, owed(draft, tells=False))


def _judged(draft: Draft) -> list[Judged]:
    return [(each.puzzle, each.verdict, each.difficulty) for each in draft.manuscript.puzzles]
