"""The answer key: several answers to a page, each with its number, its title and the page of its puzzle."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby

from bookmaker.drawing.measures import measure_grid
from bookmaker.drawing.puzzle import draw_puzzle
from bookmaker.drawing.text import TextStyle, longest_word, wrap
from bookmaker.manuscript import Manuscript, Part, Proved
from bookmaker.pages.blocks import END, MIDDLE, RULE, Block, column, compose, drawn, paragraph
from bookmaker.pages.credits import foot_for_credits
from bookmaker.pages.design import Design, Page
from bookmaker.pages.flow import chapter, chapter_opening
from bookmaker.pages.looks.frames import answer_frame, answer_padding
from bookmaker.pages.puzzles.tiles import tile_name

_LEAST_CELL = 2.2  # points; smaller cells blur in print
_MOST_CELL = 18
# A long job, such as a photograph, deserves a picture large enough to enjoy.
_LONG_SIDE, _LONG_CLUES = 40, 350  # a long job has more cells a side, or more runs in its clues
_LARGE_WIDTH = 200  # points, of each slot in a section of long jobs
_HUGE_SIDE = 55  # cells, beyond which even such a slot is too small
_LARGE_CELL, _SPREAD_CELL, _WORD_CELL = 4.4, 7.5, 4.4  # as far as the page allows
_MOST_TITLE_LINES = 3
_ABOVE_CAPTION, _BETWEEN_ROWS, _BETWEEN_SLOTS = 0.4, 1.3, 1.6  # ems
_TO_SAVE_A_PAGE = (0.92, 0.84, 0.76)  # the pictures' scales
# Tried in turn, while a page holds one answer: more slots, the pictures' scale, and company for the last line.
_AGAINST_LONE_ANSWERS = (
    *((0, 0.9, False), (0, 0.8, False), (1, 1, False)),
    *((0, scale, True) for scale in (1, 0.85, 0.7, 0.55, 0.4)),
    *((1, scale, True) for scale in (1, 0.7, 0.4)),
)


def key_pages(manuscript: Manuscript, page_of: Mapping[int, int], design: Design) -> list[Page]:
    """`page_of` gives the page of each puzzle, by its number."""
    tallest = design.height - chapter_opening(design.say("key.title"), design, lead=_lead(design)).height
    foot = foot_for_credits(manuscript, design)
    slots = _slots(design, design.key_width)
    pages = _pages(manuscript, page_of, design, tallest - foot, slots)
    # A short key fills its page with larger pictures, unless it is meant to save toner.
    while len(pages) == 1 and slots > 2 and design.key_style.answer_shade == 1:
        slots -= 1
        if len(larger := _pages(manuscript, page_of, design, tallest - foot, slots)) > 1:
            return pages
        pages = larger
    # Frames take room, which can push a last row on to a page of its own.
    for scale in _TO_SAVE_A_PAGE if answer_padding(design) else ():
        if len(pages) > 1 and _answers_on(pages[-1]) <= slots:
            pages = min(pages, _pages(manuscript, page_of, design, tallest - foot, slots, scale), key=len)
    for more, scale, in_company in _AGAINST_LONE_ANSWERS:
        if len(pages) > 1 and _lone_answers(pages):
            other = _pages(manuscript, page_of, design, tallest - foot, slots + more, scale, in_company=in_company)
            pages = min(pages, other, key=_lone_answers)
    return pages


def _lone_answers(pages: Sequence[Page]) -> int:
    return sum(_answers_on(page) == 1 for page in pages)


def _answers_on(page: Page) -> int:
    return sum(name.startswith("answer-") for name, _ in page.content.marks) if page.content else 0


def _slots(design: Design, width: float) -> int:
    return max(1, round(design.width / (width + _BETWEEN_SLOTS * design.em)))


def _pages(
    manuscript: Manuscript,
    page_of: Mapping[int, int],
    design: Design,
    tallest: float,
    slots: int,
    scale: float = 1,
    *,
    in_company: bool = False,
) -> list[Page]:
    """`in_company` keeps a last line of one answer on the page of the line before."""
    blocks: list[Block] = []
    for is_large, parts in groupby(manuscript.parts, _has_long_jobs):
        across = min(slots, max(2, _slots(design, _LARGE_WIDTH))) if is_large else slots
        shelf = _Shelf(design, tallest, across, scale, is_large=is_large)
        blocks += shelf.lines([proved for part in parts for proved in part.puzzles], page_of)
    if in_company and len(blocks) > 1:
        blocks[-2] = blocks[-2].spaced(blocks[-2].above, keep=True)
    # One row on the last page looks better than a row's gap on the first.
    return chapter(design.say("key.title"), blocks, design, lead=_lead(design), nearly_empty=0)


def _has_long_jobs(part: Part) -> bool:
    """If half of a section's answers deserve to be large, all are, so that the key looks even."""
    return 2 * sum(map(_is_long_job, part.puzzles)) >= len(part.puzzles) > 0


def _is_long_job(proved: Proved) -> bool:
    puzzle = proved.puzzle
    runs = sum(map(len, (*puzzle.rows, *puzzle.columns)))
    return not proved.is_word and (max(puzzle.width, puzzle.height) > _LONG_SIDE or runs > _LONG_CLUES)


def _lead(design: Design) -> Block | None:
    """A key in a file of its own says which book it belongs to."""
    return paragraph(design.title, design.body, design.width) if design.spec.answers == "separate" else None


def _caption_type(design: Design) -> TextStyle:
    """A display face is made for larger sizes, so a look's captions are in its second one."""
    if design.book.aside_font:
        return design.aside.sized(max(design.small.size, design.em - 0.5))
    return design.strong.sized(max(design.small.size, design.em - 1.5))


