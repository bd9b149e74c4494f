"""What the pages get right unasked: mosaics join, printers' rules hold, credits go along, and no answer is alone."""

import random
from collections import Counter

import pytest

from bookmaker.errors import BookmakerError
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.capacity import capacity_of
from bookmaker.puzzle import Puzzle
from bookmaker.spec.layout import layout_names
from bookmaker.spec.loading import load_book
from tests.books import BARE, HEART, build, grids, page_texts, write_spec

PALETTES = [("#000000",), ("#d8242a", "#1f56b5"), ("#8a5a2b", "#94622e", "#7a4a26", "#1f56b5", "#fbd91e", "#1a1a1a")]


def tiles_of(chance, side, colours):
    """From nearly plain, whose clues are wide, to busy, whose clues are long."""
    for change in (0.03, 0.2, 0.5, 1):
        value, rows = 1, []
        for _ in range(side):
            rows.append(
                [value := chance.randint(0, len(colours)) if chance.random() < change else value for _ in range(side)]
            )
        rows[0][0] = 1
        yield Puzzle.from_grid(rows, colors=colours), "line"


@pytest.mark.parametrize("seed", range(60))
def test_tiles_have_one_size_of_cell_or_are_refused_with_a_size_that_fits(tmp_path, seed):
    chance = random.Random(seed)
    spec = {
        "layout": chance.choice(layout_names()),
        "page": chance.choice(["letter", "a4", "a5", "7x10in"]),
        "ink": chance.choice(["black", "colour"]),
        "per_page": chance.choice([1, 1, 2, 4]),
    }
    capacity = capacity_of(Design(load_book([write_spec(tmp_path, puzzles=grids(1), **spec)])))
    colours = chance.choice(PALETTES)
    tiles = [*tiles_of(chance, chance.randint(5, 26), colours)]
    if refusal := capacity.why_no_mosaic(tiles):
        assert not capacity.tile_cell(tiles)
        if not refusal.remedies:
            assert not capacity.tile_cell([*tiles_of(chance, 3, colours)])
            return
        tiles = [*tiles_of(chance, refusal.remedies[0]["size"], colours)]
    cell = capacity.tile_cell(tiles)
    assert {capacity.as_tile(*tile, capacity.page, cell).cell for tile in tiles} == {cell}


def test_ingramspark_takes_no_one_sided_book(tmp_path):
    with pytest.raises(BookmakerError, match=r"book.yaml:2: 'one_sided' .* more than 10%"):
        build(tmp_path, printer="ingramspark", one_sided=True, puzzles=grids(20))


@pytest.mark.parametrize(("sections", "each"), [(1, 3), (1, 11), (4, 4), (5, 3), (2, 36)])
def test_a_tenth_at_most_of_an_ingramspark_book_is_blank_or_filling(tmp_path, sections, each):
    def built(puzzles):
        parts = [{"title": f"Part {part}", "puzzles": puzzles[part::sections]} for part in range(sections)]
        return build(tmp_path, printer="ingramspark", dedication="For you", sections=parts)

    try:
        report = built(grids(sections * each))
    except BookmakerError as error:
        assert each < 12 and sections == 1
        report = built(grids(each + int(str(error).partition("About ")[2].split()[0])))
    texts = page_texts(report.files["book"])
    assert sum(not text or "Notes" in text or "Draw your own" in text for text in texts) <= len(texts) / 10


def test_sheets_whose_key_is_separate_have_credits_that_give_nothing_away(tmp_path):
    owl = {"grid": HEART, "title": "Barn Owl", "credit": "barn_owls.png by An Archive, CC BY 4.0"}
    report = build(tmp_path, layout="worksheet", answers="separate", puzzles=[owl, {"theme": "birds", "count": 2}])
    sheets = page_texts(report.files["book"])
    assert len(sheets) == 3 and all("by An Archive, CC BY 4.0" in sheet for sheet in (sheets[0], sheets[-1]))
    assert "owl" not in " ".join(sheets).lower() and "barn_owls.png" in page_texts(report.files["answers"])[-1]


@pytest.mark.parametrize(
    ("spec", "count", "side"),
    [
        ({}, 17, 8),
        ({"page": "6x9in"}, 10, 8),
        ({"layout": "large-print"}, 7, 8),
        ({"layout": "large-print"}, 5, 8),
        ({"page": "5x8in", "layout": "large-print"}, 5, 5),
        ({}, 5, 45),
        ({"layout": "worksheet"}, 17, 8),
    ],
)
def test_no_page_holds_one_lone_answer(tmp_path, spec, count, side):
    report = build(tmp_path, leave_out=BARE, puzzles=grids(count, width=side, height=side), **spec)
    assert min(Counter(each.answer_page for each in report.puzzles).values()) > 1


def test_clues_are_packed_where_that_spares_a_puzzle_small_cells(tmp_path):
    comb = "\n".join(["#" * 30] * 20 + ["##.#.#.#.#.#.#.#" + "." * 14])
    report = build(tmp_path, leave_out=BARE, puzzles=[{"grid": comb}])
    left, _, right, _ = report.puzzles[0].grid
    assert (right - left) / 30 >= 4.95 * 72 / 25.4 and not report.warnings
