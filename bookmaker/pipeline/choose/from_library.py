"""Choose from the library: a theme's drawings and scenes, and drawings by name. What the lock has comes first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bookmaker.errors import BookmakerError, Problem
from bookmaker.library import catalogue
from bookmaker.library.artwork import PLAIN
from bookmaker.library.catalogue import Artwork, Topic
from bookmaker.library.credits import owes_credit
from bookmaker.library.facts import facts_of
from bookmaker.library.scenes.props import settings as scene_settings
from bookmaker.library.scenes.takes import takes
from bookmaker.limits import MOST_PUZZLES
from bookmaker.notices import Notice
from bookmaker.pipeline.choice import Choice, Selection
from bookmaker.pipeline.choose.allotting import Use, allot
from bookmaker.pipeline.choose.picks import Picks, for_the_lock, told_apart
from bookmaker.pipeline.choose.shelf import (
    ANY_CELL,
    PREFIX,
    Offer,
    Request,
    Shelf,
    Standard,
    clues_of,
    is_as_asked,
)
from bookmaker.pipeline.choose.spacing import Traits, spaced
from bookmaker.pipeline.lock.lock import GridPick, Lock, Staging, page_of
from bookmaker.pipeline.make import COMFORTABLE_CELL
from bookmaker.pipeline.recipe import fingerprint
from bookmaker.puzzle import LEVELS, Level, Puzzle
from bookmaker.spec.book import Book
from bookmaker.spec.inheritance import is_for_another_page
from bookmaker.spec.models import Settings
from bookmaker.spec.sources.items import FromLibrary, Item
from bookmaker.spec.sources.members import drawing_of

__all__ = ["PREFIX", "USUAL_COUNT", "Shelf", "from_library", "too_few"]

USUAL_COUNT = 100
_THEMES_NAMED = 4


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
        """To take from the lock, which may have more than the usual count."""
        return self.item.entry.count or (MOST_PUZZLES if self.origin.is_theme else 1)

    @property
    def topic(self) -> Topic:
        return Topic(self.origin.words)

    @property
    def request(self) -> Request:
        entry, barred = self.item.entry, set(map(drawing_of, self.item.barred))
        drawings = [each for each in self.topic.drawings if each.id not in barred]
        favoured = set(map(drawing_of, entry.changes))
        return Request(drawings, self.item.settings, entry.scenes, self.origin.words, favoured)


def from_library(book: Book, shelf: Shelf, lock: Lock) -> Selection:
    """The choices of each entry that calls on the library."""
    page, notices = page_of(book), []
    calls = [(item, item.origin) for item in book.items if isinstance(item.origin, FromLibrary)]
    keys = told_apart(_request(item, book) for item, _ in calls)
    demands = [
        _Demand(*call, Picks(asked, (pick for pick in lock.picks.get((asked, page), ()) if isinstance(pick, GridPick))))
        for call, asked in zip(calls, keys, strict=True)
    ]
    named, themes = ([each for each in demands if each.origin.is_theme == is_theme] for is_theme in (False, True))
    # A drawing that is asked for by name goes first, and one that has been proofread next.
    for demand in named:
        _recall(demand, shelf, set(), lambda _: False)
        demand.picks.add([] if demand.picks else map(_pick, _by_name(demand, shelf, book)), lambda _: ())
    own = [pick for each in named if not _is_restaged(each) for pick in each.picks.printed]
    gives_way = partial(_gives_way, named=own, printed={mark.name for mark in lock.printing(page).puzzles})
    members: set[str] = set()
    for demand in themes:
        _recall(demand, shelf, members, gives_way)
    _fill([each for each in themes if each.item.entry.count], demands, shelf, lock)
    _fill([each for each in themes if not each.item.entry.count and not each.picks], demands, shelf, lock)
    short = [each for each in themes if len(each.picks) < each.least]
    if failed := [each for each in short if not is_for_another_page(book.document, each.item.place)]:
        raise BookmakerError(
            book.document.placed(each.item.place, too_few(each.topic, each.request, len(each.picks), each.least, shelf))
            for each in failed
        )
    for each in short:
        values = {"found": len(each.picks), "wanted": each.least, "kind": _kind(each.request)}
        notices.append(Notice("shorter-edition", values | {"theme": each.origin.name}))
    barred = (each.item.source for each in demands if each.item.source in shelf.excluded)
    notices += (Notice("excluded", {"book": shelf.excluded[name]}, source=name) for name in barred)
    choices = tuple(_choice(each, pick, book) for each in demands for pick in each.picks.printed)
    return Selection(choices, notices=tuple(notices)) + for_the_lock([each.picks for each in demands], lock, page)


def _is_restaged(demand: _Demand) -> bool:
    """Whether it stands in for another puzzle of the same drawing, which leaves the theme's choice as it was."""
    return demand.item.is_stand_in and demand.origin.name == drawing_of(demand.item.member)


def _gives_way(pick: GridPick, named: Sequence[GridPick], printed: Collection[str]) -> bool:
    """To a drawing that the spec names: one that was proofread only to the very same, and others to their subject."""
    if pick.source in printed:
        return any((each.source, each.scene) == (pick.source, pick.scene) for each in named)
    return any(_drawing(each).subject == _drawing(pick).subject for each in named)


