"""The cover: back, spine and front on one sheet, with bleed."""

from __future__ import annotations

import math
from dataclasses import dataclass

from bookmaker.colours import BLACK, WHITE, readable_on
from bookmaker.drawing.shapes import Box, Boxes, Drawing, Photo, Placed, Sheet, Text
from bookmaker.drawing.text import baseline, set_line, tidy
from bookmaker.errors import BookmakerError
from bookmaker.files import read_large
from bookmaker.pages import cover_panels
from bookmaker.pages.barcode import barcode
from bookmaker.pages.blocks import MIDDLE, Block, compose, painted
from bookmaker.pages.design import Design
from bookmaker.pages.manuscript import Manuscript
from bookmaker.spec.book import Book
from bookmaker.spec.models import Cover
from bookmaker.spec.printer import BLEED, Printer, load_printer
from bookmaker.units import INCH, PageSize

_BARCODE_SPACE = PageSize(2 * INCH, 1.2 * INCH)  # KDP's, which holds IngramSpark's too
_BARCODE_OFFSET = 0.25 * INCH
_LEAST_DPI, _MOST_DPI = 300, 450
_LEAST_SPINE_TEXT = 7
_SPINE_GAP = 2  # ems between title and author


@dataclass(frozen=True)
class Wrap:
    """The parts of the cover, from the top left of its bleed."""

    page: PageSize
    spine_width: float

    @property
    def whole(self) -> Box:
        return Box(0, 0, 2 * (self.page.width + BLEED) + self.spine_width, self.page.height + 2 * BLEED)

    @property
    def back(self) -> Box:
        return Box(BLEED, BLEED, *self.page)

    @property
    def spine(self) -> Box:
        return Box(self.back.right, BLEED, self.spine_width, self.page.height)

    @property
    def front(self) -> Box:
        return Box(self.spine.right, BLEED, *self.page)

    @property
    def front_with_bleed(self) -> Box:
        return Box(self.front.left, 0, self.page.width + BLEED, self.whole.height)


def cover_printer(book: Book) -> Printer:
    """Whose rules the cover follows. With no printer, KDP's stand in."""
    return book.printer or load_printer("kdp")


def wrap_for(book: Book, cover: Cover, pages: int) -> Wrap:
    spine = cover.spine or cover_printer(book).spine(pages + pages % 2, book.spec.paper, book.ink)
    assert spine is not None, "a spec that needs a spine width and gives none is refused"
    return Wrap(book.page, spine)


def cover_sheet(cover: Cover, manuscript: Manuscript, design: Design, pages: int, warnings: list[str]) -> Sheet:
    book, rules = design.book, cover_printer(design.book).cover
    wrap = wrap_for(book, cover, pages)
    inset = max(rules.safe_zone + 4, 0.07 * min(book.page))
    offset = max(_BARCODE_OFFSET, rules.safe_zone)
    space = Box(
        wrap.back.right - offset - _BARCODE_SPACE.width,
        wrap.back.bottom - offset - _BARCODE_SPACE.height,
        *_BARCODE_SPACE,
    )
    back_room = wrap.back.inset(inset)
    back_room = back_room._replace(height=space.top - back_room.top - 0.2 * INCH)

    parts = [_fill(wrap.whole, cover.color)]
    art = _artwork(book, wrap, warnings)
    wraps_around = art is not None and art.box == wrap.whole
    if art is None:
        parts += cover_panels.backdrop(cover, wrap.whole, wrap.front)
        parts.append(cover_panels.front(cover, manuscript, design, wrap.front.inset(inset)))
    else:
        parts.append((Block(0, 0, (art,)), 0, 0))
        if cover.lettering:
            parts += cover_panels.lettering_on_art(cover, design, wrap.front.inset(inset), wrap.front_with_bleed)
    if not wraps_around and (cover.lettering or art is None):
        parts.append(cover_panels.back(cover, manuscript, design, back_room))
    elif cover.lettering and cover.blurb:
        parts.append(cover_panels.blurb_on_art(cover, design, back_room))
    if book.printer or book.spec.isbn:
        parts.append(_fill(space, WHITE))
    if book.spec.isbn:
        code = barcode(book.spec.isbn, design.body.coloured(BLACK))
        parts.append((code.within(space.width, MIDDLE, space.height, MIDDLE), space.left, space.top))

    items = list(compose(*wrap.whole[2:], parts).items)
    if pages >= rules.spine_text_from and (cover.lettering or not wraps_around):
        if spine_text := _spine_text(cover, design, wrap.spine, rules.spine_clearance, inset):
            items += compose(
                0, 0, [_fill(Box(wrap.spine.left, 0, wrap.spine_width, wrap.whole.height), cover.color)] * wraps_around
            ).items
            items.append(spine_text)
        else:
            warnings.append(f"the spine is bare, as it is too thin or short for the title at {_LEAST_SPINE_TEXT} pt.")
    return Sheet(wrap.whole.width, wrap.whole.height, items)


