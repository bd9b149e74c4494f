"""Choose the best so many of a user's own pictures, at the level asked."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bookmaker.errors import BookmakerError, Problem
from bookmaker.notices import Notice
from bookmaker.pipeline.choice import Choice, Selection
from bookmaker.pipeline.choose.changes import vacated
from bookmaker.pipeline.choose.matching import share, shuffled_place
from bookmaker.pipeline.choose.picks import Picks, for_the_lock, told_apart
from bookmaker.pipeline.lock.lock import FilePick
from bookmaker.pipeline.make import Accepted, Rejected, Result
from bookmaker.pipeline.maker import Maker, lacks_model
from bookmaker.pipeline.recipe import canonical, picture_recipe
from bookmaker.puzzle import LEVELS, Level
from bookmaker.solver.explain.measures import is_copying, is_mirrored
from bookmaker.spec.book import Book
from bookmaker.spec.sources.items import PictureFile
from bookmaker.wording.notices import with_fix

# Where a picture's own size misses the level, these are tried, the least change first.
_SIZES: dict[Level, tuple[int, ...]] = {
    "easy": (20, 15),
    "medium": (25, 20, 30),
    "hard": (30, 35, 25),
    "expert": (35, 40),
}
_TRIED_FOR_EACH = 3  # photographs for each that is wanted, as a first look is only a rough guide
_LIKENESS_STEP = 0.06  # pictures that are closer than this count as equally good, and the seed chooses among them
# Likeness runs higher than a photograph's score, and the odd photograph that passes for a drawing has only a likeness.
_UNSCORED_STEPS = 8


@dataclass(frozen=True)
class _Trial:
    choice: Choice
    accepted: Accepted
    changes: str  # to the entry's settings


@dataclass
class _Demand:
    """One entry with a `count`."""

    candidates: Sequence[Choice]
    picks: Picks[FilePick]
    kept: dict[str, tuple[Choice, Result]] = field(default_factory=dict)  # those that are printed, by label
    trials: dict[str, _Trial] = field(default_factory=dict)  # those of the right level, by digest
    results: dict[str, Result] = field(default_factory=dict)  # as each comes by itself, by label

    @property
    def count(self) -> int:
        return self.candidates[0].item.entry.count or 0

    @property
    def lacking(self) -> int:
        return self.count - len(self.kept)

    @property
    def has_too_few(self) -> bool:
        """A picture that was moved to another entry needs none in its place."""
        return self.lacking > vacated(self.candidates[0].item, [choice.member for choice, _ in self.kept.values()])

    @property
    def level(self) -> Level | None:
        return self.candidates[0].settings.difficulty

    @property
    def lacks_model(self) -> bool:
        """Its choice is then not locked, as the grids that it went by are not."""
        return any(isinstance(result, Accepted) and lacks_model(result.conversion) for _, result in self.kept.values())


def from_folders(entries: Sequence[Sequence[Choice]], taken: set[str], maker: Maker) -> Selection:
    """From each entry's candidates. `taken` holds the digests of the pictures that may not be chosen."""
    book = maker.book
    keys = list(told_apart(_request(each[0], book) for each in entries))
    demands = [_Demand(each, _stored(each, asked, keys, maker)) for each, asked in zip(entries, keys, strict=True)]
    taken = taken.copy()
    for demand in demands:
        _recall(demand, taken, maker)
    short = [demand for demand in demands if demand.lacking]
    alike = _try_as_they_come(short, taken, maker) if short else {}
    shares = _fill(short, taken | alike.keys(), maker, book)
    for demand, digests in zip(short, shares, strict=True):
        _add(demand, [demand.trials[digest] for digest in digests])
    if problems := [_too_few(demand, book) for demand in short if demand.has_too_few]:
        raise BookmakerError(problems)
    chosen = tuple(demand.kept[pick.source][0] for demand in demands for pick in demand.picks.printed)
    left = _left(demands, taken | {choice.digest for choice in chosen}, alike)
    final = [each.picks for each in demands if not each.lacks_model]
    return Selection(chosen, tuple(left)) + for_the_lock(final, maker.lock, maker.page)


