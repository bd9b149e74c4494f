import io
import re
import zipfile
from unittest.mock import Mock

import pytest

import bookmaker
from bookmaker.errors import BookmakerError
from bookmaker.studio.book.forms import MODELS
from tests.studio.desk import OWN_PAGE, desk_at, drawing, picture

ARROW = "..#./####/..#."
PETS = """\
# Gran's book
title: Pets   # for now
defaults: {size: 10}
sections:
  - title: First
    puzzles:
      # all of them
      - {image: pets/*.png, credit: Gran}
  - title: Second
    puzzles:
      - title: Corner  # typed in
        rows: [2, 1]
        columns: [2, 1]
"""


@pytest.fixture
def pets(desk):
    for corners, name in ((3, "ant"), (7, "bee"), (5, "cat")):
        desk.put(f"pets/{name}.png", picture(corners))
    desk.put("book.yaml", PETS)
    return desk


def test_the_download_is_the_file_that_the_command_builds(pets):
    downloaded = pets.client.get("/api/book/file/book").data
    bookmaker.build(pets.folder / "book.yaml")
    assert downloaded == (pets.folder / "book.pdf").read_bytes()


def test_cards_have_numbers_levels_and_pictures_and_pages_can_be_seen(pets):
    cards = pets.cards()
    assert [(card["numbers"][0], card["title"], bool(card["level"])) for card in cards] == [
        (number, title, True) for number, title in enumerate(["Ant", "Bee", "Cat", "Corner"], 1)
    ]
    last = pets.book()["files"]["book"]["pages"]
    for address in (cards[0]["picture"], f"book/page/book/{last}"):
        assert pets.client.get(f"/api/{address}").data.startswith(b"\x89PNG")
    assert pets.client.get(f"/api/book/page/book/{last + 1}").status_code == 404


def test_naming_one_picture_of_a_glob_leaves_the_entry_whole(pets):
    pets.set("puzzles", entries=[pets.entry("Bee")], title="Queen: #1")
    whole = "- image: pets/*.png\n        credit: Gran\n"
    changes = '        changes:\n          bee.png: {title: "Queen: #1"}\n'
    assert pets.spec == PETS.replace("- {image: pets/*.png, credit: Gran}\n", whole + changes)
    pets.put("pets/ape.png", picture(6))
    assert pets.titles()[0] == ["Ant", "Ape", "Queen: #1", "Cat"]
    pets.set("puzzles", entries=[pets.entry("Queen: #1")], title=None)
    assert pets.spec == PETS.replace("- {image: pets/*.png, credit: Gran}\n", whole)


@pytest.mark.parametrize(
    ("title", "section", "position", "expected"),
    [
        ("Ant", 0, 2, [["Bee", "Cat", "Ant"], ["Corner"]]),
        ("Cat", 1, 0, [["Ant", "Bee"], ["Cat", "Corner"]]),
        ("Corner", 0, 1, [["Ant", "Corner", "Bee", "Cat"], []]),
        ("Corner", 0, 3, [["Ant", "Bee", "Cat", "Corner"], []]),
    ],
)
def test_a_puzzle_moves_anywhere_and_every_comment_stays(pets, title, section, position, expected):
    pets.post("book/move", entries=[pets.entry(title)], section=section, position=position)
    assert pets.titles() == expected
    assert all(comment in pets.spec for comment in ("# Gran's book", "# for now", "# all of them", "# typed in"))
    assert pets.book()["problems"] == []


def test_one_puzzle_of_a_set_can_be_taken_out(desk):
    desk.put("set.nonpack", "====\n".join(f'title "{n} wide"\nrows\n{n}\ncolumns\n' + "1\n" * n for n in (1, 2, 3)))
    desk.put("book.yaml", "Puzzles: set.nonpack")
    desk.post("book/remove", entries=[desk.entry("2 wide")])
    assert [(card["title"], len(card["grid"]["rows"][0])) for card in desk.cards()] == [
        ("1 wide", 1),
        ("3 wide", 3),
    ]


