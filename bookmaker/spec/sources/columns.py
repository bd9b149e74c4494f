"""Find a list's row of headings, and the column that holds its names or words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bookmaker.errors import BookmakerError, did_you_mean, listed, quoted
from bookmaker.spec.sources.headings import Holds, folded, may_be_first_names, meaning
from bookmaker.spec.sources.tables import Row

_HEADING_ROWS = 20  # a title, a date and the like may stand above the headings
_MOST_COLUMNS = 200  # that are looked through for a heading
NO_NAME = re.compile(r"[\d@:]")


@dataclass(frozen=True)
class Table:
    headings: Row | None
    body: Sequence[Row]

    @property
    def width(self) -> int:
        rows = (*self.body, self.headings or Row(0, []))
        return max((at + 1 for row in rows for at, cell in enumerate(row.cells) if cell), default=0)

    @cached_property
    def meanings(self) -> dict[int, Holds]:
        """Of the columns whose headings we know. One of numbers or addresses holds no names, whatever it is called."""
        known = _meanings(self.headings) if self.headings else {}
        doubtful = (Holds.FIRST_NAME, Holds.NAME)  # "Nombre" is also French, and "Student" may head their numbers
        return {at: holds for at, holds in known.items() if holds not in doubtful or not self._is_of_numbers(at)}

    def heading(self, column: int) -> str:
        return " ".join(self.headings.cell(column).split()) if self.headings else ""

    def key(self, column: int) -> str:
        """What the spec's `column` has to be, to choose this one."""
        heading = self.heading(column)
        same = [at for at in range(self.width) if folded(self.heading(at)) == folded(heading)]
        return heading if folded(heading) and len(same) == 1 and not heading.isdecimal() else str(column + 1)

    def used_columns(self) -> list[int]:
        return sorted({at for row in self.body for at, cell in enumerate(row.cells[:_MOST_COLUMNS]) if cell})

    def unclear(self, what: str, line: int | None, fix: str = "") -> BookmakerError:
        keys = [self.key(at) for at in self.used_columns()]
        choose = f"Say which to take with 'column': {listed(keys, 6)}."
        return BookmakerError(
            f"{what} {fix or choose}", line=line, code="unclear-list", values={"what": what, "columns": keys}
        )

    def _is_of_numbers(self, column: int) -> bool:
        cells = [cell for row in self.body if (cell := row.cell(column))]
        return 2 * sum(bool(re.search(r"\d\d|@|^\d+$", cell)) for cell in cells) > len(cells)


def table_of(rows: Sequence[Row], column: str = "") -> Table:
    """The rows, parted into headings and body. A heading that `column` names marks its row."""
    named = "" if column.isdecimal() else folded(column)
    found = []
    for place, row in enumerate(rows[:_HEADING_ROWS]):
        known = _meanings(row)
        if named and named in map(folded, row.cells):
            found.append((-1, len(row.filled) == 1, place))
        elif known and _heads(rows, place, known):
            # A title such as "First names" may stand above the true headings.
            found.append((len(row.filled) == 1, min(known.values()) > Holds.WORD, place))
    if not found and not _differs_from_the_rest(rows):
        return Table(None, rows)
    place = min(found)[-1] if found else 0
    return Table(rows[place], [row for row in rows[place + 1 :] if row.cells != rows[place].cells])


def chosen_columns(table: Table, column: str) -> list[int]:
    """The column to take, then those that stand in where it is empty. A list with no headings has none."""
    if column:
        first = _named(table, column)
    elif table.headings is None:
        return []
    else:
        first = _likeliest(table, table.headings.line)
    if table.meanings.get(first) != Holds.PREFERRED_NAME:
        return [first]
    others = {at: holds for at, holds in table.meanings.items() if Holds.FIRST_NAME <= holds <= Holds.NAME}
    firsts = [at for at in others if others[at] < Holds.NAME]
    return [first, *(sorted(firsts, key=others.__getitem__) or others)]


def _meanings(row: Row) -> dict[int, Holds]:
    return {at: holds for at, cell in enumerate(row.cells[:_MOST_COLUMNS]) if cell and (holds := meaning(cell))}


def _heads(rows: Sequence[Row], place: int, known: dict[int, Holds]) -> bool:
    """Whether a row with these headings in it is the list's own, as "name" may be a word to spell."""
    row, above, below = rows[place], rows[:place], rows[place + 1 :]
    if len(row.filled) > 1:
        if len(known) > 1:
            return True
        (at,) = known
        is_a_value = any(other.cell(at) == row.cell(at) and other.cells != row.cells for other in below)
        is_a_label = known[at] == Holds.OTHER and any(map(NO_NAME.search, row.filled))  # as in "Class, 3B"
        titles = (len(other.filled) < len(row.filled) or _is_a_title(other) for other in above)
        return not is_a_value and not is_a_label and all(titles)
    (text,) = row.filled
    if Holds.OTHER in known.values():
        return False
    if re.search(r"[\s_]", text):
        return True
    stands_out = not text.islower() or all(other.filled[0][0].isupper() for other in below)
    return stands_out and (row.follows_a_gap or all(map(_is_a_title, above)))


def _is_a_title(row: Row) -> bool:
    return any(re.search(r"[\d\s:]", cell) for cell in row.filled)


def _differs_from_the_rest(rows: Sequence[Row]) -> bool:
    """Whether the first row has words where all the others have numbers or addresses."""
    if len(rows) < 2 or len(rows[0].filled) < 2 or any(map(NO_NAME.search, rows[0].filled)):
        return False
    return any(cell and all(NO_NAME.search(row.cell(at)) for row in rows[1:]) for at, cell in enumerate(rows[0].cells))


def _named(table: Table, column: str) -> int:
    if column.isdecimal():
        found = [at for at in table.used_columns() if str(at + 1) == column.lstrip("0")]
    else:
        headings = [table.heading(at) for at in range(min(table.width, _MOST_COLUMNS))]
        found = [at for at, heading in enumerate(headings) if folded(heading) == folded(column) != ""]
    if len(found) > 1:
        raise table.unclear(f"{len(found)} columns are headed {quoted(column)}.", None)
    if not found:
        hint = did_you_mean(column, map(table.key, table.used_columns()))
        raise table.unclear(f"the list has no column {quoted(column)}.{hint}", None)
    return found[0]


def _likeliest(table: Table, line: int) -> int:
    used = table.used_columns()
    known = {at: holds for at, holds in table.meanings.items() if at in used}
    if len(used) == 1 and used[0] in known and (known[used[0]] != Holds.SURNAME or len(table.meanings) == 1):
        return used[0]
    best = min(known.values(), default=Holds.OTHER)
    if best > Holds.WORD:
        raise table.unclear("no column of first names or words was found.", line)
    # Beside a column of first names, one headed "Name" or "Nom" holds surnames.
    doubtful = [at for at in used if at not in known and may_be_first_names(table.heading(at))]
    rivals = [at for at in known if known[at] == best] + (doubtful if best >= Holds.NAME else [])
    if len(rivals) > 1:
        one, other = (quoted(table.heading(at)) for at in rivals[:2])
        raise table.unclear(f"the names could be under {one} or under {other}.", line)
    return rivals[0]
