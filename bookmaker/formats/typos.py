"""Letters typed or scanned in place of digits, as in `1O` for 10 and `l2` for 12."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookmaker.errors import Problem, quoted
from bookmaker.formats.lines import Line
from bookmaker.formats.palette import Palette

AS_DIGITS = str.maketrans("OoОоIl", "000011")  # Cyrillic О too
# A length with such a letter in it, and perhaps a colour's letter after it.
SUSPECT = re.compile(r"(?<!\w)(?=[0-9]{0,2}[OoОоIl])([0-9OoОоIl]{1,3})([^\W\d_]?)(?!\w)")


class Typo(NamedTuple):
    side: str
    place: int
    line: Line
    word: str
    meant: str

    @property
    def colour_letter(self) -> str:
        """The letter, if the word can also be read as a run of olive or lime."""
        return self.word[-1].lower() if re.fullmatch(r"[1-9][0-9]*[Ool]", self.word) else ""

    def problem(self) -> Problem:
        otherwise = f" If '{self.colour_letter}' is a colour, declare it." if self.colour_letter else ""
        return Problem(
            f"the clue of {self.side} {self.place} has {quoted(self.word)}, with a letter in place of a digit. "
            f"Did you mean {self.meant}?{otherwise}",
            line=self.line.number,
            code="letter-for-digit",
            values={"side": self.side, "number": self.place, "word": self.word, "meant": self.meant},
        )


def find_typos(rows: Sequence[Line], columns: Sequence[Line], palette: Palette) -> Iterator[Typo]:
    """Every word that may be a mistyped number."""
    for side, lines in (("row", rows), ("column", columns)):
        for place, line in enumerate(lines, 1):
            for match in SUSPECT.finditer(line.text):
                length, letter = match.groups()
                if palette.declares(length[-1]) and not letter:
                    length, letter = length[:-1], length[-1]
                is_colour = palette.declares(match[0]) or re.fullmatch("[0-9]*", length)
                if not is_colour and palette.find(letter):
                    yield Typo(side, place, line, match[0], length.translate(AS_DIGITS) + letter)


def mended(lines: Sequence[Line], typos: Sequence[Typo]) -> list[Line]:
    if not (meant := {typo.word: typo.meant for typo in typos}):
        return list(lines)
    return [Line(number, SUSPECT.sub(lambda match: meant.get(match[0], match[0]), text)) for number, text in lines]
