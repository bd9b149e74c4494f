"""XML as a small tree that knows its lines. Nothing is fetched, and no entity of the file's own is expanded."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from html.entities import name2codepoint
from xml.parsers import expat

from bookmaker.errors import BookmakerError

MOST_DEPTH = 20
MOST_ELEMENTS = 700_000  # more than a file of real clues can hold within the size limit
# Older exports use HTML's entities, and people type a bare ampersand. Character data is matched to leave it alone.
AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#)(?:(\w{1,32});)?", re.S)


@dataclass(slots=True)
class Element:
    tag: str
    line: int
    attributes: dict[str, str]
    children: list[Element] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces).strip()

    def all(self, tag: str) -> list[Element]:
        return [child for child in self.children if child.tag == tag]

    def text_of(self, tag: str) -> str:
        return next((child.text for child in self.all(tag)), "")

    def word(self, attribute: str, default: str = "") -> str:
        return self.attributes.get(attribute, default).strip().lower()


def parse(text: str) -> Element:
    """The root element. Names are in lower case, and have no namespace."""
    if text.count("<") - text.count("</") + text.count("&") > MOST_ELEMENTS:
        raise BookmakerError(f"the XML is over the limit of {MOST_ELEMENTS:,} elements. Split it up.")
    body = text.lstrip()
    skipped = text.count("\n", 0, len(text) - len(body))
    parser = expat.ParserCreate()
    parser.buffer_text = True
    open_elements = [Element("", 1, {})]

    def start(tag: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber + skipped
        if len(open_elements) > MOST_DEPTH:
            raise BookmakerError(
                f"the XML is nested past the limit of {MOST_DEPTH} levels. Export it again.", line=line
            )
        element = Element(tag.rpartition(":")[2].lower(), line, {key.lower(): attributes[key] for key in attributes})
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def doctype(_name: str, _system: str | None, _public: str | None, has_declarations: int) -> None:
        if has_declarations:
            message = "the file declares entities of its own, which are not read. Remove its DOCTYPE."
            raise BookmakerError(message, line=parser.CurrentLineNumber + skipped)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _tag: open_elements.pop()
    parser.CharacterDataHandler = lambda piece: open_elements[-1].pieces.append(piece)
    parser.StartDoctypeDeclHandler = doctype
    try:
        parser.Parse(AMPERSAND.sub(_plain_entity, body), True)
    except expat.ExpatError as error:
        message = f"the XML is damaged ({expat.ErrorString(error.code)}). Mend it, or export the puzzle again."
        raise BookmakerError(message, line=error.lineno + skipped) from None
    return open_elements[0].children[0]


def _plain_entity(match: re.Match[str]) -> str:
    if match[0].startswith("<") or match[1] == "apos":
        return match[0]
    return f"&#{name2codepoint[match[1]]};" if match[1] in name2codepoint else f"&amp;{match[0][1:]}"