def test_a_touch_up_becomes_a_file_that_no_refresh_loses(pets):
    pets.put("book.yaml", PETS.replace("size: 10", "size: 10, repair: true"))
    saved = pets.post("book/save", drawing=drawing("##/##", "Bee"), entry=pets.entry("Bee"))
    again = pets.post("book/save", drawing=drawing(ARROW, "Sting"), entry=saved["entry"])
    assert (again["file"], again["fair"]) == ("drawn/Bee.non", True)
    assert "bee.png: {file: drawn/Bee.non, repair: false}\n" in pets.spec
    built = bookmaker.build(pets.folder / "book.yaml", refresh=True).puzzles[1]
    assert (built.title, [list(row) for row in built.solution]) == ("Sting", drawing(ARROW)["cells"])


def test_a_touched_up_inline_puzzle_keeps_its_comment_and_place(pets):
    pets.post("book/save", drawing=drawing(ARROW, "Nook"), entry=pets.entry("Corner"))
    assert pets.spec == PETS[: PETS.index("Corner")] + "Nook  # typed in\n        file: drawn/Nook.non\n"


@pytest.mark.parametrize("listed", ['"**"', '"*/*.non"', "own/mine.non"])
def test_a_touch_up_is_in_the_book_once_and_leaves_the_user_s_file_alone(desk, listed):
    mine = desk.put("own/mine.non", "rows\n1\ncolumns\n1\n")
    desk.put("book.yaml", f"puzzles: [{listed}]\n")
    desk.post("book/save", drawing=drawing(ARROW, "Mine"), entry=desk.entry("Mine"))
    desk.post("book/save", drawing=drawing("##/#.", "Mine"))
    assert [card["source"] for card in desk.cards()] == ["drawn/Mine.non", "drawn/Mine 2.non"]
    assert mine.read_bytes() == b"rows\n1\ncolumns\n1\n"


def test_an_unfair_drawing_is_saved_and_can_be_opened_again(desk):
    desk.put("book.yaml", "title: No starters")
    assert not desk.post("book/save", drawing=drawing("#./.#"))["fair"]
    (card,) = desk.cards()
    assert "more than one solution" in card["rejected"]["text"]
    assert desk.client.get(f"/api/book/drawing/{card['entry']}").json["drawing"]["cells"] == [[1, 0], [0, 1]]
    desk.press(card["rejected"], "Print a few starter cells")
    assert desk.cards()[0]["rejected"] is None


def test_uploads_overwrite_nothing_and_join_a_listed_folder_once(desk):
    desk.put("pictures/cat.png", picture(3))
    desk.put("book.yaml", "puzzles:\n  - pictures\n")
    assert "already" in desk.upload("book/add", "cat.png", picture(3))["remark"]
    desk.upload("book/add", "cat.png", picture(4))
    assert desk.titles() == [["Cat", "Cat 2"]]
    assert desk.spec == "puzzles:\n  - pictures\n"


def test_edits_made_elsewhere_are_noticed_and_built_upon(pets):
    stamp, bee = pets.book()["stamp"], pets.entry("Bee")
    assert pets.client.get(f"/api/book?stamp={stamp}").json is None
    pets.put("book.yaml", PETS.replace("Pets", "Beasts"))
    pets.put("pets/ape.png", picture(6))
    assert pets.client.get(f"/api/book?stamp={stamp}").json["settings"]["book"]["title"] == "Beasts"
    pets.post("book/remove", entries=[bee])
    assert pets.titles() == [["Ant", "Ape", "Cat"], ["Corner"]]
    assert "Beasts" in pets.spec
    assert "no longer in the book" in pets.post("book/remove", 409, entries=[bee])["error"]


def test_notepad_s_line_endings_mark_and_tabs_are_kept(desk):
    desk.put("book.yaml", "\ufefftitle:\tCafé 🐈\r\npuzzles: []\r\n")
    desk.set("book", author="Zoë")
    assert desk.spec == "\ufefftitle:\tCafé 🐈\r\nauthor: Zoë\r\npuzzles: []\r\n"


