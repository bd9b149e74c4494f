"""The proof sheet: each source beside its grid, the doubtful ones first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from bookmaker.colours import grey
from bookmaker.drawing.measures import Measures, PuzzleStyle, measure_grid
from bookmaker.drawing.puzzle import draw_puzzle
from bookmaker.drawing.shapes import Box, Lines, Photo, Sheet, outline
from bookmaker.drawing.text import TextStyle, shortened, tidy
from bookmaker.manuscript import Proved
from bookmaker.pages.blocks import MIDDLE, Block, column, compose, drawn, label, layered, painted, paragraph, row
from bookmaker.pages.design import QUIET, Design
from bookmaker.picture_files.load import flattened
from bookmaker.puzzle import Cell, Grid, Puzzle

PICTURE_SIDE = 127
MOST_ALTERNATIVES = 3
_GAP, _MARGIN = 20, 36
_CARD = 2 * PICTURE_SIDE + 6
_MARK, _ALARM = "#ff1f8f", "#b3261e"
_BEHIND_PICTURES = "#dfe3e8"  # shows white art on a transparent ground
_PDF_PAGE = (2 * _CARD + _GAP + 2 * _MARGIN, 792)
_LONGEST_NOTE = 400


@dataclass(frozen=True)
class Card:
    source: str
    picture: Image.Image | None
    proved: Proved | None  # None if it was rejected
    changed: tuple[Cell, ...] = ()
    likeness: float = 1
    notes: tuple[str, ...] = ()  # its warnings, or why it was rejected
    alternatives: tuple[tuple[str, Puzzle], ...] = ()  # each with the settings that give it
    attempt: Puzzle | None = None  # the grid of one that was rejected, if it came as far


def proof_pages(cards: Sequence[Card], title: str, design: Design) -> list[Sheet]:
    width, height = _PDF_PAGE
    pages: list[list[Block]] = [[_heading(cards, title, design)]]
    for line in _lines(cards, design, across=2):
        if column([*pages[-1], line], gap=_GAP / 2).height > height - 2 * _MARGIN:
            pages.append([])
        pages[-1].append(line)
    return [
        Sheet(width, height, compose(0, 0, [(column(page, gap=_GAP / 2), _MARGIN, _MARGIN)]).items) for page in pages
    ]


def proof_poster(cards: Sequence[Card], title: str, design: Design) -> Sheet:
    """All on one sheet, for a PNG."""
    lines = _lines(cards, design, across=max(4, round((len(cards) / 4) ** 0.5)))
    whole = column([_heading(cards, title, design), *lines], gap=_GAP / 2)
    return Sheet(
        whole.width + 2 * _MARGIN, whole.height + 2 * _MARGIN, compose(0, 0, [(whole, _MARGIN, _MARGIN)]).items
    )


def _heading(cards: Sequence[Card], title: str, design: Design) -> Block:
    rejected = sum(card.proved is None for card in cards)
    facts = f"Puzzles: {len(cards) - rejected}. Rejected: {rejected}. "
    facts += "The doubtful ones come first. Pink marks a cell that was changed."
    style = design.strong.sized(15)
    return column(
        [
            label(shortened(title, style, 2 * _CARD), style),
            label(facts, design.body.sized(9).coloured(QUIET)),
        ]
    )


def _lines(cards: Sequence[Card], design: Design, across: int) -> list[Block]:
    ordered = sorted(cards, key=lambda card: (card.proved is not None, not card.notes, card.likeness))
    blocks = [_card(card, design) for card in ordered]
    return [row(blocks[start : start + across], gap=_GAP) for start in range(0, len(blocks), across)]


def _card(card: Card, design: Design) -> Block:
    bold, plain = design.strong.sized(8.5), design.body.sized(8)
    name, facts = card.source.rpartition("/")[2], "Rejected"
    if proved := card.proved:
        name = f"{proved.number}. {name}"
        facts = f"{proved.puzzle.width} × {proved.puzzle.height} · {proved.difficulty.level}"
        facts += f" · {len(card.changed)} changed" * bool(card.changed)
    words = [
        label(shortened(_printable(name, bold), bold, _CARD), bold),
        label(facts, plain.coloured(QUIET if proved else _ALARM)),
        *(
            paragraph(_printable(note[:_LONGEST_NOTE], plain), plain.coloured(_ALARM), _CARD, leading=0)
            for note in card.notes[:4]
        ),
    ]
    shown = (
        (_grid(card), Block(0, 0))
        if (proved or card.attempt) and card.picture is None
        else (_source(card.picture), _grid(card))
    )
    halves = [half.within(PICTURE_SIDE, MIDDLE, PICTURE_SIDE, MIDDLE) for half in shown]
    width = (_CARD + 6) / MOST_ALTERNATIVES - 6
    others = [
        column(
            [_solved(puzzle, puzzle.answer, width - 10)[0], paragraph(settings, bold.sized(7), width, leading=0)],
            gap=2,
            width=width,
        )
        for settings, puzzle in card.alternatives
    ]
    choices = [label("Or copy one of these settings:", plain.coloured(QUIET)), row(others, gap=6)] if others else []
    return column([row(halves, gap=6), column(words), *choices], gap=3)


def _source(picture: Image.Image | None) -> Block:
    if picture is None:
        frame = Box(0, 0, PICTURE_SIDE, PICTURE_SIDE).inset(1)
        return painted(PICTURE_SIDE, PICTURE_SIDE, Lines(outline(frame), 0.5, grey(0.15)))
    scale = PICTURE_SIDE / max(picture.size)
    flat = flattened(picture, _BEHIND_PICTURES)
    if scale > 1:
        flat = flat.resize((round(2 * scale * flat.width), round(2 * scale * flat.height)), Image.Resampling.NEAREST)
    box = Box(0, 0, scale * picture.width, scale * picture.height)
    return Block(box.width, box.height, (Photo(flat, box),))


def _grid(card: Card) -> Block:
    if card.proved is None:
        return _solved(card.attempt, card.attempt.answer, PICTURE_SIDE)[0] if card.attempt else Block(0, 0)
    grid, measures = _solved(card.proved.puzzle, card.proved.solution, PICTURE_SIDE)
    marks = Lines([segment for cell in card.changed for segment in outline(measures.cell_box(*cell))], 0.9, _MARK)
    return layered([grid, painted(0, 0, marks)])


def _solved(puzzle: Puzzle, cells: Grid | None, side: float) -> tuple[Block, Measures]:
    style = PuzzleStyle(line=0.25)
    measures = measure_grid(puzzle.width, puzzle.height, style, (side - 1) / max(puzzle.width, puzzle.height))
    return drawn(draw_puzzle(puzzle, style, measures, cells=cells)), measures


def _printable(text: str, style: TextStyle) -> str:
    return "".join(f"[U+{ord(each):04X}]" if style.cannot_print(each) else each for each in tidy(text))
