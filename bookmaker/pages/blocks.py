"""Blocks: measured pieces of a page, and the ways to put them together."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bookmaker.colours import BLACK
from bookmaker.drawing.shapes import Box, Boxes, Drawing, Imprint, Lines, Placed, Shape
from bookmaker.drawing.text import TextStyle, baseline, set_line, tidy, wrap, wrap_evenly

# Where a smaller block stands in a larger room, across or down.
START, MIDDLE, END = 0.0, 0.5, 1.0
RULE = 0.75  # the thinnest line that every printer takes


@dataclass(frozen=True)
class Block:
    width: float
    height: float
    items: tuple[Imprint, ...] = ()
    marks: tuple[tuple[str, Box], ...] = ()  # named places, for links, page references and the report
    links: tuple[tuple[str, Box], ...] = ()  # the mark that each leads to
    above: float = 0  # space that it wants above it, unless it opens a page
    keep: bool = False  # on the page of the block that follows

    @property
    def lowest(self) -> float:
        """How far down anything is drawn."""
        return max((item.box.bottom for item in self.items), default=0)

    def spaced(self, above: float, *, keep: bool = False) -> Block:
        return replace(self, above=above, keep=keep or self.keep)

    def marked(self, name: str, box: Box | None = None) -> Block:
        return replace(self, marks=(*self.marks, (name, box or Box(0, 0, self.width, self.height))))

    def linked(self, name: str) -> Block:
        return replace(self, links=(*self.links, (name, Box(0, 0, self.width, self.height))))

    def at(self, place: Box) -> Block:
        """This block as a layer, in which it stands at the top left of the place."""
        return compose(place.left + self.width, place.top + self.height, [(self, place.left, place.top)])

    def within(self, width: float, across: float = MIDDLE, height: float = 0, down: float = START) -> Block:
        """This block in a larger room."""
        width, height = max(width, self.width), max(height, self.height)
        room = compose(width, height, [(self, (width - self.width) * across, (height - self.height) * down)])
        return room.spaced(self.above, keep=self.keep)


def drawn(drawing: Drawing) -> Block:
    return Block(drawing.width, drawing.height, (Placed(drawing, 0, 0),))


def painted(width: float, height: float, *shapes: Shape) -> Block:
    return drawn(Drawing(width, height, shapes))


def filled(box: Box, colour: str) -> Block:
    return painted(box.right, box.bottom, Boxes([box], colour))


def compose(width: float, height: float, parts: Iterable[tuple[Block, float, float]]) -> Block:
    """One block from others, each with the x and y of its top left."""
    items: list[Imprint] = []
    marks: list[tuple[str, Box]] = []
    links: list[tuple[str, Box]] = []
    for part, x, y in parts:
        items += [item.moved(x, y) for item in part.items]
        marks += [(name, box.moved(x, y)) for name, box in part.marks]
        links += [(name, box.moved(x, y)) for name, box in part.links]
    return Block(width, height, tuple(items), tuple(marks), tuple(links))


def layered(blocks: Sequence[Block]) -> Block:
    """One on top of the other."""
    width, height = max(block.width for block in blocks), max(block.height for block in blocks)
    return compose(width, height, [(block, 0, 0) for block in blocks])


def column(blocks: Sequence[Block], across: float = START, *, gap: float = 0, width: float = 0) -> Block:
    width = max([width, *(block.width for block in blocks)])
    parts, y = [], 0.0
    for place, block in enumerate(blocks):
        y += (block.above or gap) if place else 0
        parts.append((block, (width - block.width) * across, y))
        y += block.height
    return compose(width, y, parts)


def row(blocks: Sequence[Block], down: float = START, *, gap: float = 0) -> Block:
    height = max((block.height for block in blocks), default=0)
    parts, x = [], 0.0
    for block in blocks:
        parts.append((block, x, (height - block.height) * down))
        x += block.width + gap
    return compose(max(x - gap, 0), height, parts)


def rows(blocks: Sequence[Block], width: float, *, gap: float, down: float = MIDDLE) -> list[Block]:
    """Side by side, in as many rows as the width calls for."""
    lines: list[list[Block]] = []
    for block in blocks:
        if not lines or sum(each.width + gap for each in lines[-1]) + block.width > width + 0.01:
            lines.append([])
        lines[-1].append(block)
    return [row(line, down, gap=gap) for line in lines]


def apart(left: Block, right: Block, width: float) -> Block:
    """One at each end of the width, with their first lines of text level."""
    rise = first_baseline(left) - first_baseline(right)
    left_top, right_top = max(0, -rise), max(0, rise)
    height = max(left_top + left.height, right_top + right.height)
    return compose(width, height, [(left, 0, left_top), (right, width - right.width, right_top)])


def rule(width: float, weight: float = RULE, colour: str = BLACK) -> Block:
    return painted(width, weight, Lines([(weight / 2, weight / 2, width - weight / 2, weight / 2)], weight, colour))


def label(text: str, style: TextStyle) -> Block:
    """Text on one line, however long."""
    return drawn(set_line(tidy(text), style))


def lines(text: str, style: TextStyle, width: float, across: float = START, *, leading: float = 0.2) -> list[Block]:
    """A paragraph as one block for each line. No page takes its first or last line alone."""
    texts = wrap_evenly(text, style, width) if across == MIDDLE else wrap(text, style, width)
    kept = {0, len(texts) - 2} - {len(texts) - 1}
    return [
        label(line, style).within(width, across).spaced(leading * style.size, keep=place in kept)
        for place, line in enumerate(texts)
    ]


def paragraph(text: str, style: TextStyle, width: float, across: float = START, *, leading: float = 0.2) -> Block:
    return column(lines(text, style, width, across, leading=leading))


def prose(text: str, style: TextStyle, width: float, across: float = START) -> list[Block]:
    """A user's text. Every line break is kept, and an empty line starts a paragraph."""
    blocks: list[Block] = []
    for typed in "\n".join(line.strip() for line in text.splitlines()).split("\n\n"):
        own = [block for line in typed.split("\n") for block in lines(line, style, width, across)]
        blocks += [block if place else block.spaced(0.9 * style.size) for place, block in enumerate(own)]
    return blocks


def first_baseline(block: Block) -> float:
    texts = (item.top + y for item in block.items if isinstance(item, Placed) and (y := baseline(item.drawing)))
    return next(texts, block.height)
