"""The designs of a cover. Each module here is one, under its own name, and defines its `COMPOSITION`."""

from __future__ import annotations

from importlib import import_module

from bookmaker.pages.cover.kit import Composition


def composition_of(design: str) -> Composition:
    composition: Composition = import_module(f"{__name__}.{design}").COMPOSITION
    return composition
