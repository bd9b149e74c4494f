"""What the page sends, checked, and the files that go back to it."""

from __future__ import annotations

import io
import re
import unicodedata
from typing import Annotated, NamedTuple, TypeVar
from urllib.parse import quote

from flask import Response, abort, request
from pydantic import BaseModel, Field

from bookmaker.decoding import decode
from bookmaker.limits import MOST_BYTES
from bookmaker.picture_files.load import thumbnail

MOST_UPLOAD_MEGABYTES = 50
OUR_FAULT = "Bookmaker met a fault of its own. The window in which it was started has the details."
_THUMBNAIL_PIXELS = 320
# Windows keeps these names for devices, whatever follows the dot.
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_RESERVED = '<>:"/\\|?*[]'

Model = TypeVar("Model", bound=BaseModel)
Text = Annotated[str, Field(max_length=2_000)]


class Upload(NamedTuple):
    name: str
    data: bytes


def sent(model: type[Model]) -> Model:
    request.max_content_length = MOST_BYTES
    return model.model_validate_json(request.get_data())


def uploaded() -> Upload:
    """Text that comes with its encoding is put into UTF-8."""
    file = request.files.get("file") or abort(400, "no file came with the request.")
    data, encoding = file.read(), request.form.get("encoding")
    return Upload(re.split(r"[\\/]", file.filename or "")[-1], decode(data, encoding).encode() if encoding else data)


def settings(model: type[Model]) -> Model:
    """What came with an upload."""
    return model.model_validate_json(request.form.get("settings", "{}"))


def file_stem(text: str, fallback: str) -> str:
    """A name that every system takes, and that is neither hidden, a path nor a glob.

    >>> file_stem("../Café: [1]?", "puzzle"), file_stem("...", "puzzle"), file_stem("NUL", "puzzle")
    ('Café 1', 'puzzle', 'NUL puzzle')
    >>> file_stem("Zoë’s cat & Mr. T!", "puzzle")
    'Zoë’s cat & Mr. T!'
    """
    kept = (
        each if each.isprintable() and each not in _RESERVED else " " for each in unicodedata.normalize("NFC", text)
    )
    stem = " ".join("".join(kept).split()).lstrip(".~ ")[:60].rstrip(". ") or fallback
    first, dot, rest = stem.partition(".")
    return f"{first} {fallback}{dot}{rest}" if _DEVICE.fullmatch(first.strip()) else stem


def attachment(name: str, data: bytes) -> Response:
    headers = {"Content-Disposition": "attachment", "X-File-Name": quote(name, errors="replace")}
    return Response(data, mimetype="application/octet-stream", headers=headers)


def thumbnail_png(picture: bytes, side: int = _THUMBNAIL_PIXELS) -> bytes:
    """A user's picture reaches the page only like this: an SVG could hold a script, and a TIFF would not show."""
    png = io.BytesIO()
    thumbnail(picture, side).save(png, "PNG", compress_level=1)
    return png.getvalue()
