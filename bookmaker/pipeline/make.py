"""The steps that make a puzzle: a grid from a picture or a word, its proof and level, and its fit on the page.

They read no file and keep nothing, and all that they take and give can be pickled.
"""

from __future__ import annotations

import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bookmaker.colours import too_pale_to_print
from bookmaker.errors import BookmakerError
from bookmaker.imaging.models import Models
from bookmaker.imaging.options import Conversion, PictureOptions
from bookmaker.notices import Notice
from bookmaker.pages.puzzles.capacity import Capacity
from bookmaker.pipeline.fairness import is_fair, prove, why_unfair
from bookmaker.pipeline.recipe import fingerprint
from bookmaker.puzzle import Cell, Grid, Logic, Puzzle
from bookmaker.solver.explain.grade import grade
from bookmaker.solver.results import Difficulty, Verdict
from bookmaker.spec.models import Settings

COMFORTABLE_CELL = 4.95  # mm; any less is printed as under 5


@dataclass(frozen=True, kw_only=True)
class Accepted:
    puzzle: Puzzle
    solution: Grid
    logic: Logic
    verdict: Verdict
    difficulty: Difficulty
    fingerprint: str
    is_spread: bool = False
    changed: tuple[Cell, ...] = ()  # by repair
    conversion: Conversion | None = None  # of a picture

    @property
    def likeness(self) -> float:
        return self.conversion.likeness if self.conversion else 1

    @property
    def is_all_filled(self) -> bool:
        return len({cell for row in self.solution for cell in row}) == 1

    @property
    def notices(self) -> tuple[Notice, ...]:
        return self.conversion.notices if self.conversion else ()


@dataclass(frozen=True)
class Rejected:
    reason: Notice
    attempts: tuple[Puzzle, ...] = ()  # the grid, if it came as far as one, for the user to mend
    conversion: Conversion | None = None  # of a photograph that is fair, but makes a poor puzzle


Result = Accepted | Rejected


def converted(picture: bytes, options: PictureOptions, capacity: Capacity, models: Models) -> Conversion | Rejected:
    from bookmaker.imaging.convert import convert

    try:
        return convert(picture, options, capacity, models)
    except BookmakerError as error:
        return rejection(error)


def make(
    puzzle: Puzzle, settings: Settings, levels: Mapping[str, Difficulty], stop: threading.Event | None = None
) -> Result:
    """Prove it, mended if the settings allow, and grade it unless `levels` has it. It holds for every page.

    Once `stop` is set, the result is worthless.
    """
    verdict, changed = prove(puzzle, settings.logic, stop), tuple[Cell, ...]()
    may_mend = settings.repair or settings.starters is not None
    needs_work = (settings.starters or 0) > len(puzzle.starters) or (may_mend and not is_fair(verdict, settings.logic))
    if needs_work and (picture := puzzle.answer or verdict.solution):
        if (mended := _mended(puzzle, picture, settings)) is None:
            return Rejected(Notice("beyond-repair", remedies=({"starters": True},)), (puzzle,))
        puzzle, changed = mended
        verdict = prove(puzzle, settings.logic, stop)
    if not (verdict.solution and verdict.logic and is_fair(verdict, settings.logic)):
        return Rejected(why_unfair(verdict), (replace(puzzle, answer=puzzle.answer or verdict.solution),))
    key = fingerprint(puzzle)
    return Accepted(
        puzzle=puzzle,
        solution=verdict.solution,
        logic=verdict.logic,
        verdict=verdict,
        difficulty=levels.get(key) or grade(puzzle, verdict),
        fingerprint=key,
        changed=changed,
    )


def _mended(puzzle: Puzzle, picture: Grid, settings: Settings) -> tuple[Puzzle, tuple[Cell, ...]] | None:
    from bookmaker.solver.repair.fair import Means, make_fair

    cells = puzzle.width * puzzle.height
    means = Means.as_asked(cells, settings.logic, starters=settings.starters, repair=bool(settings.repair))
    if (fair := make_fair(picture, len(puzzle.colors), means)) is None:
        return None
    clues, starters = Puzzle.from_grid(fair.grid, colors=puzzle.colors), () if fair.changed else puzzle.starters
    mended = replace(
        puzzle, rows=clues.rows, columns=clues.columns, answer=fair.grid, starters=starters + fair.starters
    )
    return mended, fair.changed


def on_page(accepted: Accepted, capacity: Capacity) -> Result:
    """All that depends on the page, once a puzzle is proved and graded."""
    puzzle = accepted.puzzle
    if reason := why_unprintable(puzzle, capacity, accepted.logic):
        return Rejected(reason, (replace(puzzle, answer=accepted.solution),))
    return replace(accepted, is_spread=capacity.extent(puzzle, accepted.logic) == "spread")


def rejection(error: BookmakerError) -> Rejected:
    """With the error's words, and its code and values for a front end that has words of its own."""
    first, text = error.problems[0], " ".join(str(replace(problem, source=None)) for problem in error.problems)
    return Rejected(Notice("text", {**first.values, "code": first.code, "text": text}))


def lettered(word: str, capacity: Capacity) -> Puzzle | Rejected:
    """On as few lines as leave its cells comfortable."""
    from bookmaker.lettering.lines import arrangements

    try:
        puzzles = [Puzzle.from_grid(cells) for cells in arrangements(word)]
    except BookmakerError as error:
        return rejection(error)
    best = max(puzzles, key=lambda puzzle: min(capacity.cell(puzzle), COMFORTABLE_CELL), default=None)
    if best and capacity.extent(best, "line"):
        return best
    fitting = (
        length
        for length in range(min(len(word) - 1, 80), 0, -1)
        if any(capacity.extent(Puzzle.from_grid(cells), "line") for cells in arrangements(word[:length]))
    )
    return Rejected(Notice("word-too-long", {"letters": len(word.replace(" ", "")), "most": next(fitting, 0)}))


def why_unprintable(puzzle: Puzzle, capacity: Capacity, logic: Logic = "line") -> Notice | None:
    if not any(puzzle.rows):
        return Notice("empty-grid")
    if capacity.extent(puzzle, logic) is None:
        return capacity.too_large(puzzle, logic)
    return None if capacity.black_ink else why_colours_fail(puzzle)


def why_colours_fail(puzzle: Puzzle) -> Notice | None:
    """Why the puzzle could not be solved from a page in colour, if that is so."""
    used = [puzzle.colors[colour - 1] for colour in sorted({run.color for clue in puzzle.rows for run in clue})]
    if pale := [colour for colour in used if too_pale_to_print(colour)]:
        return Notice("pale-colour", {"colour": pale[0]})
    if twice := [colour for colour in used if used.count(colour) > 1]:
        return Notice("colour-twice", {"colour": twice[0]})
    return None
