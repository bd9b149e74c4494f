"""The one table of image formats. A renderer is loaded only when it is used."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from bookmaker.errors import BookmakerError, quoted

if TYPE_CHECKING:
    from bookmaker.drawing.shapes import Drawing


class ImageFormat(NamedTuple):
    title: str  # for a bitmap, also Pillow's name for it
    suffixes: tuple[str, ...]
    is_vector: bool  # if so, its name is that of a module here, which has a function `render_NAME`


IMAGE_FORMATS = {
    "png": ImageFormat("PNG", (".png",), is_vector=False),
    "jpg": ImageFormat("JPEG", (".jpg", ".jpeg"), is_vector=False),
    "gif": ImageFormat("GIF", (".gif",), is_vector=False),
    "bmp": ImageFormat("BMP", (".bmp",), is_vector=False),
    "tiff": ImageFormat("TIFF", (".tiff", ".tif"), is_vector=False),
    "svg": ImageFormat("SVG", (".svg",), is_vector=True),
    "eps": ImageFormat("EPS", (".eps",), is_vector=True),
    "wmf": ImageFormat("WMF", (".wmf",), is_vector=True),
    "pdf": ImageFormat("PDF", (".pdf",), is_vector=True),
}


def render(drawing: Drawing, format_name: str, *, dpi: int = 300) -> bytes:
    """The drawing on white, as a file. `dpi` matters only to a bitmap."""
    if format_name not in IMAGE_FORMATS:
        raise BookmakerError(f"{quoted(format_name)} is not an image format. Use one of: {', '.join(IMAGE_FORMATS)}.")
    if not IMAGE_FORMATS[format_name].is_vector:
        from bookmaker.render.bitmap import render_bitmap

        return render_bitmap(drawing, IMAGE_FORMATS[format_name].title, dpi)
    data: bytes = getattr(import_module(f"bookmaker.render.{format_name}"), f"render_{format_name}")(drawing)
    return data
