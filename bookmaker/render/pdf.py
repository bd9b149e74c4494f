"""Write sheets as a vector PDF: fonts embedded, no transparency, and the same bytes every time."""

from __future__ import annotations

import io
import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any, Literal

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from bookmaker.colours import luminance, to_rgb
from bookmaker.drawing.fonts import CLUE_FONT, load_font
from bookmaker.drawing.shapes import Boxes, Curve, Drawing, Insert, Lines, Ornament, Photo, Placed, Shape, Sheet, Text

if TYPE_CHECKING:
    from PIL.Image import Image

ColourSpace = Literal["rgb", "grey", "cmyk"]
CREATOR = "Bookmaker"
MOST_INK = 2.4  # IngramSpark's limit on the four inks together
_ROUNDING_ROOM, _JPEG_ROOM = 0.02, 0.1  # how far under that limit a flat colour and a picture aim

# A font keeps its place in its file while it is embedded, so two documents cannot be written at once.
_LOCK = threading.Lock()


@dataclass(frozen=True, kw_only=True)
class PdfOptions:
    title: str = ""
    author: str = ""
    language: str = "en"
    colour_space: ColourSpace = "rgb"  # greys are always plain black ink, as a grey mixed from colours prints pale
    navigation: bool = False  # bookmarks and links
    pdf_x: bool = False
    bleed: float = 0


def render_pdf(drawing: Drawing) -> bytes:
    """One page that is just as large as the drawing."""
    return write_pdf([Sheet(drawing.width, drawing.height, [Placed(drawing, 0, 0)])], PdfOptions())


def write_pdf(sheets: Iterable[Sheet], options: PdfOptions) -> bytes:
    with _LOCK:
        ascii85, rl_config.useA85 = rl_config.useA85, 0
        try:
            return _write(sheets, options)
        finally:
            rl_config.useA85 = ascii85


def _write(sheets: Iterable[Sheet], options: PdfOptions) -> bytes:
    output = io.BytesIO()
    # Without a first font of ours, reportlab would list a Helvetica that it does not embed.
    canvas = Canvas(
        output, invariant=1, pageCompression=1, initialFontName=load_font(CLUE_FONT).name, lang=options.language
    )
    canvas.setTitle(options.title)
    canvas.setAuthor(options.author)
    canvas.setSubject("")
    canvas.setCreator(CREATOR)
    if options.pdf_x:
        _declare_pdf_x(canvas._doc)
    inserts: list[tuple[int, Insert]] = []
    for number, sheet in enumerate(sheets):
        canvas.setPageSize((sheet.width, sheet.height))
        if options.pdf_x or options.bleed:
            canvas.setBleedBox((0, 0, sheet.width, sheet.height))
            canvas.setTrimBox((options.bleed, options.bleed, sheet.width - options.bleed, sheet.height - options.bleed))
        for item in sheet.items:
            if isinstance(item, Photo):
                _draw_photo(canvas, item, sheet.height, options.colour_space)
            elif isinstance(item, Insert):
                inserts.append((number, item))
            elif isinstance(item, Ornament):
                _draw_ornament(canvas, item, sheet.height, options)
            else:
                _draw(canvas, item, sheet.height, options)
        if options.navigation:
            _add_navigation(canvas, sheet, number)
        canvas.showPage()
    canvas.save()
    return _with_inserts(output.getvalue(), inserts) if inserts else output.getvalue()


def _with_inserts(pdf: bytes, inserts: Sequence[tuple[int, Insert]]) -> bytes:
    """Each has the place of its page, from 0. reportlab cannot take in another PDF."""
    from pypdf import PdfReader, PdfWriter

    writer, output = PdfWriter(io.BytesIO(pdf), full=True), io.BytesIO()
    # pypdf tells its sources apart by their identity, so none may be freed before the end.
    sources = [PdfReader(io.BytesIO(insert.pdf)) for _, insert in inserts]
    for (place, insert), source in zip(inserts, sources, strict=True):
        page = writer.pages[place]
        page.merge_translated_page(source.pages[0], insert.box.left, float(page.mediabox.top) - insert.box.bottom)
        page.compress_content_streams()
    writer.write(output)
    # A book is known as ours by this entry as reportlab writes it. The length is the same, so no offset moves.
    return output.getvalue().replace(b"\n/Creator (Bookmaker)\n", b"\n/Creator (Bookmaker) ", 1)


