"""The Draw view in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from bookmaker.formats.reading import load_puzzles
from bookmaker.resources import SAMPLES
from tests.studio.desk import picture
from tests.studio.running import choose_files, downloaded, enter, go_to, settle


class HeldTraces:
    """Keeps the server from hearing of a slider until the test lets go."""

    def __init__(self, page):
        self.page, self.held = page, []
        page.route("**/api/trace?*", lambda route: self.held.append(route))

    def let_go(self):
        while not self.held:
            self.page.wait_for_timeout(10)
        self.page.unroute("**/api/trace?*")  # which sends on what was held


@pytest.fixture
def traced(studio, tmp_path):
    hands = studio("draw")
    (tmp_path / "hexagon.png").write_bytes(picture(6))
    choose_files(hands.page, "Import a picture or photo", tmp_path / "hexagon.png")
    hands.page.get_by_role("slider", name="Size").fill("10")
    expect(width(hands.page)).to_have_value("10")
    return hands


def width(page):
    return page.get_by_role("spinbutton", name="Width")


def row_clues(hands):
    return hands.board.get_by_role("rowheader").evaluate_all("all => all.map((clue) => clue.ariaLabel)")


def saved(hands, spec):
    expect(hands.page.get_by_role("alert")).to_contain_text("Saved in the book")
    (file,) = (spec.parent / "drawn").iterdir()
    return load_puzzles(file)[0]


def verdict(page):
    return page.get_by_role("status", name="Verdict").locator("strong")


def test_the_verdict_follows_each_stroke_and_one_button_repairs(studio):
    hands = studio("draw")
    hands.drag((5, 0), (5, 14))
    expect(verdict(hands.page)).to_have_text("Fair")
    hands.drag((5, 0), (5, 14), "right")
    hands.draw("#./.#")
    expect(hands.board.get_by_role("rowheader", name="Row 2: 1")).to_be_visible()
    expect(verdict(hands.page)).to_have_text("Several solutions")
    expect(hands.marked("doubtful")).to_have_count(4)
    expect(hands.marked("suggested")).to_have_count(1)
    hands.press("Make it fair")
    expect(verdict(hands.page)).to_have_text("Fair")
    hands.press("New")
    hands.press("Discard")
    expect(verdict(hands.page)).to_have_text("An empty grid")
    hands.draw("...#/..##/##../.##.")
    expect(verdict(hands.page)).to_have_text("Needs more than line logic")


@pytest.mark.parametrize("slow", ["judge", "search", "repair"])
def test_a_slow_reply_neither_blocks_drawing_nor_overwrites_a_newer_one(studio, slow):
    hands = studio("draw")
    page = hands.page
    hands.click(0, 0)
    settle(page)
    # The server answers, but the page gets the reply only when the test lets it go, abort or no abort.
    page.evaluate(
        """slow => {
            const real = fetch;
            window.fetch = async (address, options) => {
                if (!address.includes(`${slow}?`) || window.release) return real(address, options);
                const reply = await (await real(address, options)).json();
                await new Promise((resolve) => (window.release = resolve));
                return { ok: true, json: async () => reply };
            };
        }""",
        slow,
    )
    hands.click(1, 1)
    while not page.evaluate("Boolean(window.release)"):
        page.wait_for_timeout(20)
    hands.click(0, 1)
    settle(page)
    page.evaluate("window.release(); new Promise((resolve) => setTimeout(resolve, 50))")
    assert (verdict(page).text_content(), hands.marked("doubtful").count()) == ("Fair", 0)


def test_the_drawing_tools(studio):
    hands = studio("draw")
    page = hands.page
    enter(page.get_by_role("spinbutton", name="Width"), "5")
    enter(page.get_by_label("Height"), "3")
    hands.draw("##/#.")
    hands.press("Select and move")
    hands.drag((0, 0), (1, 1))
    hands.press("Copy")
    hands.drag((0, 0), (1, 3))
    assert hands.picture() == "...../...##/...#."
    hands.click(0, 0)
    page.keyboard.press("Control+v")
    hands.press("Mirror left to right")
    assert hands.picture() == "##.../.#.##/...#."
    page.keyboard.press("Escape")
    hands.press("Mirror top to bottom")
    hands.press("Invert")
    assert hands.picture() == "###.#/#.#../..###"
    hands.press("Add a colour")
    hands.press("Fill an area")
    hands.click(2, 0)
    expect(hands.board.get_by_role("rowheader", name="Row 3: 2 red, 3 black")).to_be_visible()
    for button in ("Undo", "Undo", "Undo", "Redo"):
        hands.press(button)
    assert hands.picture() == "###.#/#.#../..###"


def test_a_moved_block_leaves_no_trace_where_it_paused(studio):
    hands = studio("draw")
    hands.draw("#.#")
    hands.press("Select and move")
    hands.click(0, 0)
    hands.drag((0, 0), (0, 2))
    hands.drag((0, 2), (0, 4))
    assert hands.picture(5, 1) == "..#.#"


def test_a_picture_is_imported_tuned_exported_and_opened_again(traced):
    page, grid = traced.page, traced.picture()
    file = downloaded(traced, "Export")
    assert file.suggested_filename == "Hexagon.non"
    traced.press("New")
    expect(width(page)).to_have_value("15")
    choose_files(page, "Open a puzzle", file.path())
    expect(width(page)).to_have_value("10")
    assert traced.picture() == grid


def test_unsaved_work_gets_a_warning(studio):
    hands = studio("draw")
    hands.click(0, 0)
    hands.press("New")
    hands.press("Cancel")
    assert hands.picture(2, 1) == "#."
    with hands.page.expect_event("dialog") as asked:
        hands.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_a_slider_that_is_moved_while_the_server_is_stopped_takes_effect_when_it_is_back(traced):
    page = traced.page
    page.route("**/api/**", lambda route: route.abort())
    page.get_by_role("slider", name="Size").fill("9")
    expect(page.get_by_role("alert")).to_contain_text("not running")
    page.unroute("**/api/**")
    expect(width(page)).to_have_value("9")


def test_an_imported_picture_is_not_left_with_no_question(traced):
    with traced.page.expect_event("dialog") as asked:
        traced.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_undo_in_a_size_s_field_brings_back_the_cells_that_it_cut(studio):
    hands = studio("draw")
    hands.click(0, 9)
    before = hands.picture()
    width(hands.page).select_text()
    for key in ("5", "Enter", "Control+z"):
        hands.page.keyboard.press(key)
    hands.page.get_by_role("textbox", name="Title").click()
    expect(width(hands.page)).to_have_value("15")
    assert hands.picture() == before


def test_a_drawing_outlives_a_stopped_server(studio):
    hands = studio("draw")
    hands.click(0, 0)
    hands.page.route("**/api/**", lambda route: route.abort())
    hands.press("Save in the book")
    expect(hands.page.get_by_role("alert")).to_contain_text("The studio is not running")
    hands.page.unroute("**/api/**")
    expect(hands.page.get_by_role("alert")).to_contain_text("Saved in the book")


@pytest.mark.parametrize(("typed", "painted"), [("30", 1), ("12", 1), ("5", 0)])
def test_a_click_that_ends_the_typing_of_a_size_paints_only_its_own_cell(studio, typed, painted):
    hands = studio("draw")
    x, y = hands.middle(9, 9)
    width(hands.page).fill(typed)
    hands.page.mouse.move(x, y)
    hands.page.mouse.down()
    hands.page.mouse.move(x + 1, y + 1)
    hands.page.mouse.up()
    rows = hands.picture().split("/")
    assert (len(rows[0]), "".join(rows).count("#"), rows[9][9:10]) == (int(typed), painted, "#" * painted)


def test_colours_outlive_inverting_twice_and_pasting_into_a_new_smaller_grid(studio):
    hands = studio("draw")
    page = hands.page
    hands.draw("##/..#")
    hands.press("Add a colour")
    hands.draw("..#/#")
    hands.click(14, 14)
    expect(hands.board.get_by_role("rowheader", name="Row 1: 2 black, 1 red")).to_be_visible()
    drawn = row_clues(hands)
    hands.press("Invert")
    assert hands.picture(3, 2) == "##./.##"
    hands.press("Invert")
    settle(page)
    assert row_clues(hands) == drawn
    hands.press("Copy")
    enter(width(page), "4")
    expect(page.get_by_role("alert")).to_contain_text("cuts off 1 painted cell")
    hands.press("New")
    hands.press("Discard")
    enter(width(page), "4")
    hands.press("Paste")
    expect(page.get_by_role("alert")).to_contain_text("The grid grew to 15 × 15")
    expect(hands.board.get_by_role("rowheader", name="Row 1: 2 black, 1 red")).to_be_visible()
    assert row_clues(hands) == drawn


def test_saving_just_after_a_slider_saves_the_new_grid(traced, spec):
    traces = HeldTraces(traced.page)
    traced.page.get_by_role("slider", name="Size").fill("14")
    traced.press("Save in the book")
    traces.let_go()
    assert saved(traced, spec).width == 14


def test_a_stroke_just_after_a_slider_is_kept_on_the_new_grid(traced):
    traces = HeldTraces(traced.page)
    traced.page.get_by_role("slider", name="Size").fill("20")
    traced.click(0, 0)
    traces.let_go()
    expect(width(traced.page)).to_have_value("20")
    assert traced.picture(3, 1) == "##."
    traced.press("Undo")
    assert traced.picture(3, 1) == "..."
    expect(width(traced.page)).to_have_value("20")


def test_one_ctrl_z_takes_back_a_whole_drag_of_a_slider(traced):
    page, slider = traced.page, traced.page.get_by_role("slider", name="Size")
    traced.click(0, 0)
    touched_up = traced.picture()
    box = slider.bounding_box()
    page.mouse.move(box["x"] + box["width"] * 0.1, box["y"] + box["height"] / 2)
    page.mouse.down()
    for share in (0.15, 0.2, 0.25):
        page.mouse.move(box["x"] + box["width"] * share, box["y"] + box["height"] / 2)
        expect(width(page)).to_have_value(slider.input_value())
    page.mouse.up()
    expect(page.get_by_role("alert")).to_contain_text("without your earlier touch-ups")
    page.keyboard.press("Control+z")
    expect(slider).to_have_value("10")
    assert traced.picture() == touched_up


def test_a_warning_about_a_picture_has_a_button_and_goes_with_the_picture(traced):
    page = traced.page
    warning, remedy = page.locator(".remarks .note"), page.get_by_role("button", name=re.compile(r"Use \d+ cells"))
    choose_files(page, "Import a picture or photo", SAMPLES / "drawings/squirrel.png")
    traced.press("Discard")
    expect(page.get_by_role("textbox", name="Title")).to_have_value("Squirrel")
    page.get_by_role("slider", name="Size").fill("8")
    size = remedy.text_content().split()[1]
    remedy.click()
    expect(page.get_by_role("slider", name="Size")).to_have_value(size)
    expect(remedy).to_have_count(0)
    traced.press("Undo")
    expect(warning.first).to_be_visible()
    traced.press("New")
    traced.press("Discard")
    expect(warning).to_have_count(0)


@pytest.mark.parametrize("choice", ["clues", "png"])
def test_an_export_that_does_not_hold_the_drawing_does_not_count_as_saving(studio, choice):
    hands = studio("draw")
    hands.draw("#./.#")
    hands.page.get_by_label("Format", exact=True).select_option(choice)
    downloaded(hands, "Export")
    hands.press("New")
    hands.press("Cancel")
    assert hands.picture(2, 2) == "#./.#"


def test_a_colour_too_pale_to_print_is_named_before_saving(studio):
    hands = studio("draw")
    warnings = hands.page.get_by_role("status", name="Colour warnings")
    hands.click(0, 0)
    hands.page.get_by_label("Change this colour").fill("#fffff0")
    expect(warnings).to_contain_text("Too pale to print")
    hands.press("Darken it")
    expect(warnings).to_be_empty()


def test_a_drawing_whose_saving_was_undone_counts_as_unsaved(studio, spec):
    hands = studio("draw")
    hands.click(0, 0)
    hands.press("Save in the book")
    saved(hands, spec)
    go_to(hands.page, "Book")
    hands.page.get_by_role("button", name="Undo").first.click()
    expect(hands.page.get_by_text("Undid saving a drawing.")).to_be_visible()
    go_to(hands.page, "Draw")
    hands.press("New")
    hands.press("Cancel")
    assert hands.picture(2, 1) == "#."


def test_ctrl_s_saves_from_a_field_with_what_was_typed_in_it(studio, spec):
    hands = studio("draw")
    hands.click(0, 0)
    hands.page.get_by_role("textbox", name="Title").fill("Dot")
    hands.page.keyboard.press("Control+s")
    assert saved(hands, spec).title == "Dot"
    width(hands.page).fill("3")
    hands.page.keyboard.press("Control+s")
    expect(hands.page.get_by_text("This is a puzzle of the book.")).to_be_visible()
    assert saved(hands, spec).width == 3


def test_the_verdict_returns_with_the_server_and_no_old_warning_stays_over_a_new_puzzle(studio):
    hands = studio("draw")
    page = hands.page
    expect(page.locator(".board:visible .cell").first).to_be_visible()
    page.route("**/api/**", lambda route: route.abort())
    hands.click(0, 0)
    expect(page.get_by_role("alert")).to_contain_text("not running")
    page.unroute("**/api/**")
    expect(verdict(page)).to_have_text("Fair")
    enter(width(page), "0")
    expect(page.get_by_role("alert")).to_contain_text("A side has from 1")
    hands.press("New")
    hands.press("Discard")
    expect(page.get_by_role("alert")).to_be_empty()


def test_starters_make_a_drawing_fair_and_go_wherever_it_goes(studio, spec):
    hands = studio("draw")
    page = hands.page
    hands.draw("#./.#")
    hands.press("Add starter cells")
    expect(page.get_by_text("with 1 starter cell")).to_be_visible()
    assert hands.picture(2, 2) == "#./.#"
    file = downloaded(hands, "Export")
    hands.press("New")
    expect(hands.marked("starter")).to_have_count(0)
    choose_files(page, "Open a puzzle", file.path())
    expect(hands.marked("starter")).to_have_count(1)
    hands.press("Save in the book")
    ((row, column, _),) = saved(hands, spec).starters
    for button in ("Solve these clues", "Play it"):
        hands.press(button)
        expect(page.locator(".draw")).to_be_hidden()
        expect(hands.marked("starter")).to_have_count(1)
        go_to(page, "Draw")
    hands.click(row, column, "right")
    expect(hands.marked("starter")).to_have_count(0)
