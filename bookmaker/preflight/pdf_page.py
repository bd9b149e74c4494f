"""One page of a finished PDF, as words and pixels."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pypdfium2.raw as raw


class PrintedWord(NamedTuple):
    """With its centre, in points from the page's top left."""

    text: str
    x: float
    y: float


class PdfPage:
    def __init__(self, page: Any, scale: float) -> None:
        """`scale` is the pixels to a point at which it is drawn, if any are asked for."""
        self._page, self._scale = page, max(1, scale)

    @cached_property
    def words(self) -> list[PrintedWord]:
        return list(self._read_words())

    def pixels(self, xs: Any, ys: Any) -> Any:
        """The red, green and blue at these points."""
        height, width = self._bitmap.shape[:2]
        across, down = width / self._page.get_width(), height / self._page.get_height()
        return self._bitmap[(np.asarray(ys) * down).astype(int), (np.asarray(xs) * across).astype(int)].astype(int)

    def hide_text(self) -> None:
        """So that the colour under a number can be seen. Call it before asking for any pixel."""
        for place in range(raw.FPDFPage_CountObjects(self._page)):
            raw.FPDFTextObj_SetTextRenderMode(
                raw.FPDFPage_GetObject(self._page, place), raw.FPDF_TEXTRENDERMODE_INVISIBLE
            )

    @cached_property
    def _bitmap(self) -> Any:
        return self._page.render(scale=self._scale, rev_byteorder=True, draw_annots=False).to_numpy()[..., :3]

    def _read_words(self) -> Iterator[PrintedWord]:
        text, height, box = self._page.get_textpage(), self._page.get_height(), raw.FS_RECTF()
        handle, into_box = text.raw, ctypes.pointer(box)
        word, left, right, top, bottom = "", 0.0, 0.0, 0.0, 0.0
        for place in range(text.count_chars()):
            character = chr(raw.FPDFText_GetUnicode(handle, place))
            if character.isspace() or not raw.FPDFText_GetLooseCharBox(handle, place, into_box):
                continue
            if not (
                word and abs(box.left - right) < 0.1 * (top - bottom) and abs(box.top - top) < 0.3 * (top - bottom)
            ):
                if word:
                    yield PrintedWord(word, (left + right) / 2, height - (top + bottom) / 2)
                word, left, top, bottom = "", box.left, box.top, box.bottom
            word, right = word + character, box.right
        if word:
            yield PrintedWord(word, (left + right) / 2, height - (top + bottom) / 2)
        text.close()
