"""Put a book's pages in order: `arrange` gives each puzzle its page and its number, and `lay_out` draws them all."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bookmaker.manuscript import Manuscript, Mosaic, Part
from bookmaker.notices import Notice
from bookmaker.pages.chapters import matter
from bookmaker.pages.chapters.fillers import blank_grid_page, notes_page
from bookmaker.pages.chapters.handing_out import mosaic_pages, ready_made_pages, word_list_pages
from bookmaker.pages.chapters.hints import hint_pages
from bookmaker.pages.chapters.key import key_pages
from bookmaker.pages.chapters.tutorial import tutorial_pages
from bookmaker.pages.credits import foot_for_credits, with_credits
from bookmaker.pages.design import Design, Page
from bookmaker.pages.flow import run_on
from bookmaker.pages.own.pages import places_for, with_own_pages
from bookmaker.pages.padding import Padding, pad
from bookmaker.pages.puzzles.grouping import Arranger, Group, facing
from bookmaker.pages.puzzles.printing import group_pages

_LEAST_CONTENTS = 5  # with fewer chapters and no sections, a table of contents is not worth its page
_EMPTY_AT_THE_ENDS = 5  # pages, at most: three at the front, and two at the back


@dataclass(frozen=True)
class Plan:
    """Which puzzles stand together on each page."""

    manuscript: Manuscript  # in the order, and with the numbers, that it is printed in
    groups: Sequence[Sequence[Group]]  # of each section
    tile_cells: Mapping[Mosaic, float]
    turns_right: bool  # a page may be left empty, so that the next chapter opens on the right


@dataclass(frozen=True)
class Interior:
    manuscript: Manuscript
    pages: list[Page]
    answers: list[Page]  # the key, when it is a file of its own
    padding: Padding = field(default_factory=Padding)
    notices: tuple[Notice, ...] = ()


@dataclass
class _Chapter:
    title: str
    pages: list[Page] = field(default_factory=list)
    detail: str = ""
    opens_right: bool = False
    first_page: int = field(init=False, default=0)


class _Chapters:
    """All of a book's, in order. Those that cite pages have none of their own yet."""

    def __init__(self, plan: Plan, design: Design) -> None:
        spec, say, parts = design.spec, design.say, plan.manuscript.parts
        self.opening = _own_chapter(say("book.introduction"), spec.introduction, design)
        if design.has("how-to-solve"):
            self.opening.append(_Chapter(say("tutorial.title"), tutorial_pages(plan.manuscript, design)))
        self.sections = [_section(number, part, plan, design) for number, part in enumerate(parts, 1)]
        self.hints = _Chapter(say("hints.title"), opens_right=spec.one_sided)
        self.key = _Chapter(say("key.title"), opens_right=spec.one_sided)
        self.back = [
            *[self.key] * (spec.answers == "back"),
            *(each for page in spec.extra_pages for each in _own_chapter(page.title, page.text, design)),
            *_own_chapter(say("book.about-author"), spec.about_author, design),
        ]
        every = *self.opening, *self.sections, *[self.hints] * spec.hints, *self.back
        self.listed = [chapter for chapter in every if chapter.title]


def arrange(manuscript: Manuscript, design: Design, printed: Mapping[str, int] | None = None) -> Plan:
    """The last step that moves a puzzle: a neighbour gives way, so that a spread falls on facing pages.

    `printed` has the numbers that a lock holds, by the puzzles' keys. A section that can keeps those, and gets a
    page of filling before its spread if the pages in front of it have changed.
    """
    geometry, arranger = design.geometry, Arranger(manuscript.puzzles, design)
    groups = [arranger.groups(part.puzzles) for part in manuscript.parts]
    plan = Plan(manuscript, groups, arranger.tile_cells, _can_spare_pages(groups, design))
    if geometry.bound and not geometry.one_sided and any(proved.is_spread for proved in manuscript.puzzles):
        plan = _with_facing_spreads(plan, design, printed or {})
    if _ends_with_credits(design) and (foot := foot_for_credits(plan.manuscript, design)):
        *earlier, (*others, last) = plan.groups
        plan = replace(plan, groups=[*earlier, [*others, arranger.above(last, foot)]])
    return plan


