"""Long clues on a phone, play by keyboard, and the credits, in a real browser."""

import random

import pytest
from playwright.sync_api import expect

from bookmaker.drawing.measures import LETTERS
from bookmaker.puzzle import Puzzle
from tests.playable.books import MARKUP, judged, with_verdict
from tests.playable.browser import PHONE
from tests.playable.test_board import CLIPPED, ON_TOP, scroll

BROWNS = ("#7a4a26", "#84522c", "#e0b070", "#203050", "#40a040")
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


def mottled(side, colours=BROWNS, longest=4):
    """Every cell is painted, in short runs, as in a photograph."""
    dice = random.Random(side)
    runs = ([[dice.randint(1, len(colours))] * dice.randint(1, longest) for _ in range(side)] for _ in range(side))
    cells = [[value for run in row for value in run][:side] for row in runs]
    return with_verdict(Puzzle.from_grid(cells, colors=colours))


def in_sight(hands):
    return sum(hands.board.locator(".cell").evaluate_all(ON_TOP))


def lengths(numbers):
    return [int(text.rstrip(LETTERS)) for text in numbers.all_inner_texts()]


def test_long_clues_fold_to_leave_the_cells_room_and_can_be_read_whole(open_page):
    puzzle, *_ = photograph = mottled(40)
    hands = open_page(photograph, device=PHONE)
    row, strip = hands.board.get_by_role("rowheader").nth(2), hands.board.locator(".strip p")
    expect(row).to_contain_class("more-after")
    assert in_sight(hands) >= 10 * 12 and hands.board.evaluate(CLIPPED) == []
    clue, shown = [run.length for run in puzzle.rows[2]], lengths(row.locator("span:visible"))
    assert shown == clue[: len(shown)] and len(shown) > 2

    row.tap()
    hands.board.get_by_role("columnheader").nth(4).tap()
    expect(strip.last).to_contain_text("Column 5")
    expect(strip.last).to_be_in_viewport(ratio=1)
    assert lengths(strip.first.locator("span")) == clue and "#" not in hands.picture()
    assert lengths(strip.last.locator("span")) == [run.length for run in puzzle.columns[4]]

    scroll(hands, 9999, 0)
    expect(row).not_to_contain_class("more-after")
    assert (shown := lengths(row.locator("span:visible"))) == clue[-len(shown) :]
    hands.click(6, 38)
    expect(strip.first).to_contain_text("Row 7")
    for _ in range(9):
        hands.page.get_by_role("button", name="Smaller cells").evaluate("button => button.click()")
    expect(strip).to_have_count(0)
    assert lengths(row.locator("span:visible")) == clue


@pytest.mark.parametrize("device", [PHONE, SMALL_PHONE])
@pytest.mark.parametrize("in_colour", [False, True])
def test_fifteen_by_fifteen_opens_whole(open_page, device, in_colour):
    puzzle = mottled(15, longest=2) if in_colour else judged("/".join(["#" * 15, "##.#.##.#.#.###", "#" * 15] * 5))
    hands = open_page(puzzle, device=device)
    expect(hands.cell(14, 14)).to_be_visible()
    assert in_sight(hands) == 15 * 15 and hands.cell(0, 0).bounding_box()["width"] >= 13


def test_a_swatch_s_letter_or_number_chooses_it(open_page):
    hands = open_page(mottled(5))
    swatches = hands.page.locator(".swatch")
    expect(swatches).to_have_text([*LETTERS[:2], "3", "4", "5", ""])
    for key, place in ((LETTERS[1], 1), ("4", 3), (LETTERS[0], 0), ("0", 5)):
        hands.page.keyboard.press(key)
        expect(swatches.nth(place)).to_have_attribute("aria-pressed", "true")


def test_every_one_of_many_letters_chooses_its_swatch_and_marks_no_cell(open_page):
    greys = [f"#{level:02x}{level:02x}{level:02x}" for level in range(60, 104, 2)]
    hands = open_page(with_verdict(Puzzle.from_grid([range(1, 23)], colors=greys)))
    hands.cell(0, 0).focus()
    for place, letter in enumerate(LETTERS[:22]):
        hands.page.keyboard.press(f"Shift+{letter}" if letter.isupper() else letter)
        expect(hands.page.locator(".swatch").nth(place)).to_have_attribute("aria-pressed", "true")
    assert set(hands.picture()) == {"."}


@pytest.mark.parametrize("by_key", [False, True])
def test_the_cursor_goes_to_a_hint_and_to_a_mistake(open_page, by_key):
    hands = open_page(judged("..#../.###./#####/.###./..#.."))
    hands.cell(4, 4).focus()
    hands.page.keyboard.press("?") if by_key else hands.page.get_by_role("button", name="Hint").press("Enter")
    expect(hands.marked("suggested").first).to_be_focused()
    assert "#" not in hands.picture()
    hands.page.keyboard.press("Space")
    expect(hands.marked("suggested")).to_have_count(4)
    hands.click(0, 0)
    hands.cell(4, 4).focus()
    hands.press("Check")
    expect(hands.cell(0, 0)).to_be_focused()


def test_the_credits_can_be_read_on_the_list_and_under_a_puzzle(open_page):
    hands = open_page(judged("#"), judged("##"), credits=[f"Puzzle 1: {MARKUP}", "CC BY 4.0"])
    expect(hands.page.get_by_text(f"Puzzle 1: {MARKUP}")).to_be_visible()
    hands.page.get_by_role("link").first.click()
    expect(hands.board).to_be_visible()
    hands.page.get_by_text("Picture credits").click()
    expect(hands.page.get_by_text("CC BY 4.0")).to_be_visible()
