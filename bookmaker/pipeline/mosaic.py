"""Cut each mosaic into its tiles. It is printed whole, or else refused."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from bookmaker.errors import BookmakerError
from bookmaker.files import read_large
from bookmaker.imaging.options import Conversion
from bookmaker.manuscript import Mosaic, Tile
from bookmaker.notices import Notice
from bookmaker.pipeline.choice import Choice, Selection
from bookmaker.pipeline.lock.lock import Record
from bookmaker.pipeline.make import Accepted, Rejected, rejection
from bookmaker.pipeline.maker import Maker, lacks_model
from bookmaker.pipeline.recipe import picture_recipe
from bookmaker.puzzle import Logic, Puzzle
from bookmaker.spec.sources.items import PictureFile, tile_side


def cut_mosaics(selection: Selection, maker: Maker) -> tuple[Selection, list[Record]]:
    """The selection with each mosaic's tiles in its place, and the grids for the lock to hold."""
    choices: list[Choice] = []
    notices, records = list(selection.notices), []
    for choice in selection.choices:
        if not ((tiles := choice.item.entry.mosaic) and isinstance(file := choice.source, PictureFile)):
            choices.append(choice)
            continue
        try:
            record, cut = _cut(choice, file, tiles, maker)
        except BookmakerError as error:
            choices.append(replace(choice, source=rejection(error)))
            continue
        if reason := _why_refused(cut, maker):
            choices.append(replace(choice, source=Rejected(reason)))
            continue
        choices += cut
        notices += (replace(notice, source=choice.name) for notice in record.conversion.notices)
        records += [] if lacks_model(record.conversion) else [record]
    return replace(selection, choices=tuple(choices), notices=tuple(notices)), records


def _cut(choice: Choice, file: PictureFile, tiles: tuple[int, int], maker: Maker) -> tuple[Record, list[Choice]]:
    side = tile_side(choice.settings)
    options = replace(maker.book.picture_options(choice.settings), size=side)
    recipe = picture_recipe(choice.digest, options, tiles=tiles)

    def converted() -> Conversion:
        from bookmaker.imaging.mosaic import mosaic

        return mosaic(read_large(file.path), options, *tiles, side, maker.workshop.models)

    whole = next(iter(maker.lock.grids(recipe)), None) or maker.workshop.recall(recipe, converted)
    if not (cut := list(_tiles(choice, whole, Mosaic(choice.title, *tiles, side, whole.cells, whole.colors)))):
        raise BookmakerError("every tile of this mosaic is empty or of one colour. Use a picture with more in it.")
    return Record.of(choice.name, recipe, whole), cut


def _tiles(choice: Choice, whole: Conversion, mosaic: Mosaic) -> Iterator[Choice]:
    # They are fair already, and must not change after the picture is fixed.
    settings, side = choice.settings.model_copy(update={"repair": False}), mosaic.side
    for place in product(range(mosaic.down), range(mosaic.across)):
        if mosaic.is_puzzle(*place):
            starters = (
                (y % side, x % side, value) for y, x, value in whole.starters if (y // side, x // side) == place
            )
            yield replace(
                choice,
                source=Puzzle.from_grid(mosaic.tile(*place), colors=whole.colors, starters=starters),
                settings=settings,
                tile=Tile(mosaic, *place),
                changed=sum((y // side, x // side) == place for y, x in whole.changed),
                part="{},{}".format(*place),
            )


def _why_refused(tiles: Sequence[Choice], maker: Maker) -> Notice | None:
    results = maker.tried(tiles)
    puzzles: list[tuple[Puzzle, Logic]] = [
        (each.puzzle, each.logic) if isinstance(each, Accepted) else (each.attempts[0], "line") for each in results
    ]
    reasons = (each.reason for each in results if isinstance(each, Rejected))
    return maker.capacity.why_no_mosaic(puzzles) or next(reasons, None)
