"""Steve Simpson's `.non`, with both colour dialects and bundles. Typed clues are a `.non` that gives no sizes."""

from __future__ import annotations

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from bookmaker.colours import BLACK, parse_colour
from bookmaker.errors import BookmakerError, quoted
from bookmaker.formats.assembly import (
    MOST_CREDIT_CHARACTERS,
    Picture,
    WrittenClue,
    credited,
    credits_of,
    each,
    from_picture,
    with_starters,
)
from bookmaker.formats.lines import (
    Line,
    at_line,
    check_puzzle_count,
    counted,
    filled,
    numbered,
    side,
    single_spaced,
    trimmed,
)
from bookmaker.formats.palette import Palette, letters_for
from bookmaker.formats.typed import TYPED, clue_text, from_lines, read_clue, words
from bookmaker.formats.typos import SUSPECT
from bookmaker.puzzle import BLACK_AND_WHITE, ClueError, Puzzle

SYNONYMS = {"cols": "columns", "colour": "color", "author": "by", "licence": "license"}
KEYS = {
    "width",
    "height",
    "rows",
    "columns",
    "color",
    "goal",
    "saved",
    "starters",
    "title",
    "by",
    "copyright",
    "license",
}
UNUSED_KEYS = {"catalogue", "maxrule", "collection", "id"}
KEY_AND_VALUE = re.compile(r"([A-Za-z]+)(?:\s*[:=]\s*|\s+|$)(.*)")
SPACE = r"[^\S\n]*+"
HEADING = re.compile(rf"^{SPACE}(rows|columns|cols)([^a-z\n]*+\n\s*+[\[0-9]|[\s:=]++[0-9].*/)", re.I | re.M)
STATEMENT = re.compile(rf"^{SPACE}(width|height|rows|columns|goal|saved)\b{SPACE}(?:[0-9\"]|$)", re.I | re.M)
DIVIDER = re.compile(rf"^{SPACE}===={SPACE}$", re.M)
NONNY = TYPED._replace(separators=re.compile(r"[\s,:]+"))
QUOTES = '"“”„'


@dataclass
class NonEntry:
    """A key's line, and the lines under it up to the next key."""

    key: str
    line: int
    value: str
    body: list[Line] = field(default_factory=list)


def recognises(text: str) -> bool:
    keys = {key.lower() for key in STATEMENT.findall(text)}
    return bool(HEADING.search(text)) or keys >= {"rows", "columns"} or keys > {"width", "height"}


def read(text: str) -> list[Puzzle]:
    parts, first = [], 1
    for part in DIVIDER.split(text):
        if part.strip():
            parts.append((part, first))
            check_puzzle_count(len(parts))
        first += part.count("\n")
    return each(lambda part: _read_one(*part), parts)


def _read_one(text: str, first: int) -> Puzzle:
    with at_line(first):
        entries = _entries(single_spaced(numbered(text, first)))
        values = {entry.key: _unquoted(entry.value) for entry in entries}
        palette = _palette(entries)
        return credited(
            _with_starters(_puzzle(entries, palette), entries, palette),
            title=values.get("title", ""),
            author=values.get("by", ""),
            copyright=values.get("copyright", ""),
            licence=values.get("license", ""),
        )


def _entries(lines: Sequence[Line]) -> list[NonEntry]:
    entries: list[NonEntry] = []
    for line in lines:
        match = KEY_AND_VALUE.fullmatch(line.text)
        key = SYNONYMS.get(match[1].lower(), match[1].lower()) if match else ""
        if match and (key in KEYS or key in UNUSED_KEYS):
            entries.append(NonEntry(key, line.number, match[2]))
        elif entries and not line.text.startswith("#"):
            entries[-1].body.append(line)
    return entries


def _unquoted(value: str) -> str:
    if len(value) > 1 and value[0] in QUOTES and value[-1] in QUOTES:
        value = value[1:-1]
    return html.unescape(value[: 2 * MOST_CREDIT_CHARACTERS])


def _puzzle(entries: Sequence[NonEntry], palette: Palette) -> Puzzle:
    height, width = _size(entries, "height", "rows"), _size(entries, "width", "columns")
    rows, columns = _section(entries, "rows"), _section(entries, "columns")
    goal = next((entry for entry in entries if entry.key == "goal"), None)
    if rows is None or columns is None:
        if goal and width and (picture := _picture(goal, width, height, palette)):
            return from_picture(picture, order=palette.declared.values())
        missing = " or ".join(f"'{key}'" for key, found in (("rows", rows), ("columns", columns)) if found is None)
        saved = " A saved game may be unfinished, so it cannot give them." if _has(entries, "saved") else ""
        raise BookmakerError(f"there is no {missing} line with clues under it.{saved} Add the clues.")
    try:
        row_lines = _clue_lines(rows, height, columns, palette)
        column_lines = _clue_lines(columns, width, rows, palette)
    except BookmakerError as error:
        raise _with_its_clues(error, rows, columns, palette) from None
    picture = _picture(goal, len(column_lines), len(row_lines), palette) if goal else None
    return from_lines(row_lines, column_lines, palette, read=_read_either_dialect, picture=picture)


