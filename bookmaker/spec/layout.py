"""Layouts: the margins, type, lines and parts of a book. A user's own extends a bundled one."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from bookmaker.errors import BookmakerError, did_you_mean, quoted
from bookmaker.resources import FONTS, LAYOUTS
from bookmaker.spec.document import Document, read_document
from bookmaker.spec.paths import locate, own_yaml
from bookmaker.spec.validation import Model, validated
from bookmaker.spec.values import Page, PathText, Shade, Switch, choices, length, number

LAYOUT_VERSION = 1
PARTS = (
    *("title-page", "copyright", "contents", "how-to-solve", "section-openers"),
    *("running-heads", "page-numbers", "levels", "name-line", "rules", "example"),
)
_BASE = "book"

Margin = Annotated[float, length("0", "4in")]
Cell = Annotated[float, length("3.2mm", "30mm")]
Type = Annotated[float, length("7pt", "36pt")]
Pen = Annotated[float, length("0.1pt", "3pt")]


class Margins(Model):
    """Under `margins`. No ink comes nearer the edge. A printer's own least margins win."""

    inside: Margin = Field(description="At the binding, or on the left of a loose sheet.")
    outside: Margin = Field(description="Opposite the binding.")
    top: Margin = Field(description="Above the running head.")
    bottom: Margin = Field(description="Below the page number.")


class Fonts(Model):
    """Under `fonts`: TrueType or OpenType files, by a path from the layout or by the name of a bundled one."""

    text: PathText = Field(description="Paragraphs and captions.")
    bold: PathText = Field(description="Titles and headings.")
    clues: PathText = Field(description="The clue numbers.")
    size: Type = Field(description="The size of paragraphs. Headings follow it.")
    least_size: Type = Field(description="No text but the clues is smaller.")


class Grid(Model):
    """Under `grid`. A shade is a percent of black."""

    least_cell: Cell = Field(description="A puzzle that needs smaller cells is rejected.")
    most_cell: Cell = Field(description="Cells grow no larger.")
    shared_cell: Cell = Field(description="Puzzles share a page only if their cells stay this large.")
    least_clue: Type = Field(description="A puzzle that needs smaller clues is rejected.")
    most_clue: Type = Field(description="Clues grow no larger.")
    line: Pen = Field(description="The lines between cells.")
    heavy_line: Pen = Field(description="Every fifth line, and the border.")
    line_shade: Shade = Field(description="Of the lines between cells.")
    guide_shade: Shade = Field(description="Of the lines between clues. 0 leaves them out.")
    clue_shade: Shade = Field(description="Behind every other clue. 0 leaves it out.")


class Key(Model):
    """Under `key`."""

    width: Annotated[float, length("20mm", "300mm")] = Field(description="About how wide each answer is.")
    shade: Shade = Field(description="Of filled cells. Less saves toner.")


class Layout(Model):
    """A layout file. It need only hold what differs from the layout that it extends."""

    version: Annotated[int, number(1, LAYOUT_VERSION, whole=True)] = Field(description="The version of the format.")
    extends: PathText = Field(_BASE, description="The bundled layout to start from.")
    page: Page = Field(description="The page size, where the spec gives none.")
    bound: Switch = Field(description="Mirror the margins, and open sections on right-hand pages.")
    handout: Switch | None = Field(
        None,
        description="The pages are handed out, so they do not say where the answers are, and the key lists who gets"
        " which. By default true if `parts` has `name-line`.",
    )
    per_page: Annotated[int, number(1, 6, whole=True)] = Field(
        description="The most puzzles on a page, if their cells stay as large as `shared_cell`."
    )
    parts: Annotated[tuple[str, ...], choices(PARTS)] = Field(description="What is printed beside puzzles and key.")
    margins: Margins
    fonts: Fonts
    grid: Grid
    key: Key


def layout_names() -> list[str]:
    return sorted(path.stem for path in LAYOUTS.glob("*.yaml"))


def find_layout(name: str, folder: Path) -> Path:
    return _bundled(name) or own_yaml(name, folder, "layout", layout_names())


def load_layout(path: Path, encoding: str = "") -> Layout:
    """The layout, with its fonts as whole paths. Only the user's own can change while the program runs."""
    return _read_bundled(path) if path.parent == LAYOUTS else _read(path, encoding)


@cache
def _read_bundled(path: Path) -> Layout:
    return _read(path)


def _read(path: Path, encoding: str = "") -> Layout:
    document = _extended(path, encoding)
    layout = validated(Layout, document)
    for place, least, most in (
        (("grid", "least_cell"), layout.grid.least_cell, layout.grid.most_cell),
        (("grid", "least_clue"), layout.grid.least_clue, layout.grid.most_clue),
    ):
        if least > most:
            document.report(place, f"{place[1]} is larger than {place[1].replace('least', 'most')}. Raise that too.")
    for place, shade in ((("grid", "line_shade"), layout.grid.line_shade), (("key", "shade"), layout.key.shade)):
        if shade < 0.2:
            document.report(place, f"{place[1]}: under 20% is too faint to print. It is a percent, as in 60%.")
    document.raise_problems()
    return layout if layout.handout is not None else layout.model_copy(update={"handout": "name-line" in layout.parts})


def _bundled(name: str) -> Path | None:
    word = name.strip().lower().replace("_", "-").replace(" ", "-")
    return LAYOUTS / f"{word}.yaml" if word in layout_names() else None


def _extended(path: Path, encoding: str = "") -> Document:
    document = read_document(path, encoding)
    if not document.data and not document.problems:
        raise BookmakerError("this layout is empty. Start it with a line such as 'extends: book'.", source=path)
    _find_fonts(document, path.parent)
    if path != _bundled(_BASE):
        name = str(document.data.get("extends", _BASE))
        if not (base := _bundled(name)):
            hint = did_you_mean(name, layout_names()) or f" Choose from {', '.join(layout_names())}."
            document.report(("extends",), f"there is no bundled layout {quoted(name)}.{hint}")
        document.data = _merged(_extended(base or LAYOUTS / f"{_BASE}.yaml").data, document.data)
    return document


def _find_fonts(document: Document, folder: Path) -> None:
    fonts = document.data.get("fonts")
    for role in ("text", "bold", "clues") if isinstance(fonts, dict) else ():
        if isinstance(fonts, dict) and isinstance(name := fonts.get(role), str):
            if found := locate(name, folder) or locate(name, FONTS):
                fonts[role] = str(found)
            else:
                document.report(
                    ("fonts", role), f"there is no font file {quoted(name, 200)}. Put it beside the layout."
                )


def _merged(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    both = {
        key: value | own[key]
        for key, value in base.items()
        if isinstance(value, dict) and isinstance(own.get(key), dict)
    }
    return base | own | both
