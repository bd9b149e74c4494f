"""Draw the page of a group of puzzles, or the two of a spread."""

from __future__ import annotations

from bookmaker.drawing.cutting import dashed
from bookmaker.drawing.measures import Measures
from bookmaker.drawing.puzzle import draw_puzzle
from bookmaker.drawing.shapes import Box, Lines
from bookmaker.manuscript import Proved
from bookmaker.pages.blocks import END, MIDDLE, RULE, START, Block, column, compose, drawn, painted
from bookmaker.pages.credits import sheet_credit
from bookmaker.pages.design import Design, Page
from bookmaker.pages.looks.motifs import motif_names
from bookmaker.pages.puzzles.capacity import JOIN_HEIGHT, Fit, capacity_of
from bookmaker.pages.puzzles.grouping import WRITING_ROOM, Group
from bookmaker.pages.puzzles.headings import heading, heading_height
from bookmaker.pages.puzzles.rooms import slot
from bookmaker.pages.puzzles.sheet_header import blank_to_fill, sheet_header
from bookmaker.pages.puzzles.tiles import tile_label
from bookmaker.units import MM

_OPTICAL_MIDDLE = 0.4  # a figure looks centred when it stands a little high
_MOST_ABOVE_A_WORD = 6  # ems: a low grid would be lost in the middle of its page
_SMALL_CELL = 4.15 * MM  # a puzzle with smaller cells is a large one, and always has the small heading


def group_pages(group: Group, section: str, design: Design, opposite: Group | None = None) -> list[Page]:
    """`opposite` is on the facing page. Headings that are seen together are of one size."""
    small = any(_needs_small_headings(each, design) for each in (group, opposite or group))
    puzzles, titles = group.puzzles, tuple(proved.puzzle.title for proved in group.puzzles)
    header = sheet_header(
        design,
        " · ".join(filter(None, (design.title, section))),
        colour=any(proved.puzzle.in_color for proved in puzzles),
        word=all(proved.is_word for proved in puzzles),
        motifs=motif_names(design, titles) if design.ornaments else (),
    )
    _, _, width, height = slot(design, group.room.shape, foot=group.room.foot)
    needs_the_top = max(fit.height for fit in group.fits) + heading_height(design, width, small=True) > height + 0.01
    rise = design.geometry.head_room * needs_the_top
    pages = []
    for half in range(group.pages):
        parts = [(header, 0.0, 0.0)]
        for place, (proved, fit) in enumerate(zip(puzzles, group.fits, strict=True)):
            own = slot(design, group.room.shape, place, group.room.foot)
            block = _puzzle_block(proved, fit, half, design, own._replace(height=height + rise), small=small)
            parts.append((block, own.left, own.top))
        pages.append(
            Page(
                compose(design.width, design.height + rise, parts),
                section or design.say("book.puzzles"),
                puzzles=tuple(proved.number for proved in puzzles),
                titles=titles,
                credit=sheet_credit(puzzles, design),
                rise=rise,
                bookmarks=[(design.say("puzzle.name", number=proved.number), 1) for proved in puzzles if not half],
            )
        )
    return pages


def _needs_small_headings(group: Group, design: Design) -> bool:
    writing = WRITING_ROOM * design.em * design.is_handout
    return group.pages > 1 or any(
        fit.height + writing * proved.is_word > group.room.height + 0.01 or fit.cell < _SMALL_CELL
        for proved, fit in zip(group.puzzles, group.fits, strict=True)
    )


def _puzzle_block(proved: Proved, fit: Fit, half: int, design: Design, room: Box, *, small: bool) -> Block:
    puzzle, width, measures = proved.puzzle, room.width, fit.parts[half]
    top = heading(proved.number, (puzzle.width, puzzle.height), proved.difficulty.level, design, width, small=small)
    top = (top if half else top.marked(proved.mark("heading"))).linked(proved.mark("answer"))
    start = heading_height(design, width, small=small)
    parts = [(top, 0.0, 0.0)]
    if proved.tile:
        parts.append((tile_label(proved.tile, design, width), 0, start))
        start += parts[-1][0].height

    prefix = "right-" * half
    figure = drawn(draw_puzzle(puzzle, fit.style, measures))
    figure = figure.marked(proved.mark(f"{prefix}box"), measures.box).marked(
        proved.mark(f"{prefix}grid"), measures.grid
    )
    across = MIDDLE
    if len(fit.parts) > 1 and design.geometry.bound:
        across = START if half else END  # as near to each other as the binding allows
    elif len(fit.parts) > 1:
        join = _join_mark(measures, half)
        figure = column([join, figure, join])
    body = column([figure.within(width, across), capacity_of(design).note_type.set(fit.notes, width)], MIDDLE)
    spare = room.height - start - body.height
    above = _OPTICAL_MIDDLE * spare
    if proved.is_word and design.is_handout and len(fit.parts) == 1 and spare >= WRITING_ROOM * design.em:
        line = blank_to_fill("word", min(width, 24 * design.em), design)
        body = column([body, line.spaced(WRITING_ROOM * design.em - line.height)], MIDDLE)
        above = min(_OPTICAL_MIDDLE * (room.height - start - body.height), _MOST_ABOVE_A_WORD * design.em)
    return compose(width, room.height, [*parts, (body, 0, start + above)])


def _join_mark(measures: Measures, half: int) -> Block:
    """The seam drawn on, and an arrow that points at it."""
    seam, back = (measures.grid.left, 7) if half else (measures.grid.right, -7)
    middle = JOIN_HEIGHT / 2
    arrow = [(seam + back, middle + side, seam + back / 7, middle) for side in (-5, 5)]
    return painted(measures.width, JOIN_HEIGHT, dashed([(seam, 1, seam, JOIN_HEIGHT - 1)], RULE), Lines(arrow, 1.5))
