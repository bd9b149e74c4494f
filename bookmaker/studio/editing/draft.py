"""A spec in the middle of a change. A new file is written at once, so the spec never names one that is missing."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from bookmaker.errors import BookmakerError
from bookmaker.files import read_large, write_file
from bookmaker.spec.document import Place
from bookmaker.spec.inheritance import is_of_a_later_volume
from bookmaker.studio.book.contents import SOURCE_KEYS, Contents, Identities, contents_of
from bookmaker.studio.book.forms import names_a_word_list
from bookmaker.studio.book.listing import Listing, listed
from bookmaker.studio.book.outline import outline
from bookmaker.studio.book.preview import Preview
from bookmaker.studio.editing import text as edits


class SpecDraft:
    def __init__(self, spec_path: Path, contents: Contents, preview: Preview) -> None:
        self.spec_path, self.folder = spec_path, spec_path.parent
        self.text = contents.listing.text
        self.before, self.preview = contents, preview
        self.identities = Identities([*contents.slots, *contents.aside])
        self.remark = ""  # what the user should know about the change
        self.overwritten: dict[Path, bytes | None] = {}  # what each file held, or None if it is new
        self.may_uncover_mistakes = False  # mending one can let the reader go on to the next
        self._contents: Contents | None = contents

    @property
    def contents(self) -> Contents:
        if self._contents is None or self._contents.listing.text != self.text:
            return self.reread()
        return self._contents

    def reread(self) -> Contents:
        """The contents, with the files as they are now."""
        return self.loaded_as(listed(self.text, self.spec_path))

    def loaded_as(self, listing: Listing) -> Contents:
        self._contents = contents_of(listing, self.preview.plans, self.identities)
        return self._contents

    def identify(self, keys: Sequence[str | None]) -> None:
        """Say which slots now stand in the book, in order. None is a new one."""
        slots = self.contents.slots
        if len(slots) == len(keys):
            self.identities = Identities([replace(slot, key=key or "") for slot, key in zip(slots, keys, strict=True)])
            self._contents = replace(self.contents, slots=tuple(self.identities.given_to(slots)))

    def tell(self, remark: str) -> None:
        self.remark = self.remark if remark in self.remark else f"{self.remark} {remark}".strip()

    def set(self, route: Place, key: str, value: object) -> None:
        """Set a key of a map, which need not be there yet. With None, take it out."""
        self.text = edits.spelled_out(self.text, route)
        node = outline(self.text).get(route)
        if node is None or node.kind != "map":
            if value is not None:
                self.set(route[:-1], str(route[-1]), {key: value})
        elif value is None:
            self.text = edits.without_key(self.text, route, key)
        else:
            self.text = edits.with_key(self.text, route, key, value)

    def update(self, place: Place, values: Mapping[str, object]) -> None:
        """Set some keys of an entry, which may so far be a path alone."""
        self.make_list(place[:-1])
        self.text = edits.spelled_out(self.text, place)
        if (node := outline(self.text).at(place)).kind == "scalar":
            given = {key: value for key, value in values.items() if value is not None}
            path = {} if given.keys() & {*SOURCE_KEYS} - {"count", "index"} else self._path_key(place, node.text)
            self.text = edits.replaced(self.text, place, _entry(path | given))
            return
        # What is new goes in first, so that the map is never left empty.
        for key, value in sorted(values.items(), key=lambda pair: pair[1] is None):
            self.set(place, key, value)

    def change(self, place: Place, member: str, values: Mapping[str, object]) -> None:
        """Set some keys for one puzzle of an entry. Each such puzzle has a line, and nothing empty is left."""
        self.make_list(place[:-1])
        route = (*place, "changes", member)
        self.text = edits.spelled_out(self.text, route)
        if (node := outline(self.text).at(place)).kind == "scalar":
            self.text = edits.replaced(self.text, place, self._path_key(place, node.text))
        self.text = edits.as_block(self.text, place)
        for key, value in sorted(values.items(), key=lambda pair: pair[1] is None):
            self.set(route, key, value)
        for part in (route, route[:-1]):
            if (written := outline(self.text).get(part)) and not written.children:
                self.set(part[:-1], str(part[-1]), None)
        if outline(self.text).get(route[:-1]):
            self.text = edits.as_block(self.text, route[:-1])

    def replace_source(self, place: Place, entry: Mapping[str, object], dropped: Iterable[str] = ()) -> None:
        """Have an entry give something else. Its other settings and its comments stay."""
        own, first = self.contents.listing.written(place), next(iter(entry))
        self.make_list(place[:-1])
        self.text = edits.spelled_out(self.text, place)
        keys = outline(self.text).at(place).keys
        if first not in keys and (old := next((name for name in SOURCE_KEYS if name in keys), None)):
            self.text = edits.with_key_renamed(self.text, place, old, first)
        self.update(place, {**{name: None for name in own if name in (*SOURCE_KEYS, *dropped)}, **entry})

    def insert(self, route: Place, index: int, entries: Iterable[Mapping[str, object]]) -> None:
        self.make_list(route)
        self.text = edits.with_items(self.text, route, index, list(map(_entry, entries)))

    def make_list(self, route: Place) -> None:
        """Have a list stand here, where it is inherited, missing, empty or one path."""
        self.own_the_puzzles()
        self.text = edits.spelled_out(self.text, route)
        node = outline(self.text).get(route)
        if node is None or node.kind == "scalar":
            self.set(route[:-1], str(route[-1]), [node.text] if node and node.text not in ("", "~", "null") else [])

    def own_the_puzzles(self) -> None:
        """Copy in the puzzles of the spec that this one extends, since one of its own would put them all out."""
        keys = outline(self.text).keys
        if "extends" not in keys or "puzzles" in keys or "sections" in keys:
            return
        document = self.contents.listing.document
        for key in ("puzzles", "sections"):
            if base := document.base_of((key,)):
                start = os.path.relpath(document.folder_of((key,), self.folder), self.folder)
                items = _rebased(document.data[key], Path(start))
                items = without_changes(items) if is_of_a_later_volume(document, (key,)) else items
                self.set((), key, [])
                self.text = edits.with_items(
                    self.text, (key,), 0, [items] if isinstance(items, str) else items, unfolded=key == "sections"
                )
                self.tell(f"This book now has its own list of puzzles, and {Path(base[0].name).name} stays as it is.")

    def store(self, folder: str, stem: str, suffix: str, data: bytes, *, reuse: bool = False) -> Path:
        """Put a file in the book's folder, under a name that is free or, with `reuse`, that holds the same bytes."""
        # A second file of one name would shift the names that `changes` go by.
        listed = {item.path.name for item in self.before.listing.items if item.path and not item.is_named}
        for number in itertools.count(1):
            path = self.folder / folder / f"{stem}{f' {number}' if number > 1 else ''}{suffix}"
            if reuse and holds(path, data):
                return path
            if not os.path.lexists(path) and path.name not in listed:
                break
        self.overwrite(path, data)
        return path

    def overwrite(self, path: Path, data: bytes) -> None:
        if not path.resolve().is_relative_to(self.folder.resolve()):
            raise BookmakerError("this leads out of the book's folder, and the studio writes only there.", source=path)
        old = read_large(path) if path.exists() else None
        write_file(path, data)
        self.overwritten.setdefault(path, old)
        self._contents = None

    def relative(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def _path_key(self, place: Place, written: str) -> dict[str, object]:
        pictures = all(slot.kind == "picture" for slot in self.contents.within(place))
        return {"image" if pictures else "file": written}


def holds(path: Path, data: bytes) -> bool:
    return path.is_file() and not path.is_symlink() and path.stat().st_size == len(data) and path.read_bytes() == data


def _entry(values: Mapping[str, object]) -> object:
    """An entry with nothing but its path is written as the path alone."""
    return next(iter(values.values())) if set(values) in ({"image"}, {"file"}) else values


def without_changes(value: Any) -> Any:
    """Entries or sections as a later volume inherits them."""
    if isinstance(value, dict):
        return {name: without_changes(inner) for name, inner in value.items() if name != "changes"}
    return list(map(without_changes, value)) if isinstance(value, list) else value


def _rebased(value: Any, start: Path, key: str = "puzzles") -> Any:
    """Entries or sections, with their paths led through `start`."""
    if isinstance(value, dict):
        return {name: _rebased(inner, start, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_rebased(inner, start, key) for inner in value]
    is_path = key in ("puzzles", "image", "file") or (key in ("text", "words") and names_a_word_list(value))
    return (start / value).as_posix() if is_path and not value.startswith("~") else value
