"""A CSS property's value as the renderer spells it, or None if it is invalid, so that an earlier one holds."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import tinycss2

from bookmaker.picture_files.svg.colours import read_colour
from bookmaker.picture_files.svg.document import NUMBER
from bookmaker.picture_files.svg.tokens import address, significant, split_at_commas

UNSET = "unset"
PAINTS = ("fill", "stroke")
MARKERS = ("marker-start", "marker-mid", "marker-end")
REFERENCES = (*PAINTS, *MARKERS, "clip-path", "mask", "filter")
GEOMETRY = frozenset({"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "d"})
_COLOURS = ("color", "stop-color", "flood-color", "background-color", "lighting-color")
_NUMBERS = frozenset(
    {"opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "flood-opacity"}
    | {"stroke-width", "stroke-miterlimit", "stroke-dashoffset", *GEOMETRY - {"d"}}
)
_KEYWORDS = {
    "fill-rule": ("nonzero", "evenodd"),
    "clip-rule": ("nonzero", "evenodd"),
    "stroke-linecap": ("butt", "round", "square"),
    "stroke-linejoin": ("miter", "round", "bevel"),
    "vector-effect": ("none", "non-scaling-stroke"),
    "visibility": ("visible", "hidden", "collapse"),
    "text-anchor": ("start", "middle", "end"),
}
_AS_WRITTEN = frozenset(
    {"display", "overflow", "paint-order", "stroke-dasharray", "mask-type", "mix-blend-mode", "isolation"}
    | {"transform-origin", "transform-box", "shape-rendering", "image-rendering", "color-interpolation-filters"}
    | {"font-size", "letter-spacing", "word-spacing", "text-decoration", "writing-mode", "direction"}
    | {"baseline-shift", "dominant-baseline", "alignment-baseline"}
)
# These change the picture in a browser, and the renderer knows none of them.
NOT_DRAWN = ("rotate", "scale", "translate", "animation", "animation-name")
PROPERTIES = frozenset({*REFERENCES, *_COLOURS, *_NUMBERS, *_KEYWORDS, *_AS_WRITTEN, *NOT_DRAWN, "transform", "d"})
_INITIAL = {"fill": "black", "color": "black", "stroke": "none", "stroke-width": "1", "stroke-dasharray": "none"}
_INITIAL |= {"fill-opacity": "1", "stroke-opacity": "1"} | {name: words[0] for name, words in _KEYWORDS.items()}
_UNITS = {"px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "rem": 16}
_UNITS |= {"deg": 1, "turn": 360, "rad": 180 / math.pi, "grad": 0.9}
_TRANSFORMS = {
    **{name.lower(): f"{name}({{}})" for name in ("matrix", "translate", "scale", "rotate", "skewX", "skewY")},
    "translatex": "translate({} 0)",
    "translatey": "translate(0 {})",
    "scalex": "scale({} 1)",
    "scaley": "scale(1 {})",
    "rotatez": "rotate({})",
}


def is_deferred(value: str) -> bool:
    """Whether it depends on what the element inherits."""
    lower = value.lower()
    return "var(" in lower or ("currentcolor" in lower and "(" in lower and not lower.startswith("url("))


@lru_cache(maxsize=4096)
def plain_value(name: str, value: str) -> str | None:
    """
    >>> plain_value("fill", "hwb(120 0% 0%)"), plain_value("fill", "bright"), plain_value("r", "calc(2 * 3px)")
    ('#00ff00ff', None, '6')
    """
    tokens = significant(tinycss2.parse_component_value_list(value))
    if not tokens:
        return None
    word: str = tokens[0].lower_value if len(tokens) == 1 and tokens[0].type == "ident" else ""
    if word in ("inherit", "initial", UNSET, "revert"):
        return {"inherit": word, "initial": _INITIAL.get(name, UNSET)}.get(word, UNSET)
    if name in _KEYWORDS:
        return word if word in _KEYWORDS[name] else None
    if name in _COLOURS:
        return UNSET if (name, word) == ("color", "currentcolor") else _colour(tokens)
    if name in REFERENCES:
        return word if word == "none" else _reference(name, tokens)
    if name == "transform":
        return "" if word == "none" else _transform(tokens)
    if name == "d":
        arguments = significant(getattr(tokens[0], "arguments", ()))
        return str(arguments[0].value) if arguments and arguments[0].type == "string" else None
    if len(tokens) == 1 and (size := _number(tokens[0])) is not None:
        return f"{size:.9g}"
    if name in _NUMBERS and not (len(tokens) == 1 and re.fullmatch(r"[-+.0-9]+(%|em|ex)", tokens[0].serialize())):
        return None
    if name == "image-rendering" and word in ("pixelated", "crisp-edges"):
        return "optimizeSpeed"
    return word if word == "none" else value.strip()


def page_sides(root: Element) -> list[float | None]:
    """The drawing's width and height in pixels. None for one that it leaves to its surroundings."""
    sides = (plain_value("width", root.get(side, "")) or "" for side in ("width", "height"))
    return [float(side) if re.fullmatch(NUMBER, side) else None for side in sides]