def test_a_spec_in_another_encoding_offers_its_readings_and_is_not_garbled(desk):
    desk.put("book.yaml", "title: Кошки\npuzzles: []\n".encode("cp1251"))
    desk.press(desk.book()["problems"][0], "Кошки")
    assert (desk.book()["problems"], desk.book()["settings"]["book"]["title"]) == ([], "Кошки")
    old = (desk.folder / "book.yaml").read_bytes()
    assert old.decode("cp1251") == "title: Кошки\nencoding: windows-1251\npuzzles: []\n"
    desk.set("book", author="Ann")
    desk.post("book/undo")
    assert "book.yaml.bak" in desk.set("book", author="Łucja")["remark"]
    assert (desk.folder / "book.yaml.bak").read_bytes() == old


def test_a_list_in_another_encoding_offers_its_readings(desk):
    desk.put("class.txt", "Jiří\n".encode("cp1250"))
    desk.put("book.yaml", "puzzles: [{words: class.txt}]\n")
    desk.press(desk.book()["problems"][0], "Jiří")
    assert desk.titles() == [["Jiří"]]


def test_a_cover_that_got_new_settings_while_it_was_off_comes_back_with_those(desk):
    desk.put("book.yaml", f"cover:\n  blurb: Old\n{ONE}")
    desk.set("book", cover=False)
    desk.put("book.yaml", desk.spec.replace("cover: false", "cover:\n  blurb: New"))
    for on in (False, True, False, True):
        desk.set("book", cover=on)
    assert (desk.book()["settings"]["cover"], "#   blurb: Old" in desk.spec) == (
        {"blurb": "New", "design": "classic"},
        True,
    )


@pytest.mark.parametrize("is_seen", [True, False])
def test_a_message_s_undo_takes_back_its_own_change_and_keeps_one_made_elsewhere(pets, is_seen):
    step = pets.post("book/remove", entries=[pets.entry("Corner")])["step"]
    pets.put("book.yaml", edited := pets.spec.replace("Pets", "Beasts"))
    if is_seen:
        assert pets.book()["step"] == step
    pets.post("book/undo", step=step if is_seen else "")
    assert pets.spec == PETS.replace("Pets", "Beasts")
    pets.post("book/undo", 409, step=step)
    pets.post("book/undo")
    assert pets.spec == edited
    pets.post("book/undo")
    pets.post("book/undo", step=step)
    assert pets.spec == PETS


@pytest.mark.parametrize(
    ("old", "new", "is_undone"),
    [
        ("Pets", "Beasts", True),
        ("new.non", "new.non  # mine", False),
        ("credit: Gran}", "credit: Gran}\n      - pictures/new.non", False),
    ],
)
def test_an_addition_is_undone_past_an_editor_s_change_unless_that_needs_it(pets, old, new, is_undone):
    step = pets.upload("book/add", "new.non", b"rows\n1\ncolumns\n1\n")["step"]
    pets.put("book.yaml", edited := pets.spec.replace(old, new))
    pets.post("book/undo", 200 if is_undone else 409, step=step)
    assert pets.spec == (PETS.replace(old, new) if is_undone else edited)
    assert ("pictures/new.non" in pets.files) != is_undone


@pytest.mark.parametrize(
    ("change", "found"),
    [
        (("sections:", "sections:\n  - {title: Second, puzzles: []}"), 2),
        (("Second", "Renamed"), 1),
        (("  - title: Second\n    puzzles:\n      - title: Corner", "  - puzzles:\n      - title: Corner"), 1),
        ((PETS[PETS.index("  - title: Second") :], "  - {title: Third, puzzles: []}\n"), None),
    ],
)
def test_a_section_is_found_again_after_a_change_made_elsewhere(pets, change, found):
    scope = {"kind": "section", "section": 1, "title": "Second", "entries": [pets.entry("Corner")]}
    pets.put("book.yaml", PETS.replace(*change))
    pets.post("book/settings", 409 if found is None else 200, scope=scope, values={"intro": "Hello"})
    assert next((at for at, each in enumerate(pets.book()["sections"]) if "intro" in each["settings"]), None) == found


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"page": "huge"}, "not a page size"),
        ({"title": "Cats 🐈"}, "“Extra font”"),
        ({"printer": "ingramspark", "cover": True}, "spine"),
        ({"split_by_level": True}, "makes the sections itself"),
    ],
)
def test_a_change_after_which_the_book_would_not_load_is_refused_with_its_reason(pets, values, reason):
    assert reason in pets.set("book", 422, **values)["error"]
    assert pets.spec == PETS


