"""What the library holds: drawings, the puzzles made of each, and the themes that gather them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bookmaker.puzzle import Grid, Level, Puzzle

MODEL_DRAWN = "model"  # the source of a drawing that a language model drew, in whichever file of grids
PLAIN, GOOD, BEST = 1, 2, 3  # ratings
_VALUES = {".": 0, "#": 1} | {str(value): value for value in range(1, 10)}


@dataclass(frozen=True)
class Theme:
    id: str
    titles: Mapping[str, str] = field(compare=False)  # by language
    aliases: tuple[str, ...] = ()  # its other names, in any language

    def title(self, language: str = "en") -> str:
        return self.titles.get(language, self.titles["en"])


@dataclass(frozen=True)
class LibraryPuzzle:
    """A drawing at one size. Line logic solves it with no starter cells."""

    width: int
    height: int
    colors: tuple[str, ...]
    level: Level
    score: float
    rating: int  # by a model's eye
    rows: str = field(repr=False)  # the grid as it is stored, a row to a line

    @property
    def in_color(self) -> bool:
        return len(self.colors) > 1

    @property
    def side(self) -> int:
        return max(self.width, self.height)

    def has_colours(self, most: int) -> bool:
        """Whether it suits a `colors` setting, which asks for colour unless it is 1."""
        return self.in_color == (most > 1) and len(self.colors) <= most

    @cached_property
    def solution(self) -> Grid:
        return tuple(tuple([_VALUES[cell] for cell in row]) for row in self.rows.split())

    def puzzle(self, *, title: str = "", author: str = "") -> Puzzle:
        return Puzzle.from_grid(self.solution, colors=self.colors, title=title, author=author)


@dataclass(frozen=True)
class Artwork:
    """One drawing. Its `id` never changes, and all drawings that a buyer would call the same share a `subject`."""

    id: str
    subject: str
    titles: Mapping[str, str] = field(compare=False, repr=False)  # by language
    themes: tuple[str, ...]
    words: str = field(repr=False)  # what finds it besides its titles, in any language
    source: str  # the picture's set and its name there
    credit: str
    licence: str  # an SPDX identifier
    puzzles: tuple[LibraryPuzzle, ...] = field(compare=False, repr=False)  # black and white first, then by size

    @property
    def model_drawn(self) -> bool:
        return self.source == MODEL_DRAWN

    def title(self, language: str = "en") -> str:
        return self.titles.get(language, self.titles["en"])
