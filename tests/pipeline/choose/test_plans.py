"""Choosing so many puzzles from a theme or a folder, and keeping that choice."""

import json
import shutil

import pytest
from PIL import Image, ImageDraw

import bookmaker
from bookmaker import BookmakerError
from bookmaker.library import catalogue
from bookmaker.outputs.first_spec import write_themed_spec
from bookmaker.pipeline.choose import from_library
from bookmaker.puzzle import LEVELS
from bookmaker.resources import SAMPLES
from tests.books import BARE, edition_of, page_texts, run, write_spec


def drafted(path):
    return edition_of(path).draft


def chosen(folder, *entries, **spec):
    draft = drafted(write_spec(folder, leave_out=BARE, answers="none", puzzles=list(entries), **spec))
    return [(each.choice.name, each.accepted.solution) for each in draft.printed]


def test_a_theme_alone_makes_a_book_that_rises_and_loads_no_imaging(tmp_path):
    done = run(
        "build", "--theme", "Tiere", "--count", 12, "--report", "r.json", cwd=tmp_path, PYTHONPROFILEIMPORTTIME="1"
    )
    puzzles = json.loads((tmp_path / "r.json").read_text())["puzzles"]
    assert [each["difficulty"]["level"] for each in puzzles] == [level for level in LEVELS for _ in range(3)]
    assert len({each["title"] for each in puzzles}) == 12 and (tmp_path / "animals-cover.pdf").exists()
    assert "imaging.convert" not in done.stderr and "skimage" not in done.stderr
    drawings = [catalogue.find(each["source"].removeprefix("library:")) for each in puzzles]
    printed = "".join("".join(page_texts(tmp_path / "animals.pdf")).split())
    assert all("".join(each.credit.split()) in printed for each in drawings if each.licence != "CC0-1.0")


def test_two_volumes_of_a_hundred_animals_share_no_picture(tmp_path):
    first = drafted(write_themed_spec(tmp_path, "animals", 100)[0])
    (tmp_path / "two.yaml").write_text("extends: book.yaml\nexclude: book.yaml\ncover: false\nhints: false\n")
    second = drafted(tmp_path / "two.yaml")
    for draft in (first, second):
        assert [each.accepted.difficulty.level for each in draft.printed] == [one for one in LEVELS for _ in range(25)]
        assert len({each.choice.name for each in draft.printed}) == 100
    assert len({each.choice.title for each in first.printed}) == 100
    assert not {each.choice.name for each in first.printed} & {each.choice.name for each in second.printed}
    assert not [each.choice.name for draft in (first, second) for each in draft.printed if is_plain(each)]


def is_plain(printed):
    drawing = catalogue.find(printed.choice.name.removeprefix("library:"))
    return any(each.rating == 1 and each.solution == printed.accepted.solution for each in drawing.puzzles)


def test_a_theme_with_no_count_leaves_out_its_plain_pictures(tmp_path):
    printed = drafted(write_themed_spec(tmp_path, "dinosaurs", None)[0]).printed
    in_black = {each.id for each in catalogue.in_theme("dinosaurs") if not each.puzzles[0].in_color}
    assert 5 <= len({each.choice.name for each in printed}) < len(in_black) and not any(map(is_plain, printed))


def test_the_lock_holds_a_choice_against_a_changed_library(tmp_path, monkeypatch):
    entry = {"theme": "animals", "count": 6, "size": "10-20"}
    before = chosen(tmp_path, entry)
    assert all(10 <= max(len(grid), len(grid[0])) <= 20 for _, grid in before)
    assert chosen(tmp_path, entry, seed=1) != before
    monkeypatch.setattr(catalogue, "in_theme", lambda name, real=catalogue.in_theme: real(name)[::7])
    assert chosen(tmp_path, entry) == before
    assert set(before) < set(chosen(tmp_path, entry | {"count": 8}))


