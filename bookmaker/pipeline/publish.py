"""Turn a draft into the bytes of its PDFs."""

from __future__ import annotations

import io
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING

from bookmaker.drawing.shapes import Sheet
from bookmaker.notices import Notice
from bookmaker.pages.cover.sheet import cover_sheet, front_sheet, kit_for
from bookmaker.pages.cover.wrap import front_wrap, wrap_for
from bookmaker.pages.sheets import sheets
from bookmaker.pipeline.draft import Draft
from bookmaker.render.pdf import PdfOptions, write_pdf
from bookmaker.spec.cover import Cover
from bookmaker.spec.printer import BLEED
from bookmaker.units import INCH

if TYPE_CHECKING:
    from PIL.Image import Image

_THUMBNAIL_HEIGHT, _THUMBNAIL_SCALE = 320, 4  # in pixels, and how many times larger it is drawn


@dataclass(frozen=True)
class Published:
    files: Mapping[str, bytes]  # `book`, and `answers` and `cover` if the spec asks for them
    notices: tuple[Notice, ...] = ()
    notes: tuple[Notice, ...] = ()  # facts that are no cause for doubt


def publish(draft: Draft) -> Published:
    book, design, interior = draft.book, draft.design, draft.interior
    printer, pages = book.printer, len(interior.pages)
    options = PdfOptions(
        title=book.title,
        author=book.spec.author,
        language=book.spec.language,
        colour_space=book.colour_space,
        navigation=printer is None,
        pdf_x=bool(printer and printer.pdf_x),
    )
    cover, inside, notices = book.spec.cover, sheets(interior.pages, design), list[Notice]()
    if book.opens_with_front:
        inside = chain([replace(front_of(draft), anchors=next(inside).anchors)], inside)
    elif printer and cover and cover.first_page:
        notices.append(Notice("no-first-page", {"printer": printer.name}))
    files = {"book": write_pdf(inside, options)}
    if interior.answers:
        files["answers"] = write_pdf(sheets(interior.answers, design), options)
    if not cover:
        return Published(files)
    wrap = wrap_for(book, cover, pages)
    sheet, of_cover = cover_sheet(cover, kit_for(cover, wrap, draft.manuscript, design, draft.shown), pages)
    space = wrap.rules.colour_space if printer else "rgb"
    files["cover"] = write_pdf([sheet], replace(options, colour_space=space, navigation=False, bleed=BLEED))
    sides = {"width": wrap.whole.width, "height": wrap.whole.height, "spine": wrap.spine_width}
    size = Notice("cover-size", {name: f"{side / INCH:.3f}" for name, side in sides.items()} | {"pages": pages})
    return Published(files, (*notices, *of_cover), (size,))


def front_of(draft: Draft, design: str | None = None) -> Sheet:
    """The trimmed front, also of a book that has no cover. `design` stands in for the spec's."""
    book = draft.book
    cover = book.spec.cover or Cover(design=book.look.cover.design)
    wrap = wrap_for(book, cover, len(draft.interior.pages)) if book.spec.cover else front_wrap(book)
    cover = cover.model_copy(update={"design": design or cover.design})
    return front_sheet(cover, kit_for(cover, wrap, draft.manuscript, draft.design, draft.shown))


def front_png(draft: Draft, design: str) -> bytes:
    """A thumbnail, for choosing among the designs."""
    file = io.BytesIO()
    # Drawn large and then reduced, as pdfium gives the finest line a whole pixel.
    large = page_image(write_pdf([front_of(draft, design)], PdfOptions()), 1, _THUMBNAIL_SCALE * _THUMBNAIL_HEIGHT)
    large.reduce(_THUMBNAIL_SCALE).save(file, "PNG")
    return file.getvalue()


def page_image(pdf: bytes, number: int, height: int) -> Image:
    """A page, counted from 1, in RGB and so many pixels high."""
    from bookmaker.render.pdfium import open_pdf

    with open_pdf(pdf) as document:
        page = document[number - 1]
        # pdfium rounds up, and would add a row of white.
        image: Image = page.render(scale=(height - 0.01) / page.get_height()).to_pil().convert("RGB")
    return image
