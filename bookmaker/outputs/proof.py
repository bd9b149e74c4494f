"""Gather what the proof sheet shows, and write it as a PDF or a PNG."""

from __future__ import annotations

import io
import math
from contextlib import suppress
from functools import partial

from PIL import Image, PngImagePlugin

from bookmaker.drawing.shapes import Sheet
from bookmaker.errors import BookmakerError
from bookmaker.files import read_large
from bookmaker.imaging.models import Models
from bookmaker.outputs.proof_sheet import MOST_ALTERNATIVES, PICTURE_SIDE, Card, proof_pages, proof_poster
from bookmaker.ownership import MARKER
from bookmaker.pages.puzzles.capacity import capacity_of
from bookmaker.picture_files.load import thumbnail
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.draft import Draft, Printed
from bookmaker.pipeline.make import Rejected
from bookmaker.pipeline.workers import Workers
from bookmaker.puzzle import Puzzle
from bookmaker.render.pdf import PdfOptions, write_pdf
from bookmaker.render.pdfium import open_pdf
from bookmaker.spec.sources.items import PictureFile
from bookmaker.wording.notices import with_fix

_MOST_POSTER_PIXELS = 60e6


def proof_sheet(draft: Draft, models: Models, *, as_png: bool, jobs: int | None) -> bytes:
    with Workers(jobs) as workers:
        cards = list(workers.map(partial(_card, draft, models), draft.printed))
    cards += (_rejected(*each) for each in draft.rejected)
    if as_png:
        return _png(proof_poster(cards, draft.book.title, draft.design))
    return write_pdf(proof_pages(cards, draft.book.title, draft.design), PdfOptions(title=draft.book.title))


def _card(draft: Draft, models: Models, printed: Printed) -> Card:
    choice, accepted, proved = printed
    notes = tuple(with_fix(notice) for notice in draft.notices if notice.puzzle == proved.number)
    others = _alternatives(choice, draft, models) if accepted.notices else ()
    return Card(choice.label, _picture(choice), proved, accepted.changed, accepted.likeness, notes, others)


def _rejected(choice: Choice, result: Rejected) -> Card:
    attempt = next((each for each in result.attempts if each.answer), None)
    return Card(choice.label, _picture(choice), None, notes=(with_fix(result.reason),), attempt=attempt)


def _picture(choice: Choice) -> Image.Image | None:
    with suppress(BookmakerError):
        if isinstance(choice.item.origin, PictureFile):
            return thumbnail(read_large(choice.item.origin.path), 2 * PICTURE_SIDE)
    return None


def _alternatives(choice: Choice, draft: Draft, models: Models) -> tuple[tuple[str, Puzzle], ...]:
    """Each with its settings, as they are written in a spec."""
    if not isinstance(choice.source, PictureFile):
        return ()
    from bookmaker.imaging.alternatives import alternatives

    capacity = capacity_of(draft.design).varied(spread=bool(choice.settings.spread))
    found = alternatives(
        read_large(choice.source.path), draft.book.picture_options(choice.settings), capacity, models, MOST_ALTERNATIVES
    )
    return tuple(
        (", ".join(f"{key}: {_written(value)}" for key, value in each.settings.items()), each.conversion.puzzle())
        for each in found
    )


def _written(value: object) -> str:
    return f"[{', '.join(map(_written, value))}]" if isinstance(value, list | tuple) else str(value).lower()


def _png(sheet: Sheet) -> bytes:
    scale = min(2, math.sqrt(_MOST_POSTER_PIXELS / (sheet.width * sheet.height)))
    with open_pdf(write_pdf([sheet], PdfOptions())) as document:
        image: Image.Image = document[0].render(scale=scale).to_pil().convert("RGB")
    texts, output = PngImagePlugin.PngInfo(), io.BytesIO()
    texts.add_text("Software", MARKER)
    image.save(output, "PNG", pnginfo=texts, compress_level=3)
    return output.getvalue()
