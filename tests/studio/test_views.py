"""Each view in a real browser, used as a person would use it."""

import base64
import io
import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from bookmaker.formats.reading import load_puzzles
from tests.playable.books import MARKUP
from tests.playable.browser import PHONE, WIDE, Hands
from tests.studio.desk import picture
from tests.studio.running import choose_files, go_to, serving, settle

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of Object.entries(files)) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def spec(tmp_path):
    return tmp_path / "book.yaml"


@pytest.fixture
def studio(spec, visit):
    with serving(spec) as address:
        yield lambda view, device=WIDE: Hands(visit(f"{address}#{view}", device))


def drop(page, files):
    page.evaluate(DROP, {name: base64.b64encode(data).decode() for name, data in files.items()})


def downloaded(hands, button):
    with hands.page.expect_download() as download:
        hands.press(button)
    return download.value


def enter(field, text):
    field.fill(text)
    field.press("Tab")


def verdict(page):
    return page.get_by_role("status", name="Verdict").locator("strong")


def test_from_dropped_pictures_to_a_downloaded_book(studio, spec):
    hands = studio("book")
    page, cards = hands.page, hands.page.locator(".card")
    expect(page.get_by_text("Drop your pictures here")).to_be_visible()
    drop(page, {"shape 10.png": picture(6), "shape 2.png": picture(3), "shape 3.png": picture(5), "<b>.png": b"?"})
    expect(page.get_by_role("alert")).to_contain_text("<b>.png: ")
    expect(cards.locator(".level")).to_have_count(3)
    enter(cards.first.get_by_label("Puzzle’s title"), "Tent")
    cards.first.get_by_role("button", name="Move later").click()
    expect(cards.nth(1).get_by_label("Puzzle’s title")).to_have_value("Tent")
    cards.last.locator(".pair").drag_to(cards.first)
    expect(cards.first.get_by_label("Puzzle’s title")).to_have_value("Shape 10")
    cards.first.get_by_label("Size").select_option("10")
    page.get_by_label("Page size").select_option("a4")
    page.get_by_label("Layout").first.select_option("compact")
    page.locator("fieldset").get_by_label("Title", exact=True).fill(MARKUP)

    book = downloaded(hands, "Download the PDF")
    assert book.suggested_filename == "book.pdf"
    with pdfplumber.open(io.BytesIO(book.path().read_bytes())) as pdf:
        assert (round(pdf.pages[0].width), pdf.metadata["Title"]) == (595, MARKUP)
        key = pdf.pages[-1].extract_text()
    assert re.findall(r"Shape \d+|Tent", key) == ["Shape 10", "Shape 3", "Tent"]
    assert downloaded(hands, "Cover").path().read_bytes().startswith(b"%PDF")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)

    settle(page)
    hands.press("Pages")
    hands.press("Next page")
    expect(page.get_by_alt_text("Page 2")).not_to_have_js_property("naturalWidth", 0)
    spec.write_text(spec.read_text(encoding="utf-8") + "titel: Oops\n", encoding="utf-8")
    expect(page.get_by_text("unknown setting 'titel'")).to_be_visible()


def test_a_puzzle_is_touched_up_saved_and_played(studio, spec):
    spec.write_text('puzzles:\n  - {title: Corner, grid: "##\\n#."}\n  - {grid: "#"}\n', encoding="utf-8")
    hands = studio("book")
    page = hands.page
    page.get_by_role("button", name="Touch up").first.click()
    hands.click(1, 1)
    hands.press("Save in the book")
    expect(page.get_by_role("alert")).to_contain_text("drawn/Corner.non")
    assert load_puzzles(spec.parent / "drawn/Corner.non")[0].answer == ((1, 1), (1, 1))
    go_to(page, "Play")
    page.get_by_role("link", name="Puzzle 1").click()
    hands.draw("##/##")
    expect(page.locator(".revealed")).to_have_text("Corner")
    go_to(page, "Book")
    page.get_by_role("button", name="Take out of the book").last.click()
    hands.press("Delete")
    expect(page.locator(".card")).to_have_count(1)
    assert 'id="book"' in downloaded(hands, "Playable file").path().read_text(encoding="utf-8")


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
                if (!address.endsWith(slow) || window.release) return real(address, options);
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
    expect(hands.board.get_by_role("rowheader", name="Row 3: 2 colour 2, 3 colour 1")).to_be_visible()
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


def test_a_picture_is_imported_tuned_exported_and_opened_again(studio, tmp_path):
    hands = studio("draw")
    page = hands.page
    (tmp_path / "hexagon.png").write_bytes(picture(6))
    choose_files(page, "Import a picture or photo", tmp_path / "hexagon.png")
    for size in ("30", "20", "9"):
        page.get_by_role("slider", name="Size").fill(size)
    expect(page.get_by_role("spinbutton", name="Width")).to_have_value("9")
    traced = hands.picture()
    file = downloaded(hands, "Export")
    assert file.suggested_filename == "Hexagon.non"
    hands.press("New")
    expect(page.get_by_role("spinbutton", name="Width")).to_have_value("15")
    choose_files(page, "Open a puzzle", file.path())
    expect(page.get_by_role("spinbutton", name="Width")).to_have_value("9")
    assert hands.picture() == traced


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


def test_a_drawing_outlives_a_stopped_server(studio):
    hands = studio("draw")
    hands.click(0, 0)
    hands.page.route("**/api/**", lambda route: route.abort())
    hands.press("Save in the book")
    expect(hands.page.get_by_role("alert")).to_contain_text("The studio is not running")
    hands.page.unroute("**/api/**")
    hands.press("Save in the book")
    expect(hands.page.get_by_role("alert")).to_contain_text("Saved in the book")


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


def test_no_view_is_wider_than_a_phone(studio, spec):
    spec.write_text(f'title: {"W" * 60}\npuzzles: [{{grid: "{"#" * 30}", title: {"W" * 60}}}]\n', encoding="utf-8")
    page = studio("book", PHONE).page
    for view, part in (("Book", ".card"), ("Draw", ".board"), ("Solve", ".empty"), ("Play", ".board")):
        go_to(page, view)
        expect(page.locator(f"{part}:visible")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"], view
