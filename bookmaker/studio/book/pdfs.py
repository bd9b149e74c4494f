"""A finished PDF, and pictures of its pages."""

from __future__ import annotations

import hashlib
import io

from bookmaker.render.pdfium import open_pdf

_LONG_SIDE_PIXELS = 1600


class Pdf:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.stamp = hashlib.sha256(data).hexdigest()[:16]
        with open_pdf(data) as document:
            self.pages = len(document)

    def page_png(self, number: int, reduced: int = 1) -> bytes:
        """A thumbnail is drawn large and then `reduced`, as pdfium gives the finest line a whole pixel."""
        png = io.BytesIO()
        with open_pdf(self.data) as document:
            page = document[number - 1]
            picture = page.render(scale=_LONG_SIDE_PIXELS / max(page.get_size())).to_pil().convert("RGB")
        picture.reduce(reduced).save(png, "PNG", compress_level=1)
        return png.getvalue()
