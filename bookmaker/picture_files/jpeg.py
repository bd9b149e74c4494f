"""Mend a JPEG that lacks only its end marker, as some phones save one with a film behind it."""

from __future__ import annotations

import io
import re

from PIL import Image

_END = b"\xff\xd9"
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # in a scan, 0xff is followed by zero or by a restart's number
_SCAN = 0xDA
_BETWEEN_SCANS = (_SCAN, 0xC4, 0xDB, 0xDD)  # or a table, or a restart interval
_FILLER = b"".join(b"\x55" * 64 + bytes([0xFF, restart]) for restart in range(0xD0, 0xD8))


def with_its_end(data: bytes) -> bytes:
    """Raises OSError if a part of the picture is missing too."""
    scans = data[: _end_of_scans(data)]
    # The decoder makes up what is missing. Only a whole picture comes out the same whatever follows it.
    if _pixels(scans + _END) != _pixels(scans + _FILLER + _END):
        raise OSError("the JPEG is cut short")
    return scans + _END


def _end_of_scans(data: bytes) -> int:
    at, has_begun = 2, False
    while marker := _MARKER.search(data, at):
        kind = marker[0][1]
        if has_begun and kind not in _BETWEEN_SCANS:
            return marker.start()
        has_begun |= kind == _SCAN
        at = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
    return len(data)


def _pixels(data: bytes) -> bytes:
    picture = Image.open(io.BytesIO(data), formats=["JPEG"])
    picture.draft(None, (max(1, picture.width // 4), max(1, picture.height // 4)))
    return picture.tobytes()
