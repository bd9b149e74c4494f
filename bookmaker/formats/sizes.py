"""The opening of the formats that are nothing but numbers: `.nin`, `.mk` and `.cwd`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from bookmaker.errors import BookmakerError
from bookmaker.formats.lines import Line, side
from bookmaker.formats.typed import words


def opening_numbers(text: str) -> list[int]:
    """How many numbers each of the first two lines has, or nothing if the text does not open as a size and clues.

    >>> opening_numbers("# a comment\\n4 3\\n2 1 1\\n0\\n"), opening_numbers("0110\\n1001\\n1111\\n")
    ([2, 3], [])
    """
    lines = [line.split() for line in text.splitlines() if line.strip() and not line.lstrip().startswith("#")][:3]
    numbers = [re.fullmatch(r"(0|[1-9][0-9]{0,2}),?", word) for line in lines for word in line]
    return [len(line) for line in lines[:2]] if len(lines) == 3 and all(numbers) else []


def take_sizes(lines: Sequence[Line], meaning: str) -> tuple[tuple[int, int], list[Line]]:
    """The first two numbers, and the lines after them."""
    sizes: list[int] = []
    for place, line in enumerate(lines, 1):
        if not line.text.startswith("#"):
            sizes += [side(word, line.number) for word in words(line)]
        if len(sizes) == 2:
            return (sizes[0], sizes[1]), list(lines[place:])
        if len(sizes) > 2:
            break
    raise BookmakerError(f"the file must start with {meaning}. Add those two numbers.")
