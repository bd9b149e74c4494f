"""Only what Bookmaker wrote, and nobody changed since, is replaced without force."""

import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

import bookmaker
from bookmaker import BookmakerError, Puzzle, save_puzzle
from bookmaker.cli import watch
from bookmaker.cli.main import app
from bookmaker.files import write_file
from bookmaker.outputs import record, writing
from bookmaker.outputs.record import RECORD, Standing, standing
from bookmaker.render.registry import IMAGE_FORMATS
from tests.books import BARE, draw_house, grids, write_spec

DOT, BAR = Puzzle.from_grid([[1]]), Puzzle.from_grid([[1, 1]])
EVERYTHING = {"play": "play.html", "report": "report.json", "proof": "proof.png", "export": "each", "listing": "shop"}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and permission bits")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    (folder := tmp_path / "project").mkdir()
    monkeypatch.chdir(folder)
    Path("a.clues").write_text("rows\n2\n1\ncolumns\n2\n1\n")
    return write_spec(folder, leave_out=BARE, puzzles=grids(1)).parent


def command(words):
    return CliRunner().invoke(app, words.split())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("rex.jpg", "convert a.clues rex.jpg"),
        ("rex.non", "convert a.clues rex.non"),
        ("thesis.pdf", "build -o thesis.pdf"),
        ("index.html", "build --play index.html"),
        ("data.json", "build --report data.json"),
        ("scan.png", "build --proof scan.png"),
        ("out/001-puzzle.non", "build --export out --export-as non"),
        ("out/listing.txt", "build --listing out"),
        ("owl.pdf", "library owl --sheet owl.pdf"),
    ],
)
def test_a_user_s_file_and_an_edited_one_stop_the_work_until_it_is_forced(name, words, monkeypatch):
    write_file(path := Path(name), b"mine")
    for code in ("not-ours", "changed-since"):
        before = path.read_bytes()
        with monkeypatch.context() as patched:
            patched.setattr(writing, "build", lambda *_, **__: pytest.fail("the work began"))
            (problem,) = command(words).exception.problems
        assert (problem.source, problem.code, path.read_bytes()) == (str(path), code, before)
        assert command(f"{words} --force").exit_code == 0 and path.read_bytes() != before
        assert command(words).exit_code == 0
        written = path.read_bytes()
        path.write_bytes(written[: len(written) // 2] + b"\x01" + written[len(written) // 2 + 1 :] + b" ")


def test_a_picture_is_not_converted_for_a_file_that_cannot_be_replaced():
    Path("broken.png").write_bytes(b"no picture")
    Path("mine.non").write_bytes(b"mine")
    assert command("convert broken.png mine.non").exception.problems[0].code == "not-ours"


def test_save_puzzle_replaces_only_its_own():
    save_puzzle(DOT, "a.non")
    save_puzzle(BAR, "a.non")
    with pytest.raises(BookmakerError, match=r"a\.clues: .*--force"):
        save_puzzle(DOT, "a.clues")
    save_puzzle(DOT, "a.clues", force=True)
    assert [bookmaker.load_puzzles(name)[0].width for name in ("a.non", "a.clues")] == [2, 1]


def test_force_takes_our_own_name_back_but_no_stranger_s_that_was_never_named():
    with bookmaker.build().files["book"].open("ab") as book:
        book.write(b"a note")
    assert bookmaker.build().files["book"].name == "book-2.pdf"
    assert bookmaker.build(force=True).files["book"].name == "book.pdf"
    Path("a.pdf").write_bytes(b"a scan")
    assert bookmaker.build("a.clues", force=True).files["book"].name == "a-2.pdf"


def test_a_file_that_is_edited_during_the_build_is_kept(monkeypatch):
    def build_slowly(*arguments, build=writing.build, **options):
        Path("play.html").write_text("mine")
        return build(*arguments, **options)

    monkeypatch.setattr(writing, "build", build_slowly)
    with pytest.raises(BookmakerError, match=r"play\.html"):
        bookmaker.build(play="play.html")
    assert Path("play.html").read_text() == "mine" and not Path("book.pdf").exists()


def test_watching_forces_only_the_first_build(monkeypatch):
    def twice(load, run):
        run(load(), first=True)
        Path("play.html").write_text("edited meanwhile")
        run(load(), first=False)

    monkeypatch.setattr(watch, "keep_building", twice)
    Path("play.html").write_text("mine")
    assert command("build --watch --force --play play.html").exception.problems[0].code == "changed-since"


def test_a_copy_of_a_project_rebuilds_and_its_folders_hold_no_record(project, monkeypatch):
    bookmaker.build(**EVERYTHING, export_as="non")
    assert list(project.rglob(RECORD)) == [project / RECORD]
    monkeypatch.chdir(shutil.move(project, project.with_name("elsewhere")))
    write_spec(Path(), title="Another", leave_out=BARE, puzzles=grids(2))
    assert not bookmaker.build(**EVERYTHING, export_as="non").warnings


def test_with_no_record_our_marks_tell_and_a_listing_s_text_is_kept():
    bookmaker.build(**EVERYTHING, export_as=list(IMAGE_FORMATS))
    for path in (Path(RECORD), *Path().glob("*/credits.txt")):  # as an earlier release left them
        path.unlink()
    with Path("shop/listing.txt").open("a") as listing:
        listing.write("my own words")
    (warning,) = bookmaker.build(**EVERYTHING, export_as=list(IMAGE_FORMATS)).warnings
    assert "listing-old.txt" in warning and Path("shop/listing-old.txt").read_bytes().endswith(b"my own words")
    assert not bookmaker.build(**EVERYTHING, export_as=list(IMAGE_FORMATS)).warnings


@pytest.mark.parametrize("kind", ["png", "jpg", "svg", "pdf"])
def test_with_no_record_an_edit_that_keeps_our_mark_is_still_seen(kind):
    save_puzzle(DOT, path := Path(f"dot.{kind}"))
    Path(RECORD).unlink()
    assert standing(path) is Standing.OURS
    if kind in ("png", "jpg"):
        with Image.open(path) as image:
            image.rotate(90).save(path)
    else:
        path.write_bytes(path.read_bytes().replace(b"</svg>", b"<text>Rex</text></svg>").replace(b"EOF", b"EOF\n1"))
    assert standing(path) is Standing.FOREIGN


def test_a_record_outlives_damage_and_does_not_grow_for_ever(monkeypatch):
    monkeypatch.setattr(record, "_MOST_ENTRIES", 3)
    Path(RECORD).write_bytes(b'\xff\xfe<<<<\n7\n["a"]\n')
    save_puzzle(DOT, "kept.non")
    for width in range(2, 12):
        save_puzzle(Puzzle.from_grid([[1] * width]), "again.non")
    assert len(Path(RECORD).read_bytes().splitlines()) <= 4 and standing(Path("kept.non")) is Standing.OURS


@posix_only
def test_a_link_is_written_through_and_permissions_are_kept(tmp_path):
    save_puzzle(DOT, real := tmp_path / "real.non")
    real.chmod(0o640)
    (link := Path("link.non")).symlink_to(real)
    save_puzzle(BAR, link)
    assert link.is_symlink() and bookmaker.load_puzzles(real)[0].width == 2
    assert stat.S_IMODE(real.stat().st_mode) == 0o640
    Path("rex.png").symlink_to(draw_house(tmp_path / "rex.png"))
    with pytest.raises(BookmakerError, match="no record"):
        save_puzzle(DOT, "rex.png")


@posix_only
def test_a_pipe_is_not_replaced():
    os.mkfifo("pipe.non")
    with pytest.raises(BookmakerError, match="a device or a pipe"):
        save_puzzle(DOT, "pipe.non", force=True)


def test_only_the_temporary_files_of_a_dead_process_are_cleared():
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as dead:
        pass
    stale = [f".bookmaker-{dead.pid}-0123456789ab.tmp", ".bookmaker-0123456789ab.tmp"]
    kept = [f".bookmaker-{os.getpid()}-0123456789ab.tmp", ".bookmaker-notes.tmp"]
    for name in stale + kept:
        Path(name).touch()
    save_puzzle(DOT, "dot.non")
    assert sorted(path.name for path in Path().glob("*.tmp")) == kept
