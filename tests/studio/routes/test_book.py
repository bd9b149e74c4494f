import pytest

import bookmaker
from tests.studio.desk import drawing, picture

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
    for corners, name in enumerate(("ant", "bee", "cat"), 3):
        desk.put(f"pets/{name}.png", picture(corners))
    desk.put("book.yaml", PETS)
    return desk


def titles(desk):
    return [[card["title"] for card in section["cards"]] for section in desk.client.get("/api/book").json["sections"]]


def test_the_download_is_the_file_that_the_command_builds(pets):
    downloaded = pets.client.get("/api/book/file/book").data
    bookmaker.build(pets.folder / "book.yaml")
    assert downloaded == (pets.folder / "book.pdf").read_bytes()


def test_cards_have_numbers_levels_and_pictures_and_pages_can_be_seen(pets):
    cards = pets.cards()
    assert [(card["number"], card["title"], bool(card["level"])) for card in cards] == [
        (number, title, True) for number, title in enumerate(["Ant", "Bee", "Cat", "Corner"], 1)
    ]
    last = pets.book()["files"]["book"]["pages"]
    for address in (cards[0]["picture"]["address"], f"/api/book/page/book/{last}"):
        assert pets.client.get(address).data.startswith(b"\x89PNG")
    assert pets.client.get(f"/api/book/page/book/{last + 1}").status_code == 404


def test_naming_one_picture_of_a_glob_lists_them_all_with_their_settings(pets):
    reply = pets.post("book/entry", entry=pets.entry("Bee"), name="title", value="Queen: #1")
    assert "one by one" in reply["remark"]
    assert pets.spec == PETS.replace(
        "pets/*.png, credit: Gran}\n",
        "pets/ant.png, credit: Gran}\n"
        '      - {image: pets/bee.png, credit: Gran, title: "Queen: #1"}\n'
        "      - {image: pets/cat.png, credit: Gran}\n",
    )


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
    pets.post("book/move", entry=pets.entry(title), section=section, position=position)
    assert titles(pets) == expected
    assert all(comment in pets.spec for comment in ("# Gran's book", "# for now", "# all of them", "# typed in"))
    assert pets.book()["problem"] == ""


def test_one_puzzle_of_a_set_can_be_taken_out(desk):
    desk.put("set.nonpack", "====\n".join(f'title "{n} wide"\nrows\n{n}\ncolumns\n' + "1\n" * n for n in (1, 2, 3)))
    desk.put("book.yaml", "Puzzles: set.nonpack")
    desk.post("book/remove", entry=desk.entry("2 wide"))
    assert [(card["title"], len(card["drawing"]["cells"][0])) for card in desk.cards()] == [
        ("1 wide", 1),
        ("3 wide", 3),
    ]


def test_a_touch_up_becomes_a_file_that_no_refresh_loses(pets):
    pets.put("book.yaml", PETS.replace("size: 10", "size: 10, repair: true"))
    saved = pets.post("book/save", drawing=drawing("##/##", "Bee"), entry=pets.entry("Bee"))
    again = pets.post("book/save", drawing=drawing(ARROW, "Sting"), entry=saved["entry"])
    assert (again["file"], again["fair"]) == ("drawn/Bee.non", True)
    assert "      - {file: drawn/Bee.non, credit: Gran, repair: false}\n" in pets.spec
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
    assert not desk.post("book/save", drawing=drawing("#./.#"))["fair"]
    (card,) = desk.cards()
    assert "more than one solution" in card["rejected"]
    assert card["drawing"]["cells"] == [[1, 0], [0, 1]]


def test_uploads_overwrite_nothing_and_join_a_listed_folder_once(desk):
    desk.put("pictures/cat.png", picture(3))
    desk.put("book.yaml", "puzzles:\n  - pictures\n")
    assert "already" in desk.upload("book/add", "cat.png", picture(3))["remark"]
    desk.upload("book/add", "cat.png", picture(4))
    assert titles(desk) == [["Cat", "Cat 2"]]
    assert desk.spec == "puzzles:\n  - pictures\n"


def test_edits_made_elsewhere_are_noticed_and_built_upon(pets):
    stamp, bee = pets.book()["stamp"], pets.entry("Bee")
    assert pets.client.get(f"/api/book?stamp={stamp}").json is None
    pets.put("book.yaml", PETS.replace("Pets", "Beasts"))
    pets.put("pets/ape.png", picture(6))
    assert pets.client.get(f"/api/book?stamp={stamp}").json["settings"]["title"] == "Beasts"
    pets.post("book/remove", entry=bee)
    assert titles(pets) == [["Ant", "Ape", "Cat"], ["Corner"]]
    assert "Beasts" in pets.spec
    assert "no longer in the book" in pets.post("book/remove", 422, entry=bee)["error"]


def test_notepad_s_line_endings_mark_and_tabs_are_kept(desk):
    desk.put("book.yaml", "\ufefftitle:\tCafé 🐈\r\npuzzles: []\r\n")
    desk.post("book/setting", name="author", value="Zoë")
    assert desk.spec == "\ufefftitle:\tCafé 🐈\r\nauthor: Zoë\r\npuzzles: []\r\n"


def test_a_bad_value_is_refused_with_its_reason(pets):
    assert "not a page size" in pets.post("book/setting", 422, name="page", value="huge")["error"]
    assert pets.spec == PETS


def test_the_cover_s_settings_are_never_thrown_away(pets):
    pets.post("book/setting", name="blurb", value="Two\nlines")
    assert pets.book()["settings"]["blurb"] == "Two\nlines"
    pets.post("book/setting", name="cover", value=False)
    assert '\n# cover: {blurb: "Two\\nlines"}\n' in pets.spec


def test_a_spec_that_is_not_yaml_is_reported_and_left_alone(desk):
    desk.put("book.yaml", broken := "title: [Cats\npuzzles:\n")
    assert desk.book()["settings"] is None
    assert desk.post("book/setting", 422, name="title", value="Dogs")["error"].startswith("book.yaml:")
    assert desk.spec == broken


def test_a_change_that_would_break_an_alias_is_refused(desk):
    desk.put("book.yaml", spec := 'puzzles:\n  - {grid: "#", title: &name One}\n  - {grid: "##", credit: *name}\n')
    assert "text editor" in desk.post("book/remove", 422, entry=desk.entry("One"))["error"]
    assert desk.spec == spec


def test_an_entry_whose_file_has_gone_can_be_taken_out(desk):
    desk.put("book.yaml", 'puzzles:\n  - gone.png\n  - grid: "#"\n')
    assert "gone.png" in desk.book()["problem"]
    desk.post("book/remove", entry=desk.entry("gone.png"))
    assert desk.book()["problem"] == ""


def test_a_book_too_short_for_its_printer_says_so_and_can_still_be_seen_and_played(desk):
    desk.put("book.yaml", 'printer: kdp\nlayout: worksheet\npuzzles: [{grid: "#"}]\n')
    assert desk.cards()[0]["level"] == "easy"
    assert desk.client.get("/api/book/file/book").json["error"] == desk.book()["problem"] != ""
    assert len(desk.client.get("/api/book/play").json["cards"]) == 1


def test_a_warning_about_small_cells_is_on_its_puzzle_s_card(desk):
    desk.put("book.yaml", f'puzzles: [{{grid: "#"}}, {{grid: "{"#" * 40}"}}]\n')
    small, wide = desk.cards()
    assert (small["warnings"], desk.book()["warnings"]) == ([], [])
    assert "mm cells" in wide["warnings"][0]
