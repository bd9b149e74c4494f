"""Choose from the library: the best drawings of a theme that are of the level asked, and that fit the page."""

from __future__ import annotations

from collections import ChainMap, Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import NamedTuple

from bookmaker.errors import BookmakerError, Problem
from bookmaker.library import catalogue
from bookmaker.library.catalogue import Artwork, LibraryPuzzle
from bookmaker.library.credits import owes_credit
from bookmaker.limits import MOST_PUZZLES
from bookmaker.notices import Notice
from bookmaker.pages.puzzles.capacity import Capacity
from bookmaker.pipeline.choice import Choice, Selection
from bookmaker.pipeline.choose.matching import Ranking, share, shuffled_place
from bookmaker.pipeline.choose.picks import Picks, for_the_lock, told_apart
from bookmaker.pipeline.lock.lock import GridPick, Lock, page_of
from bookmaker.pipeline.make import COMFORTABLE_CELL
from bookmaker.puzzle import LEVELS, Puzzle
from bookmaker.spec.book import Book
from bookmaker.spec.inheritance import is_for_another_page
from bookmaker.spec.models import Settings
from bookmaker.spec.sources.items import FromLibrary, Item

PREFIX = "library:"
_LEAST_CLUE_BAND = 0.13  # of a side: hardly a drawing's clues are narrower
_THEMES_NAMED = 4

Candidate = tuple[Artwork, LibraryPuzzle]


class Standard(NamedTuple):
    least_cell: float  # in millimetres
    least_rating: int
    admits_model: bool  # a seller has to declare a picture that a model drew


# Each standard is tried when the one before has no more to give.
_BEST = (Standard(COMFORTABLE_CELL, 2, admits_model=False), Standard(4.2, 2, admits_model=False))
GOOD = (*_BEST, Standard(4.2, 2, admits_model=True))
PASSABLE = (*GOOD, Standard(4.2, 1, admits_model=True), Standard(0.1, 1, admits_model=True))


@dataclass(frozen=True)
class Shelf:
    """The library, as one book may use it."""

    capacity: Capacity
    seed: int = 0
    excluded: Mapping[str, str] = field(default_factory=dict)  # the drawings that other books print, and which
    favoured: Collection[str] = ()  # the ids of those that the user has worked on

    def ranking(
        self, drawings: Sequence[Artwork], settings: Settings, standards: Sequence[Standard] = PASSABLE
    ) -> Ranking[Candidate]:
        return Ranking(self._ranked(drawings, settings, standards))

    def _ranked(
        self, drawings: Sequence[Artwork], settings: Settings, standards: Sequence[Standard]
    ) -> Iterator[tuple[str, Candidate, Callable[[], bool]]]:
        seen_before = {each.subject for each in drawings if PREFIX + each.id in self.excluded}
        ways = Counter(each.subject for each in drawings if any(_has_colours(one, settings) for one in each.puzzles))

        def rank(candidate: Candidate) -> tuple[object, ...]:
            drawing, puzzle = candidate
            place = shuffled_place(self.seed, f"{drawing.id} {puzzle.width}x{puzzle.height} {len(puzzle.colors)}")
            # A subject that was drawn only once is a lesser-known one, and the next volume will need it.
            is_rare = ways[drawing.subject] == 1
            return (
                drawing.id not in self.favoured,
                drawing.model_drawn,
                drawing.subject in seen_before,
                -puzzle.rating,
                is_rare,
                place,
            )

        candidates = [
            (drawing, puzzle)
            for drawing in drawings
            if PREFIX + drawing.id not in self.excluded
            for puzzle in drawing.puzzles
            if _is_as_asked(puzzle, settings)
        ]
        page = self.capacity.varied(spread=bool(settings.spread))
        ranked = sorted(candidates, key=rank)
        for least_cell, least_rating, admits_model in standards:
            for drawing, puzzle in ranked:
                if puzzle.rating >= least_rating and (admits_model or not drawing.model_drawn):
                    yield drawing.subject, (drawing, puzzle), partial(_holds, page, puzzle, least_cell)


@dataclass
class _Demand:
    """One entry that calls on the library."""

    item: Item
    origin: FromLibrary
    picks: Picks[GridPick]

    @property
    def least(self) -> int:
        return self.item.entry.count or 1

    @property
    def most(self) -> int:
        return self.item.entry.count or (MOST_PUZZLES if self.origin.is_theme else 1)


