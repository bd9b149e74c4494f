"""A lock as text: JSON, laid out so that each grid looks like its picture."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any

from bookmaker.imaging.options import Conversion
from bookmaker.notices import Notice, plain_notice
from bookmaker.pipeline.lock.lock import (
    CoverPictures,
    FilePick,
    GridPick,
    KeptOut,
    Lock,
    Mark,
    Pick,
    Printing,
    Record,
    Spine,
    Staging,
)
from bookmaker.pipeline.recipe import Recipe, canonical
from bookmaker.puzzle import LEVELS, Grid, Puzzle
from bookmaker.solver.results import Difficulty
from bookmaker.spec.cover import Places
from bookmaker.wording.notices import messages, with_fix

LOCK_VERSION = 3
_COVER_PLACES = ("main", "beside", "back")
_SYMBOLS = ".#23456789abcdefghijklmnopqrstuvw"  # the background, then each colour


def from_json(whole: Mapping[str, Any]) -> Lock:
    cover = whole.get("cover", {})
    main, beside, back = (_marks(cover.get(place, ())) for place in _COVER_PLACES)
    inches, pages, paper = whole.get("spine", (0, 0, ""))
    return Lock(
        encoding=str(whole.get("encoding", "")),
        records=tuple(map(_record, whole["grids"])),
        picks={
            (canonical(each["asked"]), str(each["page"])): tuple(map(_pick, each["chosen"]))
            for each in whole.get("choices", ())
        },
        levels={
            str(grid): Difficulty(LEVELS[LEVELS.index(level)], float(score), int(length))
            for grid, level, score, length in whole.get("levels", ())
        },
        printings={
            str(each["page"]): Printing(_marks(each["puzzles"]), dict(each.get("basis", {})))
            for each in whole.get("printed", ())
        },
        cover=CoverPictures(main, beside, back, tuple(map(int, cover.get("asked", ()))), _places(cover)),
        spine=Spine(float(inches), int(pages), str(paper)) if inches else None,
        kept_out=tuple(
            KeptOut(str(name), str(picture), bool(named)) for name, picture, named in whole.get("kept_out", ())
        ),
    )


def as_text(lock: Lock) -> str:
    printed = (
        _object({"page": page, "basis": each.basis}, _list("puzzles", map(_json, each.puzzles)))
        for page, each in lock.printings.items()
    )
    choices = (
        _object({"asked": json.loads(asked), "page": page}, _list("chosen", map(_pick_text, picks)))
        for (asked, page), picks in lock.picks.items()
    )
    shown = (_list(place, map(_json, getattr(lock.cover, place))) for place in _COVER_PLACES)
    whole = _object(
        {"version": LOCK_VERSION, "encoding": lock.encoding, "spine": lock.spine, "kept_out": lock.kept_out},
        _list("printed", printed),
        '"cover": ' + _object({"asked": lock.cover.asked, "places": lock.cover.places}, *shown),
        _list("levels", (_json((grid, each.level, each.score, each.length)) for grid, each in lock.levels.items())),
        _list("choices", choices),
        _list("grids", map(_record_text, lock.records)),
    )
    return f"{whole}\n"


def _places(cover: Mapping[str, Any]) -> Places | None:
    design, front, back = cover.get("places", ("", 0, 0))
    return Places(str(design), int(front), int(back)) if design else None


def _marks(entries: Iterable[Iterable[object]]) -> tuple[Mark, ...]:
    return tuple(Mark(*map(str, each)) for each in entries)


def _puzzle(entry: Mapping[str, Any]) -> Puzzle:
    cells = ([_SYMBOLS.index(symbol) for symbol in row] for row in entry["grid"])
    return Puzzle.from_grid(cells, colors=entry["colors"], starters=entry.get("starters", ()))


def _pick(entry: Mapping[str, Any]) -> Pick:
    source, rank = str(entry["source"]), int(entry["rank"])
    if "grid" in entry:
        number, setting = entry.get("scene", (0, ""))
        scene = Staging(int(number), str(setting)) if number else None
        return GridPick(source, _puzzle(entry), rank, scene, bool(entry.get("second")))
    return FilePick(source, str(entry.get("sha256", "")), canonical(entry["settings"]), rank)


def _record(entry: Mapping[str, Any]) -> Record:
    puzzle = _puzzle(entry)
    conversion = Conversion(
        cells=puzzle.answer or (),
        colors=puzzle.colors,
        changed=tuple((int(row), int(column)) for row, column in entry.get("changed", ())),
        likeness=float(entry.get("likeness", 1)),
        starters=puzzle.starters,
        notices=tuple(map(_notice, entry.get("warnings", ()))),
        appeal=float(entry["appeal"]) if "appeal" in entry else None,
        model=str(entry.get("model", "")),
    )
    recipe = Recipe(
        str(entry["sha256"]),
        canonical(entry.get("settings", {})),
        *(str(entry.get(key, "")) for key in ("page", "photo")),
    )
    return Record(str(entry["picture"]), recipe, conversion)


def _notice(entry: Mapping[str, Any]) -> Notice:
    """Its words are kept too, for a release that no longer knows its code."""
    if entry["code"] not in messages():
        return plain_notice(str(entry["text"]))
    return Notice(entry["code"], dict(entry["values"]), tuple(map(dict, entry["remedies"])))


def _pick_text(pick: Pick) -> str:
    facts = {"source": pick.source, "rank": pick.rank}
    if isinstance(pick, FilePick):
        return _json(facts | {"sha256": pick.sha256, "settings": json.loads(pick.settings)})
    facts |= {"scene": pick.scene, "second": pick.is_second or None}
    return _object(facts | {"colors": pick.grid.colors}, _grid(pick.grid.answer or ()))


def _record_text(record: Record) -> str:
    made, recipe = record.conversion, record.recipe
    warnings = [
        {"code": each.code, "values": each.values, "remedies": each.remedies, "text": with_fix(each)}
        for each in made.notices
    ]
    facts = {"picture": record.picture, "sha256": recipe.content, "settings": json.loads(recipe.settings)}
    facts |= {"page": recipe.page, "photo": recipe.photo, "model": made.model, "colors": made.colors}
    facts |= {"likeness": made.likeness, "appeal": made.appeal}
    facts |= {"changed": made.changed, "starters": made.starters, "warnings": tuple(warnings)}
    return _object(facts, _grid(made.cells))


def _grid(cells: Grid) -> str:
    return _list("grid", (_json("".join(_SYMBOLS[value] for value in row)) for row in cells))


def _object(facts: Mapping[str, object], *more: str) -> str:
    """A line for each fact that is not empty, and then the members that are text already."""
    lines = [*(f'"{key}": {_json(value)}' for key, value in facts.items() if value not in ("", (), {}, None)), *more]
    return "{\n" + _indented(lines) + "\n}"


def _list(name: str, items: Iterable[str]) -> str:
    return f'"{name}": [\n{_indented(lines)}\n]' if (lines := list(items)) else f'"{name}": []'


def _indented(lines: Iterable[str]) -> str:
    return "  " + ",\n".join(lines).replace("\n", "\n  ")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
