"""Give a stroke that does not scale (`vector-effect`) the width that it has on the page, as the renderer cannot."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from bookmaker.picture_files.svg.document import NUMBER, by_id, view_size
from bookmaker.picture_files.svg.omissions import Omissions
from bookmaker.picture_files.svg.values import page_sides

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text")
_GROUPS = ("g", "a", "switch")
_LENGTHS = {"stroke-width": "1", "stroke-dasharray": "none", "stroke-dashoffset": "0"}
_MOST_STRETCH = 1.02


def settle_strokes(root: Element, drawn: Sequence[Element], omissions: Omissions) -> None:
    """One that is stretched one way, or drawn by reference, has no one width."""
    shapes = [each for each in drawn if each.tag in _SHAPES and each.get("vector-effect") == "non-scaling-stroke"]
    if not shapes:
        return
    parents, targets = {child: parent for parent in root.iter() for child in parent}, by_id(root)
    used = {targets.get(each.get("href", "").strip()) for each in drawn if each.tag == "use"}
    for shape in shapes:
        line = [*_outwards(shape, parents)]
        is_in_place = used.isdisjoint(line) and all(each.tag in _GROUPS for each in line[1:-1])
        if _inherited(line, "stroke", "none" if is_in_place else "") == "none":
            continue
        scale = _page_scale(root) * math.prod(_scale_of(each.get("transform", "")) for each in line)
        lengths = {name: _inherited(line, name, usual) for name, usual in _LENGTHS.items()}
        has_units = re.sub(rf"{NUMBER}(px)?|none|[\s,]", "", " ".join(lengths.values()))
        if is_in_place and 0 < scale < math.inf and not has_units:
            for name, value in lengths.items():
                shape.set(name, " ".join(f"{float(each) / scale:.9g}" for each in re.findall(NUMBER, value)) or value)
        else:
            omissions.lose_style("vector-effect: non-scaling-stroke")


def _outwards(element: Element, parents: dict[Element, Element]) -> Iterator[Element]:
    yield element
    while element in parents:
        yield (element := parents[element])


def _inherited(line: Sequence[Element], name: str, usual: str) -> str:
    return next((value for each in line if (value := each.get(name, "inherit")) != "inherit"), usual)


def _page_scale(root: Element) -> float:
    """A drawing that gives no size is taken at that of its own units."""
    scales = [side / own for side, own in zip(page_sides(root), view_size(root), strict=True) if side is not None]
    return min(scales, default=1) if "viewBox" in root.attrib else 1


def _scale_of(transform: str) -> float:
    """It is 0 for one that does not keep shapes.

    >>> _scale_of("translate(5) scale(2) matrix(0 3 -3 0 1 1)"), _scale_of("scale(1, 2)"), _scale_of("skewX(9)")
    (6.0, 0.0, 0.0)
    """
    scale = 1.0
    for name, inside in re.findall(r"(matrix|scale|skew.)\s*\(([^()]*)\)", transform):
        values = [float(each) for each in re.findall(NUMBER, inside)] or [0]
        a, b, c, d = (*values, 0, 0, 0)[:4] if name == "matrix" else (values[0], 0, 0, values[-1])
        if name.startswith("skew"):
            a, b, c, d = 1, 0, math.radians(a), 1
        turning, mirroring = math.hypot(a + d, b - c) / 2, math.hypot(a - d, b + c) / 2
        most, least = turning + mirroring, abs(turning - mirroring)
        scale *= most * (most <= _MOST_STRETCH * least)
    return scale