def test_a_drawing_by_name_is_not_chosen_again_and_says_which_sizes_it_has(tmp_path):
    (name, _), *_ = chosen(tmp_path, {"theme": "animals", "count": 1})
    named = name.removeprefix("library:")
    (tmp_path / "book.lock").unlink()
    first, second = chosen(tmp_path, {"library": named}, {"theme": "animals", "count": 1})
    assert (
        first[0] == name and catalogue.find(second[0].removeprefix("library:")).subject != catalogue.find(named).subject
    )
    with pytest.raises(BookmakerError, match=r"book\.yaml:\d+: the library has no such puzzle .* It has: size \d+"):
        chosen(tmp_path, {"library": named, "size": 200})


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"theme": "animls"}, "Did you mean 'animals'"),
        ({"library": "elefant"}, "Did you mean 'elephant'"),
        (
            {"theme": "birds", "count": 400},
            r"only \d+ of the 400 .*\(\d+ easy, \d+ medium, \d+ hard, \d+ expert.*\w+ \(\d+\)",
        ),
        ({"grid": "#", "count": 2}, "'count' chooses from"),
    ],
)
def test_a_plan_that_cannot_be_met_says_why(tmp_path, entry, words):
    with pytest.raises(BookmakerError, match=rf"book\.yaml:\d+: .*{words}"):
        chosen(tmp_path, entry)


@pytest.fixture
def art(tmp_path):
    folder = tmp_path / "art"
    folder.mkdir()
    for name in ("anchor", "cactus", "heart", "house", "key"):
        shutil.copy(SAMPLES / "silhouettes" / f"{name}.png", folder)
    return folder


def test_a_folder_gives_its_best_and_says_what_was_left(tmp_path, art):
    (art / "broken.png").write_bytes(b"\x89PNG")
    shutil.copy(art / "key.png", art / "key again.png")
    maze = Image.new("L", (400, 400), 255)
    for place in range(4, 200, 9):
        ImageDraw.Draw(maze).ellipse((place, place, 400 - place, 400 - place), outline=0, width=4)
    maze.save(art / "a maze.png")
    report = bookmaker.build(art, count=5, size=20, output=tmp_path, strict=True)
    assert sorted(each.title.split()[0] for each in report.puzzles) == ["Anchor", "Cactus", "Heart", "House", "Key"]
    reasons = {each.source.rpartition("/")[2]: each.reason for each in report.left_out}
    assert (
        "damaged" in reasons["broken.png"] and "detail" in reasons["a maze.png"] and "Left out (2)" in report.notes[0]
    )
    with pytest.raises(BookmakerError, match="only 6 of the 7"):
        bookmaker.build(art, count=7, size=20, output=tmp_path)


def test_a_new_picture_changes_no_proofread_choice_and_a_level_is_binding(tmp_path, art):
    entries = [{"image": "art", "count": 2, "difficulty": "easy"}, {"image": "art", "count": 1, "difficulty": "medium"}]
    before = chosen(tmp_path, *entries)
    assert [each.accepted.difficulty.level for each in drafted(tmp_path / "book.yaml").printed] == [
        "easy",
        "easy",
        "medium",
    ]
    for name in ("ghost", "mushroom", "trophy"):
        shutil.copy(SAMPLES / "silhouettes" / f"{name}.png", art)
    assert chosen(tmp_path, *entries) == before


def test_a_second_volume_leaves_out_the_first_s_pictures_wherever_they_lie(tmp_path, art):
    (tmp_path / "one.yaml").write_text("puzzles: [art/key.png, art/heart.png]\n")
    (tmp_path / "copy.png").write_bytes((art / "key.png").read_bytes())
    found = chosen(tmp_path, "art", "copy.png", exclude=["one.yaml"], defaults={"size": 15})
    assert [name for name, _ in found] == ["art/anchor.png", "art/cactus.png", "art/house.png"]


@pytest.mark.parametrize("source", [{"theme": "animals"}, {"image": "art"}], ids=str)
def test_going_back_to_an_earlier_count_restores_the_choice(tmp_path, art, source):
    def with_count(count):
        return chosen(tmp_path, source | {"count": count, "size": 15})

    three = with_count(3)
    for name in ("ghost", "mushroom", "trophy"):
        shutil.copy(SAMPLES / "silhouettes" / f"{name}.png", art)
    six = with_count(6)
    assert set(with_count(1)) < set(three) < set(six)
    assert with_count(3) == three and with_count(6) == six


