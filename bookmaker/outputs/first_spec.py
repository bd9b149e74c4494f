"""Write a first spec for a folder."""

from __future__ import annotations

import datetime
import filecmp
import json
import os
import secrets
from contextlib import suppress
from itertools import chain
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.files import read_large, write_files
from bookmaker.resources import SAMPLES
from bookmaker.spec.loading import DEFAULT_SPEC, spec_in
from bookmaker.spec.sources import paths
from bookmaker.spec.sources.edits import superseded
from bookmaker.spec.sources.folders import is_picture, is_usable, usable_files
from bookmaker.spec.sources.titles import tidy_title

_SAMPLE_PICTURES = ("cat", "duck", "elephant", "mushroom", "owl", "rabbit", "sailboat", "tortoise")
_MOST_LOOKED_AT = 8
_IN_BLACK = "colors: 1           # more makes colour puzzles"
_IN_COLOUR = "colors: 7           # photographs look best in colour; 1 is black and white"
_TEMPLATE = """\
# Build the book with: bookmaker build
# Change it by eye with: bookmaker studio
version: 1
title: {title}
# author:             # your name, for the title page and the cover
year: {year}

page: letter          # or a4, a5, 6x9in, 8x10in
layout: book          # or compact, large-print, worksheet, kids
language: en          # or de, es, fr
# printer: kdp        # or ingramspark, lulu
# cover: true
# hints: true
order: difficulty     # or listed
seed: {seed}          # another number gives another choice from a theme, or for a `count`

defaults:
  size: auto          # or the cells on the long side, such as 20
  {colours}
  starters: true      # a few printed cells, where a picture needs them to be fair

# Pictures, puzzle files and folders. A picture listed by name, and not by its folder, can have settings:
#   - {{image: owl.png, title: Barn Owl, size: 30}}
puzzles:
{entries}
"""
_THEMED = """\
# Build the book with: bookmaker build
# Change it by eye with: bookmaker studio
version: 1
title: {title}
# author:             # your name, for the title page and the cover
year: {year}

page: letter          # or a4, 8x10in; a smaller page holds fewer of the library's puzzles
layout: book          # or compact, large-print, worksheet, kids
language: en          # or de, es, fr
# printer: kdp        # or ingramspark, lulu
cover:
  design: gallery     # or classic, playful, quiet
hints: true
seed: {seed}          # another number gives another choice of puzzles

defaults:
  starters: true      # a picture of your own may begin with a few printed cells

# 'bookmaker library' lists the themes. Add a drawing by its id, or your own picture:
#   - {{library: owl}}
#   - {{image: rex.jpg, title: Rex}}
sections:
{sections}
"""
_SECTION = """\
  - title: {title}
    intro: {intro}
    puzzles:
      - {{theme: {theme}, count: {count}, difficulty: {difficulty}}}"""


def write_themed_spec(folder: Path, theme: str, count: int | None) -> tuple[Path, int]:
    """The spec's path, and how many puzzles it asks for."""
    from bookmaker.pipeline.themed import themed_spec

    _check_is_free(folder)
    spec = themed_spec(theme, count, {})
    entries = [(section, section["puzzles"][0]) for section in spec["sections"]]
    sections = (_SECTION.format(title=each["title"], intro=each["intro"], **entry) for each, entry in entries)
    text = _THEMED.format(title=_quoted(spec["title"]), sections="\n".join(sections), **_year_and_seed())
    write_files({folder / DEFAULT_SPEC: text.encode()})
    return folder / DEFAULT_SPEC, sum(entry["count"] for _, entry in entries)


