"""Read and write the library's text files. library/README.md describes them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, cast

from bookmaker.library.artwork import Artwork, LibraryPuzzle, Theme
from bookmaker.puzzle import Level

LANGUAGES = ("en", "de", "fr", "es")  # in the order of the tables' columns


class StoredDrawing(NamedTuple):
    """A drawing as a file of grids has it. `subject` and `author` are keys of the tables."""

    id: str
    subject: str
    source: str
    author: str
    puzzles: tuple[LibraryPuzzle, ...]


def read_themes(folder: Path) -> dict[str, Theme]:
    return {
        name: Theme(name, by_language(titles), tuple(filter(None, aliases.split(", "))))
        for name, *titles, aliases in table(folder / "themes.txt")
    }


def read_emblems(folder: Path) -> dict[str, list[str]]:
    return {theme: subjects.split() for theme, subjects in table(folder / "emblems.txt")}


def read_subjects(folder: Path) -> dict[str, tuple[dict[str, str], tuple[str, ...], str]]:
    """For each subject, its titles, its themes and the other words that find it."""
    return {
        name: (by_language(titles), tuple(themes.split()), words)
        for path in (folder / "subjects.txt", *sorted(folder.glob("subjects/*.txt")))
        for name, themes, *titles, words in table(path)
    }


def read_authors(folder: Path) -> dict[str, tuple[str, str]]:
    """For each author, the credit and the licence."""
    return {name: (credit, licence) for name, licence, credit in table(folder / "authors.txt")}


def read_drawings(folder: Path) -> Iterator[Artwork]:
    subjects, authors = read_subjects(folder), read_authors(folder)
    for path in sorted((folder / "grids").glob("*.txt")):
        for name, subject, source, author, puzzles in read_grids(path):
            yield Artwork(name, subject, *subjects[subject], source, *authors[author], puzzles)


def read_grids(path: Path) -> Iterator[StoredDrawing]:
    for block in f"\n{path.read_text(encoding='utf-8')}".split("\n@ ")[1:]:
        heading, *puzzles = block.split("\n> ")
        name, subject, source, author = heading.strip().split(" | ")
        yield StoredDrawing(name, subject, source, author, tuple(map(_puzzle, puzzles)))


def write_grids(drawings: Iterable[StoredDrawing]) -> str:
    return "\n".join(f"@ {' | '.join(each[:4])}\n{''.join(map(_block, each.puzzles))}" for each in drawings)


def as_rows(cells: Iterable[Sequence[int]], colour_count: int) -> str:
    """
    >>> as_rows([[0, 1]], colour_count=1), as_rows([[0, 1, 2]], colour_count=2)
    ('.#', '.12')
    """
    marks = b".#" if colour_count == 1 else b".123456789"
    as_marks = bytes.maketrans(bytes(range(len(marks))), marks)
    return b"\n".join(map(bytes, cells)).translate(as_marks).decode()


def _block(puzzle: LibraryPuzzle) -> str:
    heading = f"{puzzle.level} {puzzle.score}", "*" * puzzle.rating, " ".join(puzzle.colors)
    return f"> {' | '.join(heading)}\n{puzzle.rows}\n"


def _puzzle(block: str) -> LibraryPuzzle:
    heading, _, rows = block.strip().partition("\n")
    difficulty, rating, colours = heading.split(" | ")
    level, score = difficulty.split()
    width, height = rows.index("\n"), rows.count("\n") + 1
    return LibraryPuzzle(width, height, tuple(colours.split()), cast(Level, level), float(score), len(rating), rows)


def table(path: Path) -> list[list[str]]:
    _heading, *lines = path.read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines]


def by_language(titles: list[str]) -> dict[str, str]:
    return dict(zip(LANGUAGES, titles, strict=True))
