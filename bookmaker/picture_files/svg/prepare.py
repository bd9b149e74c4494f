"""Rewrite an SVG in the plain terms that the renderer knows, with no link to another file or to the network."""

from __future__ import annotations

import base64
import io
import re
from collections.abc import Container
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, SubElement, tostring

from bookmaker.errors import BookmakerError
from bookmaker.limits import MOST_BYTES, MOST_MEGABYTES, MOST_MEGAPIXELS
from bookmaker.picture_files.bitmap import kind_of, read_bitmap
from bookmaker.picture_files.svg.cascade import IGNORED, apply_styles
from bookmaker.picture_files.svg.document import NAMESPACE, by_id, is_svg, number, parse, unpacked
from bookmaker.picture_files.svg.expansion import Cost, expand
from bookmaker.picture_files.svg.limits import MOST_EMBEDDED_DEPTH, OverLimitError, most_parts, over_limit
from bookmaker.picture_files.svg.omissions import Omissions
from bookmaker.picture_files.svg.strokes import settle_strokes
from bookmaker.picture_files.svg.text import settle_switches, settle_text
from bookmaker.picture_files.svg.values import REFERENCES, links_in
from bookmaker.picture_files.svg.variables import fill_variables

_PICTURES = ("image", "feImage")
_SIDES = ("width", "height")
_ONLY_IN_STYLE = ("mix-blend-mode", "isolation")  # The renderer ignores these as attributes.
_ANIMATIONS = ("animate", "animateTransform", "animateMotion", "animateColor", "set")
_BY_ITSELF = re.compile(r"(^|;)\s*[-+.0-9]")  # a time, and not a click
_LINKED_SHEET = re.compile(rb"""<\?xml-stylesheet[^>]{0,200}?href=["']([^"'#][^"']{0,500})""")
_URL_SAFE = str.maketrans("-_", "+/")
_LEAST_EMBEDDED_SIDE = 1000  # pixels; a drawing may show only a part of its picture
_PIXELS_A_PART = 20_000


class Prepared(NamedTuple):
    text: str
    cost: Cost


class _Embedded(NamedTuple):
    link: str
    cost: Cost
    size: tuple[int, int] | None = None


