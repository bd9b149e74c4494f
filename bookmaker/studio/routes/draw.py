"""Draw: verdicts and repairs, and puzzles that come from files and go to them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePath
from typing import Annotated

from flask import Blueprint, Response
from pydantic import BaseModel, Field

from bookmaker.colours import BLACK, mixed, too_pale_to_print
from bookmaker.errors import BookmakerError
from bookmaker.formats.reading import read_puzzles
from bookmaker.formats.registry import ANSWER, COLOUR, CREDITS, STARTERS, WRITABLE
from bookmaker.imaging.convert import convert
from bookmaker.imaging.options import PictureOptions, Style
from bookmaker.limits import MOST_CELLS_A_SIDE, MOST_COLOURS
from bookmaker.notices import Notice
from bookmaker.outputs.puzzle_file import puzzle_bytes
from bookmaker.playable.data import Json, palette_data, play_phrases
from bookmaker.puzzle import Puzzle, Run, as_grid
from bookmaker.render.registry import IMAGE_FORMATS
from bookmaker.solver.explain.grade import grade
from bookmaker.solver.repair.fair import Means, make_fair
from bookmaker.solver.verdict import judge
from bookmaker.spec.sources.titles import tidy_title
from bookmaker.studio.drawn import DrawnPuzzle, Palette, Starters
from bookmaker.studio.latest import LatestOnly
from bookmaker.studio.payloads import (
    attachment,
    file_stem,
    sent,
    settings,
    thumbnail_png,
    uploaded,
)
from bookmaker.studio.routes.book import session
from bookmaker.wording.notices import statement
from bookmaker.wording.phrases import phrases_for

routes = Blueprint("draw", __name__)

_SEARCH_SECONDS = 5
_OPENING_SECONDS = 20
_MOST_STARTERS = 60  # more would be a colouring page, and slow to choose
_DARKENING = 0.14  # the share of black that makes even white show on paper
_WHOLE = ANSWER | COLOUR | CREDITS | STARTERS
# What a button says for each setting that a notice may suggest, and that the sliders have.
_REMEDIES = {
    "size": "Use {} cells",
    "colors": "Use {} colours",
    "style": "Try the {} style",
    "brightness": "Set the brightness to {}",
    "contrast": "Set the contrast to {}",
    "invert": "Make it a negative",
    "starters": "Allow starter cells",
}
_slow_work = LatestOnly()

_Clues = Annotated[list[tuple[tuple[int, int], ...]], Field(max_length=MOST_CELLS_A_SIDE)]
_Slider = Annotated[float, Field(ge=-100, le=100)]


class BoardClues(BaseModel):
    """The page has worked these out for its board, and reading them is quicker than reading the cells."""

    rows: _Clues
    columns: _Clues
    colors: Palette
    starters: Starters = []

    def puzzle(self) -> Puzzle:
        rows, columns = (tuple([tuple(map(Run._make, clue)) for clue in side]) for side in (self.rows, self.columns))
        return Puzzle(rows, columns, colors=tuple(self.colors), starters=tuple(self.starters))


class Sliders(BaseModel):
    size: Annotated[int, Field(ge=2, le=MOST_CELLS_A_SIDE)] | None = None
    colors: int = Field(1, ge=1, le=MOST_COLOURS)
    brightness: _Slider = 0
    contrast: _Slider = 0
    style: Style = "auto"
    invert: bool = False
    starters: bool = False

    def options(self) -> PictureOptions:
        options = PictureOptions(**self.model_dump(exclude={"starters"}))
        return replace(options, starters=0) if self.starters else replace(options, last_resorts=("changes", "negative"))


class Colours(BaseModel):
    colors: Palette
    used: list[str] = Field(max_length=MOST_COLOURS)


class Opening(BaseModel):
    index: Annotated[int, Field(ge=0)] | None = None


class Export(BaseModel):
    drawing: DrawnPuzzle
    format: str
    answer: bool = False


def setup() -> Json:
    """What Draw, Solve and Play add to the page's `Setup`."""
    return {
        "phrases": play_phrases(phrases_for()),
        "wholeFormats": [name for name, each in WRITABLE.items() if _WHOLE in each.holds],
        "exports": {
            "Puzzle files": {
                name: f"{WRITABLE[name].suffixes[0]} · {WRITABLE[name].title}"
                for name in sorted(WRITABLE, key=lambda name: name != "non")
            },
            "The puzzle, to print": {name: f"{each.title} of the puzzle" for name, each in IMAGE_FORMATS.items()},
            "The answer": {f"{name} answer": f"{each.title} of the answer" for name, each in IMAGE_FORMATS.items()},
        },
    }