def write_first_spec(folder: Path) -> tuple[Path, int, bool]:
    """The spec's path, how many files it lists, and whether they are copies of the samples. Overwrites nothing."""
    _check_is_free(folder)
    children = paths.visible_children(folder)
    own = list(filter(is_usable, children))
    inner = {child.name: usable_files(child) for child in children if child.is_dir()}
    entries = ["."] * bool(own) + [name for name, files in inner.items() if files]
    found = [*own, *chain(*inner.values())]
    if in_colour := _are_photographs(found):  # Most want a title, a caption or a crop of their own.
        found = _each_once(found)
        entries = [path.relative_to(folder).as_posix() for path in found]
    copies = {} if entries else _sample_copies(folder)
    entries = entries or [next(iter(copies)).parent.name]
    title = tidy_title(folder.resolve().name)
    if copies or max(map(ord, title), default=0) >= 0x530 or _names_an_answer(title, found):
        title = ""
    text = _TEMPLATE.format(
        title=_quoted(title or "My Nonograms"),
        **_year_and_seed(),
        colours=_IN_COLOUR if in_colour else _IN_BLACK,
        entries="\n".join(
            f"  - {_quoted(entry)}" + "               # this folder" * (entry == ".") for entry in entries
        ),
    )
    spec = folder / DEFAULT_SPEC
    write_files({**copies, spec: text.encode()})
    return spec, len(found) or len(_SAMPLE_PICTURES), bool(copies)


def _year_and_seed() -> dict[str, int]:
    """A fresh seed, so that no two people get the same book."""
    return {"year": datetime.date.today().year, "seed": 100_000 + secrets.randbelow(900_000)}


def _each_once(files: list[Path]) -> list[Path]:
    """Without copies, and without the originals of edited pictures: listed by name, they would be printed too."""
    edited, by_size = superseded(files), dict[object, list[Path]]()
    for path in sorted((path for path in files if path not in edited), key=lambda path: len(path.name)):
        alike = by_size.setdefault(path.stat().st_size, [])
        with suppress(OSError):  # The build says what is wrong with it.
            if any(filecmp.cmp(path, other, shallow=False) for other in alike):
                continue
        alike.append(path)
    kept = set(chain(*by_size.values()))
    return [path for path in files if path in kept]


def _names_an_answer(title: str, files: list[Path]) -> bool:
    """As a folder called Owl does, if it holds only owl.png or a photograph with no name."""
    return len(files) == 1 or title.casefold() in {tidy_title(path.stem).casefold() for path in files}


def _are_photographs(files: list[Path]) -> bool:
    """Most of them, to judge by a few."""
    from bookmaker.images.load import thumbnail
    from bookmaker.imaging.kind import is_photograph

    few, photographs = files[:: 1 + len(files) // _MOST_LOOKED_AT], 0
    for path in filter(is_picture, few):
        with suppress(BookmakerError):  # The build says what is wrong with it.
            photographs += is_photograph(thumbnail(read_large(path), 500))
    return 2 * photographs > len(few)


def _check_is_free(folder: Path) -> None:
    if os.path.isfile(folder):  # noqa: PTH113 (never raises)
        raise BookmakerError("this is a file. Name a folder.", source=folder)
    if found := spec_in(folder):
        raise BookmakerError("there is a spec here already, and it was left alone. Edit it instead.", source=found)


def _sample_copies(folder: Path) -> dict[Path, bytes]:
    names = (folder / f"pictures{number or ''}" for number in range(1000))
    target = next(name for name in names if not os.path.lexists(name))
    pictures = [path for path in sorted((SAMPLES / "silhouettes").iterdir()) if path.stem in _SAMPLE_PICTURES]
    header, *credits = (SAMPLES / "credits.tsv").read_text(encoding="utf-8").splitlines()
    own = [line.removeprefix("silhouettes/") for line in credits if SAMPLES / line.split("\t")[0] in pictures]
    copies = {target / path.name: path.read_bytes() for path in pictures}
    return copies | {target / "credits.tsv": "\n".join([header, *own, ""]).encode()}


def _quoted(text: str) -> str:
    plain = all(character.isalnum() or character in " ._/" for character in text) and text == text.strip()
    return text if plain and text != "null" else json.dumps(text, ensure_ascii=False)
