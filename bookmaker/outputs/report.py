"""What a build did, for programs: as a value, and as the JSON of `--report`."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bookmaker.notices import Notice
from bookmaker.puzzle import Cell, Grid, Logic, Puzzle
from bookmaker.solver.results import Difficulty
from bookmaker.wording.notices import in_full, with_fix

if TYPE_CHECKING:
    from bookmaker.drawing.shapes import Box
    from bookmaker.pipeline.build import Edition
    from bookmaker.pipeline.draft import Draft, Printed

REPORT_VERSION = 1
Rectangle = tuple[float, float, float, float]  # left, bottom, right and top, in points from the page's lower left


class SpreadPart(NamedTuple):
    """One page of a puzzle that runs across two."""

    page: int
    box: Rectangle
    grid: Rectangle
    columns: int


@dataclass(frozen=True, kw_only=True)
class PrintedPuzzle:
    """One puzzle of a built book. Pages count from 1. `index` is its place in a file that holds several, from 1."""

    number: int
    title: str
    source: str
    index: int | None
    puzzle: Puzzle
    solution: Grid
    logic: Logic
    difficulty: Difficulty
    changed_cells: int
    page: int
    box: Rectangle
    grid: Rectangle
    answer_page: int | None
    answer_grid: Rectangle | None
    tile: Cell | None = None
    scene: tuple[str, ...] | None = None  # of a scene: the other drawings in it, which may be none
    parts: tuple[SpreadPart, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Rejection:
    source: str
    index: int | None
    reason: str


@dataclass(frozen=True, kw_only=True)
class Report:
    """`files` has `book`, and `answers`, `cover`, `proof`, `play`, `export` and `listing` if they were asked for."""

    pages: int
    files: Mapping[str, Path]
    puzzles: tuple[PrintedPuzzle, ...]
    rejected: tuple[Rejection, ...]
    warnings: tuple[str, ...]
    notes: tuple[str, ...]
    left_out: tuple[Rejection, ...] = ()


def report_of(edition: Edition, files: Mapping[str, Path], notices: Sequence[Notice]) -> Report:
    draft, has_book = edition.draft, bool(edition.files)
    rejected = [(choice, result.reason) for choice, result in draft.rejected]
    not_printed, left_out = (
        tuple(Rejection(source=choice.name, index=choice.index, reason=with_fix(why)) for choice, why in pairs)
        for pairs in (rejected, draft.selection.left_out)
    )
    return Report(
        pages=len(draft.interior.pages) if has_book else 0,
        files=files,
        puzzles=tuple(_printed(each, draft) for each in draft.printed) if has_book else (),
        rejected=not_printed,
        warnings=tuple(map(in_full, notices)),
        notes=tuple(map(in_full, edition.notes)),
        left_out=left_out,
    )


def _printed(printed: Printed, draft: Draft) -> PrintedPuzzle:
    def rectangle(box: Box) -> Rectangle:
        height = draft.book.page.height
        return round(box.left, 2), round(height - box.bottom, 2), round(box.right, 2), round(height - box.top, 2)

    choice, accepted, proved = printed
    location = draft.locations[proved.number]
    parts = tuple(
        SpreadPart(each.page, rectangle(each.box), rectangle(each.grid), each.columns) for each in location.parts
    )
    return PrintedPuzzle(
        number=proved.number,
        title=proved.puzzle.title,
        source=choice.name,
        index=choice.index,
        puzzle=proved.puzzle,
        solution=accepted.solution,
        logic=accepted.logic,
        difficulty=accepted.difficulty,
        changed_cells=len(accepted.changed) + choice.changed,
        page=parts[0].page,
        box=parts[0].box,
        grid=parts[0].grid,
        answer_page=location.answer.page if location.answer else None,
        answer_grid=rectangle(location.answer.box) if location.answer else None,
        tile=(choice.tile.row, choice.tile.column) if choice.tile else None,
        scene=() if choice.scene else None,
        parts=parts if len(parts) > 1 else (),
    )


def report_json(report: Report, folder: Path) -> str:
    """`folder` is where the report will lie."""
    whole = {
        "version": REPORT_VERSION,
        "pages": report.pages,
        "files": {role: _relative(path, folder) for role, path in report.files.items()},
        "puzzles": [_puzzle(each) for each in report.puzzles],
        "rejected": [_rejection(each) for each in report.rejected],
        **_if_any(left_out=[_rejection(each) for each in report.left_out]),
        "warnings": report.warnings,
        "notes": report.notes,
    }
    return json.dumps(whole) + "\n"


def _puzzle(each: PrintedPuzzle) -> dict[str, object]:
    return {
        "number": each.number,
        "title": each.title,
        "source": each.source,
        **_if_any(index=each.index),
        **({} if each.scene is None else {"scene": each.scene}),
        "width": each.puzzle.width,
        "height": each.puzzle.height,
        "colors": each.puzzle.colors,
        "solution": each.solution,
        "logic": each.logic,
        "difficulty": {
            "level": each.difficulty.level,
            "score": each.difficulty.score,
            "length": each.difficulty.length,
        },
        "changed_cells": each.changed_cells,
        **_if_any(starters=each.puzzle.starters, tile=each.tile),
        "puzzle": {"page": each.page, "box": each.box, "grid": each.grid}
        | _if_any(parts=[part._asdict() for part in each.parts]),
        "answer": each.answer_page and {"page": each.answer_page, "grid": each.answer_grid},
    }


def _rejection(each: Rejection) -> dict[str, object]:
    return {"source": each.source, **_if_any(index=each.index), "reason": each.reason}


def _if_any(**values: object) -> dict[str, object]:
    return {name: value for name, value in values.items() if value}


def _relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on another drive
        return path.absolute().as_posix()
