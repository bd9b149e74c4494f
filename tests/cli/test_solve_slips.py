import json

import pytest
from typer.testing import CliRunner

from bookmaker.cli.main import app
from bookmaker.formats.registry import write_puzzle
from bookmaker.puzzle import Puzzle

ROWS, COLUMNS = ["5", "1", "4", "1", "1"], "5\n1 1\n1 1\n1 1\n1\n"


@pytest.mark.parametrize("sizes", ["", "width 5\nheight 5\n"])
@pytest.mark.parametrize(
    ("rows", "code", "words"),
    [
        (ROWS[:2] + ROWS[3:], "missing", "Row 3 may have been skipped. It could read 4."),
        (ROWS[:3] + ROWS[2:], "repeated", "Row 4 (4) repeats the one before it."),
    ],
)
def test_a_miscounted_line_is_named_and_no_clue_is_blamed(sizes, rows, code, words):
    text = f"{sizes}rows\n" + "\n".join(rows) + f"\ncolumns\n{COLUMNS}"
    result = CliRunner().invoke(app, ["solve", "-", "--json"], input=text)
    assert result.exit_code == 2 and words in result.stderr
    assert "typo" not in result.stderr and "needs" not in result.stderr
    assert json.loads(result.stdout)["failure"]["suspects"][0]["code"] == code


def test_a_title_that_is_not_unicode_is_left_out():
    text = 'title "Kůň"\nrows\n' + "\n".join(ROWS) + f"\ncolumns\n{COLUMNS}"
    result = CliRunner().invoke(app, ["solve", "-"], input=text.encode("cp1250"))
    assert result.exit_code == 0 and result.stdout.startswith("Standard input: 5x5")


def test_a_mistyped_starter_is_named_and_no_clue_is_blamed():
    rows, columns = ([[int(run) for run in line.split()] for line in side] for side in (ROWS, COLUMNS.splitlines()))
    typed = write_puzzle(Puzzle(rows, columns, starters=[(1, 2, 1)]), "non")
    result = CliRunner().invoke(app, ["solve", "-"], input=typed)
    assert result.exit_code == 1 and "starter cell in row 2, column 3" in result.output
    assert "typo" not in result.output
