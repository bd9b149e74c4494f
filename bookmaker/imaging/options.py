"""What a conversion takes and gives. Light to import, so that a spec can be checked without the heavy libraries."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from bookmaker.notices import Notice
from bookmaker.puzzle import Cell, CellValue, Grid, Level, Logic, Puzzle


class StyleRow(NamedTuple):
    module: str  # in `styles/`, with `renderings(analysis, cell)` and perhaps `fallbacks(analysis, cell)`
    ink_only: bool = False  # it keeps a picture's dark ink, and ignores its other colours


STYLES = {
    "auto": StyleRow("auto"),
    "silhouette": StyleRow("silhouette"),
    "lines": StyleRow("lines", ink_only=True),
    "tones": StyleRow("tones"),
    "outline": StyleRow("outline"),
    # These two choose a route in `convert`, and leave the rest to `auto`.
    "photo": StyleRow("auto"),
    "pixels": StyleRow("auto"),
}

if TYPE_CHECKING:
    Style = str
else:  # A type checker cannot follow this, but the spec and the command line take their choices from it.
    Style = Literal[*STYLES]
Size = int | tuple[int, int] | None  # the long side; width and height; or chosen to suit the picture
# What may be done unasked to save a picture: print a few cells, alter pixel art, or print a drawing white on black.
LastResort = Literal["starters", "changes", "negative"]
PHOTO_COLOURS = 7  # the most, where no number was asked for


@dataclass(frozen=True, kw_only=True)
class PictureOptions:
    size: Size = None
    colors: int = 1
    palette: tuple[str, ...] = ()  # when given, the only colours that may be used
    logic: Logic = "line"
    repair: bool = True
    difficulty: Level | None = None
    threshold: float | None = None  # 0 to 100: the higher, the more cells are filled
    brightness: float = 0  # -100 to 100
    contrast: float = 0  # -100 to 100
    invert: bool = False
    crop: tuple[float, float, float, float] | None = None  # percent cut off the left, top, right and bottom
    style: Style = "auto"
    starters: int | None = None  # a number allows as many as fairness needs, and asks for so many
    last_resorts: tuple[LastResort, ...] = ("starters",)
    focus: tuple[float, float] | None = None  # a point on a photograph's subject, in percent from the left and top
    photo_in_colour: bool = False  # no number of colours was asked for, and the book can print a photograph in colour

    @property
    def in_colour(self) -> bool:
        """A palette does not colour a puzzle that asks for one colour, unless it holds only one."""
        return self.colors > 1 or len(self.palette) == 1


@dataclass(frozen=True, kw_only=True)
class Conversion:
    cells: Grid
    colors: tuple[str, ...]
    changed: tuple[Cell, ...] = ()  # the cells that repair changed
    likeness: float = 1.0  # how surely it is recognised as its picture, from 0 to 1, for every kind of picture alike
    appeal: float | None = None  # how well a photograph's grid would please, from 0 to 1, where a model has judged it
    starters: tuple[CellValue, ...] = ()
    notices: tuple[Notice, ...] = ()
    model: str = ""  # the name of the one that made it, or `NO_MODEL` where one was wanted and could not be had

    def puzzle(self, *, title: str = "", author: str = "") -> Puzzle:
        return Puzzle.from_grid(self.cells, colors=self.colors, title=title, author=author, starters=self.starters)


class Capacity(Protocol):
    """What a page can hold."""

    def cell(self, puzzle: Puzzle) -> float:
        """How many millimetres wide the puzzle's cells would be printed, or 0 if it does not fit."""
