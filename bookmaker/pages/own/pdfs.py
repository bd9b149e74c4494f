"""A PDF's page as a page of the book. Its text stays text."""

from __future__ import annotations

import ctypes
import io
import logging
import math
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import Any

import pypdfium2
import pypdfium2.raw as raw
from PIL import Image, ImageChops
from pypdf import PdfReader, PdfWriter, Transformation
from pypdf.errors import PyPdfError
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from bookmaker.colours import WHITE, grey, to_rgb
from bookmaker.drawing.shapes import Box, Insert, Sheet
from bookmaker.errors import BookmakerError, Problem, listed
from bookmaker.pages.own.fitting import FittedPage, Position, Rules, Target, inked_pixels, picture_insert, position_of
from bookmaker.pages.own.layers import without_hidden_layers
from bookmaker.pages.own.reprint import Reprint
from bookmaker.render.pdf import ink_operator, printed_grey, write_pdf
from bookmaker.render.pdfium import open_pdf
from bookmaker.spec.own_pages import PRINT_DPI, OwnPage
from bookmaker.units import INCH

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # or it prints its own remarks on a damaged page

_MEASURED_SIDE = 2400  # pixels
_PICTURE_DPI = 360
_LEAST_DPI = 200  # Word reduces pictures to this, or to 220. They print a little soft, and get a warning
_MOST_FORM_DEPTH = 24
# Two pages differ where so many patches, each a few points square, are this many levels of grey apart.
_PATCHES, _LEVELS = 12, 64


def from_pdf(own: OwnPage, target: Target) -> FittedPage:
    try:
        return _from_pdf(own, target)
    except (PyPdfError, pypdfium2.PdfiumError, LookupError, TypeError, ValueError, AttributeError, RecursionError):
        # These are how damage within a page shows.
        raise BookmakerError("this page is damaged. Export it again, as a PDF or a PNG picture.") from None


def _from_pdf(own: OwnPage, target: Target) -> FittedPage:
    source, scale = _alone(own), _MEASURED_SIDE / max(own.size)
    if not (edges := inked_pixels(_drawn(source, scale))):
        return FittedPage(())
    left, top, right, bottom = (edge / scale for edge in edges)
    ink = Box(left, top, right - left, bottom - top)
    position = position_of(own.size, ink, target)
    as_it_is = _insert(_first_page(source), position, own, target)
    if target.rules is None and target.options.colour_space == "rgb":
        return FittedPage((as_it_is,))

    page, rules = _first_page(source), target.rules
    reprint = Reprint(page, position.scale, partial(_ink, target), rules.least_line if rules else 0)
    if rules and (faults := [*_faults(reprint, position, rules)]):
        raise BookmakerError(map(Problem, faults))
    contents = ContentStream(None, page.pdf)
    contents.operations = reprint.operations
    page[NameObject("/Contents")] = contents
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): reprint.fonts})
    written = _insert(page, position, own, target)
    if not reprint.layered:
        return FittedPage((written,), position.shrunk)
    inserts = (*_under_the_text(source, position, target, reprint), written)
    if _differ(inserts, as_it_is, target):
        raise BookmakerError(
            "some of this page's text lies under a shape or has an effect, and would change once the page is"
            " flattened for print. Bring the text to the front, or export the page as a PNG picture."
        )
    return FittedPage(inserts, position.shrunk, reprint.least_dpi)


def _alone(own: OwnPage) -> bytes:
    """The page in a file of its own, without its bleed and crop marks, and with what was typed into its fields."""
    assert own.number
    file, shown = io.BytesIO(), without_hidden_layers(own.data, own.number - 1)
    with open_pdf(shown) as document, closing(pypdfium2.PdfDocument.new()) as alone:
        alone.import_pages(document, [own.number - 1])
        page = alone[0]
        trim = page.get_trimbox(fallback_ok=False) or page.get_bbox()
        raw.FPDFPage_Flatten(page, raw.FLAT_PRINT)
        page.set_mediabox(*trim)
        page.set_cropbox(*trim)
        page.close()
        alone.save(file)
    return file.getvalue()


