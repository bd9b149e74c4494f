"""The files for a shop's listing: the front, a few pages, a picture of them together, a text and the credits."""

from __future__ import annotations

import io
from collections.abc import Sequence

from PIL import ImageCms
from PIL.Image import Image
from PIL.PngImagePlugin import PngInfo

from bookmaker.drawing.shapes import Sheet
from bookmaker.manuscript import levels_of
from bookmaker.outputs.credits import credits_file
from bookmaker.outputs.shop.mockup import mockup
from bookmaker.outputs.shop.stand_ins import with_sample_words
from bookmaker.outputs.shop.text import listing_text
from bookmaker.outputs.targets import CREDITS, LISTING_TEXT
from bookmaker.ownership import MARKER
from bookmaker.pages.sheets import sheets
from bookmaker.pipeline.build import Edition
from bookmaker.pipeline.draft import Draft
from bookmaker.pipeline.publish import front_of, page_image
from bookmaker.render.pdf import PdfOptions, write_pdf

_FRONT_HEIGHT, _PREVIEW_HEIGHT = 2560, 2000  # pixels


def listing_files(edition: Edition) -> dict[str, bytes]:
    draft, shown = edition.draft, with_sample_words(edition.draft)
    front = _image(front_of(shown), _FRONT_HEIGHT)
    puzzles, others = _puzzle_pages(shown), _other_pages(shown)
    pages = _page_images([*puzzles, *others], shown)
    behind = [*puzzles[:1], *puzzles[1:][-1:], *reversed(others), *puzzles[1:-1]]  # easy, hard, and some answers
    return {
        "front.jpg": _jpeg(front),
        **{f"preview-{place}.png": _png(page) for place, page in enumerate(pages.values(), 1)},
        "mockup.jpg": _jpeg(mockup(front, [pages[number] for number in behind])),
        LISTING_TEXT: listing_text(draft).encode(),
        CREDITS: credits_file(draft, with_words=False),
    }


def _puzzle_pages(draft: Draft) -> list[int]:
    """With a puzzle of each level."""
    puzzles = draft.manuscript.puzzles
    by_level = [[each for each in puzzles if each.difficulty.level == level] for level in levels_of(puzzles)]
    shown = {own[len(own) // 2].number for own in by_level}
    if len(shown) == 1:
        shown |= {puzzles[0].number, puzzles[-1].number}
    return [number for number, page in enumerate(draft.interior.pages, 1) if shown.intersection(page.puzzles)]


def _other_pages(draft: Draft) -> list[int]:
    """The instructions, and the first of the answers."""
    tutorial = draft.design.say("tutorial.title")
    numbers = [number for number, page in enumerate(draft.interior.pages, 1) if tutorial in dict(page.bookmarks)][:1]
    if draft.book.spec.answers == "back" and (answer := draft.locations[draft.manuscript.puzzles[0].number].answer):
        numbers.append(answer.page)
    return numbers


def _page_images(numbers: Sequence[int], draft: Draft) -> dict[int, Image]:
    drawn = dict(enumerate(sheets(draft.interior.pages, draft.design), 1))
    options = PdfOptions(colour_space="grey" if draft.book.ink == "black" else "rgb")
    return {number: _image(drawn[number], _PREVIEW_HEIGHT, options) for number in numbers}


def _image(sheet: Sheet, height: int, options: PdfOptions | None = None) -> Image:
    return page_image(write_pdf([sheet], options or PdfOptions()), 1, height)


def _png(image: Image) -> bytes:
    file, info = io.BytesIO(), PngInfo()
    info.add_text("Comment", MARKER)
    image.save(file, "PNG", pnginfo=info)
    return file.getvalue()


def _jpeg(image: Image) -> bytes:
    file, profile = io.BytesIO(), bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    profile[24:36] = bytes.fromhex("07d0 0001 0001 0000 0000 0000")  # a fixed date, for the same bytes every time
    image.save(file, "JPEG", quality=92, subsampling=0, comment=MARKER, icc_profile=bytes(profile))
    return file.getvalue()
