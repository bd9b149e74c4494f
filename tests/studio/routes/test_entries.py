"""An edit of one puzzle leaves its theme, folder or list whole."""

import io
from dataclasses import replace

import pdfplumber
import pytest
from PIL import Image

from bookmaker.library import catalogue
from bookmaker.notices import Notice
from bookmaker.pipeline import maker
from bookmaker.spec.loading import load_book
from tests.books import edition_of
from tests.studio.desk import desk_at, drawing, picture

BIRDS = "puzzles: [{theme: birds, count: 4, difficulty: easy}]\n"


def offers(desk, **asked):
    return desk.post("library/search", **asked)["drawings"]


def sources(desk):
    return [card["source"] for card in desk.cards()]


def test_after_a_swap_and_a_rename_a_setting_for_all_puzzles_reaches_the_whole_theme(desk):
    desk.put("book.yaml", BIRDS)
    first, second, *_ = desk.cards()
    offer = offers(desk, theme="birds", level="easy", fresh=True)[0]
    desk.post("book/library", entry=first["entry"], id=offer["id"], version=offer["version"])
    desk.set("puzzles", entries=[second["entry"]], title="Tweety")
    assert [entry.theme for entry in load_book([desk.session.path]).spec.puzzles] == [("birds",)]
    assert desk.set("defaults", colors=8)["remark"] == ""
    assert [len(card["grid"]["colors"]) > 1 or "only in black" in card["facts"] for card in desk.cards()] == [True] * 4
    assert f"library:{offer['id']}" in sources(desk)


def test_a_setting_for_all_puzzles_says_which_keep_their_own(desk):
    desk.put("book.yaml", "puzzles: [{text: A, credit: Al}, {text: B}]\n")
    assert desk.set("defaults", credit="Bo")["remark"] == "One puzzle keeps its own “Who made the picture”."


def test_volume_1_is_offered_nothing_that_volume_2_prints(desk):
    desk.put("book.yaml", BIRDS)
    desk.post("book/next-volume")
    later = {slot.source for slot in desk.session.beside("volume-2.yaml").finished().contents.slots}
    offered = {f"library:{offer['id']}" for offer in offers(desk, theme="birds")}
    assert (len(later), bool(offered), offered & later) == (4, True, set())
    assert "volume-2" in desk.post("book/library", 422, id=min(later).removeprefix("library:"), version=0)["error"]
    desk.post("book/theme", theme="birds", count=3, values={"difficulty": "easy"})
    assert (len(sources(desk)), later & {*sources(desk)}) == (7, set())


def test_adding_from_the_library_neither_replaces_nor_repeats_a_puzzle(desk):
    desk.put("book.yaml", BIRDS)
    before = sources(desk)
    own = catalogue.find(before[0].removeprefix("library:"))
    assert "already" in desk.post("book/library", id=own.id, version=0)["remark"]
    subjects = {catalogue.find(each.removeprefix("library:")).subject for each in before}
    sibling = next(
        each for each in catalogue.drawings() if each.subject in subjects and f"library:{each.id}" not in before
    )
    for _ in range(2):
        desk.post("book/library", id=sibling.id, version=0)
    assert sources(desk) == [*before, f"library:{sibling.id}"]


def test_the_best_of_a_theme_are_as_many_as_it_has_left(desk):
    remark = desk.post("book/theme", theme="dinosaurs", count=900, values={"difficulty": "easy"})["remark"]
    assert f"only {len(desk.cards())} left" in remark
    assert (
        "all of these already"
        in desk.post("book/theme", 422, theme="dinosaurs", values={"difficulty": "easy"})["error"]
    )
    assert desk.book()["problems"] == []


def who_gets_which(desk):
    with pdfplumber.open(io.BytesIO(desk.client.get("/api/book/file/book").data)) as pdf:
        return next(text for page in pdf.pages if "Who gets" in (text := page.extract_text()))


@pytest.mark.parametrize("entry", ["{text: [Alba, Bo]}", "{text: Alba}, {text: Bo}"])
def test_a_pupil_whose_name_is_touched_up_still_gets_a_sheet(desk, entry):
    desk.put("book.yaml", f"layout: worksheet\npuzzles: [{entry}]\n")
    key = desk.entry("Alba")

    before = who_gets_which(desk).count("Alba")
    desk.post("book/save", drawing=drawing("##/#.", "Alba"), entry=key)
    assert who_gets_which(desk).count("Alba") == before > 0
    desk.post("book/original", entry=key)
    assert (desk.cards()[0]["word"], "changes" in desk.spec, "spells" in desk.spec) == ("Alba", False, False)


