"""How far the model for photographs has been fetched, which happens once, at the first photograph."""

from __future__ import annotations

import time

from bookmaker.imaging.models import Models
from bookmaker.pipeline.events import Progress

_MEGABYTE = 10**6
_SILENT_SECONDS = 30  # a download that fails says nothing more


class Fetching:
    def __init__(self) -> None:
        self._last: Progress | None = None
        self._heard_at = 0.0

    def models(self) -> Models:
        """New for each use, so that a download that failed is tried again."""
        return Models.from_environment(self._hear)

    @property
    def progress(self) -> Progress | None:
        return self._last if time.monotonic() < self._heard_at + _SILENT_SECONDS else None

    def _hear(self, done: int, total: int) -> None:
        size = total // _MEGABYTE
        stage = f"Fetching {size} MB for photos, only once"
        self._last, self._heard_at = (
            Progress(stage, done // _MEGABYTE, size) if done < total else None,
            time.monotonic(),
        )
