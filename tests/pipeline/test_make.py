"""The pure step, the workers that run it, and the one build that calls it."""

import json
import pickle
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import CancelledError

import pytest

from bookmaker.imaging.models import Models
from bookmaker.imaging.options import Conversion
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.capacity import capacity_of
from bookmaker.pipeline import make as making
from bookmaker.pipeline import maker
from bookmaker.pipeline.build import build
from bookmaker.pipeline.events import Chosen, Made, Paginated, Progress
from bookmaker.pipeline.lock.lock import Lock
from bookmaker.pipeline.lock.text import as_text, from_json
from bookmaker.pipeline.make import Rejected, converted, lettered, make
from bookmaker.pipeline.maker import Memory
from bookmaker.puzzle import Puzzle
from bookmaker.spec.loading import load_book
from tests.books import AMBIGUOUS, HEART, draw_house, edition_of, grids, write_spec

MODELS = Models.from_environment()
DIAGONAL = Puzzle.from_grid([[1, 0, 0], [0, 1, 0], [0, 0, 1]])


def book_of(folder, **spec):
    return load_book([write_spec(folder, **spec)])


def arguments(folder, **settings):
    book = book_of(folder, defaults=settings, puzzles=[{"grid": "#"}])
    return book.items[0].settings, capacity_of(Design(book))


@pytest.fixture
def calls(monkeypatch):
    counts = Counter()
    for module, name in ((making, "prove"), (making, "grade"), (maker, "converted")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, name=name, real=real, **k: counts.update([name]) or real(*a, **k))
    return counts


def test_all_that_the_steps_take_and_give_pickles(tmp_path):
    house, (settings, capacity) = draw_house(tmp_path / "house.png").read_bytes(), arguments(tmp_path)
    for step, given, kind in (
        (converted, (house, settings.picture_options(), capacity, MODELS), Conversion),
        (converted, (b"", settings.picture_options(), capacity, MODELS), Rejected),
        (lettered, ("LIFE", capacity), Puzzle),
        (make, (DIAGONAL, settings, {}), Rejected),
    ):
        result = step(*pickle.loads(pickle.dumps(given)))
        assert isinstance(result, kind) and pickle.loads(pickle.dumps(result)) == result == step(*given)


def test_starters_spare_a_drawn_grid_and_a_number_eases_it(tmp_path):
    fewest, eased = (make(DIAGONAL, arguments(tmp_path, starters=asked, repair=True)[0], {}) for asked in (True, 5))
    assert (len(fewest.puzzle.starters), len(eased.puzzle.starters)) == (2, 5)
    assert fewest.solution == eased.solution == DIAGONAL.answer and not fewest.changed
    assert {"starters": True} in make(DIAGONAL, arguments(tmp_path)[0], {}).reason.remedies


def test_a_wider_gutter_proves_and_grades_nothing_again(tmp_path, calls):
    draw_house(tmp_path / "house.png")
    book, events = book_of(tmp_path, printer="lulu", one_sided=True, puzzles=["house.png", *grids(75)]), []
    build(book, Lock(), MODELS, jobs=1, read_back=False, listen=events.append)
    assert sum(isinstance(event, Chosen) for event in events) == 2
    assert calls == {"prove": 76, "grade": 76, "converted": 1}


def test_with_one_memory_an_edit_remakes_only_what_it_changed(tmp_path, calls):
    draw_house(tmp_path / "house.png")
    memory = Memory()
    for entry, made in (({}, 3), ({"title": "Home", "caption": "Ours"}, 0), ({"size": 12}, 1), ({}, 0)):
        calls.clear()
        spec = write_spec(tmp_path, puzzles=[{"image": "house.png", **entry}, {"grid": HEART}, {"grid": AMBIGUOUS}])
        edition = edition_of(spec, memory=memory)
        assert calls["prove"] == made and edition.draft.printed[0].proved.puzzle.title == entry.get("title", "House")


def test_a_build_writes_nothing_and_its_lock_gives_the_same_book_and_the_same_lock(tmp_path, calls):
    draw_house(tmp_path / "house.png")
    book, empty = book_of(tmp_path, cover=True, puzzles=["house.png", {"theme": "birds", "count": 2}]), Lock()
    first, lock = build(book, empty, MODELS)
    assert empty == Lock() and sorted(path.name for path in tmp_path.iterdir()) == ["book.yaml", "house.png"]
    calls.clear()
    again, next_lock = build(book, from_json(json.loads(as_text(lock))), MODELS)
    assert (again.files, next_lock, calls) == (first.files, lock, {"prove": 3})


def test_a_build_tells_of_each_puzzle_before_its_pages_and_can_be_stopped(tmp_path):
    book, events, stop = book_of(tmp_path, puzzles=[{"grid": HEART}, {"grid": AMBIGUOUS}]), [], threading.Event()
    build(book, Lock(), MODELS, listen=events.append)
    assert [type(each) for each in events if not isinstance(each, Progress)] == [Chosen, Made, Made, Paginated]
    with pytest.raises(CancelledError):
        build(book, Lock(), MODELS, listen=lambda _: stop.set(), stop=stop)


def test_worker_processes_give_the_same_book_and_run_no_script_again(tmp_path):
    for door in (40, 80, 120):
        draw_house(tmp_path / "art" / f"{door}.png", door)
    (tmp_path / "script.py").write_text("""
import os, bookmaker
from bookmaker.pipeline import workers
print("started")
def start_at_once(self, count, start=workers.Workers.expect_pictures):
    start(self, 1000)
    for _ in self._processes:
        self._idle.put(self._idle.get(timeout=120))
        print("elsewhere", self.aside(os.getpid) != os.getpid())
workers.Workers.expect_pictures = start_at_once
books = [bookmaker.build("art", output=f"{jobs}.pdf", jobs=jobs).files["book"].read_bytes() for jobs in (1, 2)]
print("same", books[0] == books[1])
""")
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.stdout.splitlines(), done.stderr) == (["started", "elsewhere True", "same True"], "")