def _request(choice: Choice, book: Book) -> dict[str, object]:
    """The count is left out, so that it may change. A trial's options must not change what the spec alone chose."""
    entry, settings = choice.item.entry, choice.settings
    trial = book.overrides.keys() & {"size", "colors"} and picture_recipe("", settings.picture_options()).settings
    return {"source": entry.image or entry.file, "level": settings.difficulty, "seed": book.spec.seed, "trial": trial}


def _varied(choice: Choice, changes: str) -> Choice:
    values = json.loads(changes)
    alone = {**choice.alone, **{name: value for name, value in values.items() if value}}
    settings = choice.settings.model_copy(update={"difficulty": None} | values)
    return replace(choice, settings=settings, is_planned=True, alone=alone)


def _stored(candidates: Sequence[Choice], asked: str, keys: Collection[str], maker: Maker) -> Picks[FilePick]:
    """The entry's picks in the lock. A folder that was renamed is known by its pictures, if no other entry has them."""
    digests = {choice.digest for choice in candidates}
    others = [
        picks
        for (key, page), picks in maker.lock.picks.items()
        if page == maker.page and key not in keys and _without_source(key) == _without_source(asked)
    ]
    found = maker.lock.picks.get((asked, maker.page)) or max(
        ((), *reversed(others)),
        key=lambda picks: sum(isinstance(each, FilePick) and each.sha256 in digests for each in picks),
    )
    return Picks(asked, (pick for pick in found if isinstance(pick, FilePick)))


def _without_source(asked: str) -> dict[str, object]:
    return {name: value for name, value in json.loads(asked).items() if name not in ("source", "again")}


def _recall(demand: _Demand, taken: set[str], maker: Maker) -> None:
    """Keep the lock's picks, renamed or retouched. One that cannot be read just now keeps its place too."""
    by_label = {choice.label: choice for choice in demand.candidates}
    by_digest = {choice.digest: choice for choice in demand.candidates if choice.digest}
    waiting = []
    for pick in demand.picks.by_rank():
        named = by_label.get(pick.source)
        if found := (named if named and named.digest == pick.sha256 else by_digest.get(pick.sha256, named)):
            now = replace(pick, source=found.label, sha256=found.digest or pick.sha256)
            waiting.append((now, _varied(found, pick.settings)))
    while batch := waiting[: demand.count - len(demand.picks)]:
        del waiting[: len(batch)]
        for (pick, choice), result in zip(batch, maker.tried([choice for _, choice in batch]), strict=True):
            is_right = _is_of_level(result, demand.level) if isinstance(result, Accepted) else not result.attempts
            if is_right and choice.digest not in taken and pick.source not in demand.kept:
                demand.picks.use(pick)
                demand.kept[pick.source] = choice, result
                taken |= {choice.digest} - {""}


def _add(demand: _Demand, trials: Sequence[_Trial]) -> None:
    demand.kept |= {each.choice.label: (each.choice, each.accepted) for each in trials}
    new = (FilePick(each.choice.label, each.choice.digest, each.changes) for each in trials)
    demand.picks.add(new, lambda pick: _rising(demand.kept[pick.source][1]))


def _try_as_they_come(demands: Sequence[_Demand], taken: set[str], maker: Maker) -> Mapping[str, str]:
    """All drawings, and the promising photographs. Gives those that are passed over as being like another."""
    from bookmaker.pipeline.choose.first_look import first_look

    look = first_look([choice for demand in demands for choice in demand.candidates], taken, maker)
    places, wanted = (
        {digest: place for place, digest in enumerate(look.promising)},
        sum(each.lacking for each in demands),
    )
    for demand in demands:
        free = [
            choice for choice in demand.candidates if choice.digest not in taken and choice.digest not in look.alike
        ]
        waiting = sorted(free, key=lambda choice: places.get(choice.digest, -1))
        step = sum(choice.digest not in places for choice in free) + _TRIED_FOR_EACH * wanted
        while waiting and (not demand.results or len(demand.trials) < wanted):
            batch, waiting, step = waiting[:step], waiting[step:], wanted
            demand.results |= zip((each.label for each in batch), _try(demand, batch, "{}", maker), strict=True)
    return look.alike


