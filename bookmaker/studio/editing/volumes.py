"""No edit of a book changes a later volume: that gets its own copy of what it inherited."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from bookmaker.spec.extending import inheritable
from bookmaker.studio.book.contents import Identities, Plans, contents_of
from bookmaker.studio.book.listing import listed
from bookmaker.studio.book.outline import outline
from bookmaker.studio.book.series import later_volumes
from bookmaker.studio.editing.draft import SpecDraft, without_changes
from bookmaker.studio.editing.spec_file import encoded, stored, text_of
from bookmaker.studio.editing.text import CLEARED


def spare_later_volumes(draft: SpecDraft) -> None:
    """To be called while the spec on disk is still the old one."""
    old, new = (without_changes(inheritable(each.listing.document.data)) for each in (draft.before, draft.contents))
    if not (keys := [key for key in old | new if old.get(key) != new.get(key)]):
        return
    for book in later_volumes(draft.spec_path):
        if (path := book.spec_path) is None or Path(book.spec.extends).stem != draft.spec_path.stem:
            continue
        listing = listed(text_of(data := stored(path), path.name, book.document.encoding), path)
        later = SpecDraft(path, contents_of(listing, Plans(), Identities()), draft.preview)
        for key in keys:
            _keep(later, key, old.get(key, CLEARED), new.get(key))
        if later.text != listing.text:
            draft.overwrite(path, encoded(later, data))
            draft.tell(f"{path.name} stays as it was.")


def _keep(later: SpecDraft, key: str, old: Any, new: Any) -> None:
    own = outline(later.text).get([key])
    if key in ("puzzles", "sections"):
        later.own_the_puzzles()
    elif own.kind == "map" if own else isinstance(old, dict) and isinstance(new, dict):
        # Maps are inherited key by key.
        old, new = (each if isinstance(each, dict) else {} for each in (old, new))
        for name in old | new:
            if old.get(name) != new.get(name) and not (own and name in own.keys):
                later.set((key,), name, old.get(name, CLEARED))
    elif own is None:
        later.set((), key, old)
