"""Save one puzzle as a puzzle file or an image."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from bookmaker.errors import BookmakerError, did_you_mean, quoted
from bookmaker.formats.registry import ANSWER, CLUES, WRITABLE, holding, write_puzzle
from bookmaker.formats.unsupported import CROSS_A_SUFFIXES
from bookmaker.outputs.record import check_replaceable, write_recorded
from bookmaker.puzzle import Grid, Puzzle
from bookmaker.render.registry import IMAGE_FORMATS, render
from bookmaker.units import MM

if TYPE_CHECKING:
    from bookmaker.drawing.shapes import Drawing

IMAGE_MARGIN = 2 * MM
PATIENCE = 60.0  # seconds that a search for the answer may take


class NoAnswerError(BookmakerError):
    """The puzzle was read, but no one answer to it was proved."""


def save_puzzle(
    puzzle: Puzzle,
    path: str | os.PathLike[str],
    *,
    to: str | None = None,
    answer: bool = False,
    dpi: int = 300,
    force: bool = False,
) -> None:
    """Write the puzzle in the format `to`, or else in the one that the path's extension names.

    With `answer`, the puzzle is proved to have one solution, which an image then shows and a puzzle file stores.
    `dpi` is a bitmap's resolution. Only `force` replaces a file that Bookmaker did not write, or that was changed.
    """
    target = Path(path)
    try:
        format_name = choose_format(target, to)
        if not force:
            check_replaceable([target])
        write_recorded({target: puzzle_bytes(puzzle, format_name, answer=answer, dpi=dpi)})
    except BookmakerError as error:
        raise error.at(target) from None


def choose_format(path: Path, to: str | None = None) -> str:
    """
    >>> choose_format(Path("cat.JPEG")), choose_format(Path("cat.txt"), to="clues")
    ('jpg', 'clues')
    """
    names = {name: name for name in WRITABLE} | {"pbn": "xml"}
    names |= {suffix[1:]: name for name, image in IMAGE_FORMATS.items() for suffix in image.suffixes}
    word = (path.suffix if to is None else to).lower().removeprefix(".")
    if word in names:
        return names[word]
    if f".{word}" in CROSS_A_SUFFIXES:
        raise BookmakerError(
            "of Cross+A's formats, only jcp is written. Or use --to clues, for clues as it types them."
        )
    if word == "cdr":
        raise BookmakerError("CorelDRAW's own format is closed. Write svg, eps or wmf, which it imports as curves.")
    wrong = f"{quoted(word)} is not a format that Bookmaker writes." if word else "no format is given."
    raise BookmakerError(
        f"{wrong}{did_you_mean(word, names)} "
        f"Give one of these as the extension or with --to: {', '.join([*WRITABLE, *IMAGE_FORMATS])}."
    )


def puzzle_bytes(
    puzzle: Puzzle, format_name: str, *, answer: bool = False, dpi: int = 300, timeout: float = PATIENCE
) -> bytes:
    """The puzzle in any puzzle or image format. With `answer`, see `save_puzzle`."""
    format_name = choose_format(Path(), format_name)
    if format_name in IMAGE_FORMATS:
        cells = _solved(puzzle, timeout, unique=True).answer if answer else None
        return image_bytes(_figure(puzzle, cells), format_name, dpi=dpi)
    holds = WRITABLE[format_name].holds
    if answer and ANSWER not in holds:
        raise BookmakerError(f"the {format_name} format cannot hold an answer. Use an image, or: {holding(ANSWER)}.")
    # A format that is only a picture needs a solution, but any of them gives back the same clues.
    if answer or (CLUES not in holds and puzzle.answer is None and not puzzle.in_color):
        puzzle = _solved(puzzle, timeout, unique=answer)
    return write_puzzle(puzzle, format_name)


def image_bytes(drawing: Drawing, format_name: str, *, dpi: int = 300) -> bytes:
    from bookmaker.render.margin import with_margin

    return render(with_margin(drawing, IMAGE_MARGIN), format_name, dpi=dpi)


def _figure(puzzle: Puzzle, cells: Grid | None) -> Drawing:
    if puzzle.in_color:  # Its key needs a book's type and words, which take time to load.
        from bookmaker.outputs.figure import lone_figure

        return lone_figure(puzzle, cells)
    from bookmaker.drawing.puzzle import draw_puzzle

    return draw_puzzle(puzzle, cells=cells)


def _solved(puzzle: Puzzle, timeout: float, *, unique: bool) -> Puzzle:
    from bookmaker.solver.verdict import judge

    verdict = judge(puzzle, timeout=timeout)
    if verdict.verdict == "none":
        raise NoAnswerError("this puzzle has no solution. Look for a typo in its clues.")
    if verdict.verdict == "unknown":
        raise NoAnswerError(f"this puzzle was not settled within {timeout:g} s. Allow longer with --timeout.")
    if verdict.verdict == "multiple" and unique:
        raise NoAnswerError("this puzzle has more than one solution. 'bookmaker solve' shows the cells that differ.")
    return replace(puzzle, answer=verdict.solution)