def _colour(tokens: Sequence[Any]) -> str | None:
    # Editors may follow a colour with its inks, as `icc-color(...)`.
    if any(getattr(token, "lower_name", "") not in ("icc-color", "device-cmyk") for token in tokens[1:]):
        return None
    if tokens[0].type == "ident" and tokens[0].lower_value == "currentcolor":
        return "currentColor"
    return colour.code() if (colour := read_colour(tokens[0])) else None


def _reference(name: str, tokens: Sequence[Any]) -> str | None:
    if name == "filter":
        parts = [_url(token) or (token.serialize() if token.type == "function" else "") for token in tokens]
        return " ".join(parts) if all(parts) else None
    word = getattr(tokens[-1], "lower_value", "")
    if not (url := _url(tokens[0])):
        if name not in PAINTS:
            return None
        return word if word in ("context-fill", "context-stroke") else _colour(tokens)
    fallback = name in PAINTS and len(tokens) > 1 and ("none" if word == "none" else _colour(tokens[1:]))
    return f"{url} {fallback}" if fallback else url


def _url(token: Any) -> str | None:
    if (link := address(token)) is None:
        return None
    link = unquote(link).replace("'", "").strip()
    return f"url('{link}')" if re.search(r'[\s()"]', link) else f"url({link})"  # A filter's cannot be quoted.


def links_in(value: str) -> list[str]:
    """Where a plain value leads."""
    return [quoted or bare for quoted, bare in re.findall(r"url\((?:'([^']*)'|([^)]*))\)", value)]


def _transform(tokens: Sequence[Any]) -> str | None:
    steps = []
    for token in tokens:
        if token.type != "function":
            return None
        name, numbers = token.lower_name, [_number(part) for part in significant(token.arguments) if part != ","]
        if name in ("translate3d", "scale3d"):
            name, numbers = name.removesuffix("3d"), numbers[:2]
        if name not in _TRANSFORMS or None in numbers:
            return None
        steps.append(_TRANSFORMS[name].format(" ".join(f"{each:.9g}" for each in numbers)))
    return " ".join(steps)


def _number(token: Any) -> float | None:
    """In pixels or degrees. None for what depends on its surroundings, as a percentage does."""
    if token.type == "number":
        return float(token.value)
    if token.type == "dimension":
        return float(token.value * _UNITS[token.lower_unit]) if token.lower_unit in _UNITS else None
    if token.type == "() block":
        return _sum(significant(token.content))
    if token.type == "function" and token.lower_name in ("calc", "min", "max"):
        parts = [*map(_sum, split_at_commas(token.arguments))]
        known = [part for part in parts if part is not None]
        return (max if token.lower_name == "max" else min)(known) if known == parts else None
    return None


def _sum(tokens: Sequence[Any]) -> float | None:
    terms: list[float] = []
    if len(tokens) % 2 == 0:
        return None
    for sign, operand in zip(["+", *tokens[1::2]], map(_number, tokens[::2]), strict=True):
        if operand is None or sign not in ("+", "-", "*", "/") or (sign == "/" and not operand):
            return None
        if sign in ("+", "-"):
            terms.append(operand if sign == "+" else -operand)
        else:
            terms[-1] *= operand if sign == "*" else 1 / operand
    return sum(terms)
