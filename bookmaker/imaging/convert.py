"""Load a picture, and send it down the route for its kind."""

from __future__ import annotations

from dataclasses import replace

from bookmaker.imaging.kind import takes_photo_route
from bookmaker.imaging.models import Models
from bookmaker.imaging.options import Capacity, Conversion, PictureOptions
from bookmaker.imaging.pixel_art.exact import convert_pixel_art, propose_pixel_art
from bookmaker.imaging.select.route import convert_drawing, working_side
from bookmaker.imaging.subject.adjustments import load_cropped, toned
from bookmaker.puzzle import check_size


def convert(data: bytes, options: PictureOptions, capacity: Capacity | None, models: Models) -> Conversion:
    """The best fair grid for a picture file. The page's `capacity` bounds `size: auto`."""
    if (size := options.size) is not None:
        check_size(*((size, size) if isinstance(size, int) else size))
    picture, notices = load_cropped(data, options, working_side(size))
    drawing = toned(picture, options)
    if pixels := propose_pixel_art(drawing, options):
        made = convert_pixel_art(pixels, options)
    elif takes_photo_route(picture, options):
        from bookmaker.imaging.photo.route import convert_photograph

        made = convert_photograph(data, options, capacity, models)
    else:
        made = convert_drawing(drawing, options, capacity)
    return replace(made, notices=(*notices, *made.notices))
