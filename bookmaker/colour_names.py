"""What a colour is called, as a key of the phrases."""

from __future__ import annotations

import math
from functools import cache, lru_cache

from bookmaker.colours import oklab

_Oklab = tuple[float, float, float]

# A colour takes the name of the nearest of these. The faintly tinted greys are named apart, by lightness alone.
_EXAMPLES = {
    "maroon": "800000 8e1b2d 5a1015 6e2430 800030",
    "red": "ff0000 d8242a c00000 e8453c b83028 c8504c ff4020",
    "crimson": "dc143c b81848 c83055",
    "pink": "ffc0cb f291bb ff69b4 f0608c f8d8e0 f4b0e0",
    "dusky-pink": "c08088 bc8f8f a86068 d0a0a8",
    "salmon": "fa8072 e9967a ff7f60 d87868",
    "rust": "b7410e a0482a c05a30 8c3418",
    "dark-brown": "4b2c18 38200f 4a3428 3c2420 483818",
    "brown": "7a4a26 8b4513 6f4e37 80501a 74483c 6c5428",
    "light-brown": "a87444 9c7050 a8682c 98784a b07860",
    "tan": "c9975b d2b48c c8a078 d8a868",
    "beige": "e0cdb0 e8d8b8 d0c0a8",
    "peach": "f7c9a3 ffdab9 f4b890 ecc4b4",
    "orange": "ff8000 f28118 ffa500 d8741c f0a048 f86818",
    "ochre": "c8901c b8860b d8a830 b89838 a07818",
    "yellow": "ffff00 fbd91e e0d020 f8c820 f0d860",
    "cream": "fff8a8 f4e498",
    "ivory": "f8f0d8 fff8dc f8e8d4",
    "khaki": "b0a468 c4bc80 948858",
    "olive": "808000 7f8429 5c5c20 556b2f a0a020 404018",
    "dark-green": "14532d 005000 203820 305020 103428",
    "green": "008000 1d8a43 40a040 00b050 5c8c30 3c7444 30a878",
    "light-green": "8cc63f 90ee90 00ff00 b8dc58 c0e4b0 80c080 a0e8c8",
    "grey-green": "809878 a4b49c 5c7058 789890",
    "teal": "008080 18585c 307880",
    "turquoise": "1bb3ab 40e0d0 00ffff 20b8d0 98e0e0",
    "navy": "000080 1a2a68 182848 203c60",
    "blue": "0000ff 1f56b5 1e90ff 4169e1 4682b4 306090 1888c8",
    "light-blue": "62b9ea add8e6 87ceeb a0bcf0 d0e4f8 80a4dc",
    "grey-blue": "708090 8c9cb0 4c5868 acb8c8 343c4c",
    "dark-purple": "381850 402038 4b0082",
    "purple": "800080 74389b 8a2be2 6a4cb0 9c50b8 783068 584888",
    "lilac": "bba0db d8bfd8 dcd0f4 a088d8 dda0dd",
    "mauve": "906c90 a888a4 705468 807498",
    "magenta": "ff00ff d62e8a c020a0 ff1493 a82870",
    "grey-brown": "8c7c6c 6c6054 a89888",
}
_GREYS = ((0.3, "black"), (0.5, "dark-grey"), (0.74, "grey"), (0.96, "light-grey"), (2, "white"))  # up to a lightness
_GREY_CHROMA = 0.024
_DARKEST_HUE, _BLACK_CHROMA = 0.2, 0.08  # under this lightness, all but the most vivid colours print as black
_HUE_WEIGHT = 1.6  # A wrong hue makes a name false, where a wrong shade only makes it loose.


@lru_cache(maxsize=1024)
def plain_name(colour: str) -> str:
    """
    >>> [plain_name(colour) for colour in ("#ff0000", "#8b4513", "#000080", "#008000", "#c0c0c0")]
    ['red', 'brown', 'navy', 'green', 'light-grey']
    """
    lightness, a, b = oklab(colour)
    if math.hypot(a, b) < (_BLACK_CHROMA if lightness < _DARKEST_HUE else _GREY_CHROMA):
        return next(name for most, name in _GREYS if lightness < most)
    return min(_examples(), key=lambda example: _apart((lightness, a, b), example[1]))[0]


@cache
def _examples() -> list[tuple[str, _Oklab]]:
    return [(name, oklab(f"#{code}")) for name, codes in _EXAMPLES.items() for code in codes.split()]


def _apart(colour: _Oklab, example: _Oklab) -> float:
    (lightness, *tint), (other_lightness, *other_tint) = colour, example
    chroma_step = math.hypot(*tint) - math.hypot(*other_tint)
    hue_step = math.sqrt(max(0, math.dist(tint, other_tint) ** 2 - chroma_step**2))
    return math.hypot(0.6 * (lightness - other_lightness), chroma_step, _HUE_WEIGHT * hue_step)
