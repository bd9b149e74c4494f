"""What an SVG holds that its picture will lack."""

from __future__ import annotations

from dataclasses import dataclass, field
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from bookmaker.errors import BookmakerError, listed, quoted

_BOX = ("x", "y", "width", "height")
_EVERYWHERE = {"x": "-10000", "y": "-10000", "width": "100000", "height": "100000"}


@dataclass
class Omissions:
    with_stand_ins: bool = False  # whether something is drawn in the place of each, to see if it would show
    is_everywhere: bool = False  # whether one of them has no place of its own, as a linked style sheet has none
    links: list[str] = field(default_factory=list)
    unreadable_images: int = 0
    flowed_text: list[str] = field(default_factory=list)
    foreign_objects: list[str] = field(default_factory=list)
    characters: list[str] = field(default_factory=list)
    styles: list[str] = field(default_factory=list)
    is_animated: bool = False

    def lose_style(self, style: str) -> None:
        self.styles.append(style)
        self.is_everywhere = True

    def refusal(self) -> BookmakerError | None:
        """For a drawing that would not be whole."""
        to_paths = "Turn its text into paths, or export it as PNG."
        reasons = (
            (self.links, f"links to {self._files()}, and other files are never read. Embed that, or export it as PNG."),
            (self.unreadable_images, "holds an embedded picture that cannot be read. Export it as PNG."),
            (self.characters, f"holds text that the font lacks, {self._characters()}. {to_paths}"),
            (self.flowed_text, f"holds flowed text, {listed(map(quoted, self.flowed_text))}. {to_paths}"),
            (self.foreign_objects, f"holds part of a web page (foreignObject, {self._foreign()}). {to_paths}"),
            (self.is_animated, "is animated, so it has no one picture. Export the moment that you want as PNG."),
            (self.styles, f"has a style that cannot be drawn, {listed(map(quoted, self.styles))}. Export it as PNG."),
        )
        return next((BookmakerError(f"the SVG {why}", code="svg-not-whole") for found, why in reasons if found), None)

    def stand_in_for(self, element: Element) -> None:
        """Make it a plain box, which covers the page unless its own is known."""
        if not self.with_stand_ins:
            return
        region = next(element.iter("rect"), element) if element.tag == "flowRoot" else element
        is_known = region.tag in ("image", "foreignObject", "rect") and all(
            region.get(side, "auto") != "auto" for side in ("width", "height")
        )
        element.attrib |= {key: region.get(key, "0") for key in _BOX} if is_known else _EVERYWHERE
        element.attrib |= {"fill": "#f0c", "fill-opacity": "1"}
        element.tag, element[:] = "rect", []

    def _files(self) -> str:
        paths = (unquote(link).replace("\\", "/").partition("#")[0].partition("?")[0] for link in self.links)
        return listed(quoted(path.rstrip("/").rpartition("/")[2], 80) for path in paths)

    def _foreign(self) -> str:
        return listed(quoted(words) if words else "with no text" for words in self.foreign_objects)

    def _characters(self) -> str:
        return listed(f"{quoted(each)} (U+{ord(each):04X})" for each in self.characters)
