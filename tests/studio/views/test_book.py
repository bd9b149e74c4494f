"""No click in the Book view loses work or leaves the book stuck. In a real browser."""

import io
import threading
from urllib.parse import urlsplit

import pdfplumber
import pytest
from playwright.sync_api import expect

from bookmaker.errors import BookmakerError
from bookmaker.spec.loading import load_book
from tests.studio.desk import MEMORY, picture
from tests.studio.running import (
    cards,
    choose_files,
    downloaded,
    drop,
    edit,
    enter,
    serving,
    setting,
    settle,
    title_fields,
    titles,
)


def dots(count):
    return "puzzles:\n" + "".join(f'  - {{grid: "#", title: Dot {number}}}\n' for number in range(1, count + 1))


def opened(studio, spec, text):
    spec.write_text(text, encoding="utf-8")
    hands = studio("book")
    settle(hands.page)
    return hands, hands.page


def test_a_double_click_takes_out_one_puzzle_keeps_the_scroll_and_can_be_undone(studio, spec):
    _, page = opened(studio, spec, dots(24))
    remove = cards(page).nth(12).get_by_role("button", name="Take out of the book")
    remove.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    remove.click()
    expect(cards(page)).to_have_count(23)
    # The second half of a slow double click, on the X that has moved under the pointer.
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert titles(page) == [f"Dot {number}" for number in range(1, 25) if number != 13]
    assert page.evaluate("scrollY") == scrolled > 0
    page.keyboard.press("Control+z")
    expect(cards(page)).to_have_count(24)
    assert spec.read_text(encoding="utf-8") == dots(24)
    page.keyboard.press("Control+y")
    expect(cards(page)).to_have_count(23)


@pytest.mark.parametrize("under", [".stage", "[data-name=contrast] input", "[data-name=invert] input"])
def test_a_double_click_on_a_card_changes_nothing_in_the_editor_that_it_opens(studio, spec, under):
    spec.with_name("house.png").write_bytes(picture(5))
    _, page = opened(studio, spec, text := "puzzles: [{image: house.png, size: 10}]\n")
    edit(page, 0).locator(under).hover(position={"x": 8, "y": 8})
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)
    assert spec.read_text(encoding="utf-8") == text
    page.mouse.down()
    page.mouse.up()
    settle(page)
    assert spec.read_text(encoding="utf-8") != text


def test_the_cover_keeps_its_settings_while_it_is_off_and_a_value_keeps_its_comment(studio, spec):
    text = f"title: Old  # for now\ncover:\n  blurb: Mine  # short\n  color: navy\n{dots(1)}"
    hands, page = opened(studio, spec, text)
    setting(page, "cover").uncheck()
    expect(page.get_by_role("button", name="Cover PDF")).to_be_hidden()
    setting(page, "cover").check()
    setting(page, "title").fill("New")
    page.keyboard.press("Control+s")
    hands.press("Cover")
    expect(setting(page, "blurb")).to_have_value("Mine")
    settle(page)
    assert spec.read_text(encoding="utf-8") == text.replace("Old", "New")


def test_a_dropped_folder_is_added_each_bad_file_is_named_and_an_apostrophe_stays(studio, spec, tmp_path_factory):
    hands, page = opened(studio, spec, "defaults: {size: 10}\n")
    folder = tmp_path_factory.mktemp("dropped")
    (folder / "pets").mkdir()
    for name, data in {"R&D.png": b"?", "pets/Zoë’s cat.png": picture(), "notes.non": b"rows"}.items():
        (folder / name).write_bytes(data)
    drop(page, *folder.iterdir())
    expect(page.get_by_role("alert")).to_contain_text("R&D.png: ")
    expect(page.get_by_role("alert")).to_contain_text("notes.non")
    with pdfplumber.open(io.BytesIO(downloaded(hands, "Download the PDF").path().read_bytes())) as pdf:
        assert "Zoë’s Cat" in pdf.pages[-1].extract_text()


def test_an_emoji_in_a_title_is_refused_at_its_field_and_the_book_goes_on(studio, spec):
    _, page = opened(studio, spec, dots(1))
    for field, part in ((setting(page, "title"), ".setting.refused"), (title_fields(page), ".card")):
        enter(field, "Cats 🐈")
        expect(page.locator(f"{part} .error")).to_contain_text("Not saved")
        expect(field).to_have_value("Cats 🐈")
    assert spec.read_text(encoding="utf-8") == dots(1)
    expect(page.get_by_role("button", name="Download the PDF")).to_be_enabled()


@pytest.mark.parametrize("is_seen_first", [True, False])
def test_a_refusal_outlives_its_dialog(studio, spec, is_seen_first):
    _, page = opened(studio, spec, dots(1))
    editor = edit(page, 0)
    setting(editor, "title").fill("Cats 🐈")
    if is_seen_first:
        page.keyboard.press("Tab")
        expect(editor.get_by_text("Not saved")).to_be_visible()
    editor.get_by_role("button", name="Close").click()
    expect(page.get_by_role("alert")).to_contain_text("“Title” was not saved")


