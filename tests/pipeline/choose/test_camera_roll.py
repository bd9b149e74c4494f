"""A folder of photographs, with stand-ins for the model's judgement. tests/imaging/photo has the model's own."""

from dataclasses import dataclass, replace

import pytest

from bookmaker.imaging.models import NAME
from bookmaker.imaging.options import Conversion
from bookmaker.notices import Notice
from bookmaker.pipeline import maker
from tests.books import BARE, build, staircase


@dataclass
class Shot:
    appeal: float
    burst: int

    def is_like(self, other):
        return self.burst == other.burst


@pytest.fixture
def conversions(tmp_path, monkeypatch):
    """Twenty photographs, each better than the last. The first five are poor, and the last two are one burst."""

    def converted(data, options, *_):
        done.append(number := int(data))
        cells = tuple(tuple(int(cell == "#") for cell in row) for row in staircase(number).split())
        colours = ("#cc0000", "#000000") if options.photo_in_colour else ("#000000",)
        notices = (Notice("poor-photograph"),) * (number < 5)
        return Conversion(cells=cells, colors=colours, model=NAME, appeal=number / 20, notices=notices)

    done = []
    (tmp_path / "roll").mkdir()
    for number in range(20):
        (tmp_path / "roll" / f"shot {number:02}.jpg").write_text(str(number))
    monkeypatch.setattr("bookmaker.pipeline.maker.converted", converted)
    glance = "bookmaker.pipeline.choose.first_look.glance"
    monkeypatch.setattr(glance, lambda data, *_: Shot(int(data) / 20, min(int(data), 18)))
    return done


def numbers(entries):
    return sorted(int(each.source[-6:-4]) for each in entries)


def test_a_poor_one_is_rejected_unless_it_is_named_or_kept_and_is_not_converted_again(tmp_path, conversions):
    entries = [{"image": "roll", "changes": {"shot 01.jpg": {"keep": True}}}, "roll/shot 03.jpg"]
    for _ in range(2):
        report = build(tmp_path, leave_out=BARE, puzzles=entries)
        assert (numbers(report.rejected), numbers(report.puzzles)) == ([0, 2, 4], [1, 3, *range(5, 20)])
    assert sorted(conversions) == list(range(20))


def test_a_count_converts_only_the_promising_and_takes_one_shot_of_a_burst(tmp_path, conversions):
    report = build(tmp_path, leave_out=BARE, puzzles=[{"image": "roll", "count": 2}])
    assert numbers(report.puzzles) == [17, 19] and sorted(conversions) == [13, 14, 15, 16, 17, 19]
    assert "same shot as roll/shot 19.jpg" in next(each.reason for each in report.left_out if "18" in each.source)
    assert 18 not in numbers(build(tmp_path, leave_out=BARE, puzzles=[{"image": "roll", "count": 14}]).puzzles)


def test_one_that_passes_for_a_drawing_does_not_outrank_good_photographs(tmp_path, conversions, monkeypatch):
    def converted(data, *arguments):
        made = as_photograph(data, *arguments)
        return replace(made, appeal=None, model="", likeness=0.97) if int(data) == 17 else made

    as_photograph = maker.converted
    monkeypatch.setattr(maker, "converted", converted)
    assert 17 not in numbers(build(tmp_path, leave_out=BARE, puzzles=[{"image": "roll", "count": 2}]).puzzles)


@pytest.mark.parametrize("other", [{"ink": "black"}, {"layout": "worksheet"}, {"defaults": {"colors": 1}}], ids=str)
def test_a_photograph_is_in_colour_where_the_ink_is_except_in_handouts(tmp_path, conversions, other):
    books = [build(tmp_path, puzzles=["roll/shot 09.jpg"], **spec) for spec in ({}, other, {})]
    assert [each.puzzles[0].puzzle.in_color for each in books] == [True, False, True] and conversions == [9, 9]


@pytest.mark.parametrize("model", [NAME, ""])
def test_the_small_cells_that_a_photograph_needs_are_no_warning(tmp_path, conversions, monkeypatch, model):
    cells = tuple(tuple(int(x <= y) for x in range(40)) for y in range(40))
    fine = Conversion(cells=cells, colors=("#000000",), model=model)
    monkeypatch.setattr("bookmaker.pipeline.maker.converted", lambda *_: fine)
    report = build(tmp_path, leave_out=BARE, puzzles=["roll/shot 09.jpg"])
    assert (len(report.warnings), sum("sharp pencil" in note for note in report.notes)) == ((0, 1) if model else (1, 0))
