"""Read a class list or a spelling list, as it was typed or as a spreadsheet or a school's register saved it.

Where it is not clear what is a pupil, the list is refused with the code "unclear-list": nobody is dropped or made up.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from bookmaker.decoding import decode
from bookmaker.errors import BookmakerError, listed, quoted
from bookmaker.spec.sources.columns import NO_NAME, Table, chosen_columns, table_of
from bookmaker.spec.sources.headings import Holds, folded, may_be_surnames, meaning
from bookmaker.spec.sources.tables import WORKBOOK_STARTS, Row, rows_of_text, sheets_of

_DELIMITERS = "\t;|,"  # in the order in which they are less likely to stand inside a cell
_NOT_TEXT = re.compile(rb"\s*(\{\\rtf|%PDF-|<(!doctype|html|table|\?xml))", re.IGNORECASE)
_NONE_GIVEN = re.compile(r"[\W_]*|n/a|none|null|(?-i:NA)", re.IGNORECASE)
# How a gradebook or a register begins a row of its own.
_OWN_ROW = re.compile(
    r"(totals?|points possible|(class )?average|printed|generated|exported|anzahl|summe|gesamt|(klassen)?durchschnitt"
    r"|moyenne|effectif|promedio|points possibles|puntos posibles|mögliche punkte)\b[^,]*|date|datum|fecha"
    r"|(max(imum)? )?points|punkte|puntos|student, test|test student",
    re.IGNORECASE,
)
_TITLE = re.compile(r"\d|: |\b(class|list|spellings?|klasse|\w*liste|classe|clase|lista)\b", re.IGNORECASE)
# These may be a gradebook's too, but are not skipped unasked.
_NO_PUPIL = re.compile(
    r"\b(class|group|table|report|school|boys|girls|median|klasse|gruppe|jungen|mädchen|classe|groupe|filles|garçons"
    r"|clase|grupo)\b|^(mean|minimum|maximum|highest|lowest)$",
    re.IGNORECASE,
)
_NO_WORD = re.compile(r".*\d{5}.*|\S+@\S+")  # a pupil's number or address
_A_NAME = re.compile(r"[^\W\d_][^\d\s:@]*( [^\d\s:@]+){0,3}")
_LAST_FIRST = re.compile(r"[^,\d]+, ?(?!(?:Jr|Sr|I+)\b)([^,\d]+)")
_INITIALS = re.compile(r"(?<=\w\w)( [A-Z]\.?)+$")  # of middle names
_SURNAME_FIRST = re.compile("(surname|last(name)?|nom)(forename|first|prenom)|namevorname|apellidos?y?nombre")
_SPOILED = re.compile(r"\ufffd|\w\?\w|\S \(.*\)")  # a letter that was lost in saving, or a note after the name
_MOST_WORDS_IN_A_NAME = 7
_AS_IT_IS = "If it is not to be a puzzle, delete the line. If it is, say 'column: {}', which takes it as it is."


class WordList(NamedTuple):
    words: list[str]
    headings: tuple[str, ...] = ()  # of the columns that they came from, or the number of one that has none


class Column(NamedTuple):
    key: str  # the `column` that chooses it
    heading: str
    cells: list[str]


def read_words(data: bytes, name: str, column: str = "", encoding: str = "") -> WordList:
    """The names or words in a file. `column` is a heading or a number from 1, and `name` is put in messages."""
    try:
        sheets = _tables(data, column, encoding)
        first, *others = sheets.values()
        if not all(_gives_the_same(first, other, column) for other in others):
            raise BookmakerError(
                f"the workbook has lists on several sheets: {listed(sheets)}. Save the one you want as a file of its "
                "own, for instance as CSV UTF-8. Or give 'column' a heading that only it has.",
                code="several-sheets",
                values={"sheets": [*sheets]},
            )
        found = _words(first, column)
        if not found.words:
            raise BookmakerError("the list is empty. Put one word or name on each line.")
    except BookmakerError as error:
        raise error.at(name) from None
    return found


def columns_of(data: bytes, name: str) -> list[Column]:
    """The columns of a file that hold anything, to choose one from."""
    try:
        table = next(iter(_tables(data, column="", encoding="").values()))
    except BookmakerError as error:
        raise error.at(name) from None
    return [
        Column(table.key(at), table.heading(at), [row.cell(at) for row in table.body]) for at in table.used_columns()
    ]


def words_in(text: str, column: str = "") -> list[str]:
    """
    >>> words_in("Class 3B:\\n1. Zoë\\n2. Mary  Ann\\n"), words_in("Surname;First name\\nDoe;Jane\\n")
    (['Zoë', 'Mary Ann'], ['Jane'])
    """
    return _words(_table_in(text, column), column).words


def _tables(data: bytes, column: str, encoding: str) -> dict[str, Table]:
    """At least one. Of a workbook's sheets, each that could be the list, the likeliest first."""
    if data.startswith(WORKBOOK_STARTS):
        tables = {name: table_of(rows, column) for name, rows in sheets_of(data).items()} or {"": Table(None, [])}
        promises = {name: _promise(table, column) for name, table in tables.items()}
        best = max(promises.values())
        rivals = (name for name in tables if promises[name] == best or (best < 3 and promises[name]))
        return {name: tables[name] for name in sorted(rivals, key=promises.__getitem__, reverse=True)}
    if _NOT_TEXT.match(data) or "\0" in (text := decode(data, encoding)):
        raise BookmakerError(
            "this is not plain text. Save the list as Excel (.xlsx), CSV or plain text (in TextEdit: Format, "
            "Make Plain Text)."
        )
    return {"": _table_in(text, column)}


