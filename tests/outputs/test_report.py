"""What the report and the proof sheet say beyond the book."""

import json
from dataclasses import replace

import pdfplumber
import pytest

from bookmaker import BookmakerError
from bookmaker.outputs.report import report_json
from tests.books import BARE, build, grids, run, write_spec


def test_only_a_scene_has_a_scene_list_even_an_empty_one(tmp_path):
    report = build(tmp_path, leave_out=BARE, puzzles=grids(1))
    puzzles = tuple(replace(report.puzzles[0], scene=scene) for scene in (None, (), ("library:moon",)))
    written = json.loads(report_json(replace(report, puzzles=puzzles), tmp_path))["puzzles"]
    assert [each.get("scene", "none") for each in written] == ["none", [], ["library:moon"]]


def test_the_summary_says_how_many_names_were_read_and_from_where(tmp_path):
    (tmp_path / "class.csv").write_text("Last name,First name\nMarsh,Ada\nOkoye,Ben\n")
    write_spec(tmp_path, layout="worksheet", puzzles=[{"words": "class.csv"}])
    said = run("build", cwd=tmp_path).stdout
    assert said.count("2 names") == 1 and "First name" in said


def test_the_proof_sheet_shows_a_rejected_grid_with_its_reason(tmp_path):
    with pytest.raises(BookmakerError):
        build(tmp_path, {"proof": tmp_path / "proof.pdf"}, puzzles=[{"grid": "#./.#"}])
    with pdfplumber.open(tmp_path / "proof.pdf") as proof:
        page = proof.pages[0]
        assert "solution" in page.extract_text() and sum(box["width"] > 50 for box in page.rects) == 2
