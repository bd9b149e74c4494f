import itertools
import json

import pytest

import bookmaker
from bookmaker.errors import BookmakerError
from bookmaker.imaging.models import FILE, NAME, NO_MODEL
from bookmaker.imaging.options import Conversion
from bookmaker.pipeline import lock_file
from bookmaker.pipeline.maker import Memory
from bookmaker.resources import SAMPLES
from tests.books import BARE, HEART, draw_house, edition_of, grids, write_spec

PROOFREAD = ["######", "#.####", "######"]


@pytest.fixture
def spec(tmp_path):
    draw_house(tmp_path / "a.png")
    draw_house(tmp_path / "b.png", door=110)
    spec = write_spec(tmp_path, leave_out=BARE, puzzles=[str(tmp_path / "a.png"), "b.png"])
    bookmaker.build(spec)
    lock_grids(spec, PROOFREAD)
    return spec


def records(spec):
    return json.loads(spec.with_suffix(".lock").read_text(encoding="utf-8"))["grids"]


def lock_grids(spec, grid):
    """Stands for a book that was proofread when pictures were converted otherwise."""
    whole = json.loads(spec.with_suffix(".lock").read_text(encoding="utf-8"))
    whole["grids"] = [record | {"grid": grid} for record in whole["grids"]]
    spec.with_suffix(".lock").write_text(json.dumps(whole))


def kept(spec, **options):
    return [each.puzzle.height == len(PROOFREAD) for each in bookmaker.build(spec, **options).puzzles]


def test_a_locked_grid_is_kept_until_a_refresh(spec):
    assert kept(spec) == [True, True]
    assert kept(spec, refresh=True) == kept(spec) == [False, False]
    assert spec.parent.name not in spec.with_suffix(".lock").read_text(encoding="utf-8")


def test_only_a_changed_picture_or_setting_is_converted_again(spec):
    draw_house(spec.with_name("b.png"), door=80)
    assert kept(spec) == [True, False]
    write_spec(spec.parent, puzzles=[{"image": "a.png", "title": "New name"}, {"image": "a.png", "contrast": 10}])
    assert kept(spec) == [True, False]
    write_spec(spec.parent, puzzles=["a.png"])
    assert kept(spec) == [True]


@pytest.mark.parametrize("trial", [{"size": 12}, {"size": 12, "refresh": True}, {"colors": 2}])
def test_a_trial_drops_no_entry(spec, trial):
    assert kept(spec, **trial) == [False, False]
    assert kept(spec) == [True, True]


def test_an_auto_grid_that_no_longer_fits_is_converted_again(spec):
    lock_grids(spec, ["#" * 90] * 3)
    report = bookmaker.build(spec)
    assert max(each.puzzle.width for each in report.puzzles) < 90
    assert sum("no longer fits" in warning for warning in report.warnings) == 2
    assert "no longer fits" not in " ".join(bookmaker.build(spec).warnings)


def test_a_locked_grid_is_proved_again(spec):
    lock_grids(spec, ["#.", ".#", ".."])
    report = bookmaker.build(spec)
    assert min(each.puzzle.width for each in report.puzzles) > 2 and "not fair" in report.warnings[0]


@pytest.mark.parametrize(
    "damage",
    ["", "<<<<<<< ours", "[]", '{"version": 1, "grids": [{"grid": ["#?"]}]}', "[" * 100_000],
    ids=lambda text: text[:12],
)
def test_a_damaged_lock_stops_the_build_and_a_refresh_sets_it_aside(spec, damage):
    spec.with_suffix(".lock").write_text(damage)
    with pytest.raises(BookmakerError, match=r"book\.lock: this lock file is damaged.* --refresh"):
        bookmaker.build(spec)
    assert "book.lock is damaged" in bookmaker.build(spec, refresh=True).warnings[0]
    assert spec.with_name("book.lock.damaged").read_text() == damage and len(records(spec)) == 2


@pytest.mark.parametrize("refresh", [False, True])
def test_a_newer_lock_stops_the_build(spec, refresh):
    before = spec.with_suffix(".pdf").read_bytes()
    spec.with_suffix(".lock").write_text('{"version": 99}')
    with pytest.raises(BookmakerError, match=r"book\.lock: a newer Bookmaker"):
        bookmaker.build(spec, refresh=refresh)
    assert (spec.with_suffix(".lock").read_text(), spec.with_suffix(".pdf").read_bytes()) == ('{"version": 99}', before)


def test_a_lock_that_cannot_be_written_does_not_stop_the_build(spec, monkeypatch):
    def refuse(*_):
        raise BookmakerError("read-only")

    monkeypatch.setattr(lock_file, "write_file", refuse)
    report = bookmaker.build(spec, refresh=True)
    assert len(report.puzzles) == 2 and "could not be written" in report.warnings[-1]


