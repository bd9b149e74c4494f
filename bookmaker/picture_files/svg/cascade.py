"""Settle an SVG's CSS, so that each element holds its own styles as plain attributes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2

from bookmaker.picture_files.svg.document import view_size
from bookmaker.picture_files.svg.limits import MOST_SELECTOR_STEPS, over_limit
from bookmaker.picture_files.svg.omissions import Omissions
from bookmaker.picture_files.svg.sheets import Declaration, Sheets, inline_style
from bookmaker.picture_files.svg.values import (
    GEOMETRY,
    NOT_DRAWN,
    PROPERTIES,
    UNSET,
    is_deferred,
    page_sides,
    plain_value,
)

IGNORED = "ignored-style"  # an attribute of ours, for a style that a browser may know and we do not
_ATTRIBUTES = PROPERTIES - GEOMETRY - {"transform", "rotate", "scale"}  # Those have their own syntax as attributes.
_SIZED_BY_CSS = ("rect", "circle", "ellipse", "path", "image")


def apply_styles(root: Element, omissions: Omissions) -> None:
    """Variables, and the values that use them, are left as attributes for `variables` to settle."""
    for element, matched in [*_matches(root, omissions)]:
        if "}" in element.tag:  # another program's, or part of a web page
            continue
        own = [Declaration(name, value) for name, value in element.items() if name in _ATTRIBUTES]
        for declaration in own:
            del element.attrib[declaration.name]
        declarations = [*own, *matched, *inline_style(element.attrib.pop("style", ""))]
        for name, value, _ in sorted(declarations, key=lambda each: each.important):
            if name.startswith("--") or is_deferred(value):
                element.set(name, value)
            elif name not in GEOMETRY or element.tag in _SIZED_BY_CSS:
                set_style(element, name, value)
    for sheet in root.findall(".//{*}style"):
        sheet.clear()


def set_style(element: Element, name: str, value: str) -> None:
    """An invalid value leaves what was there."""
    plain = plain_value(name, value)
    if name in NOT_DRAWN:
        if plain not in (None, UNSET, "none"):
            element.set(IGNORED, f"{name}: {value}")
    elif plain == UNSET:
        element.attrib.pop(name, None)
    elif plain is not None:
        element.set(name, plain)
    elif "(" in value and name not in element.attrib and name != "background-color":
        element.set(IGNORED, f"{name}: {value}")


def _matches(root: Element, omissions: Omissions) -> Iterator[tuple[Element, Iterable[Declaration]]]:
    """Each element with the declarations that the sheets give it, weakest first."""
    steps = 0

    def step(count: int = 1) -> None:
        nonlocal steps
        if (steps := steps + count) > MOST_SELECTOR_STEPS:
            raise over_limit(f"has style rules that take over the limit of {MOST_SELECTOR_STEPS:,} steps to match")

    class Counted(cssselect2.ElementWrapper):  # type: ignore[misc]
        """Selectors such as `g g g g a` search these again and again."""

        @property
        def ancestors(self) -> Iterator[Any]:
            other = self
            while (other := other.parent) is not None:
                step()
                yield other

        @property
        def previous_siblings(self) -> Iterator[Any]:
            other = self
            while (other := other.previous) is not None:
                step()
                yield other

    def counted(test: Any, cost: int) -> Any:
        def counted_test(element: Any) -> Any:
            step(cost)
            return test(element)

        return counted_test

    matcher, sheets = cssselect2.Matcher(), Sheets(_viewport(root), omissions)
    for sheet in root.iter("style"):
        for rule in sheets.rules("".join(sheet.itertext()), sheet.get("media", "")):
            with suppress(cssselect2.SelectorError, SyntaxError):  # A browser drops such a rule too.
                for selector in cssselect2.compile_selector_list(rule.selector):
                    selector.test = counted(selector.test, 1 + len(rule.declarations) // 10)
                    matcher.add_selector(selector, rule)
    if not matcher.order:
        yield from ((element, ()) for element in root.iter())
        return
    for wrapper in Counted.from_xml_root(root).iter_subtree():
        rules = sorted((rule for *_, pseudo, rule in matcher.match(wrapper) if not pseudo), key=lambda rule: rule.layer)
        yield wrapper.etree_element, [declaration for rule in rules for declaration in rule.declarations]


def _viewport(root: Element) -> tuple[float, float]:
    width, height = page_sides(root)
    return view_size(root) if width is None or height is None else (width, height)