@routes.post("/judge")
def judge_by_lines() -> Json:
    _slow_work.interrupt()
    return {"open": judge(sent(BoardClues).puzzle(), logic="line").open_cells}


@routes.post("/search")
def search() -> Json:
    puzzle = sent(BoardClues).puzzle()
    with _slow_work.run() as stop:
        verdict = judge(puzzle, timeout=_SEARCH_SECONDS, stop=stop)
    return {"verdict": verdict.verdict, "level": grade(puzzle, verdict).level if verdict.logic == "line" else None}


@routes.post("/repair")
def suggest_remedies() -> Json:
    """Two ways to make a drawing fair: the cells to change, and the cells to print. Either may be null."""
    drawing = sent(DrawnPuzzle)
    cells = as_grid(drawing.cells)
    colour_count = len(drawing.as_drawn().colors)
    with _slow_work.run() as stop:
        mended = make_fair(
            cells, colour_count, Means.as_asked(sum(map(len, cells)), "line", starters=None, repair=True)
        )
        started = None if stop.is_set() else make_fair(cells, colour_count, Means(most_starters=_MOST_STARTERS))
    changes = [(row, column, mended.grid[row][column]) for row, column in mended.changed] if mended else None
    return {"changes": changes or None, "starters": (started and started.starters) or None}


@routes.post("/palette")
def describe_palette() -> Json:
    """The colours' names, the letters that the page would give those in use, and a darker one for each too pale."""
    asked = sent(Colours)
    used = [colour for colour in asked.colors if colour in asked.used]
    letters = dict(zip(used, palette_data(used, phrases_for())["letters"], strict=False))
    return palette_data(asked.colors, phrases_for()) | {
        "letters": [letters.get(colour, "") for colour in asked.colors] if letters else [],
        "darker": {colour: mixed(colour, BLACK, _DARKENING) for colour in used if too_pale_to_print(colour)},
    }


@routes.post("/trace")
def trace() -> Json:
    name, data = uploaded()
    options = settings(Sliders).options()
    try:
        made = convert(data, options, None, session().fetching.models())
    except BookmakerError as error:
        raise error.at(name) from None
    return {
        "cells": made.cells,
        "colors": made.colors,
        "starters": made.starters,
        "title": tidy_title(PurePath(name).stem),
        "warnings": list(map(_warning, made.notices)),
    }


@routes.post("/thumbnail")
def thumbnail() -> Response:
    return Response(thumbnail_png(uploaded().data), mimetype="image/png")


@routes.post("/open")
def open_file() -> Json:
    """A file's puzzle as a drawing, or only the titles when there are several and none is chosen yet."""
    name, data = uploaded()
    puzzles, index = read_puzzles(data, name), settings(Opening).index
    if index is None and len(puzzles) > 1:
        titles = [f"{at}. {each.title} ({each.width} × {each.height})" for at, each in enumerate(puzzles, 1)]
        return {"titles": titles, "drawing": None}
    puzzle = puzzles[min(index or 0, len(puzzles) - 1)]
    cells, remark = puzzle.answer, ""
    if cells is None:
        verdict = judge(puzzle, timeout=_OPENING_SECONDS)
        if (cells := verdict.solution) is None:
            why = "have no solution" if verdict.verdict == "none" else "are too hard to solve here"
            raise BookmakerError(f"the clues {why}, so there is no picture to draw on.", source=name)
        if verdict.verdict == "multiple":
            remark = "These clues have several solutions. This is one of them."
    drawing = DrawnPuzzle.of(puzzle, cells).model_dump() | {"title": puzzle.title or tidy_title(PurePath(name).stem)}
    return {"drawing": drawing, "remark": remark}


@routes.post("/export")
def export() -> Response:
    asked = sent(Export)
    puzzle = asked.drawing.finished()
    data = puzzle_bytes(puzzle, asked.format, answer=asked.answer)
    suffix = (IMAGE_FORMATS.get(asked.format) or WRITABLE[asked.format]).suffixes[0]
    return attachment(file_stem(puzzle.title, "puzzle") + "-answer" * asked.answer + suffix, data)


def _warning(notice: Notice) -> Json:
    """A `Warning` of tracing.js."""
    remedies = [each for each in notice.remedies if each.keys() <= _REMEDIES.keys()]
    return {"text": statement(notice), "remedies": [{"label": _label(each), "settings": each} for each in remedies]}


def _label(remedy: Mapping[str, object]) -> str:
    return " and ".join(_REMEDIES[name].format(value) for name, value in remedy.items()).capitalize()
