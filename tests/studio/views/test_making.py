"""Whole books made in the Book view, in a real browser."""

import io
import re
import zipfile

import pdfplumber
from PIL import Image
from playwright.sync_api import expect

from bookmaker.spec.loading import load_book
from tests.playable.books import MARKUP
from tests.playable.browser import PHONE
from tests.studio.desk import picture
from tests.studio.routes.test_lists import workbook
from tests.studio.running import add, cards, choose_files, downloaded, drop, edit, enter, go_to, setting, settle, titles


def pdf_of(hands):
    return pdfplumber.open(io.BytesIO(downloaded(hands, "Download the PDF").path().read_bytes()))


def test_from_a_folder_of_pictures_to_a_downloaded_book(studio, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shapes")
    for name, corners in {"shape 10": 6, "shape 2": 3, "shape 3": 5}.items():
        (folder / f"{name}.png").write_bytes(picture(corners))
    (folder / "Thumbs.db").write_bytes(b"?")
    hands = studio("book")
    page = hands.page
    setting(page, "size").select_option("10")
    page.get_by_role("button", name="Add", exact=True).click()
    choose_files(page, "A whole folder", folder)
    expect(cards(page).locator(".level")).to_have_count(3)
    expect(page.get_by_role("alert")).to_be_empty()
    enter(cards(page).first.get_by_label("Puzzle’s title"), "Tent")
    cards(page).first.get_by_role("button", name="Move later").click()
    assert titles(page) == ["Shape 3", "Tent", "Shape 10"]
    cards(page).last.locator(".pair").drag_to(cards(page).first)
    setting(page, "page").select_option("a4")
    setting(page, "layout").select_option("compact")
    setting(page, "title").fill(MARKUP)
    with pdf_of(hands) as pdf:
        assert (round(pdf.pages[0].width), pdf.metadata["Title"]) == (595, MARKUP)
        assert re.findall(r"Shape \d+|Tent", pdf.pages[-1].extract_text()) == ["Shape 10", "Shape 3", "Tent"]
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    hands.press("Pages")
    hands.press("Next page")
    expect(page.get_by_alt_text("Page 2")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_text("More files").click()
    assert 'id="book"' in downloaded(hands, "Playable file").path().read_text(encoding="utf-8")


def test_a_themed_book_gets_a_swap_an_addition_a_cover_design_and_a_listing(studio, spec):
    hands = studio("book")
    page = hands.page
    page.get_by_role("button", name="The Sea").click()
    page.get_by_label("How many").fill("12")
    hands.press("Make the book")
    expect(cards(page).locator(".level")).to_have_count(12)
    before = titles(page)
    cards(page).first.get_by_role("button", name="Swap").click()
    offered = (offer := page.locator("dialog .thumb").first).locator("strong").inner_text()
    offer.click()
    assert titles(page) == [offered, *before[1:]]
    expect(cards(page).first.locator(".level")).to_have_text("Easy")

    add(page, "From the library")
    page.get_by_label("Search the library").fill("castle")
    page.locator("dialog .thumb", has_text=re.compile("^Castle")).first.click()
    expect(cards(page)).to_have_count(13)
    hands.press("Close")
    hands.press("Cover")
    expect(page.locator("[data-pictured='design/quiet']")).not_to_have_js_property("naturalWidth", 0)
    hands.press("Quiet")
    page.get_by_text("More files").click()
    assert "front.jpg" in zipfile.ZipFile(downloaded(hands, "Shop listing").path()).namelist()
    assert load_book([spec]).spec.cover.design == "quiet"


def test_a_typed_subject_gets_a_look_an_own_page_and_another_scene(studio, spec, tmp_path_factory):
    Image.new("RGB", (2550, 3300), "white").save(
        own := tmp_path_factory.mktemp("canva") / "belongs to.pdf", dpi=(300, 300)
    )
    hands = studio("book")
    page = hands.page
    for typed in ("kittenz", "cats, owls"):
        page.get_by_label("Subject", exact=True).fill(typed)
        hands.press("Start")
    page.get_by_label("How many").fill("7")
    hands.press("Make the book")
    expect(cards(page).locator(".level")).to_have_count(7)
    expect(page.get_by_role("alert")).to_be_empty()
    card = cards(page).filter(has=page.get_by_role("button", name="Another scene")).last
    before = card.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    card.get_by_role("button", name="Another scene").click()
    settle(page)
    assert card.locator("canvas").evaluate("canvas => canvas.toDataURL()") != before
    hands.press("Pages")
    expect(page.locator("[data-pictured='look/quiet']")).not_to_have_js_property("naturalWidth", 0)
    hands.press("Quiet")
    drop(page, own)
    hands.press("At the front")
    expect(page.get_by_text("belongs to.pdf", exact=True)).to_be_visible()
    book = load_book([spec])
    assert (book.spec.look, book.spec.front_pages, book.spec.seed) == ("quiet", ("files/belongs to.pdf",), 123456)
    assert {entry.theme for section in book.spec.sections for entry in section.puzzles} == {("cats", "owls")}


def test_a_class_list_and_a_mosaic_make_worksheets(studio, spec, tmp_path_factory):
    (file := tmp_path_factory.mktemp("art") / "house.png").write_bytes(picture(5))
    hands = studio("book")
    page = hands.page
    hands.press("Use a class list")
    page.get_by_label("One on each line").fill("Al\n\nZoë\n")
    hands.press("Make the puzzles")
    expect(page.get_by_role("dialog")).to_have_count(0)
    add(page, "A mosaic")
    page.get_by_role("dialog").get_by_label("Tiles").select_option("2x2")
    choose_files(page, "Choose the picture", file)
    expect(cards(page).locator(".number")).to_have_text(["1", "2", "3–6"])
    assert titles(page) == ["Al", "Zoë", "House"]
    assert (load_book([spec]).spec.layout, load_book([spec]).spec.cover) == ("worksheet", None)
    hands.press("Go on to the next volume")
    expect(page.get_by_role("heading", name="Your book, volume 2")).to_be_visible()
    expect(page.get_by_role("link", name="book.yaml")).to_have_attribute("href", "?token=ours&book=book.yaml")


def test_a_workbook_is_dropped_on_any_view_and_its_column_chosen(studio, spec, tmp_path_factory):
    (file := tmp_path_factory.mktemp("school") / "3B.xlsx").write_bytes(workbook())
    hands = studio("draw")
    expect(hands.board).to_be_visible()
    drop(hands.page, file)
    expect(outcome := hands.page.get_by_role("dialog").get_by_role("status")).to_contain_text("Al, Bo")
    hands.press("Forename")
    expect(outcome).to_contain_text("Alan, Bo")
    hands.press("Make the puzzles")
    expect(hands.page.get_by_role("dialog")).to_have_count(0)
    assert (titles(hands.page), load_book([spec]).spec.layout) == (["Alan", "Bo"], "worksheet")


def test_sections_are_added_named_and_ordered_and_settings_reach_several_puzzles(studio, spec):
    spec.write_text("puzzles: [{text: [A, B, C]}]\n", encoding="utf-8")
    hands = studio("book")
    page, names = hands.page, hands.page.get_by_label("Section’s name")
    hands.press("Add a section")
    expect(names.last).to_be_focused()
    page.keyboard.type("Later\n")
    for number in (1, 2):
        cards(page).nth(number).get_by_label("Select").check()
    page.locator(".selection").get_by_role("button", name="Settings").click()
    enter(setting(page.get_by_role("dialog"), "caption"), "Well done")
    hands.press("Close")
    page.get_by_label("Move to a section").select_option(label="Later")
    settle(page)
    page.get_by_role("button", name="Move the section up").last.click()
    assert titles(page) == ["B", "C", "A"]
    expect(cards(page).locator(".number")).to_have_text(["1", "2", "3"])
    book = load_book([spec])
    assert [entry.caption for section in book.spec.sections for entry in section.puzzles] == [
        "Well done",
        "Well done",
        "",
    ]
    assert book.spec.sections[0].title == "Later"


def test_a_picture_is_bettered_by_eye(studio, spec):
    spec.with_name("house.png").write_bytes(picture(5))
    spec.write_text("puzzles: [{image: house.png, size: 10}]\n", encoding="utf-8")
    hands = studio("book")
    page, editor = hands.page, edit(hands.page, 0)

    def settings():
        settle(page)
        return load_book([spec]).items[0].settings

    first = settings()
    assert editor.locator(".compare canvas").bounding_box()["width"] > 300
    (other := editor.locator(".thumb").nth(1)).click()
    expect(other).to_have_attribute("aria-pressed", "true")
    assert settings() != first
    editor.get_by_role("button", name="As it was").click()
    assert settings() == first

    box = editor.locator(".stage").bounding_box()
    page.mouse.move(box["x"] + 0.1 * box["width"], box["y"] + 0.2 * box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] + 0.9 * box["width"], box["y"] + 0.7 * box["height"], steps=3)
    page.mouse.up()
    editor.locator(".stage").click(position={"x": 0.4 * box["width"], "y": 0.5 * box["height"]})
    setting(editor, "contrast").fill("30")
    assert (settings().crop, settings().focus, settings().contrast) == ((10, 20, 10, 30), (40, 50), 30)
    for _ in range(3):
        page.keyboard.press("Control+z")
    assert settings() == first

    spec.with_name("tent.png").write_bytes(picture(3))
    choose_files(page, "Replace the file", spec.with_name("tent.png"))
    expect(editor.get_by_role("heading", level=2)).to_contain_text("Tent")
    assert settings().size == first.size


def test_on_a_phone_no_view_is_too_wide_and_download_is_in_sight(studio, spec):
    entry = f'  - {{grid: "{"#" * 30}", title: {"W" * 60}}}\n'
    spec.write_text(f"title: {'W' * 60}\npuzzles:\n{entry * 8}", encoding="utf-8")
    hands = studio("book", PHONE)
    page = hands.page
    settle(page)
    for tab in ("Pages", "Cover", "Settings", "Puzzles"):
        hands.press(tab)
        expect(page.get_by_role("button", name="Download the PDF")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"], tab
    add(page, "Names or words")
    page.get_by_label("One on each line").fill("I")
    hands.press("Make the puzzles")
    expect(cards(page).nth(8)).to_be_in_viewport()
    for view, part in (("Draw", ".board"), ("Solve", ".empty"), ("Play", ".tile")):
        go_to(page, view)
        expect(page.locator(f"{part}:visible").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"], view
