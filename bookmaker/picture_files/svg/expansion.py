"""Follow every reference as the renderer will, to learn what is drawn and to refuse what expands too far."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from bookmaker.picture_files.svg.document import by_id, number, view_size
from bookmaker.picture_files.svg.limits import check_depth, check_parts
from bookmaker.picture_files.svg.values import MARKERS, PAINTS, links_in

# What costly things count as, in plain shapes.
_WEIGHTS = {"mask": 3, "pattern": 3, "image": 5, "stop": 0.05, "linearGradient": 0, "radialGradient": 0}
_EFFECT, _LAYER = 20, 4
_OUTLINE_A_PART, _TEXT_A_PART = 500, 10  # characters
_PIXELS_A_SIDE = 500  # the usual size of the picture, for an effect whose cost grows with its reach
_MOST_OCTAVES = 9  # of noise; further ones are too faint to see

_ONLY_BY_REFERENCE = frozenset(
    {"defs", "symbol", "pattern", "mask", "clipPath", "marker", "filter", "linearGradient", "radialGradient"}
)
_NEVER_DRAWN = frozenset({"metadata", "title", "desc", "style", "script"})
_MARKED = ("path", "line", "polyline", "polygon")
_PAINTED = frozenset({*_MARKED, "rect", "circle", "ellipse", "text", "tspan", "textPath"})
_INHERITED = (*PAINTS, *MARKERS)
Inherited = tuple[str, ...]  # a value for each of those


class Cost(NamedTuple):
    parts: float
    depth: int


class Expansion(NamedTuple):
    drawn: list[Element]
    cost: Cost


def expand(root: Element, most_parts: int, embedded: Mapping[Element, Cost]) -> Expansion:
    """A reference that leads back to itself is cut, as a browser draws nothing for it."""
    walk = _Walk(root, most_parts, embedded)
    cost = walk.cost(root, walk.inherited_by(root), 1)
    return Expansion([*dict.fromkeys(element for element, _ in walk.known)], cost)


class _Walk:
    def __init__(self, root: Element, most_parts: int, embedded: Mapping[Element, Cost]) -> None:
        self.most_parts, self.embedded = most_parts, embedded
        self.targets, self.view = by_id(root), max(view_size(root))
        self.parents = {child: parent for parent in root.iter() for child in parent}
        self.known: dict[tuple[Element, Inherited], Cost] = {}
        self.open: set[Element] = set()
        self.entered: list[Element] = []  # those of them that were reached by a reference

    def inherited_by(self, element: Element) -> Inherited:
        parent = self.parents.get(element)
        return ("",) * len(_INHERITED) if parent is None else _handed_on(parent, self.inherited_by(parent))

    def cost(self, element: Element, inherited: Inherited, depth: int) -> Cost:
        check_depth(depth)
        key = element, inherited
        if key not in self.known:
            self.known[key] = Cost(0, 0)
            self.open.add(element)
            parts, below = self.embedded.get(element, Cost(0, 0))
            parts += self._weight(element)
            for other, handed, times in self._drawn_for(element, _handed_on(element, inherited)):
                inner = self.cost(other, handed, depth + 1)
                parts, below = parts + times * inner.parts, max(below, inner.depth)
                check_parts(parts, self.most_parts)
            check_parts(parts, self.most_parts)
            self.open.discard(element)
            self.known[key] = Cost(parts, below + 1)
        check_depth(depth + self.known[key].depth - 1)
        return self.known[key]

    def _drawn_for(self, element: Element, inherited: Inherited) -> Iterator[tuple[Element, Inherited, int]]:
        """What drawing this element draws, with what that inherits, and how often."""
        if element.tag not in ("foreignObject", "flowRoot"):
            for child in element:
                if child.tag not in _ONLY_BY_REFERENCE and _is_shown(child):
                    yield child, inherited, 1
        values = {name: element.get(name, "") for name in ("clip-path", "mask", "filter")}
        if element.tag in _PAINTED:
            values |= zip(_INHERITED if element.tag in _MARKED else PAINTS, inherited, strict=False)
        links = [(name, link) for name, value in values.items() if value for link in links_in(value)]
        for name, link in [*links, ("href", "" if element.tag in ("a", "image") else element.get("href", "").strip())]:
            if (target := self.targets.get(link)) is None:
                continue
            if self._is_open(target):
                element.set(name, "" if name == "href" else "none")
                continue
            self.entered.append(target)
            if (element.tag, name) != ("use", "href"):
                yield target, self.inherited_by(target), _corners(element) if name == "marker-mid" else 1
            elif _is_shown(target) or target.tag == "symbol":
                yield target, inherited, 1
            self.entered.pop()

    def _is_open(self, target: Element) -> bool:
        """Whether it is being drawn, or holds something that is."""
        return target in self.open or (len(target) > 0 and any(self._holds(target, each) for each in self.entered))

    def _holds(self, group: Element, element: Element | None) -> bool:
        while element is not None and element is not group and element.tag not in _ONLY_BY_REFERENCE:
            element = self.parents.get(element)
        return element is group

    def _weight(self, element: Element) -> float:
        if element.tag == "feTurbulence":
            octaves = min(number(element.get("numOctaves"), 1), _MOST_OCTAVES)
            element.set("numOctaves", f"{max(0, octaves):.0f}")
            return _EFFECT * max(1, octaves)
        if element.tag == "feMorphology":
            radius = max(map(number, element.get("radius", "").replace(",", " ").split()), default=0)
            reach = min(1, abs(radius) / self.view) * _PIXELS_A_SIDE
            return _EFFECT + reach**2
        if element.tag.startswith("fe"):
            return _EFFECT + len(element.get("kernelMatrix", ""))
        weight = _WEIGHTS.get(element.tag, 1) + _EFFECT * len(re.findall(r"(?<!url)\(", element.get("filter", "")))
        weight += _LAYER * (element.get("opacity", "1") != "1")
        outline = len(element.get("d") or element.get("points") or "")
        words = sum(len((text or "").strip()) for text in (element.text, *(child.tail for child in element)))
        return weight + outline / _OUTLINE_A_PART + words / _TEXT_A_PART


def _is_shown(element: Element) -> bool:
    return element.tag not in _NEVER_DRAWN and "}" not in element.tag and element.get("display") != "none"


def _handed_on(element: Element, inherited: Inherited) -> Inherited:
    """Only references are kept, as colours cost nothing."""
    values = (element.get(name, "inherit") for name in _INHERITED)
    pairs = zip(values, inherited, strict=True)
    return tuple([old if new == "inherit" else new if new.startswith("url") else "" for new, old in pairs])


def _corners(element: Element) -> int:
    outline = element.get("d") or element.get("points") or ""
    return max(len(re.findall(r"[0-9]*\.[0-9]+|[0-9]+", outline)) // (1 if re.search("[hvHV]", outline) else 2), 1)
