"""The bundled ornaments, and which of them suit a subject."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal

import yaml

from bookmaker.resources import LOOKS
from bookmaker.spec.validation import Model


class MotifPart(Model):
    ink: Literal["deep", "bright", "third", "paper"]
    path: str = ""
    disc: tuple[float, float, float] | None = None
    pen: float = 0
    mirror: bool = False
    turns: int = 1
    at: tuple[tuple[float, ...], ...] = ((0, 0),)


class Motif(Model):
    words: str = ""
    parts: tuple[MotifPart, ...]


class Ornaments(Model):
    motifs: tuple[str, str, str]  # the main one, the second, and a small one that is no picture of anything
    colors: tuple[str, str, str]  # deep, bright and a third
    themes: tuple[str, ...] = ()


@cache
def motifs() -> Mapping[str, Motif]:
    return {name: Motif.model_validate(each) for name, each in _read("motifs").items()}


@cache
def ornament_sets() -> Mapping[str, Ornaments]:
    return {name: Ornaments.model_validate(each) for name, each in _read("sets").items()}


def _read(name: str) -> Any:
    return yaml.load((LOOKS / "ornaments" / f"{name}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
