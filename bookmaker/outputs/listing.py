"""The files for a shop's listing: the front, a few pages, and a text in which every fact comes from the book."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Iterator

from PIL import ImageCms
from PIL.PngImagePlugin import PngInfo

from bookmaker.manuscript import levels_of
from bookmaker.ownership import MARKER
from bookmaker.pages.cover.claims import back_claims, is_large_print
from bookmaker.pipeline.build import Edition
from bookmaker.pipeline.draft import Draft
from bookmaker.pipeline.publish import front_of, page_image
from bookmaker.render.pdf import PdfOptions, write_pdf
from bookmaker.wording.ranges import as_ranges

_FRONT_HEIGHT, _PREVIEW_HEIGHT = 2560, 2000  # pixels
_MOST_KEYWORDS = 7  # KDP has so many boxes
_USUAL_PRICES = (6.99, 7.99, 8.99, 9.99, 11.99, 12.99, 14.99, 16.99, 19.99, 24.99, 29.99)
_PRICES_SHOWN = 6


def listing_files(edition: Edition) -> dict[str, bytes]:
    draft = edition.draft
    files = {"front.jpg": _front(draft)}
    for place, number in enumerate(_telling_pages(draft), 1):
        file, info = io.BytesIO(), PngInfo()
        info.add_text("Comment", MARKER)
        page_image(edition.files["book"], number, _PREVIEW_HEIGHT).save(file, "PNG", pnginfo=info)
        files[f"preview-{place}.png"] = file.getvalue()
    sections = {
        "Facts": _facts(draft),
        "Description": _description(draft),
        "Keywords": _keywords(draft),
        "Pictures drawn by AI": _model_drawn(draft),
        "Royalty": _royalties(draft),
    }
    texts = [f"{name.upper()}\n{text}\n" for name, lines in sections.items() if (text := "\n".join(lines))]
    return files | {"listing.txt": "\n".join(texts).encode()}


def _front(draft: Draft) -> bytes:
    file, profile = io.BytesIO(), bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    profile[24:36] = bytes.fromhex("07d0 0001 0001 0000 0000 0000")  # a fixed date, for the same bytes every time
    image = page_image(write_pdf([front_of(draft)], PdfOptions()), 1, _FRONT_HEIGHT)
    image.save(file, "JPEG", quality=92, subsampling=0, comment=MARKER, icc_profile=bytes(profile))
    return file.getvalue()


def _telling_pages(draft: Draft) -> list[int]:
    """A puzzle of each level, the instructions, and the first of the answers."""
    puzzles, pages = draft.manuscript.puzzles, draft.interior.pages
    by_level = [[each for each in puzzles if each.difficulty.level == level] for level in levels_of(puzzles)]
    shown = {own[len(own) // 2].number for own in by_level}
    if len(shown) == 1:
        shown |= {puzzles[0].number, puzzles[-1].number}
    numbers = [number for number, page in enumerate(pages, 1) if shown.intersection(page.puzzles)]
    tutorial = draft.design.say("tutorial.title")
    numbers += [number for number, page in enumerate(pages, 1) if tutorial in dict(page.bookmarks)][:1]
    if draft.book.spec.answers == "back" and (answer := draft.locations[puzzles[0].number].answer):
        numbers.append(answer.page)
    return numbers


def _facts(draft: Draft) -> Iterator[str]:
    book, spec, puzzles = draft.book, draft.book.spec, draft.manuscript.puzzles
    levels, (least, most) = Counter(each.difficulty.level for each in puzzles), _sizes(draft)
    facts = {
        "Title": book.title,
        "Subtitle": spec.subtitle,
        "Series": spec.series,
        "Volume": spec.volume,
        "Author": spec.author,
        "ISBN": spec.isbn,
        "Language": spec.language,
        "Puzzles": len(puzzles),
        "Levels": ", ".join(f"{levels[level]} {level}" for level in levels_of(puzzles)),
        "Grids": least if least == most else f"{least} to {most}",
        "Colour puzzles": sum(each.puzzle.in_color for each in puzzles),
        "Smallest cell": f"{min(each.cell for each in draft.locations.values()):.1f} mm",
        "Pages": len(draft.interior.pages),
        "Trim": book.page,
        "Printer": book.printer and f"{book.printer.name}, {book.ink} ink on {spec.paper} paper, no bleed",
    }
    return (f"{name}: {value}" for name, value in facts.items() if value)


def _sizes(draft: Draft) -> tuple[str, str]:
    """Of the smallest grid and the largest."""
    sizes = sorted((each.puzzle.width * each.puzzle.height, each.puzzle.width) for each in draft.manuscript.puzzles)
    least, most = (f"{width}×{cells // width}" for cells, width in (sizes[0], sizes[-1]))
    return least, most


def _description(draft: Draft) -> list[str]:
    say, cover, (least, most) = draft.design.say, draft.book.spec.cover, _sizes(draft)
    claims = [
        *back_claims(draft.manuscript, draft.design),
        say("listing.size" if least == most else "listing.sizes", least=least, most=most),
        *[say("listing.pages", pages=len(draft.interior.pages))] * (len(draft.interior.pages) > 1),
    ]
    pitch = (cover and cover.blurb.strip()) or say("cover.pitch")
    return [pitch, "", say("listing.inside"), *(f"• {claim}" for claim in claims)]


def _keywords(draft: Draft) -> list[str]:
    say, levels = draft.design.say, levels_of(draft.manuscript.puzzles)
    fitting = {
        "large-print": is_large_print(draft.design),
        "colour": draft.manuscript.has_colour and draft.book.ink != "black",
        "easy": "easy" in levels,
        "hard": "hard" in levels or "expert" in levels,
        "answers": draft.book.spec.answers != "none",
    }
    first, *general = (word.strip() for word in say("listing.keywords").split(","))
    return [first, *(say(f"listing.keyword-{name}") for name, fits in fitting.items() if fits), *general][
        :_MOST_KEYWORDS
    ]


def _model_drawn(draft: Draft) -> Iterator[str]:
    if drawn := [each.proved for each in draft.printed if each.choice.is_model_drawn]:
        numbers = as_ranges([proved.number for proved in drawn])
        yield f"An AI model drew the pictures of these puzzles, which KDP asks sellers to declare: {numbers}."
        yield "The cover may show some of them."


def _royalties(draft: Draft) -> Iterator[str]:
    book, printer = draft.book, draft.book.printer
    if printer is None or (costs := printer.costs) is None:
        return
    cost = costs.printing(book.page, book.ink, len(draft.interior.pages))
    least = costs.least_price(cost)
    yield f"At {printer.name} in the US, by the rates of {printer.checked}. Printing costs ${cost:.2f} a copy."
    yield f"The least list price is ${least:.2f}."
    dearer = (dollars - 0.01 for dollars in range(35, 150, 5))
    for price in [price for price in (*_USUAL_PRICES, *dearer) if price >= least][:_PRICES_SHOWN]:
        share = costs.royalties[max(start for start in costs.royalties if start <= price)]
        yield f"List price ${price:.2f}: you earn ${share * price - cost:.2f}"
