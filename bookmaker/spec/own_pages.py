"""Open the files of `front_pages` and `back_pages`, and count and measure their pages."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.files import read_bytes
from bookmaker.limits import MOST_OWN_MEGABYTES, MOST_OWN_PAGE_INCHES, MOST_OWN_PAGES
from bookmaker.notices import Notice
from bookmaker.spec import paths
from bookmaker.spec.document import Document
from bookmaker.units import INCH, PageSize

PRINT_DPI = 300
_SAME_SHAPE = 0.03  # as a page with bleed is to one with none
_NEAR_SHAPE = 0.2  # as letter is to A4, or to 6x9 in
_MEASURED_SIDE = 400  # pixels
_DOCUMENTS = (
    *(".doc", ".docx", ".odt", ".pages", ".rtf", ".txt", ".md", ".pub", ".indd", ".psd", ".eps"),
    *(".ppt", ".pptx", ".odp", ".key", ".xls", ".xlsx", ".ods", ".epub"),
)
_WEB_PAGES = (".html", ".htm", ".xhtml", ".mht", ".mhtml")
_DAMAGED = "this PDF is damaged or cut short. Export or download it again."
_ENCRYPTED = "this PDF is encrypted. Export it again with no password and no restrictions."


@dataclass(frozen=True, eq=False)
class OwnPage:
    path: Path
    data: bytes  # of the whole file
    number: int | None  # in its PDF, from 1. A picture has none
    size: PageSize  # of a picture, only the shape counts
    is_one_of_several: bool = False

    @property
    def name(self) -> str:
        return paths.printable(self.path.name) + f", page {self.number}" * self.is_one_of_several

    def is_shaped_like(self, page: PageSize, within: float = _SAME_SHAPE) -> bool:
        return abs(math.log(self.size.width * page.height / (self.size.height * page.width))) <= within


def own_pages(key: str, names: Sequence[str], page: PageSize, document: Document, folder: Path) -> tuple[OwnPage, ...]:
    """Those that the spec lists under this key. What is wrong or doubtful is told to the document."""
    found: list[OwnPage] = []
    for place, name in enumerate(names):
        with document.reporting(key, place):
            pages = _read(paths.existing(name, document.folder_of((key,), folder)))
            document.notices += _shape_notices(pages, page)
            found += pages
        if len(found) > MOST_OWN_PAGES:
            document.report((key, place), f"{name} brings these pages over the limit of {MOST_OWN_PAGES}. Use fewer.")
            break
    return tuple(found)


def pixels_for(page: PageSize) -> str:
    return "x".join(str(math.ceil(side / INCH * PRINT_DPI - 0.01)) for side in page)


def _shape_notices(pages: Sequence[OwnPage], page: PageSize) -> Iterator[Notice]:
    """A picture of any shape can stand in the middle of a page, as a logo does. A PDF was meant to fill one."""
    for own in pages:
        if own.number and not own.is_shaped_like(page, _NEAR_SHAPE):
            message = f"this page is {own.size}, and the book's are {page}. Make it at that size, and export it again."
            raise BookmakerError(message, source=own.name)
    if other := next((own for own in pages if not own.is_shaped_like(page)), None):
        values = {"page": str(page), "size": str(other.size), "pixels": pixels_for(page)}
        yield Notice("own-page-shape" if other.number else "own-picture-shape", values, source=other.name)


def _read(path: Path) -> tuple[OwnPage, ...]:
    try:
        if path.suffix.lower() in _DOCUMENTS:
            raise BookmakerError("only pictures and PDFs can be pages. Export it as a PDF.")
        if path.suffix.lower() in _WEB_PAGES:
            raise BookmakerError("only pictures and PDFs can be pages. Open it in a browser, and print it to a PDF.")
        return _pages(path, read_bytes(path, megabytes=MOST_OWN_MEGABYTES))
    except BookmakerError as error:
        raise error.at(paths.printable(path.name)) from None


@lru_cache(maxsize=2 * MOST_OWN_PAGES)
def _pages(path: Path, data: bytes) -> tuple[OwnPage, ...]:
    """The very same pages while the file is unchanged, so that what was made of them can be kept."""
    if b"%PDF-" in data[:1024] or path.suffix.lower() == ".pdf":
        sizes = _pdf_sizes(data)
        return tuple(OwnPage(path, data, number, size, len(sizes) > 1) for number, size in enumerate(sizes, 1))
    from bookmaker.picture_files.load import load

    return (OwnPage(path, data, None, PageSize(*load(data, _MEASURED_SIDE).picture.size)),)


def _pdf_sizes(data: bytes) -> list[PageSize]:
    """As they are once trimmed."""
    import pypdfium2

    from bookmaker.render.pdfium import open_pdf

    try:
        with open_pdf(data) as document:
            if pypdfium2.raw.FPDF_GetSecurityHandlerRevision(document) != -1:
                raise BookmakerError(_ENCRYPTED)
            if b"%%EOF" not in data[-4096:]:  # pdfium would show as much of it as has come
                raise BookmakerError(_DAMAGED)
            if len(document) > MOST_OWN_PAGES:
                raise BookmakerError(
                    f"this PDF has {len(document)} pages, over the limit of {MOST_OWN_PAGES}. Export fewer."
                )
            sizes = []
            for page in document:
                left, bottom, right, top = page.get_trimbox(fallback_ok=False) or page.get_bbox()
                sizes.append(
                    PageSize(*(abs(right - left), abs(top - bottom))[:: -1 if page.get_rotation() % 180 else 1])
                )
    except pypdfium2.PdfiumError as error:
        is_locked = "password" in str(error).lower() or "security" in str(error).lower()
        raise BookmakerError(_ENCRYPTED if is_locked else _DAMAGED) from None
    if not sizes or min(map(min, sizes)) < 1:
        raise BookmakerError(_DAMAGED)
    if (largest := max(sizes, key=max)) and max(largest) > MOST_OWN_PAGE_INCHES * INCH:
        raise BookmakerError(
            f"it has a page of {largest}, over the limit of {MOST_OWN_PAGE_INCHES} in. Make it smaller."
        )
    return sizes
