"""The top of a worksheet: its title, a line for name and date, and the rules, in brief or for a child."""

from __future__ import annotations

from functools import lru_cache

from bookmaker.drawing.shapes import Lines
from bookmaker.drawing.text import shortened
from bookmaker.pages.blocks import (
    END,
    MIDDLE,
    START,
    Block,
    apart,
    column,
    label,
    layered,
    painted,
    paragraph,
    row,
    rule,
)
from bookmaker.pages.design import QUIET, Design, fitted
from bookmaker.pages.figures import EXAMPLE_COLOURS, diagram, sketch
from bookmaker.pages.looks.motifs import MAIN, SECOND, SMALL, Names, motif
from bookmaker.puzzle import Puzzle

_EXAMPLE = Puzzle.from_grid(sketch("#.# ### .#."))
_EXAMPLE_IN_COLOUR = Puzzle.from_grid(sketch("#.# ##o .oo"), colors=EXAMPLE_COLOURS)
_LEAST_TEXT_WIDTH = 12  # ems, beside the example


@lru_cache(maxsize=16)
def sheet_header(
    design: Design, title: str = "", *, colour: bool = False, word: bool = False, motifs: Names = ()
) -> Block:
    """Equally high on every sheet of a book, and empty in a layout that has none of its parts."""
    blocks = []
    if design.has("name-line"):
        room = 2.6 * design.em
        style = fitted(title, design.display.sized(design.em + 7).suiting(title), design.width, room, design.small.size)
        heading = paragraph(title, style, design.width, leading=0)
        if heading.height > room:
            heading = label(shortened(title, style, design.width), style)
        heading = heading.within(0, height=room, down=START)
        if (
            motifs
            and (art := _motifs(motifs, 0.95 * room, design)).width + style.width(title) + design.em < design.width
        ):
            heading = layered([heading, art.within(design.width, END)])
        name, date = (
            blank_to_fill("name", 0.62 * design.width, design),
            blank_to_fill("date", 0.34 * design.width, design),
        )
        blocks += [heading, apart(name, date, design.width).spaced(0.5 * design.em)]
    if design.has("rules"):
        first, gaps, words, colours = (_rule_line(key, design) for key in ("runs", "gaps", "word", "colours"))
        second = colours if colour else words if word else gaps
        second = second.within(0, height=max(gaps.height, words.height, colours.height))
        blocks += [first.spaced(1.1 * design.em), second.spaced(0.2 * design.em)]
    if design.has("example"):
        plain, coloured = _example(design, colour=False), _example(design, colour=True)
        example = (coloured if colour else plain).within(0, height=max(plain.height, coloured.height))
        blocks.append(example.spaced(1.1 * design.em))
    return column([*blocks, Block(0, 1.3 * design.em)]) if blocks else Block(0, 0)


def _motifs(names: Names, height: float, design: Design) -> Block:
    sizes = (SMALL, 0.35), (SECOND, 0.72), (SMALL, 0.35), (MAIN, 1)
    return row([motif(names[kind], share * height, design.inks) for kind, share in sizes], MIDDLE, gap=0.25 * height)


def blank_to_fill(key: str, width: float, design: Design) -> Block:
    word = label(shortened(design.say(f"sheet.{key}"), design.body, width - 10), design.body)
    return row([word, rule(width - word.width - 5)], 0.85, gap=5)


def _rule_line(key: str, design: Design) -> Block:
    longest = max(design.body.width(design.say(f"sheet.rule-{each}")) for each in ("runs", "gaps", "colours"))
    size = max(design.small.size, min(design.em, design.em * design.width / (longest + 1)))
    return paragraph(design.say(f"sheet.rule-{key}"), design.body.sized(size), design.width)


def _example(design: Design, *, colour: bool) -> Block:
    """The rules in a child's words, with a tiny puzzle before and after."""
    puzzle, cell = _EXAMPLE_IN_COLOUR if colour else _EXAMPLE, 1.2 * design.em
    crosses = [(y, x) for y, line in enumerate(puzzle.answer or ()) for x, value in enumerate(line) if not value]
    before, after = diagram(puzzle, design, cell), diagram(puzzle, design, cell, cells=puzzle.answer, crosses=crosses)
    figure = row([before, _arrow(design.em), after], 0.7, gap=0.5 * design.em)
    figure = figure if figure.width <= design.width else after
    beside = design.width - figure.width - 1.5 * design.em
    is_beside = beside >= _LEAST_TEXT_WIDTH * design.em
    style = design.body if is_beside else design.small
    colours = "letters" if design.puzzle_style.black_ink else "colours"
    texts = (design.say(f"kids.{key}") for key in ("runs", colours if colour else "gaps", "cross"))
    width = beside if is_beside else design.width
    words = column([paragraph(text, style, width, leading=0) for text in texts], gap=0.35 * style.size, width=width)
    return row([words, figure], MIDDLE, gap=1.5 * design.em) if is_beside else column([words, figure], MIDDLE, gap=4)


def _arrow(size: float) -> Block:
    tip, middle = size - 1.5, size / 2
    barbs = [(tip, middle, 0.55 * size, middle + side * 0.3 * size) for side in (-1, 1)]
    return painted(size, size, Lines([(1, middle, tip - 1, middle), *barbs], 1.5, QUIET))