def _recall(demand: _Demand, shelf: Shelf, members: set[str], gives_way: Callable[[GridPick], bool]) -> None:
    """`members` are the picks in use so far."""
    for pick in demand.picks.by_rank():
        if len(demand.picks) < demand.most and _is_usable(pick, demand.item.settings, shelf):
            member = _member(pick)
            if member not in members and (member in demand.item.entry.changes or not gives_way(pick)):
                demand.picks.use(pick)
                members.add(member)


def _fill(demands: Sequence[_Demand], everyone: Sequence[_Demand], shelf: Shelf, lock: Lock) -> None:
    """One with no count takes the good ones that are left, up to the usual count."""
    counts = [(each.item.entry.count or USUAL_COUNT) - len(each.picks) for each in demands]
    if not any(counts):
        return
    printed = [(each, pick) for each in everyone if not _is_restaged(each) for pick in each.picks.printed]
    # One that is asked for by name does not come again.
    used = [
        Use(_drawing(pick), pick.scene.setting if pick.scene else "", max(pick.grid.width, pick.grid.height))
        for each, pick in printed
        for _ in range(1 if each.origin.is_theme else 2)
    ]
    requests, is_open = [each.request for each in demands], not demands[0].item.entry.count
    given = allot(shelf, requests, counts, used, only_good=is_open)
    if is_open and not all(given):
        given = allot(shelf, requests, counts, used)
    members = {_member(pick) for _, pick in printed}
    puzzles = filter(None, (each.puzzle for own in given for each in own))
    grades = {clues_of(puzzle): (puzzle.level, puzzle.score) for puzzle in puzzles}

    def rising(pick: GridPick) -> tuple[int, int, float, str]:
        level, score = grades.get(pick.grid) or _grade(pick, lock)
        return LEVELS.index(level), max(pick.grid.width, pick.grid.height), score, pick.source

    for demand, offers in zip(demands, given, strict=True):
        demand.picks.add(_numbered(offers, members), rising)
    _space([each for each in everyone if not each.item.is_stand_in], grades, lock)


def _numbered(offers: Iterable[Offer], members: set[str]) -> Iterator[GridPick]:
    for offer in offers:
        pick = replace(_pick(offer), is_second=offer.drawing.id in members)
        members.add(_member(pick))
        yield pick


def _space(demands: Sequence[_Demand], new: dict[Puzzle, tuple[Level, float]], lock: Lock) -> None:
    def traits(place: int, pick: GridPick) -> Traits:
        drawing, (level, _) = _drawing(pick), new.get(pick.grid) or _grade(pick, lock)
        setting = pick.scene.setting if pick.scene else ""
        return Traits(place, level, drawing.id, drawing.subject, setting, may_move=pick.grid in new)

    entries = [each.picks.printed for each in demands]
    orders = spaced([[traits(*each) for each in enumerate(own)] for own in entries])
    for demand, own, order in zip(demands, entries, orders, strict=True):
        demand.picks.rearrange(own[each.name] for each in order)


def _grade(pick: GridPick, lock: Lock) -> tuple[Level, float]:
    """A grid that was never printed goes by the nearest that its drawing has."""
    grid = pick.grid
    known = lock.levels.get(fingerprint(grid)) or min(
        _drawing(pick).puzzles,
        key=lambda each: (each.colors != grid.colors, abs(each.width - grid.width) + abs(each.height - grid.height)),
    )
    return known.level, known.score


def _request(item: Item, book: Book) -> Mapping[str, object]:
    """The count and the place are left out, so that they may change."""
    settings, entry = item.settings, item.entry
    asked = {"source": item.source, "size": settings.size, "colors": settings.colors, "level": settings.difficulty}
    asked |= {"scene": entry.scene, "scenes": {True: "only", False: "none", None: ""}[entry.scenes]}
    if entry.theme or entry.scene:
        asked |= {"seed": book.spec.seed, "all": bool(entry.theme) and not entry.count}
    return asked


def _drawing(pick: GridPick) -> Artwork:
    return catalogue.find(pick.source.removeprefix(PREFIX))


def _member(pick: GridPick) -> str:
    return pick.source.removeprefix(PREFIX) + " (2)" * pick.is_second


def _is_usable(pick: GridPick, settings: Settings, shelf: Shelf) -> bool:
    try:
        _drawing(pick)
    except BookmakerError:
        return False
    page = shelf.capacity.varied(spread=settings.spread)
    return pick.source not in shelf.excluded and page.extent(pick.grid, "line") is not None


