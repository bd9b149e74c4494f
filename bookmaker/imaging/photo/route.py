"""The route for photographs: find the subject, propose grids of each frame in each look, and keep the best fair one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image

from bookmaker.errors import BookmakerError
from bookmaker.imaging.candidates import UNFAIR, Candidate
from bookmaker.imaging.downloads import FetchError
from bookmaker.imaging.models import NAME, NO_MODEL, Models
from bookmaker.imaging.options import PHOTO_COLOURS, Capacity, Conversion, PictureOptions
from bookmaker.imaging.photo import tuning
from bookmaker.imaging.photo.framing import frames
from bookmaker.imaging.photo.grids import Grids, Print, looks
from bookmaker.imaging.photo.judging.appeal import Judge
from bookmaker.imaging.photo.model.loading import load_weights
from bookmaker.imaging.photo.model.network import Weights
from bookmaker.imaging.photo.subject.find import Sitter, find_subject, see_parts
from bookmaker.imaging.photo.subject.mask import Focus
from bookmaker.imaging.subject.adjustments import cropped, load_cropped
from bookmaker.notices import Notice
from bookmaker.picture_files.load import flattened

_LOADED_SIDE = 1000  # pixels, whatever the size of the grid, so that one mask serves them all
_BEST_FRAMES, _MOST_PROVED = 2, 3


def convert_photograph(data: bytes, options: PictureOptions, capacity: Capacity | None, models: Models) -> Conversion:
    options, (weights, notices) = _coloured(options), _model(models)
    made = list(_made_fair(_ranked(data, options, capacity, models, weights), options))
    if not made:
        raise BookmakerError(
            f"{UNFAIR} Try 'starters: true', or another 'size' or 'style'.", code="no-fair-grid", values={"why": UNFAIR}
        )
    level = options.difficulty
    best = min(made, key=lambda each: (each.miss(level, options.logic).levels if level else 0, -each.score))
    conversion = best.conversion(*notices, *_advice(best, options), model=NAME if weights else NO_MODEL)
    return replace(conversion, appeal=None if best.appeal is None else round(min(1, max(0, best.appeal)), 3))


def propose_photograph(
    data: bytes, options: PictureOptions, sizes: Iterable[tuple[int, int]], models: Models
) -> tuple[list[Candidate], tuple[Notice, ...], str]:
    """An unproved grid of each width and height, any notices, and the name of the model."""
    weights, notices = _model(models)
    grids = _ranked(data, _coloured(options), None, models, weights)[0]
    return [grids.unproved(size) for size in sizes], notices, NAME if weights else NO_MODEL


def _coloured(options: PictureOptions) -> PictureOptions:
    is_left_to_us = options.photo_in_colour and options.style in ("auto", "photo", "tones")
    return replace(options, colors=PHOTO_COLOURS) if is_left_to_us else options


def _model(models: Models) -> tuple[Weights | None, tuple[Notice, ...]]:
    try:
        return load_weights(models), ()
    except FetchError as error:
        return None, (Notice("no-model", {"cause": str(error)}),)


def _ranked(
    data: bytes, options: PictureOptions, capacity: Capacity | None, models: Models, weights: Weights | None
) -> list[Grids]:
    """By their drafts, the best first. Only the best frames are tried in every look."""
    picture, rivals = load_cropped(data, options, _LOADED_SIDE).picture, []
    for frame in frames(flattened(picture), _sitter(picture, data, options, models), options):
        judge = Judge(frame, weights) if weights else None
        rivals.append(Grids(frame, looks(frame, options)[0], options, capacity, judge))
    rivals.sort(key=lambda grids: -grids.draft.score)
    sight = partial(see_parts, models) if weights else None
    tried = []
    for place, grids in enumerate(rivals):
        others = looks(grids.frame, options, sight)[1:] if place < _BEST_FRAMES else ()
        tried += [grids, *map(grids.in_look, others)]
    return sorted(tried, key=lambda grids: -grids.draft.score)


def _made_fair(ranked: list[Grids], options: PictureOptions) -> Iterator[Print]:
    """Fairness seldom betters a grid, so a draft is proved only if it still beats those that were."""
    scores: list[float] = []
    for grids in ranked:
        if len(scores) == _MOST_PROVED or (scores and max(scores) >= grids.draft.score and not options.difficulty):
            return
        if made := grids.best():
            scores.append(made.score)
            yield made


def _sitter(picture: Image.Image, data: bytes, options: PictureOptions, models: Models) -> Sitter:
    if options.style == "photo":
        return Sitter(np.ones((picture.height, picture.width), bool))
    sitter = find_subject(picture, models, _focus(options))
    if not any(options.crop or ()):
        return sitter
    # In a close crop of a face, the ears pass for its background. The uncropped picture shows that they are not.
    uncropped = replace(options, crop=None)
    whole = find_subject(load_cropped(data, uncropped, _LOADED_SIDE).picture, models, _focus(uncropped))
    within = np.asarray(cropped(Image.fromarray(whole.solid), options.crop).resize(picture.size))
    if whole.solid.all() or within.mean() < tuning.CLOSE_CROP or within[sitter.solid].mean() < tuning.SAME_SUBJECT:
        return sitter
    return replace(sitter, solid=sitter.solid | within)


def _focus(options: PictureOptions) -> Focus:
    """The setting speaks of the whole picture, but the subject is looked for in what `crop` leaves."""
    if options.focus is None:
        return None
    (x, y), (left, top, right, bottom) = options.focus, options.crop or (0, 0, 0, 0)
    across, down = (x - left) / (100 - left - right), (y - top) / (100 - top - bottom)
    if not (0 <= across <= 1 and 0 <= down <= 1):
        raise BookmakerError(
            "'focus' points at a part of the picture that 'crop' cuts off. Change one of them.", code="focus-cropped"
        )
    return across, down


def _advice(made: Print, options: PictureOptions) -> Iterator[Notice]:
    """A small grid needs no warning if it pleases all the same."""
    size = max(made.cells.shape)
    is_poor = made.appeal is not None and made.appeal < tuning.LEAST_APPEAL[options.in_colour]
    if is_poor:
        yield Notice("poor-photograph", remedies=() if options.in_colour else ({"colors": PHOTO_COLOURS},))
    if size < tuning.TOO_SMALL and (is_poor or made.appeal is None):
        if options.size is None:
            yield Notice("photograph-on-small-page", {"size": size})
        else:
            better = tuning.NEEDED_SIDE
            yield Notice("small-photograph", {"size": size, "better": better}, ({"size": better},))
