"""The commands, run as a user runs them."""

import json
import subprocess
import sys
import threading
from itertools import chain
from queue import Queue

import pytest

from bookmaker.errors import BookmakerError
from bookmaker.imaging.models import Models
from bookmaker.outputs.examples import examples, write_example
from bookmaker.outputs.first_spec import write_first_spec
from bookmaker.outputs.record import RECORD
from bookmaker.resources import SAMPLES
from bookmaker.spec.loading import load_book
from bookmaker.spec.sources.folders import usable_files
from tests.books import AMBIGUOUS, HEART, build, draw_house, grids, page_texts, run, write_spec


def test_with_nothing_it_builds_the_sample(tmp_path):
    done = run("build", "--report", "report.json", cwd=tmp_path)
    report = json.loads((tmp_path / "report.json").read_text())
    assert done.returncode == 0 and "sample book" in done.stderr and done.stdout.startswith("Wrote sample-book.pdf")
    assert len(report["puzzles"]) >= 30 and report["rejected"] == report["warnings"] == []
    assert sorted(path.name for path in tmp_path.iterdir()) == [RECORD, "report.json", "sample-book.pdf"]


def test_a_glob_is_expanded_and_the_summary_names_what_was_rejected(tmp_path):
    draw_house(tmp_path / "Mes images é" / "house.png")
    (tmp_path / "Mes images é" / "猫.png").write_bytes(b"")
    done = run("build", "Mes images é/*.png", "--size", 15, cwd=tmp_path, PYTHONIOENCODING="ascii")
    assert done.returncode == 0 and "1 puzzle" in done.stdout and "1 rejected" in done.stdout
    assert "Rejected Mes images \\xe9/\\u732b.png" in done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == [RECORD, "Mes images é", "Mes images é.pdf"]


