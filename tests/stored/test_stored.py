"""What users stored with an earlier release opens whole. Never edit these files: add a folder for a new format."""

import json
import shutil
from pathlib import Path

import pytest

import bookmaker
from bookmaker.imaging import convert, mosaic
from bookmaker.library.catalogue import drawings
from bookmaker.library.scenes.props import settings

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/book.yaml"))
LIBRARIES = sorted(Path(__file__).parent.glob("*/library.json"))


def facts(printed):
    own = {"title": printed.title, "level": printed.difficulty.level, "solution": printed.solution}
    return own | {"colors": printed.puzzle.colors, "starters": printed.puzzle.starters}


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_stored_book_builds_with_the_same_puzzles(tmp_path, monkeypatch, release):
    folder = shutil.copytree(release, tmp_path / "book")
    for module, name in ((convert, "convert"), (mosaic, "mosaic")):
        monkeypatch.setattr(module, name, lambda *_, **__: pytest.fail("the lock file was not used"))
    report = bookmaker.build(folder / "book.yaml", strict=True)
    expected = json.loads((release / "expected.json").read_text(encoding="utf-8"))
    found = [{key: facts(each)[key] for key in expected[0]} for each in report.puzzles]
    assert json.loads(json.dumps(found)) == expected
    assert set(report.files) == {"book", "answers", "cover"}


@pytest.mark.parametrize(
    "path", [path for release in RELEASES for path in sorted(release.glob("flag.*"))], ids=lambda path: path.name
)
def test_a_saved_puzzle_opens_whole(path):
    cells, credits = [[1, 1, 2, 0], [0, 0, 0, 0], [0, 2, 2, 1]], {"author": "Your Name", "copyright": "CC0"}
    expected = bookmaker.Puzzle.from_grid(cells, colors=["#cc0000", "#000080"], title="Café flag", **credits)
    assert bookmaker.load_puzzles(path) == [expected]


@pytest.mark.parametrize("path", LIBRARIES, ids=lambda path: path.parent.name)
def test_the_library_keeps_every_id_that_a_spec_or_a_lock_may_hold(path):
    released = json.loads(path.read_text(encoding="utf-8"))
    assert set(released["drawings"]) <= {each.id for each in drawings()}
    assert set(released["settings"]) <= settings().keys()
