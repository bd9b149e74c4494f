"""The route for photographs: find the subject, frame it, and make a fair grid of its tones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
from PIL import Image

from bookmaker.errors import BookmakerError
from bookmaker.images.load import flattened
from bookmaker.imaging import downloads
from bookmaker.imaging.candidates import UNFAIR, Candidate
from bookmaker.imaging.models import Models
from bookmaker.imaging.options import Capacity, Conversion, PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.framing import frame
from bookmaker.imaging.photo.grids import Grids
from bookmaker.imaging.photo.subject.find import Sitter, find_subject
from bookmaker.imaging.photo.subject.mask import Focus
from bookmaker.imaging.subject.adjustments import cropped, load_cropped
from bookmaker.notices import Notice

_LOADED_SIDE = 1000  # pixels, whatever the size of the grid, so that one mask serves them all


def convert_photograph(
    data: bytes, options: PictureOptions, capacity: Capacity | None = None, models: Models | None = None
) -> Conversion:
    grids, sitter = _grids(data, options, capacity, models)
    if (made := grids.best()) is None:
        raise BookmakerError(f"{UNFAIR} Try 'starters: true', or another 'size' or 'style'.")
    return made.conversion(*sitter.notices, *_advice(max(made.cells.shape), options), model=sitter.model)


def propose_photograph(
    data: bytes, options: PictureOptions, sizes: Iterable[tuple[int, int]], models: Models
) -> tuple[list[Candidate], tuple[Notice, ...], str]:
    """An unproved grid of each width and height, any doubts about the subject, and the model that found it."""
    grids, sitter = _grids(data, options, None, models)
    return [grids.unproved(size) for size in sizes], sitter.notices, sitter.model


def photograph_grids(data: bytes, options: PictureOptions) -> tuple[Grids, tuple[Notice, ...]]:
    grids, sitter = _grids(data, options, None, None)
    return grids, sitter.notices


def _grids(
    data: bytes, options: PictureOptions, capacity: Capacity | None, models: Models | None
) -> tuple[Grids, Sitter]:
    models = models or Models.from_environment(downloads.report, downloads.stop_of_this_thread())
    picture = load_cropped(data, options, _LOADED_SIDE).picture
    if options.style == "photo":
        sitter = Sitter(np.ones((picture.height, picture.width), bool), model="")
    else:
        sitter = find_subject(picture, models, _focus(options))
        if any(options.crop or ()):
            sitter = _seen_whole(sitter, data, options, models)
    return Grids(frame(flattened(picture), sitter, options), options, capacity), sitter


def _seen_whole(subject: Sitter, data: bytes, options: PictureOptions, models: Models) -> Sitter:
    """In a close crop of a face, the ears pass for its background. The uncropped picture shows that they are not."""
    uncropped = replace(options, crop=None)
    whole = find_subject(load_cropped(data, uncropped, _LOADED_SIDE).picture, models, _focus(uncropped))
    within = np.asarray(cropped(Image.fromarray(whole.solid), options.crop).resize(subject.solid.shape[::-1]))
    if whole.notices or within.mean() < tuning.CLOSE_CROP or within[subject.solid].mean() < tuning.SAME_SUBJECT:
        return subject
    return replace(subject, solid=subject.solid | within, notices=())


def _focus(options: PictureOptions) -> Focus:
    """The setting speaks of the whole picture, but the subject is looked for in what `crop` leaves."""
    if options.focus is None:
        return None
    (x, y), (left, top, right, bottom) = options.focus, options.crop or (0, 0, 0, 0)
    across, down = (x - left) / (100 - left - right), (y - top) / (100 - top - bottom)
    if not (0 <= across <= 1 and 0 <= down <= 1):
        raise BookmakerError("'focus' points at a part of the picture that 'crop' cuts off. Change one of them.")
    return across, down


def _advice(size: int, options: PictureOptions) -> Iterator[Notice]:
    if size < tuning.TOO_SMALL:
        if options.size is None:
            yield Notice("photograph-on-small-page", {"size": size})
        else:
            yield Notice(
                "small-photograph", {"size": size, "better": tuning.NEEDED_SIDE}, ({"size": tuning.NEEDED_SIDE},)
            )
    elif not options.in_colour and options.style == "auto":
        yield Notice("photograph-in-black", remedies=({"colors": 7}, {"style": "silhouette"}))
