"""Turn the cover off and on with its settings kept."""

from __future__ import annotations

from bookmaker.studio.book.outline import outline
from bookmaker.studio.editing import text as edits
from bookmaker.studio.editing.draft import SpecDraft


def switch_cover(draft: SpecDraft, *, on: bool) -> None:
    node = outline(draft.text).get(["cover"])
    has_settings = node is not None and node.kind != "scalar"
    if not on:
        if has_settings:
            draft.text = edits.with_key_put_aside(draft.text, "cover")
        else:
            draft.set((), "cover", False)
    elif not has_settings:
        if text := edits.with_key_put_back(draft.text, "cover"):
            draft.text = text
            return
        if "extends" in outline(draft.text).keys:
            draft.set((), "cover", None)  # `true` would hide the settings that it inherits
        if draft.contents.listing.spec.cover is None:
            draft.set((), "cover", True)
