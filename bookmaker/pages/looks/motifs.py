"""Draw the motifs of a book's ornaments."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from bookmaker.drawing.curves import bounds, disc, from_svg, mirrored, moved, ornament
from bookmaker.drawing.shapes import Contour, Curve, Ornament
from bookmaker.pages.blocks import RULE, Block
from bookmaker.pages.design import Design, Inks
from bookmaker.spec.ornaments import MotifPart, motifs

MAIN, SECOND, SMALL = range(3)
WIDEST = 1.35  # times its size: a low motif, such as a bat, would look small in a square
_WITH_NO_ORNAMENTS = ("diamond",) * 3

Names = tuple[str, ...]


def motif_names(design: Design, titles: Iterable[str] = ()) -> Names:
    """The main motif, the second and the small one. None is a picture of what one of these titles names."""
    if design.ornaments is None:
        return _WITH_NO_ORNAMENTS
    *pictures, small = design.ornaments.motifs
    words = {word for title in titles for word in re.findall(r"\w+", title.casefold())}
    words |= {word.removesuffix("s") for word in words}
    safe = [name for name in pictures if words.isdisjoint(motifs()[name].words.split())] or [small]
    return safe[0], safe[-1], small


def motif(name: str, size: float, inks: Inks, degrees: float = 0) -> Block:
    """So high, unless it is low and wide, before it is turned. The block holds it and no more."""
    art = _drawn(name, round(size, 1), inks, round(degrees))
    return Block(art.box.width, art.box.height, (art.moved(-art.box.left, -art.box.top),))


def motif_at(name: str, x: float, y: float, size: float, inks: Inks, degrees: float = 0) -> Ornament:
    """With its middle there."""
    return _drawn(name, round(size, 1), inks, round(degrees)).moved(x, y)


@lru_cache(maxsize=512)
def _drawn(name: str, size: float, inks: Inks, degrees: int) -> Ornament:
    colours = inks._asdict()
    return ornament(
        [
            Curve([moved(each, 0, 0, degrees, size) for each in curve.contours], colours[ink], _pen(curve.pen * size))
            for ink, curve in _unit(name)
        ]
    )


def _pen(width: float) -> float:
    return width and max(width, RULE)


@cache
def _unit(name: str) -> list[tuple[str, Curve]]:
    """Each part's ink and curve, at size 1 and around the origin."""
    parts = [(part.ink, Curve([*_contours(part)], pen=part.pen)) for part in motifs()[name].parts]
    box = bounds(curve for _, curve in parts)
    scale = 1 / max(box.width / WIDEST, box.height)
    x, y = -(box.left + box.width / 2) * scale, -(box.top + box.height / 2) * scale
    return [
        (ink, Curve([moved(each, x, y, 0, scale) for each in curve.contours], pen=curve.pen * scale))
        for ink, curve in parts
    ]


def _contours(part: MotifPart) -> Iterator[Contour]:
    for contour in [disc(*part.disc)] if part.disc else from_svg(part.path):
        for placed in (moved(contour, *place) for place in part.at):
            for side in (placed, mirrored(placed)) if part.mirror else (placed,):
                yield from (moved(side, 0, 0, 360 * turn / part.turns) for turn in range(part.turns))
