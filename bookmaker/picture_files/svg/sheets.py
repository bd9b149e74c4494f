"""Read an SVG's style sheets into rules, as they apply on a screen with a light scheme."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import tinycss2

from bookmaker.picture_files.svg.document import number
from bookmaker.picture_files.svg.limits import MOST_VALUE_CHARACTERS, check_depth
from bookmaker.picture_files.svg.omissions import Omissions
from bookmaker.picture_files.svg.tokens import address, significant, split_at_commas
from bookmaker.picture_files.svg.values import MARKERS, PROPERTIES, plain_value

_SCREEN = {
    "prefers-color-scheme": "light",
    "forced-colors": "none",
    "color-gamut": "srgb",
    "color": "",
    "hover": "hover",
}
_COMPARISONS = {"min-": operator.ge, "max-": operator.le, "": operator.eq}
_COMPARISONS |= {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False


class CssRule(NamedTuple):
    selector: str
    declarations: tuple[Declaration, ...]
    layer: float  # the rules of a later layer win, and those in none win over all


@lru_cache(maxsize=1024)
def inline_style(text: str) -> tuple[Declaration, ...]:
    return _declarations(tinycss2.parse_blocks_contents(text))


def _declarations(nodes: Iterable[Any]) -> tuple[Declaration, ...]:
    found = []
    for node in nodes:
        if node.type != "declaration":
            continue
        name, tokens = node.name if node.name.startswith("--") else node.lower_name, node.value
        if name == "font":  # There is one font, so only the size counts.
            name, tokens = "font-size", [token for token in tokens if token.type in ("dimension", "percentage")][:1]
        for each in {"marker": MARKERS, "background": ("background-color",)}.get(name, (name,)):
            if each in PROPERTIES or each.startswith("--"):
                found.append(Declaration(each, tinycss2.serialize(tokens).strip(), node.important))
    return tuple(found)


class Sheets:
    def __init__(self, size: tuple[float, float], omissions: Omissions) -> None:
        self.size = dict(zip(("width", "height"), size, strict=True))
        self.omissions = omissions
        self.layers: dict[str, int] = {}

    def rules(self, text: str, media: str) -> Iterator[CssRule]:
        if self._applies(tinycss2.parse_component_value_list(media)):
            yield from self._rules(tinycss2.parse_stylesheet(text), "", float("inf"), 0)

    def _rules(self, nodes: Sequence[Any], selector: str, layer: float, depth: int) -> Iterator[CssRule]:
        check_depth(depth)
        if selector and (declarations := _declarations(nodes)):
            yield CssRule(selector, declarations, layer)
        for node in nodes:
            keyword = node.lower_at_keyword if node.type == "at-rule" else ""
            inner_selector, inner_layer = selector, layer
            if node.type == "qualified-rule":
                inner_selector = _nested(tinycss2.serialize(node.prelude).strip(), selector)
            elif keyword == "layer":
                for name in tinycss2.serialize(node.prelude).split(","):
                    inner_layer = self.layers.setdefault(name.strip(), len(self.layers))
            elif keyword == "import":
                self._note_import(significant(node.prelude))
                continue
            elif keyword not in ("media", "supports") or not self._applies(node.prelude, supports=keyword != "media"):
                continue
            inner = tinycss2.parse_blocks_contents(node.content or ())
            yield from self._rules(inner, inner_selector, inner_layer, depth + 1)

    def _note_import(self, tokens: Sequence[Any]) -> None:
        link = (tokens[0].value if tokens[0].type == "string" else address(tokens[0])) if tokens else None
        if link and "font" not in link.lower():  # Text is set in our own font in any case.
            self.omissions.links.append(link)
            self.omissions.is_everywhere = True

    def _applies(self, prelude: Sequence[Any], *, supports: bool = False) -> bool:
        return any(self._holds(query, supports) for query in split_at_commas(prelude))

    def _holds(self, tokens: Sequence[Any], supports: bool) -> bool:
        words = [token.lower_value for token in tokens if token.type == "ident"]
        results = [word in ("screen", "all") for word in words if word not in ("not", "only", "and", "or")]
        results += [self._test(significant(token.content), supports) for token in tokens if token.type == "() block"]
        return (any if "or" in words else all)(results) != ("not" in words)

    def _test(self, tokens: Sequence[Any], supports: bool) -> bool:
        if any(token.type == "() block" for token in tokens):
            return self._holds(tokens, supports)
        text = " ".join(token.serialize() for token in tokens).lower()
        name, _, value = map(str.strip, text.partition(":"))
        if supports:
            return name not in PROPERTIES or plain_value(name, value) is not None
        if match := re.fullmatch(r"(min-|max-|)(width|height)(?::|([<>]=?))([0-9.]+)(r?em|px|)", text.replace(" ", "")):
            length = number(match[4]) * (16 if "em" in match[5] else 1)
            return bool(_COMPARISONS[match[3] or match[1]](self.size[match[2]], length))
        return _SCREEN.get(name) == value or value == "no-preference"


def _nested(selector: str, parent: str) -> str:
    if not parent:
        return selector
    if len(parent) * (1 + selector.count("&") + selector.count(",")) > MOST_VALUE_CHARACTERS:
        return ""
    parts = (part if "&" in part else f"& {part}" for part in selector.split(","))
    return ",".join(parts).replace("&", f":is({parent})")
