"""`bookmaker convert`: a picture or a puzzle file to a puzzle file or an image."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

import typer

from bookmaker.cli.console import announce_compiling, models_shown_by, progress, say, tell, warn
from bookmaker.cli.options import argument, option, switch
from bookmaker.errors import BookmakerError
from bookmaker.files import read_bytes, same_file
from bookmaker.formats.reading import CREDIT_FIELDS, read_puzzles
from bookmaker.formats.registry import CLUES, CREDITS, PUZZLE_SUFFIXES, WRITABLE
from bookmaker.imaging.options import Style
from bookmaker.limits import MOST_BYTES
from bookmaker.outputs.puzzle_file import PATIENCE, NoAnswerError, choose_format, puzzle_bytes
from bookmaker.outputs.record import check_replaceable, write_recorded
from bookmaker.picture_files.suffixes import PICTURE_SUFFIXES
from bookmaker.puzzle import Puzzle
from bookmaker.render.registry import IMAGE_FORMATS
from bookmaker.wording.notices import with_fix

STREAM = Path("-")
_FORMAT_NAMES = ", ".join([*WRITABLE, *IMAGE_FORMATS])


def convert(
    source: Path = argument("IN", "A picture or a puzzle file. - is standard input."),
    target: Path = argument("OUT", "The file to write. - is standard output."),
    to: str | None = option("--to FORMAT", f"{_FORMAT_NAMES}. Default: OUT's extension."),
    answer: bool = switch("--answer", "Prove the puzzle, and show or store its solution."),
    dpi: int = option("--dpi N", "A bitmap's resolution. Cells are 6 mm wide.", 300),
    encoding: str | None = option("--encoding NAME", "Of a puzzle file that is not Unicode, such as windows-1252."),
    puzzle: int | None = option("--puzzle N", "Take only this puzzle of a set.", min=1),
    timeout: float = option("--timeout SECONDS", "How long to seek an answer.", PATIENCE, min=0),
    force: bool = switch("--force", "Replace a file that Bookmaker did not write, or that was changed since."),
    title: str | None = option("--title TEXT", "The puzzle's title."),
    credit: str | None = option("--credit TEXT", "Who made it."),
    size: str | None = option("--size N|WxH|auto", "Picture: the cells on the long side, or the width and height."),
    colors: str | None = option("--colors --colours N", "Picture: the most colours to use. 1 is black and white."),
    palette: str | None = option("--palette A,B,...", "Picture: the only colours to use, as in red,navy,0050c0."),
    logic: str | None = option("--logic KIND", "Picture: what a solver may need: line (default), probe or search."),
    repair: bool | None = switch("--repair/--no-repair", "Picture: change a few cells to make it fair.", None),
    difficulty: str | None = option("--difficulty LEVEL", "Picture: aim for easy, medium, hard or expert."),
    style: str | None = option("--style NAME", f"Picture: {', '.join(get_args(Style))}."),
    threshold: str | None = option("--threshold N", "Picture: 0 to 100. The higher, the more cells are filled."),
    brightness: str | None = option("--brightness N", "Picture: -100 to 100."),
    contrast: str | None = option("--contrast N", "Picture: -100 to 100."),
    invert: bool | None = switch("--invert", "Picture: swap filled and empty cells.", None),
    crop: str | None = option("--crop L,T,R,B", "Picture: the percent to cut off the left, top, right and bottom."),
    focus: str | None = option("--focus X,Y", "Photograph: a point on its subject, in percent from the left and top."),
    starters: str | None = option("--starters true|N", "Picture: let it begin with a few printed cells."),
) -> None:
    """Turn a picture or a puzzle file into a puzzle file or an image.

    A set of several puzzles becomes one file for each, numbered: OUT-1, OUT-2 and so on.
    """
    settings = {
        "size": size,
        "colors": colors,
        "palette": palette,
        "logic": logic,
        "repair": repair,
        "difficulty": difficulty,
        "style": style,
        "threshold": threshold,
        "brightness": brightness,
        "contrast": contrast,
        "invert": invert,
        "crop": crop,
        "focus": focus,
        "starters": starters,
    }
    given = {name: value for name, value in settings.items() if value is not None}
    format_name = choose_format(target, to)
    _check_target(source, target, force=force or not _is_picture(source, given))  # A set gets other names.
    keeps_credits = format_name in WRITABLE and CREDITS in WRITABLE[format_name].holds
    replaced = [key for key, text in (("title", title), ("author", credit)) if text is not None]
    puzzles = _read(source, given, encoding or "", unneeded=replaced if keeps_credits else CREDIT_FIELDS)
    plan, files = _plan(source, target, puzzles, puzzle), {}
    for path in plan:
        _check_target(source, path, force=force)
    if answer or (format_name in WRITABLE and CLUES not in WRITABLE[format_name].holds):
        announce_compiling()
    for path, (name, one) in plan.items():
        one = replace(one, title=one.title if title is None else title, author=one.author if credit is None else credit)
        try:
            files[path] = puzzle_bytes(one, format_name, answer=answer, dpi=dpi, timeout=timeout)
        except NoAnswerError as error:
            tell(f"{error.at(name)} Nothing was written.")
            raise typer.Exit(1) from None
        except BookmakerError as error:
            raise error.at(name) from None
    _write(files)
    if notice := next((one.copyright for _, one in plan.values() if one.copyright and not keeps_credits), None):
        warn(f"the {format_name} format does not hold the copyright notice, so keep it beside the file: {notice}")


def _check_target(source: Path, target: Path, *, force: bool) -> None:
    if STREAM not in (source, target) and same_file(source, target):
        raise BookmakerError("this is the file being converted. Give the new one another name.", source=target)
    if target != STREAM and not force:
        check_replaceable([target])


def _is_picture(source: Path, settings: Mapping[str, object]) -> bool:
    suffix = source.suffix.lower()
    may_be_picture = source != STREAM and suffix not in PUZZLE_SUFFIXES - {".pbm"}
    return suffix in PICTURE_SUFFIXES or bool(settings and may_be_picture)


def _read(source: Path, settings: Mapping[str, object], encoding: str, unneeded: Sequence[str]) -> list[Puzzle]:
    if _is_picture(source, settings):
        return [_from_picture(source, settings)]
    if settings:
        raise BookmakerError(
            f"--{next(iter(settings))} is for pictures, and a puzzle file is kept as it is. Leave the option out.",
            source=source,
        )
    data = sys.stdin.buffer.read(MOST_BYTES + 1) if source == STREAM else read_bytes(source)
    return read_puzzles(data, str(source), encoding, unneeded=unneeded)


def _from_picture(source: Path, settings: Mapping[str, object]) -> Puzzle:
    from bookmaker.api.pictures import checked_settings, convert_picture

    checked = checked_settings(settings, prefix="--")
    announce_compiling()
    with progress() as show:
        puzzle, conversion = convert_picture(source, checked, models_shown_by(show))
    for warning in map(with_fix, conversion.notices):
        warn(f"{source}: {warning}")
    tell(f"{source}: {puzzle.width}x{puzzle.height} cells, with {len(conversion.changed)} changed to make it fair.")
    return puzzle


def _plan(source: Path, target: Path, puzzles: Sequence[Puzzle], only: int | None) -> dict[Path, tuple[str, Puzzle]]:
    """Each file to write, with its puzzle and that puzzle's name for messages."""
    if only is not None and only > len(puzzles):
        raise BookmakerError(f"there is no puzzle {only}. Give --puzzle from 1 to {len(puzzles)}.", source=source)
    if len(puzzles) == 1:
        return {target: (str(source), puzzles[0])}
    named = [(f"{source}, puzzle {number}", one) for number, one in enumerate(puzzles, 1)]
    if only is not None:
        return {target: named[only - 1]}
    if target == STREAM or not target.name:
        raise BookmakerError(f"this set has {len(puzzles)} puzzles. Choose one with --puzzle.", source=source)
    digits = len(str(len(puzzles)))
    return {
        target.with_name(f"{target.stem}-{number:0{digits}}{target.suffix}"): one for number, one in enumerate(named, 1)
    }


def _write(files: Mapping[Path, bytes]) -> None:
    if STREAM in files:
        sys.stdout.buffer.write(files[STREAM])
        return
    write_recorded(files)
    first, *rest = files
    say(f"Wrote the set's {len(files)} puzzles, one a file: {first} to {rest[-1]}" if rest else f"Wrote {first}")
