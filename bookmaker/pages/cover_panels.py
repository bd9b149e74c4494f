"""What the front and the back of the cover show. The design is made from the book's own puzzles."""

from __future__ import annotations

import random
from dataclasses import replace

from bookmaker.colours import BLACK, WHITE, luminance, mixed, readable_on
from bookmaker.drawing.measures import PuzzleStyle, Ruler, measure_grid
from bookmaker.drawing.puzzle import draw_puzzle
from bookmaker.drawing.shapes import Box, Boxes
from bookmaker.drawing.text import TextStyle, wrap_evenly
from bookmaker.errors import BookmakerError
from bookmaker.pages.blocks import MIDDLE, START, Block, column, compose, drawn, label, painted, prose, row
from bookmaker.pages.design import Design, fitted
from bookmaker.pages.manuscript import Manuscript, Proved, levels_of
from bookmaker.pages.matter import puzzle_count
from bookmaker.puzzle import Grid, Puzzle, as_grid
from bookmaker.spec.models import Cover

Positioned = tuple[Block, float, float]
_LEAST_TEXT = 9
_SOLVED_SHARE = 0.78
_BEST_SIDE = 20  # cells: enough for a picture, and few enough to see in a thumbnail


def backdrop(cover: Cover, whole: Box, front: Box) -> list[Positioned]:
    """Scattered cells, a shade off the background, that thicken towards the foot."""
    side = front.width / 17
    chance = random.Random(1)
    left = front.left % side - side
    cells = [
        Box(left + x * side, whole.bottom - (y + 1) * side, side, side).inset(1)
        for y in range(int(whole.height / side) + 1)
        for x in range(int(whole.width / side) + 2)
        if chance.random() < 0.75 - 1.05 * y * side / whole.height
    ]
    return [
        (painted(whole.width, whole.height, Boxes(cells, mixed(cover.color, readable_on(cover.color), 0.07))), 0, 0)
    ]


def front(cover: Cover, manuscript: Manuscript, design: Design, room: Box) -> Positioned:
    unit, gap = _unit(room), 0.028 * room.height
    top, author = _titles(cover, design, room), _author(cover, design, room)
    claim = puzzle_count(manuscript, design.say)
    badge = _plate(
        _text(claim, design.strong.sized(24 * unit), readable_on(cover.accent), 0.8 * room.width, 0.06 * room.height),
        cover.accent,
        18 * unit,
        7 * unit,
    )
    height = room.height - top.height - author.height - badge.height / 2 - 2 * gap
    if height < 0.3 * room.height:
        raise _too_long("title, subtitle and author")
    card = _half_solved(_showpieces(cover, manuscript)[0], cover, design, room.width, height, badge.height / 2)
    figure = compose(
        room.width,
        card.height + badge.height / 2,
        [(card.within(room.width), 0, 0), (badge.within(room.width), 0, card.height - badge.height / 2)],
    )
    spare = room.height - top.height - figure.height - author.height
    parts = [(top, 0, 0.15 * spare), (figure, 0, top.height + 0.55 * spare), (author, 0, room.height - author.height)]
    return compose(room.width, room.height, parts), room.left, room.top


def back(cover: Cover, manuscript: Manuscript, design: Design, room: Box) -> Positioned:
    """The blurb, what the book offers, and a few answers. What does not fit is dropped from the end."""
    unit, ink = _unit(room), readable_on(cover.color)
    width = 0.9 * room.width
    title = _text(design.book.title, design.strong.sized(32 * unit), _accent_ink(cover), width, 0.16 * room.height)
    blocks = [title, _blurb(cover, design, width, room.height - title.height - 24 * unit, 18 * unit)]
    style = design.body.sized(max(_LEAST_TEXT, 16 * unit)).coloured(ink)
    bullet = painted(
        0.6 * style.size,
        0.9 * style.size,
        Boxes([Box(0, 0.3 * style.size, 0.6 * style.size, 0.6 * style.size)], _accent_ink(cover)),
    )
    offers = [
        row([bullet, _snug(text, style, width - 2 * style.size)], gap=0.8 * style.size)
        for text in _offers(manuscript, design)
    ]
    side = room.width / 4.1
    gallery = row([_tile(proved, cover, side) for proved in _showpieces(cover, manuscript)[1:4]], gap=side / 7)
    blocks = [block for block in blocks if block.height]
    for extra in (column(offers, gap=0.6 * style.size), gallery):
        if extra.height and column([*blocks, extra], gap=30 * unit).height <= room.height:
            blocks.append(extra)
    spare = room.height - sum(block.height for block in blocks)
    content = column(blocks, MIDDLE, gap=min(44 * unit, spare / max(1, len(blocks) - 1)))
    return content.within(room.width, MIDDLE, room.height, MIDDLE), room.left, room.top


