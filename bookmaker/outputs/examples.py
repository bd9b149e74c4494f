"""The bundled examples, and copies of them that stand alone."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path

from bookmaker.errors import BookmakerError, listed, quoted
from bookmaker.files import read_large, write_files
from bookmaker.outputs.first_spec import fresh_seed
from bookmaker.resources import EXAMPLES, SAMPLES
from bookmaker.spec.document import read_document
from bookmaker.spec.loading import load_book

_SAMPLES_COPY = "samples"


@cache
def examples() -> dict[str, Path]:
    """In each folder, the spec that the others start from."""
    paths = sorted(EXAMPLES.glob("*/*.yaml"))
    return {path.parent.name: path for path in paths if "extends" not in read_document(path).data}


def example(name: str) -> Path:
    if name not in examples():
        raise BookmakerError(f"there is no example {quoted(name)}. There are {listed(examples())}.")
    return examples()[name]


def made_from(spec: Path) -> dict[Path, Path]:
    """The other files that an example needs, each with its place beside a copy of the spec."""
    places: dict[Path, Path] = {}
    for path in (Path(os.path.normpath(each)) for each in load_book([spec]).inputs if each != spec):
        if path.is_relative_to(spec.parent):
            places[path] = path.relative_to(spec.parent)
        elif path.is_relative_to(SAMPLES):
            for each in (path, SAMPLES / "credits.tsv", *(SAMPLES / "licences").iterdir()):
                places[each] = _SAMPLES_COPY / each.relative_to(SAMPLES)
    return places


def copied_text(spec: Path) -> str:
    """Its paths lead to the places that `made_from` gives."""
    return spec.read_text(encoding="utf-8").replace(f"../../{SAMPLES.name}", _SAMPLES_COPY)


def write_example(folder: Path, name: str) -> Path:
    """With its other volumes and editions. Returns the spec to begin with, and overwrites nothing."""
    first = example(name)
    files = {folder / place: read_large(path) for path, place in made_from(first).items()}
    files |= {folder / spec.name: copied_text(spec).encode() for spec in first.parent.glob("*.yaml")}
    # Each copy gets a choice of its own, which the other volumes and editions inherit.
    files[folder / first.name] = files[folder / first.name].replace(
        b"\ntitle:", b"\nseed: %d\ntitle:" % fresh_seed(), 1
    )
    if taken := next(filter(os.path.lexists, files), None):
        raise BookmakerError("the example has a file of this name too. Name an empty folder.", source=taken)
    write_files(files)
    return folder / first.name
