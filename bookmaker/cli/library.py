"""`bookmaker library`: list the themes, search the drawings, and make a contact sheet."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from bookmaker.cli.console import say, tell
from bookmaker.cli.options import argument, option, switch
from bookmaker.errors import BookmakerError, did_you_mean, quoted
from bookmaker.outputs.record import check_replaceable, write_recorded

if TYPE_CHECKING:
    from bookmaker.library.artwork import Artwork


def library(
    words: list[str] | None = argument("[WORD]...", "A theme, an id or what to look for, in any language.", None),
    sheet: Path | None = option("--sheet FILE", "Draw what was found in a .png or .pdf file."),
    force: bool = switch("--force", "Replace a file that Bookmaker did not write, or that was changed since."),
    language: str = option("--language CODE", "Of the titles: en, de, es or fr.", "en"),
    as_json: bool = switch("--json", "Give one JSON object a line, with every grid."),
) -> None:
    """Look through the library of ready-made puzzles.

    With no word, it lists the themes. To make a book of one: bookmaker build --theme animals
    """
    from bookmaker.library import catalogue
    from bookmaker.library.storage import LANGUAGES

    language = language.lower()
    if language not in LANGUAGES:
        hint = did_you_mean(language, LANGUAGES) or f" Choose from {', '.join(sorted(LANGUAGES))}."
        raise BookmakerError(f"the library has no titles in {quoted(language)}.{hint}")
    if sheet and sheet.suffix.lower() not in (".png", ".pdf"):
        raise BookmakerError("a contact sheet's name must end in .png or .pdf.", source=sheet)
    if sheet and not force:
        check_replaceable([sheet])
    found = catalogue.search(words) if words else catalogue.drawings()
    if not found:
        tell(_why_none(words or []))
        raise typer.Exit(1)
    if sheet:
        _write_sheet(sheet, found, " ".join(words or ["Bookmaker"]), language)
    if as_json:
        for drawing in found:
            say(json.dumps(_as_data(drawing, language)))
    elif not words:
        _list_themes(language)
    else:
        _list_drawings(found, language)


def _why_none(words: Sequence[str]) -> str:
    from bookmaker.library.catalogue import close_word, search

    unknown = [word for word in " ".join(words).split() if not search(word)]
    if unknown:
        hint = close_word(unknown[0]) or " 'bookmaker library' lists the themes."
        return f"No drawing matches {quoted(unknown[0])}.{hint}"
    return f"No drawing matches all of {quoted(' '.join(words))}. Try one word at a time."


def _list_themes(language: str) -> None:
    from bookmaker.library.catalogue import drawings, in_theme, themes

    rows = [("Theme", "Title", "Drawings", "Subjects in black", "Subjects in colour")]
    for theme in themes().values():
        found = in_theme(theme.id)
        subjects = [
            {each.subject for each in found if any(puzzle.in_color == in_colour for puzzle in each.puzzles)}
            for in_colour in (False, True)
        ]
        rows.append((theme.id, theme.title(language), str(len(found)), str(len(subjects[0])), str(len(subjects[1]))))
    _print_table(rows, numbers_from=2)
    say(f"\n{len(drawings()):,} drawings in all. Any word that finds some is a theme too.")
    say("See a theme:     bookmaker library birds --sheet birds.pdf")
    say("Make its book:   bookmaker build --theme birds")


def _list_drawings(found: Sequence[Artwork], language: str) -> None:
    rows = [("Id", "Title", "Puzzles")]
    for drawing in found:
        sizes = (f"{each.width}x{each.height} {'colour ' * each.in_color}{each.level}" for each in drawing.puzzles)
        rows.append((drawing.id, drawing.title(language), ", ".join(sizes) + " (model-drawn)" * drawing.model_drawn))
    _print_table(rows)
    count = f"{len(found)} drawing{'s' * (len(found) > 1)}"
    say(f"\n{count}. To print one, add this to a spec's puzzles:  - library: {found[0].id}")


def _print_table(rows: Sequence[Sequence[str]], numbers_from: int | None = None) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.ljust(width) if numbers_from is None or place < numbers_from else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        say("  ".join(cells).rstrip())


def _write_sheet(path: Path, found: Sequence[Artwork], asked: str, language: str) -> None:
    from bookmaker.library.catalogue import find_theme
    from bookmaker.library.sheet import MOST_IN_AN_IMAGE, sheet_as_pdf, sheet_as_png

    try:
        heading = find_theme(asked).title(language)
    except BookmakerError:
        heading = asked[:1].upper() + asked[1:]
    is_image = path.suffix.lower() == ".png"
    write_recorded({path: (sheet_as_png if is_image else sheet_as_pdf)(found, heading, language)})
    if is_image and len(found) > MOST_IN_AN_IMAGE:
        tell(f"Wrote {path}, with the first {MOST_IN_AN_IMAGE} of {len(found)} drawings. A .pdf sheet holds them all.")
    else:
        tell(f"Wrote {path}")


def _as_data(drawing: Artwork, language: str) -> dict[str, object]:
    puzzles = [
        {key: getattr(each, key) for key in ("width", "height", "colors", "level", "solution")}
        for each in drawing.puzzles
    ]
    facts = {key: getattr(drawing, key) for key in ("subject", "themes", "credit", "licence", "model_drawn")}
    return {"id": drawing.id, "title": drawing.title(language), **facts, "puzzles": puzzles}