def test_each_file_of_the_command_line_can_be_downloaded(pets):
    pets.set("book", cover=True, answers="separate")
    starts = {"cover": b"%PDF", "answers": b"%PDF", "proof": b"%PDF", "play": b"<!doctype", "report": b"{"}
    starts["listing"] = b"PK"
    for part, start in starts.items():
        assert pets.client.get(f"/api/book/file/{part}").data.startswith(start), part
    names = zipfile.ZipFile(io.BytesIO(pets.client.get("/api/book/file/export?format=non").data)).namelist()
    assert sorted(names) == [*(f"00{number}-puzzle.non" for number in (1, 2, 3, 4)), "credits.txt"]


def test_a_rename_converts_and_proves_nothing(pets, monkeypatch):
    before = pets.cards()
    monkeypatch.setattr("bookmaker.pipeline.maker.make", None)
    pets.set("puzzles", entries=[pets.entry("Bee")], title="Queen")
    assert pets.book()["problems"] == []
    assert [card["grid"] for card in pets.cards()] == [card["grid"] for card in before]


def test_a_touch_up_can_be_taken_back_even_after_a_restart(pets):
    pets.post("book/save", drawing=drawing("##/##", "Bee"), entry=pets.entry("Bee"))
    with desk_at(pets.folder / "book.yaml") as later:
        later.post("book/original", entry=later.entry("Bee"))
        assert ("changes" in later.spec, later.cards()[1]["source"]) == (False, "pets/bee.png")


def test_a_replaced_file_keeps_its_place_and_settings_but_not_its_crop(pets):
    pets.set("puzzles", entries=[bee := pets.entry("Bee")], crop=[5, 5, 5, 5], caption="Buzz")
    pets.upload("book/replace", "IMG_4021.png", picture(6), entry=bee)
    assert "bee.png: {caption: Buzz, image: pictures/IMG_4021.png, title: Bee}" in pets.spec
    assert pets.entry("Bee") == bee


def test_moving_a_puzzle_of_a_sorted_book_starts_from_the_printed_order(desk):
    grids = {"Long": "###/#../###", "Short": "#", "Middle": "##/#."}
    entries = "".join(f'  - {{title: {title}, grid: "{grid}"}}\n' for title, grid in grids.items())
    desk.put("book.yaml", "order: difficulty\npuzzles:\n" + entries.replace("/", "\\n"))
    first, second, third = (card["title"] for card in desk.cards())
    assert (first, [card["numbers"][0] for card in desk.cards()]) == ("Short", [1, 2, 3])
    desk.post("book/move", entries=[desk.entry(first)], section=0, position=1)
    assert [card["title"] for card in desk.cards()] == [second, first, third]


def test_a_library_puzzle_is_swapped_for_another_of_its_level_and_the_others_stay(desk):
    desk.post("book/start/theme", theme="birds", count=8)
    before = desk.cards()
    offers = desk.post("library/search", theme="birds", level=before[0]["level"], fresh=True)["drawings"]
    desk.post("book/library", entry=before[0]["entry"], id=offers[0]["id"], version=offers[0]["version"])
    first, *others = desk.cards()
    assert (first["grid"], first["level"]) == (offers[0]["grid"], before[0]["level"])
    assert [(card["entry"], card["grid"]) for card in others] == [(card["entry"], card["grid"]) for card in before[1:]]


def test_a_theme_s_words_follow_the_language_and_the_user_s_own_stay(desk):
    desk.post("book/start/theme", theme="birds", count=4)
    desk.set("section", section=1, title="Harder")
    english = desk.spec
    desk.set("book", language="de")
    book = desk.book()
    assert book["settings"]["book"]["title"] == "Nonogramme: Vögel"
    assert [each["settings"]["title"] for each in book["sections"][:2]] == ["Leicht", "Harder"]
    assert "Small grids" in english and "Small grids" not in desk.spec
    desk.set("book", language=None)
    assert desk.spec == english