def _with_its_clues(error: BookmakerError, rows: NonEntry, columns: NonEntry, palette: Palette) -> BookmakerError:
    """Where there are more or fewer clues than the size calls for, they can tell which line is the cause."""
    if error.problems[0].code != "clue-count":
        return error
    try:
        from_lines(filled(rows.body), filled(columns.body), palette, read=_read_either_dialect)
    except ClueError as mismatch:
        return ClueError(error.problems).holding(mismatch.clues)
    except BookmakerError:
        pass
    return error


def _has(entries: Sequence[NonEntry], key: str) -> bool:
    return any(entry.key == key for entry in entries)


def _palette(entries: Sequence[NonEntry]) -> Palette:
    palette = Palette()
    for entry in entries:
        if entry.key == "color":
            name, code, *_ = [*re.split(r"[\s=:]+", entry.value, maxsplit=2), ""]
            with at_line(entry.line):
                palette.declared[name if len(name) == 1 else name.lower()] = parse_colour(_unquoted(code)[:99])
    if background := palette.declared.get("background"):
        palette.move_to_white_paper(background)
    return palette


def _size(entries: Sequence[NonEntry], key: str, synonym: str) -> int | None:
    given = [entry for entry in entries if entry.key == key]
    given += [entry for entry in entries if entry.key == synonym and entry.value.isdecimal()]
    return side(_unquoted(given[0].value), given[0].line) if given else None


def _section(entries: Sequence[NonEntry], key: str) -> NonEntry | None:
    sections = []
    for entry in entries:
        if entry.key != key:
            continue
        if "/" in entry.value:
            clues = numbered(entry.value.replace("/", "\n"))
            sections.append(NonEntry(key, entry.line, "", [Line(entry.line, clue.text) for clue in clues]))
        elif entry.value and not entry.value.isdecimal():
            raise BookmakerError(f"put each clue on a line of its own, under '{key}'.", line=entry.line)
        elif filled(entry.body) or (entry.body and not entry.value):
            sections.append(entry)
    if len(sections) > 1:
        raise BookmakerError(f"'{key}' comes twice. Put a line of ==== between two puzzles.", line=sections[1].line)
    return sections[0] if sections else None


def _clue_lines(section: NonEntry, count: int | None, crossing: NonEntry, palette: Palette) -> list[Line]:
    if count is None:
        return _without_spacers(trimmed(section.body), crossing.body)
    # An unknown key or a drawing of the answer may follow the clues.
    foreign = (place for place, line in enumerate(section.body) if not _opens_a_clue(line, palette))
    mistyped = {place for place, line in enumerate(section.body[:count]) if SUSPECT.match(line.text)}
    end = next((place for place in foreign if place not in mistyped), len(section.body))
    if end < min(count, len(section.body)):
        _read_either_dialect(section.body[end], palette)
    with at_line(section.line):
        return counted(section.body[:end], count, section.key.removesuffix("s"))


def _opens_a_clue(line: Line, palette: Palette) -> bool:
    first = next(iter(words(line)), "0").partition(":")[0]
    return first[:1].isdecimal() or first.lower() in palette.declared or first.lower() == "black"


def _without_spacers(lines: Sequence[Line], crossing: Sequence[Line]) -> list[Line]:
    """With no size to go by, a blank line is an empty clue, unless 0 is used for that or a run has to cross it."""
    stretch = max(
        (len([*group]) for written, group in groupby(lines, lambda line: bool(line.text)) if written), default=0
    )
    if stretch == len(lines):
        return list(lines)
    runs = (TYPED.run.fullmatch(word) for line in crossing for word in words(line))
    crossed = any(run and int(run[1]) > stretch for run in runs)
    return filled(lines) if crossed or any(line.text == "0" for line in lines) else list(lines)