def test_a_refusal_goes_once_it_is_mended(studio, spec):
    hands, page = opened(studio, spec, f"{dots(1)}sections: [{{title: Old, puzzles: []}}]\n")
    enter(title_fields(page), "Cats 🐈")
    expect(cards(page)).to_contain_text("Not saved")
    enter(setting(edit(page, 0), "title"), "Cats")
    hands.press("Close")
    assert titles(page) == ["Cats"]
    expect(cards(page)).not_to_contain_text("Not saved")
    enter(name := page.get_by_label("Section’s name").last, "Cats 🐈")
    expect(page.get_by_role("alert")).to_contain_text("font")
    enter(name, "Cats")
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_misspelt_name_is_mended_on_its_card_or_in_its_editor(studio, spec):
    hands, page = opened(studio, spec, "puzzles: [{text: [Al, Bb]}]\n")
    enter(title_fields(page).last, "Bob")
    assert titles(page) == ["Al", "Bob"]
    editor = edit(page, 0)
    enter(setting(editor, "text"), "Ali")
    enter(setting(editor, "title"), "Our captain")
    hands.press("Close")
    assert titles(page) == ["Our captain", "Bob"]
    enter(title_fields(page).first, "Captain")
    assert titles(page) == ["Captain", "Bob"]
    assert [item.origin.text for item in load_book([spec]).items] == ["Ali", "Bob"]


def test_a_crop_and_a_subject_never_rule_each_other_out(studio, spec):
    spec.with_name("house.png").write_bytes(picture(5))
    _, page = opened(studio, spec, "puzzles: [{image: house.png, size: 10, focus: [50, 90]}]\n")
    stage = edit(page, 0).locator(".stage")
    expect(page.locator(".editor .thumb").first).to_be_visible()
    box = stage.bounding_box()
    top, middle, low = ({"x": box["width"] * part, "y": box["height"] * part} for part in (0.1, 0.7, 0.9))
    stage.drag_to(stage, source_position=top, target_position=middle)
    expect(page.get_by_role("button", name="Whole picture")).to_be_visible()
    stage.click(position=low)
    expect(page.get_by_role("alert")).to_contain_text("cropped off")
    settings = load_book([spec]).items[0].settings
    assert (settings.crop, settings.focus) == ((10, 10, 30, 30), None)
    assert stage.bounding_box() == box


def test_a_version_that_crops_nothing_is_not_called_a_close_up(studio, spec):
    spec.with_name("house.png").write_bytes(picture(5))
    _, page = opened(studio, spec, "puzzles: [{image: house.png, size: 10}]\n")
    found = [{"values": {"crop": [cut, 0, 0, 0]}, "grid": {"rows": ["1"], "colors": ["#000000"]}} for cut in (0, 30)]
    page.route("**/alternatives/*", lambda route: route.fulfill(json=found))
    expect(edit(page, 0).locator(".thumb strong")).to_have_text(["As it was", "Whole subject", "Close-up"])


def test_the_cover_s_puzzle_can_be_taken_out(studio, spec):
    hands, page = opened(studio, spec, f"cover: {{puzzle: 2}}\n{dots(2)}")
    cards(page).last.get_by_role("button", name="Take out of the book").click()
    expect(cards(page)).to_have_count(1)
    assert downloaded(hands, "Cover PDF").path().read_bytes().startswith(b"%PDF")


def test_no_pages_is_said_in_the_middle_where_a_spread_was(studio, spec):
    hands, page = opened(studio, spec, dots(8))
    hands.press("Pages")
    expect(page.locator(".facing img")).to_be_visible()
    spec.write_text("puzzles: []\n", encoding="utf-8")
    words = page.get_by_role("heading", name="No pages yet")
    middles = [box["x"] + box["width"] / 2 for box in (words.bounding_box(), page.locator(".pages").bounding_box())]
    assert middles[0] == pytest.approx(middles[1], abs=1)


def test_a_mistake_made_in_an_editor_and_a_warning_each_have_a_button(studio, spec):
    hands, page = opened(studio, spec, dots(1))
    spec.write_text(f'titel: Oops\npuzzles: [{{grid: "{"#" * 40}"}}]\n', encoding="utf-8")
    expect(page.get_by_text("unknown setting 'titel'")).to_be_visible()
    hands.press("Remove this setting")
    hands.press("Print it across two pages")
    expect(cards(page)).to_contain_text("· two pages")
    assert load_book([spec]).items[0].settings.spread


@pytest.mark.parametrize("view", ["book", "draw"])
def test_the_model_s_download_shows_its_size_and_progress(studio, spec, monkeypatch, view):
    seen = threading.Event()

    def fetching(_source, _settings, *rest, **__):
        tell = rest[-1].on_download
        tell(30_000_000, 88_000_000)
        seen.wait(30)
        tell(88_000_000, 88_000_000)
        raise BookmakerError("the end.")

    monkeypatch.setattr("bookmaker.studio.book.preview.build", fetching)
    monkeypatch.setattr("bookmaker.studio.routes.draw.convert", fetching)
    (photo := spec.with_name("photo.png")).write_bytes(picture())
    page = studio(view).page
    choose_files(page, "Choose pictures" if view == "book" else "Import a picture or photo", photo)
    expect(news := page.get_by_text("88 MB for photos, only once: 30 of 88")).to_be_visible()
    seen.set()
    expect(news).to_have_count(0)


