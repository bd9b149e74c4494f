from dataclasses import replace

import pytest

from bookmaker.errors import BookmakerError
from bookmaker.formats.reading import read_puzzles
from bookmaker.formats.registry import write_puzzle
from bookmaker.puzzle import ClueError, Puzzle
from tests.formats.examples import STEPS, task

CLUES = b"\r\n21\r\n0\r\n3\r\n1\r\n11\r\n1\r\n11\r\n"


@pytest.mark.parametrize("sizes", [b"43", b"34"])
@pytest.mark.parametrize("comment", [b"", "//Лесенка\r\n12\r\n".encode("cp1251")])
@pytest.mark.parametrize("name", ["a.jcp", "a.txt"])
def test_either_size_may_come_first(sizes, comment, name):
    assert task(read_puzzles(sizes + CLUES + comment, name)[0]) == task(STEPS)


def test_the_width_is_written_first():
    assert write_puzzle(STEPS, "jcp") == b"43" + CLUES


@pytest.mark.parametrize("width", [12, 85, 112, 207])
def test_a_number_is_one_byte(width):
    puzzle = replace(Puzzle.from_grid([[1] * width, [1] + [0] * (width - 1)]), answer=None)
    data = write_puzzle(puzzle, "jcp")
    assert data.startswith(bytes([48 + width, 50, 13, 10, 48 + width, 13, 10]))
    assert read_puzzles(data, "a.jcp") == [puzzle]


def test_a_puzzle_too_large_for_a_byte_is_refused():
    with pytest.raises(BookmakerError, match="at most 207"):
        write_puzzle(Puzzle.from_grid([[1] * 208]), "jcp")


def test_a_wrong_clue_is_reported_in_the_likelier_order():
    with pytest.raises(ClueError, match="add up to 5 but the column clues to 6"):
        read_puzzles(b"34" + CLUES.replace(b"3", b"2"), "a.jcp")