def from_library(book: Book, shelf: Shelf, lock: Lock) -> Selection:
    """The choices of each entry that calls on the library."""
    page, notices = page_of(book), []
    calls = [(item, item.origin) for item in book.items if isinstance(item.origin, FromLibrary)]
    keys = told_apart(_request(item, book) for item, _ in calls)
    demands = [
        _Demand(*call, Picks(asked, (pick for pick in lock.picks.get((asked, page), ()) if isinstance(pick, GridPick))))
        for call, asked in zip(calls, keys, strict=True)
    ]
    themes = [each for each in demands if each.origin.is_theme]
    taken: set[str] = set()
    # A drawing that is asked for by name goes first, and one that has been proofread next.
    for demand in (*(each for each in demands if not each.origin.is_theme), *themes):
        _recall(demand, taken, shelf)
        if not (demand.origin.is_theme or demand.picks):
            demand.picks.add(_by_name(demand.item, demand.origin, shelf, book), _rising)
            taken |= {_drawing(pick).subject for pick in demand.picks.printed}
    _fill([each for each in themes if each.item.entry.count], taken, shelf)
    _fill([each for each in themes if not each.item.entry.count and not each.picks], taken, shelf)
    short = [each for each in themes if len(each.picks) < each.least]
    if failed := [each for each in short if not is_for_another_page(book.document, each.item.place)]:
        raise BookmakerError(
            book.document.placed(
                each.item.place,
                too_few(each.origin.name, each.item.settings, len(each.picks), each.least, taken, shelf),
            )
            for each in failed
        )
    for each in short:
        values = {"found": len(each.picks), "wanted": each.least, "kind": _kind(each.item.settings)}
        notices.append(Notice("shorter-edition", values | {"theme": each.origin.name}))
    barred = (each.item.source for each in demands if each.item.source in shelf.excluded)
    notices += (Notice("excluded", {"book": shelf.excluded[name]}, source=name) for name in barred)
    choices = tuple(_choice(each.item, pick, book) for each in demands for pick in each.picks.printed)
    return Selection(choices, notices=tuple(notices)) + for_the_lock([each.picks for each in demands], lock, page)


def _recall(demand: _Demand, taken: set[str], shelf: Shelf) -> None:
    for pick in demand.picks.by_rank():
        if len(demand.picks) < demand.most and _is_usable(pick, demand.item.settings, shelf):
            drawing = _drawing(pick)
            if drawing.subject not in taken or drawing.id in demand.item.entry.changes or not demand.origin.is_theme:
                demand.picks.use(pick)
                taken.add(drawing.subject)


def _fill(demands: Sequence[_Demand], taken: set[str], shelf: Shelf) -> None:
    """One with no count takes all that is left."""
    asked = [
        (
            replace(shelf, favoured=each.item.entry.changes.keys()),
            [drawing for drawing in catalogue.in_theme(each.origin.name) if drawing.id not in each.item.barred],
            each.item.settings,
        )
        for each in demands
    ]
    tiers = [
        [own.ranking(drawings, settings, standards) for own, drawings, settings in asked]
        for standards in (_BEST, GOOD, PASSABLE)
    ]
    counts = [each.most - len(each.picks) for each in demands]
    for place, subjects in enumerate(share(tiers[0], counts, taken, fallbacks=tiers[1:])):
        best = ChainMap(*(rankings[place].best for rankings in tiers))
        demands[place].picks.add((_pick(best[each]) for each in subjects), _rising)
        taken |= set(subjects)


def _request(item: Item, book: Book) -> dict[str, object]:
    """The count and the place are left out, so that they may change."""
    settings = item.settings
    asked = {"source": item.source, "size": settings.size, "colors": settings.colors, "level": settings.difficulty}
    return asked | ({"seed": book.spec.seed, "all": not item.entry.count} if item.entry.theme else {})


def _holds(capacity: Capacity, puzzle: LibraryPuzzle, least_cell: float) -> bool:
    """Most that fail are plainly too large, and working out their clues would take longer than printing the book."""
    is_in_reach = least_cell < 1 or _most_cell(capacity, puzzle.width, puzzle.height) >= least_cell
    return is_in_reach and _cell(capacity, puzzle) >= least_cell


@lru_cache(maxsize=4096)
def _most_cell(capacity: Capacity, width: int, height: int) -> float:
    width, height = (round(side * (1 + _LEAST_CLUE_BAND)) for side in (width, height))
    return capacity.cell(Puzzle(((),) * height, ((),) * width))


@lru_cache(maxsize=8192)
def _cell(capacity: Capacity, puzzle: LibraryPuzzle) -> float:
    return capacity.cell(_clues(puzzle))


@lru_cache(maxsize=1024)
def _clues(puzzle: LibraryPuzzle) -> Puzzle:
    return puzzle.puzzle()


def _is_as_asked(puzzle: LibraryPuzzle, settings: Settings) -> bool:
    size, side = settings.size, max(puzzle.width, puzzle.height)
    is_sized = side in size if isinstance(size, range) else size in (None, side, (puzzle.width, puzzle.height))
    return is_sized and settings.difficulty in (None, puzzle.level) and _has_colours(puzzle, settings)