def test_what_is_changed_while_the_server_is_stopped_is_saved_when_it_is_back(visit, spec):
    spec.write_text(f"{dots(3)}  - {{text: Al}}\n", encoding="utf-8")
    with serving(spec, MEMORY) as address:
        page, port = visit(address), urlsplit(address).port
        enter(title_fields(page).last, "Bo")
        cards(page).first.get_by_role("button", name="Move later").click()
        assert titles(page) == ["Dot 2", "Dot 1", "Dot 3", "Bo"]
    expect(page.get_by_text("not running")).to_be_visible()
    enter(setting(page, "subtitle"), "Typed meanwhile")
    enter(title_fields(page).last, "Cy")
    cards(page).first.get_by_role("button", name="Take out of the book").click()
    with serving(other := spec.with_name("other.yaml"), MEMORY, port, token="other"):
        expect(page.get_by_text("works on another book")).to_be_visible()
    with serving(spec, MEMORY, port):
        assert titles(page) == ["Dot 1", "Dot 3", "Cy"]
        expect(page.get_by_text("Start it")).to_have_count(0)
        assert (load_book([spec]).spec.subtitle, other.exists()) == ("Typed meanwhile", False)
        page.keyboard.press("Control+z")
        assert titles(page) == ["Dot 2", "Dot 1", "Dot 3", "Cy"]


def test_a_message_s_undo_keeps_what_an_editor_has_saved_since(studio, spec):
    _, page = opened(studio, spec, dots(3))
    cards(page).last.get_by_role("button", name="Take out of the book").click()
    expect(cards(page)).to_have_count(2)
    spec.write_text(dots(2).replace("Dot 2", "Spot"), encoding="utf-8")
    expect(title_fields(page).last).to_have_value("Spot")
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(cards(page)).to_have_count(3)
    assert spec.read_text(encoding="utf-8") == dots(3).replace("Dot 2", "Spot")


def test_a_section_s_dialog_stays_with_it_when_an_editor_adds_another(studio, spec):
    _, page = opened(studio, spec, text := "sections:\n- {title: Old, puzzles: [{text: A}]}\n")
    page.get_by_role("button", name="Section’s settings").click()
    spec.write_text(text.replace("- ", "- {title: New, puzzles: [{text: B}]}\n- "), encoding="utf-8")
    expect(cards(page)).to_have_count(2)
    expect(setting(dialog := page.get_by_role("dialog"), "title")).to_have_value("Old")
    enter(setting(dialog, "intro"), "Hello")
    settle(page)
    assert [section.intro for section in load_book([spec]).spec.sections] == ["", "Hello"]


def test_a_file_that_is_not_unicode_is_asked_about_and_a_red_message_goes_with_the_next_success(
    studio, spec, tmp_path_factory
):
    hands, page = opened(studio, spec, dots(1))
    (file := tmp_path_factory.mktemp("old") / "a.non").write_bytes(b"rows")
    drop(page, file)
    expect(page.get_by_role("alert")).to_contain_text("a.non")
    file.write_bytes('title "Jiří"\nrows\n2\ncolumns\n1\n1\n'.encode("cp1250"))
    drop(page, file)
    hands.press("Jiří")
    expect(title_fields(page).last).to_have_value("Jiří")
    expect(page.get_by_role("alert")).to_be_empty()


@pytest.mark.parametrize(
    ("tab", "route", "holder"),
    [
        ("Pages", "page/book", ".pages .spread"),
        ("Pages", "look", ".of-looks .button"),
        ("Cover", "page/cover", ".spread.cover"),
    ],
)
def test_a_picture_that_is_slow_to_come_says_so(studio, spec, tab, route, holder):
    hands, page = opened(studio, spec, "cover: true\n" + dots(1))
    held, sign = [], "(element) => getComputedStyle(element, '::after').content"
    page.route(f"**/api/book/{route}/**", lambda each: held.append(each))
    with page.expect_request(f"**/api/book/{route}/**"):
        hands.press(tab)
    assert "Drawing" in page.locator(holder).first.evaluate(sign)
    expect(page.get_by_role("button", name="Drawing…")).to_have_count(0)
    page.unroute_all()
    expect(page.locator(holder).first.locator(".loading")).to_have_count(0)
    assert page.locator(holder).first.evaluate(sign) == "none"


def test_the_heading_counts_each_tile_and_nothing_that_is_left_out(studio, spec):
    spec.with_name("house.png").write_bytes(picture(5))
    spec.with_name("one.yaml").write_text("puzzles: [{library: owl}]\n", encoding="utf-8")
    entries = "{library: owl}, {image: house.png, mosaic: 2x2, size: 10}, {text: I}"
    _, page = opened(studio, spec, f"exclude: one.yaml\npuzzles: [{entries}]\n")
    expect(page.locator(".book .heading p")).to_contain_text("5 puzzles · 1 left out")
