"""A puzzle as the Solve view's fields hold it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from pydantic import BaseModel

from bookmaker.colours import parse_colour
from bookmaker.errors import BookmakerError, quoted
from bookmaker.formats.assembly import with_starters
from bookmaker.formats.palette import STANDARD_LETTERS, Palette, letters_for
from bookmaker.formats.typed import clue_text, puzzle_from_clues
from bookmaker.puzzle import BLACK_AND_WHITE, Puzzle
from bookmaker.solver.failures import Suspect

_STARTER = re.compile(r"([0-9]{1,6}),([0-9]{1,6})(?:=(0|[^\W\d_]))?")
_LETTER_OF_A_RUN = re.compile(r"[0-9]([^\W\d_])")


class TypedPuzzle(BaseModel):
    rows: str
    columns: str
    palette: str = ""
    starters: str = ""

    @classmethod
    def of(cls, puzzle: Puzzle) -> TypedPuzzle:
        letters = [""] if puzzle.colors == BLACK_AND_WHITE else letters_for(puzzle.colors)
        signs = ["=0", *(letter and f"={letter}" for letter in letters)]
        return cls(
            rows="\n".join(clue_text(clue, letters) for clue in puzzle.rows),
            columns="\n".join(clue_text(clue, letters) for clue in puzzle.columns),
            palette=" ".join(f"{letter}={ink}" for letter, ink in zip(letters, puzzle.colors, strict=True) if letter),
            starters=" ".join(f"{row + 1},{column + 1}{signs[value]}" for row, column, value in puzzle.starters),
        )

    @property
    def row_count(self) -> int:
        return len(_lines(self.rows))

    def mended(self, suspect: Suspect, colours: Sequence[str]) -> tuple[str, TypedPuzzle] | None:
        """What a button says that takes a slip back, and the fields after it."""
        if suspect.code == "starter":
            cell = f"{(suspect.row or 0) + 1},{(suspect.column or 0) + 1}"
            kept = (word for word in self._starter_words() if word.partition("=")[0] != cell)
            return "Remove it", self.model_copy(update={"starters": " ".join(kept)})
        side, at = ("columns", suspect.column or 0) if suspect.row is None else ("rows", suspect.row)
        lines, clue = _lines(getattr(self, side)), clue_text(suspect.clue or (), self.letters_of(colours))
        if suspect.code == "missing":
            label, lines[at:at] = f"Insert {clue}", [clue]
        elif suspect.code != "typo":
            label, lines[at : at + 1] = "Delete it", []
        elif suspect.clue is not None:
            label, lines[at] = f"Change it to {clue}", clue
        else:
            return None
        return label, self.model_copy(update={side: "\n".join(lines)})

    def puzzle(self) -> Puzzle:
        """A problem's line counts through the rows and then the columns."""
        puzzle = puzzle_from_clues(_lines(self.rows), _lines(self.columns), self.own_letters())
        return with_starters(puzzle, self._starters(puzzle.colors))

    def own_letters(self) -> dict[str, str]:
        """
        >>> TypedPuzzle(rows="", columns="", palette="r = #c00, s=skyblue").own_letters()
        {'r': '#cc0000', 's': '#87ceeb'}
        """
        palette = {}
        for pair in re.findall(r"[^\s,;]+", _without_spaces_around("=", self.palette)):
            letter, _, colour = pair.partition("=")
            if len(letter) != 1 or not letter.isalpha() or not colour:
                raise BookmakerError(f"{quoted(pair)} does not give a letter its colour. Write r=#cc2222 or s=skyblue.")
            palette[letter] = parse_colour(colour)
        return palette

    def known_letters(self) -> dict[str, str]:
        own = self.own_letters()
        return own | {letter: ink for letter, ink in STANDARD_LETTERS.items() if letter not in map(str.lower, own)}

    def used_letters(self) -> dict[str, str]:
        palette = Palette(self.own_letters())
        letters = dict.fromkeys(_LETTER_OF_A_RUN.findall(f"{self.rows} {self.columns}"))
        return {letter: colour for letter in letters if (colour := palette.find(letter))}

    def letters_of(self, colours: Sequence[str]) -> list[str]:
        letters = {colour: letter for letter, colour in self.used_letters().items()}
        return [letters.get(colour, "") for colour in colours]

    def _starter_words(self) -> list[str]:
        return re.findall(r"[^\s;]+", _without_spaces_around("=", _without_spaces_around(",", self.starters)))

    def _starters(self, colours: Sequence[str]) -> Iterable[tuple[int, int, str | None]]:
        palette = Palette(self.own_letters())
        for word in self._starter_words():
            if not (match := _STARTER.fullmatch(word)):
                raise BookmakerError(f"{quoted(word)} is not a starter cell. Write 3,4 or 3,4=0 or 3,4=r.")
            row, column, sign = match.groups("")
            colour = colours[0] if len(colours) == 1 and not sign else palette.find(sign)
            if sign != "0" and colour not in colours:
                raise BookmakerError(f"the starter cell {quoted(word)} needs = and a letter that the clues use.")
            yield int(row) - 1, int(column) - 1, None if sign == "0" else colour


def _lines(text: str) -> list[str]:
    return re.split(r"\r?\n|/", text.strip())


def _without_spaces_around(mark: str, text: str) -> str:
    return mark.join(map(str.strip, text.split(mark)))
