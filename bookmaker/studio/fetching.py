"""The model for photographs, and how far it has been fetched, which happens once, at the first photograph."""

from __future__ import annotations

from bookmaker.imaging.models import Models
from bookmaker.pipeline.events import Progress

_MEGABYTE = 10**6


class Fetching:
    progress: Progress | None = None

    def models(self) -> Models:
        """Each piece of work takes its own, so that a download that failed is tried again."""
        return Models.from_environment(self._hear)

    def _hear(self, done: int, total: int) -> None:
        stage = f"Fetching {(size := total // _MEGABYTE)} MB for photos, only once"
        self.progress = Progress(stage, done // _MEGABYTE, size) if done < total else None
