"""Undo and redo. A step holds what some files were, byte for byte, and taking it gives the step that leads back."""

from __future__ import annotations

import secrets
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.files import file_state, read_large, write_files
from bookmaker.spec.book import lock_path_of
from bookmaker.studio.book.contents import Identities

_MOST_STEPS = 500
ELSEWHERE = "a change made elsewhere"


@dataclass(frozen=True)
class UndoStep:
    label: str  # of the change that it undoes or redoes
    files: Mapping[Path, bytes | None]  # None for one that was not there
    identities: Identities
    batch: str = ""  # changes of one batch, such as a drop of many files, are one step
    name: str = field(default_factory=lambda: secrets.token_hex(6))


class History:
    def __init__(self, spec_path: Path) -> None:
        self._spec_path = spec_path
        self._steps: dict[str, deque[UndoStep]] = {way: deque(maxlen=_MOST_STEPS) for way in ("undo", "redo")}
        self._left: dict[Path, object] = {}  # the state in which the studio left each file

    @property
    def labels(self) -> dict[str, str]:
        return {way: steps[-1].label if steps else "" for way, steps in self._steps.items()}

    @property
    def last(self) -> str:
        """The name of the step that Undo would take."""
        return done[-1].name if (done := self._steps["undo"]) else ""

    @property
    def last_own(self) -> str:
        """The name of the studio's last step, whatever another program has changed since."""
        return next((step.name for step in reversed(self._steps["undo"]) if step.label != ELSEWHERE), "")

    def with_spec_after(self, name: str) -> tuple[UndoStep, bytes | None]:
        """A step that a change made elsewhere has followed, and the spec as it left it."""
        step, following = next(pair for pair in pairwise(self._steps["undo"]) if pair[0].name == name)
        return step, following.files[self._spec_path]

    def untouched(self, step: UndoStep) -> dict[Path, bytes | None]:
        """Its files, but for a picture or a puzzle file that another program has changed since."""
        return {
            path: data
            for path, data in step.files.items()
            if path in (self._spec_path, lock_path_of(self._spec_path))
            or file_state(path) in (None, self._left.get(path))
        }

    def record(self, step: UndoStep) -> None:
        done = self._steps["undo"]
        self._left |= {path: file_state(path) for path in step.files}
        if step.batch and done and done[-1].batch == step.batch:
            first = done.pop()
            step = replace(first, files={**step.files, **first.files})
        done.append(step)
        self._steps["redo"].clear()

    def take(self, way: str, identities: Identities) -> UndoStep:
        steps = self._steps[way]
        if not steps:
            raise BookmakerError(f"there is nothing to {way}.")
        step = steps[-1]
        files = self.untouched(step)
        back = held_by(files)
        restore(files)
        self._left |= {path: file_state(path) for path in files}
        self._steps["redo" if way == "undo" else "undo"].append(UndoStep(steps.pop().label, back, identities))
        return step


def held_by(paths: Iterable[Path]) -> dict[Path, bytes | None]:
    return {path: read_large(path) if path.exists() else None for path in paths}


def restore(files: Mapping[Path, bytes | None]) -> None:
    written = {path: data for path, data in files.items() if data is not None}
    write_files(written, remove=files.keys() - written.keys())