def _first_page(pdf: bytes) -> Any:
    page = PdfReader(io.BytesIO(pdf)).pages[0]
    page.pop("/Annots", None)
    return page


def _insert(page: Any, position: Position, own: OwnPage, target: Target) -> Insert:
    box, cut = position.of(Box(0, 0, *own.size)), page.cropbox
    middle = -(float(cut.left) + float(cut.right)) / 2, -(float(cut.bottom) + float(cut.top)) / 2
    move = Transformation().translate(*middle).rotate(-page.rotation).scale(position.scale)
    move = move.translate(box.left + box.width / 2, target.paper.height - box.top - box.height / 2)
    writer, file = PdfWriter(), io.BytesIO()
    writer.add_blank_page(*target.paper).merge_transformed_page(page, move)
    writer.write(file)
    return Insert(file.getvalue(), Box(0, 0, *target.paper))


def _ink(target: Target, colour: str) -> str:
    """A grey too pale for the printer becomes its palest, or paper if that is nearer."""
    least, most = min(to_rgb(colour)), max(to_rgb(colour))
    if target.options.colour_space == "grey" or most - least <= 12:
        tint, palest = 1 - printed_grey(colour), target.rules.least_tint if target.rules else 0
        colour = WHITE if tint < palest / 3 else grey(max(tint, math.ceil(255 * palest) / 255))
    return ink_operator(colour, target.options.colour_space, target.options.pdf_x)


def _faults(reprint: Reprint, position: Position, rules: Rules) -> Iterator[str]:
    if reprint.unembedded:
        yield (
            f"{rules.printer} needs every font embedded, and this page leaves out {listed(sorted(reprint.unembedded))}."
            " Export it with all fonts embedded: in Word, tick 'PDF/A compliant' among the options."
        )
    if reprint.least_text < 0.995 * rules.least_text:
        shrunk = f" The page is printed at {position.scale:.0%}, to fit." * (position.scale < 0.995)
        yield (
            f"text would be as small as {reprint.least_text:.2g} pt, and print needs {rules.least_text:g}.{shrunk}"
            f" Make it {rules.least_text / position.scale + 0.49:.0f} pt or more."
        )
    if reprint.least_dpi < 0.99 * _LEAST_DPI:
        yield (
            f"a picture would print at {reprint.least_dpi:.0f} dpi, and {rules.printer} asks for {PRINT_DPI}. Use a"
            " larger picture, or place it smaller. In Canva, export as 'PDF Print'; in Word, turn off compression."
        )


def _under_the_text(source: bytes, position: Position, target: Target, reprint: Reprint) -> Iterator[Insert]:
    scale = position.scale * _PICTURE_DPI / INCH
    picture = _drawn(source, scale, lambda text: not (reprint.has_painted_glyphs and _is_type_3(text)))
    if edges := inked_pixels(picture):
        left, top, right, bottom = (edge / scale for edge in edges)
        yield picture_insert(picture.crop(edges), position.of(Box(left, top, right - left, bottom - top)), target)


def _is_type_3(text: Any) -> bool:
    """Only such a font has no file."""
    size = ctypes.c_size_t()
    raw.FPDFFont_GetFontData(raw.FPDFTextObj_GetFont(text), None, 0, size)
    return not size.value


def _drawn(pdf: bytes, scale: float, is_hidden: Callable[[Any], bool] | None = None) -> Image.Image:
    with open_pdf(pdf) as document:
        page = document[0]
        for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], _MOST_FORM_DEPTH) if is_hidden else ():
            if (
                is_hidden
                and is_hidden(text)
                and raw.FPDFTextObj_GetTextRenderMode(text) < raw.FPDF_TEXTRENDERMODE_INVISIBLE
            ):
                raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
        picture: Image.Image = page.render(scale=scale, draw_annots=False).to_pil().convert("RGB")
    return picture


def _differ(inserts: tuple[Insert, ...], original: Insert, target: Target) -> bool:
    one, other = (
        _drawn(write_pdf([Sheet(*target.paper, items)], target.options), 2).convert("L").reduce(6)
        for items in (inserts, [original])
    )
    return sum(ImageChops.difference(one, other).histogram()[_LEVELS:]) >= _PATCHES
