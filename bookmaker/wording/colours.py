"""The names of a puzzle's colours, in the book's language."""

from __future__ import annotations

from collections.abc import Sequence

from bookmaker.colour_names import plain_name
from bookmaker.colours import luminance
from bookmaker.wording.phrases import Phrases

_SHADES = {2: ("lighter", "darker"), 3: ("lighter", "", "darker"), 4: ("lightest", "lighter", "darker", "darkest")}


def colour_name(colour: str, phrases: Phrases) -> str:
    return phrases(f"colour.{plain_name(colour)}")


def colour_names(palette: Sequence[str], phrases: Phrases) -> list[str]:
    """A different name for each colour of a palette, even where two would be called the same."""
    keys = [plain_name(colour) for colour in palette]
    blacks = sorted((index for index, key in enumerate(keys) if key == "black"), key=lambda i: luminance(palette[i]))
    for index in blacks[1:]:
        keys[index] = "dark-grey"  # No box of pencils has a lighter black.
    plain = [phrases(f"colour.{key}") for key in keys]
    names = plain.copy()
    for name in set(plain):
        alike = [index for index, other in enumerate(plain) if other == name]
        alike.sort(key=lambda index: -luminance(palette[index]))
        for rank, index in enumerate(alike if len(alike) > 1 else ()):
            if shade := _SHADES[len(alike)][rank] if len(alike) in _SHADES else "numbered":
                names[index] = phrases(f"colour.{shade}", name=name, number=rank + 1)
    return names
