"""Draw a picture in its style. To add one, write a module with a `renderings` function, and give it a row in STYLES."""

from __future__ import annotations

from importlib import import_module

from bookmaker.imaging.analysis import Analysis
from bookmaker.imaging.options import STYLES
from bookmaker.imaging.rendering import Rendering


def renderings(analysis: Analysis, cell: float) -> list[Rendering]:
    """One or more ways to draw the picture in its style, for cells of so many pixels."""
    return _call("renderings", analysis, cell)


def fallbacks(analysis: Analysis, cell: float) -> list[Rendering]:
    """More ways, for when those cannot be made fair."""
    return _call("fallbacks", analysis, cell)


def _call(function: str, analysis: Analysis, cell: float) -> list[Rendering]:
    module = "colouring" if analysis.in_colour else STYLES[analysis.options.style].module
    render = getattr(import_module(f"{__package__}.{module}"), function, None)
    return list(render(analysis, cell)) if render else []
