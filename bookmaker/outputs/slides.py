"""A book as a PowerPoint file, which Canva and Keynote open too. Grids are pictures, and headings are text."""

from __future__ import annotations

import datetime
import io
import math
import textwrap
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.util import Pt

from bookmaker.colours import BLACK, to_rgb
from bookmaker.drawing.measures import Ruler, measure_grid
from bookmaker.drawing.puzzle import draw_puzzle
from bookmaker.drawing.shapes import Box, Drawing
from bookmaker.manuscript import Proved
from bookmaker.outputs.credits import owed
from bookmaker.outputs.figure import capacity_for, with_notes
from bookmaker.pages.credits import discreet_credit
from bookmaker.pages.design import QUIET
from bookmaker.pages.puzzles.tiles import tile_name
from bookmaker.pipeline.draft import Draft
from bookmaker.pipeline.events import Listener, Progress
from bookmaker.render.margin import with_margin
from bookmaker.render.registry import render
from bookmaker.units import MM

_DPI, _MOST_PIXELS = 400, 30e6
_FONT = "Arial"  # A slide cannot bring its own font, and every program has this one.
_LETTER_WIDTH, _LINE_HEIGHT = 0.55, 1.2  # ems of that font, on the safe side
_TITLE_ONLY = 5  # among the layouts of python-pptx's template
_ANSWER_SLOT = 150  # points
_MOST_PROPERTY = 255  # characters


def slides_file(draft: Draft, listen: Listener) -> bytes:
    deck, puzzles = _Deck(draft), draft.manuscript.puzzles
    for proved in puzzles:
        _add_puzzle(deck, proved, draft)
        listen(Progress("Making slides", proved.number, len(puzzles)))
    _add_answers(deck, puzzles)
    _add_credits(deck, owed(draft))
    return deck.saved()


class _Deck:
    """Lengths are points. `body` is the room under a heading."""

    def __init__(self, draft: Draft) -> None:
        self.design, book = draft.design, draft.book
        (width, height), em = book.page, self.design.em
        self.head = Box((width - self.design.width) / 2, self.design.geometry.top, self.design.width, 2.6 * em)
        top, foot = self.head.bottom + em / 2, height - self.design.geometry.bottom
        self.body = Box(self.head.left, top, self.head.width, foot - top)

        self._file = file = Presentation()
        file.slide_width, file.slide_height = Pt(width), Pt(height)
        del file.element.sldSz.attrib["type"]  # which says 4:3
        self._layout = file.slide_layouts[_TITLE_ONLY]
        for other in [each for each in file.slide_layouts if each != self._layout]:
            file.slide_layouts.remove(other)
        title, body, *footers = file.slide_master.placeholders
        _place(title, self.head)
        _place(body, self.body)
        for place, footer in enumerate(footers):
            third = self.head.width / len(footers)
            _place(footer, Box(self.head.left + place * third, foot, third, 2 * em))

        about = file.core_properties
        about.title, about.author = book.title[:_MOST_PROPERTY], book.spec.author[:_MOST_PROPERTY]
        about.last_modified_by, about.comments, about.language = "Bookmaker", "", book.spec.language
        about.created = about.modified = datetime.datetime(2000, 1, 1)

    def add_slide(self, heading: str, share: float = 1) -> None:
        """The heading takes this share of the width."""
        self._shapes = self._file.slides.add_slide(self._layout).shapes
        box = self.head._replace(width=share * self.head.width)
        _place(self._shapes.title, box)
        size = min(2 * self.design.em, box.width / (1.1 * _LETTER_WIDTH * max(1, len(heading))))
        _write(self._shapes.title, [heading], size, anchor=MSO_ANCHOR.BOTTOM, bold=True)

    def add_text(self, paragraphs: Sequence[str], box: Box, size: float, **look: Any) -> None:
        _write(self._shapes.add_textbox(*map(Pt, box)), paragraphs, size, **look)

    def add_picture(self, drawing: Drawing, room: Box, down: float, name: str) -> None:
        """In the middle of the room's width, and smaller if it must be."""
        drawing = with_margin(drawing, 1)
        scale = min(1, room.width / drawing.width, room.height / drawing.height)
        width, height = scale * drawing.width, scale * drawing.height
        dpi = min(_DPI, int(72 * math.sqrt(_MOST_PIXELS / (drawing.width * drawing.height))))
        box = Box(room.left + (room.width - width) / 2, room.top + (room.height - height) * down, width, height)
        picture = self._shapes.add_picture(io.BytesIO(render(drawing, "png", dpi=dpi)), *map(Pt, box))
        picture.name = name
        picture.element.nvPicPr.cNvPr.set("descr", name)

    def saved(self) -> bytes:
        """With no time of day in the archive, so that a book gives the same bytes every time."""
        dated, plain = io.BytesIO(), io.BytesIO()
        self._file.save(dated)
        with zipfile.ZipFile(dated) as source, zipfile.ZipFile(plain, "w") as archive:
            for name in source.namelist():
                archive.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
        return plain.getvalue()


