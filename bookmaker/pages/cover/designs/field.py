"""Soft colours and light type at the left, under a field of discs of which the largest holds a puzzle."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import partial
from itertools import product

from bookmaker.colours import BLACK, WHITE, mixed, readable_on
from bookmaker.drawing.curves import disc
from bookmaker.drawing.shapes import Box, Boxes, Curve
from bookmaker.drawing.text import TextStyle
from bookmaker.errors import BookmakerError
from bookmaker.pages.blocks import START, Block, apart, compose, filled, layered, painted, rule
from bookmaker.pages.chapters.matter import series_line
from bookmaker.pages.cover.back import back_matter
from bookmaker.pages.cover.inks import legible
from bookmaker.pages.cover.kit import Composition, Kit
from bookmaker.pages.cover.matching import (
    centred_on,
    clear_of_ends,
    front_title,
    levels,
    meet,
    other_claims,
    spine_motifs,
)
from bookmaker.pages.cover.showpieces import Showpiece
from bookmaker.pages.design import Inks
from bookmaker.pages.looks.lettering import in_capitals, inked
from bookmaker.pages.looks.motifs import MAIN, SECOND, motif
from bookmaker.pages.looks.trimmings import art
from bookmaker.pages.titles import display

_PAPER, _SAND = "#fbf8f1", "#cdb48f"
_SMALL_PICTURES = 3
_LEAST_TILE = 90  # points: in a smaller disc a picture is a blot
_LEAST_CLUE = 7  # points, as on the pages
_SPAN = 4  # the large disc is as wide as so many small ones


def _inks(kit: Kit) -> Inks:
    third = kit.design.ornaments.colors[2] if kit.design.ornaments else _SAND
    return Inks(kit.ink, kit.accent, _PAPER, third, mixed(third, WHITE, 0.5), kit.colour)


def _band(kit: Kit) -> str:
    """The spine's lettering crosses it, so it is paper only under a dark ink."""
    return _PAPER if readable_on(kit.colour) == BLACK else mixed(kit.colour, BLACK, 0.35)


def _capitals(kit: Kit, text: str, size: float, width: float) -> Block:
    style = kit.plain(text + text.upper(), size, kit.ink)
    return display(*in_capitals(text, style), width, 0.06 * kit.wrap.front_room.height, START)


def _foot(kit: Kit) -> Block:
    spec, width, unit = kit.design.spec, kit.wrap.front_room.width, kit.unit
    count = kit.aside("\xa0\xa0·\xa0\xa0".join([*kit.claims[:1], *other_claims(kit)]), 25, kit.ink, width, 0.05, START)
    marks = levels(kit, "dots", 25, kit.ink, kit.ink, width, both=False)
    is_beside = marks.height and count.width + marks.width + 20 * unit < width
    lines = [
        _capitals(kit, series_line(kit.design), 25, width),
        front_title(kit, 116, kit.ink, width, 0.185, START).spaced(17 * unit),
        kit.aside(spec.subtitle, 23, kit.ink, width, 0.07, START).spaced(17 * unit),
        rule(width, max(1, 1.5 * unit), _inks(kit).third).spaced(20 * unit),
        apart(count, marks, width) if is_beside else kit.stack([count, marks], 8, START),
    ]
    return kit.stack(lines, 14, START)


def _horizon(kit: Kit) -> float:
    return kit.wrap.front_room.bottom - _foot(kit).height - 30 * kit.unit


def _backdrop(kit: Kit) -> Block:
    whole, top = kit.wrap.whole, _horizon(kit)
    band = filled(whole._replace(top=top, height=whole.height - top), _band(kit))
    return layered([band, spine_motifs(kit, _inks(kit), 0.07)])


def _front(kit: Kit) -> Block:
    author = _capitals(kit, kit.design.spec.author, 18, 0.58 * kit.wrap.front_room.width)
    front = kit.arranged(author, partial(_discs, kit), _foot(kit), 0, START, shows=1 + _SMALL_PICTURES, below=50)
    return layered([_field(kit, front), front])