@pytest.mark.parametrize(
    ("entries", "flags", "status"),
    [
        ([{"grid": AMBIGUOUS}], [], 1),
        ([{"grid": HEART}, {"grid": AMBIGUOUS}], ["--strict"], 1),
        (["gone.png"], [], 2),
        (grids(1), ["--page", "x"], 2),
    ],
)
def test_a_failed_build_has_its_status_and_writes_nothing(tmp_path, entries, flags, status):
    write_spec(tmp_path, puzzles=entries)
    done = run("build", *flags, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (status, "") and done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["book.yaml"]


@pytest.mark.parametrize("words", [["--help"], ["build", "--help"], ["build"]])
def test_help_and_a_spec_error_load_nothing_heavy(tmp_path, words):
    write_spec(tmp_path, titel="Cats", puzzles=grids(1))
    imported = run(*words, cwd=tmp_path, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "bookmaker.cli" in imported and "numba" not in imported and "skimage" not in imported


def test_help_shows_no_python_types(tmp_path):
    shown = run("build", "--help", cwd=tmp_path).stdout
    assert "A spec, or pictures" in shown and "list[" not in shown


def test_init_in_an_empty_folder_builds_and_overwrites_nothing(tmp_path):
    assert run("init", "new", cwd=tmp_path).returncode == 0
    spec = (tmp_path / "new" / "book.yaml").read_text()
    assert run("build", "--strict", cwd=tmp_path / "new").returncode == 0
    assert run("init", "new", cwd=tmp_path).returncode == 2
    assert (tmp_path / "new" / "book.yaml").read_text() == spec


def test_init_lists_the_pictures_that_are_there(tmp_path):
    folder = tmp_path / "Cats #1"
    for name in ("a.png", "more, [new]/b.png"):
        draw_house(folder / name)
    book = load_book([write_first_spec(folder, Models(tmp_path / "none")).path])
    assert (book.title, [item.source for item in book.items], book.notices) == (
        "Cats #1",
        ["a.png", "more, [new]/b.png"],
        (),
    )


@pytest.mark.parametrize("name", examples())
def test_init_copies_an_example_that_stands_alone(tmp_path, name):
    assert name in run("init", "--help", cwd=tmp_path).stdout.replace("-\n", "-").replace(" ", "")
    said = run("init", "--example", name, cwd=tmp_path).stdout
    assert f"bookmaker build {examples()[name].name}" in said
    for spec in examples()[name].parent.glob("*.yaml"):
        items = load_book([tmp_path / spec.name]).items
        assert items and all(item.path.is_relative_to(tmp_path) for item in items if item.path)
    copies = tmp_path / examples()[name].name, write_example(tmp_path / "again", name)
    assert len({load_book([each]).seed for each in copies}) == 2
    with pytest.raises(BookmakerError, match="a file of this name too"):
        write_example(tmp_path, name)


def test_one_warning_about_many_puzzles_is_said_once(tmp_path):
    photographs = [str(SAMPLES / "photos" / f"{name}.jpg") for name in ("dog", "sunflower", "parrot")]
    write_spec(tmp_path, defaults={"size": 15, "style": "photo", "colors": 4}, puzzles=photographs)
    said = run("build", cwd=tmp_path).stderr
    assert said.count("hard to recognise") == 1 and "puzzles 1–3: a photograph" in said


def test_check_passes_a_book_for_its_printer_and_fails_a_screen_book(tmp_path):
    build(tmp_path, printer="kdp", puzzles=grids(9))
    assert run("check", "book.pdf", "--printer", "KDP", cwd=tmp_path).returncode == 0
    build(tmp_path, puzzles=grids(9))
    done = run("check", "book.pdf", "--printer", "kdp", "--json", cwd=tmp_path)
    assert done.returncode == 1 and {fault["kind"] for fault in json.loads(done.stdout)["faults"]} == {
        "count",
        "feature",
    }
    assert run("check", "book.yaml", cwd=tmp_path).returncode == 2


def start(*words, cwd):
    return subprocess.Popen(
        [sys.executable, "-m", "bookmaker", *words],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_watch_rebuilds_and_survives_a_mistake(tmp_path):
    draw_house(tmp_path / "art" / "a.png")
    write_spec(tmp_path, puzzles=["art"])
    lines = Queue()

    def next_build():
        return "".join(iter(lambda: lines.get(timeout=120), "Watching for changes. Press Ctrl-C to stop.\n"))

    with start("build", "--watch", cwd=tmp_path) as watcher:
        reader = threading.Thread(target=lambda: [lines.put(line) for line in chain(watcher.stdout, [None])])
        reader.start()
        try:
            assert "1 puzzle " in next_build()
            write_spec(tmp_path, titel="Oops", puzzles=["art"])
            assert "Did you mean 'title'" in next_build()
            write_spec(tmp_path, title="Mended", puzzles=["art"])
            assert "1 puzzle " in next_build()
            draw_house(tmp_path / "art" / "b.png", door=110)
            assert "2 puzzles" in next_build()
            (tmp_path / "book.yaml").rename(tmp_path / "other.yaml")
            assert "no such file" in next_build()
        finally:
            watcher.kill()
            reader.join()
    assert "Mended" in page_texts(tmp_path / "book.pdf")[0]


def test_two_builds_at_once_do_no_harm(tmp_path):
    draw_house(tmp_path / "a.png")
    write_spec(tmp_path, puzzles=["a.png"])
    with start("build", cwd=tmp_path) as one, start("build", cwd=tmp_path) as other:
        said = one.communicate()[0] + other.communicate()[0]
    assert 0 in (one.returncode, other.returncode), said
    assert sorted(path.name for path in tmp_path.iterdir()) == [RECORD, "a.png", "book.lock", "book.pdf", "book.yaml"]
    assert (
        len(json.loads((tmp_path / "book.lock").read_text())["grids"]) == 1
        and "Answers" in page_texts(tmp_path / "book.pdf")[-1]
    )


def test_a_kill_while_writing_leaves_the_old_files_whole(tmp_path):
    draw_house(tmp_path / "a.png")
    build(tmp_path, puzzles=["a.png"])
    before = {name: (tmp_path / name).read_bytes() for name in ("book.pdf", "book.lock")}
    write_spec(tmp_path, puzzles=[{"image": "a.png", "size": 12}])
    program = "import os, bookmaker; os.fsync = lambda _: os._exit(9); bookmaker.build()"
    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=False).returncode == 9
    assert {name: (tmp_path / name).read_bytes() for name in before} == before
    assert [path.name for path in usable_files(tmp_path)] == ["a.png"]