def test_loose_sheets_get_no_cover_unless_they_ask(desk):
    desk.set("cover", design="quiet")
    desk.set("book", layout="worksheet")
    assert desk.book()["settings"]["book"]["cover"] is False
    assert desk.book()["settings"]["defaults"] == {"starters": "true"}
    desk.set("book", cover=True)
    assert desk.book()["settings"]["cover"] == {"design": "quiet"}


def test_the_cover_s_designs_can_be_seen_before_there_is_a_cover(desk):
    desk.put("book.yaml", ONE)
    assert desk.book()["designs"]
    assert desk.client.get("/api/book/design/quiet").data.startswith(b"\x89PNG")


@pytest.mark.parametrize(("layout", "cover"), [("worksheet", True), ("book", False)])
def test_a_theme_leaves_the_cover_as_it_was_asked_for(desk, layout, cover):
    desk.set("book", layout=layout, cover=cover)
    desk.post("book/start/theme", theme="sea", count=1)
    assert f"cover: {str(cover).lower()}" in desk.spec


ONE = 'puzzles:\n  - {grid: "#"}\n'


@pytest.mark.parametrize(
    ("spec", "button"),
    [
        (f"title: Cats 🐈\n{ONE}", "Remove this setting"),
        (f"titel: Cats\n{ONE}", "Remove this setting"),
        (f"title: [Cats\n{ONE}", "Start afresh"),
        (f"title: Cats: all\n{ONE}", "Set line 1 aside"),
        (f"{ONE}  - gone.png\n", "Take it out"),
        (f"{ONE}  - {{text: A, size: huge}}\n", "Remove this setting"),
        (f"{ONE}  - {{theme: birds, count: 900, size: 10}}\n", "Take all that there are"),
        (f"cover: {{puzzle: 9}}\n{ONE}", "Choose the cover’s puzzle"),
        (
            f"cover: true\nprinter: ingramspark\npuzzles: [{{text: [{', '.join('ABCDEFGHIJKLMNOP')}]}}]\n",
            "Go without a cover",
        ),
        (f"printer: kdp\n{ONE}", "Print it myself"),
        (f"extends: gone.yaml\n{ONE}", "Set line 1 aside"),
        (f"layout: gone.yaml\n{ONE}", "Remove"),
    ],
)
def test_a_book_that_has_stopped_has_a_button_that_mends_it(desk, spec, button):
    desk.put("book.yaml", spec)
    (problem,) = desk.book()["problems"]
    desk.press(problem, button)
    assert desk.book()["problems"] == []
    desk.post("book/undo")
    assert desk.spec == spec


def test_a_damaged_lock_stops_the_book_but_no_edit_and_is_kept_when_the_puzzles_are_made_afresh(desk):
    desk.put("book.yaml", "puzzles: [{theme: birds, count: 2}]\n")
    desk.put("book.lock", "{")
    desk.set("book", title="Birds")
    (problem,) = desk.book()["problems"]
    assert "--" not in problem["text"]
    desk.press(problem, "Make the puzzles afresh")
    assert (len(desk.cards()), (desk.folder / "book.lock.damaged").read_bytes()) == (2, b"{")
    desk.post("book/undo")
    assert (desk.folder / "book.lock").read_bytes() == b"{"


def test_a_volume_whose_base_was_edited_elsewhere_stops_until_it_is_let_change(desk):
    desk.put("one.yaml", "puzzles: [{theme: birds, count: 2}]\n")
    desk.put("book.yaml", "extends: one.yaml\nexclude: one.yaml\n")
    assert len(desk.cards()) == 2
    desk.put("one.yaml", "puzzles: [{theme: sea, count: 3}]\n")
    desk.press(desk.book()["problems"][0], "Let this book change")
    assert (len(desk.cards()), desk.book()["problems"]) == (3, [])


