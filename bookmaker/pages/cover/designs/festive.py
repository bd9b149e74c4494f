"""A night of sparkles between two scalloped borders of the subject's motifs, with pictures hung like baubles."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import partial
from itertools import pairwise, product

from bookmaker.colours import BLACK, WHITE, mixed, readable_on
from bookmaker.drawing.curves import disc, line, mirrored, moved, ornament, rounded
from bookmaker.drawing.shapes import Box, Curve, Ornament
from bookmaker.pages.blocks import MIDDLE, Block, column, compose, first_baseline, layered
from bookmaker.pages.chapters.matter import series_line
from bookmaker.pages.cover.back import back_matter, in_the_middle
from bookmaker.pages.cover.inks import legible
from bookmaker.pages.cover.kit import Composition, Kit
from bookmaker.pages.cover.matching import bullets, clear_of_ends, front_title, levels, meet, one_ink, other_claims
from bookmaker.pages.cover.showpieces import Showpiece
from bookmaker.pages.design import Inks
from bookmaker.pages.looks.lettering import cap_height, with_figures
from bookmaker.pages.looks.motifs import MAIN, SECOND, SMALL, motif, motif_at
from bookmaker.pages.looks.trimmings import RIBBON_BAND, art, garland, ribbon
from bookmaker.pages.titles import LEAST_TEXT
from bookmaker.spec.printer import BLEED

_CREAM = "#fff7e6"
_BORDER = 54  # its depth inside the trim, on letter paper
_MOTIFS_ACROSS = 9
_BAUBLES = 4
_LEAST_BAUBLE = 76  # points: in a smaller one a picture is a blot


def _depth(kit: Kit) -> float:
    return max(_BORDER * kit.unit, 0.9 * kit.wrap.margin)


def _backdrop(kit: Kit) -> Block:
    return Block(*kit.wrap.whole[2:], (*_border(kit, 1), *_border(kit, -1)))


def _in_the_night(kit: Kit, board: Box, content: Block) -> Block:
    """With the small motif around it, a shade off the background."""
    sky, chance = board._replace(top=board.top + _depth(kit), height=board.height - 2 * _depth(kit)), random.Random(1)
    inks, step = one_ink(kit.shade(0.12), kit.colour), board.width / 10
    taken, lights = [item.box.inset(-5 * kit.unit) for item in content.items], []
    taken += [kit.wrap.barcode_space.inset(-16 * kit.unit)] * kit.has_barcode
    for y, x in product(range(int(sky.height / step)), range(10)):
        left, top = (start + (at + chance.uniform(0.2, 0.8)) * step for start, at in ((sky.left, x), (sky.top, y)))
        light = motif_at(kit.ornaments.motifs[SMALL], left, top, chance.choice((0.22, 0.3, 0.42)) * step, inks)
        lights += [light] * (not any(meet(light.box, box) for box in taken))
    return layered([art(0, 0, *lights), content])


def _border(kit: Kit, inwards: int) -> Iterator[Ornament]:
    """At the head or the foot, round the whole cover. Each scallop holds a motif in its own colours."""
    wrap, depth = kit.wrap, _depth(kit)
    front, whole, barcode = wrap.front, wrap.whole, wrap.barcode_space
    edge, trim = (whole.top, front.top) if inwards > 0 else (whole.bottom, front.bottom)
    count = round(front.width / kit.unit / 612 * _MOTIFS_ACROSS) | 1
    step = front.width / count
    back, face = ([board.left + place * step for place in range(count + 1)] for board in (wrap.back, front))

    def scallops(reach: float) -> Curve:
        """That of the spine is as much shallower as it is narrower."""
        dip = trim + inwards * 0.62 * reach
        arcs = []
        for left, right in pairwise(back + face):
            low, inset = dip + inwards * 0.51 * reach * min(1, (right - left) / step), 0.12 * (right - left)
            arcs.append(((left + inset, low), (right - inset, low), (right, dip)))
        ends = line((whole.right, dip), (whole.right, edge), (whole.left, edge))
        return Curve([(*line((whole.left, edge), (whole.left, dip), (back[0], dip)), *arcs, *ends)])

    outer, inner = scallops(depth + 4 * kit.unit), scallops(depth)
    yield ornament([Curve(outer.contours, kit.accent)])
    if has_label := inwards < 0 and kit.has_barcode:
        # The border rises round the barcode.
        label, rim = barcode.inset(-8 * kit.unit), 4 * kit.unit
        label = label._replace(height=whole.bottom + 4 * rim - label.top)
        yield ornament(
            [Curve([rounded(label.inset(-rim), 4 * rim)], kit.accent), Curve([rounded(label, 3 * rim)], _CREAM)]
        )
    yield ornament([Curve(inner.contours, _CREAM)])
    deep, bright, third = kit.ornaments.colors
    inks, size = Inks(deep, deep, bright, third, _CREAM), min(0.62 * depth, 0.6 * step)
    for place, left in (*enumerate(back[:-1]), *enumerate(face[:-1])):
        x, y = left + step / 2, trim + inwards * 0.52 * depth
        if not (has_label and barcode.left - 0.5 * step < x < wrap.spine.left):
            yield motif_at(kit.ornaments.motifs[place % 2], x, y, size * (0.85 if place % 2 else 1.1), inks)


def _front(kit: Kit) -> Block:
    spec, gold = kit.design.spec, kit.accent_ink
    width, air = kit.wrap.front_room.width, Block(0, max(1, _depth(kit) + 23 * kit.unit - kit.wrap.margin))
    head = [
        air,
        kit.aside(series_line(kit.design), 28, gold, width, 0.06),
        front_title(kit, 140, kit.ink, width, 0.18).spaced(15 * kit.unit),
        kit.subtitle(gold, width),
    ]
    foot = [
        kit.claim_lines(other_claims(kit), gold, width),
        levels(kit, "sparkles", 26, gold, gold, width),
        kit.words(spec.author, 24, kit.ink, width, 0.06),
        Block(0, air.height + 4 * kit.unit),
    ]
    front = kit.arranged(kit.stack(head, 11), partial(_display, kit), kit.stack(foot, 9), 20, shows=1 + _BAUBLES)
    return _in_the_night(kit, kit.wrap.front, front)


def _display(kit: Kit, width: float, height: float) -> Block:
    """The main puzzle on a card, with a ribbon across its foot. Baubles hang from a string on either side."""
    size, gap = min(0.17 * width, 0.36 * height), 14 * kit.unit
    has_pictures = kit.is_listed or (len(kit.pictures) > 1 and 0.17 * width >= _LEAST_BAUBLE)
    size = size if has_pictures else 0.1 * width
    room = width - 2 * (size + gap)
    band = _ribbon(kit, kit.claims[0], room) if kit.claims else Block(0, 0)
    pad, overlap = 15 * kit.unit, 0.4 * band.height
    puzzle, others = kit.hero(room - 2 * pad, height - 2 * pad - band.height)
    inside = puzzle.within(min(room - 2 * pad, band.width - 7 * pad), height=puzzle.height + overlap)
    box = Box(0, 0, inside.width + 2 * pad, inside.height + 2 * pad)
    frame = [
        Curve([rounded(box, pad)], kit.accent),
        Curve([rounded(box.inset(4 * kit.unit), 0.75 * pad)], WHITE),
    ]
    card = compose(*box[2:], [(Block(*box[2:], (ornament(frame),)), 0, 0), (inside, pad, pad)])
    middle = column([card, band.spaced(-overlap)], MIDDLE) if kit.claims else card

    side = (width - card.width) / 2 - gap
    tall = max(card.height, min(height, 3.3 * size))
    size = min(side, 0.31 * tall, 1.3 * size)
    if has_pictures:
        faces = [piece.in_circle(0.84 * size, kit.dark) for piece in others[:_BAUBLES]]
    else:
        deep, bright, third = kit.ornaments.colors
        inks = Inks(deep, deep, bright, third, _CREAM)
        faces = [motif(kit.ornaments.motifs[kind], 0.58 * size, inks) for kind in (MAIN, SECOND, SECOND, MAIN)]
    x, knot = (side - size) / 2, 0.3 * size
    parts = [(_strings(kit, width, side + gap, x + size / 2, knot), 0.0, 0.0)]
    for place, face in reversed(list(enumerate(faces))):
        is_alone = place + 2 >= len(faces) and place < 2
        drop = (tall - size - knot) * (0.45 if is_alone else (0.14, 0.92 if has_pictures else 0.62)[place // 2])
        parts.append((_bauble(kit, face, size, drop), x + place % 2 * (width - side), knot))
    return compose(width, max(tall, middle.height), [*parts, (middle, (width - middle.width) / 2, 0.0)])


def _strings(kit: Kit, width: float, card: float, x: float, y: float) -> Block:
    """From each side of the board to the card's shoulder, pulled down by the baubles at x and y."""
    start, end = (-kit.wrap.margin, -0.6 * y), (card + 8 * kit.unit, 6 * kit.unit)
    string = (start,), ((0.5 * (start[0] + x), 0.7 * y), (x, y), (x, y)), ((x, y), (0.5 * (x + end[0]), y), end)
    strings = [
        string,
        moved(mirrored(string), width),
        line((width - start[0], start[1]), (width - start[0] + BLEED, start[1] - 0.6 * BLEED)),
    ]
    knots = [disc(each, y, 3.4 * kit.unit) for each in (x, width - x)]
    return art(0, 0, Curve(strings, kit.accent, max(1, 1.6 * kit.unit)), Curve(knots, kit.accent))


