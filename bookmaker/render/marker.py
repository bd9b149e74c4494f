"""The mark in each image that Bookmaker writes, so that a build does not make a puzzle from a picture of one."""

from __future__ import annotations

import os
from pathlib import Path

MARKER = "Puzzle drawn by Bookmaker"
# BMP has no metadata, but four bytes of its header are the writing program's to use.
BMP_MARKER, BMP_MARKER_PLACE = b"BkMk", slice(6, 10)
_REACH = 4096


def is_our_image(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            head = file.read(_REACH)
            # TIFF keeps its tags at the end.
            file.seek(max(0, file.seek(0, os.SEEK_END) - _REACH))
            tail = file.read()
    except OSError:
        return False
    return MARKER.encode() in head + tail or (head.startswith(b"BM") and head[BMP_MARKER_PLACE] == BMP_MARKER)
