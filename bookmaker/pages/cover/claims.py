"""What a cover or a listing may say of a book. Each claim is made only if it is true."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from bookmaker.manuscript import Manuscript
from bookmaker.pages.chapters.matter import puzzle_count
from bookmaker.pages.design import Design
from bookmaker.puzzle import LEVELS, Level

_LARGE_PRINT = 16  # points
_LEAST_IN_RANGE = 0.75  # of the puzzles


def is_large_print(design: Design) -> bool:
    return min(design.small.size, design.puzzle_style.least_clue) >= _LARGE_PRINT


def levels_to_claim(manuscript: Manuscript) -> list[Level]:
    """One puzzle does not make the top of a range. A book with many such strays claims none."""
    counts = Counter(proved.difficulty.level for proved in manuscript.puzzles)
    levels = [level for level in LEVELS if counts[level]]
    while len(counts) > 1 and levels and counts[levels[-1]] == 1:
        levels.pop()
    return levels if sum(counts[level] for level in levels) >= _LEAST_IN_RANGE * counts.total() else []


def level_range(claimed: Sequence[Level], design: Design, phrase: str = "cover.levels-short") -> str:
    levels = [design.say(f"level.{level}") for level in claimed]
    if design.spec.language != "en":  # only English gives them capitals inside a phrase
        levels = [level.lower() for level in levels]
    words = design.say(phrase, first=levels[0], last=levels[-1]) if len(levels) > 1 else "".join(levels)
    return words[:1].upper() + words[1:]


def front_claims(manuscript: Manuscript, levels: Sequence[Level], design: Design) -> list[str]:
    """The number of puzzles first. A book that hides its levels inside does not name them outside."""
    claims = {
        puzzle_count(manuscript, design.say): True,
        level_range(levels, design): design.has("levels"),
        design.say("cover.large-print"): is_large_print(design),
    }
    return [claim for claim, is_true in claims.items() if is_true and claim]


def back_claims(manuscript: Manuscript, levels: Sequence[Level], design: Design) -> list[str]:
    spec, say = design.spec, design.say
    has_range = len(levels) > 1 and design.has("levels")
    claims = {
        puzzle_count(manuscript, say): True,
        level_range(levels, design, "cover.levels"): has_range,
        say("book.promise"): manuscript.needs_no_guessing,
        say("cover.large-print"): is_large_print(design),
        say("cover.colour"): manuscript.has_colour and design.book.ink != "black",
        say("cover.tutorial"): design.has("how-to-solve"),
        say("cover.hints"): spec.hints,
        say("cover.one-sided"): spec.one_sided,
        say("cover.answers"): spec.answers == "back",
    }
    return [claim for claim, is_true in claims.items() if is_true and claim]
