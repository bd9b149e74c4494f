"""The one table of puzzle formats. Reading, writing, the help and the docs all go by it."""

from __future__ import annotations

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple, Protocol

from bookmaker.errors import BookmakerError, did_you_mean, quoted
from bookmaker.formats import (
    cwd,
    freenono,
    gnonograms,
    grid,
    jcp,
    json_clues,
    mk,
    nin,
    non,
    olsak,
    pattern,
    pbm,
    puzzlink,
    pynogram,
    pzpr,
    spreadsheet,
    webpbn,
)
from bookmaker.formats.unsupported import CROSS_A_SUFFIXES
from bookmaker.puzzle import Puzzle


class Keeps(Flag):
    """What a format can keep."""

    CLUES = auto()
    ANSWER = auto()
    COLOUR = auto()
    CREDITS = auto()
    SEVERAL = auto()
    STARTERS = auto()


class Reader(Protocol):
    """A format's module."""

    def recognises(self, text: str) -> bool:
        """Whether the start of a file is plainly meant as this format, even if it is damaged."""

    def read(self, text: str) -> list[Puzzle]: ...


class Format(NamedTuple):
    name: str  # what `--to` takes
    title: str
    suffixes: tuple[str, ...]
    holds: Keeps
    reader: Reader
    write: Callable[[Puzzle], str] | None = None
    encoding: str = "utf-8"  # that it is written in


CLUES, ANSWER, COLOUR, CREDITS, SEVERAL, STARTERS = Keeps
EVERYTHING = CLUES | ANSWER | COLOUR | CREDITS | SEVERAL | STARTERS

# Where the extension does not decide, a file goes to the first format that recognises its content.
FORMATS = (
    Format("xml", "webpbn XML", (".xml", ".pbn", ".xpbn"), EVERYTHING & ~STARTERS, webpbn, webpbn.write),
    Format("json", "JSON", (".json",), EVERYTHING, json_clues, json_clues.write),
    Format("gno", "Gnonograms", (".gno",), CLUES | ANSWER | CREDITS, gnonograms),
    Format("pynogram", "pynogram and nonogrid", (".toml",), CLUES | COLOUR, pynogram),
    Format("g", "Olšák", (".g",), CLUES | COLOUR | CREDITS, olsak, olsak.write),
    Format("non", "Simpson, nonogram-db and Nonny", (".non", ".nonpack"), EVERYTHING, non, non.write),
    Format("clues", "Typed clues", (".clues",), EVERYTHING & ~ANSWER, non, non.write_typed),
    Format(
        "pattern",
        "Pattern game ID or save file",
        (".pattern", ".sav"),
        CLUES | SEVERAL | STARTERS,
        pattern,
        pattern.write,
    ),
    Format("puzzlink", "puzz.link address", (".puzzlink", ".url"), CLUES | SEVERAL, puzzlink, puzzlink.write),
    Format("pzpr", "puzz.link file", (), CLUES, pzpr),
    Format("freenono", "FreeNono", (".nonogram",), ANSWER | CREDITS | SEVERAL, freenono),
    Format("pbm", "PBM bitmap", (".pbm",), ANSWER, pbm),
    Format("jcp", "Cross+A task", (".jcp",), CLUES, jcp, jcp.write, "latin-1"),
    Format("mk", "MK", (".mk",), CLUES, mk, mk.write),
    Format("nin", "Wilk", (".nin",), CLUES, nin, nin.write),
    Format("cwd", "CWD", (".cwd",), CLUES, cwd, cwd.write),
    Format("csv", "Spreadsheet grid", (".csv", ".tsv"), ANSWER, spreadsheet),
    Format("txt", "Character grid", (".txt",), ANSWER, grid, grid.write),
)
WRITABLE = {each.name: each for each in FORMATS if each.write}
PUZZLE_SUFFIXES = frozenset({".gz", *CROSS_A_SUFFIXES, *(suffix for each in FORMATS for suffix in each.suffixes)})


def holding(what: Keeps) -> str:
    """The names of the formats that can be written with this in them, for a message."""
    return ", ".join(name for name, each in WRITABLE.items() if what in each.holds)


def write_puzzle(puzzle: Puzzle, format_name: str) -> bytes:
    """The puzzle as a file. A format that cannot hold it is refused."""
    chosen = WRITABLE.get(format_name)
    if chosen is None or chosen.write is None:
        hint = did_you_mean(format_name, WRITABLE) or f" Choose one of: {', '.join(WRITABLE)}."
        raise BookmakerError(f"{quoted(format_name)} is not a puzzle format that Bookmaker writes.{hint}")
    able = holding((COLOUR if puzzle.in_color else Keeps(0)) | (STARTERS if puzzle.starters else Keeps(0)))
    if puzzle.in_color and COLOUR not in chosen.holds:
        raise BookmakerError(f"the {chosen.name} format cannot hold a colour puzzle. Use one of: {able}.")
    if puzzle.starters and STARTERS not in chosen.holds:
        raise BookmakerError(
            f"the {chosen.name} format cannot hold starter cells, and this puzzle may not be fair without its own. "
            f"Use one of: {able}."
        )
    if puzzle.answer is None and CLUES not in chosen.holds:
        raise BookmakerError(
            f"the {chosen.name} format holds only a picture, and this puzzle has none. Use one of: {holding(CLUES)}."
        )
    return chosen.write(puzzle).encode(chosen.encoding)
