"""The one table of puzzle formats. Reading, writing, the help and the docs all go by it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from bookmaker.errors import BookmakerError, did_you_mean, quoted
from bookmaker.formats import grid, non
from bookmaker.puzzle import Puzzle


@dataclass(frozen=True, kw_only=True)
class Format:
    name: str  # what `--to` takes
    title: str
    suffixes: tuple[str, ...] = ()
    recognises: Callable[[str], bool]
    read: Callable[[str], list[Puzzle]]
    write: Callable[[Puzzle], str] | None = None
    clues: bool = True  # without them, a file is only the picture
    colour: bool = False
    answer: bool = False
    credits: bool = False
    several: bool = False


# A file goes to the first format that recognises its content.
FORMATS = (
    Format(
        name="non",
        title="Simpson, nonogram-db and Nonny",
        suffixes=(".non", ".nonpack"),
        recognises=non.recognises,
        read=non.read,
        write=non.write,
        colour=True,
        answer=True,
        credits=True,
        several=True,
    ),
    Format(
        name="txt",
        title="Character grid",
        suffixes=(".txt",),
        recognises=grid.recognises,
        read=grid.read,
        write=grid.write,
        clues=False,
        answer=True,
    ),
)
WRITABLE = {each.name: each for each in FORMATS if each.write}
PUZZLE_SUFFIXES = frozenset({suffix for each in FORMATS for suffix in each.suffixes})


def write_puzzle(puzzle: Puzzle, format_name: str) -> bytes:
    """The puzzle as a file. A format that cannot hold it is refused."""
    chosen = WRITABLE.get(format_name)
    if chosen is None or chosen.write is None:
        hint = did_you_mean(format_name, WRITABLE) or f" Choose one of: {', '.join(WRITABLE)}."
        raise BookmakerError(f"{quoted(format_name)} is not a puzzle format that Bookmaker writes.{hint}")
    if puzzle.in_color and not chosen.colour:
        able = ", ".join(name for name, each in WRITABLE.items() if each.colour)
        raise BookmakerError(f"the {chosen.name} format cannot hold a colour puzzle. Use one that can: {able}.")
    if puzzle.answer is None and not chosen.clues:
        raise BookmakerError(f"the {chosen.name} format holds only a picture, and this puzzle has none. Use non.")
    return chosen.write(puzzle).encode()
