"""Find the plain background of an opaque picture, even under uneven light."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from PIL import Image

from bookmaker.imaging.arrays import Floats, Labels, Mask, border_of, largest_channel
from bookmaker.imaging.subject import tuning

_SAMPLES = 48  # the light is judged on this many pixels each way


@dataclass(frozen=True)
class Background:
    colour: Floats  # RGB
    noise: float  # how far from that colour the bare background strays
    light: Image.Image | None = None  # the bare background across the picture, where it is not even

    @property
    def is_lit_paper(self) -> bool:
        return self.light is not None and bool(self.colour.min() == 255)

    def evened(self, picture: Image.Image) -> Image.Image:
        """The picture as it would look with this background one flat colour."""
        if self.light is None:
            return picture
        seen = np.asarray(picture.convert("RGB"), np.float32)
        light = np.asarray(self.light.resize(picture.size, Image.Resampling.BILINEAR), np.float32)
        # Light multiplies the colours on paper, whereas a coloured gradient lies behind the subject.
        if self.is_lit_paper:
            even = seen * (255 / np.maximum(light, 1))
        else:
            even = np.where(largest_channel(np.abs(seen - light))[..., None] <= self.noise, self.colour, seen)
        return Image.fromarray(even.clip(0, 255).astype(np.uint8)).convert("RGBA")

    def distance(self, rgb: Labels) -> Floats:
        colour = self.colour.round().astype(np.int16)
        red, green, blue = (np.abs(rgb[..., channel] - colour[channel]) for channel in range(3))
        away: Floats = np.maximum(np.maximum(red, green), blue).astype(np.float32)
        return away


def find_background(picture: Image.Image) -> Background | None:
    """None when the border is busy, as in most photographs."""
    rgb = _sampled(picture)
    border = border_of(rgb).astype(np.float32)
    colour, share = _commonest(border)
    if share >= tuning.EVEN_BORDER and np.abs(border - colour).mean() < 2:
        return Background(colour, tuning.FLAT_NOISE)
    if (grey := _chequer_grey(border)) is not None:
        return Background(np.full(3, 255, np.float32), 255 - grey + tuning.FLAT_NOISE)
    if is_flat_art(picture):
        if (rgb.min(2) >= 255 - tuning.SAME).mean() > 0.02 and (border.min(1) >= 255 - tuning.SAME).mean() > 0.15:
            return Background(np.full(3, 255, np.float32), tuning.FLAT_NOISE)
        if share >= tuning.FLAT_ART_BORDER:
            return Background(colour, tuning.FLAT_NOISE)
    if share >= tuning.WHITE_BORDER and colour.min() >= 250:
        return Background(colour, tuning.FLAT_NOISE)
    return _lit_background(picture.convert("RGB"))


def _sampled(picture: Image.Image) -> Labels:
    return np.asarray(picture.resize((_SAMPLES * 2, _SAMPLES * 2), Image.Resampling.NEAREST))[..., :3]


def _commonest(colours: Floats) -> tuple[Floats, float]:
    near = largest_channel(np.abs(colours[::8, None] - colours[None])) <= tuning.SAME
    alike = near[near.sum(1).argmax()]
    return np.median(colours[alike], axis=0).astype(np.float32), float(alike.mean())


def _chequer_grey(border: Floats) -> float | None:
    """The grey of the chequers that stand for transparency in a picture saved from a web page, if there are any."""
    is_white, grey = border.min(1) > 246, float(np.percentile(border, 20))
    is_grey = largest_channel(np.abs(border - grey)) < 8
    changes = np.count_nonzero(is_white[1:] != is_white[:-1])
    return grey if 185 < grey < 243 and min(is_white.mean(), is_grey.mean()) > 0.35 and changes > 24 else None


def is_flat_art(picture: Image.Image) -> bool:
    """Whether a few exact colours cover most of the picture, as never happens through a lens."""
    rgb = _sampled(picture)
    codes = (rgb[..., 0].astype(np.int32) >> 1 << 16) | (rgb[..., 1].astype(np.int32) >> 1 << 8) | rgb[..., 2] >> 1
    counts = np.sort(np.unique(codes, return_counts=True)[1])
    return bool(counts[-6:].sum() > tuning.FLAT_ART * codes.size)


def _lit_background(picture: Image.Image) -> Background | None:
    """Fit a smooth surface to the border, then again and again to whatever lies near that surface."""
    rgb = np.asarray(picture.resize((_SAMPLES, _SAMPLES), Image.Resampling.BOX), float)
    bare = np.ones(rgb.shape[:2], bool)
    bare[2:-2, 2:-2] = False
    for degree, tolerance in ((1, 40), (2, 24), (2, 16), (3, 12), (4, 10), (4, 10)):
        light = _surface(rgb, bare, degree)
        bare = largest_channel(np.abs(rgb - light)) <= tolerance
        if bare.mean() < 0.1:
            break
    colour = np.median(light.reshape(-1, 3), axis=0).astype(np.float32)
    is_paper = colour.min() > 90 and np.ptp(colour) < 0.3 * colour.max()
    if is_paper and (shaded := _shaded_paper(picture)) is not None:
        light = shaded
    elif border_of(bare).mean() < 0.9 or bare.mean() < 0.25:
        return None
    surface = Image.fromarray(light.clip(0, 255).round().astype(np.uint8))
    if is_paper:
        return Background(np.full(3, 255, np.float32), tuning.PAPER_NOISE, surface)
    return Background(colour, tuning.LIT_NOISE, surface)


def _surface(rgb: Floats, bare: Mask, degree: int) -> Floats:
    y, x = np.meshgrid(*[np.linspace(-1, 1, _SAMPLES)] * 2, indexing="ij")
    terms = np.stack([x**i * y**j for i in range(degree + 1) for j in range(degree + 1 - i)], axis=-1)
    known = terms[bare]
    # The small ridge keeps the surface calm behind the subject. einsum starts no BLAS threads.
    normal = np.einsum("ni,nj->ij", known, known) + 0.02 * np.eye(terms.shape[-1])
    surface: Floats = np.einsum("yxi,ic->yxc", terms, np.linalg.solve(normal, np.einsum("ni,nc->ic", known, rgb[bare])))
    return surface


def _shaded_paper(picture: Image.Image) -> Floats | None:
    """The paper behind a pen drawing, with the shadow of a hand or phone on it. None if this is no pen drawing.

    Closing wipes out whatever is dark and narrow. What is left is paper if it is smooth, pale and of one hue.
    """
    from scipy.ndimage import grey_closing, uniform_filter

    rgb = np.asarray(picture.resize((_SAMPLES * 3, _SAMPLES * 3), Image.Resampling.BOX), np.float32)
    closed = grey_closing(np.pad(rgb, ((13, 13), (13, 13), (0, 0)), mode="edge"), size=(13, 13, 1))
    paper: Floats = uniform_filter(closed, size=(3, 3, 1))[13:-13, 13:-13]
    brightness = paper.mean(2)
    hue = paper / np.maximum(brightness, 1)[..., None]
    steepest = max(np.abs(np.diff(brightness, axis=axis)).max() for axis in (0, 1))
    is_even = np.abs(hue - np.median(hue, axis=(0, 1))).max() < 0.15 and brightness.min() > 0.25 * brightness.max()
    is_bare = border_of(largest_channel(paper - rgb) < 14).mean() > 0.85
    return paper if is_even and is_bare and steepest < 12 else None
