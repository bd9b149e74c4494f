"""Turn pictures into a proved, printable nonogram book.

The names in `__all__` are the whole public interface. Everything else is private, and may change in any release.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bookmaker.errors import BookmakerError
    from bookmaker.formats.reading import load_puzzles
    from bookmaker.pipeline.api import build
    from bookmaker.pipeline.conversion import save_puzzle
    from bookmaker.pipeline.pictures import puzzle_from_image
    from bookmaker.pipeline.report import PrintedPuzzle, Rejection, Report
    from bookmaker.pipeline.solving import ExplainedStep, SolveResult, explain, solve
    from bookmaker.puzzle import Puzzle, Run
    from bookmaker.solver.results import Difficulty

__all__ = [
    "BookmakerError",
    "Difficulty",
    "ExplainedStep",
    "PrintedPuzzle",
    "Puzzle",
    "Rejection",
    "Report",
    "Run",
    "SolveResult",
    "build",
    "explain",
    "load_puzzles",
    "puzzle_from_image",
    "save_puzzle",
    "solve",
]

# Each is imported at its first use, so that `bookmaker --help` loads none of the heavy libraries.
_HOMES = {
    "errors": ("BookmakerError",),
    "formats.reading": ("load_puzzles",),
    "pipeline.api": ("build",),
    "pipeline.conversion": ("save_puzzle",),
    "pipeline.pictures": ("puzzle_from_image",),
    "pipeline.report": ("PrintedPuzzle", "Rejection", "Report"),
    "pipeline.solving": ("ExplainedStep", "SolveResult", "explain", "solve"),
    "puzzle": ("Puzzle", "Run"),
    "solver.results": ("Difficulty",),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