def _promise(table: Table, column: str) -> int:
    """From 3, for a sheet that has the heading asked for, to 0, for one that holds no column of words."""
    if column and table.headings and folded(column) in map(folded, table.headings.filled):
        return 3
    if table.body and any(holds <= Holds.WORD for holds in table.meanings.values()):
        return 2
    columns = ([row.cell(at) for row in table.body] for at in table.used_columns())
    return any(sum(bool(_A_NAME.fullmatch(cell)) for cell in cells) > max(1, len(cells) / 2) for cells in columns)


def _gives_the_same(one: Table, other: Table, column: str) -> bool:
    with suppress(BookmakerError):
        return _words(one, column).words == _words(other, column).words
    return False


def _table_in(text: str, column: str) -> Table:
    """Split where that gives a row of headings or, with none, where it parts the most lines."""
    splits, failure = [], None
    for delimiter in [each for each in _DELIMITERS if each in text] or [","]:
        try:
            rows = rows_of_text(text, delimiter)
        except BookmakerError as error:
            failure = error
            continue
        table = table_of(rows, column)
        is_headed = bool(table.headings and len(table.headings.cells) > 1)
        splits.append(((is_headed, sum(len(row.cells) > 1 for row in rows) * (not is_headed)), delimiter, table))
    if failure and not any(is_headed for (is_headed, _), _, _ in splits):
        raise failure
    _, delimiter, table = max(splits, key=lambda split: split[0])
    if delimiter == "," and not column.isdecimal() and _is_one_column(table, text):
        return table_of(rows_of_text(text, "\t"), column)
    return table


def _is_one_column(table: Table, text: str) -> bool:
    """Whether the commas that parted these cells are only those of names typed as "Last, First" under one heading."""
    return bool(table.headings and len(table.headings.cells) == 1 and not re.search(",$", text, re.MULTILINE))


