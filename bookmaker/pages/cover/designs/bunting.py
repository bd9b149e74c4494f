"""A party: the title on a sign under bunting, and pictures on cards that are tossed among confetti."""

from __future__ import annotations

import math
from colorsys import hls_to_rgb, rgb_to_hls
from functools import partial
from itertools import pairwise

from bookmaker.colours import WHITE, from_rgb, luminance, mixed, oklab, readable_on, to_rgb
from bookmaker.drawing.curves import disc, line, moved, rounded
from bookmaker.drawing.shapes import Box, Curve
from bookmaker.pages.blocks import MIDDLE, Block, column, compose, layered
from bookmaker.pages.chapters.matter import series_line
from bookmaker.pages.cover.back import back_matter, in_the_middle
from bookmaker.pages.cover.inks import contrast, legible
from bookmaker.pages.cover.kit import Composition, Kit
from bookmaker.pages.cover.matching import bullets, centred_on, clear_of_ends, front_title, levels, other_claims
from bookmaker.pages.cover.showpieces import Showpiece
from bookmaker.pages.design import Inks
from bookmaker.pages.looks.frames import confetti
from bookmaker.pages.looks.motifs import MAIN, SECOND, motif_at
from bookmaker.pages.looks.trimmings import art, bunting, burst, pill, spaced, wave

_FLAGS = 62  # how far they hang below the trim, on letter paper
_PLAINLY_OTHER = 0.115  # in Oklab
_ROSETTE = 174
_CARDS = 3


def _inks(kit: Kit) -> Inks:
    """The pages' own, but for one that would be lost on the ground or the sign."""
    _, bright, third = kit.ornaments.colors

    def shown(colour: str, otherwise: str) -> str:
        is_lost = any(math.dist(oklab(colour), oklab(each)) < _PLAINLY_OTHER for each in (kit.colour, kit.accent))
        return otherwise if is_lost else colour

    tint = mixed(third, WHITE, 0.78)
    return Inks(kit.dark, kit.accent, shown(bright, shown(third, tint)), shown(third, WHITE), shown(tint, WHITE))


def _on(ground: str, kit: Kit) -> str:
    return legible(WHITE if readable_on(ground) == WHITE else kit.dark, ground)


def _foot(kit: Kit) -> Block:
    """It stands to the left of the rosette."""
    ink, inks, is_counted = _on(kit.accent, kit), _inks(kit), bool(_count(kit))
    width = kit.wrap.front_room.width - (_ROSETTE - 4) * kit.unit * is_counted
    stars = legible(kit.ornaments.colors[2], kit.accent)
    facts = kit.claim_lines([*kit.claims[: 1 - is_counted], *other_claims(kit)], ink, width)
    author = kit.words(kit.design.spec.author, 23, legible(inks.tint, kit.accent), width, 0.05)
    return kit.stack([facts, levels(kit, "stars", 27, ink, stars, width), author], 9).within(width)


def _shore(kit: Kit) -> float:
    """Where the wave at the foot runs."""
    return kit.wrap.front_room.bottom - max(_foot(kit).height, 34 * kit.unit) - 14 * kit.unit


def _rosette_top(kit: Kit) -> float:
    return kit.wrap.front_room.bottom - (_ROSETTE - 30) * kit.unit


def _floor(kit: Kit) -> float:
    """How far down the pictures reach. A lone one, or a row of them, cannot step aside for the rosette."""
    floor = _shore(kit) - 32 * kit.unit
    is_wide = len(kit.pictures) == 1 or (kit.is_listed and len(kit.pictures) > 1 + _CARDS)
    return min(floor, _rosette_top(kit)) if is_wide else floor


def _backdrop(kit: Kit) -> Block:
    """The wave and the bunting run round the whole cover."""
    whole, front, unit, inks = kit.wrap.whole, kit.wrap.front, kit.unit, _inks(kit)
    step, top = front.width / 14, _shore(kit)
    first = -math.ceil(front.left / step)
    crests = [
        (front.left + place * step, top - 14 * unit * (place % 2))
        for place in range(first, math.ceil((whole.right - front.left) / step) + 1)
    ]
    bends = [((x + 0.45 * step, y), (u - 0.45 * step, v), (u, v)) for (x, y), (u, v) in pairwise(crests)]
    sea = ((crests[0],), *bends, *line((crests[-1][0], whole.bottom), (crests[0][0], whole.bottom)))
    waves = art(0, 0, Curve([moved(sea, 0, -7 * unit)], inks.third), Curve([sea], kit.accent))
    flags = bunting(front.width, _FLAGS * unit, inks._replace(tint=inks.deep if inks.third == WHITE else WHITE), 6)
    return layered([waves, *(flags.at(board.moved(0, 4 * unit)) for board in (front, kit.wrap.back))])


