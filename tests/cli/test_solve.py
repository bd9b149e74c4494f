import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bookmaker.cli.main import app
from bookmaker.formats.registry import write_puzzle
from bookmaker.puzzle import Puzzle
from tests.solver import plain

FILES = {
    "cat.txt": "rows\n1 1\n3\ncolumns\n2\n1\n2\n",
    "flag.txt": "rows\n2r,1b\ncolumns\n1r\n1r\n1b\n",
    "two.txt": "rows\n4\n0\n1\n1\ncolumns\n1 1\n1 1\n1\n1\n",
    "none.txt": "rows\n2\n0\n1 1\ncolumns\n1 1\n0\n1 1\n",
    "typo.txt": "rows\n2\n1\ncolumns\n1\n1\n",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)
    Path("hard.non").write_bytes(write_puzzle(plain.dominoes(40), "non"))


def run(line, **options):
    return CliRunner().invoke(app, ["solve", *line.split()], catch_exceptions=False, **options)


def test_the_answer_is_drawn_and_called_the_only_one():
    result = run("cat.txt")
    assert result.exit_code == 0
    assert "██. ██\n██████\n" in result.stdout
    assert "This is the only solution." in result.stdout


def test_colours_are_drawn_as_letters_with_a_key():
    assert "rrrrbb\nr = red, b = blue" in run("flag.txt").stdout


def test_a_second_solution_is_shown_and_the_cells_that_differ():
    result = run("two.txt --steps")
    assert result.exit_code == 1
    assert "Line logic goes no further." in result.stdout
    assert "????. .\n????. .\n" in result.stdout
    assert "row 3, column 1; row 3, column 2; row 4, column 1; row 4, column 2." in result.stdout


@pytest.mark.parametrize(("line", "words"), [("none.txt", "no solution"), ("hard.non --timeout 0", "Unknown")])
def test_no_proof_is_status_1(line, words):
    result = run(line)
    assert result.exit_code == 1
    assert words in result.stdout


def test_impossible_clues_get_their_steps_the_broken_line_and_the_typo():
    Path("swapped.txt").write_text("rows\n1 3\n5\n1\ncolumns\n3\n2\n2\n1\n2\n")
    shown = run("swapped.txt --steps").stdout
    assert "1. Row " in shown and "cannot match its clue" in shown
    assert "< row" in shown or "^ column" in shown
    assert "Row 1 reads 1 3. Should it be 3 1?" in shown
    failure = json.loads(run("swapped.txt --json").stdout)["failure"]
    assert failure["suspects"][0] == {"row": 0, "column": None, "clue": [[3, 1], [1, 1]], "code": "typo"}


def test_unequal_totals_name_a_row_and_a_column_to_suspect():
    result = run("typo.txt")
    assert result.exit_code == 2
    assert "Row 2 reads 1. Should it be 0?" in result.stderr
    assert "Column 1 reads 1. Should it be 2?" in result.stderr


def test_a_typo_in_colour_comes_with_what_the_letters_mean():
    Path("tint.txt").write_text("rows\n2r,1g\ncolumns\n1r\n1r\n1b\n")
    shown = run("tint.txt").stderr
    assert "Row 1 reads 2 red, 1 green. Should it be 2 red, 1 blue?" in shown
    assert "g = green (#008000)" in shown


def test_starters_are_shown():
    Path("start.non").write_bytes(write_puzzle(Puzzle([[1], [1]], [[1], [1]], starters=[(0, 1, 1)]), "non"))
    assert "1 starter cell; ? is a cell still to find:\n\n??██\n????\n" in run("start.non").stdout
    assert json.loads(run("start.non --json").stdout)["starters"] == [[0, 1, 1]]


def test_a_pattern_is_expanded_unless_it_names_a_file():
    Path("ca[t].txt").write_text(FILES["flag.txt"])
    lines = run("f*.txt ca[t].txt z*.txt --json").stdout.splitlines()
    assert [json.loads(line)["source"] for line in lines] == ["flag.txt", "ca[t].txt", "z*.txt"]


def test_json_from_standard_input():
    data = json.loads(run("- --json --steps", input=FILES["cat.txt"]).stdout)
    assert data.pop("seconds") > 0
    assert data.pop("difficulty")["level"] == "easy"
    assert data.pop("steps")[1] == {
        "technique": "exact-fit",
        "row": 1,
        "cells": [[1, 0, 1], [1, 1, 1], [1, 2, 1]],
        "reason": "Row 2: a run of 3 fits exactly, so columns 1 to 3 are filled.",
    }
    assert data == {
        "source": "-",
        "title": "",
        "width": 3,
        "height": 2,
        "colors": ["#000000"],
        "rows": [[[1, 1], [1, 1]], [[3, 1]]],
        "columns": [[[2, 1]], [[1, 1]], [[2, 1]]],
        "verdict": "unique",
        "logic": "line",
        "solution": [[1, 0, 1], [1, 1, 1]],
        "other_solution": None,
    }


def test_a_bad_file_is_status_2_and_the_rest_are_still_solved():
    result = run("typo.txt missing.non two.txt cat.txt --json")
    lines = list(map(json.loads, result.stdout.splitlines()))
    assert result.exit_code == 2
    assert [line.get("verdict") for line in lines] == [None, None, "multiple", "unique"]
    assert "add up to 3 but the column clues to 2" in lines[0]["error"]
    assert "missing.non: there is no such file" in result.stderr


def test_each_puzzle_of_a_set_has_its_index():
    Path("set.non").write_bytes(b"====\n".join([write_puzzle(plain.HEART, "non")] * 2))
    assert [json.loads(line)["index"] for line in run("set.non --json").stdout.splitlines()] == [1, 2]


def test_a_console_that_knows_only_ascii_still_gets_the_picture():
    command = [sys.executable, "-m", "bookmaker", "solve", "cat.txt", "--steps", "--language", "de"]
    done = subprocess.run(command, capture_output=True, text=True, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0
    assert "##. ##\n######\n" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends Ctrl-C to a whole console")
def test_ctrl_c_stops_a_search_as_unknown():
    command = [sys.executable, "-m", "bookmaker", "solve", "cat.txt", "hard.non", "cat.txt", "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        try:
            process.stdout.readline()
            time.sleep(1.5)
            process.send_signal(signal.SIGINT)
            rest, _ = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, json.loads(rest)["verdict"]) == (1, "unknown")


def test_a_ctrl_c_that_python_drops_is_repeated():
    script = """
import signal, time
from bookmaker.cli.console import repeat_lost_interrupts

class Interrupted:
    def __del__(self):
        raise KeyboardInterrupt

signal.signal(signal.SIGINT, signal.default_int_handler)
repeat_lost_interrupts()
try:
    Interrupted()
    for _ in range(2000):
        time.sleep(0.01)
except KeyboardInterrupt:
    print("stopped")
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (done.stdout.strip(), done.stderr) == ("stopped", "")
