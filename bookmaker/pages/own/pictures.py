"""A picture as a page."""

from __future__ import annotations

from bookmaker.drawing.shapes import Box
from bookmaker.errors import BookmakerError
from bookmaker.pages.own.fitting import FittedPage, Target, centred, filling, inked_pixels, picture_insert, position_of
from bookmaker.picture_files.load import flattened, load
from bookmaker.spec.own_pages import PRINT_DPI, OwnPage, pixels_for
from bookmaker.units import INCH, PageSize

_MOST_DPI = 450
_LEAST_LOGO = INCH  # on its longer side


def from_picture(own: OwnPage, target: Target) -> FittedPage:
    """One of another shape than the page stands within the margins, and no larger than it is sharp."""
    most = round(_MOST_DPI * max(target.paper) / INCH)
    picture = flattened(load(own.data, most).picture).convert("RGB")
    picture.thumbnail((most, most))
    if not (edges := inked_pixels(picture)):
        return FittedPage(())
    size, ink = PageSize(*picture.size), Box(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1])
    if own.is_shaped_like(target.paper):
        position, needed = position_of(size, ink, target), pixels_for(target.paper)
    else:
        scale = min(filling(size, target.room).scale, max(INCH / PRINT_DPI, _LEAST_LOGO / max(size)))
        position = centred(size, target.room, scale)
        needed = pixels_for(PageSize(size.width * scale, size.height * scale))
    if target.rules and (dpi := INCH / position.scale) < 0.995 * PRINT_DPI:
        raise BookmakerError(
            f"this picture would print at {dpi:.0f} dpi, and {target.rules.printer} asks for {PRINT_DPI}."
            f" Export it at {needed} pixels or more, or as a PDF."
        )
    return FittedPage((picture_insert(picture.crop(edges), position.of(ink), target),), position.shrunk)
