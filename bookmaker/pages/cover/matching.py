"""Parts of a look's pages, as the cover that goes with them draws them."""

from __future__ import annotations

from collections.abc import Callable

from bookmaker.drawing.shapes import Box
from bookmaker.pages.blocks import MIDDLE, Block, compose, row
from bookmaker.pages.chapters.matter import series_line
from bookmaker.pages.cover.claims import level_range
from bookmaker.pages.cover.kit import Kit
from bookmaker.pages.design import Inks
from bookmaker.pages.looks.lettering import cap_height, in_capitals
from bookmaker.pages.looks.marks import shaped_marks
from bookmaker.pages.looks.motifs import MAIN, WIDEST, motif, motif_at
from bookmaker.pages.titles import display

_SPINE_ENDS = 0.15  # of its height
_LEAST_SPINE_MOTIF, _MOST_SPINE_MOTIF = 7, 30


def one_ink(ink: str, paper: str) -> Inks:
    """As if stamped in foil."""
    return Inks(ink, ink, ink, ink, ink, paper)


def front_title(kit: Kit, size: float, ink: str, width: float, share: float, across: float = MIDDLE) -> Block:
    """It takes more than this share of the height where no subtitle or series needs it."""
    spare = sum(not line for line in (kit.design.spec.subtitle, series_line(kit.design)))
    return kit.words(kit.design.title, size, ink, width, share + 0.025 * spare, across)


def capitals(kit: Kit, text: str, size: float, ink: str, width: float, across: float = MIDDLE) -> Block:
    """Spaced out, in the display type."""
    style = kit.bold(text + text.upper(), size, ink)
    return display(*in_capitals(text, style), width, 0.06 * kit.wrap.front_room.height, across)


def levels(kit: Kit, marks: str, size: float, ink: str, marks_ink: str, width: float, *, both: bool = True) -> Block:
    """The range of levels, between the marks of its first and its last, or with its last alone."""
    if not kit.design.has("levels") or not (claimed := kit.levels):
        return Block(0, 0)
    text = level_range(claimed, kit.design)
    style = kit.plain(text, size, ink)
    ends = (0, -1) if both and len(claimed) > 1 else (-1,)
    room = (width - style.width(text)) / len(ends) - 0.5 * style.size
    side = min(0.5 * style.size, room / shaped_marks(marks, claimed[0], 10, ink).width * 10)
    if side < 0.3 * style.size:
        return kit.aside(text, size, ink, width, 0.05)
    *first, last = (shaped_marks(marks, claimed[end], side, marks_ink) for end in ends)
    drop = Box(0, max(0, (cap_height(style) - last.height) / 2 + 0.04 * style.size), 0, 0)
    words = display(text, style, width, 2 * style.size).at(Box(0, max(0, (last.height - cap_height(style)) / 2), 0, 0))
    return row([*(each.at(drop) for each in first), words, last.at(drop)], gap=0.5 * style.size)


def other_claims(kit: Kit) -> list[str]:
    """Those besides the number of puzzles and their levels."""
    return [claim for claim in kit.claims[1:] if claim != level_range(kit.levels, kit.design)]


def bullets(name: str, inks: Inks, share: float = 0.7) -> Callable[[float], Block]:
    return lambda em: motif(name, share * em, inks).within(em, MIDDLE, 1.2 * em, MIDDLE)


def centred_on(ground: Block, content: Block) -> Block:
    left, top = (ground.width - content.width) / 2, (ground.height - content.height) / 2
    return compose(ground.width, ground.height, [(ground, 0, 0), (content, left, top)])


def meet(one: Box, other: Box) -> bool:
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom


def clear_of_ends(kit: Kit) -> tuple[float, float]:
    spine = kit.wrap.spine
    return spine.top + _SPINE_ENDS * spine.height, spine.bottom - _SPINE_ENDS * spine.height


def spine_room(kit: Kit) -> float:
    """The width that ornament may have on the spine, which may be folded slightly off. 0 if too little shows."""
    width = kit.wrap.spine_width - 2 * kit.wrap.rules.spine_clearance
    return width if width >= _LEAST_SPINE_MOTIF else 0


def spine_motifs(kit: Kit, inks: Inks, *downs: float) -> Block:
    """The main motif, at these shares of the spine's height."""
    spine, size = kit.wrap.spine, min(spine_room(kit) / WIDEST, _MOST_SPINE_MOTIF)
    name, x = kit.ornaments.motifs[MAIN], spine.left + spine.width / 2
    pieces = [motif_at(name, x, spine.top + down * spine.height, size, inks) for down in downs if size]
    return Block(0, 0, tuple(pieces))
