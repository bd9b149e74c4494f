"""Measure what is on each page of any PDF. Nothing is judged here."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as raw
from PIL import ImageChops

from bookmaker.errors import BookmakerError
from bookmaker.render.pdfium import open_pdf
from bookmaker.units import INCH, PageSize

_MOST_FORM_DEPTH = 12
_MOST_PIXELS_A_SIDE = 2400
_PAPER = 250  # a pixel this light is not ink
_SAMPLED_SIDE = 300  # pixels of a picture that are looked at for transparency
_LEAST_CHROMA = 12  # levels of 255 between channels that make a rendered pixel coloured
_LEAST_COLOURED = 4  # pixels, of a point each
_PATTERN_GREYS = (191, 255)  # what PDFium gives as the colour of a tiling and of a gradient


class Edges(NamedTuple):
    """The distance from each edge of the page."""

    left: float
    bottom: float
    right: float
    top: float


@dataclass
class PageFacts:
    size: PageSize
    trim: PageSize  # as the file declares it, else the size
    ink: Edges | None = None  # None on a blank page
    text: Edges | None = None
    least_text: float = math.inf
    least_line: float = math.inf
    least_tint: float = math.inf
    least_dpi: float = math.inf
    may_hide_colour: bool = False  # in a picture, a gradient or a pattern, which only rendering shows
    unembedded: set[str] = field(default_factory=set)
    features: set[str] = field(default_factory=set)  # annotations, transparency, invisible text, colour


@dataclass
class Survey:
    pages: list[PageFacts]
    features: set[str]  # bookmarks, encryption, attachments


def survey(data: bytes) -> Survey:
    """Edges come from the objects' bounds, which can be larger than their ink. `inked_edges` is exact, but slower."""
    try:
        with open_pdf(data) as document:
            found = {
                "bookmarks": raw.FPDFBookmark_GetFirstChild(document, None),
                "encryption": raw.FPDF_GetSecurityHandlerRevision(document) != -1,
                "attachments": document.count_attachments(),
            }
            pages = []
            for page in document:
                pages.append(_survey_page(page))
                page.close()
            return Survey(pages, {name for name, present in found.items() if present})
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise BookmakerError("the PDF needs a password, and printers refuse that. Save it without one.") from None
        raise BookmakerError("this is not a PDF, or it is damaged. Make it again.") from None


def inked_edges(data: bytes, numbers: Iterable[int]) -> dict[int, Edges | None]:
    with open_pdf(data) as document:
        found = {}
        for number in numbers:
            with closing(document[number - 1]) as page:
                found[number] = _rendered_edges(page)
        return found


def _survey_page(page: Any) -> PageFacts:
    size, declared = PageSize(*page.get_size()), page.get_trimbox(fallback_ok=False)
    trim = PageSize(abs(declared[2] - declared[0]), abs(declared[3] - declared[1])) if declared else size
    facts = PageFacts(size, PageSize(*reversed(trim)) if declared and page.get_rotation() % 180 else trim)
    if raw.FPDFPage_GetAnnotCount(page):
        facts.features.add("annotations")
    inked: list[tuple[float, ...]] = []
    texts: list[tuple[float, ...]] = []
    sides = [ctypes.c_float() for _ in range(4)]
    doubtful = bool(page.get_rotation())
    for place in range(raw.FPDFPage_CountObjects(page)):
        item = raw.FPDFPage_GetObject(page, place)
        kind = raw.FPDFPageObj_GetType(item)
        white = False
        for part, own_kind, scale in _parts(item, kind, 1.0, 0):
            white |= _inspect(part, own_kind, scale, page, facts)
        if raw.FPDFPageObj_GetBounds(item, *sides) and sides[2].value > sides[0].value:
            (texts if kind == raw.FPDF_PAGEOBJ_TEXT else inked).append(tuple(side.value for side in sides))
            doubtful |= white and not (texts or inked[1:])
    facts.ink, facts.text = _edges(inked + texts, page), _edges(texts, page)
    if facts.ink and doubtful:
        facts.ink = _rendered_edges(page)
    if facts.may_hide_colour and "colour" not in facts.features and _shows_colour(page):
        facts.features.add("colour")
    return facts


def _parts(item: Any, kind: int, scale: float, depth: int) -> Iterator[tuple[Any, int, float]]:
    """The object, or those in it if it is a group, each with its kind and how much it is enlarged."""
    matrix = raw.FS_MATRIX(1, 0, 0, 1, 0, 0)
    raw.FPDFPageObj_GetMatrix(item, matrix)
    scale *= math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
    yield item, kind, scale
    if kind == raw.FPDF_PAGEOBJ_FORM and depth < _MOST_FORM_DEPTH:
        for place in range(raw.FPDFFormObj_CountObjects(item)):
            inner = raw.FPDFFormObj_GetObject(item, place)
            yield from _parts(inner, raw.FPDFPageObj_GetType(inner), scale, depth + 1)


