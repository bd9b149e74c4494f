"""A poster on squared paper: a large title under bunting, and one solved puzzle with the pencil that did it."""

from __future__ import annotations

import math
from colorsys import hls_to_rgb, rgb_to_hls
from functools import partial
from itertools import pairwise

from bookmaker.colours import BLACK, WHITE, from_rgb, luminance, mixed, oklab, readable_on, to_rgb
from bookmaker.drawing.curves import line, moved, polygon, rectangle, rounded
from bookmaker.drawing.shapes import Box, Curve
from bookmaker.pages.blocks import END, MIDDLE, Block, compose, layered
from bookmaker.pages.chapters.matter import series_line
from bookmaker.pages.cover.back import back_matter, in_the_middle
from bookmaker.pages.cover.inks import contrast, legible
from bookmaker.pages.cover.kit import Composition, Kit
from bookmaker.pages.cover.matching import bullets, centred_on, clear_of_ends, front_title, levels, other_claims
from bookmaker.pages.cover.showpieces import Showpiece
from bookmaker.pages.design import Inks
from bookmaker.pages.looks.trimmings import art, bunting, pill, wave

_FLAGS = 66  # how far they hang below the trim, on letter paper
_PLAINLY_OTHER = 0.115  # in Oklab
_SQUARE = 38  # of the paper, at the same size
_WOOD = "#fbe3bd"


def _inks(kit: Kit) -> Inks:
    """The pages' own, but for one that would be lost on the ground or the wave."""
    _, bright, third = kit.ornaments.colors

    def shown(colour: str, otherwise: str) -> str:
        is_lost = any(math.dist(oklab(colour), oklab(each)) < _PLAINLY_OTHER for each in (kit.colour, kit.accent))
        return otherwise if is_lost else colour

    tint = mixed(third, WHITE, 0.78)
    return Inks(kit.dark, kit.accent, shown(bright, shown(third, tint)), shown(third, WHITE), shown(tint, WHITE))


def _on(ground: str, kit: Kit) -> str:
    return legible(WHITE if readable_on(ground) == WHITE else kit.dark, ground)


def _foot(kit: Kit) -> Block:
    ink, width = _on(kit.accent, kit), kit.wrap.front_room.width
    stars = legible(kit.ornaments.colors[2], kit.accent)
    facts = kit.claim_lines([*kit.claims[:1], *other_claims(kit)], ink, width)
    author = kit.aside(kit.design.spec.author, 20, legible(_inks(kit).tint, kit.accent), width, 0.05)
    return kit.stack([facts, levels(kit, "stars", 25, ink, stars, width), author.spaced(14 * kit.unit)], 7)


def _shore(kit: Kit) -> float:
    """Where the wave runs. The card stands well into it."""
    return kit.wrap.front_room.bottom - _foot(kit).height - 92 * kit.unit


def _backdrop(kit: Kit) -> Block:
    """The squares, the wave and the bunting run round the whole cover."""
    wrap, unit, inks = kit.wrap, kit.unit, _inks(kit)
    whole, front, shore, boards = wrap.whole, wrap.front, _shore(kit), (wrap.back, wrap.front)
    count = round(front.width / unit / _SQUARE)
    side = front.width / count
    xs = [board.left + place * side for board in boards for place in range(1, count)]
    threads = [line((x, 0), (x, whole.bottom)) for x in xs]
    threads += [line((0, y), (whole.right, y)) for y in (front.top + n * side for n in range(1, int(shore / side) + 1))]
    places = range(-math.ceil(front.left / side), math.ceil((whole.right - front.left) / side) + 1)
    crests = [(front.left + place * side, shore - 13 * unit * (place % 2)) for place in places]
    bends = [((x + 0.45 * side, y), (u - 0.45 * side, v), (u, v)) for (x, y), (u, v) in pairwise(crests)]
    sea = ((crests[0],), *bends, *line((crests[-1][0], whole.bottom), (crests[0][0], whole.bottom)))
    ground = art(0, 0, Curve(threads, mixed(kit.colour, WHITE, 0.22), max(1, 1.4 * unit)), Curve([sea], kit.accent))
    flags = bunting(wrap.front.width, _FLAGS * unit, inks._replace(tint=inks.deep if inks.third == WHITE else WHITE), 6)
    return layered([ground, *(flags.at(board.moved(0, 2 * unit)) for board in boards)])


def _front(kit: Kit) -> Block:
    room, unit = kit.wrap.front_room, kit.unit
    top = max(room.top, kit.wrap.front.top + (_FLAGS + 18) * unit)
    series = kit.words(series_line(kit.design), 25, _on(kit.accent, kit), 0.8 * room.width, 0.05)
    tab = centred_on(pill(series.width + 34 * unit, series.height + 14 * unit, kit.accent), series)
    head = [
        *[tab] * bool(series.height),
        front_title(kit, 150, kit.ink, room.width, 0.195),
        kit.aside(kit.design.spec.subtitle, 24, kit.ink, 0.94 * room.width, 0.07),
    ]
    below = room._replace(top=top, height=room.bottom - top)
    return kit.arranged(kit.stack(head, 15), partial(_solved, kit), _foot(kit), 22, room=below)


