"""An old lock's JSON in today's form. It is light to import, as the encoding is needed before the spec is read."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from bookmaker.pipeline.lock.text import LOCK_VERSION

_ENCODING = "windows-1252 or latin-1"  # in which they read all text that is not Unicode


def in_todays_form(whole: Mapping[str, Any]) -> Mapping[str, Any]:
    """As much as can be told from the lock's own JSON."""
    if whole["version"] >= LOCK_VERSION:
        return whole
    grids = [
        each | {"warnings": [_as_a_notice(warning) for warning in each.get("warnings", ())]} for each in whole["grids"]
    ]
    return {
        "encoding": _ENCODING,
        "printed": [
            {"page": page, "puzzles": [[name] for name in names]} for page, names in whole.get("order", {}).items()
        ],
        "choices": [
            each | {"chosen": [{"rank": place} | pick for place, pick in enumerate(each["chosen"], 1)]}
            for each in whole.get("choices", ())
        ],
        "grids": [
            each | {"page": each.get("page") or each.get("trial", "")}
            for each in grids
            if all(warning["code"] != "no-model" for warning in each["warnings"])
        ],
    }


def _as_a_notice(warning: Any) -> Any:
    return {"code": "", "text": warning} if isinstance(warning, str) else warning
