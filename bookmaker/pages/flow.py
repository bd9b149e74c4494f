"""Pour a chapter's blocks into pages, leaving no heading stranded and no page nearly empty."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from bookmaker.errors import BookmakerError
from bookmaker.pages.blocks import START, Block, column, compose, row
from bookmaker.pages.design import Design, Page
from bookmaker.pages.looks.chapter_headings import chapter_heading

_NEARLY_EMPTY = 0.3
_LEAST_START = 4  # ems of text under a heading


def cannot_fit(what: str, design: Design) -> BookmakerError:
    return BookmakerError(
        f"{what} cannot fit on a {design.geometry.page} page. Shorten it, leave it out, or choose a larger page."
    )


def column_width(design: Design, columns: int) -> float:
    return (design.width - (columns - 1) * _column_gap(design)) / columns


def chapter_opening(title: str, design: Design, *, lead: Block | None = None, width: float | None = None) -> Block:
    """The heading, the `lead` under it, and the space under both. Nothing, for a chapter with no title."""
    if not title:
        return Block(0, 0)
    heading = chapter_heading(title, design, width or design.width)
    return column([heading, *([lead.spaced(design.em)] if lead else []), Block(0, 1.5 * design.em)])


def chapter(
    title: str,
    blocks: Sequence[Block],
    design: Design,
    *,
    columns: int = 1,
    lead: Block | None = None,
    width: float | None = None,
    nearly_empty: float = _NEARLY_EMPTY,
) -> list[Page]:
    """The pages of a chapter. Its `lead` stands under the heading, across all columns.

    If the last page would be less full than `nearly_empty`, the others give up some of theirs.
    """
    opening = chapter_opening(title, design, lead=lead, width=width)
    if max(opening.height, *(block.height for block in blocks)) > design.height + 0.01:
        raise cannot_fit(f"part of '{title}'", design)
    if max(block.width for block in blocks) > column_width(design, columns) + 0.01:
        raise cannot_fit(f"part of '{title}'", design)

    pages = []
    first = design.height - opening.height
    for number, filled in enumerate(_paginate(blocks, first, design.height, columns, nearly_empty)):
        content = row([column(each, START) for each in filled], gap=_column_gap(design))
        content = content if number else column([opening, content])
        pages.append(Page(content.within(design.width), head=title if number else ""))
    pages[0].bookmarks += [(title, 0)] if title else []
    return pages


def run_on(pages: list[Page], more: list[Page], design: Design, foot: float = 0) -> list[Page]:
    """A short chapter goes under the end of the one before, if that leaves the page's `foot` free."""
    if len(more) == 1 and (above := pages[-1].content) and (below := more[0].content):
        top = above.lowest + 3 * design.em
        if top + below.height + foot <= design.height:
            both = compose(design.width, top + below.height, [(above, 0, 0), (below, 0, top)])
            return [*pages[:-1], replace(pages[-1], content=both, bookmarks=pages[-1].bookmarks + more[0].bookmarks)]
    return pages + more


def continued(pages: list[Page], opening: Block, blocks: Sequence[Block], design: Design, columns: int) -> list[Page]:
    """A chapter's second part, whose `opening` runs across all columns, under the end of the first if there is room."""
    *before, last = pages
    assert last.content
    opening_below = column([last.content, opening.spaced(2 * design.em)], START)
    room = design.height - opening_below.height
    is_below = room >= max(_height(_groups(blocks, design.height)[0]), _LEAST_START * design.em)
    top = opening_below if is_below else opening
    filled = _paginate(blocks, design.height - top.height, design.height, columns, _NEARLY_EMPTY)
    first, *rest = (row([column(each, START) for each in page], gap=_column_gap(design)) for page in filled)
    contents = [each.within(design.width, START) for each in (column([top, first], START), *rest)]
    head = last.head or last.bookmarks[0][0]
    start = [replace(last, content=contents.pop(0))] if is_below else [last]
    return [*before, *start, *(Page(content, head=head) for content in contents)]


def _column_gap(design: Design) -> float:
    return 2 * design.em


def _paginate(
    blocks: Sequence[Block], first: float, rest: float, columns: int, nearly_empty: float
) -> list[list[list[Block]]]:
    filled = _pour(blocks, [first] * columns, rest)
    pages = math.ceil(len(filled) / columns)
    last = slice((pages - 1) * columns, None)
    if pages > 1:
        enough = nearly_empty * rest * columns
        filled = _shortened(
            blocks, [first] * columns, rest, pages * columns, lambda now: sum(map(_height, now[last])) >= enough
        )
    if columns > 1:
        blocks = [block for each in filled[last] for block in each]
        filled[last] = _shortened(blocks, [], first if pages == 1 else rest, columns, lambda _: False)
    return [filled[start : start + columns] for start in range(0, len(filled), columns)]


def _shortened(
    blocks: Sequence[Block], firsts: list[float], rest: float, most: int, will_do: Callable[[list[list[Block]]], bool]
) -> list[list[Block]]:
    """Shorten all columns alike, until the result will do or more than `most` would be needed."""
    best = _pour(blocks, firsts, rest)
    tallest = max(block.height for block in blocks)
    for cut in (rest * step / 50 for step in range(1, 50)):
        if will_do(best) or rest - cut < tallest:
            break
        shorter = _pour(blocks, [room - cut for room in firsts], rest - cut)
        if len(shorter) > most or (best[0] and not shorter[0]):
            break
        best = shorter
    return best


def _pour(blocks: Sequence[Block], firsts: list[float], rest: float) -> list[list[Block]]:
    """Columns of blocks. The first ones have the heights given, and all others are `rest` high."""
    filled: list[list[Block]] = [[]]
    used = 0.0
    for group in _groups(blocks, rest):
        while used + _height(group) + bool(filled[-1]) * group[0].above > [*firsts[len(filled) - 1 :], rest][0] + 0.01:
            filled.append([])
            used = 0
        used += _height(group) + bool(filled[-1]) * group[0].above
        filled[-1] += group
    return filled


def _groups(blocks: Sequence[Block], room: float) -> list[list[Block]]:
    """The blocks that stay together, as far as a column can hold them."""
    groups: list[list[Block]] = []
    for block in blocks:
        if groups and groups[-1][-1].keep and _height([*groups[-1], block]) <= room:
            groups[-1].append(block)
        else:
            groups.append([block])
    return groups


def _height(blocks: Sequence[Block]) -> float:
    return sum(block.above + block.height for block in blocks) - blocks[0].above if blocks else 0