def lettering_on_art(cover: Cover, design: Design, room: Box, art: Box) -> list[Positioned]:
    """Title and author on bands of the cover's colour, so that they read on any picture."""
    pad = 16 * _unit(room)
    parts: list[Positioned] = []
    top, author = _titles(cover, design, room, share=0.7), _author(cover, design, room)
    if top.height + author.height + 4 * pad > room.height:
        raise _too_long("title, subtitle and author")
    for text, y in ((top, room.top + pad), (author, room.bottom - author.height - pad)):
        if text.height:
            band = Box(art.left, y - pad, art.width, text.height + 2 * pad)
            parts += [(painted(band.right, band.bottom, Boxes([band], cover.color)), 0, 0), (text, room.left, y)]
    return parts


def blurb_on_art(cover: Cover, design: Design, room: Box) -> Positioned:
    pad = 22 * _unit(room)
    text = _blurb(cover, design, room.width - 2 * pad, room.height - 2 * pad, 17 * _unit(room))
    return _plate(text, cover.color, pad, pad).within(room.width, MIDDLE, room.height, 0.3), room.left, room.top


def _unit(room: Box) -> float:
    """Sizes are given as for a letter-size cover."""
    return min(room.width, room.height) / 526


def _too_long(what: str) -> BookmakerError:
    return BookmakerError(f"the {what} cannot fit on the cover, even at {_LEAST_TEXT} pt. Use fewer words.")


def _accent_ink(cover: Cover) -> str:
    lighter, darker = sorted((luminance(cover.accent), luminance(cover.color)), reverse=True)
    return cover.accent if (lighter + 0.05) / (darker + 0.05) >= 3 else readable_on(cover.color)


def _text(text: str, style: TextStyle, ink: str, width: float, height: float) -> Block:
    style = fitted(text, style.sized(max(style.size, _LEAST_TEXT)), width, height, _LEAST_TEXT).coloured(ink)
    return _snug(text, style, width, MIDDLE, leading=-0.1)


def _snug(text: str, style: TextStyle, width: float, across: float = START, leading: float = 0.15) -> Block:
    """A paragraph that is no wider than its longest line."""
    texts = wrap_evenly(text, style, width)
    return column([label(line, style) for line in texts], across, gap=leading * style.size)


def _titles(cover: Cover, design: Design, room: Box, share: float = 1) -> Block:
    unit, book = _unit(room) * share, design.book
    title = _text(
        book.title, design.strong.sized(78 * unit), readable_on(cover.color), room.width, 0.28 * share * room.height
    )
    subtitle = _text(
        book.spec.subtitle, design.body.sized(25 * unit), _accent_ink(cover), room.width, 0.09 * room.height
    )
    return column([block for block in (title, subtitle) if block.height], MIDDLE, gap=3 * unit, width=room.width)


def _author(cover: Cover, design: Design, room: Box) -> Block:
    style = design.strong.sized(24 * _unit(room))
    return _text(design.book.spec.author, style, readable_on(cover.color), room.width, 0.06 * room.height).within(
        room.width
    )


def _blurb(cover: Cover, design: Design, width: float, height: float, size: float) -> Block:
    across = MIDDLE if len(cover.blurb) < 250 else START
    while True:
        size = max(size, _LEAST_TEXT)
        text = column(prose(cover.blurb, design.body.sized(size).coloured(readable_on(cover.color)), width, across))
        if text.height <= (height if size == _LEAST_TEXT else 0.6 * height):
            return text
        if size == _LEAST_TEXT:
            raise _too_long("blurb")
        size -= 0.5


