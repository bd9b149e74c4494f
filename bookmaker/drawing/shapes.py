"""The few shapes that everything is drawn with. Lengths are points from the top left, and y grows downwards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from bookmaker.colours import BLACK

if TYPE_CHECKING:
    from PIL.Image import Image

    from bookmaker.drawing.fonts import Font


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def moved(self, x: float, y: float) -> Box:
        return Box(self.left + x, self.top + y, self.width, self.height)

    def inset(self, by: float) -> Box:
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


Segment = tuple[float, float, float, float]  # x and y of each end


@dataclass(frozen=True)
class Boxes:
    """Filled rectangles of one colour."""

    boxes: Sequence[Box]
    colour: str = BLACK


@dataclass(frozen=True)
class Lines:
    """Straight lines of one pen. Their ends are square, and reach half a width past their points."""

    segments: Sequence[Segment]
    width: float
    colour: str = BLACK


@dataclass(frozen=True)
class Text:
    """Pieces of text in one style, each with the x of its start and the y of its baseline."""

    pieces: Sequence[tuple[float, float, str]]
    font: Font
    size: float
    colour: str = BLACK

    def moved(self, x: float, y: float) -> Text:
        return replace(self, pieces=[(left + x, line + y, words) for left, line, words in self.pieces])


Shape = Boxes | Lines | Text


@dataclass(frozen=True)
class Drawing:
    """Shapes in painting order, all of whose ink lies within the width and height."""

    width: float
    height: float
    shapes: Sequence[Shape] = ()


class Placed(NamedTuple):
    drawing: Drawing
    left: float
    top: float
    turned: bool = False  # a quarter turn clockwise about its top left corner, as on a spine

    @property
    def box(self) -> Box:
        width, height = self.drawing.width, self.drawing.height
        return (
            Box(self.left - height, self.top, height, width) if self.turned else Box(self.left, self.top, width, height)
        )

    def moved(self, x: float, y: float) -> Placed:
        return Placed(self.drawing, self.left + x, self.top + y, self.turned)


class Photo(NamedTuple):
    image: Image
    box: Box

    def moved(self, x: float, y: float) -> Photo:
        return Photo(self.image, self.box.moved(x, y))


Point = tuple[float, float]
# A contour's first step is its start. Each later step is a line's end, or a Bézier curve's two controls and its end.
Contour = tuple[tuple[Point, ...], ...]


@dataclass(frozen=True, eq=False)
class Curve:
    """Filled, or drawn with a round pen of this width."""

    contours: Sequence[Contour]
    colour: str = BLACK
    pen: float = 0


class Ornament(NamedTuple):
    curves: tuple[Curve, ...]  # in painting order, from the top left of the box
    box: Box

    def moved(self, x: float, y: float) -> Ornament:
        return Ornament(self.curves, self.box.moved(x, y))


class Insert(NamedTuple):
    """A PDF of one page, which is as large as the box. It is printed over all else on its sheet."""

    pdf: bytes
    box: Box

    def moved(self, x: float, y: float) -> Insert:
        return Insert(self.pdf, self.box.moved(x, y))


Imprint = Placed | Photo | Ornament | Insert


@dataclass(frozen=True)
class Sheet:
    """One page of a PDF. Links lead to the anchors of other sheets, by name."""

    width: float
    height: float
    items: Sequence[Imprint] = ()
    anchors: Sequence[str] = ()
    links: Sequence[tuple[str, Box]] = ()
    bookmarks: Sequence[tuple[str, int]] = ()  # title and depth


def outline(box: Box) -> list[Segment]:
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    return [
        (left, top, right, top),
        (right, top, right, bottom),
        (left, bottom, right, bottom),
        (left, top, left, bottom),
    ]
