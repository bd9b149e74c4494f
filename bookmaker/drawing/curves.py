"""Outlines of lines and Bézier curves, which ornament is made of."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from bookmaker.drawing.shapes import Box, Contour, Curve, Ornament, Point

_ARC = 0.5523  # of the radius: how far the controls of a quarter circle stand from its ends


def from_svg(path: str) -> list[Contour]:
    """
    >>> from_svg("M0 0 h2 v1 z")
    [(((0.0, 0.0),), ((2.0, 0.0),), ((2.0, 1.0),), ((0.0, 0.0),))]
    """
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    parse_path(path, pen)
    contours: list[list[tuple[Point, ...]]] = []
    for verb, points in pen.value:
        if verb == "moveTo":
            contours.append([])
        if verb == "qCurveTo":
            (x, y), end = points
            points = (*(((u + 2 * x) / 3, (v + 2 * y) / 3) for u, v in (contours[-1][-1][-1], end)), end)
        if points:
            contours[-1].append(tuple(points))
    return [tuple(contour) for contour in contours]


def line(*points: Point) -> Contour:
    return tuple((point,) for point in points)


def polygon(points: Sequence[Point]) -> Contour:
    return line(*points, points[0])


def rectangle(box: Box) -> Contour:
    return polygon([(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)])


def star(x: float, y: float, outer: float, inner: float, points: int) -> Contour:
    turns = [step * math.pi / points for step in range(2 * points)]
    radii = [outer, inner] * points
    return polygon([(x + r * math.sin(turn), y - r * math.cos(turn)) for r, turn in zip(radii, turns, strict=True)])


def disc(x: float, y: float, radius: float) -> Contour:
    return rounded(Box(x - radius, y - radius, 2 * radius, 2 * radius), radius)


def rounded(box: Box, radius: float, *, notched: bool = False) -> Contour:
    """`notched` corners curve inwards."""
    corners = (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom), (box.left, box.top)
    ways = (1, 0), (0, 1), (-1, 0), (0, -1), (1, 0)
    steps: list[tuple[Point, ...]] = [((box.left + radius, box.top),)]
    for (x, y), before, after in zip(corners, ways, ways[1:], strict=False):
        start = x - before[0] * radius, y - before[1] * radius
        end = x + after[0] * radius, y + after[1] * radius
        out, back = (after, before) if notched else (before, after)
        first = start[0] + out[0] * radius * _ARC, start[1] + out[1] * radius * _ARC
        second = end[0] - back[0] * radius * _ARC, end[1] - back[1] * radius * _ARC
        steps += [(start,), (first, second, end)]
    return tuple(steps)


def moved(contour: Contour, x: float = 0, y: float = 0, degrees: float = 0, scale: float = 1) -> Contour:
    """Scaled and turned clockwise about the origin, which then goes to x and y."""
    cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
    return tuple(tuple([(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in step]) for step in contour)


def mirrored(contour: Contour) -> Contour:
    """Left for right, and drawn backwards, so that where it overlaps its twin both stay filled."""
    start, *rest = [(-x, y) for step in reversed(contour) for x, y in reversed(step)]
    points = iter(rest)
    return (start,), *(tuple([next(points) for _ in step]) for step in reversed(contour[1:]))


def bounds(curves: Iterable[Curve]) -> Box:
    """Of all their points, the controls of curves among them."""
    spots = [(x, y, each.pen / 2) for each in curves for own in each.contours for step in own for x, y in step]
    left, top = min(x - pen for x, _, pen in spots), min(y - pen for _, y, pen in spots)
    return Box(left, top, max(x + pen for x, _, pen in spots) - left, max(y + pen for _, y, pen in spots) - top)


def ornament(curves: Sequence[Curve]) -> Ornament:
    """The curves, where they are."""
    box = bounds(curves)
    own = (Curve([moved(one, -box.left, -box.top) for one in each.contours], each.colour, each.pen) for each in curves)
    return Ornament(tuple(own), box)
