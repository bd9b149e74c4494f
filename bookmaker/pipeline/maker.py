"""Make each chosen puzzle at most once: from the lock or from memory if it is there, and else on the workers."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from bookmaker.errors import BookmakerError
from bookmaker.files import read_large
from bookmaker.imaging.models import NO_MODEL, Models
from bookmaker.imaging.options import Conversion
from bookmaker.notices import Notice
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.capacity import Capacity, capacity_of
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.events import Listener, Made, Progress, ignore
from bookmaker.pipeline.lock.lock import Lock, Record, page_of
from bookmaker.pipeline.make import (
    Accepted,
    Rejected,
    Result,
    converted,
    lettered,
    make,
    on_page,
    rejection,
    why_unprintable,
)
from bookmaker.pipeline.recipe import Recipe, picture_recipe, puzzle_recipe
from bookmaker.pipeline.workers import Workers
from bookmaker.puzzle import Puzzle
from bookmaker.spec.models import Settings
from bookmaker.spec.sources.items import PictureFile
from bookmaker.spec.sources.words import Word

Value = TypeVar("Value")

_MOST_REMEMBERED = 12_000
_AS_IT_IS = {"repair": None, "starters": None}  # a converted grid has had all the mending that it may


class Memory:
    """Results by their recipes. Give each build of a book the same one, and an edit remakes only what it changed."""

    def __init__(self) -> None:
        self._known: dict[Hashable, Any] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._known

    def recall(self, key: Hashable, work_out: Callable[[], Value], stop: threading.Event) -> Value:
        value: Value = self._known[key] if key in self._known else work_out()
        if not stop.is_set():
            self._known[key] = value
        return value

    def tidy(self, *, has_model: bool) -> None:
        """Forget the oldest, and what was made for want of a model that is now here."""
        newest = list(self._known.items())[-_MOST_REMEMBERED:]
        self._known = {key: value for key, value in newest if not (has_model and lacks_model(value))}


@dataclass(frozen=True)
class Workshop:
    """All that a build uses besides its book and its lock. Only the models have a say in the result."""

    models: Models
    memory: Memory
    workers: Workers
    listen: Listener

    def recall(self, key: Hashable, work_out: Callable[[], Value]) -> Value:
        return self.memory.recall(key, work_out, self.workers.stop)


@contextmanager
def workshop_of(
    models: Models,
    memory: Memory | None = None,
    jobs: int | None = None,
    listen: Listener = ignore,
    stop: threading.Event | None = None,
) -> Iterator[Workshop]:
    memory = memory or Memory()
    memory.tidy(has_model=os.path.isfile(models.weights))  # noqa: PTH113 (Path.is_file raises in a closed folder)
    with Workers(jobs, stop) as workers:
        yield Workshop(replace(models, stop=workers.stop), memory, workers, listen)


class Maker:
    """For the pages of one design. It only reads the lock."""

    def __init__(self, design: Design, lock: Lock, workshop: Workshop) -> None:
        self.book, self.capacity, self.page = design.book, capacity_of(design), page_of(design.book)
        self.lock, self.workshop, self._credit_style = lock, workshop, design.body
        self._proofread = {mark.name for mark in lock.printing(self.page).puzzles}

    def made(self, choices: Sequence[Choice]) -> list[tuple[Choice, Result]]:
        """The book's own puzzles."""
        pairs = []
        for choice, result in zip(choices, self._results(choices, "Making puzzles"), strict=True):
            self.workshop.listen(Made(choice, result))
            pairs.append((choice, result))
        return pairs

    def tried(self, choices: Sequence[Choice]) -> list[Result]:
        """Candidates, of which only some will be chosen."""
        return list(self._results(choices, "Trying pictures"))

    def records(self, made: Iterable[tuple[Choice, Result]]) -> list[Record]:
        """The grids for the lock to hold. One that wanted a model is left out, to be made again when there is one."""
        return [
            Record.of(choice.name, self.recipe(choice), result.conversion)
            for choice, result in made
            if result.conversion and not lacks_model(result.conversion)
        ]

    def recipe(self, picture: Choice) -> Recipe:
        return picture_recipe(picture.digest, self.book.picture_options(picture.settings), self.page)

    def capacity_for(self, choice: Choice) -> Capacity:
        spread = choice.settings.spread
        if choice.tile or (spread is None and choice.is_sized_to_fit):  # A size that we choose is for one page.
            spread = False
        return self.capacity.varied(spread=spread, is_tile=bool(choice.tile))

    def _results(self, choices: Sequence[Choice], stage: str) -> Iterator[Result]:
        workers = self.workshop.workers
        workers.expect_pictures(sum(map(self._needs_converting, choices)))
        for done, result in enumerate(workers.map(self._result, choices), 1):
            self.workshop.listen(Progress(stage, done, len(choices)))
            yield result

    def _needs_converting(self, choice: Choice) -> bool:
        return isinstance(choice.source, PictureFile) and not (
            self.lock.grids(self.recipe(choice)) or self._conversion_key(choice) in self.workshop.memory
        )

    def _conversion_key(self, choice: Choice) -> Hashable:
        return self.recipe(choice), self.capacity_for(choice)

    def _result(self, choice: Choice) -> Result:
        source, settings, capacity = choice.source, choice.settings, self.capacity_for(choice)
        is_proofread = choice.short_name in self._proofread
        if not is_proofread and (why := self._credit_style.why_unprintable(choice.credit)):
            return Rejected(Notice("credit-owed", {"why": why}))
        if isinstance(source, PictureFile):
            result = _unless_poor(self._of_picture(choice, source, capacity), choice)
            return result if is_proofread or choice.is_asked_for else _unless_all_filled(result)
        if isinstance(source, Word):
            word = source.text
            source = self.workshop.recall((puzzle_recipe(word, settings), capacity), lambda: lettered(word, capacity))
        return _without_size_remedy(
            source if isinstance(source, Rejected) else self._of_puzzle(source, settings, capacity)
        )

    def _of_picture(self, choice: Choice, file: PictureFile, capacity: Capacity) -> Result:
        """A locked grid that is unfair is converted again, and so is one that we sized and that no longer fits."""
        for grid in self.lock.grids(self.recipe(choice)):
            result = self._of_conversion(grid, choice.settings, capacity)
            if isinstance(result, Accepted) or (choice.settings.size and why_unprintable(grid.puzzle(), capacity)):
                return result
        options, workshop = self.book.picture_options(choice.settings), self.workshop
        try:
            made = workshop.recall(
                self._conversion_key(choice),
                lambda: workshop.workers.aside(converted, read_large(file.path), options, capacity, workshop.models),
            )
        except BookmakerError as error:
            return rejection(error)
        return made if isinstance(made, Rejected) else self._of_conversion(made, choice.settings, capacity)

    def _of_conversion(self, grid: Conversion, settings: Settings, capacity: Capacity) -> Result:
        result = self._of_puzzle(grid.puzzle(), settings.model_copy(update=_AS_IT_IS), capacity)
        return replace(result, changed=grid.changed, conversion=grid) if isinstance(result, Accepted) else result

    def _of_puzzle(self, puzzle: Puzzle, settings: Settings, capacity: Capacity) -> Result:
        recipe, levels, stop = puzzle_recipe(puzzle, settings), self.lock.levels, self.workshop.workers.stop
        # The page is asked first, as the proof of a huge puzzle can be long.
        if recipe not in self.workshop.memory and (reason := why_unprintable(puzzle, capacity)):
            return Rejected(reason, (puzzle,))
        result = self.workshop.recall(recipe, lambda: make(puzzle, settings, levels, stop))
        if isinstance(result, Rejected):
            return result
        return on_page(replace(result, difficulty=levels.get(result.fingerprint, result.difficulty)), capacity)


def lacks_model(made: object) -> bool:
    return isinstance(made, Conversion) and made.model == NO_MODEL


def _unless_poor(result: Result, choice: Choice) -> Result:
    """A photograph that makes a poor puzzle is printed only if it was asked for."""
    if isinstance(result, Rejected) or choice.is_asked_for:
        return result
    poor = next((each for each in result.notices if each.code == "poor-photograph"), None)
    return Rejected(poor, (result.puzzle,), result.conversion) if poor else result


def _unless_all_filled(result: Result) -> Result:
    if isinstance(result, Accepted) and result.is_all_filled:
        reason = next((each for each in result.notices if each.code == "all-filled"), Notice("all-filled"))
        return Rejected(reason, (result.puzzle,))
    return result


def _without_size_remedy(result: Result) -> Result:
    """Only a picture can be given another size."""
    if isinstance(result, Accepted):
        return result
    remedies = tuple(each for each in result.reason.remedies if "size" not in each)
    return replace(result, reason=replace(result.reason, remedies=remedies))