def _fill(demands: Sequence[_Demand], taken: set[str], maker: Maker, book: Book) -> list[list[str]]:
    """Take pictures as they came, and only then bring those that are left over to a level that is short."""

    def shared() -> list[list[str]]:
        rankings = [sorted(each.trials, key=lambda digest: _rank(each.trials[digest], book)) for each in demands]
        return share(rankings, [each.lacking for each in demands], taken)

    shares = shared()
    for only_spare in (True, False):
        for at, demand in enumerate(demands):
            for changes in _changes(demand):
                if len(shares[at]) == demand.lacking:
                    break
                passed = taken.union(demand.trials, *(shares if only_spare else ()))
                free = [each for each in demand.candidates if each.digest not in passed]
                _try(demand, [each for each in free if isinstance(each.source, PictureFile)], changes, maker)
                shares = shared()
    return shares


def _changes(demand: _Demand) -> Iterable[str]:
    if demand.level is None:
        return []
    sizes = _SIZES[demand.level] if demand.candidates[0].settings.size is None else ()
    return [canonical({"difficulty": demand.level} | size) for size in ({}, *({"size": each} for each in sizes))]


def _try(demand: _Demand, candidates: Sequence[Choice], changes: str, maker: Maker) -> list[Result]:
    choices = [_varied(choice, changes) for choice in candidates]
    results = maker.tried(choices)
    for choice, result in zip(choices, results, strict=True):
        if not isinstance(result, Accepted) or (result.is_spread and not choice.settings.spread):
            continue
        if _is_of_level(result, demand.level):
            demand.trials.setdefault(choice.digest, _Trial(choice, result, changes))
    return results


def _is_of_level(accepted: Accepted, level: Level | None) -> bool:
    return level in (None, accepted.difficulty.level)


def _rank(trial: _Trial, book: Book) -> tuple[object, ...]:
    choice, accepted = trial.choice, trial.accepted
    appeal = accepted.conversion.appeal if accepted.conversion else None
    is_mirror = is_mirrored(accepted.solution)
    is_dull = is_copying(accepted.solution) or (is_mirror and accepted.difficulty.level in ("hard", "expert"))
    unlike = int((1 - (accepted.likeness if appeal is None else appeal)) / _LIKENESS_STEP) + is_mirror
    unlike += _UNSCORED_STEPS * (appeal is None)
    return not choice.is_changed, is_dull, len(accepted.notices), unlike, shuffled_place(book.seed, choice.short_name)


def _rising(result: Result) -> tuple[int, int, float]:
    if isinstance(result, Rejected):
        return len(LEVELS), 0, 0
    return (
        LEVELS.index(result.difficulty.level),
        max(result.puzzle.width, result.puzzle.height),
        result.difficulty.score,
    )


def _left(demands: Sequence[_Demand], taken: set[str], alike: Mapping[str, str]) -> list[tuple[Choice, Notice]]:
    left: dict[str, tuple[Choice, Notice]] = {}
    printed = {label for demand in demands for label in demand.kept}
    for demand in demands:
        for choice in demand.candidates:
            result = demand.results.get(choice.label)
            reasons = [result.reason] if isinstance(result, Rejected) else result.notices if result else []
            reasons = [Notice("near-copy", {"other": alike[choice.digest]})] if choice.digest in alike else reasons
            if choice.digest not in taken and choice.label not in printed and (reasons or choice.label not in left):
                left[choice.label] = choice, reasons[0] if reasons else Notice("not-needed")
    return list(left.values())


def _too_few(demand: _Demand, book: Book) -> Problem:
    item = demand.candidates[0].item
    found = Counter(each.difficulty.level for each in demand.results.values() if isinstance(each, Accepted))
    levels = ", ".join(f"{found[level]} {level}" for level in LEVELS)
    kind = f"{demand.level} puzzles" if demand.level else "puzzles"
    rejected = [(label, each.reason) for label, each in demand.results.items() if isinstance(each, Rejected)]
    why = f" {len(rejected)} cannot be used, such as {rejected[0][0]}: {with_fix(rejected[0][1])}" if rejected else ""
    problem = book.problem(
        item.place,
        f"'{item.entry.image or item.entry.file}' gives only {len(demand.kept)} of the {demand.count} {kind}. "
        f"Its pictures come out as {levels}, and none is printed twice. Lower 'count', add pictures, or fill the gap "
        f"from a 'theme' of the library.{why}",
    )
    values = {"source": item.entry.image or item.entry.file, "has": len(demand.kept), "asked": demand.count}
    return replace(problem, code="too-few-pictures", values=values)
