"""`extends`: a spec that starts from another."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from bookmaker.errors import BookmakerError
from bookmaker.files import same_file
from bookmaker.spec import paths
from bookmaker.spec.checks import check_version
from bookmaker.spec.document import Document, read_document
from bookmaker.spec.values import scalar

_LISTS = ("puzzles", "sections")  # a spec with puzzles of its own takes none from the other


def extend(document: Document, path: Path, above: tuple[Path, ...] = ()) -> list[Path]:
    """Add to a document all that it inherits, and give the files that it came from."""
    check_version(document)
    if "extends" not in document.data:
        return []
    try:
        base_path = other_spec(scalar(document.data["extends"]), path.parent, (*above, path))
    except BookmakerError as error:
        raise BookmakerError([document.problem(("extends",), f"extends: {error}")]) from None
    base = read_document(base_path, document.encoding)
    further = extend(base, base_path, (*above, path))
    own_keys = _LISTS if any(key in document.data for key in _LISTS) else ()
    for key, value in inheritable(base.data).items():
        own = document.data.get(key)
        if isinstance(value, dict) and isinstance(own, dict):
            taken = {inner: value[inner] for inner in value if not _is_given(document, key, inner)}
            document.inherited |= {(key, inner): (base, base_path.parent) for inner in taken}
            document.data[key] = taken | own
        elif key not in own_keys and (key in _LISTS or not _is_given(document, key)):
            document.data[key] = value
            document.inherited[(key,)] = base, base_path.parent
    document.problems += base.problems
    document.notices += base.notices
    return [base_path, *further]


def inheritable(data: Mapping[str, Any]) -> dict[str, Any]:
    """A spec's keys, without those that belong to one book alone."""
    kept = {key: value for key, value in data.items() if key not in ("isbn", "play_url")}
    if isinstance(cover := kept.get("cover"), dict):
        kept["cover"] = {key: value for key, value in cover.items() if key != "spine"}
    return kept


def _is_given(document: Document, *place: str) -> bool:
    """A key that is written with no value has a line all the same, and so clears what it would inherit."""
    value = document.data if len(place) == 1 else document.data[place[0]]
    return place in document.lines or place[-1] in value


def other_spec(written: str, folder: Path, chain: tuple[Path, ...]) -> Path:
    """The spec that another names. `chain` holds those that have led to it."""
    found = paths.locate(f"{written}.yaml", folder) or paths.existing(written, folder)
    if found.is_dir():
        found = paths.existing(f"{written}/book.yaml", folder)
    for start, earlier in enumerate(chain):
        if same_file(found, earlier):
            circle = ", which names ".join(path.name for path in (*chain[start + 1 :], found))
            raise BookmakerError(f"{earlier.name} names {circle}. That is a circle: remove one of them.")
    return found
