"""The kinds of operator in a PDF's page."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

Operation = tuple[Sequence[Any], bytes]

PATH = {b"m", b"l", b"c", b"v", b"y", b"h", b"re", b"W", b"W*"}
FILLS, STROKES = {b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"}, {b"S", b"s", b"B", b"B*", b"b", b"b*"}
SHOWS = {b"Tj", b"TJ", b"'", b'"'}


def entry(dictionary: Any, key: str, default: Any) -> Any:
    """pypdf's own `get` does not follow a reference."""
    found = dictionary.get(key)
    return default if found is None else found.get_object()
