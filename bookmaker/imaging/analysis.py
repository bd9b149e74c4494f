"""All that is learnt from a picture once, whatever the size of its grid. Each part is worked out when first used."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

import numpy as np

from bookmaker.errors import BookmakerError
from bookmaker.imaging.arrays import Integers, Mask
from bookmaker.imaging.options import STYLES, PictureOptions
from bookmaker.imaging.segment.ink import darkness, ink_of, ink_strength, is_one_ink
from bookmaker.imaging.segment.likeness import Original
from bookmaker.imaging.segment.palette import choose_palette, match_palette
from bookmaker.imaging.segment.regions import Regions, find_regions, with_faint_edges_shown
from bookmaker.imaging.segment.tuning import DETAIL_FROM
from bookmaker.imaging.subject.find import BLANK, Subject


class Analysis:
    def __init__(self, subject: Subject, options: PictureOptions) -> None:
        if options.invert and options.in_colour:
            subject = replace(subject, rgb=np.where(subject.solid[..., None], 255 - subject.rgb, subject.rgb))
        self.subject, self.options = subject, options

    @cached_property
    def in_colour(self) -> bool:
        """A picture of one colour makes a black-and-white puzzle, unless a palette says otherwise."""
        return self.options.in_colour and (bool(self.options.palette) or len(self.palette[0]) > 1)

    @cached_property
    def ink(self) -> Mask | None:
        """For a picture in one ink, or one that a threshold makes so. Any other is drawn from its `regions`."""
        if self.in_colour:
            return None
        strength, threshold = ink_strength(self.subject), self.options.threshold
        if not is_one_ink(self.subject, strength):
            if threshold is None and not STYLES[self.options.style].ink_only:
                return None
            strength = darkness(self.subject)
        if not (ink := ink_of(strength, threshold)).any():
            raise BookmakerError(
                "nothing in the picture is dark enough to be filled. Try a higher 'threshold'.", code="nothing-filled"
            )
        return ink

    @cached_property
    def regions(self) -> Regions:
        regions = find_regions(self.subject)
        if len(regions.areas) == 1:
            raise BookmakerError(BLANK)
        has_room = self.options.size is None or np.max(self.options.size) >= DETAIL_FROM
        return with_faint_edges_shown(regions) if has_room and not self.options.in_colour else regions

    @cached_property
    def palette(self) -> tuple[tuple[str, ...], Integers]:
        """The puzzle's colours, and each region's place among them, from 1."""
        if self.options.palette:
            return match_palette(self.regions, self.options.palette, self.options.colors)
        return choose_palette(self.regions, self.options.colors)

    @cached_property
    def original(self) -> Original:
        if self.ink is None:
            return Original.of_regions(self.regions, self.subject.side)
        return Original.of_ink(self.ink, self.subject.side)
