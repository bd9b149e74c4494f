"""Printers' rules. Each is a dated data file in `printers/`, so a new printer needs no code."""

from __future__ import annotations

import math
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, get_args

import yaml

from bookmaker.errors import BookmakerError
from bookmaker.spec.validation import Model
from bookmaker.spec.values import Page, Shade, length
from bookmaker.units import INCH, PageSize

Paper = Literal["white", "cream"]
Ink = Literal["black", "colour", "premium-colour"]
PAPERS: tuple[Paper, ...] = get_args(Paper)
INKS: tuple[Ink, ...] = get_args(Ink)
BLEED = 0.125 * INCH
LEAST_READABLE_TEXT = 7.0  # points, whatever a printer allows
UNKNOWN_AI_POLICY = "See whether your shop asks sellers to declare them."

_FOLDER = Path(__file__).with_name("printers")
Length = Annotated[float, length("0", "12in")]


def stock(paper: Paper, ink: Ink) -> str:
    """What page limits and spines go by: the paper in a black book, and the ink in a colour one."""
    return paper if ink == "black" else ink


class Trims(Model):
    sizes: tuple[Page, ...]
    pages: dict[str, tuple[int, int]]


class CoverRules(Model):
    colour_space: Literal["rgb", "cmyk"]
    spine_per_page: dict[str, Length] | None = None
    spine_extra: Length = 0
    spine_text_from: int
    spine_clearance: Length
    safe_zone: Length
    barcode: tuple[Length, Length]  # the width and height that the printer keeps clear on the back


class InkCost(Model):
    flat_to: int = 0
    flat: tuple[float, float] = (0, 0)
    fixed: float
    per_page: tuple[float, float]


class Costs(Model):
    regular_trim: Page
    inks: dict[Ink, InkCost]
    royalties: dict[float, Shade]

    def printing(self, page: PageSize, ink: Ink, pages: int) -> float:
        large = page.width > self.regular_trim.width or page.height > self.regular_trim.height
        cost = self.inks[ink]
        return round(cost.flat[large] if pages <= cost.flat_to else cost.fixed + pages * cost.per_page[large], 2)

    def least_price(self, cost: float) -> float:
        """The lowest list price whose royalty covers the printing."""
        return min(max(start, math.ceil(round(100 * cost / share, 6)) / 100) for start, share in self.royalties.items())


class Printer(Model):
    name: str
    checked: str
    sources: tuple[str, ...]
    trims: tuple[Trims, ...]
    custom_trims: tuple[Page, Page] | None = None
    gutters: dict[int, Length]
    margin: Length
    margin_with_bleed: Length = 0
    bleeds_inside: bool = False
    least_text: Length = 0
    least_line: Length = 0
    least_tint: Shade = 0
    most_blanks_in_a_row: int | None = None
    most_blanks_at_the_end: int | None = None
    most_blank_share: Shade | None = None
    last_page_blank: bool = False
    colour_space: Literal["rgb", "cmyk"] = "rgb"
    pdf_x: bool = False
    cover: CoverRules
    costs: Costs | None = None
    ai_policy: str = UNKNOWN_AI_POLICY
    notes: tuple[str, ...] = ()  # what a seller should know before choosing this printer

    def listed_trims(self, near: PageSize) -> list[PageSize]:
        """The nearest first."""
        return sorted((size for trims in self.trims for size in trims.sizes), key=lambda size: math.dist(size, near))

    def lists(self, page: PageSize) -> bool:
        return page.is_close_to(self.listed_trims(page)[0])

    def takes(self, page: PageSize) -> bool:
        """Whether this is a listed trim or a custom one."""
        if self.custom_trims is None:
            return self.lists(page)
        sides = zip(*self.custom_trims, page, strict=True)
        return self.lists(page) or all(least - 0.5 <= side <= most + 0.5 for least, most, side in sides)

    def check_trim(self, page: PageSize) -> None:
        if not self.takes(page):
            nearest = ", ".join(map(str, self.listed_trims(page)[:3]))
            raise BookmakerError(f"{self.name} has no {page} trim. Its nearest are {nearest}.")

    def page_limits(self, page: PageSize, paper: Paper, ink: Ink) -> tuple[int, int]:
        """The least and the most pages. A custom trim has those of the nearest listed one."""
        nearest = self.listed_trims(page)[0]
        limits = next(trims.pages for trims in self.trims if nearest in trims.sizes)
        if stock(paper, ink) not in limits:
            others = " or ".join(name for name in limits if name in INKS)
            raise BookmakerError(
                f"{self.name} does not print {page} with 'ink: {ink}'. Choose {others} or black.",
                code="ink-not-offered",
                values={"printer": self.name, "page": str(page)},
            )
        return limits[stock(paper, ink)]

    def gutter(self, pages: int) -> float:
        return next((width for most, width in self.gutters.items() if pages <= most), max(self.gutters.values()))

    def spine(self, pages: int, paper: Paper, ink: Ink) -> float | None:
        """None if the printer publishes no formula."""
        per_page = self.cover.spine_per_page
        return pages * per_page[stock(paper, ink)] + self.cover.spine_extra if per_page else None


def printer_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


@cache
def load_printer(name: str) -> Printer:
    return Printer.model_validate(yaml.load((_FOLDER / f"{name}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader))
