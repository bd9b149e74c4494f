"""Other fair grids of a picture, by style, framing and size, each with the settings that make it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageFilter
from scipy.ndimage import gaussian_filter, uniform_filter1d

from bookmaker.colours import WHITE, to_rgb
from bookmaker.errors import BookmakerError
from bookmaker.imaging.arrays import Integers, bounding_box, largest_channel
from bookmaker.imaging.convert import convert
from bookmaker.imaging.kind import is_photograph
from bookmaker.imaging.models import Models
from bookmaker.imaging.options import PHOTO_COLOURS, Capacity, Conversion, PictureOptions
from bookmaker.imaging.select.size import prints_well
from bookmaker.imaging.subject.adjustments import cropped
from bookmaker.limits import MOST_CELLS_A_SIDE
from bookmaker.picture_files.load import flattened, thumbnail
from bookmaker.solver.repair.changes import PROOF_EFFORT
from bookmaker.solver.verdict import judge

# Variety against the number on offer.
_LEAST_CHANGED = 0.14  # of the area, between two grids of about one size
_LEAST_RESIZED = 1.12  # or else one is this many times as long
_OTHER_COLOUR = 60  # levels of 255
_CLOSE_UP = 0.62  # of the subject's long side
_SURVEY = 100  # pixels a side, on which pictures are framed and grids compared
_SPOILT = {"all-filled", "too-small"}

Settings = dict[str, Any]


class Alternative(NamedTuple):
    settings: Settings  # spec keys with JSON values, to lay over the puzzle's own
    conversion: Conversion


def alternatives(
    data: bytes, options: PictureOptions, capacity: Capacity | None, models: Models, most: int = 6
) -> list[Alternative]:
    """Fair grids that fit the page, and differ clearly from each other and from the one that `options` give."""
    current = _attempt(data, options, capacity, models)
    shown = [current] if current else []
    found: list[Alternative] = []
    for settings in _variations(data, options, current):
        if len(found) >= most:
            break
        varied = laid_over(options, settings)
        made = _attempt(data, varied, capacity, models) if varied != options else None
        if made is None or any(notice.code in _SPOILT for notice in made.notices):
            continue
        is_larger = "size" in settings and current is not None and _long_side(made) > _long_side(current)
        if is_larger and not prints_well(made.puzzle(), capacity):
            continue
        if all(_differ(made, other) for other in shown):
            shown.append(made)
            found.append(Alternative(settings, made))
    return found


def laid_over(options: PictureOptions, settings: Settings) -> PictureOptions:
    """The options that a spec gives once an alternative's settings are added to it."""
    values: Settings = {key: tuple(value) if isinstance(value, list) else value for key, value in settings.items()}
    if "starters" in values:
        values["starters"] = 0
    if "colors" in values:
        values["photo_in_colour"] = False
    return replace(options, **values)


def _attempt(data: bytes, options: PictureOptions, capacity: Capacity | None, models: Models) -> Conversion | None:
    try:
        made = convert(data, options, capacity, models)
    except BookmakerError:
        return None
    puzzle = made.puzzle()
    if capacity is not None and not capacity.cell(puzzle):
        return None
    return (
        made if options.repair or judge(puzzle, logic=options.logic, effort=PROOF_EFFORT).verdict == "unique" else None
    )


def _variations(data: bytes, options: PictureOptions, current: Conversion | None) -> Iterator[Settings]:
    """The likeliest to please first, with each kind of change early, as only the first few may be wanted."""
    size = _long_side(current) if current else int(np.max(options.size or 30))
    step = 10 if size >= 30 else 5
    smaller, larger = -((step - size) // 5) * 5, size // 5 * 5 + 5
    looks: list[Settings]
    is_photo = is_photograph(cropped(thumbnail(data, 5 * _SURVEY), options.crop))
    if is_photo and options.photo_in_colour:
        options = replace(options, colors=PHOTO_COLOURS)
    if options.in_colour:
        looks = [{"colors": max(2, options.colors // 2)}, {"contrast": 50}, {"style": "photo"}, {"colors": 1}]
        if is_photo:
            # A crop of nothing keeps the whole body, where the head would be chosen.
            looks = [{"crop": list(options.crop or (0, 0, 0, 0))}, looks[2], *looks[:2], looks[3]]
    else:
        looks = [{"style": style} for style in ("silhouette", "outline", "tones", "lines")]
    if options.starters is None:
        yield {"starters": True}
    yield {"style": "auto"}
    yield from looks[:2]
    yield from ({"size": other} for other in (larger, smaller) if 10 <= other <= MOST_CELLS_A_SIDE)
    if crop := _close_up(data, options):
        yield {"crop": crop}
    yield from looks[2:]
    if not options.in_colour:
        yield {"invert": not options.invert}
    yield from ({"size": other} for other in (larger + 10, smaller - 5) if 10 <= other <= MOST_CELLS_A_SIDE)


def _close_up(data: bytes, options: PictureOptions) -> list[int] | None:
    """A crop to where a head is likeliest: the top of the subject, on the side with most detail. A face has none."""
    picture = cropped(flattened(thumbnail(data, 4 * _SURVEY)), options.crop).convert("L")
    picture.thumbnail((_SURVEY, _SURVEY))
    edges = np.pad(np.asarray(picture.filter(ImageFilter.FIND_EDGES), float)[1:-1, 1:-1], 1)
    if (box := bounding_box(edges > 0.15 * edges.max())) is None:
        return None
    left, top, right, bottom = box
    subject = gaussian_filter(edges[top:bottom, left:right], 1.5)
    is_symmetric = np.abs(subject - subject[:, ::-1]).sum() < 0.2 * subject.sum()
    if is_symmetric and bottom - top < 1.3 * (right - left):
        return None
    side = max(1, round(_CLOSE_UP * max(right - left, bottom - top)))
    detail = uniform_filter1d(edges[top : top + side // 2 + 1].sum(0), side, mode="constant")
    middle = np.array(
        [np.flatnonzero(detail > 0.97 * detail.max()).mean() if detail.any() else left, top + side / 2 - 2]
    )
    size = np.array(edges.shape[::-1])
    before = np.array(options.crop or (0, 0, 0, 0))
    kept = 100 - before[:2] - before[2:]
    cut = np.concatenate([middle - side / 2, size - middle - side / 2]).clip(0) * np.tile(kept / size, 2)
    return [int(percent) for percent in before + cut]


def _long_side(made: Conversion) -> int:
    return max(len(made.cells), len(made.cells[0]))


def _differ(one: Conversion, other: Conversion) -> bool:
    shorter, longer = sorted(map(_long_side, (one, other)))
    if longer >= _LEAST_RESIZED * shorter:
        return True
    return bool((largest_channel(np.abs(_painted(one) - _painted(other))) > _OTHER_COLOUR).mean() >= _LEAST_CHANGED)


def _painted(made: Conversion) -> Integers:
    inks = np.array([to_rgb(colour) for colour in (WHITE, *made.colors)], np.uint8)
    picture = Image.fromarray(inks[np.array(made.cells)])
    return np.asarray(picture.resize((_SURVEY, _SURVEY), Image.Resampling.NEAREST), int)
