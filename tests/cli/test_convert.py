import inspect
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from typer.testing import CliRunner

from bookmaker.cli.convert import convert
from bookmaker.cli.main import app
from bookmaker.errors import BookmakerError
from bookmaker.formats.reading import load_puzzles
from bookmaker.solver.verdict import judge
from bookmaker.spec.models import Settings
from tests.formats.examples import FLAG, FLAG_FILES, STEPS, STEPS_FILES, task

STEPS_TEXT = STEPS_FILES["a.non"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("steps.non").write_text(STEPS_TEXT)
    Path("set-2.non").write_text(f"{STEPS_TEXT}====\n{FLAG_FILES['a.non']}")
    picture = Image.new("RGB", (300, 200), "white")
    ImageDraw.Draw(picture).polygon([(20, 180), (150, 20), (280, 180)], fill="#cc0000")
    picture.save("red_hill.png")


def run(line: str, **options):
    return CliRunner().invoke(app, ["convert", *line.split()], catch_exceptions=False, **options)


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def test_every_setting_of_a_spec_has_an_option():
    only_in_a_book = {"caption", "model_drawn", "spells_title", "spread"}
    assert {*Settings.model_fields} - only_in_a_book <= {*inspect.signature(convert).parameters}


def test_a_puzzle_file_is_converted_and_credited():
    assert run("steps.non a.xml --title Steps --credit Anonymous").stdout == "Wrote a.xml\n"
    (puzzle,) = load_puzzles("a.xml")
    assert (task(puzzle), puzzle.title, puzzle.author) == (task(STEPS), "Steps", "Anonymous")


def test_a_dash_is_standard_input_or_output():
    assert run("- - --to pattern", input=STEPS_TEXT).stdout == STEPS_FILES["pattern.txt"]


def test_a_picture_becomes_a_fair_puzzle_with_the_settings_given():
    assert "15x10 cells" in run("red_hill.png a.non --size 15×10 --palette cc0000,navy").stderr
    (puzzle,) = load_puzzles("a.non")
    assert (puzzle.title, puzzle.width, puzzle.height, puzzle.colors) == ("Red Hill", 15, 10, ("#cc0000",))
    assert judge(puzzle, logic="line").solution == puzzle.answer


def test_a_set_becomes_numbered_files_and_says_so():
    assert "2 puzzles, one a file: a-1.json to a-2.json" in run("set-2.non a.json").stdout
    assert [task(load_puzzles(f"a-{number}.json")[0]) for number in (1, 2)] == [task(STEPS), task(FLAG)]


def test_one_puzzle_of_a_set_can_be_chosen():
    run("set-2.non a.json --puzzle 2")
    assert load_puzzles("a.json") == [FLAG]


def test_a_copyright_that_would_be_lost_is_shown():
    Path("own.non").write_text(f'copyright "Copyright 2020"\n{STEPS_TEXT}')
    assert "Copyright 2020" in run("own.non a.nin").stderr
    assert run("own.non a.g").stderr == ""


def test_an_answer_that_is_not_the_only_one_exits_1_and_writes_nothing():
    Path("two.txt").write_text("#.\n.#\n")
    result = run("two.txt a.png --answer")
    assert (result.exit_code, Path("a.png").exists()) == (1, False)
    assert "two.txt: this puzzle has more than one solution" in result.stderr


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("steps.non ./steps.non", "the file being converted"),
        ("red_hill.png red_hill.png", "the file being converted"),
        ("set-2.non set.non", "set-2.non: this is the file being converted"),
        ("set-2.non a.nin", "set-2.non, puzzle 2: the nin format cannot hold a colour puzzle"),
        ("set-2.non a.non --puzzle 3", "from 1 to 2"),
        ("set-2.non - --to non", "Choose one with --puzzle"),
        ("steps.non a.non --size 20", "--size is for pictures"),
        ("red_hill.png a.non --size huge", "--size: .*'huge' is not a size"),
        ("lost.png a.non", "lost.png: there is no such file"),
    ],
)
def test_a_mistake_leaves_every_file_as_it_was(line, words):
    before = contents()
    with pytest.raises(BookmakerError, match=words):
        run(line)
    assert contents() == before