def lay_out(plan: Plan, design: Design) -> Interior:
    spec, manuscript, chapters = design.spec, plan.manuscript, _Chapters(plan, design)
    pages, contents = _before_the_puzzles(plan, chapters, design)
    for number, (section, part, own) in enumerate(
        zip(chapters.sections, manuscript.parts, plan.groups, strict=True), 1
    ):
        _append([section], pages, design)
        _append_section(number, part, own, pages, design)
        pages[section.first_page - 1].bookmarks.insert(0, (section.title, 0))
    if spec.hints:
        chapters.hints.pages = hint_pages(manuscript, design)
        _append([chapters.hints], pages, design)
    key = chapters.key.pages = _key(manuscript, pages, plan.tile_cells, design)
    if spec.answers != "back":
        pages = with_credits(pages + key * (spec.answers == "none"), manuscript, design, tells=False)
    _append(chapters.back, pages, design)
    if contents.stop:
        pages[contents] = _contents(chapters.listed, design)
    pages += places_for(design.book.back_pages)
    padding = pad(pages, manuscript, design)
    pages, notices = with_own_pages(pages, design)
    return Interior(manuscript, pages, key if spec.answers == "separate" else [], padding, tuple(notices))


def _ends_with_credits(design: Design) -> bool:
    """Whether they come straight after the last puzzle, in a book that has no copyright page."""
    return design.spec.answers != "back" and not design.spec.hints


def _can_spare_pages(groups: Sequence[Sequence[Group]], design: Design) -> bool:
    """Not in a book so short that they could be more than its printer allows."""
    if not (share := design.book.printer and design.book.printer.most_blank_share):
        return True
    most_empty = len(groups) + _EMPTY_AT_THE_ENDS
    return most_empty <= share * (most_empty + sum(group.pages for own in groups for group in own))


def _before_the_puzzles(plan: Plan, chapters: _Chapters, design: Design) -> tuple[list[Page], slice]:
    """These pages, and which of them are the contents, whose page numbers are not known yet."""

    def turn_to_right_hand() -> None:
        if plan.turns_right:
            _turn_to_right_hand(pages, design, Page())

    if design.book.opens_with_front:
        pages = [Page(numbered=False)]  # the front is drawn last, from the finished book
    else:
        pages = [matter.title_page(plan.manuscript, design)] if design.has("title-page") else []
    if design.has("copyright"):
        pages += matter.copyright_pages(plan.manuscript, design)
    pages += places_for(design.book.front_pages)
    if design.spec.dedication:
        turn_to_right_hand()
        pages.append(matter.dedication_page(design))
    contents = slice(0, 0)
    if design.has("contents") and (len(chapters.listed) >= _LEAST_CONTENTS or len(chapters.sections) > 1):
        if design.book.printer or design.spec.dedication:
            turn_to_right_hand()
        contents = slice(len(pages), len(pages) + len(_contents(chapters.listed, design)))
        pages += _contents(chapters.listed, design)
    if chapters.sections[0].opens_right and (len(pages) + sum(len(each.pages) for each in chapters.opening)) % 2:
        # One page will be left over. A blank one is better before the first chapter than a filler is after it.
        turn_to_right_hand()
    _append(chapters.opening, pages, design)
    return pages, contents


def _own_chapter(title: str, text: str, design: Design) -> list[_Chapter]:
    return [_Chapter(title, matter.text_pages(title, text, design))] if text else []


def _section(number: int, part: Part, plan: Plan, design: Design) -> _Chapter:
    say, is_alone = design.say, len(plan.groups) == 1
    title = part.title or (say("book.puzzles") if is_alone else say("section.untitled", number=number))
    opens_right = (_has_opener(part, design) and plan.turns_right) or design.geometry.one_sided
    return _Chapter(title, [], matter.puzzle_range(part, say), opens_right)


def _has_opener(part: Part, design: Design) -> bool:
    return design.has("section-openers") and bool(part.title)


