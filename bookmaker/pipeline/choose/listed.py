"""The choices of an item that the spec names itself: a file, a drawn grid, typed clues, or a word."""

from __future__ import annotations

import hashlib
from dataclasses import replace

from bookmaker.drawing.text import tidy
from bookmaker.errors import BookmakerError
from bookmaker.files import read_bytes
from bookmaker.formats.reading import read_puzzles
from bookmaker.library.credits import licence_of
from bookmaker.notices import Notice
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.make import Rejected, rejection
from bookmaker.pipeline.recipe import file_digest
from bookmaker.puzzle import Puzzle
from bookmaker.spec.sources.items import FromLibrary, Item, PuzzleFile
from bookmaker.spec.sources.titles import tidy_title
from bookmaker.spec.sources.words import Word

_LONGEST_TITLE, _LONGEST_CREDIT = 200, 600


def choices_of(item: Item, number: int, encoding: str) -> list[Choice]:
    """`number` is the item's own, as a class may have two pupils of one name."""
    origin, settings = item.origin, item.settings
    if isinstance(origin, FromLibrary):
        return []
    base = Choice(
        item=item,
        name=item.source,
        source=Rejected(Notice("empty-grid")),
        settings=settings,
        title=settings.title,
        credit=settings.credit,
        licence=settings.credit and licence_of(settings.credit),
        is_model_drawn=settings.model_drawn,
        member=item.member,
    )
    if isinstance(origin, Word):
        if "starters" not in settings.model_fields_set:
            settings = settings.model_copy(update={"starters": 0})
        settings, title = settings.model_copy(update={"repair": False}), settings.title or origin.text
        word = Word(origin.text)
        return [replace(base, source=word, settings=settings, title=title, part=str(number), alone={"text": word.text})]
    if isinstance(origin, Puzzle):
        return [_of_puzzle(base, origin)]
    base = replace(base, title=settings.title or _named_after(item.source))
    try:
        if isinstance(origin, PuzzleFile):
            return _of_puzzle_file(base, origin, encoding)
        return [replace(base, source=origin, digest=file_digest(origin.path), alone={"image": item.source})]
    except BookmakerError as error:
        if any(problem.code == "not-unicode" for problem in error.problems):
            raise  # The puzzle is sound, and the book is wrong without it.
        return [replace(base, source=rejection(error), alone={"file": item.source})]


def _named_after(source: str) -> str:
    return tidy(tidy_title(source.rpartition("/")[2].removesuffix(".gz").rpartition(".")[0]))[:_LONGEST_TITLE]


def _of_puzzle_file(base: Choice, file: PuzzleFile, encoding: str) -> list[Choice]:
    puzzles = read_puzzles(read_bytes(file.path), file.path.name, encoding=encoding)
    if file.index and file.index > len(puzzles):
        raise BookmakerError(f"it has no puzzle {file.index}. Give an 'index' from 1 to {len(puzzles)}.")
    if len(puzzles) == 1:
        return [_of_puzzle(replace(base, alone={"file": base.name}), puzzles[0])]
    return [
        _of_puzzle(
            replace(
                base,
                index=index,
                member=base.member if file.index else f"{base.member} {index}",
                title=f"{base.title} {index}".strip(),
                alone={"file": base.name, "index": index},
            ),
            puzzle,
        )
        for index, puzzle in enumerate(puzzles, 1)
        if file.index in (None, index)
    ]


def _of_puzzle(base: Choice, puzzle: Puzzle) -> Choice:
    author = "" if puzzle.author in puzzle.copyright else puzzle.author
    return replace(
        base,
        source=puzzle,
        digest=hashlib.sha256(repr((puzzle.rows, puzzle.columns)).encode()).hexdigest(),
        title=base.settings.title or tidy(puzzle.title)[:_LONGEST_TITLE] or base.title,
        credit=base.credit or tidy(", ".join(filter(None, (author, puzzle.copyright))))[:_LONGEST_CREDIT],
    )