def _disc(side: float, colour: str, share: float = 0.92, pen: float = 0) -> Block:
    return art(side, side, Curve([disc(side / 2, side / 2, share * side / 2)], colour, pen))


def _discs(kit: Kit, width: float, height: float) -> Block:
    """The large one at the lower left, and small ones in every other place of the field to its right."""
    has_pictures = kit.is_listed or width / (_SPAN + 1) >= _LEAST_TILE
    cell = min(width / (_SPAN + has_pictures), (height - 20 * kit.unit) / _SPAN)
    size, across, down = _SPAN * cell, int(width / cell + 0.01), int(height / cell)
    main, drawing = _main_picture(kit, size)
    parts = [(centred_on(_disc(size, _PAPER, 0.98), drawing).marked("disc"), 0.0, height - size)]
    places = [(x, y) for x in range(across) for y in range(down) if x >= _SPAN or y >= _SPAN]
    places.sort(key=lambda place: ((sum(place) - _SPAN) % 2 == 0, -place[0] * (place[0] <= _SPAN + 1), place[1]))
    count = _SMALL_PICTURES if kit.is_listed else sum((x + y - _SPAN) % 2 for x, y in places) * (cell >= _LEAST_TILE)
    for (x, y), piece in zip(
        places[: min(count, _SMALL_PICTURES)], (each for each in kit.pictures if each is not main), strict=False
    ):
        parts.append((_tile(kit, piece, cell, 0), x * cell, height - (y + 1) * cell))
    return compose(width, height, parts)


def _main_picture(kit: Kit, size: float) -> tuple[Showpiece, Block]:
    """The best whose clues can be read in a disc of this size, or else the best alone."""
    for number, piece in zip(kit.shown.main, kit.pictures, strict=False):
        if clued := _clued(kit, piece, 0.92 * size):
            kit.drawn_large.append(number)
            return piece, clued
    return kit.pictures[0], kit.pictures[0].in_circle(0.88 * size, kit.dark)


