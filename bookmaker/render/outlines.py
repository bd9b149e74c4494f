"""Text as outlines, so that a vector file needs no font."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from bookmaker.drawing.fonts import Font
from bookmaker.drawing.shapes import Point, Text

# A contour's first step is its start. Each later step is a line's end, or a Bézier curve's two controls and its end.
Contour = list[tuple[Point, ...]]


def placed_characters(text: Text) -> Iterator[tuple[float, float, str]]:
    """Each character that has ink, with the x of its start and the y of its baseline."""
    for x, y, words in text.pieces:
        for character in words:
            if glyph(text.font, character):
                yield x, y, character
            x += text.font.width(character, text.size)


@lru_cache(maxsize=1024)
def glyph(font: Font, character: str) -> list[Contour]:
    """A character's closed contours, in ems from its start, with y growing downwards."""
    # A TTFont parses as it is used, so threads cannot share one.
    face = TTFont(io.BytesIO(font.path.read_bytes()))
    glyphs = face.getGlyphSet()
    pen = _ContourPen(glyphs, face["head"].unitsPerEm)
    glyphs[face.getBestCmap().get(ord(character), ".notdef")].draw(pen)
    return pen.contours


def flattened(contour: Contour, pieces: int = 6) -> list[Point]:
    """The contour as a polygon, with each curve in so many straight pieces."""
    points: list[Point] = []
    for step in contour:
        if len(step) == 1:
            points += step
            continue
        xs, ys = zip(points[-1], *step, strict=True)
        for along in (piece / pieces for piece in range(1, pieces + 1)):
            points.append((_bezier(along, *xs), _bezier(along, *ys)))
    return points


def _bezier(along: float, start: float, first: float, second: float, end: float) -> float:
    rest = 1 - along
    return rest**3 * start + 3 * rest * along * (rest * first + along * second) + along**3 * end


class _ContourPen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: object, em: int) -> None:
        super().__init__(glyphs)
        self.contours: list[Contour] = []
        self._em = em

    def _moveTo(self, point: Point) -> None:
        self.contours.append([])
        self._lineTo(point)

    def _lineTo(self, *points: Point) -> None:
        self.contours[-1].append(tuple((x / self._em, -y / self._em) for x, y in points))

    _curveToOne = _lineTo
