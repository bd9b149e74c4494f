"""The book that the studio has open. Each change starts from the file as it is now, so none made elsewhere is lost."""

from __future__ import annotations

import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import yaml

from bookmaker.decoding import NOT_UNICODE
from bookmaker.errors import BookmakerError, quoted
from bookmaker.files import write_file
from bookmaker.pipeline.lock_file import locked_encoding
from bookmaker.pipeline.maker import Memory
from bookmaker.spec.document import Document
from bookmaker.spec.loading import is_spec_name
from bookmaker.spec.models import Spec
from bookmaker.studio.book.contents import Contents, GoneError, Identities, contents_of
from bookmaker.studio.book.listing import Listing, load
from bookmaker.studio.book.preview import Preview
from bookmaker.studio.book.series import specs_in
from bookmaker.studio.editing.draft import SpecDraft
from bookmaker.studio.editing.history import ELSEWHERE, History, UndoStep, held_by, restore
from bookmaker.studio.editing.merging import merged
from bookmaker.studio.editing.spec_file import encoded, give_a_seed, stored, text_of
from bookmaker.studio.editing.volumes import spare_later_volumes
from bookmaker.studio.fetching import Fetching
from bookmaker.studio.warm_up import WarmUp

# The page asks more often than this while a build runs, and the folders need not be read each time.
_FRESH_SECONDS = 0.9


