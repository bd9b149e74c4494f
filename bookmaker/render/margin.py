"""Room around a drawing that stands alone, as viewers and printers clip ink at the very edge."""

from __future__ import annotations

from dataclasses import replace

from bookmaker.drawing.shapes import Boxes, Drawing, Lines, Shape


def with_margin(drawing: Drawing, margin: float) -> Drawing:
    shapes = [_moved(shape, margin) for shape in drawing.shapes]
    return Drawing(drawing.width + 2 * margin, drawing.height + 2 * margin, shapes)


def _moved(shape: Shape, by: float) -> Shape:
    if isinstance(shape, Boxes):
        return replace(shape, boxes=[box.moved(by, by) for box in shape.boxes])
    if isinstance(shape, Lines):
        return replace(shape, segments=[(x0 + by, y0 + by, x1 + by, y1 + by) for x0, y0, x1, y1 in shape.segments])
    return shape.moved(by, by)