def _words(table: Table, column: str) -> WordList:
    if not table.body:
        return WordList([])
    if not (columns := chosen_columns(table, column)):
        words = [*_unheaded(table)]
        return WordList(_first_names(words) if len(words) > 1 else words)
    holds = table.meanings.get(columns[0])
    of_pupils = any(each <= Holds.NAME or each == Holds.SURNAME for each in table.meanings.values())
    found = [each for row in table.body if (each := _word_in(row, table, columns, of_pupils and holds != Holds.WORD))]
    cells = [" ".join(row.cell(at).split()) for row, at in found]
    words = cells if holds == Holds.WORD else _first_names_by_column(cells, [at for _, at in found])
    others = (table.heading(at) for at in range(table.width) if at != columns[0])
    is_single = 2 * sum(" " not in cell or cell.isupper() for cell in cells) >= len(cells) > 0
    has_surnames = Holds.SURNAME in table.meanings.values()
    if not column and is_single and not has_surnames and may_be_surnames(table.heading(columns[0]), others):
        key = table.key(columns[0])
        fix = f"If it is to be printed, say 'column: {key}'. Otherwise add a column of first names."
        raise table.unclear(f"{quoted(cells[0])}, under {quoted(key)}, may be a surname.", found[0][0].line, fix)
    if not column and words == cells and _SURNAME_FIRST.search(folded(table.heading(columns[0]))):
        raise table.unclear("it is not clear where each surname ends.", found[0][0].line if found else None)
    for word, (row, at) in zip(words, found, strict=True):
        if not column and holds != Holds.WORD and _is_no_name(word, row, at, table):
            raise table.unclear(f"{quoted(word)} does not look like a name.", row.line, _AS_IT_IS.format(table.key(at)))
    used = {at for _, at in found}
    return WordList(words, tuple(table.heading(at) or str(at + 1) for at in columns if at in used))


def _word_in(row: Row, table: Table, columns: Sequence[int], of_pupils: bool) -> tuple[Row, int] | None:
    """The column that has this row's word, unless it is a row with none."""
    if not of_pupils:
        return (row, columns[0]) if row.cell(columns[0]) and not _is_a_remark(row) else None
    at = next((at for at in columns if not _NONE_GIVEN.fullmatch(row.cell(at))), None)
    has_own_name = at is not None and row.cell(at) != row.filled[0] and any(map(str.isalpha, row.cell(at)))
    if (_OWN_ROW.fullmatch(row.filled[0]) and not has_own_name) or _is_a_remark(row):
        return None
    if at is None:
        names = [row.cell(at) for at, holds in table.meanings.items() if holds != Holds.OTHER and row.cell(at)]
        # A gradebook notes things about its columns in the row under their headings.
        others = [] if row is table.body[0] else [cell for cell in row.filled if any(map(str.isalpha, cell))]
        if someone := names or others:
            what = f"this line has {quoted(someone[0])}, but nothing under {quoted(table.key(columns[-1]))}."
            raise table.unclear(what, row.line, "Fill that in, or delete the line, or choose another 'column'.")
        return None
    is_safe = at == 0 and table.meanings.get(at) != Holds.NAME
    if table.headings and any(row.cells[len(table.headings.cells) :]) and not is_safe:
        what = "this line has more cells than there are headings."
        raise table.unclear(what, row.line, 'Put "quotes" round text with a comma in it, or head each column.')
    return row, at


def _is_a_remark(row: Row) -> bool:
    return len(row.filled) == 1 and row.filled[0].endswith(":")


def _is_no_name(word: str, row: Row, column: int, table: Table) -> bool:
    is_footer = row is table.body[-1] and len(row.filled) == 1 and " " in word and _stands_apart(table.body, -1)
    is_several = "\n" in row.cell(column) or "," in word or len(word.split()) > _MOST_WORDS_IN_A_NAME
    is_odd = any(each.search(word) for each in (NO_NAME, _NO_PUPIL, _SPOILED))
    return is_footer or is_several or is_odd or _is_of_a_summary(row, table.body)


