"""Put into words why clues have no solution, and which of them to look at."""

from __future__ import annotations

from bookmaker.puzzle import Clue, Clues, Puzzle
from bookmaker.solver.failures import Failure, Suspect
from bookmaker.wording.colours import colour_names
from bookmaker.wording.phrases import Phrases

_CAUSES = {
    "missing": "slip.too-few",
    "repeated": "slip.too-many",
    "extra": "slip.too-many",
    "starter": "slip.wrong-starter",
}


def describe_failure(failure: Failure, puzzle: Puzzle | Clues, phrases: Phrases) -> list[str]:
    """What goes wrong, and then a sentence for each suspect."""
    names = colour_names(puzzle.colors, phrases) if len(puzzle.colors) > 1 else []

    def shown(clue: Clue) -> str:
        if names and clue:
            return ", ".join(phrases("step.coloured-run", length=length, colour=names[at - 1]) for length, at in clue)
        return " ".join(str(run.length) for run in clue) or "0"

    def named(row: int | None, column: int | None) -> str:
        return phrases("step.column", number=(column or 0) + 1) if row is None else phrases("step.row", number=row + 1)

    def about(row: int | None, column: int | None) -> dict[str, str]:
        typed = puzzle.columns[column or 0] if row is None else puzzle.rows[row]
        return {"line": named(row, column), "typed": shown(typed)}

    def suspicion(suspect: Suspect) -> str:
        if suspect.code == "starter":
            return phrases("slip.starter", row=(suspect.row or 0) + 1, column=(suspect.column or 0) + 1)
        if suspect.code == "missing":
            return phrases("slip.missing", line=named(suspect.row, suspect.column), clue=shown(suspect.clue or ()))
        if suspect.code != "typo":
            return phrases(f"slip.{suspect.code}", **about(suspect.row, suspect.column))
        if suspect.clue is None:
            return phrases("failure.suspect", **about(suspect.row, suspect.column))
        return phrases("failure.correction", **about(suspect.row, suspect.column), clue=shown(suspect.clue))

    if failure.no_clue_is_wrong:
        cause = phrases(_CAUSES[failure.suspects[0].code])
    elif failure.broken_row is not None or failure.broken_column is not None:
        cause = phrases("failure.broken", **about(failure.broken_row, failure.broken_column))
    else:
        cause = phrases("failure.deep" if isinstance(puzzle, Puzzle) else "failure.mismatch")
    if not failure.suspects:
        outlook = "failure.no-suspect"
    elif failure.suspects[0].clue is None and not failure.no_clue_is_wrong:
        outlook = "failure.unsure"
    elif failure.needs_all and len(failure.suspects) > 1:
        outlook = "failure.both" if len(failure.suspects) == 2 else "slip.all"
    else:
        outlook = "failure.one" if len(failure.suspects) == 1 else "failure.any"
    return [f"{cause} {phrases(outlook)}", *map(suspicion, failure.suspects)]