@pytest.mark.parametrize("position", [0, 1])
def test_a_touched_up_name_still_gets_a_sheet_when_it_is_moved_out_of_its_list(desk, position):
    desk.put("book.yaml", "layout: worksheet\nsections: [{puzzles: [{text: [Alba, Bo]}]}, {puzzles: [{text: [C, D]}]}]")
    desk.post("book/save", drawing=drawing("##/#.", "Alba"), entry=(key := desk.entry("Alba")))
    desk.post("book/move", entries=[key], section=1, position=position)
    assert desk.titles()[1][position] == "Alba" and "Alba" in who_gets_which(desk)
    desk.post("book/original", entry=key)
    assert desk.cards()[1 + position]["word"] == "Alba"


@pytest.mark.parametrize("edit", ["scene", "move", "swap", "remove"])
def test_an_edit_of_one_puzzle_of_a_subject_changes_no_other(desk, edit):
    desk.post("book/start/theme", theme="christmas", count=16)
    before = {card["entry"]: (card["title"], card["grid"]) for card in desk.cards()}
    card = next(card for card in desk.cards() if "scene" in card["shared"])
    if edit == "swap":
        offer = offers(desk, theme="christmas", fresh=True)[0]
        desk.post("book/library", entry=card["entry"], id=offer["id"], version=offer["version"])
    else:
        desk.post(f"book/{edit}", entry=card["entry"], entries=[card["entry"]], section=3, position=2)
    after = {each["entry"]: (each["title"], each["grid"]) for each in desk.cards()}
    assert {key for key in before | after if before.get(key) != after.get(key)} == (
        set() if edit == "move" else {card["entry"]}
    )


def test_a_kdp_seller_is_told_which_puzzles_a_model_drew(desk):
    desk.post("book/start/theme", theme="cats", count=16, values={"printer": "kdp"})
    (said,) = desk.book()["declarations"]
    assert "KDP asks" in said
    assert all("AI-drawn" in card["facts"] for card in desk.cards() if "scene" in card["shared"])


def test_each_new_book_gets_its_own_seed(desk, monkeypatch):
    monkeypatch.undo()
    seeds = set()
    for _ in range(3):
        desk.post("book/words", words=["Al"])
        seeds.add(load_book([desk.session.path]).spec.seed)
        desk.post("book/undo")
    assert len(seeds - {None}) > 1


def test_a_mosaic_is_not_swapped_for_one_puzzle(desk):
    desk.upload("book/add", "tent.png", picture(), mosaic="2x2")
    assert "mosaic" in desk.post("book/library", 422, entry=desk.entry("Tent"), id="owl", version=0)["error"]


def test_only_what_is_printed_is_counted(desk):
    desk.put("a.png", picture(3))
    desk.put("b.png", picture(5))
    desk.put("one.yaml", "puzzles: [{image: a.png, size: 10}, {library: owl}]\n")
    desk.put(
        "book.yaml",
        "exclude: one.yaml\npage: a5\n"
        "puzzles: [a.png, {library: owl}, {image: b.png, mosaic: 2x2, size: 60}, {text: I}]\n",
    )
    assert [(card["numbers"], bool(card["rejected"])) for card in desk.cards()] == [(None, True)] * 3 + [
        ([1, 1], False)
    ]


def test_taking_out_a_picture_does_not_let_its_folder_s_copy_in(desk):
    desk.put("art/a.png", picture(3))
    desk.put("art/b.png", picture(5))
    desk.put("book.yaml", "defaults: {size: 10}\npuzzles: [art/a.png, art]\n")
    assert [card["title"] for card in desk.book()["aside"]] == ["A"]
    desk.post("book/remove", entries=[desk.entry("A")])
    assert sources(desk) == ["art/b.png"]


def test_a_camera_roll_s_poor_photographs_stand_apart_and_one_click_keeps_one(tmp_path, monkeypatch):
    convert = maker.converted

    def judged(data, *rest):
        made = convert(data, *rest)
        return replace(made, notices=(Notice("poor-photograph"),)) if data == picture(9) else made

    monkeypatch.setattr(maker, "converted", judged)
    with desk_at(tmp_path / "book.yaml") as desk:
        desk.set("defaults", size=10)
        for name, corners in {"good": 3, "poor": 9}.items():
            desk.upload("book/add", f"{name}.png", picture(corners), folder="Camera Roll")
        assert "  - pictures/Camera Roll\n" in desk.spec
        good, poor = desk.cards()
        assert (good["apart"], poor["apart"], bool(poor["grid"])) == (False, True, True)
        desk.press(poor["rejected"], "Keep it")
        assert [card["numbers"] for card in desk.cards()] == [[1, 1], [2, 2]]


