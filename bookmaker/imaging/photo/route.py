"""The route for photographs: find the subject, frame it, and make a fair grid of its tones."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from PIL import Image

from bookmaker.errors import BookmakerError
from bookmaker.images.load import flattened
from bookmaker.imaging import downloads
from bookmaker.imaging.advice import UNFAIR, repair_advice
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
    grids, notices = photograph_grids(data, options, capacity, models)
    if (made := grids.best()) is None:
        raise BookmakerError(f"{UNFAIR} Try 'starters: true', or another 'size' or 'style'.")
    return replace(made, notices=(*notices, *_advice(made, options)))


def photograph_grids(
    data: bytes, options: PictureOptions, capacity: Capacity | None = None, models: Models | None = None
) -> tuple[Grids, tuple[Notice, ...]]:
    """What makes the photograph's grids, and any doubts about its subject."""
    models = models or Models.from_environment(downloads.report, downloads.stop_of_this_thread())
    picture = load_cropped(data, options, _LOADED_SIDE).picture
    if options.style == "photo":
        subject = Sitter(np.ones((picture.height, picture.width), bool))
    else:
        subject = find_subject(picture, models, _focus(options))
        if any(options.crop or ()):
            subject = _seen_whole(subject, data, options, models)
    return Grids(frame(flattened(picture), subject, options), options, capacity), subject.notices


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


def _advice(made: Conversion, options: PictureOptions) -> Iterator[Notice]:
    rows, columns = len(made.cells), len(made.cells[0])
    if (size := max(rows, columns)) < tuning.TOO_SMALL:
        if options.size is None:
            yield Notice("photograph-on-small-page", {"size": size})
        else:
            yield Notice(
                "small-photograph", {"size": size, "better": tuning.NEEDED_SIDE}, ({"size": tuning.NEEDED_SIDE},)
            )
    elif not options.in_colour and options.style == "auto":
        yield Notice("photograph-in-black", remedies=({"colors": 7}, {"style": "silhouette"}))
    yield from repair_advice(len(made.changed), rows * columns)
