"""Which spec the studio opens. Light to import, so that a wrong name is told at once."""

from __future__ import annotations

import os
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.spec import paths
from bookmaker.spec.book import DEFAULT_SPECS, find_spec


def spec_to_open(named: Path | None) -> Path:
    """A folder stands for the spec in it. The spec need not exist, but its folder must."""
    named = named or Path()
    if os.path.isdir(named):  # noqa: PTH112 (never raises)
        names = (*DEFAULT_SPECS, *(f"{name}.txt" for name in DEFAULT_SPECS))
        return next(filter(None, (paths.locate(name, named) for name in names)), named / names[0]).absolute()
    spec = find_spec([named])
    if spec is None:
        raise BookmakerError("this is neither a folder nor a spec, whose name ends in .yaml.", source=named)
    if not os.path.isdir(spec.parent):  # noqa: PTH112
        raise BookmakerError("there is no such folder. Check its name, or make it first.", source=spec.parent)
    return spec.absolute()