def _draw(canvas: Any, placed: Placed, page_height: float, options: PdfOptions) -> None:
    turn = "0 -1 1 0" if placed.turned else "1 0 0 1"
    canvas.addLiteral(f"q {turn} {placed.left:.2f} {page_height - placed.top:.2f} cm")
    for shape in placed.drawing.shapes:
        canvas.addLiteral(_operators(canvas, shape, ink_operator(shape.colour, options.colour_space, options.pdf_x)))
    canvas.addLiteral("Q")


def _draw_ornament(canvas: Any, ornament: Ornament, page_height: float, options: PdfOptions) -> None:
    canvas.addLiteral(f"q 1 0 0 1 {ornament.box.left:.2f} {page_height - ornament.box.top:.2f} cm 1 J 1 j")
    for curve in ornament.curves:
        ink, path = ink_operator(curve.colour, options.colour_space, options.pdf_x), _path(curve)
        canvas.addLiteral(f"{ink.upper()} {curve.pen:.3f} w {path} S" if curve.pen else f"{ink} {path} f")
    canvas.addLiteral("Q")


@lru_cache(maxsize=1024)
def _path(curve: Curve) -> str:
    return " ".join(
        " ".join([f"{x:.2f} {-y:.2f}" for x, y in step]) + (" c" if len(step) > 1 else " l" if place else " m")
        for contour in curve.contours
        for place, step in enumerate(contour)
    )


def _operators(canvas: Any, shape: Shape, ink: str) -> str:
    """Written out here, as a call to the canvas for each cell and line takes several times as long."""
    if isinstance(shape, Boxes):
        sides = ((_span(x, x + width), _span(-(y + height), -y)) for x, y, width, height in shape.boxes)
        path = " ".join([f"{left} {bottom} {width} {height} re" for (left, width), (bottom, height) in sides])
        return f"{ink} {path} f" if path else ""
    if isinstance(shape, Lines):
        path = " ".join(
            [f"{_number(x0)} {_number(-y0)} m {_number(x1)} {_number(-y1)} l" for x0, y0, x1, y1 in shape.segments]
        )
        return f"{ink.upper()} {shape.width:.3f} w 2 J {path} S" if path else ""
    return f"{ink} BT {' '.join(_text_operators(canvas._doc, shape))} ET"


@lru_cache(maxsize=1024)  # A grid has few different ones, and finding one is quicker than writing it.
def _number(value: float) -> str:
    return f"{value:z.2f}"


@lru_cache(maxsize=1024)
def _span(start: float, end: float) -> tuple[str, str]:
    """Its start and its length. Rounding the ends, not the length, keeps neighbouring boxes exactly touching."""
    start, end = round(float(start), 2), round(float(end), 2)
    return f"{start:z}", f"{end - start:z.2f}"


def _text_operators(document: Any, text: Text) -> Iterator[str]:
    """reportlab embeds a font as subsets of 256 glyphs, each of which is a font of its own in the file."""
    font, current = pdfmetrics.getFont(text.font.name), None
    split = cache(partial(font.splitString, doc=document))
    for x, y, words in text.pieces:
        yield f"1 0 0 1 {_number(x)} {_number(-y)} Tm"
        for subset, codes in split(words):
            if subset != current:
                current = subset
                yield f"{font.getSubsetInternalName(subset, document)} {text.size:g} Tf"
            yield f"<{codes.hex()}> Tj"