def _clued(kit: Kit, piece: Showpiece, size: float) -> Block | None:
    """Its clues stand free, and each empty cell is a dot. All that is filled or written lies in a circle."""
    if not (puzzle := piece.puzzle):
        return None
    runs = [(-back, y, run) for y, clue in enumerate(puzzle.rows) for back, run in enumerate(clue[::-1], 1)]
    runs += [(x, -back, run) for x, clue in enumerate(puzzle.columns) for back, run in enumerate(clue[::-1], 1)]
    cells = {(x, y): value for y, line in enumerate(piece.cells) for x, value in enumerate(line)}
    marks = [*(run[:2] for run in runs), *(place for place, value in cells.items() if value)]
    reach, *middle = min(
        (max(math.dist(each, middle) for each in marks), *middle)
        for middle in product(*(range(side // 5, side // 2 + 2) for side in (puzzle.width, puzzle.height)))
    )
    cell = size / (2 * reach + 1.4)
    style = TextStyle((kit.design.puzzle_style.font,), max(_LEAST_CLUE, 0.7 * cell), kit.dark)
    if max(0.95 * style.size, *(1.08 * style.width(str(run.length)) for *_, run in runs)) > cell:
        return None
    left, top = (size / 2 - (each + 0.5) * cell for each in middle)
    dots = [
        Box(left + (x + 0.5) * cell, top + (y + 0.5) * cell, 0, 0).inset(-0.085 * cell)
        for (x, y), value in cells.items()
        if not value and math.dist((x, y), middle) <= reach
    ]
    parts = [(painted(size, size, Boxes(dots, mixed(_PAPER, kit.dark, 0.35))), 0.0, 0.0)]
    for x, y, run in runs:
        ink = legible(piece.colours[run.color - 1], _PAPER) if piece.in_colour else kit.dark
        number = inked(str(run.length), style.coloured(ink))
        parts.append(
            (centred_on(Block(cell, cell), number), left + (x - 0.2 * (x < 0)) * cell, top + (y - 0.2 * (y < 0)) * cell)
        )
    picture = piece.picture(puzzle.width * cell, puzzle.height * cell, kit.dark, joint=0.07 * (cell > 7))
    return compose(size, size, [*parts, (picture, left, top)])


def _field(kit: Kit, front: Block) -> Block:
    """The title page's, in the places that are left. It runs off the top and the right."""
    large, whole, inks = dict(front.marks)["disc"], kit.wrap.whole, _inks(kit)
    cell, parts = large.width / _SPAN, []
    taken = [item.box for item in front.items if not meet(item.box, large.inset(0.4 * cell))]
    for x, y in product(range(math.ceil((whole.right - large.left) / cell)), range(math.ceil(large.bottom / cell))):
        box = Box(large.left + x * cell, large.bottom - (y + 1) * cell, cell, cell)
        if max(x, y) < _SPAN or any(meet(box.inset(0.04 * cell), each) for each in taken):
            continue
        is_whole = kit.wrap.front.top < box.top + 0.1 * cell and box.right - 0.1 * cell < kit.wrap.front.right
        if x < min(y - 2, 3):
            piece = _disc(cell, _PAPER, 0.05) if is_whole else Block(0, 0)
        elif is_whole and (x + y - _SPAN) % 2 == 0:
            name = kit.ornaments.motifs[SECOND if (x + y) % 4 else MAIN]
            piece = centred_on(Block(cell, cell), motif(name, 0.58 * cell, inks))
        else:
            turns = (kit.accent, 0), (_PAPER, max(1, 1.6 * kit.unit)), (inks.third, 0)
            colour, pen = turns[(x + 2 * y) % 3]
            piece = _disc(cell, colour, 0.92, pen)
        parts.append((piece, box.left, box.top))
    return compose(0, 0, parts)


def _tile(kit: Kit, piece: Showpiece, side: float, _: int) -> Block:
    return centred_on(_disc(side, _inks(kit).tint), piece.in_circle(0.8 * side, kit.dark))


def _back(kit: Kit, blurb: str) -> Block:
    """The pictures stand on the horizon and the words above it, unless they need the whole back."""
    whole, unit, horizon = kit.wrap.back_room, kit.unit, _horizon(kit)
    title = kit.words(kit.design.title, 52, kit.ink, 0.9 * whole.width, 0.12, START)
    heading = kit.stack([title, rule(whole.width, max(1, 1.5 * unit), _PAPER)], 16, START)

    def matter(room: Box) -> Block:
        words = back_matter(
            kit, blurb, room, heading, kit.ink, lambda em: _disc(1.2 * em, kit.ink, 0.34), START, sizes=[]
        )
        return words.within(room.width, START, room.height, 0.45).at(room)

    side = min(whole[2:]) / 3.5
    top = min(horizon - side / 2, whole.bottom - side)
    answers = kit.tiles(kit.showpieces(kit.shown.back), side).at(whole._replace(top=top))
    with suppress(BookmakerError):
        return layered([matter(whole._replace(height=top - 18 * unit - whole.top)), answers])
    return matter(whole)


COMPOSITION = Composition(
    _backdrop,
    _front,
    palettes=(
        ("#b2c5bf", "#34494a"),
        ("#d9b9b3", "#52363a"),
        ("#b3c5d7", "#2d3f57"),
        ("#dac798", "#4a4028"),
        ("#c6bcd4", "#433854"),
    ),
    matched=lambda deep, bright, _: [(mixed(bright, WHITE, 0.36), deep)],
    font="Jost-Light.ttf",
    aside="Jost-Regular.ttf",
    ornaments="leaves",
    tile=_tile,
    back=_back,
    spine_span=lambda kit: (clear_of_ends(kit)[0] - 0.02 * kit.wrap.spine.height, _horizon(kit) - 14 * kit.unit),
    is_light=True,
)
