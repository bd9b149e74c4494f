"""The hints chapter: where to start each puzzle and how to pass its tightest points, with no picture."""

from __future__ import annotations

from bookmaker.pages.blocks import END, Block, column, label, paragraph, row
from bookmaker.pages.design import Design, Page
from bookmaker.pages.flow import chapter, column_width
from bookmaker.pages.manuscript import Manuscript, Proved
from bookmaker.pages.numbers import as_ranges
from bookmaker.puzzle import Puzzle
from bookmaker.solver.hints import hints
from bookmaker.solver.results import Hint
from bookmaker.wording.colours import colour_names
from bookmaker.wording.phrases import Phrases

_LEAST_COLUMN = 19  # ems


def hint_pages(manuscript: Manuscript, design: Design) -> list[Page]:
    style = design.body.sized(max(design.small.size, design.em - 1.5))
    columns = 2 if design.width > 2 * _LEAST_COLUMN * style.size else 1
    bold = design.strong.sized(style.size)
    indent = bold.width(bold.widest_number(len(str(len(manuscript.puzzles)))))
    width = column_width(design, columns) - indent - style.size

    def entry(proved: Proved) -> list[Block]:
        texts = [
            worded(hint, proved.puzzle, design.say, first=not place)
            for place, hint in enumerate(hints(proved.puzzle, proved.verdict))
        ]
        number = (
            label(str(proved.number), bold)
            .within(indent, END)
            .marked(proved.mark("hint"))
            .linked(proved.mark("heading"))
        )
        lines = [
            row([Block(indent, 0) if place else number, paragraph(text, style, width, leading=0.08)], gap=style.size)
            for place, text in enumerate(texts)
        ]
        return [
            line.spaced((0.3 if place else 1.1) * style.size, keep=place < len(lines) - 1)
            for place, line in enumerate(lines)
        ]

    lead = column([paragraph(design.say("hints.intro"), design.body, design.width)])
    blocks = [block for proved in manuscript.puzzles for block in entry(proved)]
    return chapter(design.say("hints.title"), blocks, design, columns=columns, lead=lead)


def worded(hint: Hint, puzzle: Puzzle, say: Phrases, *, first: bool) -> str:
    line = (
        say("hints.row", number=hint.row + 1)
        if hint.row is not None
        else say("hints.column", number=(hint.column or 0) + 1)
    )
    percent = min(95, max(5, 5 * round(20 * hint.known)))
    sentences = [say("hints.start", line=line) if first else say("hints.stuck", line=line, percent=percent)]
    cells, value = [1 + (y if hint.row is None else x) for y, x, _ in hint.cells], hint.cells[0][2]
    kind = "cross" if not value else "colour" if puzzle.in_color else "fill"
    colour = colour_names(puzzle.colors, say)[value - 1]
    sentences.append(say(f"hints.{kind}{'-many' * (len(cells) > 1)}", cells=as_ranges(cells), colour=colour))
    if hint.technique == "probe":
        sentences.append(say("hints.probe"))
    return " ".join(sentences)
