"""Which pictures of a folder are other versions of the same photograph, by the names that phones give them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from bookmaker.picture_files.suffixes import PICTURE_SUFFIXES

# What Google Photos, Lightroom and others add to the name of an edited copy, in each of their languages.
_EDITED = (
    "edit|edited|bearbeitet|bearbeiten|modifi[ée]e?|modifier|(?:ha )?editad[oa]|editar|editat|modificat[oa]|modifica"
    "|bewerkt|redigerad|redigeret|redigert|muokattu|muudetud|rediģēts|redaguota|edytowan[eoy]|upraven[oéýá]|urejeno"
    "|uređeno|szerkesztett|szerkesztve|düzenlendi|düzenlenmiş|diedit|đã chỉnh sửa|επεξεργασμέν[οη]|измен[её]нный"
    "|изменено|отредактировано|змінено|відредаговано|редактирано|ערוך|معدلة|संपादित|แก้ไข|編集済み|編集|수정됨|편집됨"
    "|已修改|已编辑|已編輯|编辑|編輯"
)
_MARK = re.compile(rf"(?:[-_ ]+(?:{_EDITED})|[-_ ]*\((?:{_EDITED})\))(?:-\d\d?$|(?= ?(?:\(\d+\))?$))", re.IGNORECASE)
_ON_AN_IPHONE = re.compile(r"(?<=^img_)e(?=\d{4})", re.IGNORECASE)
_ON_ANDROID = re.compile(r"(?<=\d{4})~\d\d?$")


def unedited(stem: str) -> str:
    """The name of the picture that this one was edited from, or else its own.

    >>> [unedited(stem) for stem in ("Rex-bearbeitet", "IMG_E0412", "IMG_0412-edited(1)", "a-Edit-2", "credit")]
    ['Rex', 'IMG_0412', 'IMG_0412(1)', 'a', 'credit']
    """
    stem = unicodedata.normalize("NFC", stem)
    for mark in (_MARK, _ON_ANDROID, _ON_AN_IPHONE):
        if (original := mark.sub("", stem)) != stem:
            return original
    return stem


def superseded(files: Iterable[Path]) -> dict[Path, Path]:
    """Each picture that has an edited version beside it, or is a HEIC with its JPEG, and the one to print instead."""
    pictures = [path for path in files if path.suffix.lower() in PICTURE_SUFFIXES]
    edits, jpegs = {}, {}
    for path in pictures:
        if (original := _key(path, unedited(path.stem))) != _key(path, path.stem):
            edits[original] = path
        if path.suffix.lower() in (".jpg", ".jpeg"):
            jpegs[_key(path, path.stem)] = path

    def latest(path: Path) -> Path:
        key = _key(path, path.stem)
        if key in edits:
            return latest(edits[key])
        return jpegs.get(key, path) if path.suffix.lower() in (".heic", ".heif") else path

    return {path: other for path in pictures if (other := latest(path)) != path}


def _key(path: Path, stem: str) -> tuple[Path, str]:
    return path.parent, unicodedata.normalize("NFC", stem).casefold()