def _add_puzzle(deck: _Deck, proved: Proved, draft: Draft) -> None:
    design, puzzle, tile, room = deck.design, proved.puzzle, proved.tile, deck.body
    say, em, name = design.say, design.em, design.say("puzzle.name", number=proved.number)
    deck.add_slide(name, share=0.5)
    facts = [
        say("tile.name", name=tile_name(tile.row, tile.column)) if tile else "",
        f"{puzzle.width} × {puzzle.height}",
        say(f"level.{proved.difficulty.level}") * design.has("levels"),
    ]
    beside = deck.head._replace(left=deck.head.left + room.width / 2, width=room.width / 2)
    deck.add_text([" · ".join(filter(None, facts))], beside, em, align=PP_ALIGN.RIGHT, anchor=MSO_ANCHOR.BOTTOM)
    if design.has("name-line"):
        blank = "_" * int(room.width / (_LETTER_WIDTH * em) / 5)
        line = f"{say('sheet.name')} {blank * 2}    {say('sheet.date')} {blank}"
        deck.add_text([line], room._replace(height=2.5 * em), em, anchor=MSO_ANCHOR.BOTTOM)
        room = room._replace(top=room.top + 3 * em, height=room.height - 3 * em)
    # A slide may be carried off alone, so it bears its own credit.
    if credit := discreet_credit(proved):
        height = _height([credit], room.width, design.fine.size)
        room = room._replace(height=max(room.height / 2, room.height - height - em / 2))
        foot = room._replace(top=room.bottom + em / 2, height=height)
        deck.add_text([credit], foot, design.fine.size, colour=QUIET)
    deck.add_picture(_question(proved, draft), room, 0.3, name)


def _question(proved: Proved, draft: Draft) -> Drawing:
    """As on a page of its own. A mosaic's tiles keep the book's cells, so that they join."""
    puzzle, capacity = proved.puzzle, capacity_for(proved, draft.design)
    fit = capacity.in_room(puzzle, proved.logic, capacity.page)
    style, notes = (fit.style, fit.notes) if fit else capacity.best_way(puzzle, proved.logic)
    keeps_cell = proved.tile or not fit
    cell = fit.cell if fit and not keeps_cell else draft.locations[proved.number].cell * MM
    return with_notes(puzzle, style, Ruler(puzzle, style).at(cell), notes, draft.design, None)


def _add_answers(deck: _Deck, puzzles: Sequence[Proved]) -> None:
    design, room, size = deck.design, deck.body, deck.design.small.size + 1
    style = replace(design.key_style, shade_letters=False)
    # Letters in the cells need larger ones.
    slot = _ANSWER_SLOT * (1.5 if any(style.uses_letters(proved.puzzle) for proved in puzzles) else 1)
    across, down = max(1, int(room.width / slot)), max(1, round(room.height / (slot + 3 * size)))
    width, height = room.width / across, room.height / down
    for place, proved in enumerate(puzzles):
        if place % (across * down) == 0:
            deck.add_slide(design.say("key.title"))
        puzzle, (row, column) = proved.puzzle, divmod(place % (across * down), across)
        box = Box(room.left + column * width, room.top + row * height, width, height).inset(0.8 * size)
        caption = [f"{proved.number}. {puzzle.title}".removesuffix(". "), *filter(None, [proved.caption])]
        words = min(box.height / 2, max(_height(caption, box.width, size), 2 * _LINE_HEIGHT * size))
        frame = box._replace(height=box.height - words - size / 3)
        cell = min(frame.width / puzzle.width, frame.height / puzzle.height)
        measures = measure_grid(puzzle.width, puzzle.height, style, cell)
        deck.add_picture(draw_puzzle(puzzle, style, measures, cells=proved.solution), frame, 1, caption[0])
        deck.add_text(caption, box._replace(top=box.bottom - words, height=words), size, align=PP_ALIGN.CENTER)


def _add_credits(deck: _Deck, texts: Sequence[str]) -> None:
    size, slides = deck.design.small.size + 1, list[list[str]]()
    for text in texts:
        if not slides or _height([*slides[-1], text], deck.body.width, size, gap=size / 2) > deck.body.height:
            slides.append([])
        slides[-1].append(text)
    for paragraphs in slides:
        deck.add_slide(deck.design.say("book.credits"))
        deck.add_text(paragraphs, deck.body, size, gap=size / 2)


def _height(paragraphs: Sequence[str], width: float, size: float, gap: float = 0) -> float:
    """An estimate, as the program that opens the file breaks the lines."""
    letters = max(1, int(width / (_LETTER_WIDTH * size)))
    lines = sum(len(textwrap.wrap(line, letters)) or 1 for text in paragraphs for line in text.splitlines())
    return lines * _LINE_HEIGHT * size + gap * len(paragraphs)


def _place(shape: Any, box: Box) -> None:
    shape.left, shape.top, shape.width, shape.height = map(Pt, box)


def _write(
    shape: Any,
    paragraphs: Sequence[str],
    size: float,
    *,
    align: PP_ALIGN = PP_ALIGN.LEFT,
    anchor: MSO_ANCHOR = MSO_ANCHOR.TOP,
    bold: bool = False,
    colour: str = BLACK,
    gap: float = 0,
) -> None:
    frame = shape.text_frame
    frame.text, frame.word_wrap, frame.vertical_anchor = "\n".join(paragraphs), True, anchor
    frame.auto_size = MSO_AUTO_SIZE.NONE
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    for paragraph in frame.paragraphs:
        paragraph.alignment, paragraph.space_after = align, Pt(gap)
        for run in paragraph.runs:
            run.font.name, run.font.size, run.font.bold = _FONT, Pt(max(1, round(size))), bold
            run.font.color.rgb = RGBColor(*to_rgb(colour))