def _inspect(item: Any, kind: int, scale: float, page: Any, facts: PageFacts) -> bool:
    """Note what the object holds. True if it is painted white, and so may leave the page blank."""
    number = ctypes.c_float()
    if raw.FPDFPageObj_HasTransparency(item):
        facts.features.add("transparency")
    getters = []
    if kind == raw.FPDF_PAGEOBJ_TEXT:
        getters.append(raw.FPDFPageObj_GetFillColor)
        raw.FPDFTextObj_GetFontSize(item, number)
        facts.least_text = min(facts.least_text, abs(number.value) * scale)
        if raw.FPDFTextObj_GetTextRenderMode(item) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            facts.features.add("invisible text")
        font = raw.FPDFTextObj_GetFont(item)
        if not raw.FPDFFont_GetIsEmbedded(font):
            name = ctypes.create_string_buffer(200)
            raw.FPDFFont_GetBaseFontName(font, name, len(name))
            facts.unembedded.add(name.value.decode("latin-1") or "with no name")
    elif kind == raw.FPDF_PAGEOBJ_PATH:
        filled, stroked = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(item, filled, stroked)
        getters += [raw.FPDFPageObj_GetFillColor] * bool(filled) + [raw.FPDFPageObj_GetStrokeColor] * bool(stroked)
        if stroked and raw.FPDFPageObj_GetStrokeWidth(item, number):
            facts.least_line = min(facts.least_line, number.value * scale)
    elif kind == raw.FPDF_PAGEOBJ_IMAGE and scale:
        width, height = ctypes.c_uint(), ctypes.c_uint()
        if raw.FPDFImageObj_GetImagePixelSize(item, width, height) and min(width.value, height.value) > 1:
            facts.least_dpi = min(facts.least_dpi, INCH * math.sqrt(width.value * height.value) / scale)
        if _has_mask(item, page, width.value, height.value):
            facts.features.add("transparency")
    facts.may_hide_colour |= kind in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_SHADING)
    return bool(getters) and all([_note_colour(get, item, facts) for get in getters])  # noqa: C419 (notes each)


def _has_mask(image: Any, page: Any, width: int, height: int) -> bool:
    """Whether the page shows through a picture. PDFium tells that only by drawing it."""
    about = raw.FPDF_IMAGEOBJ_METADATA()
    raw.FPDFImageObj_GetImageMetadata(image, page, about)
    if about.bits_per_pixel == 1 and about.colorspace == raw.FPDF_COLORSPACE_UNKNOWN:
        return False  # a stencil, which is solid ink
    placed = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(image, placed)
    # Upright, since a slanted picture would have clear corners.
    raw.FPDFPageObj_SetMatrix(image, raw.FS_MATRIX(min(width, _SAMPLED_SIDE), 0, 0, min(height, _SAMPLED_SIDE), 0, 0))
    drawn = raw.FPDFImageObj_GetRenderedBitmap(page.pdf, page, image)
    raw.FPDFPageObj_SetMatrix(image, placed)
    if not drawn:
        return False
    # It is freed with its last reference. Closing it would print a warning.
    return any(pypdfium2.PdfBitmap.from_raw(drawn).to_pil().convert("RGBA").getchannel("A").histogram()[:_PAPER])


def _shows_colour(page: Any) -> bool:
    scale = min(1, _MOST_PIXELS_A_SIDE / max(page.get_size()))
    red, green, blue = page.render(scale=scale, draw_annots=False).to_pil().convert("RGB").split()
    lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    return sum(ImageChops.subtract(lightest, darkest).histogram()[_LEAST_CHROMA:]) >= _LEAST_COLOURED


def _note_colour(get: Any, item: Any, facts: PageFacts) -> bool:
    red, green, blue = ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint()
    if not get(item, red, green, blue, ctypes.c_uint()):
        facts.may_hide_colour = True
        return False
    least, most = min(red.value, green.value, blue.value), max(red.value, green.value, blue.value)
    facts.may_hide_colour |= least in _PATTERN_GREYS
    if most - least > 8:  # plain black ink reads back a little warm
        facts.features.add("colour")
    elif least < 255:
        facts.least_tint = min(facts.least_tint, 1 - least / 255)
    return least == 255


def _edges(bounds: list[tuple[float, ...]], page: Any) -> Edges | None:
    if not bounds:
        return None
    left, bottom, right, top = page.get_bbox()
    lefts, bottoms, rights, tops = zip(*bounds, strict=True)
    return Edges(min(lefts) - left, min(bottoms) - bottom, right - max(rights), top - max(tops))


def _rendered_edges(page: Any) -> Edges | None:
    scale = min(2, _MOST_PIXELS_A_SIDE / max(page.get_size()))
    image = page.render(scale=scale, grayscale=True, draw_annots=False).to_pil()
    box = image.point([255] * _PAPER + [0] * (256 - _PAPER)).getbbox()
    if box is None:
        return None
    # A pixel that is partly inked counts in the page's favour.
    return Edges(*((side + 1) / scale for side in (box[0], image.height - box[3], image.width - box[2], box[1])))
