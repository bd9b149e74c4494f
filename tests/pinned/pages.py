"""A reference image of each kind of page. The books are of exact grids, so that conversion has no part in them."""

import tempfile
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter

from bookmaker.spec.cover import DESIGNS
from tests.books import FLAG, HEART, build, grids, staircase
from tests.pages.tiles import MOSAIC, draw_mosaic

FOLDER = Path(__file__).with_name("pages")
_LONG_SIDE = 560
_PUZZLES = [{"grid": HEART, "title": "Heart"}, {"grid": FLAG, "title": "Flag", "credit": "Drawn for the tests"}]
_STARTERS = {"grid": "#..\n.#.\n..#", "starters": True}
_GIANT = {"grid": staircase(7, width=50, height=50), "starters": 3}
_SPREAD = {"grid": staircase(3, width=60, height=30), "caption": "A caption"}
_BROWNS = {"r": "#8a5a2b", "g": "#94622e", "b": "#1f56b5"}
_SHADES = {"grid": "\n".join(["r" * 14 + "g" * 14 + "rgb" * 4] * 30), "palette": _BROWNS}
_MATTER = {"title": "Pinned Pages", "subtitle": "A book for the tests", "author": "The Pin Press", "year": 2026}

# Each book's spec, and the pages to keep: a file and a page number (from the end if it is negative),
# or the place of a puzzle or of its answer.
BOOKS = {
    "book": (
        {
            **_MATTER,
            "hints": True,
            "dedication": "For those who count",
            "introduction": "A short chapter.\n\nIt has two paragraphs.",
            "cover": {"blurb": "Six small puzzles.", "puzzle": 1},
            "sections": [{"title": "First", "intro": "Begin here.", "puzzles": _PUZZLES}, {"puzzles": grids(4)}],
        },
        {
            "title": ("book", 1),
            "copyright": ("book", 2),
            "dedication": ("book", 3),
            "contents": ("book", 5),
            "introduction": ("book", 6),
            "tutorial": ("book", 7),
            "opener": ("before", 1),
            "puzzle": ("puzzle", 1),
            "colour-puzzle": ("puzzle", 2),
            "hints": ("after", 6),
            "key": ("answer", 1),
            "cover": ("cover", 1),
        },
    ),
    "compact": (
        {**_MATTER, "layout": "compact", "page": "6x9in", "ink": "black", "puzzles": [*_PUZZLES, *grids(4)]},
        {"shared": ("puzzle", 1), "lettered-key": ("answer", 2)},
    ),
    "large-print": ({**_MATTER, "layout": "large-print", "puzzles": _PUZZLES}, {"puzzle": ("puzzle", 1)}),
    "worksheet": (
        {**_MATTER, "layout": "worksheet", "page": "a4", "language": "de", "puzzles": _PUZZLES},
        {"sheet": ("puzzle", 1)},
    ),
    "large": (
        {**_MATTER, "series": "Pins", "volume": 2, "hints": True, "puzzles": [_GIANT, _SHADES, _SPREAD]},
        {
            "title": ("book", 1),
            "tutorial": ("book", 3),
            "puzzle": ("puzzle", 1),
            "spread-left": ("puzzle", 3),
            "spread-right": ("after", 3),
            "shades": ("puzzle", 2),
            "key": ("answer", 3),
        },
    ),
    "class": (
        {"title": "A class", "layout": "worksheet", "puzzles": [_SPREAD, MOSAIC, {"text": ["Zoë", "Al"]}]},
        {
            "second-sheet": ("after", 1),
            "tile": ("puzzle", 5),
            "word": ("puzzle", 6),
            "key": ("book", -3),
            "plan": ("book", -2),
            "ready-made": ("book", -1),
        },
    ),
    "kids": (
        {"title": "A child", "layout": "kids", "puzzles": [_STARTERS, *_PUZZLES]},
        {"starters": ("puzzle", 1), "colour": ("puzzle", 3), "key": ("answer", 1)},
    ),
    **{
        design: (
            {**_MATTER, "series": "Pins", "volume": 2, "cover": {"design": design}, "puzzles": [*_PUZZLES, *grids(4)]},
            {"cover": ("cover", 1)},
        )
        for design in DESIGNS
        if design != "classic"
    },
}


def rendered(book):
    """Each page's name and image."""
    spec, wanted = BOOKS[book]
    with tempfile.TemporaryDirectory() as folder:
        draw_mosaic(Path(folder))
        report = build(Path(folder), **spec)
        return {f"{book}-{name}": _image(*_find(report, *place)) for name, place in wanted.items()}


def _find(report, where, number):
    if where in report.files:
        return report.files[where], number if number > 0 else report.pages + 1 + number
    printed = report.puzzles[number - 1]
    page = printed.answer_page if where == "answer" else printed.page + {"before": -1, "puzzle": 0, "after": 1}[where]
    return report.files["book"], page


def _image(path, number):
    document = pypdfium2.PdfDocument(path.read_bytes())
    page = document[number - 1]
    image = page.render(scale=_LONG_SIDE / max(page.get_size())).to_pil().convert("RGB")
    document.close()
    return image


def pixels_changed(pinned, made):
    """Blurring hides how another machine smooths an edge, but not a mark that has come, gone or moved."""
    if pinned.size != made.size:
        return made.width * made.height
    one, other = (np.asarray(each.convert("RGB").filter(ImageFilter.GaussianBlur(1.2)), int) for each in (pinned, made))
    return int((np.abs(one - other).max(axis=2) > 28).sum())


def refresh():
    for book in BOOKS:
        for name, image in rendered(book).items():
            path = FOLDER / f"{name}.png"
            if not path.exists() or pixels_changed(Image.open(path), image):
                image.save(path, optimize=True)