def _offers(manuscript: Manuscript, design: Design) -> list[str]:
    book, say = design.book, design.say
    levels = [say(f"level.{level}") for level in levels_of(manuscript.puzzles)]
    claims = {
        puzzle_count(manuscript, say): True,
        say("cover.levels", first=levels[0], last=levels[-1]): len(levels) > 1 and book.has("levels"),
        say("book.promise"): manuscript.needs_no_guessing,
        say("cover.large-print"): min(design.small.size, design.puzzle_style.least_clue) >= 16,
        say("cover.tutorial"): book.has("how-to-solve"),
        say("cover.hints"): book.spec.hints,
        say("cover.answers"): book.spec.answers == "back",
    }
    return [claim for claim, is_true in claims.items() if is_true]


def _plate(content: Block, colour: str, across: float, down: float) -> Block:
    width, height = content.width + 2 * across, content.height + 2 * down
    return compose(
        width,
        height,
        [(painted(width, height, Boxes([Box(0, 0, width, height)], colour)), 0, 0), (content, across, down)],
    )


def _showpieces(cover: Cover, manuscript: Manuscript) -> list[Proved]:
    """The best first: about square, of middling size, neither a blob nor a wisp, and with few numbers to a line."""

    def flaws(proved: Proved) -> float:
        puzzle = proved.puzzle
        long, short = max(puzzle.width, puzzle.height), min(puzzle.width, puzzle.height)
        filled = sum(run.length for clue in puzzle.rows for run in clue) / (long * short)
        runs = sum(map(len, puzzle.rows)) / puzzle.height
        return (
            2 * (1 - short / long)
            + abs(long - _BEST_SIDE) / _BEST_SIDE
            + 2 * abs(filled - 0.55)
            + abs(runs - 2.6) / 4
            - puzzle.in_color
        )

    if cover.puzzle and cover.puzzle > len(manuscript.puzzles):
        raise BookmakerError(
            f"the cover asks for puzzle {cover.puzzle}, but the book has {len(manuscript.puzzles)}. Choose another."
        )
    return sorted(manuscript.puzzles, key=lambda proved: (proved.number != cover.puzzle, flaws(proved)))


def _in_cover_ink(puzzle: Puzzle, cover: Cover) -> Puzzle:
    dark = readable_on(cover.color) == WHITE
    return replace(puzzle, colors=(cover.color,)) if puzzle.colors == (BLACK,) and dark else puzzle


def _half_solved(proved: Proved, cover: Cover, design: Design, width: float, height: float, foot: float) -> Block:
    puzzle, pad = _in_cover_ink(proved.puzzle, cover), 0.035 * min(width, height)
    room = width - 2 * pad, height - 2 * pad - foot
    style = PuzzleStyle(font=design.puzzle_style.font, least_cell=1, most_cell=60, most_clue=36, line_shade=0.45)
    measures = Ruler(puzzle, style).largest_within(*room) or measure_grid(
        puzzle.width, puzzle.height, style, min(room[0] / puzzle.width, room[1] / puzzle.height) * 0.99
    )
    return _plate(
        column([drawn(draw_puzzle(puzzle, style, measures, cells=_unfinished(proved.solution))), Block(0, foot)]),
        WHITE,
        pad,
        pad,
    )


def _unfinished(solution: Grid) -> Grid:
    """With the lower right left open, as if the solver had just put the pencil down."""
    height, width = len(solution), len(solution[0])
    filled = [(y, x) for y, line in enumerate(solution) for x, value in enumerate(line) if value]
    filled.sort(key=lambda cell: cell[0] / height + 0.45 * cell[1] / width)
    done = set(filled[: round(_SOLVED_SHARE * len(filled))])
    return as_grid([value * ((y, x) in done) for x, value in enumerate(line)] for y, line in enumerate(solution))


def _tile(proved: Proved, cover: Cover, side: float) -> Block:
    puzzle, style = _in_cover_ink(proved.puzzle, cover), PuzzleStyle()
    measures = measure_grid(puzzle.width, puzzle.height, style, 0.84 * side / max(puzzle.width, puzzle.height))
    picture = draw_puzzle(puzzle, style, measures, cells=proved.solution)
    cells_alone = replace(picture, shapes=[shape for shape in picture.shapes if isinstance(shape, Boxes)])
    return _plate(drawn(cells_alone).within(side, MIDDLE, side, MIDDLE), WHITE, 0, 0)
