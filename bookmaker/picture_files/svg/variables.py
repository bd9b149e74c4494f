"""Fill in CSS variables. They are inherited through `<use>`, so a part that needs them is copied for each set."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import tinycss2

from bookmaker.picture_files.svg.cascade import set_style
from bookmaker.picture_files.svg.document import by_id
from bookmaker.picture_files.svg.limits import MOST_DEPTH, MOST_VALUE_CHARACTERS, check_depth, check_parts, over_limit
from bookmaker.picture_files.svg.tokens import significant
from bookmaker.picture_files.svg.values import PROPERTIES, is_deferred

Inherited = Mapping[str, str | None]  # variables, None where invalid, and `color`


def fill_variables(root: Element, most_parts: int) -> None:
    if any(_deferred(element) for element in root.iter()):
        filler = _Filler(root, most_parts)
        filler.fill(root, {"color": "black"}, 1)
        SubElement(root, "defs").extend(filler.copies.values())
    for element in root.iter():
        element.attrib = {name: value for name, value in element.items() if not name.startswith("--")}


def _deferred(element: Element) -> list[str]:
    return [name for name, value in element.items() if name in PROPERTIES and is_deferred(value)]


class _Filler:
    def __init__(self, root: Element, most_parts: int) -> None:
        self.originals = by_id(deepcopy(root))
        self.copies: dict[tuple[str, frozenset[tuple[str, str | None]]], Element] = {}
        self.parts, self.most_parts = 0, most_parts

    def fill(self, element: Element, inherited: Inherited, depth: int) -> None:
        check_depth(depth)
        if own := {name: value for name, value in element.items() if name.startswith("--")}:
            inherited = {**inherited, **_Scope(own, inherited).settled()}
        for name in sorted(_deferred(element), key=lambda name: name != "color"):
            value = element.attrib.pop(name)
            colour = element.get("color", "inherit")
            scope = _Scope({}, inherited, inherited["color"] if colour == "inherit" else colour)
            # Unlike other invalid values, one that came from a variable leaves the property inherited.
            set_style(element, name, scope.substituted(tinycss2.parse_component_value_list(value)) or "")
        if element.get("color", "inherit") != "inherit":
            inherited = {**inherited, "color": element.get("color")}
        if element.tag == "use" and (link := element.get("href", "").strip()) in self.originals:
            element.set("href", f"#{self._copy(link, inherited, depth).get('id')}")
        for child in element:
            self.fill(child, inherited, depth + 1)

    def _copy(self, link: str, inherited: Inherited, depth: int) -> Element:
        key = link, frozenset(inherited.items())
        if key not in self.copies:
            copy = self.copies[key] = deepcopy(self.originals[link])
            for part in copy.iter():
                part.attrib.pop("id", None)
                self.parts += 1
            check_parts(self.parts, self.most_parts)
            copy.set("id", f"bookmaker-copy-{len(self.copies)}")
            self.fill(copy, inherited, depth + 1)
        return self.copies[key]


class _Scope:
    """One element's variables, which may use each other in any order."""

    def __init__(self, own: Mapping[str, str], inherited: Inherited, colour: str | None = None) -> None:
        self.own, self.inherited, self.colour = own, inherited, colour
        self.known: dict[str, str | None] = {}
        self.depth = 0

    def settled(self) -> Inherited:
        return {name: self._value(name) for name in self.own}

    def _value(self, name: str) -> str | None:
        if self.own.get(name, "inherit") in ("inherit", "unset"):
            return self.inherited.get(name)
        if name not in self.known:
            self.known[name] = None  # what a variable that leads back to itself finds
            if self.own[name] != "initial":
                self.known[name] = self.substituted(tinycss2.parse_component_value_list(self.own[name]))
        return self.known[name]

    def substituted(self, tokens: Sequence[Any]) -> str | None:
        self.depth += 1
        parts = [self._token(token) for token in tokens] if self.depth < MOST_DEPTH else [None]
        self.depth -= 1
        if sum(len(part or "") for part in parts) > MOST_VALUE_CHARACTERS:
            raise over_limit(f"has a style that expands past the limit of {MOST_VALUE_CHARACTERS:,} characters")
        return None if None in parts else "".join(filter(None, parts))

    def _token(self, token: Any) -> str | None:
        if token.type == "ident" and token.lower_value == "currentcolor" and self.colour and self.depth > 1:
            return self.colour
        if token.type == "() block":
            return None if (inner := self.substituted(token.content)) is None else f"({inner})"
        if token.type != "function":
            return str(token.serialize())
        if token.lower_name != "var":
            return None if (inner := self.substituted(token.arguments)) is None else f"{token.name}({inner})"
        name = next((part.value for part in significant(token.arguments)[:1] if part.type == "ident"), "")
        value = self._value(name) if name.startswith("--") else None
        if value is None and "," in token.arguments:
            return self.substituted(token.arguments[token.arguments.index(",") + 1 :])
        if value and self.colour and "currentcolor" in value.lower():
            return self.substituted(tinycss2.parse_component_value_list(value))
        return value
