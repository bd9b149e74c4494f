"""What the board shows, and large boards on a phone, in a real browser."""

import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bookmaker.colours import from_rgb, readable_on, to_rgb
from bookmaker.drawing.measures import LETTERS
from bookmaker.puzzle import Puzzle
from tests.playable.books import judged, with_verdict
from tests.playable.browser import PHONE

# Its lines have up to nine numbers, of one and two digits.
COMB = ["#" * 30 if row % 2 or row > 11 else "#." * 8 + "#" * 14 for row in range(30)]
CLIPPED = """board => [...board.querySelectorAll(".clue span:not([hidden])")].filter((number) => {
    const range = document.createRange();
    range.selectNodeContents(number);
    const [text, slot, band] = [range, number, number.parentElement].map((each) => each.getBoundingClientRect());
    const spills = text.left < Math.max(slot.left, band.left) - 0.5 || text.right > slot.right + 0.5;
    return spills || slot.top < band.top - 0.5 || parseFloat(getComputedStyle(number).fontSize) < 12;
}).map((number) => number.textContent)"""
ON_TOP = """cells => cells.map((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
})"""


def comb(colours=("#000000",)):
    cells = [[(mark == "#") * (1 + (at > 15) * (len(colours) - 1)) for at, mark in enumerate(row)] for row in COMB]
    return with_verdict(Puzzle.from_grid(cells, colors=colours))


def scroll(hands, left, top):
    hands.board.locator(".frame").evaluate("(frame, to) => frame.scrollTo(...to)", [left, top])


@pytest.mark.parametrize("colours", [("#000000",), ("#7a4a26", "#84522c")])
def test_a_large_puzzle_can_be_read_and_tapped_on_a_phone(open_page, colours):
    hands = open_page(comb(colours), device=PHONE)
    assert hands.board.evaluate(CLIPPED) == []
    assert hands.cell(0, 0).bounding_box()["width"] >= 22
    assert hands.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    hands.press("Larger cells")
    hands.click(29, 29)
    assert hands.picture().endswith(".#")
    for role in ("rowheader", "columnheader"):
        expect(hands.board.get_by_role(role).last).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("towards", [(-400, 0), (0, -400), (400, 0), (0, 400)])
def test_a_drag_past_the_cells_in_sight_fills_none_that_is_hidden(open_page, towards):
    hands = open_page(comb(), device=PHONE)
    expect(hands.board).to_be_visible()
    scroll(hands, 200, 150)
    x, y = hands.middle(14, 14)
    hands.page.mouse.move(x, y)
    hands.page.mouse.down()
    hands.page.mouse.move(min(max(x + towards[0], 1), 389), min(max(y + towards[1], 1), 799), steps=3)
    hands.page.mouse.up()
    in_sight = hands.board.locator("[data-state=filled]").evaluate_all(ON_TOP)
    assert len(in_sight) > 2
    assert all(in_sight)


def test_a_wrong_cell_and_a_hint_are_scrolled_into_sight(open_page):
    hands = open_page(comb(), device=PHONE)
    hands.click(0, 1)
    scroll(hands, 999, 999)
    hands.press("Check")
    assert hands.marked("wrong").evaluate_all(ON_TOP) == [True]
    hands.press("Undo")
    scroll(hands, 999, 999)
    hands.press("Hint")
    assert hands.marked("suggested").evaluate_all(ON_TOP)[0]
    expect(hands.page.get_by_role("button", name="Mark these cells")).to_be_in_viewport()


def test_every_fifth_line_is_numbered_on_the_right_and_below(open_page):
    hands = open_page(judged("/".join(["#" * 11] * 6)))
    expect(hands.board.locator(".foot > div:not(:empty)")).to_have_text(["5", "10"])
    ten, tenth = hands.board.locator(".foot").get_by_text("10").bounding_box(), hands.cell(5, 9).bounding_box()
    assert (ten["x"], ten["y"]) == (tenth["x"], tenth["y"] + tenth["height"])
    after_rows = hands.board.locator(".row").evaluate_all(
        "rows => rows.map((row) => getComputedStyle(row, '::after').content)"
    )
    assert [text.strip('"') for text in after_rows] == ["", "", "", "", "5", ""]


def test_only_shades_that_are_hard_to_tell_apart_get_the_page_s_letters(open_page):
    clear = judged("rrb")
    hands = open_page(clear, (replace(clear[0], colors=("#7a4a26", "#84522c")), *clear[1:]), number=1)
    numbers = hands.board.get_by_role("rowheader").locator("span")
    expect(numbers).to_have_text(["2", "1"])
    hands.page.get_by_role("link", name="Next puzzle").click()
    expect(numbers).to_have_text([f"2{LETTERS[0]}", f"1{LETTERS[1]}"])
    expect(hands.page.locator(".swatch:not(.cross)")).to_have_text(list(LETTERS[:2]))


def test_a_digit_on_a_patch_has_the_colour_that_it_has_on_the_page(open_page):
    dice = random.Random(1)
    near_the_turn = [from_rgb(level, level, level) for level in range(134, 146)]
    colours = near_the_turn + [from_rgb(*dice.choices(range(256), k=3)) for _ in range(18)]
    hands = open_page(with_verdict(Puzzle.from_grid([range(1, 31)], colors=colours)))
    numbers = hands.board.get_by_role("rowheader").locator("span")
    expect(numbers).to_have_count(30)
    inks = numbers.evaluate_all("all => all.map((number) => number.style.color)")
    assert inks == [f"rgb{to_rgb(readable_on(colour))}" for colour in colours]
