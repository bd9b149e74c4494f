"""Sort a first spec's photographs into those that make good puzzles and the rest."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from bookmaker.imaging.models import Models
from bookmaker.notices import Notice
from bookmaker.pages.design import Design
from bookmaker.pipeline.choose.book import choose
from bookmaker.pipeline.events import Listener, Progress
from bookmaker.pipeline.lock.lock import Lock
from bookmaker.pipeline.lock_file import LockFile, read_lock
from bookmaker.pipeline.make import Rejected
from bookmaker.pipeline.maker import Maker, lacks_model, workshop_of
from bookmaker.precompile import compile_ahead
from bookmaker.spec.book import Book


@dataclass(frozen=True)
class Sifted:
    rejected: dict[Path, Notice]
    is_judged: bool  # False if the model could not be had
    file: LockFile
    lock: Lock  # with the grids, so that the first build need not make them again


def sift(book: Book, models: Models, listen: Listener) -> Sifted:
    """The book lists folders, as a photograph that is listed by name is never turned down."""
    file = read_lock(book, models)
    compile_ahead(True, lambda *progress: listen(Progress(*progress)))
    with workshop_of(models, listen=listen) as workshop:
        maker = Maker(Design(book), file.stored, workshop)
        selection = choose(maker, {})
        made = maker.made(selection.choices)
    reasons = [*selection.left_out, *((each, result.reason) for each, result in made if isinstance(result, Rejected))]
    printed = {each.item.path for each, result in made if not isinstance(result, Rejected)}
    rejected = {path: why for each, why in reasons if (path := each.item.path) and path not in printed}
    is_judged = not any(lacks_model(result.conversion) for _, result in made)
    return Sifted(rejected, is_judged, file, file.stored.holding(maker.records(made)))
