"""Cut the subject of a photograph out of a busy background."""

from __future__ import annotations

from PIL import Image


def cut_out(picture: Image.Image) -> Image.Image | None:
    return None
