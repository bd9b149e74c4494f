"""Draw an SVG, or refuse it if a part that shows would be left out."""

from __future__ import annotations

import io
import re

from PIL import Image

from bookmaker.errors import BookmakerError
from bookmaker.picture_files.svg.document import DAMAGED
from bookmaker.picture_files.svg.limits import MOST_SECONDS, over_limit
from bookmaker.picture_files.svg.prepare import Prepared, Preparer
from bookmaker.picture_files.svg.renderer import render_apart, render_here, with_a_deep_stack
from bookmaker.picture_files.svg.text import FAMILY, FONT

_MOST_ENLARGEMENT = 4
_MOST_SIDE = 3000
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
# A plain drawing is spared the start of a process. No count of parts foretells what these features cost.
_MOST_PLAIN_PARTS = 300
_COSTLY = re.compile(r'<pattern|data:image/svg|(?:filter|stroke-dasharray)="(?!none)')


def draw(data: bytes, side: int) -> Image.Image:
    """The drawing in RGBA, `side` pixels on its long side, or more when it is small on its page."""
    return with_a_deep_stack(lambda: _draw(data, side))


def _draw(data: bytes, side: int) -> Image.Image:
    preparer = Preparer(side)
    try:
        prepared = preparer.prepare(data)
    except (RecursionError, OverflowError, ValueError) as error:  # CSS with absurd nesting or numbers
        raise BookmakerError(DAMAGED) from error
    picture = _render(prepared, side, preparer.has_words)
    box = picture.getbbox()
    if (refusal := preparer.omissions.refusal()) and (
        box is None or preparer.omissions.is_everywhere or _with_stand_ins(data, side).tobytes() != picture.tobytes()
    ):
        raise refusal
    if box and (times := min(side // max(box[2] - box[0], box[3] - box[1]), _MOST_ENLARGEMENT, _MOST_SIDE // side)) > 1:
        picture = _render(prepared, side * times, preparer.has_words)
    return picture


def _with_stand_ins(data: bytes, side: int) -> Image.Image:
    """A photograph that was traced is often still in the drawing, but off its page, covered or invisible."""
    preparer = Preparer(side, with_stand_ins=True)
    return _render(preparer.prepare(data), side, preparer.has_words)


def _render(prepared: Prepared, side: int, has_words: bool) -> Image.Image:
    arguments = {"svg_string": prepared.text, "width": side, "height": side, "dpi": 96, "languages": ["en"]}
    arguments["skip_system_fonts"] = True
    if has_words:
        arguments |= {"font_files": [str(FONT)], **{f"{name}_family": FAMILY for name in _FAMILIES}}
    is_plain = prepared.cost.parts <= _MOST_PLAIN_PARTS and not _COSTLY.search(prepared.text)
    try:
        png = render_here(arguments) if is_plain else render_apart(arguments, MOST_SECONDS)
    except TimeoutError:
        raise over_limit(f"takes over the limit of {MOST_SECONDS} seconds to draw") from None
    if png is None:
        raise BookmakerError(DAMAGED)
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")
