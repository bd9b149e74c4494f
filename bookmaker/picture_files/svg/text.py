"""An SVG's words. They are set in one bundled font, so that a puzzle is the same on every machine."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from functools import cache
from xml.etree.ElementTree import Element

from bookmaker.picture_files.svg.omissions import Omissions
from bookmaker.resources import FONTS

FONT, FAMILY = FONTS / "FiraSans-Bold.ttf", "Fira Sans"
TEXTS = ("text", "tspan", "textPath", "a")
_CHOICES = frozenset(
    {"a", "circle", "ellipse", "foreignObject", "g", "image", "line", "path", "polygon", "polyline", "rect"}
    | {"svg", "switch", "text", "use"}
)
_CUT_SHORT = "cut-short"  # an attribute of ours, on a fallback that lacks some of the words it stands for


def settle_switches(root: Element) -> None:
    """Show the choice that a browser would, or the next if that is a web page, as draw.io's labels are."""
    for element in root.iter():
        # Browsers ignore this. To heed it would show draw.io's "Text is not SVG".
        element.attrib.pop("requiredFeatures", None)
        if not _is_for_us(element):
            element.set("display", "none")
    for switch in [*root.iter("switch")]:
        choices = [child for child in switch if child.tag in _CHOICES and _is_for_us(child)]
        chosen = next((child for child in choices if child.tag != "foreignObject"), choices[0] if choices else None)
        switch.tag = "g"
        for child in switch:
            if child is not chosen:
                child.set("display", "none")
        if chosen is not None and chosen.tag == "text":
            meant = _words(choices[0])
            if meant.replace(" ", "") != _words(chosen).replace(" ", ""):
                chosen.set(_CUT_SHORT, meant)


def _is_for_us(element: Element) -> bool:
    languages = {language.strip().partition("-")[0] for language in element.get("systemLanguage", "en").split(",")}
    extensions = element.get("requiredExtensions", "").removeprefix("http://www.w3.org/1999/xhtml")
    return "en" in languages and not extensions


def settle_text(drawn: Iterable[Element], omissions: Omissions) -> None:
    """Take out the characters that would be drawn as boxes, and note all words that will not show."""
    for element in drawn:
        if element.tag == "flowRoot" and (words := _words(element)):
            omissions.flowed_text.append(words)
            omissions.stand_in_for(element)
        elif element.tag == "foreignObject" and _shows_something(element):
            omissions.foreign_objects.append(_words(element))
            omissions.stand_in_for(element)
        elif element.tag in TEXTS:
            if cut := element.get(_CUT_SHORT):
                omissions.foreign_objects.append(cut)
                omissions.stand_in_for(element)
            element.text = _in_the_font(element.text, omissions)
            for child in element:
                child.tail = _in_the_font(child.tail, omissions)


def _words(element: Element) -> str:
    return " ".join(" ".join(element.itertext()).split())


def _shows_something(page: Element) -> bool:
    """Figma blurs backgrounds with an empty one."""
    pictures = (part for part in page.iter() if part.tag.rpartition("}")[2] in ("img", "svg", "canvas", "video"))
    is_painted = any("background" in part.get("style", "") for part in page.iter())
    return bool(_words(page)) or next(pictures, None) is not None or is_painted


def _in_the_font(text: str | None, omissions: Omissions) -> str | None:
    if not text or text.isascii():
        return text
    kept = []
    for character in unicodedata.normalize("NFC", text):
        if ord(character) in _characters():
            kept.append(character)
        elif character.isspace():
            kept.append(" ")
        elif unicodedata.category(character) != "Cf" and "VARIATION SELECTOR" not in unicodedata.name(character, ""):
            omissions.characters.append(character)
            kept.append("M" if omissions.with_stand_ins else "\N{NO-BREAK SPACE}")
    return "".join(kept)


@cache
def _characters() -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(FONT, lazy=True) as font:
        return frozenset(font.getBestCmap())
