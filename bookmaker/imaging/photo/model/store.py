"""Keep what the model found in a cache folder, so that it is asked once about each photograph."""

from __future__ import annotations

import hashlib
import io
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from bookmaker.errors import BookmakerError
from bookmaker.files import write_file

Arrays = dict[str, np.ndarray]

_METHOD = b"10"  # Change it whenever the same photograph would give other arrays.


def remembered(folder: Path | None, key: bytes, work_out: Callable[[], Arrays]) -> Arrays:
    """A damaged entry is worked out again, and a folder that cannot be written only costs time."""
    if folder is None:
        return work_out()
    path = folder / f"{hashlib.sha256(_METHOD + key).hexdigest()[:32]}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile, zlib.error):
        return dict(np.load(io.BytesIO(path.read_bytes())))
    arrays, packed = work_out(), io.BytesIO()
    np.savez_compressed(packed, allow_pickle=False, **arrays)
    with suppress(BookmakerError):
        write_file(path, packed.getvalue())
    return arrays
