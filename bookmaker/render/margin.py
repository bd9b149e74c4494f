"""Room around a drawing that stands alone, as viewers and printers clip ink at the very edge."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from bookmaker.drawing.shapes import Boxes, Drawing, Lines, Placed, Shape


def with_margin(drawing: Drawing, margin: float) -> Drawing:
    return merged(drawing.width + 2 * margin, drawing.height + 2 * margin, [Placed(drawing, margin, margin)])


def merged(width: float, height: float, parts: Iterable[Placed]) -> Drawing:
    """One drawing from upright ones."""
    return Drawing(
        width, height, [_moved(shape, part.left, part.top) for part in parts for shape in part.drawing.shapes]
    )


def _moved(shape: Shape, x: float, y: float) -> Shape:
    if isinstance(shape, Boxes):
        return replace(shape, boxes=[box.moved(x, y) for box in shape.boxes])
    if isinstance(shape, Lines):
        return replace(shape, segments=[(x0 + x, y0 + y, x1 + x, y1 + y) for x0, y0, x1, y1 in shape.segments])
    return shape.moved(x, y)