def _bauble(kit: Kit, face: Block, size: float, drop: float) -> Block:
    radius, cap = size / 2, Box(0.43 * size, drop - 0.07 * size, 0.14 * size, 0.1 * size)
    curves = [
        Curve([line((radius, 0), (radius, drop))], kit.accent, max(1, 1.6 * kit.unit)),
        Curve([rounded(cap, 0.02 * size)], kit.accent),
        Curve([disc(radius, drop + radius, radius)], kit.accent),
        Curve([disc(radius, drop + radius, 0.93 * radius)], _CREAM),
    ]
    picture = face.within(size, MIDDLE, size, MIDDLE)
    return compose(size, drop + size, [(Block(size, drop + size, (ornament(curves),)), 0, 0), (picture, 0, drop)])


def _ribbon(kit: Kit, text: str, most: float) -> Block:
    """The pages' own, in the second colour."""
    height, ink = 50 * kit.unit, legible(WHITE if readable_on(kit.accent) == WHITE else kit.dark, kit.accent)
    style = kit.bold(text, 28, ink)
    style = style.sized(max(LEAST_TEXT, style.size * min(1, (most - 2.5 * height) / style.width(text))))
    figures = kit.plain(text, 1, ink).fonts
    words = with_figures(text, style, figures)
    inks = Inks(ink, kit.accent, mixed(kit.accent, BLACK, 0.22), kit.accent, _CREAM)
    band = ribbon(words.width + 2.5 * height, height, inks)
    top = (RIBBON_BAND * height + 0.85 * cap_height(style)) / 2 - first_baseline(words)
    return compose(band.width, height, [(band, 0, 0), (words, 1.25 * height, top)])


