"""Inks that can be read on their ground, whatever colours a spec gives."""

from __future__ import annotations

from bookmaker.colours import luminance, mixed, readable_on

LEAST_CONTRAST = 4.5  # WCAG's for small text. At its 3 for large text, red on blue shimmers.
_STEPS = 20


def contrast(one: str, other: str) -> float:
    """
    >>> round(contrast("#000000", "#ffffff"))
    21
    """
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def legible(ink: str, ground: str, *shades: str) -> str:
    """The ink, made as much darker or lighter as the ground and its shades need. It ends at black or white.

    >>> legible("#ffc233", "#12395b"), legible("#ff0000", "#ffcd29")
    ('#ffc233', '#b20000')
    """
    end = readable_on(ground)
    inks = (mixed(ink, end, step / _STEPS) for step in range(_STEPS))
    return next((each for each in inks if min(contrast(each, one) for one in (ground, *shades)) >= LEAST_CONTRAST), end)
