"""The marks in the files that Bookmaker writes: by these it knows them where it has no record of them."""

from __future__ import annotations

import mmap
import os
import re
from pathlib import Path

# Each image that Bookmaker writes has this mark, so that a build does not make a puzzle from a picture of one.
MARKER = "Puzzle drawn by Bookmaker"
# BMP has no metadata, but four bytes of its header are the writing program's to use.
BMP_MARKER, BMP_MARKER_PLACE = b"BkMk", slice(6, 10)
_MARKER_REACH = 4096

_PDF = rb"/Creator \(Bookmaker\) "
_PLAYABLE = rb'<script type="application/json" id="book">'
_REPORT = rb'\A\{"version": \d+, "pages": \d+, "files": '
_LISTING = rb"\AFACTS\r?\nTitle: "
_LOCK = rb'"grids": \['
_SIGNS = {".pdf": _PDF, ".html": _PLAYABLE, ".htm": _PLAYABLE, ".json": _REPORT, ".txt": _LISTING, ".lock": _LOCK}
_TITLED_PDF = _PDF + rb"(?s:.{0,400}?)/Title \((?!\))"

# How each kind of file starts and ends when it leaves us. An editor may keep our mark, but writes these its own way.
_MARK = MARKER.encode()
_AS_WRITTEN = (
    (rb"\A%PDF-1\.\d\n%.{4} ReportLab", _PDF, rb"\n/Size \d+\n>>\nstartxref\n\d+\n%%EOF\n\Z"),
    (rb"(?s)\A\x89PNG.{33}tEXt(?:Software|Comment)\0" + _MARK + rb".{8}(?:pHYs.{17})?IDAT", rb"(?s)IEND.{4}\Z"),
    (rb"(?s)\A\xff\xd8.{18}(?:\xff\xe2.{604})?\xff\xfe.." + _MARK + rb"\xff\xdb...[\x02\x03]", rb"\xff\xd9\Z"),
    (rb"(?s)\AGIF89a.{7,790}!\xfe." + _MARK, rb"\0;\Z"),
    (rb"(?s)\ABM.{4}" + BMP_MARKER,),
    (rb"\AII\*\0", _MARK + rb"\0\Z"),
    (rb"(?s)\A\xd7\xcd\xc6\x9a.{46}" + _MARK,),
    (rb"\A%!PS-Adobe-3\.0 EPSF-3\.0\n%%Creator: " + _MARK, rb"\nend grestore showpage\n%%EOF\n\Z"),
    (rb"\A<\?xml.*\n<!-- " + _MARK + rb" -->\n<svg .*\n<rect .*\n(?:<path .*\n|<g fill.*\n|</g>\n)*+</svg>\n\Z",),
    (
        rb"\A<!doctype html>\n<html .*\n<head>\n(?:<meta .*\n){3}<title>.*\n<link .*\n<style>",
        rb"</style>\n</head>\n<body>\n<main><p>[^<]*</p></main>\n" + _PLAYABLE,
        rb"</script>\n</body>\n</html>\n\Z",
    ),
    (_REPORT + rb'.*"notes": \[.*\]\}\n\Z',),
)


def is_our_file(path: Path) -> bool:
    """Whether this is an image, a PDF, a playable file, a report, a listing or a lock of ours."""
    sign = _SIGNS.get(path.suffix.lower())
    return _holds(path, sign) if sign else _has_marker(path)


def looks_untouched(path: Path) -> bool:
    """Whether this is an image, a PDF, a playable file or a report of ours, with no sign of an edit."""
    return any(_holds(path, *patterns) for patterns in _AS_WRITTEN)


def is_book(path: Path) -> bool:
    """Whether this is a book, key or cover of ours. A single puzzle's PDF has no title."""
    return _holds(path, _TITLED_PDF)


def _has_marker(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            head = file.read(_MARKER_REACH)
            # TIFF keeps its tags at the end.
            file.seek(max(0, file.seek(0, os.SEEK_END) - _MARKER_REACH))
            tail = file.read()
    except OSError:
        return False
    return _MARK in head + tail or (head.startswith(b"BM") and head[BMP_MARKER_PLACE] == BMP_MARKER)


def _holds(path: Path, *patterns: bytes) -> bool:
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            return all(re.search(pattern, data) for pattern in patterns)
    except (OSError, ValueError):  # An empty file cannot be mapped.
        return False
