"""The pictures that an earlier release showed on a book's cover."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from bookmaker.errors import BookmakerError
from bookmaker.library import catalogue
from bookmaker.manuscript import Proved, levels_of
from bookmaker.pages.cover.back import back
from bookmaker.pages.cover.choosing import Shown, choose_pictures
from bookmaker.pages.cover.showpieces import count_pictures
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.cover import for_the_lock, kit_of, merits, with_main_picture
from bookmaker.pipeline.draft import Draft
from bookmaker.pipeline.lock.lock import CoverPictures
from bookmaker.pipeline.repeats import repeats
from bookmaker.spec.cover import Cover, Places
from bookmaker.spec.sources.items import FromLibrary


def old_cover(draft: Draft, version: int) -> CoverPictures:
    """`version` is that of the lock."""
    if not draft.printed:
        return CoverPictures()
    return for_the_lock(draft, _of_release_1_1(draft) if version > 1 else _of_release_1_0(draft))


def _of_release_1_1(draft: Draft) -> Shown:
    """It ranked as today's does, but among all subjects. It claimed every level, which may have taken another line."""
    cover = draft.book.spec.cover or Cover()
    shown = choose_pictures(draft.manuscript, cover, _merits(draft))
    kit = replace(kit_of(draft, cover, shown), levels=levels_of(draft.manuscript.puzzles))
    shown = with_main_picture(cover, kit, shown)
    with suppress(BookmakerError):  # Publishing says what is wrong with the cover.
        sides = kit.composition.front(kit), back(kit, cover.blurb)
        shown = replace(shown, places=Places(cover.design, *map(count_pictures, sides)))
    return shown


def _merits(draft: Draft) -> dict[int, float]:
    """It warned of a theme's drawings too, if they were alike."""
    alike = (replace(notice, puzzle=number) for number, notice in repeats(draft.printed).items())
    printed = (each._replace(choice=replace(each.choice, appeal=_appeal(each.choice))) for each in draft.printed)
    return merits(replace(draft, notices=(*draft.notices, *alike)), printed)


def _appeal(choice: Choice) -> float:
    """An emblem stood for its own subject, and not for others of its kind."""
    themes = origin.words if isinstance(origin := choice.item.origin, FromLibrary) else ()
    return choice.appeal * any(choice.subject in catalogue.emblems().get(theme, ()) for theme in themes)


def _of_release_1_0(draft: Draft) -> Shown:
    asked = draft.shown.asked
    ranked = sorted(draft.manuscript.puzzles, key=lambda each: (each.number not in asked, _flaws(each)))
    main, *others = (each.number for each in ranked)
    return Shown((main,), (), tuple(others[:3]), asked)


def _flaws(proved: Proved) -> float:
    puzzle = proved.puzzle
    short, long = sorted((puzzle.width, puzzle.height))
    filled = sum(run.length for clue in puzzle.rows for run in clue) / (long * short)
    runs = sum(map(len, puzzle.rows)) / puzzle.height
    bonus = 0.5 * all(row == row[::-1] for row in proved.solution) + puzzle.in_color
    return 2 * (1 - short / long) + abs(long - 20) / 20 + 2 * abs(filled - 0.55) + abs(runs - 2.6) / 4 - bonus
