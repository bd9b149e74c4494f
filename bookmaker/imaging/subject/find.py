"""Find what a drawing shows, and crop to it."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from bookmaker.colours import WHITE
from bookmaker.errors import BookmakerError
from bookmaker.imaging.arrays import (
    BoundingBox,
    Floats,
    Labels,
    Mask,
    areas_and_boxes,
    border_of,
    connected_components,
    local_max,
)
from bookmaker.imaging.subject import tuning
from bookmaker.imaging.subject.background import Background, find_background
from bookmaker.imaging.subject.sheet import within_sheet
from bookmaker.picture_files.load import flattened

MARGIN = 8  # pixels of background around the subject
BLANK = "the picture is blank. Use one with a clear subject."
_SURVEY = 256  # the subject is looked for at about this many pixels a side


@dataclass(frozen=True)
class Subject:
    """The subject at the working size, with a margin of background."""

    rgb: Labels  # the background's colour where the subject is absent
    solid: Mask
    background: Background
    is_cut_out: bool = False  # its edge is known, rather than judged by colour
    is_doubtful: bool = False  # it may have been cut out wrongly
    is_whole_frame: bool = False  # nothing could be told from the background

    @property
    def side(self) -> int:
        return int(max(self.solid.shape)) - 2 * MARGIN


def is_cut_out(picture: Image.Image) -> bool:
    """Whether the background of an RGBA picture is transparent."""
    return sum(picture.getchannel("A").histogram()[:128]) > 0.005 * picture.width * picture.height


def find_subject(picture: Image.Image, side: int) -> Subject:
    """The subject of an RGBA picture, `side` pixels on its long side."""
    if is_cut_out(picture):
        return _transparent(_with_translucent_parts(picture), side)
    picture = within_sheet(flattened(picture))
    background = find_background(picture)
    if background is None:
        return _in_a_scene(picture, side)
    return _on_plain_background(_deepened(background.evened(picture), background), background, side)


def _white() -> Background:
    return Background(np.full(3, 255, np.float32), tuning.FLAT_NOISE)


def _with_translucent_parts(picture: Image.Image) -> Image.Image:
    """Evenly translucent parts as they look on paper, and opaque. A soft shadow or a blended edge is not even."""
    alpha = np.asarray(picture.getchannel("A"))
    strongest = int(alpha.max())
    low, high = round(tuning.FAINTEST * strongest), round(tuning.NEARLY_OPAQUE * strongest)
    sample = alpha[:-3:3, :-3:3]
    if not ((sample >= low) & (sample < high) & (sample == alpha[3::3, :-3:3]) & (sample == alpha[:-3:3, 3::3])).any():
        return picture
    is_even = (local_max(alpha, 5) - (255 - local_max(255 - alpha, 5)) <= 3) & (alpha >= low) & (alpha < high)
    parts = local_max(is_even, 9) & (alpha >= low // 2)
    on_paper = np.array(flattened(picture))
    on_paper[..., 3] = strongest
    return Image.fromarray(np.where(parts[..., None], on_paper, np.asarray(picture)))


def _transparent(picture: Image.Image, side: int) -> Subject:
    alpha = np.asarray(picture.getchannel("A"))
    strongest = int(alpha.max())
    box = _main_box(alpha > strongest // 3) if strongest > 16 else None
    if box is None:
        raise BookmakerError(BLANK)
    small = _resized(picture, box, side)
    solid = clear_ink(np.asarray(small.getchannel("A"), np.float32) / strongest)
    small.paste(WHITE, mask=Image.fromarray(~solid))
    rgb = np.asarray(small.convert("RGB"))
    return Subject(_padded(rgb, _white()), np.pad(solid, MARGIN), _white(), is_cut_out=True)


def _deepened(picture: Image.Image, background: Background) -> Image.Image:
    """A picture so faint that it would pass for its background, made strong enough to be found. Grain stays faint."""
    step = max(1, max(picture.size) // _SURVEY)
    sample = picture.resize((max(1, picture.width // step), max(1, picture.height // step)), Image.Resampling.NEAREST)
    away = background.distance(np.asarray(sample))
    if (away > tuning.FAINT * background.noise).mean() > tuning.LEAST_DRAWN:
        return picture
    strongest, grain = np.quantile(away, 1 - tuning.LEAST_DRAWN), np.quantile(border_of(away), 0.9)
    if strongest < max(background.noise / 2, tuning.ABOVE_GRAIN * grain):
        return picture
    steps = np.arange(256) - background.colour[:, None]
    levels = background.colour[:, None] + np.sign(steps) * (np.abs(steps) - 1.5 * grain).clip(0) * 255 / strongest
    return picture.point([*levels.clip(0, 255).astype(int).ravel().tolist(), *range(256)])


def _on_plain_background(picture: Image.Image, background: Background, side: int) -> Subject:
    factor = max(1, max(picture.size) // (2 * _SURVEY))
    survey = np.asarray(picture.reduce(factor))[..., :3]
    found = background.distance(survey) > background.noise * 1.5
    if (box := _main_box(found)) is None:
        if background.colour.min() > 200 or background.light is not None:
            raise BookmakerError(BLANK)
        return _on_plain_background(picture, _white(), side)  # One dark colour all over is all subject.
    left, top, right, bottom = (factor * edge for edge in box)
    box = (left, top, min(right, picture.width), min(bottom, picture.height))
    rgb = _padded(np.asarray(_resized(picture.convert("RGB"), box, side)), background)
    solid = background.distance(rgb) > background.noise
    if background.is_lit_paper and solid.any():
        # Pencil and crayon come out of a camera washed out.
        ink = 255 - rgb[solid].astype(np.float32)
        rgb[solid] = 255 - np.minimum(255, ink * min(tuning.MOST_INK_GAIN, 255 / float(np.percentile(ink, 99.5))))
    return Subject(rgb, solid, background)


def _in_a_scene(picture: Image.Image, side: int) -> Subject:
    from bookmaker.imaging.subject.cut_out import cut_out

    if (found := cut_out(picture)) is None:
        return _whole_frame(picture, side)
    picture = picture.copy()
    picture.putalpha(found.alpha)
    return replace(_transparent(picture, side), is_doubtful=found.is_doubtful)


def _whole_frame(picture: Image.Image, side: int) -> Subject:
    rgb = np.asarray(_resized(picture.convert("RGB"), (0, 0, *picture.size), side))
    solid = np.pad(np.ones(rgb.shape[:2], bool), MARGIN)
    return Subject(_padded(rgb, _white()), solid, _white(), is_cut_out=True, is_whole_frame=True)


def clear_ink(strength: Floats, level: float = 0.5) -> Mask:
    """Where ink, from 0 to 1, passes the level. A hairline that shrinking has left faint counts too."""
    peak = local_max(strength, 5)
    ink: Mask = (strength > level) | ((strength > 0.4 * level) & (strength > 0.7 * peak) & _stands_out(strength))
    return ink


def _stands_out(strength: Floats) -> Mask:
    """Where a pixel is stronger than those on both sides of it, which is true of a line but not of a shadow."""
    ridge = np.zeros(strength.shape, bool)
    ridge[2:-2] = strength[2:-2] > 1.6 * np.maximum(strength[4:], strength[:-4])
    ridge[:, 2:-2] |= strength[:, 2:-2] > 1.6 * np.maximum(strength[:, 4:], strength[:, :-4])
    return ridge


def _main_box(found: Mask) -> BoundingBox | None:
    """The box around all that was found, but for dust."""
    areas, boxes = (each[1:] for each in areas_and_boxes(connected_components(found)))
    if not areas.size:
        return None
    side = (boxes[:, 2:].max(0) - boxes[:, :2].min(0)).max()
    boxes = boxes[areas >= min(tuning.DUST * side**2, 0.02 * areas.max())]
    (left, top), (right, bottom) = boxes[:, :2].min(0).tolist(), boxes[:, 2:].max(0).tolist()
    return left, top, right, bottom


def _resized(picture: Image.Image, box: BoundingBox, side: int) -> Image.Image:
    part = picture.crop(box)
    scale = side / max(part.size)
    size = max(1, round(part.width * scale)), max(1, round(part.height * scale))
    return part.resize(size, Image.Resampling.HAMMING if scale < 1 else Image.Resampling.BICUBIC)


def _padded(rgb: Labels, background: Background) -> Labels:
    padded = np.empty((rgb.shape[0] + 2 * MARGIN, rgb.shape[1] + 2 * MARGIN, 3), np.uint8)
    padded[:] = background.colour.round()
    padded[MARGIN:-MARGIN, MARGIN:-MARGIN] = rgb
    return padded