def test_a_theme_whose_count_is_taken_away_gives_all_that_it_has(tmp_path):
    entry = {"theme": "birds", "size": 15}
    assert len(chosen(tmp_path, entry | {"count": 2})) == 2 < len(chosen(tmp_path, entry))


def test_a_chosen_picture_keeps_its_place_when_it_or_its_folder_is_renamed(tmp_path, art):
    def grids(folder):
        return [grid for _, grid in chosen(tmp_path, {"image": folder, "count": 3, "size": 15})]

    before = grids("art")
    for name in ("ghost", "mushroom", "trophy", "cat", "duck"):
        shutil.copy(SAMPLES / "silhouettes" / f"{name}.png", art)
    for path in list(art.iterdir()):
        path.rename(path.with_stem(f"my {path.stem}"))
    assert grids("art") == before
    art.rename(tmp_path / "pictures")
    assert grids("pictures/") == before


def test_a_chosen_picture_that_is_away_is_replaced_with_a_word_and_comes_back(tmp_path, art):
    entry = {"image": "art", "count": 3, "size": 15}
    before = chosen(tmp_path, entry)
    picture = tmp_path / before[1][0]
    picture.rename(tmp_path / "away")
    notices = [drafted(tmp_path / "book.yaml").notices for _ in range(2)]
    assert [[each.values for each in own if each.code == "pick-replaced"] for own in notices] == [
        [{"name": picture.name}],
        [],
    ]
    (tmp_path / "away").rename(picture)
    assert chosen(tmp_path, entry) == before


def test_a_choice_for_another_page_is_announced(tmp_path):
    spec = write_spec(tmp_path, leave_out=BARE, puzzles=[{"theme": "birds", "count": 1}])
    assert not bookmaker.build(spec).warnings
    assert "to suit this page" in bookmaker.build(spec, page="a5").warnings[0]


def test_too_few_pictures_gives_the_reason_of_one_that_was_rejected(tmp_path, art):
    with pytest.raises(BookmakerError, match=r"5 cannot be used, such as art/anchor\.png: .*mm"):
        chosen(tmp_path, {"image": "art", "count": 2, "size": 70, "spread": False}, page="a5")


def test_a_large_print_edition_is_shorter_where_too_few_fit_but_a_further_volume_is_not(tmp_path):
    entries = [{"theme": "birds", "count": 8, "difficulty": level} for level in ("easy", "expert")]
    assert len(chosen(tmp_path, *entries)) == 16
    edition = tmp_path / "large.yaml"
    edition.write_text("extends: book.yaml\nlayout: large-print\nsubtitle: Large print\n")
    draft = drafted(edition)
    lacking = sum(8 - each.values["found"] for each in draft.notices if each.code == "shorter-edition")
    assert 0 < len(draft.printed) == 16 - lacking < 16 and edition.with_suffix(".lock").exists()
    edition.write_text("extends: book.yaml\nlayout: large-print\nexclude: book.yaml\n")
    with pytest.raises(BookmakerError, match="of the 8 expert puzzles"):
        drafted(edition)


def test_a_second_volume_leaves_out_a_pick_that_stood_in_for_another(tmp_path, monkeypatch):
    entry = {"theme": "birds", "count": 1}
    ((first, _),) = chosen(tmp_path, entry)
    with monkeypatch.context() as wider_gutter:
        wider_gutter.setattr(from_library, "_is_usable", lambda *_: False)
        others = [each for each in catalogue.in_theme("birds") if f"library:{each.id}" != first]
        wider_gutter.setattr(catalogue, "in_theme", lambda _: others)
        ((printed, _),) = chosen(tmp_path, entry)
    (tmp_path / "two.yaml").write_text("extends: book.yaml\nexclude: book.yaml\n")
    assert drafted(tmp_path / "two.yaml").printed[0].choice.name not in (first, printed)
