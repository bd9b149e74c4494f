import pytest

from bookmaker.studio.routes import solve
from tests.studio.desk import drawing


@pytest.mark.parametrize(
    ("rows", "columns", "verdict", "logic", "solutions"),
    [
        ("2 1\n\n3\n", "1/1 1/1/1 1", "unique", "line", 1),
        ("1/2/2/2", "1/2/1 1/2", "unique", "probe", 1),
        ("4/0/1/1", "1 1/1 1/1/1", "multiple", None, 2),
        ("2/0/1 1", "1 1/0/1 1", "none", None, 0),
    ],
)
def test_typed_clues_get_their_verdict(desk, rows, columns, verdict, logic, solutions):
    solved = desk.post("solve", rows=rows, columns=columns)["solved"]
    assert (solved["verdict"], solved["logic"], len(solved["solutions"])) == (verdict, logic, solutions)
    assert len(solved["differing"]) == (4 if verdict == "multiple" else 0)


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ({"rows": "9/1", "columns": "1/1"}, "the row clues add up to 10 but the column clues to 2."),
        ({"rows": "1/1", "columns": "1/one"}, "column 2: 'one' is not a run."),
        ({"rows": "1 1/0", "columns": "1/1"}, "the clue of row 1 needs 3 cells"),
        ({"rows": "1r", "columns": "1r", "palette": "red"}, "'red' does not give a letter its colour."),
        ({"rows": "1", "columns": "1", "starters": "a1"}, "'a1' is not a starter cell."),
        ({"rows": "1", "columns": "1", "starters": "2, 1"}, "the starter cell at row 2, column 1 lies outside"),
        ({"rows": "1r 1b", "columns": "1r/1b", "starters": "1,1"}, "the starter cell '1,1' needs = and a letter"),
    ],
)
def test_mistakes_are_placed_with_unequal_totals_first(desk, typed, start):
    assert desk.post("solve", **typed)["remarks"][0]["text"].startswith(start)


def test_a_colour_drawing_comes_back_from_its_typed_clues(desk):
    drawn = drawing("#2./223", colors=["#cc0000", "#dd0000", "#123456"]) | {"starters": [[0, 1, 2], [0, 2, 0]]}
    solved = desk.post("solve", **desk.post("clues", **drawn))["solved"]
    assert (solved["solutions"], solved["game"]["colors"]) == ([drawn["cells"]], drawn["colors"])
    assert solved["game"]["starters"] == drawn["starters"]


def test_a_search_that_runs_out_of_time_shows_no_answer(desk, monkeypatch):
    monkeypatch.setattr(solve, "_SEARCH_SECONDS", 0)
    solved = desk.post("solve", rows="1/2/2/2", columns="1/2/1 1/2")["solved"]
    assert (solved["verdict"], solved["solutions"]) == ("unknown", [])


def test_a_typo_that_spoils_the_totals_is_corrected_in_the_letters_that_were_typed(desk):
    remarks = desk.post("solve", rows="3k/1k 1r/1r", columns="2k/1k 2r/1k 1r", palette="k=navy")["remarks"]
    assert (1, "Change it to 1k 2r") in [(remark["row"], remark.get("mend")) for remark in remarks]


BOAT = {"rows": "1/2/3 1/4 2/5 3/1/10/8/6", "columns": "1 1/2 2/3 3/4 3/9/3/3 3/2 3/1 2/1"}


@pytest.mark.parametrize(
    ("slip", "button"),
    [
        ({"rows": BOAT["rows"].replace("4 2/", "")}, "Insert "),
        ({"rows": BOAT["rows"].replace("4 2/", "4 2/4 2/")}, "Delete it"),
        ({"columns": BOAT["columns"].replace("9/", "9//")}, "Delete it"),
        ({"starters": "7,1 1,1"}, "Remove it"),
    ],
)
def test_a_skipped_or_doubled_line_or_a_wrong_starter_is_named_and_no_right_clue_is_blamed(desk, slip, button):
    remarks = desk.post("solve", **BOAT | slip)["remarks"]
    assert remarks[1]["mend"].startswith(button)
    assert not any(remark.get("mend", "").startswith("Change") or "typo" in remark["text"] for remark in remarks)
    assert desk.post("solve", **remarks[1]["mended"])["solved"]["solutions"]


def test_the_board_and_the_totals_name_colours_as_they_were_typed(desk):
    typed = {"rows": "1b 1a", "columns": "1b/1a", "palette": "b=#cc0000 a=#dd0000"}
    game = desk.post("solve", **typed)["solved"]["game"]
    assert dict(zip(game["letters"], game["colors"], strict=True)) == {"b": "#cc0000", "a": "#dd0000"}
    texts = [remark["text"] for remark in desk.post("solve", rows="2g/1r", columns="1g 1r/1r")["remarks"]]
    assert any(text.startswith("for green (g), the row clues add up to 2") for text in texts)
    assert "#" not in "".join(texts)
