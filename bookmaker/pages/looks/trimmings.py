"""Ornament that is built from curves and motifs: rules, plates, garlands and wreaths."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import cycle, pairwise

from bookmaker.colours import BLACK, WHITE, mixed
from bookmaker.drawing.curves import disc, from_svg, line, mirrored, moved, ornament, polygon, rounded, star
from bookmaker.drawing.shapes import Box, Contour, Curve, Ornament
from bookmaker.pages.blocks import RULE, Block, column, rule
from bookmaker.pages.design import Inks
from bookmaker.pages.looks.motifs import MAIN, SECOND, SMALL, WIDEST, Names, motif_at

RIBBON_BAND = 0.84
_LAUREL_LEAF = "M0 0 C-0.24 -0.25 -0.2 -0.68 0 -1 C0.2 -0.68 0.24 -0.25 0 0Z"


def art(width: float, height: float, *pieces: Curve | Ornament) -> Block:
    """In painting order."""
    return Block(width, height, tuple(ornament([each]) if isinstance(each, Curve) else each for each in pieces))


def double_rule(width: float, inks: Inks) -> Block:
    return column([rule(width, 1.5, inks.deep), rule(width, RULE, inks.third)], gap=1.25)


def swelled_rules(width: float, size: float, name: str, inks: Inks) -> Block:
    """A motif of this size, between two rules that taper away from it."""
    middle, start, thick = width / 2, 0.62 * WIDEST * size + 5, min(1.5, 0.05 * size + 0.5)
    blade = polygon([(start, 0), (start + 4, -thick), (middle, 0), (start + 4, thick)])
    blades = [moved(each, middle, size / 2) for each in (blade, mirrored(blade))]
    return art(width, size + 1, Curve(blades, inks.third), motif_at(name, middle, (size + 1) / 2, size, inks))


def beads(points: Iterable[tuple[float, float]], radius: float, colour: str) -> Curve:
    return Curve([disc(x, y, radius) for x, y in points], colour)


def spaced(start: float, end: float, step: float) -> list[float]:
    """From one end to the other, about this far apart.

    >>> spaced(0, 9, 4)
    [0.0, 4.5, 9.0]
    """
    count = max(1, round((end - start) / step))
    return [start + (end - start) * place / count for place in range(count + 1)]


def wave(width: float, height: float, colour: str) -> Block:
    pen = 0.36 * height
    ends = spaced(pen / 2, width - pen / 2, 1.5 * height)
    ys = cycle(pairwise((height - pen / 2, pen / 2, height - pen / 2)))
    bends = [
        ((0.55 * a + 0.45 * b, y0), (0.45 * a + 0.55 * b, y1), (b, y1))
        for (a, b), (y0, y1) in zip(pairwise(ends), ys, strict=False)
    ]
    return art(width, height, Curve([(((ends[0], height - pen / 2),), *bends)], colour, pen))


def bunting(width: float, height: float, inks: Inks, flags: int = 7) -> Block:
    """Pennants on strings, so many to a string."""
    sag, drop = 0.36 * height, 0.6 * height
    knots = spaced(1, width - 1, (flags + 0.6) * 0.98 * drop)
    pennants: dict[str, list[Contour]] = {colour: [] for colour in (inks.bright, inks.third, inks.deep, inks.tint)}
    colours = cycle(pennants)
    for left, right in pairwise(knots):
        for place in range(flags):
            along = (place + 0.8) / (flags + 0.6)
            tilt = math.degrees(math.atan(4 * sag * (1 - 2 * along) / (right - left)))
            pennant = polygon([(-0.41 * drop, 0), (0.41 * drop, 0), (0, drop)])
            x, y = left + along * (right - left), 0.5 + 4 * sag * along * (1 - along)
            pennants[next(colours)].append(moved(pennant, x, y, tilt))
    strings = Curve([_swag(left, right, 0.5, sag) for left, right in pairwise(knots)], inks.deep, 0.9)
    return art(width, height, *(Curve(own, colour) for colour, own in pennants.items()), strings)


def _swag(left: float, right: float, top: float, sag: float) -> Contour:
    third, low = (right - left) / 3, top + 4 * sag / 3
    return ((left, top),), ((left + third, low), (right - third, low), (right, top))


def garland(width: float, height: float, names: Names, inks: Inks) -> Block:
    """Swags of beads, from one motif to the next. The same at both ends."""
    size, radius = height - 1, max(0.9, 0.045 * height)
    edge = WIDEST * size / 2 + 0.5
    swags = 2 * max(1, round((width - 2 * edge) / (7.6 * height)))
    knots = spaced(edge, width - edge, (width - 2 * edge) / swags)
    hung = [
        motif_at(names[place % 2], x, height / 2, size * (1 - 0.14 * (place % 2)), inks)
        for place, x in enumerate(knots)
    ]
    points, small = [], []
    for one, other in pairwise(hung):
        left, right = one.box.right + 2.5 * radius, other.box.left - 2.5 * radius
        middle, gap = (left + right) / 2, 0.3 * size
        for x in spaced(left, right, 3.5 * radius) if right - left > size else ():
            along = (x - left) / (right - left)
            if abs(x - middle) > gap:
                points.append((x, height * (0.36 + 1.5 * along * (1 - along))))
        small.append(motif_at(names[SMALL], middle, 0.735 * height, 0.46 * size, inks))
    return art(width, height, *[beads(points, radius, inks.third)] * bool(points), *small, *hung)


def laurel(size: float, inks: Inks, leaf_size: float = 1) -> Block:
    """Two branches that cross at the foot of a circle, and are open at its top. Smaller leaves leave more inside."""
    radius, (leaf,) = (0.5 - 0.115 * leaf_size) * size, from_svg(_LAUREL_LEAF)

    def on_stem(degrees: float) -> tuple[float, float]:
        """From the foot, up the right side."""
        return radius * math.sin(math.radians(degrees)), radius * math.cos(math.radians(degrees))

    leaves = [moved(leaf, *on_stem(143), 90 - 143 - 8, 0.13 * size * leaf_size)]
    for degrees in spaced(14, 143 - 9 * leaf_size, 15 * leaf_size):
        length = size * leaf_size * (0.155 - 0.004 * (degrees - 14) / 15)
        leaves += [moved(leaf, *on_stem(degrees), 90 - degrees + turn, length) for turn in (27, -47)]
    stem = line(
        (-0.1 * size, radius + 0.05 * size), (-0.04 * size, radius + 0.015 * size), *map(on_stem, range(4, 146, 4))
    )

    def both(contours: list[Contour]) -> list[Contour]:
        return [moved(side, size / 2, size / 2) for each in contours for side in (each, mirrored(each))]

    return art(size, size, Curve(both([stem]), inks.third, max(RULE, 0.007 * size)), Curve(both(leaves), inks.third))


def wreath(size: float, names: Names, inks: Inks) -> Block:
    """A ring of motifs, around a ring of beads."""
    middle, radius = size / 2, 0.385 * size

    def around(turn: float, distance: float) -> tuple[float, float]:
        return middle + distance * math.sin(turn * math.tau), middle - distance * math.cos(turn * math.tau)

    pieces = [motif_at(names[MAIN], *around(n / 6, radius), 0.19 * size, inks, 60 * n) for n in range(6)]
    pieces += [motif_at(names[SECOND], *around((n + 0.5) / 6, radius), 0.125 * size, inks) for n in range(6)]
    pieces += [motif_at(names[SMALL], *around((n + 0.5) / 6, 0.478 * size), 0.04 * size, inks) for n in range(6)]
    return art(size, size, beads((around(n / 48, 0.265 * size) for n in range(48)), 0.007 * size, inks.third), *pieces)


def burst(size: float, inks: Inks) -> Block:
    """A rosette, on whose middle white type can stand."""
    middle = size / 2
    return art(
        size,
        size,
        Curve([star(middle, middle, middle, 0.8 * middle, 16)], inks.third),
        Curve([disc(middle, middle, 0.72 * middle)], WHITE),
        Curve([disc(middle, middle, 0.67 * middle)], inks.deep),
    )


def ribbon(width: float, height: float, inks: Inks) -> Block:
    """Its band is `RIBBON_BAND` of the height, and leaves a height at each end for the tails."""
    band, tail, fold = RIBBON_BAND * height, 0.95 * height, 0.3 * height
    low, half = height - band, width / 2
    end = half - tail
    flag = polygon(
        [(end - fold, low), (half, low), (half - 0.36 * height, low + band / 2), (half, height), (end - fold, height)]
    )
    crease = polygon([(end - fold, band), (end, band), (end - fold, height)])
    flags, creases = ([moved(side, half) for side in (each, mirrored(each))] for each in (flag, crease))
    face = rounded(Box(tail, 0, width - 2 * tail, band), 0)
    return art(
        width, height, Curve(flags, inks.bright), Curve(creases, mixed(inks.deep, BLACK, 0.6)), Curve([face], inks.deep)
    )


def pill(width: float, height: float, colour: str) -> Block:
    return art(width, height, Curve([rounded(Box(0, 0, width, height), min(width, height) / 2)], colour))
