"""The credits and licences that go wherever a book's pictures go."""

from __future__ import annotations

from bookmaker.pages.credits import credit_texts
from bookmaker.pipeline.draft import Draft


def owed(draft: Draft, *, tells: bool = True) -> list[str]:
    """A paragraph for each credit and each licence. Unless it `tells`, none names a picture."""
    return [*credit_texts(draft.manuscript, draft.book.phrases, tells=tells), *draft.manuscript.licences]


def credits_file(draft: Draft, *, with_words: bool) -> bytes:
    """Each puzzle's number, title and level, and then what is owed. A word may be a child's name."""
    say, puzzles = draft.book.phrases, []
    for proved in draft.manuscript.puzzles:
        title = proved.puzzle.title if with_words or not proved.is_word else ""
        level = say(f"level.{proved.difficulty.level}")
        puzzles.append(" · ".join(filter(None, (say("puzzle.name", number=proved.number), title, level))))
    credits = [say("book.credits").upper(), *texts] if (texts := owed(draft)) else []
    return "\n\n".join([draft.book.title, "\n".join(puzzles), *credits]).encode() + b"\n"