def test_the_cover_s_form_shows_the_look_s_design_and_its_picture_s_present_number(desk):
    desk.put("book.yaml", "look: festive\ncover: {puzzle: 2}\npuzzles: [{text: [A, B]}]\n")
    desk.post("book/move", entries=[desk.cards()[1]["entry"]], section=0, position=0)
    assert desk.book()["settings"]["cover"] == {"design": "festive", "puzzle": 1}


@pytest.mark.parametrize(
    "values",
    [
        {"title": "Cats 🐈"},
        {"page": "huge"},
        {"printer": "kdp", "paper": "cream", "ink": "premium-colour"},
        {"printer": "ingramspark", "one_sided": True},
        {"printer": "kdp"},
        {"cover": {"puzzle": 9}},
        {"size": "10-20"},
        {"crop": [50, 50, 50, 50]},
        {"style": "pixels"},
        {"threshold": 0, "brightness": 100},
        {"palette": "white"},
        {"size": 150, "spread": False},
    ],
    ids=str,
)
def test_advice_names_no_spec_key_and_no_command(desk, values):
    desk.put("a.png", picture(5))
    desk.put("book.yaml", "defaults: {size: 10}\npuzzles: [a.png]\n")
    reply = desk.client.post("/api/book/settings", json={"scope": {"kind": "book"}, "values": values}, headers=OWN_PAGE)
    book, (card,) = desk.book(), desk.cards()
    remarks = [*book["problems"], *book["warnings"], *card["warnings"], *filter(None, [card["rejected"]])]
    said = " ".join([reply.json.get("error", ""), *(remark["text"] for remark in remarks)])
    keys = "|".join(name for model in MODELS.values() for name in model.model_fields)
    assert said.strip()
    assert not re.search(rf"'({keys})[':]|^({keys}): |--[a-z]|bookmaker ", said), said


def test_a_pdf_that_fails_its_check_is_not_handed_over_but_can_be_played(desk, monkeypatch):
    monkeypatch.setattr("bookmaker.studio.book.preview.check", Mock(side_effect=BookmakerError("a clue is cut off.")))
    desk.put("book.yaml", ONE)
    assert desk.client.get("/api/book/file/book").status_code == 422
    assert desk.book()["problems"][0]["text"] == "a clue is cut off."
    assert len(desk.client.get("/api/book/play").json["cards"]) == 1


def test_a_warning_is_on_its_puzzle_s_card_with_its_remedy(desk):
    desk.put("book.yaml", f'puzzles: [{{grid: "#"}}, {{grid: "{"#" * 40}"}}]\n')
    small, wide = desk.cards()
    assert (small["warnings"], desk.book()["warnings"]) == ([], [])
    desk.press(wide["warnings"][0], "Print it across two pages")
    assert "two pages" in desk.cards()[1]["facts"]


def test_a_printer_that_needs_the_spine_s_width_can_be_chosen_and_the_cover_returns_with_it(desk):
    desk.put("book.yaml", f"cover: {{blurb: Mine}}\n{ONE}")
    assert "width of the spine" in desk.set("book", printer="ingramspark")["remark"]
    desk.set("cover", spine="0.3in")
    assert desk.book()["settings"]["cover"] == {"blurb": "Mine", "spine": "0.3in", "design": "classic"}


@pytest.mark.parametrize("printer", ["kdp", "none", None])
def test_the_cover_returns_with_a_printer_that_needs_no_spine_s_width(desk, printer):
    desk.put("book.yaml", f"cover: {{blurb: Mine}}\n{ONE}")
    desk.set("book", printer="ingramspark")
    desk.set("book", printer=printer)
    assert desk.book()["settings"]["cover"]["blurb"] == "Mine"
    desk.set("book", cover=False)
    desk.set("book", printer="lulu")
    assert not desk.book()["settings"]["book"].get("cover")


