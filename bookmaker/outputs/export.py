"""Each puzzle of a book, and its answer, as a file of its own, or all of them as slides."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from bookmaker.errors import BookmakerError
from bookmaker.manuscript import Proved
from bookmaker.outputs.credits import credits_file
from bookmaker.outputs.figure import book_figure
from bookmaker.outputs.puzzle_file import image_bytes, puzzle_bytes
from bookmaker.outputs.targets import CREDITS, SLIDES, SLIDES_FORMAT
from bookmaker.pipeline.draft import Draft
from bookmaker.pipeline.events import Listener, Progress, ignore
from bookmaker.render.registry import IMAGE_FORMATS


def exported(draft: Draft, formats: Sequence[str], listen: Listener = ignore) -> dict[str, bytes]:
    """Each file's name and content. Names hold only the number, so that none gives a picture away."""
    puzzles = draft.manuscript.puzzles
    digits = max(3, len(str(len(puzzles))))
    files = {CREDITS: credits_file(draft, with_words=True)}
    if SLIDES_FORMAT in formats:
        from bookmaker.outputs.slides import slides_file

        files[SLIDES] = slides_file(draft, listen)
    singly = [name for name in formats if name != SLIDES_FORMAT]
    for proved in puzzles if singly else ():
        for name in singly:
            files |= {f"{proved.number:0{digits}}-{end}": data for end, data in _exports(proved, name, draft).items()}
        listen(Progress("Exporting", proved.number, len(puzzles)))
    return files


def _exports(proved: Proved, name: str, draft: Draft) -> dict[str, bytes]:
    try:
        if name in IMAGE_FORMATS:
            sides = (("puzzle", None), ("answer", proved.solution))
            return {
                f"{side}.{name}": image_bytes(book_figure(proved, draft.design, cells), name) for side, cells in sides
            }
        whole = replace(proved.puzzle, answer=proved.solution, author=proved.puzzle.author or proved.credit)
        return {f"puzzle.{name}": puzzle_bytes(whole, name)}
    except BookmakerError as error:
        raise error.at(f"puzzle {proved.number}") from None