class _Shelf:
    """The key is ruled into equal slots. An answer takes several if its cells or its title need the room."""

    def __init__(self, design: Design, tallest: float, slots: int, scale: float, *, is_large: bool) -> None:
        self._scale, self._frames = scale, count()
        self.design, self.slots, self._tallest, self._is_large = design, slots, tallest, is_large
        self._gap = _BETWEEN_SLOTS * design.em
        self._name = _caption_type(design)
        self._around = RULE + 2 * answer_padding(design)
        # Pictures shrink a little if that lets one more row onto the page.
        caption = 1.2 * (self._name.size + design.quiet.size) + _ABOVE_CAPTION * design.em + 1
        between = _BETWEEN_ROWS * design.em
        rows = max(1, int((tallest + between) / (0.85 * self._width(1) + caption + between)))
        self._height = scale * min(self._width(1), (tallest + between) / rows - between - caption)

    def lines(self, puzzles: Sequence[Proved], page_of: Mapping[int, int]) -> Iterator[Block]:
        answers: list[tuple[Block, Block]] = []
        used = 0
        for proved in puzzles:
            span = self._span(proved)
            if used + span > self.slots:
                yield self._line(answers)
                answers, used = [], 0
            used += span
            answers.append(self._answer(proved, span, page_of[proved.number]))
        if answers:
            yield self._line(answers)

    def _span(self, proved: Proved) -> int:
        caption = _caption(proved)
        needed = max(proved.puzzle.width * self._least_cell(proved) + self._around, longest_word(caption, self._name))
        span = min(self.slots, math.ceil((needed + self._gap) / (self._width(1) + self._gap)))
        while span < self.slots and any(
            len(wrap(text, style, self._width(span))) > _MOST_TITLE_LINES
            for text, style in ((caption, self._name), (proved.caption, self.design.small))
        ):
            span += 1
        return span

    def _answer(self, proved: Proved, span: int, page: int) -> tuple[Block, Block]:
        """The picture and its caption."""
        design, puzzle, width = self.design, proved.puzzle, self._width(span)
        words = [paragraph(_caption(proved), self._name.suiting(_caption(proved)), width, MIDDLE, leading=0)]
        for text, style in ((proved.caption, design.small), (_details(proved, page, design), design.quiet)):
            words.append(paragraph(text, style, width, MIDDLE, leading=0))
        caption = column(words, MIDDLE, width=width).linked(proved.mark("heading"))
        cell = min(
            (self._width(1) - self._around) / puzzle.width, (self._height - self._around) / puzzle.height, _MOST_CELL
        )
        cell = max(cell, self._least_cell(proved))
        if self._wanted_cell(proved) > _LEAST_CELL:
            cell = max(cell, self._scale * min(_SPREAD_CELL, width / max(puzzle.width, puzzle.height)))
        room = self._tallest - caption.height - 0.5 * design.em
        cell = max(1, min(cell, (width - self._around) / puzzle.width, (room - self._around) / puzzle.height))
        measures = measure_grid(puzzle.width, puzzle.height, design.key_style, cell)
        picture = drawn(draw_puzzle(puzzle, design.key_style, measures, cells=proved.solution))
        return picture.marked(proved.mark("answer"), measures.grid).within(width), caption

    def _line(self, answers: list[tuple[Block, Block]]) -> Block:
        """Pictures stand on one line, and their captions hang below it."""
        pad = answer_padding(self.design)
        floor = max(picture.height for picture, _ in answers) + 2 * pad
        down = END if self.design.look.answers in ("none", "shelf") else MIDDLE
        top = floor + _ABOVE_CAPTION * self.design.em
        # Among large answers, of which many take a whole line, a lone one at the left would look astray.
        is_lone = self._is_large and len(answers) == 1
        parts, x = [], (self.design.width - answers[0][0].width) / 2 * is_lone
        for picture, caption in answers:
            frame = answer_frame(picture.width, floor, next(self._frames), self.design)
            parts += [(frame, x, 0.0), (picture, x, pad + down * (floor - 2 * pad - picture.height)), (caption, x, top)]
            x += picture.width + self._gap
        height = top + max(caption.height for _, caption in answers)
        return compose(self.design.width, height, parts).spaced(_BETWEEN_ROWS * self.design.em)

    def _width(self, span: int) -> float:
        return span * (self.design.width + self._gap) / self.slots - self._gap

    def _least_cell(self, proved: Proved) -> float:
        style = self.design.key_style
        wanted = max(_LEAST_CELL, self._scale * self._wanted_cell(proved))
        return max(1.2 * style.least_clue * style.uses_letters(proved.puzzle), wanted)

    def _wanted_cell(self, proved: Proved) -> float:
        if proved.is_word:
            return _WORD_CELL
        if proved.is_spread:
            return _SPREAD_CELL
        if self._is_large:
            return _LARGE_CELL if max(proved.puzzle.width, proved.puzzle.height) > _HUGE_SIDE else _LEAST_CELL
        return _LARGE_CELL if _is_long_job(proved) else _LEAST_CELL


def _details(proved: Proved, page: int, design: Design) -> str:
    """Which tile it is, and its page. For a teacher also its starters, by which the levels of one picture differ."""
    say, tile, starters = design.say, proved.tile, len(proved.puzzle.starters)
    details = [
        tile and say("tile.name", name=tile_name(tile.row, tile.column)),
        design.is_handout and starters and not (tile or proved.is_word) and say("key.starters", count=starters),
        design.has("page-numbers") and say("key.page", page=page),
    ]
    return " · ".join(str(detail).replace(" ", "\xa0") for detail in details if detail)


def _caption(proved: Proved) -> str:
    return f"{proved.number}. {proved.puzzle.title}" if proved.puzzle.title else str(proved.number)
