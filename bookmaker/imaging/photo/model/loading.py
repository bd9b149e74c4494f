"""Read the model's weights."""

from __future__ import annotations

import threading
from functools import cache
from pathlib import Path

from safetensors import SafetensorError
from safetensors.numpy import load_file

from bookmaker.errors import BookmakerError
from bookmaker.imaging.models import FILE, FOLDER_VARIABLE, NAME, Models
from bookmaker.imaging.photo.model.network import WIDTH, Weights

_reading = threading.Lock()  # or each thread would read a copy of its own


def load_weights(models: Models) -> Weights:
    """Raises `FetchError` if they are not here and cannot be fetched."""
    path = models.fetched()
    with _reading:
        return _read(path)


@cache
def _read(path: Path) -> Weights:
    try:
        found = load_file(path)
    except (OSError, SafetensorError):
        found = {}
    if "embeddings.cls_token" not in found or found["embeddings.cls_token"].size != WIDTH:
        raise BookmakerError(
            f"the model for photographs at {path} is missing or damaged. "
            f"Put {FILE} of {NAME} there, or unset {FOLDER_VARIABLE} and delete the file to have it fetched."
        )
    return found
