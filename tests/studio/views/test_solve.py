"""The Solve view in a real browser."""

import re

from playwright.sync_api import expect

from tests.studio.running import go_to


def test_typed_clues_are_solved_step_by_step(studio):
    hands = studio("solve")
    page, reason = hands.page, hands.page.locator(".reason")
    page.get_by_role("textbox", name="Rows").fill("2\n1")
    page.get_by_role("textbox", name="Columns").fill("1\n1")
    expect(page.get_by_text("add up to 3 but the column clues to 2")).to_be_visible()
    page.get_by_role("textbox", name="Columns").fill("2\n1")
    hands.press("Next step")
    expect(reason).to_contain_text(re.compile(r"Step 1 of \d(Row|Column) 1"))
    assert (hands.picture().count("#"), hands.marked("lit").count()) == (2, 2)
    hands.press("Step back")
    expect(hands.marked("lit")).to_have_count(0)
    assert hands.picture() == "../.."
    hands.press("Play through")
    expect(reason).to_contain_text("This is the only solution")
    assert hands.picture() == "##/#x"


def test_a_drawing_is_carried_to_solve_which_shows_both_its_solutions(studio):
    hands = studio("draw")
    hands.draw("#./.#")
    hands.press("Solve these clues")
    hands.press("Show the answer")
    expect(hands.page.get_by_text("This is not the only solution")).to_be_visible()
    first = hands.picture(2, 2)
    hands.press("Show the other")
    assert {first, hands.picture(2, 2)} == {"#x/x#", "x#/#x"}


def type_clues(page, rows, columns):
    page.get_by_role("textbox", name="Rows").fill(rows.replace("/", "\n"))
    page.get_by_role("textbox", name="Columns").fill(columns.replace("/", "\n"))


def test_typed_clues_outlive_a_reload_an_example_and_a_drawing(studio):
    hands = studio("solve")
    page, rows = hands.page, hands.page.get_by_role("textbox", name="Rows")
    rows.fill("7 7\n3")
    page.reload()
    expect(rows).to_have_value("7 7\n3")
    hands.press("Try an example")
    expect(page.locator(".reason")).to_contain_text("10 × 9")
    go_to(page, "Draw")
    hands.click(0, 0)
    hands.press("Solve these clues")
    expect(page.locator(".reason")).to_contain_text("15 × 15")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    hands.press("Bring back my clues")
    expect(rows).to_have_value("7 7\n3")


def test_solve_carries_on_when_the_server_is_started_again(studio):
    hands = studio("solve")
    page = hands.page
    expect(page.get_by_text("Stuck on a puzzle?")).to_be_visible()
    page.route("**/api/**", lambda route: route.abort())
    type_clues(page, "2/1", "2/1")
    expect(page.get_by_text("The studio is not running")).to_be_visible()
    page.unroute("**/api/**")
    hands.press("Show the answer")
    expect(page.locator(".reason")).to_contain_text("This is the only solution")
    expect(page.get_by_text("The studio is not running")).to_have_count(0)


def test_impossible_clues_are_walked_to_the_line_that_breaks_and_the_typo_is_mended(studio):
    hands = studio("solve")
    page, reason = hands.page, hands.page.locator(".reason")
    type_clues(page, "1/2/1 3/4 2/5 3/1/10/8/6", "1 1/2 2/3 3/4 3/9/3/3 3/2 3/1 2/1")
    expect(reason).to_contain_text("There is no solution")
    broken = hands.board.locator(".clue.lit").get_attribute("aria-label").partition(":")[0]
    expect(reason).to_contain_text(broken, ignore_case=True)
    expect(page.locator(".numbers .lit").first).to_have_text("3")
    hands.press("Step back")
    expect(reason).to_contain_text(re.compile(r"Step (\d+) of \1\D"))
    hands.press("Change it to 3 1")
    hands.press("Show the answer")
    expect(reason).to_contain_text("This is the only solution")


def test_a_letter_for_a_digit_is_named_with_its_row_and_colour_letters_are_explained(studio):
    page = studio("solve").page
    type_clues(page, "1/1O", "2" + "/1" * 9)
    expect(page.locator(".solve .note.bad")).to_contain_text(re.compile("row 2.*1O", re.IGNORECASE))
    expect(page.locator(".numbers .lit")).to_have_text("2")
    type_clues(page, "1r 1s", "1r/1s")
    page.get_by_text("What the letters mean").click()
    page.get_by_label("Your own letters").fill("s=green")
    expect(page.get_by_role("group", name="Letters in use").locator(".chip")).to_have_text(["rred", "sgreen"])
