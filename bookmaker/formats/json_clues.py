"""JSON: ours, which has the `colors`, `rows` and `columns` of `solve --json`, and other programs' plain lists."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bookmaker.colours import parse_colour
from bookmaker.errors import BookmakerError
from bookmaker.formats.assembly import (
    HIDDEN_REFUSED,
    Picture,
    WrittenClue,
    credited,
    credits_of,
    each,
    from_clues,
    from_picture,
    with_starters,
)
from bookmaker.formats.lines import Line, at_line, check_puzzle_count, check_run_count
from bookmaker.formats.palette import Palette
from bookmaker.formats.typed import read_clue
from bookmaker.puzzle import BLACK_AND_WHITE, Puzzle, check_size

SYNONYMS = {"cols": "columns", "colours": "colors", "name": "title", "grid": "solution", "goal": "solution"}
CLUES = re.compile(r'"(?:rows|ver)"\s*+:\s*+\[\s*+(?:\[[\s\[\]]*+|")[0-9]', re.I)
GRID = re.compile(r'\s*+(?:\{\s*+"(?:grid|solution|goal)"\s*+:\s*+)?\[\s*+\[\s*+[01]\s*+[,\]]', re.I)
SPACE = re.compile(r"\s*+")


def recognises(text: str) -> bool:
    # A key of a book's report or lock file, which hold puzzles but are not puzzle files.
    ours = re.match(r'\s*+\{\s*+"version"', text) and '"puzzles"' in text
    return text.lstrip().startswith(("{", "[")) and not ours and bool(CLUES.search(text) or GRID.match(text))


def read(text: str) -> list[Puzzle]:
    found: list[tuple[int, Any]] = []
    for line, value in _values(text):
        is_set = isinstance(value, list) and value and isinstance(value[0], dict)
        found += [(line, one) for one in (value if is_set else [value])]
        check_puzzle_count(len(found))
    return each(lambda one: _puzzle(*one), found)


def _values(text: str) -> Iterator[tuple[int, Any]]:
    """Each value with its first line. `solve --json` writes one a line."""
    decoder, start, end, line = json.JSONDecoder(), 0, 0, 1
    while (space := SPACE.match(text, end)) and space.end() < len(text):
        line, start = line + text.count("\n", start, space.end()), space.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise BookmakerError(f"the JSON is damaged ({error.msg}). Mend it.", line=error.lineno) from None
        except (RecursionError, ValueError):
            raise BookmakerError("the JSON is nested too deeply, or has too long a number.", line=line) from None
        yield line, value


def _puzzle(line: int, value: Any) -> Puzzle:
    given = value if isinstance(value, dict) else {"solution": value}
    fields = {SYNONYMS.get(key.lower(), key.lower()): item for key, item in given.items()}
    credits = {key: fields[key] for key in ("title", "author", "copyright") if isinstance(fields.get(key), str)}
    with at_line(line):
        colours = _colours(fields.get("colors") or [*BLACK_AND_WHITE])
        puzzle = with_starters(_from_fields(fields, colours), _starters(fields.get("starters") or [], colours))
        return credited(puzzle, **credits)


def _from_fields(fields: Mapping[str, Any], colours: Sequence[str]) -> Puzzle:
    picture = _picture(fields.get("solution"), colours)
    rows, columns = fields.get("rows"), fields.get("columns")
    if isinstance(rows, list) and isinstance(columns, list):
        check_size(len(columns), len(rows))
        sides = (("row", rows), ("column", columns))
        named = [(f"{side} {number}", clue) for side, clues in sides for number, clue in enumerate(clues, 1)]
        clues = each(lambda one: _clue(*one, colours), named)
        return from_clues(clues[: len(rows)], clues[len(rows) :], order=colours, picture=picture)
    if picture:
        return from_picture(picture, order=colours)
    if "ver" in fields:
        raise BookmakerError("either of 'ver' and 'hor' could be the rows. Rename them 'rows' and 'columns'.")
    raise BookmakerError("this JSON has no 'rows' and 'columns'. Give each a list of clues, such as [[2, 1], [3]].")


def _colours(names: Any) -> list[str]:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise BookmakerError('\'colors\' must be a list, such as ["#cc0000", "#000000"].')
    colours = [parse_colour(name[:99]) for name in names[:99]]
    if len({*colours}) < len(colours):
        raise BookmakerError("'colors' has one colour twice. Make them differ.")
    return colours


def _clue(name: str, clue: Any, colours: Sequence[str]) -> WrittenClue:
    if isinstance(clue, str):
        return WrittenClue(None, read_clue(Line(0, clue), Palette()).runs)
    written = clue if isinstance(clue, list) else [clue]
    if None in written:
        raise BookmakerError(f"the clue of {name} is null. {HIDDEN_REFUSED} For an empty line, write [].")
    check_run_count(len(written))
    runs = []
    for run in written:
        length, colour = map(_whole, run if isinstance(run, list) and len(run) == 2 else (run, 1))
        if length < 0 or not 1 <= colour <= len(colours):
            raise BookmakerError(
                f"the clue of {name} is not a list of runs. A run is a length, or [length, colour] "
                f"with a colour from 1 to {len(colours)}."
            )
        if length:
            runs.append((length, colours[colour - 1]))
    return WrittenClue(None, runs)


def _starters(cells: Any, colours: Sequence[str]) -> Iterator[tuple[int, int, str | None]]:
    for cell in cells if isinstance(cells, list) else [cells]:
        row, column, value = map(_whole, cell) if isinstance(cell, list) and len(cell) == 3 else (-1, -1, -1)
        if min(row, column, value) < 0 or value > len(colours):
            raise BookmakerError(
                "'starters' must be a list of [row, column, value]. Rows and columns count from 0, "
                f"and a value is 0 for an empty cell or a colour from 1 to {len(colours)}."
            )
        yield row, column, colours[value - 1] if value else None


def _whole(value: Any) -> int:
    """A small whole number however it is written, else -1."""
    match = isinstance(value, int | float | str) and re.fullmatch(r"([0-9]{1,6})(\.0)?", str(value))
    return int(match[1]) if match else -1


def _picture(rows: Any, colours: Sequence[str]) -> Picture | None:
    if not isinstance(rows, list) or not rows or not all(isinstance(row, list) for row in rows):
        return None
    check_size(max(map(len, rows)), len(rows))
    cells = [[int(cell) if isinstance(cell, bool) else _whole(cell) for cell in row] for row in rows]
    if not all(0 <= cell <= len(colours) for row in cells for cell in row):
        raise BookmakerError(f"each cell must be 0 for the background, or a colour from 1 to {len(colours)}.")
    return Picture(None, [[colours[cell - 1] if cell else None for cell in row] for row in cells])


def write(puzzle: Puzzle) -> str:
    head = {**credits_of(puzzle), "width": puzzle.width, "height": puzzle.height, "colors": puzzle.colors}
    tables = {"rows": puzzle.rows, "columns": puzzle.columns, "solution": puzzle.answer, "starters": puzzle.starters}
    fields = [f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in head.items()]
    for key, table in tables.items():
        if table:
            lines = ",\n".join(f"    {json.dumps(line)}" for line in table)
            fields.append(f'  "{key}": [\n{lines}\n  ]')
    return "{\n" + ",\n".join(fields) + "\n}\n"