class Session:
    def __init__(self, spec_path: Path, memory: Memory | None = None, warm_up: WarmUp | None = None) -> None:
        self.path = spec_path
        self.history = History(spec_path)
        self._lock = threading.RLock()
        self.warm_up, self.fetching = warm_up or WarmUp(), Fetching()
        self._others: dict[str, Session] = {}
        self._memory = memory or Memory()
        self._preview = Preview(None, Identities(), None, self._memory, self.warm_up, self.fetching.models())
        self._identities = Identities()
        self._bytes: bytes | None = None  # of the spec, as last seen
        self._listing: Listing | None = None
        self._loaded_at = 0.0
        self._edited: Contents | None = None  # as the last change left it, until a preview has taken it up

    @property
    def latest(self) -> Preview:
        """The book as the page last saw it."""
        return self.look() if self._edited or self._listing is None else self._preview

    def beside(self, name: str) -> Session:
        """That of a book in the same folder. Only a new volume's spec need not exist."""
        if name == self.path.name:
            return self
        with self._lock:
            if name not in self._others:
                path = self.path.parent / name
                is_new = re.fullmatch(r"volume-\d{1,9}\.yaml", name) and not path.is_symlink()
                if not is_new and name not in (each.name for each in specs_in(self.path.parent)):
                    raise GoneError(
                        f"there is no book {quoted(name)} in this folder. Open the address that the studio printed."
                    )
                self._others[name] = Session(path, warm_up=self.warm_up)
            return self._others[name]

    def look(self, *, fresh: bool = False) -> Preview:
        """Begin to make the book anew if anything has changed."""
        with self._lock:
            listing = self._read(fresh=fresh or time.monotonic() > self._loaded_at + _FRESH_SECONDS)
            if self._edited or not self._preview.is_of(listing):
                self._preview = Preview(
                    listing, self._identities, self._preview, self._memory, self.warm_up, self.fetching.models()
                )
            self._edited = None
            return self._preview

    def finished(self) -> Preview:
        """The book as it is on disk now, made as far as it can be."""
        while not (preview := self.look(fresh=True)).wait() and preview is not self._preview:
            pass
        return preview

    @contextmanager
    def changing(self, label: str, batch: str = "") -> Iterator[SpecDraft]:
        """Gives a draft to change. It is saved only if the book then loads, or has no mistake that it had not."""
        with self._lock:
            listing, preview, identities = self._read(fresh=False), self._preview, self._identities
            before = self._edited or preview.contents
            if before.listing.text != listing.text or before.listing.items != listing.items:
                before = contents_of(listing, preview.plans, identities)
            draft = SpecDraft(self.path, before, preview)
            try:
                if self._bytes is None:
                    give_a_seed(draft)
                yield draft
                after = self._checked(draft)
                spare_later_volumes(draft)
                if draft.text != listing.text or (draft.overwritten and self._bytes is None):
                    write_file(self.path, data := encoded(draft, self._bytes))
                    draft.overwritten[self.path], self._bytes = self._bytes, data
            except BaseException as error:
                restore(draft.overwritten)
                if isinstance(error, yaml.YAMLError | LookupError):
                    raise self._too_intricate(listing) from None
                raise
            if draft.overwritten:
                self.history.record(UndoStep(label, draft.overwritten, identities, batch))
                self._listing, self._loaded_at = after.listing, time.monotonic()
                self._identities, self._edited = draft.identities, after

    def step(self, way: str, only: str = "") -> UndoStep:
        """Undo or redo, but never a change that the user has not seen, nor another than the `only` one meant."""
        with self._lock:
            meant = only or self.history.last
            self._read(fresh=False)
            if self.history.last != meant:
                if way == "undo" and meant and meant == self.history.last_own:
                    return self._undo_past_an_editor(meant)
                raise GoneError(
                    "the book has been changed since, so nothing was undone. Undo takes the last change back."
                )
            step = self.history.take(way, self._identities)
            self._identities, self._bytes = step.identities, stored(self.path)
            self._edited = contents_of(self._read(fresh=True), self._preview.plans, self._identities)
            return step

    def close(self) -> None:
        for other in self._others.values():
            other.close()
        self._preview.cancel()
        self.warm_up.stop()
        self._preview.wait()

    def _undo_past_an_editor(self, name: str) -> UndoStep:
        """Take a step back, and keep what another program has changed since. That is itself a step."""
        step, after = self.history.with_spec_after(name)
        refusal = GoneError(
            "that part of the book has since been changed in another program, so nothing was undone. "
            "Undo, at the top, takes that change back first."
        )
        try:
            with self.changing(f"the undoing of {step.label}") as draft:
                old, new = (
                    text_of(data, self.path.name, locked_encoding(self.path))
                    for data in (step.files.get(self.path, after), after)
                )
                if (text := merged(new, old, draft.text)) is None:
                    raise refusal
                # A later volume keeps its own copy of what it inherited.
                files = {
                    path: data
                    for path, data in self.history.untouched(step).items()
                    if path != self.path and not (data and is_spec_name(path.name))
                }
                draft.text, draft.identities, draft.overwritten = text, step.identities, held_by(files)
                restore(files)
        except BookmakerError:
            raise refusal from None
        return step

    def _read(self, *, fresh: bool) -> Listing:
        try:
            data = stored(self.path)
            if self._listing and data != self._bytes:
                self.history.record(UndoStep(ELSEWHERE, {self.path: self._bytes}, self._identities))
            if fresh or self._listing is None or data != self._bytes:
                self._bytes = data
                text = text_of(data, self.path.name, locked_encoding(self.path))
                self._listing, self._loaded_at = load(text, self.path), time.monotonic()
        except BookmakerError as error:
            blank = Document(self.path.name), Spec.model_construct()
            self._listing = Listing("", *blank, problems=error.problems, is_readable=False)
        return self._listing

    def _checked(self, draft: SpecDraft) -> Contents:
        was = draft.before.listing
        listing = load(draft.text, self.path)
        known = {problem.message for problem in was.problems}
        new = [problem for problem in listing.problems if problem.message not in known]
        if was.is_readable and not listing.is_readable:
            raise self._too_intricate(was)
        if new and not draft.may_uncover_mistakes:
            raise BookmakerError([new[0] if new[0].code == NOT_UNICODE else replace(new[0], source=None, line=None)])
        return draft.loaded_as(listing)

    def _too_intricate(self, listing: Listing) -> BookmakerError:
        if listing.problems:
            return BookmakerError([replace(listing.problems[0], message="mend the mistake here first.")])
        return BookmakerError(
            "the studio cannot make this change without upsetting the rest of the file. Make it in a text editor.",
            source=self.path.name,
        )