def _with_facing_spreads(plan: Plan, design: Design, printed: Mapping[str, int]) -> Plan:
    """Reorder and renumber within each section."""
    pages = len(_before_the_puzzles(plan, _Chapters(plan, design), design)[0])
    parts, moved = [], []
    for part, own in zip(plan.manuscript.parts, plan.groups, strict=True):
        pages += pages % 2 * plan.turns_right + 1 if _has_opener(part, design) else 0
        numbers = iter([proved.number for proved in part.puzzles])
        moved.append(
            [
                replace(group, puzzles=tuple([replace(proved, number=next(numbers)) for proved in group.puzzles]))
                for group in _in_order(own, pages + 1, printed)
            ]
        )
        parts.append(replace(part, puzzles=tuple(proved for group in moved[-1] for proved in group.puzzles)))
        for group in moved[-1]:
            pages += group.pages + (group.pages == 2 and pages % 2 == 0)
    return replace(plan, manuscript=replace(plan.manuscript, parts=tuple(parts)), groups=moved)


def _in_order(groups: Sequence[Group], first_page: int, printed: Mapping[str, int]) -> Sequence[Group]:
    orders = facing(groups, first_page), facing(groups, first_page + 1), groups
    for order in orders:
        numbers = [printed.get(proved.key, 0) for group in order for proved in group.puzzles]
        if all(numbers) and numbers == sorted(numbers):
            return order
    return orders[0]


def _append_section(number: int, part: Part, groups: Sequence[Group], pages: list[Page], design: Design) -> None:
    geometry = design.geometry
    back = [Page()] * geometry.one_sided
    if _has_opener(part, design):
        pages += [matter.section_opener(number, part, design), *back]
    singles = {place: group for place, group in enumerate(groups) if group.pages == 1}
    for place, group in enumerate(groups):
        opposite = singles.get(place + (1 if len(pages) % 2 else -1))
        own = group_pages(group, part.title, design, opposite if geometry.bound and not geometry.one_sided else None)
        if len(own) == 1 or not geometry.bound:
            pages += [side for page in own for side in (page, *back)]
        elif geometry.one_sided:
            pages += [Page(), *own, *back]
        else:
            pages += [blank_grid_page(design), *own] if len(pages) % 2 == 0 else own


def _key(manuscript: Manuscript, pages: Sequence[Page], cells: Mapping[Mosaic, float], design: Design) -> list[Page]:
    """All that is for the teacher's eyes. A mosaic needs its ready-made tiles even in a book with no answers."""
    ready_made = [page for mosaic, cell in cells.items() for page in ready_made_pages(mosaic, cell, design)]
    if design.spec.answers == "none":
        return ready_made
    page_of = {number: place for place, page in reversed(list(enumerate(pages, 1))) for number in page.puzzles}
    answers = key_pages(manuscript, page_of, design)
    word_list = word_list_pages(manuscript, page_of, design) if design.is_handout else []
    return [
        *with_credits(run_on(answers, word_list, design, foot_for_credits(manuscript, design)), manuscript, design),
        *(page for mosaic, cell in cells.items() for page in mosaic_pages(mosaic, cell, manuscript, page_of, design)),
        *ready_made,
    ]


def _contents(chapters: Sequence[_Chapter], design: Design) -> list[Page]:
    return matter.contents_pages([(chapter.title, chapter.detail, chapter.first_page) for chapter in chapters], design)


def _append(chapters: Sequence[_Chapter], pages: list[Page], design: Design) -> None:
    for chapter in chapters:
        if chapter.opens_right:
            _turn_to_right_hand(
                pages, design, blank_grid_page(design) if pages and pages[-1].puzzles else notes_page(design)
            )
        chapter.first_page = len(pages) + 1
        pages += chapter.pages


def _turn_to_right_hand(pages: list[Page], design: Design, filler: Page) -> None:
    if len(pages) % 2 and (design.geometry.bound or design.geometry.one_sided):
        pages.append(filler if pages[-1].numbered else Page())