@cache
def ink_operator(colour: str, space: ColourSpace, pdf_x: bool) -> str:
    """The operator that fills with this colour. In upper case it strokes."""
    red, green, blue = (part / 255 for part in to_rgb(colour))
    # PDF/X defines grey as the black ink. Elsewhere, grey beside CMYK counts as a second colour space.
    if red == green == blue and (space != "cmyk" or pdf_x):
        return f"{red:.3f} g"
    if space == "grey":
        return f"{printed_grey(colour):.3f} g"
    if space == "rgb":
        return f"{red:.4f} {green:.4f} {blue:.4f} rg"
    return " ".join(f"{part:.3f}" for part in _inks(red, green, blue)) + " k"


def printed_grey(colour: str) -> float:
    """How light it is on black ink, from 0 to 1."""
    red, green, blue = to_rgb(colour)
    return red / 255 if red == green == blue else float(luminance(colour) ** (1 / 2.2))


def _inks(red: float, green: float, blue: float, *, most: float = MOST_INK - _ROUNDING_ROOM) -> tuple[float, ...]:
    """Cyan, magenta, yellow and black, with no profile. Black replaces what the other three share."""
    light = max(red, green, blue)
    inks = [(light - part) / (light or 1) for part in (red, green, blue)]
    scale = min(1, (most - (1 - light)) / (sum(inks) or 1))
    return *(ink * scale for ink in inks), 1 - light


def _draw_photo(canvas: Any, photo: Photo, page_height: float, space: ColourSpace) -> None:
    image = photo.image.convert("L" if space == "grey" else "RGB")
    jpeg = _jpeg_in_inks(image) if space == "cmyk" else _jpeg(image)
    box = photo.box
    canvas.drawImage(ImageReader(io.BytesIO(jpeg)), box.left, page_height - box.bottom, box.width, box.height)


def _jpeg(image: Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=95, subsampling=0)
    return file.getvalue()


def _jpeg_in_inks(image: Image) -> bytes:
    """JPEG overshoots at sharp edges, so the ink is measured in what it gives back, and lessened until that fits."""
    import numpy as np
    from PIL import Image, ImageFilter

    most = MOST_INK - _JPEG_ROOM
    while True:
        table = ImageFilter.Color3DLUT.generate(33, partial(_inks, most=most), channels=4, target_mode="CMYK")
        jpeg = _jpeg(image.filter(table))
        inks = Image.open(io.BytesIO(jpeg)).split()
        excess = float(np.max(sum(np.asarray(ink, np.uint16) for ink in inks))) / 255 - MOST_INK
        if excess <= 0:
            return jpeg
        most -= excess + _JPEG_ROOM / 2


def _add_navigation(canvas: Any, sheet: Sheet, number: int) -> None:
    for anchor in sheet.anchors:
        canvas.bookmarkPage(anchor)
    for place, (title, depth) in enumerate(sheet.bookmarks):
        key = f"bookmark-{number}-{place}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(title, key, depth, closed=True)
    for anchor, box in sheet.links:
        canvas.linkRect("", anchor, (box.left, sheet.height - box.bottom, box.right, sheet.height - box.top))


def _declare_pdf_x(document: Any) -> None:
    """Add what PDF/X-1a:2001 asks for beyond a trim box, embedded fonts and grey or CMYK ink."""
    info, text, name = document.info, pdfdoc.PDFString, pdfdoc.PDFName

    def format_info(document: Any) -> Any:
        date = pdfdoc.PDFDate(ts=document._timeStamp)
        entries = {
            "Title": info.title,
            "Author": info.author,
            "Creator": info.creator,
            "Producer": info.producer,
            "GTS_PDFXVersion": "PDF/X-1:2001",
            "GTS_PDFXConformance": "PDF/X-1a:2001",
        }
        texts = {key: text(value) for key, value in entries.items()}
        dates = {"CreationDate": date, "ModDate": date}
        return pdfdoc.PDFDictionary({**texts, **dates, "Trapped": name("False")}).format(document)

    info.format = format_info
    intent = {
        "Type": name("OutputIntent"),
        "S": name("GTS_PDFX"),
        "OutputConditionIdentifier": text("CGATS TR 001"),
        "RegistryName": text("http://www.color.org"),
        "Info": text("U.S. Web Coated (SWOP)"),
    }
    catalog = document.Catalog
    catalog.OutputIntents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
    document._pdfVersion = (1, 3)
