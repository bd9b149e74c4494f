"""The measurements and styles that every page of one book shares."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from bookmaker.colours import grey
from bookmaker.drawing.measures import PuzzleStyle
from bookmaker.drawing.shapes import Box
from bookmaker.drawing.text import TextStyle, longest_word, wrap
from bookmaker.errors import BookmakerError
from bookmaker.pages.blocks import RULE, Block
from bookmaker.spec.book import Book
from bookmaker.units import INCH, MM

QUIET = grey(0.68)
FAINT = grey(0.35)
_LEAST_ROOM = 1.9 * INCH
_SPARE = 0.5  # kept clear inside each margin, so that rounding never puts ink across it
_LONGEST_LINE = 36  # ems; longer lines are tiring to read


@dataclass
class Page:
    """What stands between the margins. With no content it is wholly blank."""

    content: Block | None = None
    head: str = ""  # the running head; a chapter's first page has none
    numbered: bool = True
    puzzles: tuple[int, ...] = ()
    bookmarks: list[tuple[str, int]] = field(default_factory=list)


class Design:
    def __init__(self, book: Book, pages: int = 0) -> None:
        """`pages` is the length of the book, as far as it is known: a thicker one needs a wider gutter."""
        self.book, self.say = book, book.phrases
        fonts, margins, printer = book.layout.fonts, book.layout.margins, book.printer
        self.em = max(fonts.size, fonts.least_size)
        self.body = TextStyle(book.text_fonts, self.em)
        self.strong = TextStyle(book.bold_fonts, self.em)
        self.small = self.body.sized(max(fonts.least_size, 0.8 * self.em))
        self.quiet = self.small.coloured(QUIET)
        self.heading = self.strong.sized(self.em + 3.5)
        self.puzzle_style = _puzzle_style(book)
        self.key_style = replace(self.puzzle_style, answer_shade=book.layout.key.shade, line=RULE)

        least = printer.margin if printer else 0
        self.bound = book.layout.bound or printer is not None
        self.inside = max(margins.inside, least, printer.gutter(pages) if printer else 0) + _SPARE
        self.outside, self.top, self.bottom = (
            max(side, least) + _SPARE for side in (margins.outside, margins.top, margins.bottom)
        )
        self.head_room = (1.2 * self.small.size + 17) * book.has("running-heads")
        self.foot_room = (1.2 * self.small.size + 12) * book.has("page-numbers")
        self.width = book.page.width - self.inside - self.outside
        self.height = book.page.height - self.top - self.bottom - self.head_room - self.foot_room
        if min(self.width, self.height) < _LEAST_ROOM:
            room = f"{max(self.width, 0) / MM:.0f} by {max(self.height, 0) / MM:.0f} mm"
            raise BookmakerError(
                f"the margins leave only {room} of a {book.page} page. Narrow them, or choose a larger page."
            )
        self.measure = min(self.width, _LONGEST_LINE * self.em)
        self.chapter = self.strong.sized(max(self.em + 5, min(self.em + 17, self.width / 14)))

    def frame(self, number: int) -> Box:
        """Where the content of this page goes. Odd pages are right-hand pages."""
        left = self.outside if self.is_left_hand(number) else self.inside
        return Box(left, self.top + self.head_room, self.width, self.height)

    def is_left_hand(self, number: int) -> bool:
        return self.bound and number % 2 == 0


def fitted(text: str, style: TextStyle, width: float, height: float, least: float) -> TextStyle:
    """The style, shrunk until the text fits the room with no word cut, but not below the least size."""
    while style.size > least and (
        longest_word(text, style) > width or len(wrap(text, style, width)) * style.size * 1.25 > height
    ):
        style = style.sized(max(least, style.size * 0.95))
    return style


def _puzzle_style(book: Book) -> PuzzleStyle:
    grid, printer = book.layout.grid, book.printer
    least_line, least_tint = (printer.least_line, printer.least_tint) if printer else (0, 0)
    return PuzzleStyle(
        font=book.clue_font,
        least_cell=grid.least_cell,
        most_cell=grid.most_cell,
        least_clue=grid.least_clue,
        most_clue=grid.most_clue,
        line=max(grid.line, least_line),
        heavy_line=max(grid.heavy_line, least_line),
        line_shade=grid.line_shade,
        guide_shade=grid.guide_shade and max(grid.guide_shade, least_tint),
        clue_shade=grid.clue_shade and max(grid.clue_shade, least_tint),
        black_ink=book.ink == "black",
    )