def _is_of_a_summary(row: Row, rows: Sequence[Row]) -> bool:
    """Whether it comes after the list's only empty line, with a number where every pupil above has a word."""
    gaps = [place for place, each in enumerate(rows) if place and each.follows_a_gap]
    if len(gaps) != 1 or row.line < rows[gaps[0]].line:
        return False
    numbers = (at for at, cell in enumerate(row.cells) if cell.isdecimal())
    return any(all(any(map(str.isalpha, each.cell(at))) for each in rows[: gaps[0]]) for at in numbers)


def _stands_apart(rows: Sequence[Row], place: int) -> bool:
    """Whether the only empty line among these rows is the one before that at this place."""
    return len(rows) > 2 and rows[place].follows_a_gap and sum(row.follows_a_gap for row in rows[1:]) == 1


def _unheaded(table: Table) -> Iterator[str]:
    """A word on each line, perhaps after its number."""
    rows = [row for row in table.body if not _is_a_remark(row)]
    words = []
    for row in rows:
        word, *more = row.filled[1:] if len(row.filled) > 1 and row.filled[0].isdecimal() else row.filled
        if more:
            raise table.unclear(
                f"this line has both {quoted(word)} and {quoted(more[0])}.",
                row.line,
                "Put one word or name on each line, or say which to take with 'column' and its number. "
                'Text with a comma in it needs "quotes".',
            )
        words.append(" ".join(word.split()))
    if 2 * len(pairs := [place for place, word in enumerate(words) if _first_name(word)]) > len(words):
        fix = "For the first name alone, say 'column: 1'. To print it whole, head the list \"Word\"."
        raise table.unclear(f"{quoted(words[pairs[0]])} may be one name, or two.", rows[pairs[0]].line, fix)
    titles = [place for place, word in enumerate(words) if _TITLE.search(word)]
    for place, (row, word) in enumerate(zip(rows, words, strict=True)):
        is_outer, is_apart = place in (0, len(rows) - 1), _stands_apart(rows, -1 if place else 1)
        is_title = " " in word and is_outer and len(rows) > 2 and (is_apart or (place in titles and len(titles) < 3))
        holds = meaning(word) if place < 3 and word[0].isupper() else None
        if (
            is_title
            or (holds and (holds <= Holds.NAME or not place))
            or _NO_WORD.fullmatch(word)
            or _SPOILED.search(word)
        ):
            fix = _AS_IT_IS.format(row.cells.index(row.filled[-1]) + 1)
            raise table.unclear(f"{quoted(word)} does not look like a name or a word of the list.", row.line, fix)
        yield word


def _first_names_by_column(names: list[str], columns: Sequence[int]) -> list[str]:
    """A column of whole names may stand in where one of preferred names is empty."""
    pairs = [*zip(names, columns, strict=True)]
    firsts = {own: iter(_first_names([name for name, at in pairs if at == own])) for own in set(columns)}
    return [next(firsts[at]) for at in columns]


def _first_names(names: list[str]) -> list[str]:
    """Of a list that is written "Last, First" or "LAST First". Any other is left as it is."""
    firsts = [_first_name(name) for name in names]
    if _are_most(firsts):
        return [first or name for first, name in zip(firsts, names, strict=True)]
    firsts = [" ".join(word for word in name.split() if not (word.isupper() and word[1:].strip("."))) for name in names]
    firsts = [first if first != name and first[:1].isupper() else "" for first, name in zip(firsts, names, strict=True)]
    has_surnames = any(word.isupper() and len(word.replace(".", "")) > 2 for name in names for word in name.split())
    if _are_most(firsts) and has_surnames and not any(map(NO_NAME.search, names)):
        return [first or name for first, name in zip(firsts, names, strict=True)]
    return names


def _are_most(found: Sequence[object]) -> bool:
    return 2 * sum(map(bool, found)) > len(found)


def _first_name(name: str) -> str:
    match = _LAST_FIRST.fullmatch(name)
    return _INITIALS.sub("", match[1]) if match and not match[1].islower() else ""