class Preparer:
    """For one file and all that is embedded in it, which share its limits."""

    def __init__(self, side: int, *, with_stand_ins: bool = False) -> None:
        self.side = max(side, _LEAST_EMBEDDED_SIDE)
        self.omissions = Omissions(with_stand_ins)
        self.has_words = False
        self._most_parts = self._bytes = self._pixels = 0
        self._embedded: dict[str, _Embedded | None] = {}

    def prepare(self, data: bytes, nesting: int = 0) -> Prepared:
        if nesting > MOST_EMBEDDED_DEPTH:
            raise over_limit(f"embeds other SVGs past the limit of {MOST_EMBEDDED_DEPTH} levels")
        data = unpacked(data)
        self._most_parts = self._most_parts or most_parts(len(data))
        self._bytes += len(data) * bool(nesting)
        if self._bytes > MOST_BYTES:
            raise over_limit(f"embeds other SVGs that are over the limit of {MOST_MEGABYTES} MB together")
        root = parse(data, self._most_parts)
        if sheets := [link.decode(errors="replace") for link in _LINKED_SHEET.findall(data)]:
            self.omissions.links += sheets
            self.omissions.is_everywhere = True
        apply_styles(root, self.omissions)
        fill_variables(root, self._most_parts)
        settle_switches(root)
        drawn, cost = expand(root, self._most_parts, {})
        settle_text(drawn, self.omissions)
        self.has_words |= any(element.tag == "text" for element in drawn)
        for element in drawn:
            self._settle_styles(element)
        settle_strokes(root, drawn, self.omissions)
        # One that is in a hidden part may be what shows it.
        if any(each.tag in _ANIMATIONS and _BY_ITSELF.search(each.get("begin") or "0") for each in root.iter()):
            self.omissions.is_animated = self.omissions.is_everywhere = True
        # The renderer copies what a <use> names even where that is never drawn.
        for element in {*root.iter()} - {*drawn}:
            element.attrib.pop("href", None)
        parts = by_id(root)
        if costs := {element: found for element in drawn if (found := self._settle_link(element, parts, nesting))}:
            cost = expand(root, self._most_parts, costs).cost
        if self.has_words:  # The renderer loads fonts only for text in the outermost SVG.
            SubElement(root, "text")
        root.set("xmlns", NAMESPACE)
        return Prepared(tostring(root, encoding="unicode"), cost)

    def _settle_styles(self, element: Element) -> None:
        ignored = element.get(IGNORED, "")
        if element.get("transform") and element.get("transform-box", "view-box") != "view-box":
            ignored = f"transform-box: {element.get('transform-box')}"
        if ignored.startswith("animation"):
            self.omissions.is_animated = self.omissions.is_everywhere = True
        elif ignored:
            self.omissions.lose_style(ignored)
        links = (link for name in REFERENCES if name in element.attrib for link in links_in(element.attrib[name]))
        if outside := [link for link in links if link and not link.startswith("#")]:
            self.omissions.links += outside
            self.omissions.is_everywhere = True
        words = {name: element.get(name, "") for name in _ONLY_IN_STYLE}
        if styles := [f"{name}:{word}" for name, word in words.items() if re.fullmatch("[a-z-]+", word)]:
            element.set("style", ";".join(styles))

    def _settle_link(self, element: Element, parts: Container[str], nesting: int) -> Cost | None:
        """Leave only a link to one of the drawing's parts, or to a picture that we have encoded, with its cost."""
        link = element.attrib.pop("href", "").strip()
        if not link or element.tag == "a":
            return None
        if link.startswith("#"):
            if link in parts and element.tag != "image":  # Else the renderer would take it for a file's name.
                element.set("href", link)
            return None
        if link[:5].lower() != "data:":
            self.omissions.links.append(link)
            self._leave_out(element)
            return None
        if link not in self._embedded:
            self._embedded[link] = self._read(link, nesting) if element.tag in _PICTURES else None
        if (embedded := self._embedded[link]) is None:
            self.omissions.unreadable_images += 1
            self._leave_out(element)
            return None
        element.set("href", embedded.link)
        if embedded.size and element.tag == "image" and not any(number(element.get(side)) for side in _SIDES):
            for side, length in zip(_SIDES, embedded.size, strict=True):  # its own size, though we may have shrunk it
                element.set(side, element.get(side, "auto").replace("auto", str(length)))
        return embedded.cost

    def _leave_out(self, element: Element) -> None:
        if element.tag in ("image", "use"):
            self.omissions.stand_in_for(element)
        else:  # a part of a filter or of a paint
            self.omissions.is_everywhere = True

    def _read(self, link: str, nesting: int) -> _Embedded | None:
        header, _, body = link.partition(",")
        try:
            is_base64 = header.lower().replace(" ", "").endswith(";base64")
            data = base64.b64decode(unquote(body).translate(_URL_SAFE) + "==") if is_base64 else unquote_to_bytes(body)
            if kind := kind_of(data):
                return self._bitmap(data, kind)
            if not is_svg(data):
                return None
            text, cost = self.prepare(data.lstrip(), nesting + 1)
        except OverLimitError:
            raise
        except (BookmakerError, ValueError):
            return None
        return _Embedded(_data_link("svg+xml", text.encode()), cost)

    def _bitmap(self, data: bytes, kind: str) -> _Embedded:
        picture, size, *_ = read_bitmap(data, kind, self.side)
        self._pixels += size[0] * size[1]
        if self._pixels > MOST_MEGAPIXELS * 1_000_000:
            raise over_limit(f"embeds pictures that are over the limit of {MOST_MEGAPIXELS} megapixels together")
        png = io.BytesIO()
        picture.save(png, "PNG", compress_level=1)
        return _Embedded(
            _data_link("png", png.getvalue()), Cost(picture.width * picture.height / _PIXELS_A_PART, 0), size
        )


def _data_link(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