def _has_colours(puzzle: LibraryPuzzle, settings: Settings) -> bool:
    return puzzle.in_color == (settings.colors > 1) and len(puzzle.colors) <= settings.colors


def _drawing(pick: GridPick) -> Artwork:
    return catalogue.find(pick.source.removeprefix(PREFIX))


def _is_usable(pick: GridPick, settings: Settings, shelf: Shelf) -> bool:
    try:
        _drawing(pick)
    except BookmakerError:
        return False
    page = shelf.capacity.varied(spread=settings.spread)
    return pick.source not in shelf.excluded and page.extent(pick.grid, "line") is not None


def _by_name(item: Item, origin: FromLibrary, shelf: Shelf, book: Book) -> list[GridPick]:
    """A drawing that the library has only in colour, or only in black, is taken as it is."""
    drawing, settings = catalogue.find(origin.name), item.settings
    if item.source in shelf.excluded:
        return []
    in_colour = settings.model_copy(update={"colors": max(len(each.colors) for each in drawing.puzzles)})
    in_black = settings.model_copy(update={"colors": 1})
    for asked in (settings, in_black, *([] if "colors" in settings.model_fields_set else [in_colour])):
        ranking = Shelf(shelf.capacity).ranking([drawing], asked)
        if subject := next(iter(ranking), None):
            return [_pick(ranking.best[subject])]
    # One that is as asked but too large is printed as a spread, or rejected with the reason.
    if large := [each for each in drawing.puzzles if _is_as_asked(each, settings)]:
        return [_pick((drawing, min(large, key=lambda each: each.width * each.height)))]
    there = "; ".join(
        f"size {max(each.width, each.height)}, {each.level}" + f", {len(each.colors)} colors" * each.in_color
        for each in drawing.puzzles
    )
    raise BookmakerError(
        [book.problem(item.place, f"the library has no such puzzle of '{drawing.id}'. It has: {there}.")]
    )


def _pick(candidate: Candidate) -> GridPick:
    return GridPick(PREFIX + candidate[0].id, _clues(candidate[1]))


def _rising(pick: GridPick) -> tuple[int, int, float, str]:
    """A grid that the library has since changed goes by the nearest that it has now."""
    drawing, grid = _drawing(pick), pick.grid
    puzzle = min(
        drawing.puzzles,
        key=lambda each: (each.colors != grid.colors, abs(each.width - grid.width) + abs(each.height - grid.height)),
    )
    return LEVELS.index(puzzle.level), max(grid.width, grid.height), puzzle.score, drawing.id


def _choice(item: Item, pick: GridPick, book: Book) -> Choice:
    drawing, grid = _drawing(pick), pick.grid
    return Choice(
        item=item,
        name=pick.source,
        source=grid,
        settings=item.settings,
        digest=pick.source,
        title=item.settings.title or drawing.title(book.spec.language),
        credit=drawing.credit if owes_credit(drawing.licence) else "",
        licence=drawing.licence,
        is_model_drawn=drawing.model_drawn,
        appeal=_appeal(drawing, item.entry.theme and item.source.removeprefix("theme:")),
        is_planned=True,
        member=drawing.id if item.entry.theme else item.member,
        alone={"library": drawing.id, "size": f"{grid.width}x{grid.height}", "colors": len(grid.colors)},
    )


def _appeal(drawing: Artwork, theme: str | None) -> float:
    emblems = catalogue.emblems().get(catalogue.find_theme(theme).id, []) if theme else []
    return 1 - emblems.index(drawing.subject) / len(emblems) / 2 if drawing.subject in emblems else 0


def _kind(settings: Settings) -> str:
    return " ".join(filter(None, (settings.difficulty, "colour" * (settings.colors > 1), "puzzles")))


def too_few(name: str, settings: Settings, found: int, wanted: int, taken: set[str], shelf: Shelf) -> Problem:
    own = catalogue.find_theme(name).id

    def subjects(theme: str, asked: Settings) -> set[str]:
        return set(shelf.ranking(catalogue.in_theme(theme), asked))

    levels = ", ".join(
        f"{len(subjects(own, settings.model_copy(update={'difficulty': level})))} {level}" for level in LEVELS
    )
    distinct = len(subjects(own, settings.model_copy(update={"difficulty": None})))
    spare = Counter({theme: len(subjects(theme, settings) - taken) for theme in catalogue.themes() if theme != own})
    others = ", ".join(f"{theme} ({count})" for theme, count in spare.most_common(_THEMES_NAMED) if count)
    kind = _kind(settings)
    return Problem(
        f"the theme '{own}' gives only {found} of the {wanted} {kind} asked for. With these settings and this page it "
        f"has {levels}, which show {distinct} subjects, and no subject is printed twice. Lower 'count'"
        + (f", or add another theme. These have some: {others}." if others else ", or ask for other sizes or levels."),
        code="too-few",
        values={"theme": own, "has": found, "asked": wanted},
    )