def _read_either_dialect(line: Line, palette: Palette) -> WrittenClue:
    """In Nonny's dialect, a colour's name holds for the lengths after it: `red 1 1 black 2`."""
    if not palette.declared or not any(word[0].isalpha() for word in words(line)):
        return read_clue(line, palette)
    runs, name = [], ""
    with at_line(line.number):
        for word in words(line, NONNY):
            if word.lower() in palette.declared or word.lower() == "black":
                name = word.lower() if word.lower() in palette.declared else ""
            elif re.fullmatch(r"[0-9]{1,6}", word):
                runs.append((int(word), palette.use(name)))
            else:
                raise BookmakerError(f"{quoted(word)} is neither a length nor a colour that the file declares.")
    return WrittenClue(line.number, [run for run in runs if run[0]])


def _marks(entry: NonEntry) -> str:
    """A character for each cell, row by row."""
    text = entry.value
    if not (len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES):
        text += "".join(line.text for line in entry.body)
    return re.sub(rf"[\s{QUOTES}]", "", text)


def _colour(mark: str, palette: Palette) -> str | None:
    return None if mark in "0." else palette.find(mark) or BLACK


def _with_starters(puzzle: Puzzle, entries: Sequence[NonEntry], palette: Palette) -> Puzzle:
    """`starters` is our own key, spelt like `saved`. That one is a player's progress, and no part of the puzzle."""
    entry = next((entry for entry in entries if entry.key == "starters"), None)
    if entry is None:
        return puzzle
    marks, count = _marks(entry), puzzle.width * puzzle.height
    with at_line(entry.line):
        if len(marks) != count:
            raise BookmakerError(
                f"'starters' has {len(marks)} cells, but {puzzle.width}x{puzzle.height} needs {count}. "
                "Write each row in turn, with ? for a cell that is not given."
            )
        given = ((place, mark) for place, mark in enumerate(marks) if mark != "?")
        return with_starters(puzzle, ((*divmod(place, puzzle.width), _colour(mark, palette)) for place, mark in given))


def _picture(goal: NonEntry, width: int, height: int | None, palette: Palette) -> Picture | None:
    cells = _marks(goal)
    if "?" in cells or not cells:
        return None
    height = height or side(str(-(-len(cells) // width)), goal.line)
    if len(cells) != width * height:
        raise BookmakerError(
            f"the goal has {len(cells)} cells, but {width}x{height} needs {width * height}. Correct or remove it.",
            line=goal.line,
        )
    colours = {mark: _colour(mark, palette) for mark in set(cells)}
    return Picture(
        goal.line, [[colours[mark] for mark in cells[at : at + width]] for at in range(0, len(cells), width)]
    )


def write(puzzle: Puzzle) -> str:
    marks = _cell_marks(puzzle)
    goal = "".join(marks[cell] for row in puzzle.answer or () for cell in row)
    sizes = [f"width {puzzle.width}", f"height {puzzle.height}"]
    head = [*_credits(puzzle), *sizes, *_colours(puzzle), *_starters(puzzle)]
    return _text(head, *_clues(puzzle), [f'goal "{goal}"'] if goal else [])


def write_typed(puzzle: Puzzle) -> str:
    """The clues with no sizes and no answer, as a person would type them."""
    return _text([*_credits(puzzle), *_colours(puzzle), *_starters(puzzle)], *_clues(puzzle))


def _letters(puzzle: Puzzle) -> list[str]:
    return [""] if puzzle.colors == BLACK_AND_WHITE else letters_for(puzzle.colors)


def _cell_marks(puzzle: Puzzle) -> list[str]:
    return ["0", *(letter or "1" for letter in _letters(puzzle))]


def _starters(puzzle: Puzzle) -> list[str]:
    marks, cells = _cell_marks(puzzle), ["?"] * (puzzle.width * puzzle.height)
    for row, column, value in puzzle.starters:
        cells[row * puzzle.width + column] = marks[value]
    return [f'starters "{"".join(cells)}"'] if puzzle.starters else []


def _credits(puzzle: Puzzle) -> list[str]:
    escaped = {key: text.replace("&", "&amp;").replace('"', "&quot;") for key, text in credits_of(puzzle).items()}
    return [f'{SYNONYMS.get(key, key)} "{text}"' for key, text in escaped.items()]


def _colours(puzzle: Puzzle) -> list[str]:
    return [f"color {letter} {ink}" for letter, ink in zip(_letters(puzzle), puzzle.colors, strict=True) if letter]


def _clues(puzzle: Puzzle) -> list[list[str]]:
    letters = _letters(puzzle)
    sections = (("rows", puzzle.rows), ("columns", puzzle.columns))
    return [[key, *(clue_text(clue, letters, separator=",") for clue in clues)] for key, clues in sections]


def _text(*paragraphs: Sequence[str]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"
