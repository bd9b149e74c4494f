"""The choices of an item that the spec names itself: a file, a drawn grid, typed clues, a word or a mosaic."""

from __future__ import annotations

import hashlib
from dataclasses import replace
from pathlib import Path

from bookmaker.decoding import encoding_notices
from bookmaker.drawing.text import tidy
from bookmaker.errors import BookmakerError
from bookmaker.files import read_bytes, read_large
from bookmaker.formats.reading import read_puzzles
from bookmaker.manuscript import Mosaic, Tile
from bookmaker.notices import Notice
from bookmaker.pipeline.choose.choice import Choice
from bookmaker.pipeline.make import Rejected, rejection
from bookmaker.pipeline.maker import Maker
from bookmaker.puzzle import Puzzle
from bookmaker.spec.sources.items import FromLibrary, Item, PictureFile, PuzzleFile, Word, tile_side
from bookmaker.spec.sources.titles import tidy_title

_LONGEST_TITLE, _LONGEST_CREDIT = 200, 600


def choices_of(item: Item, number: int, maker: Maker, notices: list[Notice]) -> list[Choice]:
    """`number` is the item's own, as a class may have two pupils of one name. What is noticed goes to `notices`."""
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
            return _of_puzzle_file(base, origin, notices)
        base = replace(base, source=origin, digest=_digest(origin.path), alone={"image": item.source})
        return _tiles(base, origin, item.entry.mosaic, maker, notices) if item.entry.mosaic else [base]
    except BookmakerError as error:
        return [replace(base, source=rejection(error), alone={"file": item.source})]


def _digest(path: Path) -> str:
    return hashlib.sha256(read_large(path)).hexdigest()


def _named_after(source: str) -> str:
    return tidy(tidy_title(source.rpartition("/")[2].removesuffix(".gz").rpartition(".")[0]))[:_LONGEST_TITLE]


def _of_puzzle_file(base: Choice, file: PuzzleFile, notices: list[Notice]) -> list[Choice]:
    data = read_bytes(file.path)
    puzzles = read_puzzles(data, file.path.name)
    if file.index and file.index > len(puzzles):
        raise BookmakerError(f"it has no puzzle {file.index}. Give an 'index' from 1 to {len(puzzles)}.")
    has_accents = not all((each.title + each.author + each.copyright).isascii() for each in puzzles)
    if has_accents and not data.startswith((b"\x1f\x8b", b"<?xml")):  # XML says which encoding it is in
        notices += encoding_notices(data, base.name)
    if len(puzzles) == 1:
        return [_of_puzzle(replace(base, alone={"file": base.name}), puzzles[0])]
    return [
        _of_puzzle(
            replace(
                base, index=index, title=f"{base.title} {index}".strip(), alone={"file": base.name, "index": index}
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


def _tiles(
    base: Choice, file: PictureFile, tiles: tuple[int, int], maker: Maker, notices: list[Notice]
) -> list[Choice]:
    whole, side = maker.mosaic(base.item, file, tiles), tile_side(base.settings)
    mosaic = Mosaic(base.title, *tiles, side, whole.cells, whole.colors)
    notices += (replace(notice, source=base.name) for notice in whole.notices)
    # The mosaic's tiles are fair already, and must not change after its picture is fixed.
    settings = base.settings.model_copy(update={"repair": False})
    choices = []
    for row in range(mosaic.down):
        for column in range(mosaic.across):
            if mosaic.is_puzzle(row, column):
                starters = (
                    (y % side, x % side, v) for y, x, v in whole.starters if (y // side, x // side) == (row, column)
                )
                puzzle = Puzzle.from_grid(mosaic.tile(row, column), colors=whole.colors, starters=starters)
                tile, changed = (
                    Tile(mosaic, row, column),
                    sum((y // side, x // side) == (row, column) for y, x in whole.changed),
                )
                choices.append(
                    replace(
                        base,
                        source=puzzle,
                        settings=settings,
                        tile=tile,
                        changed=changed,
                        part=f"{row},{column}",
                        alone={},
                    )
                )
    if not choices:
        raise BookmakerError("every tile of this mosaic is empty or of one colour. Use a picture with more in it.")
    return choices
