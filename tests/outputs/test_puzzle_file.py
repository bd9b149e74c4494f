import io
from dataclasses import replace

import pytest
from PIL import Image, ImageStat

from bookmaker.errors import BookmakerError
from bookmaker.formats.reading import load_puzzles
from bookmaker.formats.typed import puzzle_from_clues
from bookmaker.outputs.puzzle_file import NoAnswerError, puzzle_bytes, save_puzzle
from bookmaker.puzzle import Puzzle
from tests.books import run
from tests.formats.examples import FLAG, STEPS

TASK = replace(STEPS, answer=None)
TWO_WAYS = Puzzle.from_grid([[1, 0], [0, 1]])


def lightness(png: bytes) -> float:
    return ImageStat.Stat(Image.open(io.BytesIO(png))).mean[0]


def test_an_image_shows_the_answer_only_when_asked():
    assert puzzle_bytes(STEPS, "png") == puzzle_bytes(TASK, "png")
    assert lightness(puzzle_bytes(TASK, "png", answer=True)) < lightness(puzzle_bytes(TASK, "png")) - 30


def test_a_puzzle_file_gains_its_proved_answer(tmp_path):
    save_puzzle(TASK, str(tmp_path / "new" / "a.dat"), to="XML", answer=True)
    assert load_puzzles(tmp_path / "new" / "a.dat") == [STEPS]


@pytest.mark.parametrize("name", ["svg", "non"])
def test_a_stored_answer_is_no_proof(name):
    with pytest.raises(NoAnswerError, match="more than one solution"):
        puzzle_bytes(TWO_WAYS, name, answer=True)


def test_a_grid_is_solved_for_and_any_solution_will_do():
    assert puzzle_bytes(TASK, "txt") == b"##.#\n....\n.###\n"
    assert puzzle_bytes(replace(TWO_WAYS, answer=None), "txt") in (b"#.\n.#\n", b".#\n#.\n")
    with pytest.raises(NoAnswerError, match="no solution"):
        puzzle_bytes(puzzle_from_clues(["2", "0", "1 1"], ["1 1", "0", "1 1"]), "txt")


@pytest.mark.parametrize(
    ("puzzle", "name", "answer", "words"),
    [
        (FLAG, "a.nin", False, "cannot hold a colour puzzle"),
        (STEPS, "a.nin", True, "cannot hold an answer"),
        (STEPS, "a.pgn", False, "Did you mean 'png'"),
        (STEPS, "a", False, "no format is given"),
        (STEPS, "a.jcf", False, "--to clues"),
        (STEPS, "a.cdr", False, "svg, eps or wmf"),
    ],
)
def test_what_cannot_be_written_is_refused_and_leaves_no_file(tmp_path, puzzle, name, answer, words):
    with pytest.raises(BookmakerError, match=f"{name}: .*{words}"):
        save_puzzle(puzzle, tmp_path / name, answer=answer)
    assert not [*tmp_path.iterdir()]


def test_convert_needs_an_encoding_only_for_a_title_that_it_writes(tmp_path):
    (tmp_path / "a.non").write_bytes('title "Jiří"\nwidth 1\nheight 1\nrows\n1\ncolumns\n1\n'.encode("cp1250"))
    assert run("convert", "a.non", "a.svg", cwd=tmp_path).returncode == 0
    assert run("convert", "a.non", "b.non", cwd=tmp_path).returncode == 2
    assert "Jiří" in run("convert", "a.non", "-", "--to", "non", "--encoding", "windows-1250", cwd=tmp_path).stdout
