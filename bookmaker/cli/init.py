"""`bookmaker init`: write a first spec."""

from __future__ import annotations

from pathlib import Path

from bookmaker.cli.console import models_shown_by, progress, say, showing
from bookmaker.cli.options import argument, option
from bookmaker.errors import BookmakerError
from bookmaker.limits import MOST_PUZZLES


def init(
    folder: Path = argument("FOLDER", "Default: this one.", Path()),
    theme: str | None = option("--theme NAME", "A theme of the library, any word that it finds, several, or all."),
    count: int | None = option(
        "--count N", "How many puzzles of the theme. Default: up to 100.", min=1, max=MOST_PUZZLES
    ),
    example: str | None = option("--example NAME", "Copy kdp-paperback, teachers-pack or colour-gift-book instead."),
) -> None:
    """Write a short spec, book.yaml, for a theme or for the pictures in a folder.

    Of photographs, it lists those that make good puzzles. A folder with no pictures gets a few samples.
    Nothing is overwritten.
    """
    from bookmaker.outputs.examples import write_example
    from bookmaker.outputs.first_spec import write_first_spec, write_themed_spec

    if example is not None:
        if theme is not None or count is not None:
            raise BookmakerError("an example has its own puzzles. Leave out --theme and --count.")
        spec = write_example(folder, example)
        say(f"Wrote {spec}, and all that it is made from.")
        _say_how_to_build(spec)
        return
    if theme is not None:
        spec, found = write_themed_spec(folder, theme, count)
        what = "puzzles of the library"
    elif count is not None:
        raise BookmakerError("--count goes with --theme. For your own pictures, put a 'count' in the spec.")
    else:
        with progress() as show:
            spec, found, are_samples, left_out = write_first_spec(folder, models_shown_by(show), showing(show))
        what = "sample pictures copied beside it" if are_samples else "files in that folder"
        what += f". It leaves out {left_out} more, and says why" * bool(left_out)
    say(f"Wrote {spec}, for {found} {what}.")
    _say_how_to_build(spec)


def _say_how_to_build(spec: Path) -> None:
    from bookmaker.spec.loading import DEFAULT_SPEC

    name = f'"{spec}"' if " " in str(spec) else str(spec)
    say(f"Edit it if you like, then run: bookmaker build {name if spec != Path(DEFAULT_SPEC) else ''}".rstrip())
