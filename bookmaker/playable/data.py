"""Puzzles as the browser takes them. It reasons about nothing: each hint is one of the solver's steps."""

from __future__ import annotations

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bookmaker.drawing.measures import PuzzleStyle
from bookmaker.puzzle import Puzzle
from bookmaker.solver.explain.visible import visible_steps
from bookmaker.solver.results import Difficulty, Step, Verdict
from bookmaker.wording.colours import colour_names
from bookmaker.wording.phrases import Phrases
from bookmaker.wording.steps import describe

Json = dict[str, Any]
Judged = tuple[Puzzle, Verdict, Difficulty | None]

_PREFIX = "play."


def playable_data(title: str, puzzles: Sequence[Judged], phrases: Phrases, credits: Sequence[str] = ()) -> Json:
    """A `Playable` of shelf.js."""
    return {
        "title": phrases("play.untitled") if _names_the_answer(title, puzzles) else title,
        "language": phrases.language,
        "phrases": play_phrases(phrases),
        "cards": [_card(*judged, phrases) for judged in puzzles],
        "credits": [phrases("book.credits"), *credits] if credits else [],
    }


def play_phrases(phrases: Phrases) -> dict[str, str]:
    return {key.removeprefix(_PREFIX): text for key, text in phrases.texts.items() if key.startswith(_PREFIX)}


def game_data(puzzle: Puzzle, moves: Sequence[Step], phrases: Phrases) -> Json:
    """A `Game` of game.js."""
    return {
        "title": puzzle.title,
        "rows": puzzle.rows,
        "columns": puzzle.columns,
        "starters": puzzle.starters,
        **palette_data(puzzle.colors, phrases),
        "steps": [_step_data(step, puzzle, phrases) for step in moves],
    }


def palette_data(colours: Sequence[str], phrases: Phrases) -> Json:
    """A `Palette` of grid.js. Its letters are those of the printed page."""
    letters = PuzzleStyle(shade_letters=True).letters(tuple(colours))
    return {
        "colors": colours,
        "colourNames": colour_names(colours, phrases),
        "letters": letters if any(letters) else [],
    }


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _step_data(step: Step, puzzle: Puzzle, phrases: Phrases) -> Json:
    reason = describe(replace(step, premises=()), puzzle, phrases)
    data = {"row": step.row, "column": step.column, "cells": step.cells, "reason": reason}
    rare = {
        "ruledOut": step.ruled_out,
        "premises": [_step_data(premise, puzzle, phrases) for premise in step.premises],
        "byClueAlone": _follows_from_clue_alone(step, puzzle),
    }
    return data | {name: value for name, value in rare.items() if value}


def _follows_from_clue_alone(step: Step, puzzle: Puzzle) -> bool:
    whole_line = (0, (puzzle.height if step.row is None else puzzle.width) - 1)
    return step.technique == "empty-line" or (step.technique in ("exact-fit", "overlap") and step.span == whole_line)


def _names_the_answer(title: str, puzzles: Sequence[Judged]) -> bool:
    """Whether a book's title holds that of its only picture, which may be there at several levels."""
    book, *pictures = (
        " ".join(re.findall(r"[^\W_]+", text.casefold())) for text in (title, *(each[0].title for each in puzzles))
    )
    return len(set(pictures)) == 1 and bool(pictures[0]) and f" {pictures[0]} " in f" {book} "


def _card(puzzle: Puzzle, verdict: Verdict, difficulty: Difficulty | None, phrases: Phrases) -> Json:
    # Packing keeps the file small and the titles out of sight, and a puzzle is unpacked only when it is opened.
    packed = zlib.compress(compact(game_data(puzzle, visible_steps(puzzle, verdict), phrases)).encode())
    given = [puzzle.rows, puzzle.columns, *puzzle.starters]
    return {
        # Progress is kept under the clues and starters, so it outlives a change of order or title.
        "key": hashlib.sha256(compact(given).encode()).hexdigest()[:16],
        "width": puzzle.width,
        "height": puzzle.height,
        "level": phrases(f"play.level.{difficulty.level}") if difficulty else "",
        "packed": base64.b64encode(packed).decode(),
    }
