"""The one way in to pdfium, which is not thread-safe."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2

_LOCK = threading.RLock()


@contextmanager
def open_pdf(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    """The document, for this thread alone. Copy what you need out of it: closing it closes its pages."""
    with _LOCK, closing(pypdfium2.PdfDocument(data)) as document:
        yield document
