"""Whatever the puzzles, titles, trim and layout, nothing overlaps, nothing leaves the margins, and parts join."""

import random
from collections import defaultdict
from itertools import combinations

import pytest

from bookmaker.drawing.shapes import Ornament, Placed
from bookmaker.errors import BookmakerError
from bookmaker.imaging.models import Models
from bookmaker.pages.sheets import find_marks, sheets
from bookmaker.pipeline.build import build
from bookmaker.pipeline.lock.lock import Lock
from bookmaker.preflight.survey import survey
from bookmaker.spec.layout import layout_names
from bookmaker.spec.loading import load_book
from bookmaker.spec.look import look_names
from bookmaker.units import MM, parse_page
from tests.books import NEEDS_A_PROBE, draw_house, write_spec
from tests.pages.own import own_pdf

WORDS = ["jiffy", "Ångström", "W", "Кошка", "of", "Donaudampfschifffahrt", "<b>&", "f", "Ωμέγα", "(cat)", "100%"]
SUBJECTS = ["Christmas", "Halloween", "Pets", "Music", "Space", ""]
SHADES = {"r": "#8a5a2b", "g": "#94622e", "b": "#1f56b5", "y": "#fff3b0"}


def words(chance, most):
    return " ".join(chance.choices(WORDS, k=chance.randint(1, most)))[:120]


def random_grid(chance, widest=30):
    """Every row starts at the left edge, so that line logic nearly always solves it."""
    width, height, inks = chance.randint(1, widest), chance.randint(1, 30), chance.choice(["#", "#", "rb", "rgby"])
    return "\n".join(
        "".join(chance.choice(inks) if x == 0 or chance.random() < 0.88 else "." for x in range(width))
        for _ in range(height)
    )


def random_spec(chance):
    def entry():
        optional = {"starters": chance.randint(1, 6), "caption": words(chance, 16), "credit": words(chance, 9)}
        optional |= {"spread": True, "grid": random_grid(chance, 70), "palette": SHADES}
        own = {key: value for key, value in optional.items() if chance.random() < 0.25}
        return {"grid": random_grid(chance), "title": words(chance, 16), **own}

    def entries():
        own = [entry() for _ in range(chance.randint(1, 5))]
        if chance.random() < 0.2:
            tiles = f"{chance.randint(2, 4)}x{chance.randint(2, 3)}"
            own.append({"image": "house.png", "mosaic": tiles, "size": chance.randint(5, 8), "title": words(chance, 9)})
        if chance.random() < 0.2:
            own.append({"text": chance.sample(["Al", "Zoë", "42", "Oliver"], 2)})
        return [*own, {"grid": NEEDS_A_PROBE, "logic": "probe", "credit": words(chance, 9)}]

    optional = {
        "subtitle": words(chance, 12),
        "author": words(chance, 4),
        "dedication": words(chance, 12),
        "introduction": "\n\n".join(words(chance, 20) * 4 for _ in range(chance.randint(1, 12))),
        "hints": True,
        "one_sided": True,
        "ink": "black",
        "answers": chance.choice(["separate", "none"]),
        "series": words(chance, 6),
        "per_page": chance.choice([2, 4]),
        "play_url": "https://example.com/play.html",
    }
    return {
        "title": words(chance, 18),
        "layout": chance.choice(layout_names()),
        "language": chance.choice(["en", "de", "fr", "es"]),
        "page": chance.choice(["letter", "a4", "a5", "6x9in", "5x8in", "8.25x6in", "8.5x8.5in", "11x17in"]),
        "sections": [
            {"title": words(chance, 8), "intro": words(chance, 9), "puzzles": entries()}
            for _ in range(chance.randint(1, 3))
        ],
        **{key: value for key, value in optional.items() if chance.random() < 0.4},
    }


def overlap(one, other):
    return (
        min(one.right, other.right) - max(one.left, other.left) > 0.02
        and min(one.bottom, other.bottom) - max(one.top, other.top) > 0.02
    )


@pytest.mark.parametrize("seed", range(30))
def test_nothing_overlaps_or_leaves_the_margins(tmp_path, seed):
    draw_house(tmp_path / "house.png")
    spec = random_spec(random.Random(seed))
    spec["look"] = look_names()[seed % len(look_names())]
    spec["subtitle"] = spec.get("subtitle", "")[:100] + " " + random.Random(seed).choice(SUBJECTS)
    if seed % 3 == 0:
        own = own_pdf(
            tmp_path / "own.pdf",
            *[lambda canvas: canvas.drawString(120, 200, "Mine")] * (1 + seed % 2),
            size=parse_page(spec["page"]),
        )
        spec |= {"front_pages": own, "back_pages": ["house.png", own]}
    book = load_book([write_spec(tmp_path, **spec)])
    try:
        edition, _ = build(book, Lock(), Models.from_environment(), jobs=1)  # which also reads every puzzle back
    except BookmakerError as error:
        assert book.spec.layout == "large-print" and min(book.page) < 7 * 72 and "cannot fit" in str(error)
        return
    drafted = edition.draft
    design, margins = drafted.design, book.layout.margins
    marks = find_marks(drafted.interior.pages, design)
    for pages in (drafted.interior.pages, drafted.interior.answers):
        for number, sheet in enumerate(sheets(pages, design), 1):
            boxes = [item.box for item in sheet.items if isinstance(item, Placed) and item.drawing.shapes]
            assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)], f"page {number}"
            ornaments = [item.box for item in sheet.items if isinstance(item, Ornament)]
            content = pages[number - 1].content
            for name, box in content.marks if content else ():
                if name.startswith(("box-", "right-box-")):
                    box = marks[name].box
                    assert not any(overlap(box, each) for each in ornaments), f"page {number}"
    assert [page.own for page in drafted.interior.pages if page.own] == [*book.front_pages, *book.back_pages]

    tile_cells = defaultdict(set)
    for proved in drafted.manuscript.puzzles:
        placement = drafted.locations[proved.number]
        first, *others = placement.parts
        assert sum(part.columns for part in placement.parts) == proved.puzzle.width
        assert len(others) == proved.is_spread and placement.cell >= book.layout.grid.least_cell / MM - 0.001
        if others:
            assert first.columns % 5 == 0
            assert not design.geometry.bound or (first.page % 2, others[0].page) == (0, first.page + 1)
        if proved.tile:
            tile_cells[proved.tile.mosaic].add(round(placement.cell, 3))
    assert all(len(cells) == 1 for cells in tile_cells.values())
    in_print = [drafted.locations[proved.number].parts[0].page for proved in drafted.manuscript.puzzles]
    assert in_print == sorted(in_print) and list(drafted.locations) == list(range(1, len(in_print) + 1))

    for role, pdf in edition.files.items():
        for number, page in enumerate(survey(pdf).pages, 1):
            own = role == "book" and drafted.interior.pages[number - 1].own
            if own and own.is_shaped_like(book.page):  # With no printer, it fills its page.
                assert page.ink
                continue
            left, right = (
                (margins.outside, margins.inside)
                if design.geometry.is_left_hand(number)
                else (margins.inside, margins.outside)
            )
            if page.text:
                assert all(
                    gap >= least
                    for gap, least in zip(page.text, (left, margins.bottom, right, margins.top), strict=True)
                )
                assert page.least_text >= min(book.layout.fonts.least_size, book.layout.grid.least_clue) - 0.01
            if page.ink:  # a line's bounds are up to a width larger than its ink
                assert all(
                    gap >= least - 2
                    for gap, least in zip(page.ink, (left, margins.bottom, right, margins.top), strict=True)
                )
