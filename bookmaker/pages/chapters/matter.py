"""The pages around the puzzles: title, copyright, dedication, contents, section openers and the user's own text."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from functools import partial

from bookmaker.drawing.text import TextStyle
from bookmaker.manuscript import Manuscript, Part, levels_of
from bookmaker.pages.blocks import (
    END,
    MIDDLE,
    Block,
    apart,
    column,
    first_baseline,
    label,
    layered,
    paragraph,
    prose,
    rule,
)
from bookmaker.pages.credits import credit_lines, has_credits
from bookmaker.pages.design import FAINT, QUIET, Design, Page
from bookmaker.pages.figures import line_diagram, numeral
from bookmaker.pages.flow import cannot_fit, chapter
from bookmaker.pages.looks.display_pages import Body, TitleWords, framed, opener_body, title_body
from bookmaker.pages.looks.lettering import display_text
from bookmaker.pages.looks.marks import level_meter
from bookmaker.pages.looks.motifs import MAIN, motif, motif_names
from bookmaker.pages.looks.trimmings import art, beads, spaced
from bookmaker.wording.phrases import Phrases


def puzzle_count(manuscript: Manuscript, say: Phrases) -> str:
    count = len(manuscript.puzzles)
    return say("book.count-one" if count == 1 else "book.count", count=count)


def series_line(design: Design) -> str:
    """What the title does not already say of the series and the volume."""
    spec = design.spec
    series = spec.series if spec.series.casefold() != design.title.casefold() else ""
    volume = design.say("book.volume", number=spec.volume) if spec.volume else ""
    return "\xa0·\xa0".join(filter(None, (series, volume)))


def title_page(manuscript: Manuscript, design: Design) -> Page:
    spec, say = design.spec, design.say
    facts = [puzzle_count(manuscript, say), *[say("book.promise")] * manuscript.needs_no_guessing]
    words = TitleWords(series_line(design), design.title, spec.subtitle, facts, spec.author, spec.publisher)
    ways = [partial(_plain_title, words, design, has_middle=each) for each in (True, False)]
    for way in [partial(title_body, words, design)] * (design.look.title_page != "cells") + ways:
        if content := framed(way, design):
            return Page(content, numbered=False)
    raise cannot_fit("the title page's text", design)


def _plain_title(words: TitleWords, design: Design, width: float, height: float, *, has_middle: bool) -> Body:
    def display(text: str, style: TextStyle, share: float) -> Block:
        return display_text(text, style, width, share * height, design)

    em, scale = design.em, min(width, 0.85 * height) / 500
    title = display(words.title, design.display.sized(max(em + 8, 54 * scale)), 0.3)
    subtitle = display(words.subtitle, design.aside.sized(max(em + 2, 21 * scale)), 0.14)
    series = display(words.series, design.strong.sized(max(em, 15 * scale)).coloured(QUIET), 0.07)
    cells = line_diagram("###.#.##", "###x#...", design, 21 * scale, slots=3)
    facts = column([paragraph(fact, design.body.sized(em + 1), width, MIDDLE) for fact in words.facts], gap=3)
    middle = [*[cells.spaced(0.07 * height)] * (cells.width <= width), facts.spaced(1.6 * em)] * has_middle
    author = display(words.author, design.display.sized(max(em + 1, 19 * scale)), 0.1)
    foot = column([author, display(words.publisher, design.body.coloured(QUIET), 0.06)], MIDDLE, gap=0.6 * em)
    title, subtitle = title.spaced(1.2 * em * bool(series.height)), subtitle.spaced(em * bool(words.subtitle))
    top = column([series, title, subtitle, *middle], MIDDLE)
    spare = max(0, height - top.height - foot.height - em)
    return Body(column([top, foot.spaced(em + 0.5 * spare)]), Block(0, 0), 0.76)


def copyright_pages(manuscript: Manuscript, design: Design) -> list[Page]:
    """Empty for a book that has no owner, no ISBN, no credits and no printer."""
    book, spec, say = design.book, design.spec, design.say
    if not any((has_credits(manuscript), spec.author, spec.publisher, spec.isbn, spec.year, spec.rights, book.printer)):
        return []
    width, bold = min(design.width, 42 * design.small.size), design.strong.sized(design.small.size)
    holder, year = spec.author or spec.publisher, spec.year or datetime.date.today().year
    notice = say("book.copyright", year=year, holder=holder) if holder or spec.year or book.printer else ""
    texts = [notice, spec.rights or say("book.rights"), spec.publisher, spec.isbn and say("book.isbn", isbn=spec.isbn)]
    blocks = [*prose(book.title, bold, width), *(line for text in texts for line in prose(text, design.small, width))]
    blocks += credit_lines(manuscript, design)
    pages = chapter("", [block.within(design.width, 0) for block in blocks], design)
    return [
        Page(page.content and page.content.within(0, height=design.height, down=END), numbered=False) for page in pages
    ]


def dedication_page(design: Design) -> Page:
    style = design.aside.sized(design.em + (4 if design.book.aside_font else 2)).suiting(design.spec.dedication)
    text = column(prose(design.spec.dedication, style, design.measure * 0.85, MIDDLE))
    if design.ornaments and text.height + 5 * design.em < design.height:
        text = column([motif(motif_names(design)[MAIN], 3 * design.em, design.inks), text], MIDDLE, gap=1.5 * design.em)
    if text.height > design.height:
        raise cannot_fit("the dedication", design)
    return Page(text.within(design.width, MIDDLE, design.height, 0.3), numbered=False)


def text_pages(title: str, text: str, design: Design) -> list[Page]:
    blocks = prose(text, design.body, design.measure) or [Block(design.measure, 0)]
    return chapter(title, blocks, design, width=design.measure)


def contents_pages(entries: Sequence[tuple[str, str, int]], design: Design) -> list[Page]:
    """Each entry is a title, a line to print under it, and a page. The page numbers do not affect the layout."""
    em, width, more = design.em, design.width, 2 * bool(design.book.display_font)
    style, bold = design.aside.sized(em + 2 + more), design.display.sized(em + 2 + 3 * more)
    if design.display.fonts[0].is_light:  # A section would look less than the entries around it.
        bold = style.sized(bold.size)
    room = width - style.width(style.widest_number(4)) - em
    gap = max(0.6 * em, min(1.6 * em, (0.7 * design.height / len(entries) - 2.4 * em) / 2))
    blocks = []
    for title, detail, page in entries:
        name = paragraph(title, (bold if detail else style).suiting(title), room)
        number = label(str(page), style)
        line = apart(name, number, width).linked(f"page-{page}")
        below = [paragraph(detail, design.quiet, room).spaced(2)] if detail else []
        if design.look.contents == "dotted":
            line = layered([line, _leader(line, name, width - number.width, design)])
        end = rule(width, colour=FAINT) if design.look.contents == "ruled" else Block(width, 0)
        blocks.append(column([line, *below, end.spaced(gap)]).spaced(gap))
    lead = None if design.look.contents == "ruled" else Block(0, gap / 2)
    return chapter(design.say("book.contents"), blocks, design, lead=lead)


def _leader(line: Block, name: Block, end: float, design: Design) -> Block:
    """Dots from the end of the name to the page number."""
    start, end = max((item.box.right for item in name.items), default=0) + design.em, end - design.em
    dots = [(x, first_baseline(line) - 1) for x in spaced(0, design.width, 0.55 * design.em) if start < x < end]
    return art(line.width, line.height, beads(dots, 0.9, design.inks.third)) if dots else Block(0, 0)


def puzzle_range(part: Part, say: Phrases) -> str:
    first, last = part.puzzles[0].number, part.puzzles[-1].number
    return say("section.range-one" if first == last else "section.range", first=first, last=last)


def section_opener(number: int, part: Part, design: Design) -> Page:
    em, say = design.em, design.say
    sizes = sorted(
        {(each.puzzle.width, each.puzzle.height) for each in part.puzzles}, key=lambda size: (size[0] * size[1], size)
    )
    span = " – ".join("{}\xa0×\xa0{}".format(*size) for size in dict.fromkeys((sizes[0], sizes[-1])))
    facts = f"{puzzle_range(part, say)}\xa0\xa0·\xa0\xa0{span}"

    def below(width: float, across: float) -> list[Block]:
        blocks = []
        if design.has("levels") and len(levels := levels_of(part.puzzles)) == 1:
            blocks.append(level_meter(levels[0], em, design).spaced(em))
        if part.intro:
            style = design.aside.sized(em + 2 * bool(design.book.aside_font)).suiting(part.intro)
            blocks.append(column(prose(part.intro, style, min(width, 28 * style.size), across)).spaced(2 * em))
        return blocks

    def plain(width: float, height: float) -> Body:
        title = display_text(part.title, design.chapter.sized(1.35 * design.chapter.size), width, 0.22 * height, design)
        line = paragraph(facts, design.body.coloured(QUIET), width, MIDDLE).spaced(0.8 * em)
        text = column([title, line, *below(width, MIDDLE)], MIDDLE)
        figure = numeral(number, design, 0.8 * width, min(0.4 * height, height - text.height - 3 * em))
        return Body(column([figure, text], MIDDLE, gap=3 * em) if figure else text, Block(0, 0), 0.4)

    dressed = partial(opener_body, number, part.title, facts, below, design)
    content = (design.look.numeral != "cells" and framed(dressed, design, number)) or framed(plain, design, number)
    if not content:
        raise cannot_fit(f"the intro of '{part.title}'", design)
    return Page(content, numbered=False)