def _tile(kit: Kit, piece: Showpiece, side: float, _: int) -> Block:
    return _bauble(kit, piece.in_circle(0.77 * side, kit.dark), 0.92 * side, 0.08 * side).within(side)


def _back(kit: Kit, blurb: str) -> Block:
    whole, unit = kit.wrap.back_room, kit.unit
    top = max(whole.top, kit.wrap.back.top + _depth(kit) + 36 * unit)
    room = whole._replace(top=top, height=whole.bottom - top - 26 * unit)
    gold = one_ink(kit.accent_ink, kit.colour)
    title = kit.words(kit.design.title, 50, kit.ink, 0.9 * room.width, 0.12)
    heading = kit.stack([title, garland(0.8 * room.width, 28 * unit, kit.ornaments.motifs, gold)], 12)
    matter = back_matter(kit, blurb, room, heading, kit.ink, bullets("sparkle", gold, 0.8))
    return _in_the_night(kit, kit.wrap.back, in_the_middle(room, matter))


COMPOSITION = Composition(
    _backdrop,
    _front,
    palettes=(
        ("#8c1626", "#f2c14e"),
        ("#1c2a63", "#f2b632"),
        ("#14513a", "#f2c14e"),
        ("#3d1f5c", "#ff9a3c"),
        ("#0c4f5c", "#ffd27a"),
    ),
    font="BerkshireSwash-Regular.ttf",
    aside="DMSerifDisplay-Italic.ttf",
    tile=_tile,
    back=_back,
    spine_span=clear_of_ends,
)