@pytest.mark.parametrize("own", ["", ', {grid: "#"}'], ids=["a plan", "with a puzzle of its own"])
def test_the_next_volume_has_the_look_and_none_of_the_pictures(desk, own):
    first = desk.put("one.yaml", f"cover: {{design: quiet}}\npuzzles: [{{theme: sea, count: 4}}{own}]\n")
    with desk_at(first) as earlier:
        printed = {card["source"] for card in earlier.cards()}
    assert desk.client.get("/api/book/starts").json["books"] == ["one.yaml"]
    desk.post("book/start/volume", name="one.yaml")
    if own:
        desk.post("book/start/theme", theme="sea", count=4)
    settings = desk.book()["settings"]
    assert (settings["book"]["volume"], settings["cover"]["design"]) == ("2", "quiet")
    assert len({card["source"] for card in desk.cards()} - printed) == 4


def test_a_later_volume_asks_a_theme_only_for_what_is_left_and_is_offered_nothing_else(desk):
    desk.post("book/start/theme", theme="dinosaurs", values={"difficulty": "easy"})
    printed = {card["source"] for card in desk.cards()}
    assert desk.post("book/next-volume") == desk.post("book/next-volume") == {"name": "volume-2.yaml"}
    later = desk.session.beside("volume-2.yaml")
    assert not later.finished().contents.slots
    offers = desk.post("library/search?book=volume-2.yaml", theme="dinosaurs")["drawings"]
    assert offers
    assert not printed & {f"library:{offer['id']}" for offer in offers}
    desk.post("book/start/theme?book=volume-2.yaml", theme="dinosaurs", values={"difficulty": "medium"})
    assert later.finished().draft.printed
    assert not printed & {slot.source for slot in later.latest.contents.slots}


def test_a_later_volume_s_pictures_do_not_join_the_folder_of_an_earlier_one(desk):
    desk.put("pictures/triangle.png", picture())
    desk.put("book.yaml", "defaults: {size: 10}\npuzzles: [pictures]\n")
    desk.post("book/next-volume")
    desk.upload("book/add?book=volume-2.yaml", "pentagon.png", picture(5))
    assert desk.titles() == [["Triangle"]]
    assert [slot.title for slot in desk.session.beside("volume-2.yaml").latest.contents.slots] == ["Pentagon"]


@pytest.mark.parametrize("name", ["../outside.yaml", "missing.yaml", "notes.txt"])
def test_only_a_book_of_the_folder_can_be_opened(desk, name):
    desk.put("../outside.yaml", ONE)
    desk.put("notes.txt", ONE)
    assert "there is no book" in desk.post(f"book/words?book={name}", 409, words=["Ann"])["error"]


@pytest.mark.parametrize("lines", [["1. Al", "", "2. Bo"], ["Surname\tFirst name", "Doe\tAl", "Roe\tBo"]])
def test_a_pasted_class_list_is_read_as_its_file_would_be(desk, lines):
    desk.post("book/words", words=lines)
    assert desk.titles() == [["Al", "Bo"]]


@pytest.mark.parametrize("entry", ["{text: [Al, Bo]}", "{words: class.txt}", "{words: one.txt}", "{words: [Bo]}"])
def test_a_word_is_spelled_anew_wherever_it_came_from(desk, entry):
    desk.put("class.txt", "Al\nBo\n")
    desk.put("one.txt", "Bo\n")
    desk.put("book.yaml", f"puzzles:\n  - {entry}  # ours\n")
    key = desk.entry("Bo")
    assert "type a name" in desk.set("puzzles", 422, [key], text="")["error"]
    desk.set("puzzles", entries=[key], text="Bob")
    card = desk.cards()[-1]
    assert (card["entry"], card["word"], card["title"], "# ours" in desk.spec) == (key, "Bob", "Bob", True)


def test_a_theme_with_too_few_puzzles_says_so_in_the_page_s_words(desk):
    error = desk.post("book/start/theme", 422, theme="sea", count=900)["error"]
    assert "of the 900 puzzles asked for. Ask for fewer" in error


def test_a_mosaic_with_plain_tiles_says_how_many_are_left_to_solve(desk):
    desk.upload("book/add", "tent.png", picture(), mosaic="4x4")
    (card,) = desk.cards()
    assert card["numbers"][1] < 16
    assert card["facts"][0] == f"{card['numbers'][1]} to solve"
