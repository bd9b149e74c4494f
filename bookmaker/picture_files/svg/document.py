"""An SVG's bytes as a tree, whose own elements and links have no namespace."""

from __future__ import annotations

import re
import zlib
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import XMLParser

from bookmaker.errors import BookmakerError
from bookmaker.limits import MOST_BYTES, MOST_MEGABYTES
from bookmaker.picture_files.svg.limits import check_depth, check_parts, over_limit

NAMESPACE = "http://www.w3.org/2000/svg"
DAMAGED = "the SVG is damaged, or uses something that Bookmaker cannot draw. Export it as PNG."
NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_XLINK = "{http://www.w3.org/1999/xlink}href"
_GZIP = b"\x1f\x8b"
_TELLING_BYTES = 65536


def is_svg(data: bytes) -> bool:
    try:
        start = _start(data, _TELLING_BYTES).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    except zlib.error:
        return False
    return start.startswith(b"<") and re.search(rb"<(\w+:)?svg\b", start) is not None


def unpacked(data: bytes) -> bytes:
    try:
        data = _start(data, MOST_BYTES + 1)
    except zlib.error:
        raise BookmakerError(DAMAGED) from None
    if len(data) > MOST_BYTES:
        raise over_limit(f"is over the limit of {MOST_MEGABYTES} MB")
    return data


def _start(data: bytes, most: int) -> bytes:
    return zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(data, most) if data.startswith(_GZIP) else data[:most]


def parse(data: bytes, most_parts: int) -> Element:
    # Illustrator names its namespaces with entities. The parser itself refuses those that swell.
    parser = XMLParser(target=_Builder(most_parts), forbid_entities=False)
    try:
        parser.feed(data)
        root: Element = parser.close()
    except (ParseError, DefusedXmlException, LookupError, ValueError) as error:
        if errors.XML_ERROR_AMPLIFICATION_LIMIT_BREACH in str(error):
            raise over_limit("has entities that expand past the limit of 100 times its size") from None
        raise BookmakerError(DAMAGED) from error
    if root.tag != "svg":
        raise BookmakerError("this is a web page or other XML with an SVG in it. Save the drawing itself.")
    return root


class _Builder(TreeBuilder):
    def __init__(self, most_parts: int) -> None:
        super().__init__()
        self.depth, self.parts, self.most_parts = 0, 0, most_parts

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth, self.parts = self.depth + 1, self.parts + 1
        check_depth(self.depth)
        check_parts(self.parts, self.most_parts)
        if _XLINK in attributes:
            attributes.setdefault("href", attributes.pop(_XLINK))
        # The renderer would take another namespace's `href` or `fill` for the real one, unchecked.
        own = {key: value for key, value in attributes.items() if "}" not in key or key.endswith("}space")}
        return super().start(tag.removeprefix(f"{{{NAMESPACE}}}"), own)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag.removeprefix(f"{{{NAMESPACE}}}"))


def by_id(root: Element) -> dict[str, Element]:
    """Each element under the link that leads to it. The first of several keeps the id, as in a browser."""
    found: dict[str, Element] = {}
    for element in root.iter():
        if "id" in element.attrib and found.setdefault(f"#{element.get('id')}", element) is not element:
            del element.attrib["id"]
    return found


def number(text: str | None, default: float = 0) -> float:
    """The number that an attribute starts with."""
    match = re.match(rf"\s*{NUMBER}", text or "")
    return float(match[0]) if match else default


def view_size(root: Element) -> tuple[float, float]:
    """The drawing's width and height in its own units."""
    box = root.get("viewBox", "").replace(",", " ").split()
    width, height = box[2:] if len(box) == 4 else (root.get("width"), root.get("height"))
    return abs(number(width)) or 300, abs(number(height)) or 150