def _fill(box: Box, colour: str) -> tuple[Block, float, float]:
    return painted(box.right, box.bottom, Boxes([box], colour)), 0, 0


def _spine_text(cover: Cover, design: Design, spine: Box, clearance: float, inset: float) -> Placed | None:
    """It reads from the top down, as on English and American books. The author is dropped if there is no room."""
    ink = readable_on(cover.color)
    title = tidy(design.book.title), design.strong.sized(1).coloured(ink)
    author = tidy(design.book.spec.author), design.body.sized(1).coloured(ink)
    for words in ([title, author], [title]) if author[0] else ([title],):
        # Everything is measured at 1 pt, and by its ink: a thin spine has none to spare.
        glyphs = [style.font_for(character).ink(character) for text, style in words for character in text]
        above, below = max(glyph.above for glyph in glyphs), max(glyph.below for glyph in glyphs)
        length = sum(style.width(text) + _SPINE_GAP for text, style in words) - _SPINE_GAP
        size = min((spine.width - 2 * clearance) / (above + below) - 0.1, (spine.height - 2 * inset) / length, 20)
        if size >= _LEAST_SPINE_TEXT:
            shapes, x = [], (spine.height - length * size) / 2
            for text, style in words:
                line = set_line(text, style.sized(size))
                y = (spine.width + (above - below) * size) / 2 - baseline(line)
                shapes += [shape.moved(x, y) for shape in line.shapes if isinstance(shape, Text)]
                x += line.width + _SPINE_GAP * size
            return Placed(Drawing(spine.height, spine.width, shapes), spine.right, spine.top, turned=True)
    return None


def _artwork(book: Book, wrap: Wrap, warnings: list[str]) -> Photo | None:
    """The user's picture, cut to fill the front or the whole cover, whichever is nearer its own shape."""
    if book.artwork is None:
        return None
    from PIL import Image

    from bookmaker.imaging.load import thumbnail

    try:
        picture = thumbnail(read_large(book.artwork), round(_MOST_DPI * max(wrap.whole) / INCH))
    except BookmakerError as error:
        raise error.at(book.artwork) from None
    shape = picture.width / picture.height
    box = min(wrap.front_with_bleed, wrap.whole, key=lambda box: abs(math.log(box.width / box.height / shape)))
    scale = min(picture.width / box.width, picture.height / box.height)
    if scale * INCH < _LEAST_DPI - 0.5:
        needed = "x".join(str(math.ceil(side / INCH * _LEAST_DPI)) for side in box[2:])
        warnings.append(
            f"{book.artwork.name} prints at {scale * INCH:.0f} dpi, and may look blurred. "
            f"{_LEAST_DPI} dpi takes {needed} pixels."
        )
    width, height = (max(1, round(side * scale)) for side in box[2:])
    left, top = (picture.width - width) // 2, (picture.height - height) // 2
    cut = picture.crop((left, top, left + width, top + height))
    return Photo(Image.alpha_composite(Image.new("RGBA", cut.size, WHITE), cut), box)
