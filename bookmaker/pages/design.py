"""What every page of one book shares: its type, its inks, its words, and the parts that it prints."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bookmaker.colours import BLACK, WHITE, grey, mixed, to_rgb
from bookmaker.drawing.measures import PuzzleStyle
from bookmaker.drawing.puzzle import LEAST_TINT
from bookmaker.drawing.text import TextStyle, longest_word, wrap
from bookmaker.pages.blocks import RULE, Block
from bookmaker.pages.geometry import geometry_of
from bookmaker.spec.book import Book
from bookmaker.spec.own_pages import OwnPage

QUIET = grey(0.68)
FAINT = grey(0.35)
_LEAST_CHROMA = 20  # levels of 255 between the channels of a colour that is no grey
_LONGEST_LINE = 36  # ems; longer lines are tiring to read


@dataclass
class Page:
    """What stands between the margins. With no content it is wholly blank."""

    content: Block | None = None
    head: str = ""  # the running head; a chapter's first page has none
    numbered: bool = True
    own: OwnPage | None = None  # the user's, which its content is made from
    is_filler: bool = False  # it is there only because the book needs a page
    puzzles: tuple[int, ...] = ()
    titles: tuple[str, ...] = ()  # of their pictures, which no ornament of this page may show
    credit: str = ""  # for the foot of a sheet that is handed out on its own
    rise: float = 0  # how far it reaches up, into the room of the running head
    bookmarks: list[tuple[str, int]] = field(default_factory=list)


class Inks(NamedTuple):
    text: str  # of display type
    deep: str  # white type can stand on it
    bright: str
    third: str
    tint: str  # black type can stand on it
    paper: str = WHITE  # what is cut out of a motif


class Design:
    def __init__(self, book: Book, pages: int = 0) -> None:
        """`pages` is the length of the book, as far as it is known: a thicker one needs a wider gutter."""
        self.book, self.spec, self.say, self.title = book, book.spec, book.phrases, book.title
        fonts = book.layout.fonts
        self.em = max(fonts.size, fonts.least_size)
        self.body = TextStyle(book.text_fonts, self.em)
        self.strong = TextStyle(book.bold_fonts, self.em)
        self.small = self.body.sized(max(fonts.least_size, 0.8 * self.em))
        self.fine = self.body.sized(fonts.least_size)
        self.quiet = self.small.coloured(QUIET)
        self.look, self.ornaments, self.inks = book.look, book.ornaments, _inks(book)
        self.display = TextStyle((*filter(None, [book.display_font]), *book.bold_fonts), self.em, self.inks.text)
        self.aside = TextStyle((*filter(None, [book.aside_font]), *book.text_fonts), self.em, self.inks.text)
        if book.display_font and not book.display_font.is_light:
            self.heading = self.display.sized(self.em + 5)
        else:  # At this size a light face would be weaker than the text under it.
            self.heading = TextStyle(book.bold_fonts, self.em + 3.5, self.inks.text)
        self.puzzle_style = _puzzle_style(book)
        self.key_style = replace(self.puzzle_style, answer_shade=book.layout.key.shade, line=RULE)
        self.key_width = book.layout.key.width
        self.is_handout = bool(book.layout.handout)

        self.geometry = geometry_of(book, pages, self.small.size)
        self.width, self.height, self.inside = self.geometry.width, self.geometry.height, self.geometry.inside
        self.measure = min(self.width, _LONGEST_LINE * self.em)
        self.chapter = self.display.sized(max(self.em + 5, min(self.em + 17, self.width / 14)))

    def has(self, part: str) -> bool:
        return self.book.has(part)


def fitted(text: str, style: TextStyle, width: float, height: float, least: float) -> TextStyle:
    """The style, shrunk until the text fits the room with no word cut, but not below the least size."""
    while style.size > least and (
        longest_word(text, style) > width or len(wrap(text, style, width)) * style.size * 1.25 > height
    ):
        style = style.sized(max(least, style.size * 0.95))
    return style


def _inks(book: Book) -> Inks:
    """On black ink they are greys that stand well apart, whatever the colours were."""
    colours = book.ornaments.colors if book.ornaments else book.look.colors
    if not colours or book.ink == "black":
        return Inks(BLACK, grey(0.82) if colours else BLACK, grey(0.55), grey(0.38), grey(LEAST_TINT))
    deep, bright, third = map(_printable, colours)
    tints = (mixed(third, WHITE, share) for share in (0.74, 0.66, 0.58, 0.5))
    return Inks(deep, deep, bright, third, next((each for each in tints if _printable(each) == each), grey(LEAST_TINT)))


def _printable(colour: str) -> str:
    """A grey, or what a printer would take for one, is no paler than all of them can hold."""
    least, most = min(to_rgb(colour)), max(to_rgb(colour))
    return grey(LEAST_TINT) if most - least < _LEAST_CHROMA and least > 255 * (1 - LEAST_TINT) else colour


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
