"""What users stored with an earlier release opens whole. Never edit these files: add a folder for a new format."""

import json
import shutil
from pathlib import Path

import pytest

import bookmaker
from bookmaker.imaging import convert

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/book.yaml"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_stored_book_builds_with_the_same_puzzles(tmp_path, monkeypatch, release):
    folder = shutil.copytree(release, tmp_path / "book")
    monkeypatch.setattr(convert, "convert", lambda *_, **__: pytest.fail("the lock file was not used"))
    report = bookmaker.build(folder / "book.yaml", strict=True)
    found = [{"title": each.title, "colors": each.puzzle.colors, "solution": each.solution} for each in report.puzzles]
    assert json.loads(json.dumps(found)) == json.loads((release / "expected.json").read_text(encoding="utf-8"))
    assert set(report.files) == {"book", "answers", "cover"}


@pytest.mark.parametrize(
    "path", [path for release in RELEASES for path in sorted(release.glob("flag.*"))], ids=lambda path: path.name
)
def test_a_saved_puzzle_opens_whole(path):
    cells, credits = [[1, 1, 2, 0], [0, 0, 0, 0], [0, 2, 2, 1]], {"author": "Your Name", "copyright": "CC0"}
    expected = bookmaker.Puzzle.from_grid(cells, colors=["#cc0000", "#000080"], title="Café flag", **credits)
    assert bookmaker.load_puzzles(path) == [expected]
