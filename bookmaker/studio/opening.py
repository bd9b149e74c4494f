"""Which spec the studio opens. Light to import, so that a wrong name is told at once."""

from __future__ import annotations

import os
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.spec.loading import DEFAULT_SPEC, find_spec, spec_in


def spec_to_open(named: Path | None) -> Path:
    """A folder stands for the spec in it. The spec need not exist, but its folder must."""
    named = named or Path()
    if os.path.isdir(named):  # noqa: PTH112 (never raises)
        return (spec_in(named) or named / DEFAULT_SPEC).absolute()
    spec = find_spec([named])
    if spec is None:
        raise BookmakerError("this is neither a folder nor a spec, whose name ends in .yaml.", source=named)
    if not os.path.isdir(spec.parent):  # noqa: PTH112
        raise BookmakerError("there is no such folder. Check its name, or make it first.", source=spec.parent)
    return spec.absolute()
