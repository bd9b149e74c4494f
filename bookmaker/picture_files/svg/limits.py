"""The most that an SVG may ask for. All but the time is checked before drawing starts."""

from __future__ import annotations

from bookmaker.errors import BookmakerError

MOST_DEPTH = 120  # groups within groups, where each reference that is followed is a level too
MOST_EMBEDDED_DEPTH = 4  # SVGs within SVGs
MOST_PARTS = 200_000  # elements, each counted as often as it is drawn, and costly ones as several
MOST_PARTS_OF_A_SMALL_FILE = 5_000
BYTES_A_PART = 4  # A larger file may have a part for each so many bytes, which any file with no copies keeps to.
MOST_SECONDS = 30
MOST_SELECTOR_STEPS = 2_000_000
MOST_VALUE_CHARACTERS = 20_000  # of a style, with its variables filled in


class OverLimitError(BookmakerError):
    """Unlike damage, this refuses the whole file even when it is met in an embedded picture."""


def most_parts(size: int) -> int:
    """For a file of this many bytes."""
    return min(MOST_PARTS, max(MOST_PARTS_OF_A_SMALL_FILE, size // BYTES_A_PART))


def over_limit(what: str) -> OverLimitError:
    return OverLimitError(f"the SVG {what}. Export it as PNG.")


def check_depth(depth: int) -> None:
    if depth > MOST_DEPTH:
        raise over_limit(f"nests its groups and references past the limit of {MOST_DEPTH} levels")


def check_parts(parts: float, most: int) -> None:
    if parts > most:
        raise over_limit(
            f"expands past the limit of {most:,} parts for a file of its size, with its copies and effects"
        )