def _by_name(demand: _Demand, shelf: Shelf, book: Book) -> list[Offer]:
    """A drawing that the library has only in colour, or only in black, is taken as it is."""
    item, drawing, settings = demand.item, catalogue.find(demand.origin.name), demand.item.settings
    if item.source in shelf.excluded:
        return []
    most_colours = max(len(each.colors) for each in drawing.puzzles)
    colours = [settings.colors, 1, *([] if "colors" in settings.model_fields_set else [most_colours])]
    ways = [settings.model_copy(update={"colors": each}) for each in colours]
    if item.entry.scene:
        if scene := next(_scenes(drawing, item.entry.scene, demand.origin.words, ways, shelf), None):
            return [scene]
        message = f"no scene of '{drawing.id}' can be made with these settings. Remove 'scene' to print it alone."
        raise BookmakerError([book.document.placed(item.place, Problem(message, code="no-scene"))])
    for asked in ways:
        ranking = shelf.ranking([drawing], asked)
        if subject := next(iter(ranking), None):
            return [Offer(*ranking.best[subject])]
    # One that is as asked but too large is printed as a spread, or rejected with the reason.
    if large := [each for each in drawing.puzzles if is_as_asked(each, settings)]:
        return [Offer(drawing, min(large, key=lambda each: each.width * each.height))]
    there = "; ".join(
        f"size {each.side}, {each.level}" + f", {len(each.colors)} colors" * each.in_color for each in drawing.puzzles
    )
    raise BookmakerError(
        [book.problem(item.place, f"the library has no such puzzle of '{drawing.id}'. It has: {there}.")]
    )


def _scenes(
    drawing: Artwork, first: int, themes: Sequence[str], ways: Sequence[Settings], shelf: Shelf
) -> Iterator[Offer]:
    """From that number on: those at the level asked, and then the others."""
    for settings in ways:
        planned = takes(drawing, shelf.seed, settings.colors, themes or None, first)
        offers = [Offer(drawing, each.subject, each) for each in planned]
        for asked in (settings, settings.model_copy(update={"difficulty": None})):
            for standard in (Standard(cell, least_rating=PLAIN) for cell in (COMFORTABLE_CELL, ANY_CELL)):
                yield from (each for each in offers if shelf.passes(each, asked, standard))


def _pick(offer: Offer) -> GridPick:
    scene = Staging(offer.take.number, offer.take.setting.id) if offer.take else None
    return GridPick(PREFIX + offer.drawing.id, clues_of(offer.puzzle or offer.subject), scene=scene)


def _choice(demand: _Demand, pick: GridPick, book: Book) -> Choice:
    item, drawing, grid, language = demand.item, _drawing(pick), pick.grid, book.spec.language
    title, setting = drawing.title(language), scene_settings().get(pick.scene.setting) if pick.scene else None
    own: dict[str, object] = {"size": f"{grid.width}x{grid.height}", "colors": len(grid.colors)}
    own = {"scene": pick.scene.number, "colors": item.settings.colors} if pick.scene else own
    return Choice(
        item=item,
        name=pick.source,
        source=grid,
        settings=item.settings,
        digest=pick.source,
        part="2" * pick.is_second,
        title=item.settings.title or (setting.title(title, language) if setting else title),
        credit=drawing.credit if owes_credit(drawing.licence) else "",
        licence=drawing.licence,
        is_model_drawn=drawing.model_drawn or bool(pick.scene),  # as every prop is
        scene=pick.scene,
        subject=drawing.subject,
        kind=facts_of(drawing).kind,
        appeal=_appeal(drawing, demand.origin.words if demand.origin.is_theme else ()),
        is_planned=True,
        member=_member(pick) if item.entry.theme else item.member,
        alone={"library": drawing.id, **own},
    )


def _appeal(drawing: Artwork, themes: Sequence[str]) -> float:
    for emblems in (catalogue.emblems().get(theme, []) for theme in themes):
        for name in (drawing.subject, facts_of(drawing).kind):
            if name in emblems:
                return 1 - emblems.index(name) / len(emblems) / 2
    return 0


def _kind(request: Request) -> str:
    settings, things = request.settings, "scenes" if request.scenes else "puzzles"
    return " ".join(filter(None, (settings.difficulty, "colour" * (settings.colors > 1), things)))


def too_few(topic: Topic, request: Request, found: int, wanted: int, shelf: Shelf) -> Problem:
    settings = request.settings
    at_any_level = replace(request, settings=settings.model_copy(update={"difficulty": None}))
    (given,) = allot(shelf, [at_any_level], [MOST_PUZZLES])
    levels = Counter(puzzle.level for each in given if (puzzle := each.puzzle))
    related = {theme for each in request.drawings for theme in each.themes}.difference(topic.words)
    suited = (each for each in catalogue.drawings() if any(is_as_asked(own, settings) for own in each.puzzles))
    spare = Counter(theme for each in suited for theme in each.themes if theme in related)
    others = ", ".join(f"{theme} ({count})" for theme, count in spare.most_common(_THEMES_NAMED) if count)
    in_all = f"{len(given)} in all ({', '.join(f'{levels[level]} {level}' for level in LEVELS)})"
    return Problem(
        f"the theme '{topic.name}' gives only {found} of the {wanted} {_kind(request)} asked for. "
        f"With these settings and this page it has {in_all}, as no drawing is printed more than twice. Lower 'count'"
        + (f", or add another theme. These have some: {others}." if others else ", or ask for other sizes or levels."),
        code="too-few",
        values={"theme": topic.name, "has": found, "asked": wanted},
    )
