"""Plain names for colours."""

from __future__ import annotations

import colorsys
from collections.abc import Sequence

from bookmaker.colours import luminance, to_rgb
from bookmaker.wording.phrases import Phrases

# Each band of hue, by the degree where it ends: its names when dark, middling and light.
_HUES = (
    (14, "maroon", "red", "pink"),
    (44, "brown", "orange", "beige"),
    (68, "olive", "yellow", "cream"),
    (160, "dark-green", "green", "light-green"),
    (190, "teal", "turquoise", "turquoise"),
    (255, "navy", "blue", "light-blue"),
    (292, "purple", "purple", "lilac"),
    (318, "purple", "magenta", "pink"),
    (342, "maroon", "pink", "pink"),
    (361, "maroon", "red", "pink"),
)
_DARK_BELOW = {"orange": 0.78, "yellow": 0.68, "green": 0.45, "turquoise": 0.65}  # of the strongest channel
_GREYS = ((0.17, "black"), (0.4, "dark-grey"), (0.68, "grey"), (0.94, "light-grey"), (1.01, "white"))


def colour_name(colour: str, phrases: Phrases) -> str:
    return phrases(f"colour.{_key(colour)}")


def colour_names(palette: Sequence[str], phrases: Phrases) -> list[str]:
    """A different name for each colour of a palette, even where two would be called the same."""
    plain = [colour_name(colour, phrases) for colour in palette]
    names = plain.copy()
    for name in set(plain):
        alike = [index for index, other in enumerate(plain) if other == name]
        alike.sort(key=lambda index: -luminance(palette[index]))
        for rank, index in enumerate(alike if len(alike) > 1 else ()):
            key = "colour.numbered" if len(alike) > 2 else "colour.darker" if rank else "colour.lighter"
            names[index] = phrases(key, name=name, number=rank + 1)
    return names


def _key(colour: str) -> str:
    """
    >>> [_key(colour) for colour in ("#ff0000", "#8b4513", "#000080", "#008000", "#c0c0c0")]
    ['red', 'brown', 'navy', 'green', 'light-grey']
    """
    parts = [part / 255 for part in to_rgb(colour)]
    hue, lightness, _ = colorsys.rgb_to_hls(*parts)
    if max(parts) - min(parts) < 0.11:
        return next(name for most, name in _GREYS if lightness < most)
    _, dark, middling, light = next(band for band in _HUES if hue * 360 < band[0])
    if max(parts) < _DARK_BELOW.get(middling, 0.58):
        return dark
    return light if lightness > 0.68 or (middling == "green" and max(parts) > 0.9) else middling
