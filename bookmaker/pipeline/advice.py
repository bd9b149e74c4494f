"""What a build tells its user, about each puzzle and about the book as a whole."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from bookmaker.errors import listed
from bookmaker.imaging.options import Conversion
from bookmaker.manuscript import Proved
from bookmaker.notices import Notice, plain_notice
from bookmaker.pages.puzzles.capacity import capacity_of
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.draft import Draft, Printed
from bookmaker.pipeline.lock.lock import Lock, Record, page_of
from bookmaker.pipeline.make import COMFORTABLE_CELL
from bookmaker.pipeline.repeats import repeats
from bookmaker.pipeline.spine import spine_notices
from bookmaker.puzzle import BLACK_AND_WHITE
from bookmaker.spec.printer import UNKNOWN_AI_POLICY
from bookmaker.spec.sources.items import PictureFile
from bookmaker.units import MM
from bookmaker.wording.ranges import as_ranges

_WORTH_A_CHANGE = 1.05  # times the size of the cells
_PADDING_UNSAID = 2  # pages
_ONCE_A_BOOK = ("no-model",)


def notices_about(draft: Draft, lock: Lock, records: Sequence[Record]) -> Iterator[Notice]:
    """`lock` is the one that the build was given, and `records` are the grids that it printed."""
    page = page_of(draft.book)
    yield from (
        *draft.book.notices,
        *_about_the_page(draft, lock, records),
        *draft.selection.notices,
        *draft.interior.notices,
    )
    repeated, said = _repeats(draft.printed), set[str]()
    remade = {each.conversion: lock.grids(each.recipe) for each in records}
    for printed in draft.printed:
        doubt = _why_remade(printed, remade.get(made, ()), draft) if (made := printed.accepted.conversion) else None
        for notice in filter(None, [doubt, *_about_puzzle(printed, draft), repeated.get(printed.proved.number)]):
            if notice.code not in _ONCE_A_BOOK:
                yield replace(notice, puzzle=printed.proved.number, source=printed.choice.label)
            elif notice.code not in said:
                said.add(notice.code)
                yield notice
    if draft.printed:
        before = () if draft.book.is_trial else tuple(mark.name for mark in lock.printing(page).puzzles)
        yield from _renumbering(before, [each.mark.name for each in draft.printed])
        yield from _about_book(draft)


def notes_on(draft: Draft) -> Iterator[Notice]:
    book, printed = draft.book, draft.printed
    for mosaic, pupils in Counter(each.choice.tile.mosaic for each in printed if each.choice.tile).items():
        tiles = mosaic.across * mosaic.down
        workers = f"{pupils} pupil" + "s" * (pupils > 1)
        values = {"title": mosaic.title, "pupils": workers, "tiles": tiles, "ready": tiles - pupils}
        yield Notice("mosaic-pupils" if pupils == tiles else "mosaic-pupils-and-ready-tiles", values)
    if kept_out := [choice.label for choice, reason in draft.selection.left_out if reason.code == "kept-out"]:
        yield Notice("stays-out", {"names": listed(kept_out)})
    if left := [each for each in draft.selection.left_out if each[1].code != "kept-out"]:
        names = listed(choice.label for choice, _ in left)
        yield Notice("left-out", {"count": len(left), "names": names})
    if untitled := [each.proved.number for each in printed if each.choice.item.path and not each.choice.title]:
        yield Notice("untitled", {"numbers": as_ranges(untitled)})
    # No page gives a photograph both a likeness and large cells, so there is nothing to mend.
    yield from _fine_grids("photograph-cells", filter(_is_photograph, printed), draft)
    asked, shown = draft.shown.asked, (*draft.shown.main, *draft.shown.beside)
    if book.spec.cover and asked and shown[: len(asked)] != asked:
        yield Notice("cover-stays", {"numbers": ", ".join(map(str, shown[: len(asked)]))})
    if printer := book.printer:
        yield from model_drawn(draft)
        if (padding := draft.interior.padding).pages > _PADDING_UNSAID:
            yield Notice("padding", {"printer": printer.name, "least": len(draft.interior.pages), **padding._asdict()})
        if costs := printer.costs:
            cost = costs.printing(book.page, book.ink, len(draft.interior.pages))
            prices = {"cost": f"{cost:.2f}", "price": f"{costs.least_price(cost):.2f}"}
            yield Notice("printing-cost", {"printer": printer.name, "checked": printer.checked, **prices})
        yield from map(plain_notice, printer.notes)


def model_drawn(draft: Draft) -> Iterator[Notice]:
    if drawn := [each.proved.number for each in draft.printed if each.choice.is_model_drawn]:
        policy = printer.ai_policy if (printer := draft.book.printer) else UNKNOWN_AI_POLICY
        yield Notice("model-drawn", {"numbers": as_ranges(drawn), "policy": policy})


def _repeats(printed: Sequence[Printed]) -> dict[int, Notice]:
    """A theme takes a drawing twice on purpose."""
    ours = {each.proved.number for each in printed if _is_of_a_theme(each.choice)}
    return {
        number: notice
        for number, notice in (repeats(printed) if len(ours) < len(printed) else {}).items()
        if notice.code == "repeat" or not {number, notice.values["other"]} <= ours
    }


def _is_of_a_theme(choice: Choice) -> bool:
    """Another scene in the place of one counts too."""
    return bool(choice.item.entry.theme or (choice.scene and choice.item.is_stand_in))


def _about_the_page(draft: Draft, lock: Lock, records: Sequence[Record]) -> Iterator[Notice]:
    """Whether what the lock has for another page had to be made or chosen anew for this one."""
    sized = {(each.recipe.content, each.recipe.settings) for each in lock.records if each.recipe.page}
    fresh = (each.recipe for each in records if not lock.grids(each.recipe))
    asked = {asked for asked, _ in lock.picks}
    is_chosen_anew = any(key not in lock.picks and key[0] in asked for key in draft.selection.picks)
    if not draft.book.base and (is_chosen_anew or any((each.content, each.settings) in sized for each in fresh)):
        yield Notice("new-page-size")


def _why_remade(printed: Printed, locked: Sequence[Conversion], draft: Draft) -> Notice | None:
    if not locked or printed.accepted.conversion in locked or draft.book.base:
        return None
    fits = capacity_of(draft.design).varied(spread=False).extent(locked[0].puzzle(), "line")
    return Notice("locked-grid-unfair" if fits else "locked-grid-too-large")


def _about_puzzle(printed: Printed, draft: Draft) -> Iterator[Notice]:
    choice, accepted, proved = printed
    level, asked = accepted.difficulty.level, choice.settings.difficulty
    cell = draft.locations[proved.number].cell
    is_cramped = cell < COMFORTABLE_CELL and not _is_sized_by_us(choice)
    side = max(accepted.puzzle.width, accepted.puzzle.height)
    # More cells would help the picture, and fewer the pencil. Only a larger page does both.
    wants_more = [each for each in accepted.notices if any(_size_in(remedy) > side for remedy in each.remedies)]
    spread = ({"spread": True},) if is_cramped and _gains_from_a_spread(proved, cell, draft) else ()
    values, suffix = {"cell": f"{cell:.1f}"}, "" if spread else "-spread-or-not"
    for notice in accepted.notices:
        is_at_odds = is_cramped and notice in wants_more
        yield Notice(f"needs-a-larger-page{suffix}", values, spread) if is_at_odds else notice
    if is_cramped and not wants_more and _gains_from_a_whole_page(proved, cell, draft):
        yield Notice("small-cells-on-a-shared-page", values)
    elif is_cramped and not wants_more:
        has_lost_detail = any(notice.code == "loses-detail-on-this-page" for notice in accepted.notices)
        may_shrink = isinstance(choice.source, PictureFile) and not has_lost_detail
        smaller = [{"size": int(side * cell / COMFORTABLE_CELL)}] if may_shrink else []
        yield Notice(("small-cells" if may_shrink else "small-cells-of-a-grid") + suffix, values, (*smaller, *spread))
    if 2 * len(accepted.puzzle.starters) > accepted.puzzle.width * accepted.puzzle.height and choice.settings.starters:
        yield Notice("mostly-given")
    if choice.item.is_picture and 0 < max(choice.settings.crop or (0,)) < 1:
        yield Notice("crop-in-fractions")
    is_plain = accepted.is_all_filled and isinstance(choice.source, PictureFile)
    if is_plain and not accepted.notices:  # as pixel art, which is taken as it is
        yield Notice("all-filled")
    if asked not in (None, level):
        yield Notice("other-level", {"level": level, "asked": asked})
    for what, text, style in (
        ("title", choice.title, draft.design.strong),
        ("credit", choice.credit, draft.design.body),
    ):
        if why := style.why_unprintable(text):
            yield Notice("unprintable", {"what": what, "why": why})


def _gains_from_a_spread(proved: Proved, cell: float, draft: Draft) -> bool:
    """A tall puzzle does not, as a spread adds only width."""
    capacity = capacity_of(draft.design).varied(spread=True)
    return not proved.tile and capacity.cell(proved.puzzle) > _WORTH_A_CHANGE * cell


def _gains_from_a_whole_page(proved: Proved, cell: float, draft: Draft) -> bool:
    capacity = capacity_of(draft.design).varied(spread=False, is_tile=bool(proved.tile))
    alone = capacity.in_room(proved.puzzle, proved.logic, capacity.page) if capacity.per_page > 1 else None
    return alone is not None and alone.cell / MM > _WORTH_A_CHANGE * cell


def _is_sized_by_us(choice: Choice) -> bool:
    """Small cells are then the price of a likeness, which is said once for all."""
    return not choice.is_word and (choice.is_sized_to_fit or choice.is_planned)


def _size_in(remedy: Mapping[str, object]) -> int:
    size = remedy.get("size")
    return size if isinstance(size, int) else 0


def _renumbering(before: tuple[str, ...], now: list[str]) -> Iterator[Notice]:
    """Only a puzzle that has come or gone is news: one that moved was moved on purpose."""
    came, gone = Counter(now) - Counter(before), Counter(before) - Counter(now)
    old = set(before)
    moved = [number for number, name in enumerate(now, 1) if name in old and before[number - 1 : number] != (name,)]
    if moved and (came or gone):
        yield Notice("renumbered-by-adding" if came else "renumbered-by-removing", {"numbers": as_ranges(moved)})


def _is_photograph(printed: Printed) -> bool:
    return bool(printed.accepted.conversion and printed.accepted.conversion.model)


def _fine_grids(code: str, printed: Iterable[Printed], draft: Draft) -> Iterator[Notice]:
    numbers = (each.proved.number for each in printed if _is_sized_by_us(each.choice))
    if small := {number: cell for number in numbers if (cell := draft.locations[number].cell) < COMFORTABLE_CELL}:
        yield Notice(code, {"numbers": as_ranges(small), "cell": f"{min(small.values()):.1f}"})


def _about_book(draft: Draft) -> Iterator[Notice]:
    book, manuscript, pages = draft.book, draft.manuscript, len(draft.interior.pages)
    ours = [each for each in draft.printed if not _is_of_a_theme(each.choice) and not _is_photograph(each)]
    yield from _fine_grids("fine-grids", ours, draft)
    if manuscript.has_colour and book.ink == "black" and book.spec.ink is None:
        yield Notice("letters-for-colours", remedies=({"ink": "premium-colour"},))
    pictures = [each.choice.settings for each in draft.printed if each.choice.item.is_picture]
    if pictures and all(len(each.palette) > 1 and each.picture_options().colors == 1 for each in pictures):
        yield Notice("palette-unused", remedies=({"colors": 6},))
    if book.printer is None:
        return
    if book.ink != "black" and all(proved.puzzle.colors == BLACK_AND_WHITE for proved in manuscript.puzzles):
        yield Notice("no-colour", remedies=({"ink": "black"},))
    yield from spine_notices(book, pages)
