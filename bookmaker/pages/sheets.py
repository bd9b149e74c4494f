"""Turn pages into sheets: mirror the margins, and add running heads, page numbers and links."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from bookmaker.drawing.shapes import Box, Sheet
from bookmaker.drawing.text import shortened
from bookmaker.pages.blocks import Block, compose, label
from bookmaker.pages.design import QUIET, Design, Page
from bookmaker.pages.looks.chapter_headings import hangs_in_the_header
from bookmaker.pages.looks.furniture import Pointer, footer, header
from bookmaker.pages.looks.motifs import motif_names

_BETWEEN_REFERENCES = "\xa0\xa0·\xa0\xa0"


class Spot(NamedTuple):
    page: int  # from 1
    box: Box  # from the page's top left


def find_marks(pages: Sequence[Page], design: Design) -> dict[str, Spot]:
    return {
        name: Spot(number, box.moved(*_origin(page, number, design)))
        for number, page in enumerate(pages, 1)
        for name, box in (page.content.marks if page.content else ())
    }


def sheets(pages: Sequence[Page], design: Design) -> Iterator[Sheet]:
    marks = find_marks(pages, design)
    width, height = design.geometry.page
    for number, page in enumerate(pages, 1):
        whole = compose(width, height, _parts(page, number, marks, design))
        yield Sheet(
            width,
            height,
            whole.items,
            anchors=[f"page-{number}", *(name for name, _ in whole.marks)],
            links=[(name, box) for name, box in whole.links if name in marks or name.startswith("page-")],
            bookmarks=page.bookmarks,
        )


def _origin(page: Page, number: int, design: Design) -> tuple[float, float]:
    frame = design.geometry.frame(number)
    return frame.left, frame.top - page.rise


def _parts(page: Page, number: int, marks: Mapping[str, Spot], design: Design) -> Iterator[tuple[Block, float, float]]:
    if page.content is None:
        return
    frame, left_hand = design.geometry.frame(number), design.geometry.is_left_hand(number)
    yield page.content, *_origin(page, number, design)
    title = (design.title if left_hand else page.head) * bool(page.head and design.has("running-heads"))
    names = motif_names(design, page.titles)
    if (title or (page.numbered and hangs_in_the_header(design))) and not page.rise:
        head = header(title, names, design, left_hand=left_hand, over_text=not page.puzzles)
        yield head, frame.left, design.geometry.top
    if page.numbered and design.has("page-numbers"):
        pointer = Pointer(partial(_pointer, page, marks, design), partial(_hint_pointer, page, marks, design))
        foot = footer(number, title, pointer, names, design, left_hand=left_hand)
        yield foot, frame.left, design.geometry.page.height - design.geometry.bottom - foot.height


def _pointer(page: Page, marks: Mapping[str, Spot], design: Design, room: float) -> Block:
    """Where the hints and answers of this page's puzzles are. A handout gives their credit instead."""
    if page.credit:
        credit = shortened(page.credit, design.fine, room) if room > design.width / 2 else page.credit
        return label(credit * (design.fine.width(credit) <= room), design.fine.coloured(QUIET))
    texts = _references(page, marks, design)
    options = [_BETWEEN_REFERENCES.join(texts), *texts[-1:], ""]
    pointer = label(next(text for text in options if design.quiet.width(text) <= room), design.quiet)
    return pointer.linked(f"answer-{page.puzzles[0]}") if pointer.width else pointer


def _hint_pointer(page: Page, marks: Mapping[str, Spot], design: Design, room: float) -> Block:
    """Where the hints are, if that fits in this room alone and not beside the answers."""
    texts, width = _references(page, marks, design), design.quiet.width
    if page.credit or not texts or not width(texts[0]) <= room < width(_BETWEEN_REFERENCES.join(texts)):
        return Block(0, 0)
    return label(texts[0], design.quiet).linked(f"hint-{page.puzzles[0]}")


def _references(page: Page, marks: Mapping[str, Spot], design: Design) -> list[str]:
    if design.is_handout:
        return []
    answers = "puzzle.answers-page" if len(page.puzzles) > 1 else "puzzle.answer-page"
    texts = []
    for part, phrase in (("hint", "puzzle.hint-page"), ("answer", answers)):
        if found := [marks[name].page for number in page.puzzles if (name := f"{part}-{number}") in marks]:
            texts.append(design.say(phrase, page="–".join(map(str, dict.fromkeys((found[0], found[-1]))))))
    return texts
