"""Tell a picture in one ink, such as a silhouette, an icon or a pen drawing, and find that ink."""

from __future__ import annotations

import numpy as np

from bookmaker.imaging.arrays import Floats, Mask, edges_of, local_max
from bookmaker.imaging.lab import lab_of
from bookmaker.imaging.segment import tuning
from bookmaker.imaging.subject.find import Subject, clear_ink


def ink_strength(subject: Subject) -> Floats:
    """From 0 for the background to 1 for the picture's own full ink."""
    away = subject.background.distance(subject.rgb)
    inside = away[subject.solid]
    full = float(np.percentile(inside, 90)) if inside.size else 0
    if subject.is_cut_out and (full < 40 or np.percentile(inside, 5) > 0.8 * full):
        return subject.solid.astype(np.float32)
    strength: Floats = np.minimum(away / max(full, 2 * subject.background.noise), 1)
    return strength


def darkness(subject: Subject) -> Floats:
    """From 0 for the background's lightness to 1 for black, or for white on a dark background."""
    lightness = lab_of(subject.rgb)[..., 0]
    paper = lightness[0, 0]
    away: Floats = np.abs(lightness - paper) / max(paper, 100 - paper)
    return away


def is_one_ink(subject: Subject, strength: Floats) -> bool:
    """Whether nothing of any breadth has a colour between the background's and the ink's, or beside them."""
    ink = strength > 0.8
    sample = subject.rgb.reshape(-1, 3)[np.flatnonzero(ink)[::7]]
    colour = np.median(sample, axis=0) if ink.any() else subject.background.colour
    away = [np.abs(subject.rgb[..., channel] - np.float32(colour[channel])) for channel in range(3)]
    other_hue = np.max(away, axis=0) > tuning.OTHER_HUE * subject.background.noise
    other = ((strength > 0.12) & ~ink & subject.solid) | (ink & other_hue)
    broad = ~local_max(~other)
    if broad.sum() > tuning.MOST_OTHER * subject.solid.sum():
        return False
    # White parts that reach the edge of a cut-out need an outline, which ink alone would not give them.
    rim = edges_of(subject.solid) & subject.solid
    return not subject.is_cut_out or (rim & ~local_max(strength > 0.3)).sum() < tuning.MOST_BARE_RIM * rim.sum()


def ink_of(strength: Floats, threshold: float | None) -> Mask:
    return clear_ink(strength, 0.5 if threshold is None else float(np.clip(1 - threshold / 100, 0.04, 0.96)))
