"""Begin a book: from a theme, from the pictures in its folder, or from an example."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from pathlib import Path

from bookmaker.errors import BookmakerError, quoted
from bookmaker.files import read_large
from bookmaker.outputs.examples import copied_text, example, made_from
from bookmaker.pipeline.themed import themed_spec
from bookmaker.spec.models import SPEC_VERSION
from bookmaker.studio.book.contents import GoneError
from bookmaker.studio.book.folder import own_sources
from bookmaker.studio.book.listing import load
from bookmaker.studio.book.series import other_books, printed_elsewhere, would_choose
from bookmaker.studio.editing import puzzles
from bookmaker.studio.editing.draft import SpecDraft, holds
from bookmaker.studio.editing.language import stock_texts
from bookmaker.studio.editing.sections import add_section
from bookmaker.studio.editing.settings import Scope, change_settings
from bookmaker.studio.editing.spec_file import STARTER, give_a_seed, keep_a_copy, stored


def from_theme(draft: SpecDraft, theme: str, count: int | None, values: Mapping[str, object]) -> None:
    """`values` are settings that decide which puzzles fit, such as the page size."""
    _check_is_empty(draft)
    change_settings(draft, Scope(kind="book"), values)
    if draft.contents.listing.spec.seed is None:
        give_a_seed(draft)
    listing = draft.contents.listing
    written = listing.written(("defaults",)) | listing.written(())
    deciding = (
        "seed",
        "layout",
        "look",
        "language",
        "page",
        "printer",
        "ink",
        "per_page",
        "size",
        "colors",
        "difficulty",
    )
    overrides = {name: written[name] for name in deciding if name in written}
    for name in overrides.keys() & {"layout", "look"}:
        if (own := draft.folder / overrides[name]).is_file():
            overrides[name] = str(own)
    spec = themed_spec(theme, count, overrides, printed_elsewhere(draft.before.listing.book, draft.preview.models))
    sections = spec.pop("sections")
    chosen = set(written)
    if listing.spec.title in stock_texts(listing.spec, listing.spec.language):
        chosen.remove("title")  # as that of an earlier volume may
    spec = {name: value for name, value in spec.items() if name not in chosen}
    change_settings(draft, Scope(kind="book"), spec)
    for section in sections:
        entries = section.pop("puzzles")
        add_section(draft, **section)
        puzzles.add(draft, entries)


def from_the_folder(draft: SpecDraft) -> None:
    _check_is_empty(draft)
    puzzles.add(draft, [{"file": name} for name in own_sources(draft.folder)])


def next_volume(draft: SpecDraft, name: str) -> None:
    """It takes another book's settings and repeats none of its pictures. A plan is followed again, if it can be."""
    _check_is_empty(draft)
    listing = other_books(draft.spec_path).get(name)
    if listing is None or (book := listing.book) is None:
        raise GoneError(f"{quoted(name)} is gone, or has a mistake to be mended first.")
    _start_over(draft, f"# The volume after {name}.\nversion: {SPEC_VERSION}\n")
    values = {"extends": name, "volume": (book.spec.volume or 1) + 1, "exclude": [*book.spec.exclude, name]}
    for key, value in values.items():
        draft.set((), key, value)
    is_plan = all(item.entry.count for item in book.items)
    if all(item.entry.theme for item in book.items) and (later := load(draft.text, draft.spec_path).book):
        try:
            would_choose(later, draft.preview.models)
        except BookmakerError:
            is_plan = False
    if not is_plan:
        draft.set((), "puzzles", [])
        draft.tell(f"This book has the settings of {name}. Now add its puzzles.")


def about(spec: Path) -> str:
    """The first words of its opening comment, as in "A paperback for KDP"."""
    return re.split(r"[,:.\n]", spec.read_text(encoding="utf-8"))[0].lstrip("# ")


def from_example(draft: SpecDraft, name: str) -> None:
    """Copy it, with all that it is made from, so that the book stands alone."""
    _check_is_empty(draft)
    spec = example(name)
    for path, relative in made_from(spec).items():
        data, target = read_large(path), draft.folder / relative
        if not os.path.lexists(target):
            draft.overwrite(target, data)
        elif not holds(target, data):
            raise BookmakerError(
                "the example has a file of this name too. Start it in an empty folder.", source=relative
            )
    _start_over(draft, re.sub(rf"(?<= ){re.escape(spec.name)}", draft.spec_path.name, copied_text(spec)))
    give_a_seed(draft)


def afresh(draft: SpecDraft) -> None:
    """The last way out of a spec that cannot be read."""
    if draft.before.listing.is_readable:
        raise GoneError("the book can be read again, so it was left as it is.")
    _start_over(draft, STARTER)


def _start_over(draft: SpecDraft, text: str) -> None:
    if draft.text != STARTER and (data := stored(draft.spec_path)):
        draft.tell(f"What {draft.spec_path.name} held before is kept as {keep_a_copy(draft, data)}.")
    draft.text = text


def _check_is_empty(draft: SpecDraft) -> None:
    if draft.contents.slots:
        raise GoneError("this book has puzzles already.")
