"""How to solve: the rules, a puzzle worked with the real solver's steps, common mistakes, and the harder moves."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from bookmaker.manuscript import Manuscript
from bookmaker.pages.blocks import MIDDLE, START, Block, column, label, lines, paragraph, row, rows
from bookmaker.pages.design import Design, Page
from bookmaker.pages.figures import EXAMPLE_COLOURS, diagram, line_diagram, sketch
from bookmaker.pages.flow import chapter, column_width
from bookmaker.pages.puzzles.capacity import capacity_of
from bookmaker.puzzle import Cell, Puzzle, as_grid
from bookmaker.solver.explain.steps import steps
from bookmaker.solver.verdict import judge
from bookmaker.wording.steps import describe

_HEART = Puzzle.from_grid(sketch(".#.#. ##### ##### .###. ..#.."))
# A musical note. It is short, and takes an exact fit, an overlap, an anchor and a finished line.
EXAMPLE = Puzzle.from_grid(sketch("..## ..## ..#. ###. ###."))
_WITH_STARTERS = Puzzle.from_grid(sketch("#... .#.# ..##"), starters=[(0, 0, 1), (1, 2, 0)])
_MISTAKES = {  # the line as it should end, as it was wrongly marked, and as it is rightly marked
    "joining": (".##.#.", ".###..", "x##x#x"),
    "order": ("#.###.", "###.#.", "#x###x"),
    "guessing": (".####.", "####..", "..##.."),
    "marking": ("..##..", "..##..", "xx##xx"),
}
MOVES = {  # the line as it might end, as it stands, and with all that its clue then gives
    "slack": ("####..###.", "..........", "..##...#.."),
    "edge": ("####...##.", ".#........", ".###......"),
    "reach": ("...###....", "....#.....", "xx..#..xxx"),
    "gap": (".....###..", ".x.x......", "xxxx......"),
    "split": ("..##.##...", "...#.#....", "xx##x##xxx"),
    "whole": (".#..###...", "....###...", "...x###xxx"),
    "whose": ("#..####...", "....##....", "....##..xx"),
    "either": ("##...##...", "....x#....", "....x##x.."),
}
_LEAST_TEXT_WIDTH = 11  # ems, beside a diagram


def tutorial_pages(manuscript: Manuscript, design: Design) -> list[Page]:
    blocks = [
        *_rules(manuscript, design),
        *_colour_rules(manuscript, design),
        *_starter_rules(manuscript, design),
        *_worked_example(design),
        *_mistakes(design),
        *_harder_moves(manuscript, design),
    ]
    lead = paragraph(design.say("tutorial.lead"), design.body, design.width)
    return chapter(design.say("tutorial.title"), blocks, design, lead=lead)


def _rules(manuscript: Manuscript, design: Design) -> Iterator[Block]:
    keys = ["rule-runs", "rule-order", "rule-gaps", "rule-cross", *["promise"] * manuscript.needs_no_guessing]
    figure = diagram(_HEART, design, 1.7 * design.em, cells=_HEART.answer)
    yield _heading("rules", design)
    yield from _illustrated(figure, keys, design)


def _colour_rules(manuscript: Manuscript, design: Design) -> Iterator[Block]:
    if manuscript.has_colour:
        figure = line_diagram("##oo.o", "##ooxo", design, 1.5 * design.em, slots=3, colours=EXAMPLE_COLOURS)
        yield _heading("colour", design)
        clue = "colour-letters" if design.puzzle_style.black_ink else "colour-patches"
        style = capacity_of(design).style
        shades = not style.black_ink and any(any(style.letters(each.puzzle.colors)) for each in manuscript.puzzles)
        yield from _illustrated(figure, [clue, *["colour-shades"] * shades, "colour-gaps"], design)


def _starter_rules(manuscript: Manuscript, design: Design) -> Iterator[Block]:
    if any(proved.puzzle.starters for proved in manuscript.puzzles):
        yield _heading("starters", design)
        yield from _illustrated(diagram(_WITH_STARTERS, design, 1.4 * design.em), ["starters-text"], design)


def _worked_example(design: Design) -> Iterator[Block]:
    cell = 1.2 * design.em
    cells = [[0] * EXAMPLE.width for _ in range(EXAMPLE.height)]
    crosses: set[Cell] = set()
    frames = [(diagram(EXAMPLE, design, cell), "", design.say("tutorial.example-start"))]
    for number, step in enumerate(steps(EXAMPLE, judge(EXAMPLE)), 1):
        for y, x, value in step.cells:
            cells[y][x] = value
            crosses |= set() if value else {(y, x)}
        figure = diagram(EXAMPLE, design, cell, cells=as_grid(cells), crosses=crosses, row=step.row, column=step.column)
        frames.append((figure, str(number), describe(step, EXAMPLE, design.say)))
    figure, last, reason = frames.pop()
    frames.append((figure, last, f"{reason} {design.say('tutorial.example-end')}"))

    width = _card_width(frames[0][0].width + (_LEAST_TEXT_WIDTH + 1) * design.em, design)
    yield _heading("example", design)
    yield from _in_rows([_frame(*frame, width, design) for frame in frames], design)


def _frame(figure: Block, number: str, text: str, width: float, design: Design) -> Block:
    style = design.body.sized(max(design.small.size, design.em - 1))
    beside = width - figure.width - design.em
    room = beside if beside >= _LEAST_TEXT_WIDTH * design.em else width
    words = column(
        [*([label(number, design.strong)] if number else []), paragraph(text, style, room, leading=0.12)], gap=2
    )
    return (
        row([figure, words], START, gap=design.em) if room == beside else column([figure, words], gap=0.5 * design.em)
    )


def _mistakes(design: Design) -> Iterator[Block]:
    yield _heading("mistakes", design)
    yield from _in_rows(_pairs_of_lines(_MISTAKES, ("wrong", "right"), design), design, gap=1.6)


def _harder_moves(manuscript: Manuscript, design: Design) -> Iterator[Block]:
    hard = [proved for proved in manuscript.puzzles if proved.difficulty.level in ("hard", "expert")]
    cards = _pairs_of_lines(MOVES, ("before", "after"), design) if hard else []
    if not cards or max(card.width for card in cards) > design.width + 0.01:
        return
    width = cards[0].width
    cards += [_card("crossing-colours", [], width, design)] * any(proved.puzzle.in_color for proved in hard)
    cards += [_card("trial", [], width, design)] * (not manuscript.needs_no_guessing)
    yield _heading("moves", design)
    yield paragraph(design.say("tutorial.moves-text"), design.body, design.width).spaced(0.6 * design.em, keep=True)
    yield from _in_rows(cards, design, gap=1.6)


def _pairs_of_lines(table: Mapping[str, Sequence[str]], captions: Sequence[str], design: Design) -> list[Block]:
    """A card for each row of the table, which shows one line in two states."""
    words = [label(design.say(f"tutorial.{key}"), design.quiet) for key in captions]
    figures = {
        key: [line_diagram(solved, each, design, 1.3 * design.em) for each in shown]
        for key, (solved, *shown) in table.items()
    }
    least = max(pair[0].width for pair in figures.values()) + max(word.width for word in words) + design.em
    width = _card_width(least, design)
    return [
        _card(
            key,
            [column(rows(each, width, gap=0.7 * design.em)) for each in zip(pair, words, strict=True)],
            width,
            design,
        )
        for key, pair in figures.items()
    ]


def _card(key: str, figures: Sequence[Block], width: float, design: Design) -> Block:
    title = paragraph(design.say(f"tutorial.{key}"), design.strong, width)
    text = paragraph(design.say(f"tutorial.{key}-text"), design.body, width)
    return column([title, *figures, text], gap=0.5 * design.em, width=width)


def _card_width(least: float, design: Design) -> float:
    return half if (half := column_width(design, 2)) >= least else design.width


def _in_rows(cards: Sequence[Block], design: Design, gap: float = 1.4) -> list[Block]:
    lines = rows(cards, design.width, gap=2 * design.em, down=START)
    return [line.spaced((gap if place else 0.8) * design.em) for place, line in enumerate(lines)]


def _heading(key: str, design: Design) -> Block:
    return paragraph(design.say(f"tutorial.{key}"), design.heading, design.width).spaced(2 * design.em, keep=True)


def _illustrated(figure: Block, keys: Sequence[str], design: Design) -> list[Block]:
    """Paragraphs with a figure beside them or, on a narrow page, below them."""
    beside = design.width - figure.width - 2.5 * design.em
    width = beside if beside >= 20 * design.em else design.width
    texts = [lines(design.say(f"tutorial.{key}"), design.body, width) for key in keys]
    blocks = [line if place else line.spaced(0.6 * design.em) for text in texts for place, line in enumerate(text)]
    if width == beside:
        return [row([column(blocks), figure], MIDDLE, gap=2.5 * design.em).spaced(0.6 * design.em)]
    return [*blocks, figure.within(design.width).spaced(design.em)]
