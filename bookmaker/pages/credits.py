"""Who made the pictures, and what their licences ask a book to say. Every layout prints them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bookmaker.manuscript import Manuscript, Proved
from bookmaker.pages.blocks import Block, column, compose, lines, paragraph
from bookmaker.pages.design import Design, Page
from bookmaker.pages.flow import chapter
from bookmaker.wording.phrases import Phrases
from bookmaker.wording.ranges import as_ranges

_MOST_ON_OWN_LINES = 6  # more credits than this run on in one paragraph
_MOST_OF_A_PAGE = 0.25
_TELLS_NOTHING = re.compile("the|and|with|de[rs]|die|das|und|mit|l[eoa]s|un[ea]|avec|con|del", re.IGNORECASE)


def has_credits(manuscript: Manuscript) -> bool:
    return bool(manuscript.licences) or any(proved.credit for proved in manuscript.puzzles)


def discreet_credit(proved: Proved) -> str:
    """Without the words of the picture's title, for a page that a solver sees."""
    words = re.findall(r"[^\W\d_]{3,}", proved.puzzle.title)
    telling = "|".join(re.escape(word) for word in words if not _TELLS_NOTHING.fullmatch(word))
    pattern = rf"(?<![^\W\d_])(?:{telling})(?:e?s)?(?![^\W\d_])"
    return re.sub(pattern, "...", proved.credit, flags=re.IGNORECASE) if telling else proved.credit


def sheet_credit(puzzles: Sequence[Proved], design: Design) -> str:
    """A sheet that is handed out leaves the rest behind, so it says whose its own pictures are."""
    is_parted = design.is_handout and design.spec.answers == "separate"
    return " · ".join(dict.fromkeys(filter(None, map(discreet_credit, puzzles)))) * is_parted


def credit_texts(manuscript: Manuscript, say: Phrases, *, tells: bool = True) -> list[str]:
    """Each credit once, with the numbers of its puzzles. Unless it `tells`, no word of a picture's title shows."""
    credited: dict[str, list[int]] = defaultdict(list)
    for proved in manuscript.puzzles:
        if proved.credit:
            credited[proved.credit if tells else discreet_credit(proved)].append(proved.number)
    return [
        say("book.credit-one" if len(numbers) == 1 else "book.credit", numbers=as_ranges(numbers), credit=credit)
        for credit, numbers in credited.items()
    ]


def credit_lines(manuscript: Manuscript, design: Design, *, tells: bool = True) -> list[Block]:
    """The credits, and then the licences."""
    if not has_credits(manuscript):
        return []
    say, style = design.say, design.fine
    credits = credit_texts(manuscript, say, tells=tells)
    blocks = [
        paragraph(say("book.credits"), design.strong.sized(style.size), design.width).spaced(design.em, keep=True)
    ]
    if len(credits) > _MOST_ON_OWN_LINES:
        credits = ["\xa0· ".join(" ".join(credit.split()) for credit in credits)]
    for text in (*credits, *manuscript.licences):
        own = [block for line in text.splitlines() for block in lines(line, style, design.width, leading=0)]
        blocks += [block if place else block.spaced(0.4 * style.size) for place, block in enumerate(own)]
    return blocks


def foot_for_credits(manuscript: Manuscript, design: Design) -> float:
    """What to keep free for them at the foot of a page. Long credits are worth a page of their own."""
    blocks = [] if design.has("copyright") else credit_lines(manuscript, design)
    height = column(blocks).height + design.em + 0.1 if blocks else 0
    return height if height < _MOST_OF_A_PAGE * design.height else 0


def with_credits(pages: list[Page], manuscript: Manuscript, design: Design, *, tells: bool = True) -> list[Page]:
    """For a book with no copyright page: at the foot of the last page that has anything on it, or else after it."""
    if design.has("copyright") or not (blocks := credit_lines(manuscript, design, tells=tells)):
        return pages
    place, content = [(place, page.content) for place, page in enumerate(pages) if page.content][-1]
    credits = column(blocks)
    top = design.height + pages[place].rise - credits.height
    if top < content.lowest + design.em:
        return [*pages, *chapter("", blocks, design)]
    both = compose(design.width, top + credits.height, [(content, 0, 0), (credits, 0, top)])
    return [*pages[:place], replace(pages[place], content=both, credit=""), *pages[place + 1 :]]
