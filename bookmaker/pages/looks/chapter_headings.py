"""The ways to head a chapter, a page of filling and a worksheet."""

from __future__ import annotations

from bookmaker.drawing.text import TextStyle, wrap
from bookmaker.pages.blocks import END, MIDDLE, RULE, START, Block, column, paragraph, row, rule
from bookmaker.pages.design import Design, fitted
from bookmaker.pages.looks.motifs import MAIN, SECOND, SMALL, motif, motif_names
from bookmaker.pages.looks.trimmings import garland, swelled_rules, wave

_LARGER = 1.2  # than the plain heading, as display faces are smaller on their body


def hangs_in_the_header(design: Design) -> bool:
    """Whether a chapter's garland is the header's, so that it hangs level with that of the facing page."""
    return design.look.chapter == design.look.header == "garland" and design.has("running-heads")


def chapter_heading(title: str, design: Design, width: float) -> Block:
    em, inks, names, kind = design.em, design.inks, motif_names(design), design.look.chapter
    size = design.chapter.size

    def words(room: float, across: float) -> Block:
        style = design.chapter.sized(size if kind == "rule" else _LARGER * size).suiting(title)
        style = fitted(title, style, room, design.height / 4, em)
        return paragraph(title, style, _width_of(title, style, room) if kind == "garland" else room, across, leading=0)

    match kind:
        case "centred":
            return column(
                [words(width, MIDDLE), swelled_rules(0.6 * width, 0.7 * size, names[MAIN], inks)], MIDDLE, gap=2
            )
        case "wave":
            pair = row([motif(names[SECOND], 0.62 * size, inks, -12), motif(names[MAIN], size, inks, 14)], END, gap=3)
            line = row([words(width - pair.width - em, START), pair], MIDDLE, gap=em)
            return column([line, wave(width, 0.26 * size, inks.third)], gap=3)
        case "garland":
            spark = motif(names[SMALL], 0.45 * size, inks)
            line = row([spark, words(width - 2 * (spark.width + em), MIDDLE), spark], MIDDLE, gap=em)
            above = Block(width, 0.2 * em) if hangs_in_the_header(design) else garland(width, size, names, inks)
            return column([above, line], MIDDLE, gap=0.5 * em)
        case "light":
            art = motif(names[MAIN], 1.1 * size, inks._replace(deep=inks.bright))
            line = row([words(width - art.width - em, START), art], MIDDLE, gap=em)
            return column([line, rule(width, RULE, inks.third)], gap=0.5 * em)
    return column([words(width, START), rule(width, 1.5, inks.deep).spaced(0.4 * em)])


def _width_of(text: str, style: TextStyle, room: float) -> float:
    return max(map(style.width, wrap(text, style, room)), default=0) + 0.01