def test_a_picture_that_a_count_passed_over_can_be_kept(desk):
    for corners in (3, 5):
        desk.put(f"art/{corners}.png", picture(corners))
    desk.put("book.yaml", "puzzles: [{image: art, count: 1, size: 10}]\n")
    (spare,) = desk.book()["aside"]
    desk.press(spare["rejected"], "Keep it")
    assert (len(desk.cards()), desk.book()["aside"]) == (2, [])


def test_an_inherited_setting_can_be_cleared_and_the_base_s_edit_leaves_a_later_volume_alone(desk):
    desk.put("book.yaml", f"subtitle: First\nauthor: Al\n{BIRDS}")
    desk.post("book/next-volume")
    assert "volume-2.yaml stays" in desk.set("book", author="Bo", publisher="Us")["remark"]
    desk.post("book/settings?book=volume-2.yaml", scope={"kind": "book"}, values={"subtitle": ""})
    later = load_book([desk.folder / "volume-2.yaml"]).spec
    assert (later.subtitle, later.author, later.publisher) == ("", "Al", "")


def test_one_picture_of_a_folder_becomes_a_mosaic_and_a_change_to_a_lost_one_can_be_forgotten(desk):
    for name, corners in {"a": 3, "b": 5}.items():
        desk.put(f"art/{name}.png", picture(corners))
    desk.put("book.yaml", "defaults: {size: 10}\npuzzles: [{image: art, changes: {gone.png: {title: Lost}}}]\n")
    desk.set("puzzles", entries=[desk.entry("B")], mosaic="2x2")
    assert [(card["kind"], card["numbers"]) for card in desk.cards()] == [("picture", [1, 1]), ("mosaic", [2, 5])]
    desk.press(next(each for each in desk.book()["warnings"] if "gone.png" in each["text"]), "Forget that change")
    assert "gone.png" not in desk.spec


def test_a_pale_grey_drawing_makes_a_puzzle_and_a_number_stays_in_its_title(desk):
    pale = io.BytesIO()
    Image.open(io.BytesIO(picture(5))).point(lambda value: max(value, 228)).save(pale, "PNG")
    desk.upload("book/add", "3-legged camel.png", pale.getvalue())
    (card,) = desk.cards()
    assert (card["rejected"], card["title"][0]) == (None, "3")


@pytest.mark.parametrize("kind", ["model-drawn", "MIT"])
def test_a_touched_up_drawing_still_owes_what_it_did(desk, kind):
    is_wanted = {"model-drawn": lambda each: each.model_drawn, "MIT": lambda each: each.licence == "MIT"}[kind]
    original = next(filter(is_wanted, catalogue.drawings()))
    spec = desk.put("book.yaml", f"puzzles: [{{library: {original.id}}}]\n")
    desk.post("book/save", drawing=drawing("##/#.", "Mine"), entry=desk.cards()[0]["entry"])
    (printed,) = (draft := edition_of(spec).draft).printed
    assert printed.choice.name == "drawn/Mine.non" and printed.choice.is_model_drawn == (kind == "model-drawn")
    assert any("Permission is" in each for each in draft.manuscript.licences) == (kind == "MIT")


@pytest.mark.parametrize("more", ["", ", blurb: Fun"])
@pytest.mark.parametrize(("kind", "values"), [("cover", {"spine": "0.4in"}), ("book", {"cover": False})])
def test_a_later_volume_is_never_left_with_the_first_one_s_spine(desk, more, kind, values):
    desk.put("book.yaml", f"cover: {{spine: 0.3in{more}}}\npuzzles: [{{text: A}}]\n")
    later = desk.put("volume-2.yaml", "extends: book.yaml\nexclude: book.yaml\npuzzles: [{text: B}]\n")
    before = load_book([later]).spec.cover
    desk.set(kind, **values)
    assert load_book([later]).spec.cover == before and before.spine is None


def test_one_printer_s_spine_is_not_kept_for_another_that_works_out_its_own(desk):
    spec = desk.put("book.yaml", "printer: ingramspark\ncover: {spine: 0.3in}\npuzzles: [{text: A}]\n")
    assert "spine" in desk.set("book", printer="kdp")["remark"]
    assert load_book([spec]).spec.cover.spine is None