def _solved(kit: Kit, width: float, height: float) -> Block:
    """The main puzzle on a card, which stands at the foot of the room. The pencil points at its last cell."""
    unit, inks = kit.unit, _inks(kit)
    pad, beside = 17 * unit, 30 * unit
    puzzle, _ = kit.hero(width - 2 * (pad + beside), height - 2 * pad, lumps_last=True)
    box = Box(0, 0, puzzle.width + 2 * pad, puzzle.height + 2 * pad)
    edges = Curve([rounded(box, 20 * unit)], kit.dark), Curve([rounded(box.inset(4.5 * unit), 15.5 * unit)], WHITE)
    card = centred_on(art(*box[2:], *edges), puzzle)
    length, x = min(0.72 * box.height, 250 * unit), box.right - 1.4 * pad
    lean = min(0.36, ((width + box.width) / 2 - 8 * unit - x) / length)
    pencil = _pencil(x, box.bottom - 1.4 * pad, length, math.degrees(math.asin(lean)), inks)
    standing = compose(*box[2:], [(card, 0, 0), (pencil, 0, 0)])
    return standing.within(width, MIDDLE, min(height, 1.15 * box.height), END)


def _pencil(x: float, y: float, length: float, degrees: float, inks: Inks) -> Block:
    """Its point is at x and y, and it leans to the right by so many degrees."""
    half, cone, cap = 0.058, -0.17, -0.86
    outline = polygon([(0, 0), (-half, cone), (-half, -0.96), (half, -0.96), (half, cone)])
    rubber = rounded(Box(-half, -1, 2 * half, 0.12), 0.035)
    parts = (
        (outline, _WOOD),
        (polygon([(0, 0), (-0.4 * half, 0.4 * cone), (0.4 * half, 0.4 * cone)]), inks.text),
        (rectangle(Box(-half, cap, 2 * half, cone - cap)), inks.bright),
        (rectangle(Box(half / 3, cap, 2 * half / 3, cone - cap)), mixed(inks.bright, BLACK, 0.14)),
        (rubber, inks.bright),
        (rectangle(Box(-half, cap - 0.06, 2 * half, 0.06)), WHITE),
    )
    silhouette = [moved(each, x, y, degrees, length) for each in (outline, rubber)]
    fills = (Curve([moved(contour, x, y, degrees, length)], colour) for contour, colour in parts)
    return art(0, 0, Curve(silhouette, inks.text, 0.028 * length), *fills)


def _tile(kit: Kit, piece: Showpiece, side: float, place: int) -> Block:
    """A card that is tossed slightly askew."""
    box, degrees = Box(0, 0, 0, 0).inset(-0.46 * side), (-4, 3, -2)[place % 3]
    bright = kit.ornaments.colors[1]
    colour = bright if place % 2 and contrast(bright, WHITE) > 2.7 else kit.dark
    edges = (rounded(box, 0.12 * side), colour), (rounded(box.inset(0.03 * side), 0.09 * side), WHITE)
    curves = [*(Curve([edge], ink) for edge, ink in edges), *piece.curves(0.7 * side, colour)]
    turned = (Curve([moved(one, side / 2, side / 2, degrees) for one in each.contours], each.colour) for each in curves)
    return art(side, side, *turned)


def _back(kit: Kit, blurb: str) -> Block:
    wrap, unit = kit.wrap, kit.unit
    top = max(wrap.back_room.top, wrap.back.top + (_FLAGS + 26) * unit)
    face = wrap.back_room._replace(top=top, height=wrap.back_room.bottom - top - 6 * unit)
    room = face.inset(30 * unit)
    _, bright, third = kit.ornaments.colors
    title = kit.words(kit.design.title, 46, kit.dark, 0.9 * room.width, 0.12)
    heading = kit.stack([title, wave(0.5 * room.width, 8 * unit, third)], 10)
    matter = back_matter(kit, blurb, room, heading, kit.dark, bullets("star", Inks(*[bright] * 5), 0.95))
    edges = Curve([rounded(face, 20 * unit)], kit.dark), Curve([rounded(face.inset(4.5 * unit), 15.5 * unit)], WHITE)
    return layered([art(0, 0, *edges), in_the_middle(room, matter)])


def _matched(deep: str, bright: str, third: str) -> list[tuple[str, str]]:
    """The hues of the pages take turns as the ground, each as fresh as a poster's."""
    hues = [rgb_to_hls(*to_rgb(colour))[0] for colour in (third, bright, deep)]
    hues += [hues[2] + turn for turn in (-0.22, 0.22)]
    return [(_fresh(hue % 1), deep) for hue in hues]


def _fresh(hue: float) -> str:
    """Light enough for dark type. Greens and blues would glare at the saturation that a yellow needs."""
    saturation = 0.48 if 0.17 < hue < 0.52 else 0.72 if 0.52 <= hue < 0.85 else 0.95
    shades = (hls_to_rgb(hue, lightness / 100, saturation) for lightness in range(60, 100))
    colours = (from_rgb(*(round(255 * part) for part in shade)) for shade in shades)
    return next(colour for colour in colours if luminance(colour) > 0.54)


COMPOSITION = Composition(
    _backdrop,
    _front,
    palettes=tuple((ground, "#23408e") for ground in ("#f4b238", "#ff9a8a", "#8fd3f0", "#b5dd7a", "#d3b8f2")),
    matched=_matched,
    font="LilitaOne-Regular.ttf",
    aside="Fredoka-Medium.ttf",
    tile=_tile,
    back=_back,
    spine_span=lambda kit: (clear_of_ends(kit)[0], _shore(kit) - 30 * kit.unit),
)