def _front(kit: Kit) -> Block:
    wrap, unit, spec = kit.wrap, kit.unit, kit.design.spec
    room, foot = wrap.front_room, _foot(kit)
    top = max(room.top, wrap.front.top + (_FLAGS + 12) * unit)
    above = Box(room.left, top, room.width, _floor(kit) - top)
    subtitle = kit.words(spec.subtitle, 27, kit.ink, 0.94 * room.width, 0.075)
    head = kit.stack([_sign(kit), subtitle], 12)
    middle = kit.arranged(head, partial(_cards, kit), Block(0, 0), 14, shows=1 + _CARDS, room=above)
    rosette = _rosette(kit, _ROSETTE * unit)
    corner = Box(room.right - rosette.width + 18 * unit, _rosette_top(kit), 0, 0)
    layers = [middle, rosette.at(corner), foot.at(room._replace(top=room.bottom - foot.height))]
    area = Box(wrap.front.left + 4, top, wrap.front.width - 4, _shore(kit) - 22 * unit - top)
    taken = [dict(middle.marks)["head"], *(item.box.inset(4 * unit) for layer in layers for item in layer.items)]
    return layered([confetti(area, 3.6 * unit, taken, kit.ornaments.motifs, _inks(kit), 1), *layers])


def _sign(kit: Kit) -> Block:
    """As on the title page. The series stands on a tab across its upper edge."""
    width, unit, inks, ink = kit.wrap.front_room.width, kit.unit, _inks(kit), _on(kit.accent, kit)
    series = kit.words(series_line(kit.design), 26, kit.dark, 0.75 * width, 0.06)
    title = front_title(kit, 136, ink, width - 74 * unit, 0.185)
    tab = centred_on(pill(series.width + 40 * unit, series.height + 16 * unit, WHITE), series)
    rise = tab.height / 2 * bool(series.height)
    face = Box(0, rise, width - 8 * unit, title.height + 50 * unit + 0.6 * rise)
    plate = art(
        width,
        face.bottom + 8 * unit,
        Curve([rounded(face.moved(8 * unit, 8 * unit), 36 * unit)], inks.bright),
        Curve([rounded(face, 36 * unit)], kit.accent),
        Curve([rounded(face.inset(8 * unit), 28 * unit)], ink, max(1, 2 * unit)),
    )
    parts = [(plate, 0.0, 0.0), (title, (face.width - title.width) / 2, face.bottom - 25 * unit - title.height)]
    corners = (6 * unit, face.top + 6 * unit), (face.right - 4 * unit, face.bottom - 4 * unit)
    parts += [(_sticker(kit, kind, *corner), 0.0, 0.0) for kind, corner in zip((MAIN, SECOND), corners, strict=True)]
    parts += [(tab, (face.width - tab.width) / 2, 0.0)] * bool(rise)
    return compose(width, plate.height, parts)


def _sticker(kit: Kit, kind: int, x: float, y: float) -> Block:
    radius, (deep, bright, third) = 27 * kit.unit, kit.ornaments.colors
    picture = motif_at(kit.ornaments.motifs[kind], x, y, 1.2 * radius, Inks(deep, deep, bright, third, WHITE), -12)
    return art(0, 0, Curve([disc(x, y, radius)], WHITE), picture)


def _count(kit: Kit) -> tuple[str, str] | None:
    """The number of puzzles and the words after it, if it starts with a number."""
    number, _, words = "".join(kit.claims[:1]).partition(" ")
    return (number, words) if number.isdecimal() else None


def _rosette(kit: Kit, size: float) -> Block:
    if not (count := _count(kit)):
        return Block(0, 0)
    inks, ink = _inks(kit), _on(kit.accent, kit)
    number = kit.words(count[0], 0.26 * size / kit.unit, ink, 0.46 * size, 1)
    words = kit.words(count[1], 25, ink, 0.5 * size, 0.28 * size / kit.wrap.front_room.height)
    return centred_on(
        burst(size, inks._replace(third=inks.bright)),
        column([number, words, Block(0, 0.02 * size)], MIDDLE, gap=0.015 * size),
    )


