"""Pick apart the tokens that tinycss2 makes of a CSS value."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any


def significant(tokens: Sequence[Any]) -> list[Any]:
    return [token for token in tokens if token.type not in ("whitespace", "comment")]


def split_at_commas(tokens: Sequence[Any]) -> list[list[Any]]:
    parts: list[list[Any]] = [[]]
    for token in significant(tokens):
        if token == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def address(token: Any) -> str | None:
    """What `url(...)` holds."""
    if token.type == "function" and token.lower_name == "url":
        return next((str(part.value) for part in token.arguments if part.type == "string"), None)
    return str(token.value) if token.type == "url" else None
