"""When two puzzles are the same. Memory, the lock and the studio all go by this."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from bookmaker.files import read_large
from bookmaker.imaging.options import PictureOptions
from bookmaker.puzzle import Puzzle
from bookmaker.spec.models import Settings

_DEFAULTS = asdict(PictureOptions())


@dataclass(frozen=True)
class Recipe:
    """All that a puzzle is made from. Its title, its file's name and its place in the book are no part of it."""

    content: str  # a digest of the picture, grid or word
    settings: str  # those that differ from the defaults, so that one added later leaves old recipes valid
    page: str = ""  # where that decides a picture's size
    photo: str = ""  # `colour` or `black`: what the book makes of a photograph that is given no number of colours


def picture_recipe(
    digest: str, options: PictureOptions, page: str = "", tiles: tuple[int, int] | None = None
) -> Recipe:
    photo = "colour" if options.photo_in_colour else "black"
    return Recipe(digest, _picture_settings(options, tiles), page if options.size is None else "", photo)


def puzzle_recipe(puzzle: Puzzle | str, settings: Settings) -> Recipe:
    """Of a grid, of clues, or of a word."""
    content = digest_of(puzzle if isinstance(puzzle, str) else vars(puzzle))
    return Recipe(content, canonical({name: getattr(settings, name) for name in ("logic", "repair", "starters")}))


def fingerprint(puzzle: Puzzle) -> str:
    """Of what a solver is given, which alone decides a puzzle's level."""
    return digest_of((puzzle.rows, puzzle.columns, puzzle.starters))


def digest_of(value: object) -> str:
    text = json.dumps(value, sort_keys=True, default=str, check_circular=False)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def file_digest(path: Path) -> str:
    return hashlib.sha256(read_large(path)).hexdigest()


def canonical(settings: Mapping[str, Any]) -> str:
    """
    >>> canonical({"size": range(10, 21), "crop": (5.0, 0.5)})
    '{"crop": [5, 0.5], "size": "10-20"}'
    """

    def plain(value: Any) -> Any:
        if isinstance(value, range):
            return f"{value[0]}-{value[-1]}"
        if isinstance(value, list | tuple):
            return [plain(each) for each in value]
        return int(value) if isinstance(value, float) and value.is_integer() else value

    return json.dumps({name: plain(value) for name, value in settings.items()}, sort_keys=True)


@lru_cache(maxsize=256)
def _picture_settings(options: PictureOptions, tiles: tuple[int, int] | None) -> str:
    own = {
        name: value
        for name, value in asdict(replace(options, photo_in_colour=False)).items()
        if value != _DEFAULTS[name]
    }
    return canonical(own | ({"mosaic": tiles} if tiles else {}))
