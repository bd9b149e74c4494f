"""Make a puzzle of one picture, outside any book."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.files import read_large
from bookmaker.imaging.models import Models
from bookmaker.imaging.options import Conversion, Style
from bookmaker.puzzle import Level, Logic, Puzzle
from bookmaker.spec.document import Document
from bookmaker.spec.models import Settings
from bookmaker.spec.sources.titles import tidy_title
from bookmaker.spec.validation import validated
from bookmaker.wording.notices import with_fix


def puzzle_from_image(
    path: str | os.PathLike[str],
    *,
    size: int | tuple[int, int] | str | None = "auto",
    colors: int | None = None,
    palette: Sequence[str] | None = None,
    logic: Logic = "line",
    repair: bool = True,
    difficulty: Level | None = None,
    style: Style = "auto",
    threshold: float | None = None,
    brightness: float = 0,
    contrast: float = 0,
    invert: bool = False,
    crop: tuple[float, float, float, float] | None = None,
    focus: tuple[float, float] | None = None,
    starters: bool | int = False,
    title: str | None = None,
    credit: str | None = None,
) -> Puzzle:
    """A fair puzzle that looks like the picture, which is its `answer`. The options are a spec's puzzle settings."""
    settings = {name: value for name, value in locals().items() if name in Settings.model_fields}
    return convert_picture(Path(path), checked_settings(settings), Models.from_environment())[0]


def checked_settings(settings: Mapping[str, object], *, prefix: str = "") -> Settings:
    """Puzzle settings from a program or the command line, read as a spec's are. None leaves one unset."""
    given = {name: value for name, value in settings.items() if value is not None}
    document = Document("", given, options={(name,): prefix + name for name in given if prefix})
    checked = validated(Settings, document)
    if isinstance(checked.size, range):
        document.report(("size",), "size: a range chooses from the library. Give one size, or auto.")
    document.raise_problems()
    return checked


def convert_picture(path: Path, settings: Settings, models: Models) -> tuple[Puzzle, Conversion]:
    from bookmaker.imaging.convert import convert
    from bookmaker.pipeline.fairness import is_fair, prove, why_unfair

    # Few puzzle formats can hold starters, so outside a book there are none unless they are asked for.
    options = replace(settings.picture_options(), last_resorts=("changes", "negative"))
    try:
        made = convert(read_large(path), options, None, models)
        title = settings.title or tidy_title(path.stem)
        puzzle = made.puzzle(title=title, author=settings.credit)
        if not is_fair(verdict := prove(puzzle, settings.logic), settings.logic):
            raise BookmakerError(with_fix(why_unfair(verdict)))
    except BookmakerError as error:
        raise error.at(path) from None
    return puzzle, made
