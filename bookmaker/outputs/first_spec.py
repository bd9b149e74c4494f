"""Write a first spec for a folder."""

from __future__ import annotations

import datetime
import json
import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from bookmaker.errors import BookmakerError
from bookmaker.files import read_large, write_files
from bookmaker.imaging.models import Models
from bookmaker.limits import MOST_PUZZLES
from bookmaker.notices import Notice
from bookmaker.pipeline.events import Listener, ignore
from bookmaker.resources import SAMPLES
from bookmaker.spec import paths
from bookmaker.spec.document import parse_document
from bookmaker.spec.loading import DEFAULT_SPEC, book_from, spec_in
from bookmaker.spec.sources.folders import is_picture, is_usable, usable_files
from bookmaker.spec.sources.titles import tidy_title
from bookmaker.wording.notices import statement

_SAMPLE_PICTURES = ("cat", "duck", "elephant", "mushroom", "owl", "rabbit", "sailboat", "tortoise")
_MOST_LOOKED_AT = 8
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
  # colors: 4         # 1 is black and white. Without it, only photographs are in colour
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
look: {look:<15} # plain, classic, playful, festive or quiet
cover: true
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
    fresh = _year_and_seed()
    spec = themed_spec(theme, count, {"seed": fresh["seed"]})  # How many there are of each level depends on it.
    entries = [(section, section["puzzles"][0]) for section in spec["sections"]]
    sections = (
        _SECTION.format(title=each["title"], intro=each["intro"], **entry | {"theme": _words(entry["theme"])})
        for each, entry in entries
    )
    text = _THEMED.format(title=_quoted(spec["title"]), look=spec["look"], sections="\n".join(sections), **fresh)
    write_files({folder / DEFAULT_SPEC: text.encode()})
    return folder / DEFAULT_SPEC, sum(entry["count"] for _, entry in entries)


class FirstSpec(NamedTuple):
    path: Path
    listed: int  # files
    are_samples: bool = False
    left_out: int = 0


def write_first_spec(folder: Path, models: Models, listen: Listener = ignore) -> FirstSpec:
    """A folder with no pictures gets copies of some samples. Overwrites nothing."""
    _check_is_free(folder)
    children, spec = paths.visible_children(folder), folder / DEFAULT_SPEC
    own = list(filter(is_usable, children))
    inner = {child.name: usable_files(child) for child in children if child.is_dir()}
    found = [*own, *chain(*inner.values())]
    copies = {} if found else _sample_copies(folder)
    folders = [name for name, files in inner.items() if files] if found else [next(iter(copies)).parent.name]
    entries = ["  - .               # this folder"] * bool(own) + [f"  - {_quoted(name)}" for name in folders]
    title = tidy_title(folder.resolve().name)
    if copies or max(map(ord, title), default=0) >= 0x530 or _names_an_answer(title, found):
        title = ""
    text = partial(_TEMPLATE.format, title=_quoted(title or "My Nonograms"), **_year_and_seed())
    by_folder = text(entries="\n".join(entries))
    if len(found) > MOST_PUZZLES or not _are_photographs(found):
        write_files({**copies, spec: by_folder.encode()})
        return FirstSpec(spec, len(found) or len(_SAMPLE_PICTURES), bool(copies))

    from bookmaker.outputs.sifting import sift

    # Most photographs want a title, a caption or a crop of their own, so the good ones are listed by name.
    sifted = sift(book_from(parse_document(by_folder, str(spec)), spec), models, listen)
    rejected = {path: sifted.rejected[path] for path in found if path in sifted.rejected}
    can_name = sifted.is_judged and len(rejected) < len(found)
    write_files({spec: (text(entries=_by_name(found, rejected, folder)) if can_name else by_folder).encode()})
    sifted.file.save(sifted.lock)
    left_out = len(rejected) * can_name
    return FirstSpec(spec, len(found) - left_out, left_out=left_out)


def _by_name(files: list[Path], rejected: Mapping[Path, Notice], folder: Path) -> str:
    entries = {path: f"- {_quoted(path.relative_to(folder).as_posix())}" for path in files}
    lines = [f"  {entry}" for path, entry in entries.items() if path not in rejected]
    lines += ["  # These are left out. To print one all the same, remove the # before it."] * bool(rejected)
    lines += [f"  # {entries[path]}   # {' '.join(statement(why).split())}" for path, why in rejected.items()]
    return "\n".join(lines)


def fresh_seed() -> int:
    """So that no two people get the same book."""
    return 100_000 + secrets.randbelow(900_000)


def _year_and_seed() -> dict[str, int]:
    return {"year": datetime.date.today().year, "seed": fresh_seed()}


def _names_an_answer(title: str, files: list[Path]) -> bool:
    """As a folder called Owl does, if it holds only owl.png or a photograph with no name."""
    return len(files) == 1 or title.casefold() in {tidy_title(path.stem).casefold() for path in files}


def _are_photographs(files: list[Path]) -> bool:
    """Most of them, to judge by a few."""
    from bookmaker.imaging.kind import is_photograph
    from bookmaker.picture_files.load import thumbnail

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


def _words(theme: str | list[str]) -> str:
    return _quoted(theme) if isinstance(theme, str) else f"[{', '.join(map(_quoted, theme))}]"


def _quoted(text: str) -> str:
    plain = all(character.isalnum() or character in " ._/" for character in text) and text == text.strip()
    return text if plain and text != "null" else json.dumps(text, ensure_ascii=False)