def test_a_picture_that_cannot_be_read_for_one_build_is_not_forgotten(spec):
    picture = spec.with_name("b.png")
    data = picture.read_bytes()
    picture.write_bytes(b"")
    assert kept(spec) == [True]
    picture.write_bytes(data)
    assert kept(spec) == [True, True]


def test_each_page_size_gets_its_own_grids_whichever_is_built_first(tmp_path):
    def sides(folder, page, *, in_spec):
        folder.mkdir(exist_ok=True)
        picture = str(SAMPLES / "colour" / "butterfly.png")
        path = write_spec(folder, leave_out=BARE, page=page if in_spec else "letter", puzzles=[picture])
        return bookmaker.build(path, page=None if in_spec else page).puzzles[0].solution

    large, small = (sides(tmp_path / "one", page, in_spec=True) for page in ("letter", "5x8in"))
    assert len(small) < len(large) and sides(tmp_path / "one", "letter", in_spec=True) == large
    assert [sides(tmp_path / "two", page, in_spec=False) for page in ("5x8in", "letter")] == [small, large]


def test_a_printed_puzzle_keeps_its_level_until_a_refresh(tmp_path, monkeypatch):
    spec = write_spec(tmp_path, leave_out=BARE, order="difficulty", puzzles=grids(3))
    before = [(each.title, each.difficulty) for each in bookmaker.build(spec).puzzles]
    monkeypatch.setattr("bookmaker.pipeline.make.grade", lambda *_: bookmaker.Difficulty("expert", 9, 1))
    assert [(each.title, each.difficulty) for each in bookmaker.build(spec).puzzles] == before
    assert {each.difficulty.level for each in bookmaker.build(spec, refresh=True).puzzles} == {"expert"}


@pytest.mark.parametrize("cover", [True, {"puzzle": 2}, {"puzzles": [3, 1]}], ids=str)
def test_the_cover_keeps_its_pictures_when_others_are_added(tmp_path, cover):
    def shown(*entries, cover=cover):
        draft = edition_of(write_spec(tmp_path, leave_out=BARE, cover=cover, puzzles=list(entries))).draft
        return [draft.printed[number - 1].choice.title for number in (*draft.shown.main, *draft.shown.beside)]

    before = shown(*grids(3))
    added = {"library": "owl"}, {"grid": HEART, "title": "Heart"}
    assert shown(*added, *grids(3))[: len(before)] == before
    assert shown(*added, *grids(3), cover={"puzzle": 1})[0] == "Owl"


def test_a_grid_made_for_want_of_the_model_is_not_locked(tmp_path, monkeypatch):
    def converted(*_):
        return Conversion(cells=((1,) * (width := next(widths)), (0,) * width), colors=("#000000",), model=model)

    widths, memory = itertools.count(1), Memory()
    monkeypatch.setattr("bookmaker.pipeline.maker.converted", converted)
    monkeypatch.setenv("BOOKMAKER_MODEL", str(tmp_path))
    draw_house(tmp_path / "art" / "a.png")
    spec, found = write_spec(tmp_path, leave_out=BARE, puzzles=[{"image": "art", "count": 1}]), []
    for model in (NO_MODEL, NO_MODEL, NAME, NAME):
        if model == NAME:
            (tmp_path / FILE).touch()
        found.append((edition_of(spec, memory=memory).draft.printed[0].proved.puzzle.width, len(records(spec))))
    assert found == [(1, 0), (1, 0), (2, 1), (2, 1)]


def test_an_added_picture_that_renumbers_others_is_said_once(spec):
    bookmaker.build(spec)
    write_spec(spec.parent, leave_out=BARE, puzzles=["a.png", {"grid": "#"}, "b.png"])
    assert [
        ["new numbers and pages: 3." in each for each in bookmaker.build(spec).warnings].count(True) for _ in "ab"
    ] == [1, 0]


def test_a_renamed_spec_is_told_once_of_the_lock_that_it_left_behind(spec):
    spec.with_name("other.lock").write_text("another program's")
    renamed = spec.rename(spec.with_name("volume-1.yaml"))
    first, second = ([each for each in bookmaker.build(renamed).warnings if "no spec" in each] for _ in range(2))
    assert len(first) == 1 and first[0].startswith("book.lock has no spec") and not second
    spec.with_suffix(".lock").replace(renamed.with_suffix(".lock"))
    assert kept(renamed) == [True, True]


def test_the_cover_s_main_picture_stays_when_its_room_changes(tmp_path):
    def main(**spec):
        path = write_spec(tmp_path, page="5x8in", cover=True, puzzles=[{"theme": "birds", "count": 8}], **spec)
        return edition_of(path).draft.shown.main

    assert len(first := main()) == 1 and main(author="Zoo Press", subtitle="Many more words " * 4) == first