def _cards(kit: Kit, width: float, height: float) -> Block:
    """The main puzzle stands straight, and the others tumble down at its right, as far as the rosette."""
    unit, inks, pad = kit.unit, _inks(kit), 15 * kit.unit
    is_alone = len(kit.pictures) == 1
    puzzle, others = kit.hero((1 if is_alone else 0.7) * width - 2 * pad, height - 2 * pad)
    box = Box(0, 0, puzzle.width + 2 * pad, puzzle.height + 2 * pad)
    edges = Curve([rounded(box, 22 * unit)], kit.accent), Curve([rounded(box.inset(5 * unit), 17 * unit)], WHITE)
    main = centred_on(art(*box[2:], *edges), puzzle)
    if is_alone:
        return main
    free = Box(0, 0, width - box.width, height - max(0, _floor(kit) - _rosette_top(kit)))
    # They zigzag, as far as the room lets them.
    count = min(len(others), _CARDS if kit.is_listed or free.height > 1.9 * free.width else 2)
    side = min(0.9 * free.width, 0.31 * width, 0.95 * free.height / max(2, count))
    sway = min(free.width - 1.1 * side, 0.45 * side)
    left = (free.width - 1.1 * side - sway) / 2
    parts = [(main, left, (height - box.height) / 2)]
    for place, piece in enumerate(others[:count]):
        x = left + box.width + 0.1 * side + sway * (place % 2 == 0)
        y = (free.height - side) * (place / (count - 1) if count > 1 else 0.4)
        colour = (inks.bright, kit.accent)[place % 2]
        parts.append((_card(kit, piece, side, colour, (7, -6)[place % 2]), x, y))
    return compose(width, height, parts)


def _card(kit: Kit, piece: Showpiece, side: float, colour: str, degrees: float) -> Block:
    box, middle = Box(-side / 2, -side / 2, side, side), side / 2
    edges = (rounded(box, 0.13 * side), colour), (rounded(box.inset(0.045 * side), 0.09 * side), WHITE)
    curves = [
        *(Curve([edge], ink) for edge, ink in edges),
        *piece.curves(0.76 * side, colour if contrast(colour, WHITE) > 2.7 else kit.dark),
    ]
    return art(
        side,
        side,
        *(Curve([moved(one, middle, middle, degrees) for one in each.contours], each.colour) for each in curves),
    )


def _tile(kit: Kit, piece: Showpiece, side: float, place: int) -> Block:
    deep, bright, _ = kit.ornaments.colors
    card = _card(kit, piece, 0.92 * side, (bright, deep)[place % 2], (-5, 4, -3)[place % 3])
    return centred_on(Block(side, side), card)


def _back(kit: Kit, blurb: str) -> Block:
    wrap, unit, inks = kit.wrap, kit.unit, _inks(kit)
    top = max(wrap.back_room.top, wrap.back.top + (_FLAGS + 16) * unit)
    face = wrap.back_room._replace(
        top=top, width=wrap.back_room.width - 8 * unit, height=wrap.back_room.bottom - top - 22 * unit
    )
    room = face.inset(26 * unit)
    _, bright, third = kit.ornaments.colors
    title = kit.words(kit.design.title, 46, kit.dark, 0.9 * room.width, 0.12)
    heading = kit.stack([title, wave(0.5 * room.width, 8 * unit, third)], 10)
    matter = back_matter(kit, blurb, room, heading, kit.dark, bullets("star", Inks(*[bright] * 5), 0.95))
    plate = art(
        0,
        0,
        Curve([rounded(face.moved(8 * unit, 8 * unit), 36 * unit)], inks.bright),
        Curve([rounded(face, 36 * unit)], WHITE),
    )
    return layered([plate, _parade(kit), in_the_middle(room, matter)])


def _parade(kit: Kit) -> Block:
    """Motifs on the wave, beside the barcode."""
    wrap, size, inks = kit.wrap, 44 * kit.unit, _inks(kit)
    light = inks._replace(deep=inks.tint, paper=kit.accent)
    y = (max(_shore(kit), wrap.barcode_space.top) + wrap.back.bottom) / 2
    xs = spaced(wrap.back_room.left + size / 2, wrap.barcode_space.left - 1.2 * size, 1.6 * size)
    names = kit.ornaments.motifs
    return art(0, 0, *(motif_at(names[n % 2], x, y, size, light, 12 - 24 * (n % 2)) for n, x in enumerate(xs)))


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
