"""A book as one playable file."""

from __future__ import annotations

from bookmaker.pipeline.draft import Draft
from bookmaker.playable.data import Judged
from bookmaker.playable.page import playable_page


def playable_file(draft: Draft) -> bytes:
    return playable_page(draft.book.title, judged_puzzles(draft), draft.book.phrases).encode()


def judged_puzzles(draft: Draft) -> list[Judged]:
    return [(each.puzzle, each.verdict, each.difficulty) for each in draft.manuscript.puzzles]
